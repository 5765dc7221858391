"""The shuffleboard engine and scoring, against reference cases.

Each line of reference.jsonl holds a Knock-Off or Corner `scenario` and the result to `expect`. Those results were
computed by a separate solver, not by this engine, so never regenerate them from qtboard's own output.
"""

import json
from pathlib import Path

import pytest

from qtboard import load_regime
from qtboard.games.shuffleboard.scenarios import simulate

CASES = [json.loads(line) for line in Path(__file__).with_name("reference.jsonl").read_text("utf-8").splitlines()]


def played(case):
    fields = dict(case["scenario"])
    stated = fields.pop("regime")
    overrides = {"base": stated} if isinstance(stated, str) else dict(stated)
    regime = load_regime(overrides.pop("base"), overrides)
    return regime, simulate(regime, fields)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["scenario"]["id"])
def test_reference_case(case):
    result, expected = played(case)[1], case["expect"]
    assert result["score"] == expected["score"]
    assert result["duration"] == pytest.approx(expected.get("duration", 0.0), abs=1e-3)
    for weight, wanted in zip(result["weights"], expected["weights"], strict=True):
        assert {key: weight[key] for key in wanted} == pytest.approx(wanted, abs=1e-5)


def test_every_result_is_valid_input():
    for case in CASES:
        regime, result = played(case)
        standing = [weight for weight in result["weights"] if weight["status"] == "in_play"]
        assert simulate(regime, {"weights": standing})["score"] == result["score"]
