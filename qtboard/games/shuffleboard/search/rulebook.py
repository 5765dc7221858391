"""A regime's scoring, as the record that the kernels read."""

from collections.abc import Sequence

import numpy as np

from qtboard.games.shuffleboard.scoring import bands
from qtboard.games.shuffleboard.search.kernels.judging import RULEBOOK
from qtboard.games.shuffleboard.settings import Shuffleboard
from qtboard.games.shuffleboard.settings.regime import EPSILON
from qtboard.games.shuffleboard.state import Weight
from qtboard.match.players import Side
from qtboard.physics.plank.world import Records


def build_rulebook(regime: Shuffleboard, resting: Sequence[Weight], to_come: Sequence[Side]) -> Records:
    """Return a one-element RULEBOOK array, for layouts of the resting weights followed by those to come."""
    books = np.zeros(1, RULEBOOK)
    book, table, scoring, rules, radius = books[0], regime.table, regime.scoring, regime.rules, regime.radius
    book["length"], book["radius"] = table.length, radius
    book["tie_margin"] = scoring.tie_margin + EPSILON
    book["live_x"], book["hanger_x"] = regime.foul_x + radius + EPSILON, table.length - radius + EPSILON
    book["corner_y"] = table.width / 2 - radius + EPSILON if scoring.has_corners else np.inf
    book["band_x"], book["band_values"] = zip(
        *((x + radius + EPSILON, value) for x, value in bands(regime)), strict=True
    )
    book["hanger"], book["corner"], book["qualifier"] = scoring.hanger, scoring.corner, scoring.qualifier
    book["cancel"], book["leading"] = scoring.ties == "cancel", scoring.counts == "leading"
    book["bank_required"], book["put_back_unbanked"] = rules.bank_required, rules.put_back_unbanked
    book["knock_offs"] = rules.knock_offs
    sides = [*(weight.side for weight in resting), *to_come]
    book["blue"] = sum(side.slot << index for index, side in enumerate(sides))
    book["protected_x"] = np.nan
    if rules.protection:
        book["protected_x"][: len(resting)] = [weight.x if weight.protected else np.nan for weight in resting]
    return books


def lag_regime(regime: Shuffleboard) -> Shuffleboard:
    """Return a copy of the regime in which the winner of the opening lag scores 1, so that a lag can be searched."""
    ones = dict.fromkeys(("band_one", "band_two", "band_three", "hanger"), 1)
    scoring = ones | {"has_corners": False, "counts": "leading", "qualifier": 0}
    return regime.model_copy(
        update={
            "scoring": regime.scoring.model_copy(update=scoring),
            "rules": regime.rules.model_copy(update={"knock_offs": False, "turns": "alternate"}),
            "table": regime.table.model_copy(update={"has_one_line": False}),
        }
    )
