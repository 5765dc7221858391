"""How the coach says its figures."""

from qtboard.dimensions import SHARE, Quantity
from qtboard.match.coach import Loss
from qtboard.phrases import Phrase, phrase
from qtboard.ui.voice import WindowVoice


def points(voice: WindowVoice, value: float) -> str:
    """Write expected points with their sign."""
    return ("+" if round(value, 2) > 0 else "") + voice.fixed(value, 2)


def percent(share: float) -> Quantity:
    """Only what is certain is called 0 % or 100 %."""
    return Quantity(min(max(round(share, 2), 0.01), 0.99) if 0 < share < 1 else share, SHARE)


def verdict(voice: WindowVoice, loss: Loss) -> Phrase:
    if round(loss.execution, 2) < 0:
        words = phrase("Coach", "The choice cost {choice} points, and luck gave {execution}.")
    else:
        words = phrase("Coach", "The choice cost {choice} points, and the execution {execution}.")
    return words.format(choice=voice.fixed(loss.choice, 2), execution=voice.fixed(abs(loss.execution), 2))
