"""An event as the banner and the log word it."""

from qtboard.match.events import Event
from qtboard.phrases import Voice, phrase
from qtboard.replay.recording import Recording


def ruling_text(recording: Recording, event: Event, voice: Voice) -> str:
    """Return the words with their rule's number, or "" for an event that is not announced."""
    words = recording.word(event)
    if words and event.rule:
        words = phrase("Rulings", "{words} (rule {rule})").format(words=words, rule=event.rule)
    return " ".join(voice.say(words).split()) if words else ""
