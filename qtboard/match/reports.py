"""What a game says about a regime or about finished play."""

from dataclasses import dataclass
from typing import NamedTuple

from qtboard.match.players import Side
from qtboard.match.scene import Drawing
from qtboard.phrases import Phrase


class DerivedValue(NamedTuple):
    """A labelled figure that follows from the settings. `value` is anything that a Formatter can format."""

    label: Phrase
    value: object


@dataclass(frozen=True)
class Readout:
    """What the regime dock shows under the main settings."""

    values: tuple[DerivedValue, ...]
    section: Drawing  # a side view or cross-section, exaggerated, about four times as wide as tall
    true_section: Drawing  # the same at true scale
    warnings: tuple[Phrase, ...] = ()


class Paragraph(NamedTuple):
    """A part of the rules card."""

    heading: Phrase
    sentences: tuple[Phrase, ...]


@dataclass(frozen=True)
class Statistic:
    """One statistic of a match, as a total over a count. Those with the same key and side add up across matches."""

    key: str  # its name in JSON
    label: Phrase
    side: Side | None
    total: float
    count: int
    share: bool = True  # shown as a percentage; otherwise it is a mean


@dataclass(frozen=True)
class Report:
    """A match's statistics, and pictures such as a map of its shots."""

    statistics: tuple[Statistic, ...]
    drawings: tuple[Drawing, ...] = ()
