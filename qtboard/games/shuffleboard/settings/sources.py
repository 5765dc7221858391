"""Citations that several settings share."""

from qtboard.phrases import phrase
from qtboard.settings.provenance import Provenance, Source


def tournament_rule(rule: str) -> Source:
    """Return a citation of a rule in the 2024 tournament code."""
    return Source(Provenance.RULE, phrase("Shuffleboard", "2024 tournament code, rule {rule}.").format(rule=rule))


CORNER = Source(Provenance.RULE, phrase("Shuffleboard", "The Corner Shuffleboard Players' rules."))
CUSTOM = Source(Provenance.CHOSEN, phrase("Shuffleboard", "A common house rule; the 2024 code does not have it."))
NOT_IN_CODE = Source(Provenance.RULE, phrase("Shuffleboard", "The 2024 tournament code has no such rule."))
