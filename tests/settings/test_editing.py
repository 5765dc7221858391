import math

import pytest

from qtboard.core.errors import InputError
from qtboard.games.regimes import builtin, source_of
from qtboard.settings.editing import apply_due_changes, differences, edited
from qtboard.settings.schema import Applies

BASE = builtin("knock-off")
INCH = 0.0254


@pytest.mark.pitfall("impossible settings")
@pytest.mark.parametrize(
    ("changes", "key", "reason"),
    [
        ({"surface.friction": 0}, "surface.friction", "from 0.015 to 0.2"),
        ({"surface.friction": -0.05}, "surface.friction", "from 0.015 to 0.2"),
        ({"surface.friction": math.nan}, "surface.friction", "from 0.015 to 0.2"),
        ({"table.three_line": "13 in"}, "table.three_line", "out of order"),
        ({"table.two_line": "80 in"}, "table.two_line", "out of order"),
        ({"surface.lean": 0.075 * 20 * INCH * 1.001, "surface.crown": 0}, "surface.lean", "nothing could rest"),
        ({"rules.bank_required": True}, "rules.bank_required", "needs cushions"),
        ({"players.red_head_start": 15}, "players.red_head_start", "less than rules.target"),
        ({"scoring.qualifier": 5}, "scoring.qualifier", "nobody could score"),
    ],
)
def test_an_impossible_edit_names_its_field_and_reason(changes, key, reason):
    with pytest.raises(InputError, match=reason) as refusal:
        edited(BASE, changes)
    assert refusal.value.key == key
    assert str(refusal.value).startswith(key)


@pytest.mark.pitfall("presets drift")
@pytest.mark.parametrize("preset", [{"surface.wax": "fast"}, {"surface.shape": "warped"}, {"table.size": "9ft"}])
def test_a_preset_applied_100_times_is_applied_once(preset):
    regime = BASE
    for _ in range(100):
        regime = edited(regime, preset)
    assert regime == edited(BASE, preset)
    assert differences(regime, BASE) == preset
    assert edited(regime, {key: BASE.value(key) for key in preset}) == BASE


def test_a_value_given_outright_beats_its_preset_in_either_order():
    changes = {"surface.friction": 0.06, "surface.wax": "slow"}
    assert (
        edited(BASE, changes).surface.friction == edited(BASE, dict(reversed(changes.items()))).surface.friction == 0.06
    )


@pytest.mark.parametrize("feet", [9, 12, 14, 16, 18, 20, 22])
def test_table_sizes(feet):
    regime, inches = edited(BASE, {"table.size": f"{feet} ft"}), 12 * feet - 16
    assert regime.table.length == pytest.approx(inches * INCH)
    assert regime.weights.diameter == pytest.approx((2.125 if feet <= 14 else 2.3125) * INCH)
    assert regime.foul_distance == pytest.approx((72 * inches / 248 if inches < 152 else 72) * INCH)


def test_a_length_alone_keeps_the_weights():
    assert edited(BASE, {"table.length": "92 in"}).weights == BASE.weights


def test_changes_come_in_at_their_own_moments():
    wanted = edited(BASE, {"rules.target": 21, "surface.wax": "fast", "scoring.hanger": 5})
    assert differences(apply_due_changes(BASE, wanted, Applies.NOW), BASE).keys() == {"rules.target"}
    assert differences(apply_due_changes(BASE, wanted, Applies.NEXT_SHOT), BASE).keys() == {
        "rules.target",
        "surface.wax",
    }
    assert apply_due_changes(BASE, wanted, Applies.NEXT_FRAME) is wanted


def test_a_changed_value_no_longer_claims_the_rulebook():
    assert source_of(BASE, "scoring.hanger").kind == "rule"
    assert source_of(edited(BASE, {"scoring.hanger": 5}), "scoring.hanger").kind == "chosen"
