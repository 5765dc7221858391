"""Writes docs/settings.md, and the chosen numbers that end CREDITS.txt, from the settings.

Run `python -m tests.tools.references` after changing a setting or a built-in regime.
"""

import textwrap
from collections.abc import Iterable, Iterator
from pathlib import Path

from qtboard.core.phrases import Formatter, plain_number
from qtboard.core.units import DELAY, INCH, SHARE, Quantity
from qtboard.games import GAMES, game_named
from qtboard.games.air_hockey.levels import SKILLS
from qtboard.games.air_hockey.presentation.drawing import FACE_OFF_CIRCLE
from qtboard.games.regimes import builtin, builtin_names, source_of
from qtboard.games.shuffleboard.levels import HAND_ERRORS, SEARCH_SKILLS
from qtboard.games.shuffleboard.presentation.drawing import RAIL
from qtboard.settings.editing import changed_keys, differences
from qtboard.settings.provenance import UNPUBLISHED, Provenance
from qtboard.settings.schema import Regime, Setting, sections_of, settings_of
from qtboard.settings.toml_writer import value_text
from qtboard.settings.values import Choice, Number, Value

ROOT = Path(__file__).resolve().parents[2]
CHOSEN_HEADING = "\nCHOSEN NUMBERS\n"
WIDTH = 79  # columns of CREDITS.txt
COMMAND = "`python -m tests.tools.references`"

say = Formatter().format


def references() -> dict[Path, str]:
    """Return what each file should hold."""
    credits = ROOT / "CREDITS.txt"
    written = credits.read_text(encoding="utf-8").partition(CHOSEN_HEADING)[0]
    return {
        ROOT / "docs" / "settings.md": "\n".join(_settings_page()).rstrip() + "\n",
        credits: written + CHOSEN_HEADING + "\n".join(_chosen_numbers()) + "\n",
    }


def _regimes_of(game: str) -> list[Regime]:
    """The first is the one with the game's defaults."""
    return [regime for regime in map(builtin, builtin_names()) if regime.game == game]


def _spelled(regime: Regime, key: str, value: Value | None = None) -> str:
    return value_text(regime.value(key) if value is None else value, settings_of(type(regime))[key].kind)


def _settings_page() -> Iterator[str]:
    yield "# Settings\n"
    yield "Every key of a [regime file](regimes.md). A bare number is in SI units."
    yield f"This page is made by {COMMAND}.\n"
    for game in GAMES:
        root, *others = _regimes_of(game)
        settings = settings_of(type(root))
        yield f"## {say(game_named(game).title)}\n\nThe defaults are those of `{root.base}`.\n"
        for section in sections_of(type(root)):
            keys = [key for key in settings if key.startswith(f"{section}.")]
            yield f"### `[{section}]`\n"
            heads = "Key", "Meaning", "Default", "Allowed", "Applies", "Source of the default"
            yield from _table(heads, (_setting_row(root, key) for key in keys))
            for key in keys:
                yield from _preset_table(root, key)
        for regime in others:
            yield f"### `{regime.base}`\n\n{regime.name} differs from {root.name} in these.\n"
            rows = ((f"`{key}`", _spelled(regime, key), _source(regime, key)) for key in differences(regime, root))
            yield from _table(("Key", "Value", "Source"), rows)


def _table(heads: Iterable[str], rows: Iterable[Iterable[str]]) -> Iterator[str]:
    heads = list(heads)
    yield f"| {' | '.join(heads)} |\n|{'---|' * len(heads)}"
    for row in rows:
        yield f"| {' | '.join(row)} |"
    yield ""


def _setting_row(regime: Regime, key: str) -> tuple[str, ...]:
    setting = settings_of(type(regime))[key]
    meaning = f"**{say(setting.label)}.** {say(setting.help)}"
    when = say(setting.applies.label)
    return f"`{key.partition('.')[2]}`", meaning, _spelled(regime, key), _allowed(setting), when, _source(regime, key)


def _allowed(setting: Setting) -> str:
    if isinstance(setting.kind, Choice):
        return ", ".join(f"`{name}`" for name in setting.kind.options)
    return say(setting.kind.allowed)


def _source(regime: Regime, key: str) -> str:
    source = source_of(regime, key)
    return source.kind.value if source == UNPUBLISHED else f"{source.kind.value}: {say(source.note)}"


def _presets(regime: Regime, key: str) -> dict[str, dict[str, str]]:
    kind = settings_of(type(regime))[key].kind
    options = kind.options.items() if isinstance(kind, Choice) else ()
    return {
        name: {each: _spelled(regime, each, value) for each, value in option.sets.items()}
        for name, option in options
        if option.sets
    }


def _preset_table(regime: Regime, key: str) -> Iterator[str]:
    if presets := _presets(regime, key):
        heads = (f"`{each}`" for each in (key, *next(iter(presets.values()))))
        yield from _table(heads, ((f"`{name}`", *values.values()) for name, values in presets.items()))


def _chosen_numbers() -> Iterator[str]:
    yield f"\nNobody publishes these. The list is made by {COMMAND}."
    for game in GAMES:
        root, *others = _regimes_of(game)
        yield from _group(root.name, _chosen_settings(root, [key for key in root.values() if _is_chosen(root, key)]))
        for regime in others:
            changed = changed_keys(regime, root)
            keys = [k for k in regime.values() if _is_chosen(regime, k) and (k in changed or not _is_chosen(root, k))]
            yield from _group(f"{regime.name}, besides those of {root.name}", _chosen_settings(regime, keys))
    hands = (
        f"{level.value}: {say(Quantity(hand.speed, SHARE))} in speed, {plain_number(hand.aim * 1e3)} mrad in aim"
        for level, hand in HAND_ERRORS.items()
    )
    yield from _group("A shuffleboard hand's standard deviations", hands)
    searches = (
        f"{level.value}: allows for {say(Quantity(mind.reading, SHARE))} of the slope, foresees {mind.depth} more "
        f"shots, and tries {mind.budget} a decision"
        for level, mind in SEARCH_SKILLS.items()
    )
    yield from _group("Shuffleboard opponents", searches)
    minds = (
        f"{level}: reacts in {say(Quantity(skill.reaction, DELAY))}, commits in {say(Quantity(skill.commit, DELAY))}"
        for level, skill in SKILLS.items()
    )
    yield from _group("Air hockey opponents, whose other numbers are also all chosen", minds)
    drawn = (
        f"A shuffleboard table's outer rail: {plain_number(RAIL / INCH)} in",
        f"The face-off circle's radius: {plain_number(FACE_OFF_CIRCLE / INCH)} in",
    )
    yield from _group("Only drawn", drawn)


def _is_chosen(regime: Regime, key: str) -> bool:
    return source_of(regime, key).kind is Provenance.CHOSEN


def _chosen_settings(regime: Regime, keys: Iterable[str]) -> Iterator[str]:
    for key in keys:
        setting, source = settings_of(type(regime))[key], source_of(regime, key)
        value = _spelled(regime, key) if isinstance(setting.kind, Number) else setting.kind.show(regime.value(key))
        yield f"{say(setting.label)} ({key}): {say(value)}. {'' if source == UNPUBLISHED else say(source.note)}"
        for name, values in _presets(regime, key).items():
            if (known := setting.known.get(name)) and known.kind is Provenance.CHOSEN:
                yield f"  {name}: " + ", ".join(f"{each.partition('.')[2]} {text}" for each, text in values.items())


def _group(title: str, entries: Iterable[str]) -> Iterator[str]:
    lines = [textwrap.fill(entry, WIDTH, initial_indent="  ", subsequent_indent="      ") for entry in entries]
    if lines:
        yield f"\n{title}"
        yield from lines


if __name__ == "__main__":
    for path, text in references().items():
        path.write_text(text, encoding="utf-8", newline="\n")
