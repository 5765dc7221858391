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
from qtboard.match.transition import Transition
from qtboard.settings.schema import Frozen

FORMAT = 1
SUFFIX = ".qtreplay"

MANIFEST, PLAY = "qtreplay.json", "play.json"
TIMES, SAMPLES, CONTROLS, MOTIONS = "times.f64", "samples.f32", "controls.f32", "motions.f64"
ARRAY_TYPES = {TIMES: "<f8", SAMPLES: "<f4", CONTROLS: "<f4", MOTIONS: "<f8"}
MEMBERS = (MANIFEST, PLAY, *ARRAY_TYPES)

Members = Mapping[str, bytes]

CONTROL_SHAPE = (2, 3)  # one step of a rally: x, y and tilt for each side
MAX_TIME = 1000 * 3600.0  # s
MAX_TEXT_LENGTH = 100_000  # characters of a name or a note
MAX_BODIES = 256

T = TypeVar("T")
FailFastList = Annotated[list[T], Field(fail_fast=True)]
Index = Annotated[int, Field(ge=0, strict=True)]
Time = Annotated[float, Field(ge=0, le=MAX_TIME)]
LongText = Annotated[str, Field(max_length=MAX_TEXT_LENGTH)]
ShortText = Annotated[str, Field(max_length=200)]


@dataclass(frozen=True, eq=False)
class StoredTransition(Transition):
    """A transition loaded from a file. `engine` is the release that played it, and is kept when it is saved again."""

    engine: str = ""


class NoteRecord(Frozen):
    time: Time
    text: LongText


class LineRecord(Frozen):
    name: LongText
    last: Index
    notes: FailFastList[NoteRecord]


class Manifest(Frozen):
    format: int
    written_by: ShortText
    game: ShortText
    lineup: Lineup
    lines: Annotated[FailFastList[LineRecord], Field(min_length=1)]
    current: Index


class CheckpointRecord(Frozen):
    time: Time
    regime: Index
    wanted: Index
    state: Index
    motion: Index


class BeginMatchRecord(Frozen):
    """The only stored command with a starting checkpoint. Any other starts where the transition before it ends."""

    kind: Literal["begin"]
    start: CheckpointRecord
    scenario: dict[str, Any] | None = None


class ShootRecord(Frozen):
    kind: Literal["shoot"]
    side: Side
    delivery: tuple[float, float, float, float, float]
    exact: bool


class StepRallyRecord(Frozen):
    kind: Literal["run"]
    steps: Annotated[Index, Field(ge=1)]


class RefereeCallRecord(Frozen):
    kind: Literal["call"]
    name: ShortText
    side: Side | None


class PlaceBodiesRecord(Frozen):
    kind: Literal["place"]
    bodies: Annotated[FailFastList[tuple[Side | None, float, float, bool]], Field(max_length=MAX_BODIES)]
    shooter: Side | None


class ChangeRegimeRecord(Frozen):
    kind: Literal["amend"]
    regime: Index
    continues: bool


class ApplyPendingRecord(Frozen):
    kind: Literal["apply_now"]


CommandRecord = (
    BeginMatchRecord
    | ShootRecord
    | StepRallyRecord
    | RefereeCallRecord
    | PlaceBodiesRecord
    | ChangeRegimeRecord
    | ApplyPendingRecord
)

# In the order of Event's own fields. A row is far quicker to read than an object, and an hour has many thousands.
EventRecord = tuple[
    Time, Mark, ShortText, Side | None, tuple[Index, ...], dict[ShortText, bool | int | float | LongText], ShortText
]


class TransitionRecord(Frozen):
    after: Index | None
    engine: ShortText
    command: Annotated[CommandRecord, Field(discriminator="kind")]
    end: CheckpointRecord
    samples: Annotated[Index, Field(ge=1)]
    bodies: Annotated[Index, Field(le=MAX_BODIES)]
    events: FailFastList[EventRecord]
    states: FailFastList[tuple[Time, Index]]


class PlayRecord(Frozen, Generic[T]):
    """The contents of play.json. T is the game's state class. Regimes are checked later, by their game's schema."""

    regimes: FailFastList[dict[str, Any]]
    states: FailFastList[T]
    stretches: FailFastList[TransitionRecord]  # the stored key for transitions
