"""Citations that several settings share."""

from qtboard.phrases import phrase
from qtboard.settings.provenance import Provenance, Source


def usaa(rule: str) -> Source:
    """Return a citation of a rule of the United States Air Hockey Association."""
    return Source(Provenance.RULE, phrase("AirHockey", "USAA Rules of Play, {rule}.").format(rule=rule))


MAKER = Source(Provenance.MAKER, phrase("AirHockey", "Gold Standard Games, at second hand."))
BRUNSWICK = Source(
    Provenance.MAKER, phrase("AirHockey", "Brunswick's patents US 3,773,325 and US 3,927,885, at second hand.")
)
ROBOT_TABLE = Source(
    Provenance.MEASURED, phrase("AirHockey", "The Robot Air Hockey Challenge's baseline, fitted on a smaller table.")
)
