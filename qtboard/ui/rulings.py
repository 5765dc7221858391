"""The text of a ruling, for the banner and the log."""

from qtboard.match.events import Event
from qtboard.phrases import Formatter, phrase
from qtboard.replay.recording import Recording


def ruling_text(recording: Recording, event: Event, formatter: Formatter) -> str:
    """Return an event's description with its rule number, or "" if the event is not announced."""
    words = recording.describe_event(event)
    if words and event.rule:
        words = phrase("Rulings", "{words} (rule {rule})").format(words=words, rule=event.rule)
    return " ".join(formatter.format(words).split()) if words else ""
