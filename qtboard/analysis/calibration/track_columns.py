"""The columns of a track file, and a guess from their titles at what each holds."""

import functools
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from qtboard.core.errors import quoted
from qtboard.core.units import ANGLE, LENGTH, TIME

LONGEST_COLUMN_TITLE = 200  # characters
MOST_TITLES_SEARCHED = 200  # of a row, to tell whether it is a header
PIXELS = frozenset({"px", "pixel", "pixels", "pix"})
FRAMES = frozenset({"frame", "frames"})
UNITS = frozenset({*LENGTH.spellings, *TIME.spellings, *ANGLE.spellings, *PIXELS, *FRAMES})


class Role(StrEnum):
    """What a column holds. The values are the keys of `--columns`."""

    TIME = "t"
    X = "x"
    Y = "y"
    TRACK = "track"
    ANGLE = "angle"


NEEDED_ROLES = Role.TIME, Role.X, Role.Y
# A title takes the first role of which it has a word. Tracker's θ is left out: it is a direction, and no spin.
_WORDS = {
    Role.X: {"x", "posx", "xpos", "cx"},
    Role.Y: {"y", "posy", "ypos", "cy"},
    Role.TIME: {"t", "time", "timestamp", "stamp", "seconds", "zeit", "temps", "tiempo", *FRAMES},
    Role.ANGLE: {"angle", "theta", "orientation", "rotation", "yaw"},
    Role.TRACK: {"track", "run", "throw", "shot", "trial", "trajectory", "particle", "object", "body", "id"},
}
_FILLER = re.compile("pos|position|coord|coordinate|centre|center|elapsed|id|no|nr|number|index|name|label")
_DERIVED = re.compile("v|vel|velocity|speed|a|acc|accel|acceleration|angular|delta|error|sd|std")
_TIME_STEP = re.compile(r"(d|δ|delta)[\W_]*t(ime)?", re.IGNORECASE)
_IN_BRACKETS = re.compile(r"[(\[]\s*(?:in\s+(?=\w))?([^()\[\]]*?)\s*[)\]]")
_SUFFIX = re.compile(r"(?:\s+in)?[\s_/,]+([^\s_/,]+)$")


@dataclass(frozen=True)
class Column:
    index: int
    title: str
    name: str  # the title without its unit
    unit: str  # in lower case; empty if unknown
    role: Role | None = None  # None for a column that is left out

    @property
    def label(self) -> str:
        """The column's title for a message, or its number if it has none."""
        return quoted(self.title) if self.title else str(self.index + 1)

    @property
    def words(self) -> list[str]:
        return re.findall(r"[^\W\d_]+|\d+", re.sub(r"(?<=[a-z]{2})(?=[A-Z])", " ", self.name).lower())

    @property
    def is_time_step(self) -> bool:
        return bool(_TIME_STEP.fullmatch(self.name))

    @property
    def likely_role(self) -> Role | None:
        if "/" in self.unit or self.is_time_step:
            return None
        words = self.words
        return next((role for role, known in _WORDS.items() if known.intersection(words)), None)

    @property
    def owner(self) -> tuple[str, ...]:
        """The words that say whose column it is, such as "red" in "red x"."""
        own = _WORDS[role] - {"cx", "cy"} if (role := self.likely_role) else set()
        return tuple(word for word in self.words if word not in own and not _FILLER.fullmatch(word))


def column_titled(index: int, title: str, unit_below: str = "") -> Column:
    """Return a column with the unit that its title gives, as in "x (cm)" or "x_cm", or else the cell below it."""
    title = title[:LONGEST_COLUMN_TITLE].strip("'")
    # An unknown word in brackets is a unit only at the end: "Throw 1 (left)/0/X" has none.
    found = [each for each in _IN_BRACKETS.finditer(title) if each[1].lower() in UNITS or each.end() == len(title)]
    found = found or [each for each in _SUFFIX.finditer(title) if each[1].lower() in UNITS - FRAMES and each.start()]
    name = title.replace(found[-1][0], " ").strip() if found else title
    column = Column(index, title, name, (found[-1][1] if found else unit_below.strip("()[]")).lower())
    time_words = _WORDS[Role.TIME].intersection(column.words)  # "frame" counts frames, but "frame time" does not
    frames = time_words if time_words <= FRAMES and column.likely_role is Role.TIME else ()
    implied = PIXELS.intersection(column.words) or frames
    return replace(column, unit=min(implied)) if implied and not column.unit else column


def needed_columns(titles: Sequence[str]) -> dict[Role, int]:
    """Return the index of the first title that seems to name each of t, x and y."""
    roles = [_likely_role(title) for title in titles[:MOST_TITLES_SEARCHED]]
    return {role: roles.index(role) for role in NEEDED_ROLES if role in roles}


@functools.lru_cache(maxsize=1000)
def _likely_role(title: str) -> Role | None:
    return column_titled(0, title).likely_role


def guess_roles(columns: Sequence[Column], prefer_frames: bool = False) -> list[Column]:
    """Return the columns with the roles that their titles suggest. Real units come before pixels and frames."""
    roles: dict[Column, Role] = {}
    for role in Role:
        found = [column for column in columns if column.likely_role is role]
        found = [each for each in found if each.unit not in PIXELS] or found
        found = [each for each in found if (each.unit in FRAMES) == prefer_frames] or found
        # "puck speed x" is derived from "puck x", but "low speed x" alone is a point.
        owners = {each.owner for each in found}
        found = [each for each in found if not _is_derived(each.owner, owners) or role is Role.TRACK]
        if role is Role.TRACK:
            # A column called just "id" may number the rows, so any other name for a track comes first.
            found = [each for each in found if not each.owner or "id" in each.words]
            found = sorted(found, key=lambda each: (each.words == ["id"], bool(each.owner)))[:1]
        elif role is Role.ANGLE:
            found = [each for each in found if not any(map(_DERIVED.fullmatch, each.owner))]
        plain = [each for each in found if all(map(str.isdigit, each.owner))]
        roles |= dict.fromkeys(plain or found, role)
    counts = Counter(roles.values())
    if counts[Role.ANGLE] != counts[Role.X]:
        roles = {column: role for column, role in roles.items() if role is not Role.ANGLE}
    return [replace(column, role=roles.get(column)) for column in columns]


def _is_derived(owner: tuple[str, ...], owners: set[tuple[str, ...]]) -> bool:
    return any(_DERIVED.fullmatch(word) and owner[:n] + owner[n + 1 :] in owners for n, word in enumerate(owner))
