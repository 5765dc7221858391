"""Where a number comes from."""

from dataclasses import dataclass
from enum import StrEnum

from qtboard.core.phrases import Phrase, Text, phrase


class Provenance(StrEnum):
    RULE = "rule"
    MAKER = "maker"
    MEASURED = "measured"
    DERIVED = "derived"
    CHOSEN = "chosen"

    @property
    def label(self) -> Phrase:
        return _LABELS[self]


_LABELS = {
    Provenance.RULE: phrase("Provenance", "rule"),
    Provenance.MAKER: phrase("Provenance", "maker"),
    Provenance.MEASURED: phrase("Provenance", "measured"),
    Provenance.DERIVED: phrase("Provenance", "derived"),
    Provenance.CHOSEN: phrase("Provenance", "chosen"),
}


@dataclass(frozen=True)
class Source:
    kind: Provenance
    note: Text


UNPUBLISHED = Source(Provenance.CHOSEN, phrase("Provenance", "Nobody publishes this; qtboard chose it."))
SET_IN_REGIME = Source(Provenance.CHOSEN, phrase("Provenance", "Set in this regime."))
