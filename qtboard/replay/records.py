"""The members of a replay file and the models of its JSON. docs/replays.md describes them for other programs.

Every released format must stay readable. Adding a setting or a field of state keeps FORMAT (see unpacking.py). A change
to the meaning of these records, or of a game's settings, state or motion, raises it and converts older records on
reading. The format's word for a transition is "stretch".
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Generic, Literal, TypeVar

from pydantic import Field

from qtboard.match.events import Mark
from qtboard.match.players import Lineup, Side
from qtboard.match.stretch import Stretch
from qtboard.settings.schema import Frozen

FORMAT = 1
SUFFIX = ".qtreplay"

MANIFEST, PLAY = "qtreplay.json", "play.json"
TIMES, SAMPLES, CONTROLS, MOTIONS = "times.f64", "samples.f32", "controls.f32", "motions.f64"
ARRAY_TYPES = {TIMES: "<f8", SAMPLES: "<f4", CONTROLS: "<f4", MOTIONS: "<f8"}
MEMBERS = (MANIFEST, PLAY, *ARRAY_TYPES)

Members = Mapping[str, bytes]

CONTROL_SHAPE = (2, 3)  # one step of a rally: x, y and tilt for each side
LONGEST_TIME = 1000 * 3600.0  # s
LONGEST_TEXT = 100_000  # characters of a name or a note
MOST_BODIES = 256

T = TypeVar("T")
Many = Annotated[list[T], Field(fail_fast=True)]
Index = Annotated[int, Field(ge=0, strict=True)]
Time = Annotated[float, Field(ge=0, le=LONGEST_TIME)]
Words = Annotated[str, Field(max_length=LONGEST_TEXT)]
Word = Annotated[str, Field(max_length=200)]


@dataclass(frozen=True, eq=False)
class StoredStretch(Stretch):
    """A transition loaded from a file. `engine` is the release that played it, and is kept when it is saved again."""

    engine: str = ""


class NoteRecord(Frozen):
    time: Time
    text: Words


class LineRecord(Frozen):
    name: Words
    last: Index
    notes: Many[NoteRecord]


class Manifest(Frozen):
    """The contents of qtreplay.json: the format, the game, the lineup and the lines."""

    format: int
    written_by: Word
    game: Word
    lineup: Lineup
    lines: Annotated[Many[LineRecord], Field(min_length=1)]
    current: Index


class CheckpointRecord(Frozen):
    time: Time
    regime: Index
    wanted: Index
    state: Index
    motion: Index


class BeginRecord(Frozen):
    """The stored command that begins a match.

    It alone has a starting checkpoint: any other command starts where the transition before it ends.
    """

    kind: Literal["begin"]
    start: CheckpointRecord


class ShootRecord(Frozen):
    kind: Literal["shoot"]
    side: Side
    delivery: tuple[float, float, float, float, float]
    exact: bool


class RunRecord(Frozen):
    kind: Literal["run"]
    steps: Annotated[Index, Field(ge=1)]


class CallRecord(Frozen):
    kind: Literal["call"]
    name: Word
    side: Side | None


class PlaceRecord(Frozen):
    kind: Literal["place"]
    bodies: Annotated[Many[tuple[Side | None, float, float, bool]], Field(max_length=MOST_BODIES)]
    shooter: Side | None


class AmendRecord(Frozen):
    kind: Literal["amend"]
    regime: Index
    continues: bool


class ApplyNowRecord(Frozen):
    kind: Literal["apply_now"]


CommandRecord = BeginRecord | ShootRecord | RunRecord | CallRecord | PlaceRecord | AmendRecord | ApplyNowRecord

# In the order of Event's own fields. A row is far quicker to read than an object, and an hour has many thousands.
EventRecord = tuple[Time, Mark, Word, Side | None, tuple[Index, ...], dict[Word, bool | int | float | Words], Word]


class StretchRecord(Frozen):
    after: Index | None
    engine: Word
    command: Annotated[CommandRecord, Field(discriminator="kind")]
    end: CheckpointRecord
    samples: Annotated[Index, Field(ge=1)]
    bodies: Annotated[Index, Field(le=MOST_BODIES)]
    events: Many[EventRecord]
    states: Many[tuple[Time, Index]]


class Play(Frozen, Generic[T]):
    """The contents of play.json. T is the game's state class. Regimes are checked later, by their game's schema."""

    regimes: Many[dict[str, Any]]
    states: Many[T]
    stretches: Many[StretchRecord]  # the stored key for transitions
