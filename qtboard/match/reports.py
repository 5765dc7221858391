"""Text and figures that a game supplies: the regime dock's readout, the rules card, Help pages and statistics."""

from dataclasses import dataclass
from typing import NamedTuple

from qtboard.core.phrases import Phrase
from qtboard.match.drawing import Drawing
from qtboard.match.players import Side


class DerivedValue(NamedTuple):
    """A labelled figure that follows from the settings. `value` is anything that a Formatter can format."""

    label: Phrase
    value: object


@dataclass(frozen=True)
class Readout:
    """Values derived from a regime, with drawings of its cross-section and warnings, for the regime dock."""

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


class HelpTopic(NamedTuple):
    """A page that a game adds to Help. Its rules are not among these: they come from its rules card."""

    title: Phrase
    paragraphs: tuple[Paragraph, ...]


def paragraph(heading: Phrase, *sentences: Phrase) -> Paragraph:
    return Paragraph(heading, sentences)
