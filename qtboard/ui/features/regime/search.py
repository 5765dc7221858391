"""Finds settings by the beginnings of their words."""

import re

from qtboard.phrases import Voice
from qtboard.settings.schema import Regime, sections_of, settings_of
from qtboard.settings.values import Choice, fold


def found_settings(schema: type[Regime], text: str, voice: Voice) -> list[str] | None:
    """Return the keys that have all the words in their name, group or choices, or failing that in their help.

    One letter is too little to search for, and gives None.
    """
    words = _words(text)
    if len("".join(words)) < 2:
        return None
    by_name, by_help = [], []
    for key, setting in settings_of(schema).items():
        choices = [option.label for option in setting.kind.options.values()] if isinstance(setting.kind, Choice) else []
        names = voice.say([key, sections_of(schema)[key.partition(".")[0]].title, setting.label, choices])
        if _has(names, words):
            by_name.append(key)
        elif _has(f"{names} {voice.say(setting.help)}", words):
            by_help.append(key)
    return by_name or by_help


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", fold(text))


def _has(text: str, words: list[str]) -> bool:
    own = _words(text)
    return all(any(each.startswith(word) for each in own) for word in words)
