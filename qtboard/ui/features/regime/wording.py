"""Says what the dock knows about a setting in the dock's own terms: labels, and the units on show."""

import re

from qtboard.dimensions import PLAIN
from qtboard.errors import InputError, quoted
from qtboard.phrases import phrase
from qtboard.settings.schema import Regime, Setting, settings_of
from qtboard.settings.values import Number, Value
from qtboard.ui.voice import WindowVoice

_KEY = re.compile(r"[a-z_]+\.[a-z_]+")


def typed_value(text: str, setting: Setting, voice: WindowVoice) -> Value:
    """Return the value of typed text, or raise an InputError that repeats the text as it was typed."""
    kind = setting.kind
    fields = {"setting": setting.label, "text": quoted(text), "allowed": kind.allowed}
    try:
        value = kind.parse(voice.read(text, kind.dimension if isinstance(kind, Number) else PLAIN))
    except InputError as error:
        message = phrase("RegimeDock", "“{setting}” cannot be {text}: {reason}. It must be {allowed}")
        raise InputError(message.format(reason=error.message, **fields)) from None
    if value is None:
        raise InputError(phrase("RegimeDock", "“{setting}” cannot be {text}. It must be {allowed}").format(**fields))
    return value


def labelled(error: InputError, regime: Regime, voice: WindowVoice) -> str:
    """Return an error as a sentence, with labels in place of a file's keys."""
    settings = settings_of(type(regime))

    def label(found: re.Match[str]) -> str:
        if found[0] not in settings:
            return found[0]
        return voice.say(phrase("RegimeDock", "“{setting}”").format(setting=settings[found[0]].label))

    return _KEY.sub(label, voice.say(error.message)).removesuffix(".") + "."


def refusal(error: InputError, regime: Regime, voice: WindowVoice) -> str:
    """Return why an edit was refused."""
    if error.key:
        message = phrase("RegimeDock", "Not changed. With that, {reason}")
    else:
        message = phrase("RegimeDock", "Not changed. {reason}")
    return voice.say(message.format(reason=labelled(error, regime, voice)))
