"""Parses typed values of settings, and words their errors with labels and the displayed units."""

import re

from qtboard.dimensions import PLAIN
from qtboard.errors import InputError, quoted
from qtboard.phrases import phrase
from qtboard.settings.schema import Regime, Setting, settings_of
from qtboard.settings.values import Number, Value
from qtboard.ui.voice import LocaleFormatter

_KEY = re.compile(r"[a-z_]+\.[a-z_]+")


def parse_setting(text: str, setting: Setting, formatter: LocaleFormatter) -> Value:
    """Parse typed text as a setting's value. Raises an InputError that quotes the text."""
    kind = setting.kind
    fields = {"setting": setting.label, "text": quoted(text), "allowed": kind.allowed}
    try:
        value = kind.parse(formatter.read(text, kind.dimension if isinstance(kind, Number) else PLAIN))
    except InputError as error:
        message = phrase("RegimeDock", "“{setting}” cannot be {text}: {reason}. It must be {allowed}")
        raise InputError(message.format(reason=error.message, **fields)) from None
    if value is None:
        raise InputError(phrase("RegimeDock", "“{setting}” cannot be {text}. It must be {allowed}").format(**fields))
    return value


def error_with_labels(error: InputError, regime: Regime, formatter: LocaleFormatter) -> str:
    """Return an error's message as a sentence, with each setting's key replaced by its label."""
    settings = settings_of(type(regime))

    def label(found: re.Match[str]) -> str:
        if found[0] not in settings:
            return found[0]
        return formatter.format(phrase("RegimeDock", "“{setting}”").format(setting=settings[found[0]].label))

    return _KEY.sub(label, formatter.format(error.message)).removesuffix(".") + "."


def refused_edit_message(error: InputError, regime: Regime, formatter: LocaleFormatter) -> str:
    """Return the message that says why an edit was not made."""
    if error.key:
        message = phrase("RegimeDock", "Not changed. With that, {reason}")
    else:
        message = phrase("RegimeDock", "Not changed. {reason}")
    return formatter.format(message.format(reason=error_with_labels(error, regime, formatter)))
