"""Searches the settings by word prefixes."""

import re

from qtboard.phrases import Formatter
from qtboard.settings.schema import Regime, sections_of, settings_of
from qtboard.settings.values import Choice, normalize_name


def search_settings(schema: type[Regime], text: str, formatter: Formatter) -> list[str] | None:
    """Return the keys of the settings with every search word in their name, group or options, or failing that their
    help.

    Return None if the text has fewer than two letters.
    """
    words = _words(text)
    if len("".join(words)) < 2:
        return None
    by_name, by_help = [], []
    for key, setting in settings_of(schema).items():
        choices = [option.label for option in setting.kind.options.values()] if isinstance(setting.kind, Choice) else []
        names = formatter.format([key, sections_of(schema)[key.partition(".")[0]].title, setting.label, choices])
        if _has_all_prefixes(names, words):
            by_name.append(key)
        elif _has_all_prefixes(f"{names} {formatter.format(setting.help)}", words):
            by_help.append(key)
    return by_name or by_help


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", normalize_name(text))


def _has_all_prefixes(text: str, words: list[str]) -> bool:
    own = _words(text)
    return all(any(each.startswith(word) for each in own) for word in words)
