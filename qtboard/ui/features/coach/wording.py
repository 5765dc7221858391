"""Formats the coach's numbers and sentences."""

from qtboard.dimensions import SHARE, Quantity
from qtboard.match.coach import ShotLoss
from qtboard.phrases import Phrase, phrase
from qtboard.ui.voice import LocaleFormatter


def format_points(formatter: LocaleFormatter, value: float) -> str:
    """Format expected points with a sign and two decimals."""
    return ("+" if round(value, 2) > 0 else "") + formatter.fixed(value, 2)


def percent(share: float) -> Quantity:
    """Round a probability to a whole percentage. Only an exact 0 or 1 gives 0 % or 100 %."""
    return Quantity(min(max(round(share, 2), 0.01), 0.99) if 0 < share < 1 else share, SHARE)


def describe_loss(formatter: LocaleFormatter, loss: ShotLoss) -> Phrase:
    """Return a sentence on the points that a shot lost in choice and in execution."""
    if round(loss.execution, 2) < 0:
        words = phrase("Coach", "The choice cost {choice} points, and luck gave {execution}.")
    else:
        words = phrase("Coach", "The choice cost {choice} points, and the execution {execution}.")
    return words.format(choice=formatter.fixed(loss.choice, 2), execution=formatter.fixed(abs(loss.execution), 2))
