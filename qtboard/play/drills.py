"""Drills: reads and writes their files, and sets up each try. docs/training.md has the format."""

import contextlib
import hashlib
import itertools
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from qtboard.core.errors import InputError, quoted
from qtboard.core.files import make_folder, read_text, write_text
from qtboard.core.folders import shipped, user_data
from qtboard.core.phrases import phrase
from qtboard.core.quantities import read_quantity
from qtboard.core.units import ANGLE, LENGTH, PLAIN, SPEED, SPIN, TIME
from qtboard.games import game_of
from qtboard.games.regimes import load_regime_near, regime_reference
from qtboard.match.drills import DrillGoal
from qtboard.match.players import Level, Lineup, Player, Side, read_computer
from qtboard.match.seeded_random import uniform
from qtboard.replay.recording import Recording
from qtboard.settings.document import MAX_NAME_LENGTH, MAX_NOTE_LENGTH, check_format, text_field
from qtboard.settings.schema import Regime
from qtboard.settings.toml_reader import MAX_REGIME_BYTES, read_regime_file
from qtboard.settings.values import Count, Fields

FORMAT = 1
TRIES, MOST_TRIES, MOST_POSITIONS = 10, 50, 50
OPPONENT = Player(level=Level.LEAGUE)

_KEYS = ("format", "name", "about", "regime", "tries", "opponent", "goal", "position")
_DRAWS = 500  # of a position, until its bodies fit
_TRIAL_DRAWS, _TRIAL_FITS = 40, 8  # a file is refused if fewer of its draws fit
_GOAL = re.compile(r"^\W*goal\s*[\]=.:]", re.IGNORECASE | re.MULTILINE)


class Try(NamedTuple):
    recording: Recording
    side: Side  # the person's
    goal: DrillGoal


@dataclass(frozen=True)
class Drill:
    """Positions, taken in turn, and a goal, both as a file gives them: any number in them may be a range."""

    key: str  # under which rounds are stored
    name: str
    about: str
    regime: Regime
    positions: tuple[Mapping[str, object], ...]
    goal: object
    tries: int = TRIES
    opponent: Player = OPPONENT
    until_made: bool = False  # a puzzle ends at its first success

    def set_up(self, number: int, person: Player, seed: int) -> Try:
        """Return the try of this number, from 1. The person has the side that is to play, or else Red."""
        for draw in range(_DRAWS - 1):
            with contextlib.suppress(InputError):
                return self.draw(number, person, seed, draw)
        return self.draw(number, person, seed, _DRAWS)

    def draw(self, number: int, person: Player, seed: int, draw: int) -> Try:
        """Draw a try once. Raises InputError if it is impossible, as when two weights overlap."""
        drills = game_of(self.regime).drills
        assert drills
        shares = (uniform(seed, "drill", draw, count) for count in itertools.count())
        goal = drills.read_goal(self.regime, _drawn(self.goal, shares, "goal"), number)
        scenario = _drawn(self.positions[(number - 1) % len(self.positions)], shares, "position")
        try:
            side = Recording.begin(self.regime, Lineup(), scenario).line.end.state.turn or Side.RED
        except InputError as error:
            raise InputError(error.at("position").message, f"position.{error.key or ''}") from None
        lineup = Lineup(seed=seed).updated(**{side: person, side.other: self.opponent})
        return Try(Recording.begin(self.regime, lineup, scenario), side, goal)


def _drawn(raw: object, shares: Iterator[float], key: str) -> Any:
    """Return a copy in which each range [low, high] is a number from that range."""
    if isinstance(raw, Mapping):
        return {name: _drawn(value, shares, f"{key}.{name}") for name, value in raw.items()}
    if not isinstance(raw, list):
        return raw
    if all(isinstance(each, Mapping) for each in raw):
        return [_drawn(each, shares, f"{key}[{index}]") for index, each in enumerate(raw)]
    for dimension in (PLAIN, LENGTH, SPEED, ANGLE, SPIN, TIME):
        with contextlib.suppress(ValueError):
            low, high = (read_quantity(str(end), dimension) for end in raw)
            value = low + (high - low) * next(shares)
            return value if dimension is PLAIN else f"{value:.9f} {dimension.si}"  # the game checks the unit
    message = phrase("Drills", '{key} must be one value, or a range of two such as ["10 cm", "30 cm"]')
    raise InputError(message.format(key=key), key)


def load_drill(path: Path) -> Drill:
    """Read a drill file, or raise an InputError that names the line and the cause."""
    file = read_regime_file(path)
    try:
        return _read(file.tables, path)
    except InputError as error:
        raise file.locate(error) from None


def _read(tables: Mapping[str, object], path: Path) -> Drill:
    fields = Fields(tables, _KEYS)
    check_format(FORMAT if fields.raw("format") is None else fields.raw("format"), FORMAT)
    for key in ("regime", "goal"):
        if fields.raw(key) is None:
            raise InputError(phrase("Drills", "{key} is missing. A drill needs a regime and a goal").format(key=key))
    regime = load_regime_near(fields.raw("regime"), path.parent)
    if game_of(regime).drills is None:
        raise InputError(phrase("Drills", "this game has no drills"), "regime")
    given = fields.raw("position") or {}
    positions = tuple(given) if isinstance(given, list) else (given,)
    if len(positions) > MOST_POSITIONS or not all(isinstance(each, Mapping) for each in positions):
        message = phrase("Drills", "position must be a table, or a list of at most {most} tables")
        raise InputError(message.format(most=MOST_POSITIONS), "position")
    drill = Drill(
        # A built-in's number only puts it in order.
        path.stem.lstrip("0123456789-") if path.parent == builtin_folder() else f"file:{path.stem.casefold()}",
        " ".join((text_field(fields.raw("name"), "name", MAX_NAME_LENGTH) or "").split()) or path.stem,
        text_field(fields.raw("about"), "about", MAX_NOTE_LENGTH) or "",
        regime,
        positions,
        fields.raw("goal"),
        int(fields.read("tries", Count(1, MOST_TRIES), TRIES)),
        _read_opponent(fields.raw("opponent"), regime),
    )
    for number in range(1, len(positions) + 1):
        _check_draws(drill, number)
    return drill


def _read_opponent(raw: object, regime: Regime) -> Player:
    game = game_of(regime)
    if opponent := OPPONENT if raw is None else read_computer(raw, (*game.styles, *game.partners), "opponent"):
        return opponent
    message = phrase("Drills", "opponent is {value}, but must be a strength from 0 to 100, or one of {levels}")
    raise InputError(message.format(value=quoted(raw), levels=tuple(Level)), "opponent")


def _check_draws(drill: Drill, number: int) -> None:
    errors = []
    for draw in range(_TRIAL_DRAWS):
        try:
            drill.draw(number, Player(), 0, draw)
        except InputError as error:
            errors.append(error)
        if draw + 1 - len(errors) == _TRIAL_FITS:
            return
    raise errors[0]


def is_drill_file(path: Path) -> bool:
    """True if a TOML file has a goal, and so is not a regime."""
    return bool(_GOAL.search(read_text(path, MAX_REGIME_BYTES)))


def builtin_folder() -> Path:
    return shipped("resources", "drills")


def drills_folder() -> Path:
    """Return the folder of the user's own drill files. It may not exist yet."""
    return user_data("drills")


def drills_in(folder: Path) -> Iterator[tuple[Path, Drill | InputError]]:
    """Yield each drill file of a folder in order of name, with its drill or the error from reading it."""
    for path in sorted(folder.glob("[!.]*.[tT][oO][mM][lL]"), key=lambda path: path.name.casefold()):
        try:
            yield path, load_drill(path)
        except InputError as error:
            yield path, error


def save_drill(drill: Drill) -> Drill:
    """Write a drill to the user's folder and return it with its key. The same position always has the same file."""
    import tomlkit

    style = f"-{drill.opponent.style}" if drill.opponent.style else ""
    tables = {
        "format": FORMAT,
        "name": drill.name,
        "about": drill.about,
        "tries": drill.tries,
        "opponent": f"{drill.opponent.level}{style}",
        "regime": regime_reference(drill.regime),
        "goal": drill.goal,
        "position": list(drill.positions),
    }
    digest = hashlib.sha256(repr((tables["regime"], drill.positions)).encode()).hexdigest()
    path = drills_folder() / f"position-{digest[:8]}.toml"
    if not path.exists():  # or else its goal stays, so that its rounds can be compared
        make_folder(path.parent)
        write_text(path, tomlkit.dumps(tables))
    return load_drill(path)
