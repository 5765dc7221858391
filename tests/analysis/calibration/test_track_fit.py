from dataclasses import replace

import numpy as np
import pytest

from qtboard.analysis.calibration.track_fit import fit_tracks
from qtboard.analysis.calibration.tracks import Track
from qtboard.core.errors import InputError
from qtboard.games.regimes import load_regime, source_of
from qtboard.settings.editing import changed_keys
from qtboard.settings.provenance import Provenance
from tests.analysis.calibration import synthetic

LOSSES = {"puck.drag": 0.16, "rails.restitution": 0.84, "rails.friction": 0.17, "puck.spin_decay": 0.15}
RINK = {"puck": {"drag": 0.16, "spin_decay": 0.15}, "rails": {"restitution": 0.84, "friction": 0.17}}
SURFACE = {"friction": 0.05, "crown": -4e-4, "sway": 2e-3, "lean": 3e-4, "warp": -8e-4}
CLOCK = np.arange(200) / 60


@pytest.fixture(scope="module")
def pucks():
    return synthetic.puck_tracks(load_regime("air-hockey", RINK), np.random.default_rng(1), 16)


@pytest.fixture(scope="module")
def weights():
    return synthetic.weight_tracks(load_regime("knock-off", {"surface": SURFACE}), np.random.default_rng(1), 8)


def moved(tracks, move):
    return [replace(track, points=move(track.points)) for track in tracks]


def accepted(fit):
    return {found.key: found.value for found in fit.estimates if found.accepted}


def notes(fit):
    return " ".join(map(str, fit.notes))


def test_a_puck_s_losses_are_found_among_rests_hits_and_lost_frames(pucks):
    shares = []
    fit = fit_tracks(pucks, load_regime("air-hockey"), shares.append)
    assert accepted(fit) == pytest.approx(LOSSES, rel=0.04)
    assert {source_of(fit.regime(), key).kind for key in LOSSES} == {Provenance.MEASURED}
    assert set(changed_keys(fit.regime(), fit.before)) == set(LOSSES)
    assert fit.validation.horizon == 1.0
    assert fit.validation.fitted < 0.015 < 0.05 < fit.validation.before
    assert shares == sorted(shares) and shares[-1] == 1.0 and len(shares) > 20


def test_a_plank_s_friction_and_shape_are_found(weights):
    fit = fit_tracks(weights, load_regime("knock-off"))
    assert accepted(fit) == pytest.approx({f"surface.{name}": value for name, value in SURFACE.items()}, rel=0.15)
    assert accepted(fit)["surface.friction"] == pytest.approx(0.05, rel=0.002)
    for overlay in fit.overlays:
        fitted, before = (np.hypot(*(path - overlay.real)[-1, :2]) for path in (overlay.fitted, overlay.before))
        assert fitted < 0.1 < before


def test_slides_from_the_closed_form_give_friction_and_leave_the_shape_they_never_saw():
    rng, times = np.random.default_rng(2), CLOCK[:50]
    slides = [np.column_stack([1 + speed * times - 0.04 * 9.80665 / 2 * times**2, 0 * times]) for speed in (1.5, 1.7)]
    tracks = [Track("", times, points + rng.normal(0, 0.001, points.shape)) for points in slides * 4]
    fit = fit_tracks(tracks, load_regime("knock-off"))
    assert accepted(fit)["surface.friction"] == pytest.approx(0.04, rel=0.02)
    for key in ("surface.crown", "surface.sway"):
        assert key not in accepted(fit)
        assert fit.regime().value(key) == fit.before.value(key)
        assert source_of(fit.regime(), key).kind is Provenance.CHOSEN


def test_glides_from_the_closed_form_give_drag_and_leave_the_rails():
    regime = load_regime("air-hockey", {"puck": {"rim_drag": 0}, "air": {"pressure": 200}})
    xs = [0.2 + speed * -np.expm1(-0.3 * CLOCK) / 0.3 for speed in (0.7, 0.8, 0.9)]
    fit = fit_tracks([Track("", CLOCK, np.column_stack([x, 0.1 * x])) for x in xs], regime)
    assert list(accepted(fit)) == ["puck.drag"]
    assert fit.regime().linear_drag == pytest.approx(0.3, rel=1e-3)


def test_seen_spin_is_not_mistaken_for_a_faster_wax():
    truth = load_regime("knock-off", {"surface": {"friction": 0.05}})
    tracks = synthetic.weight_tracks(truth, np.random.default_rng(3), 4, synthetic.MARKED, spin=30.0)
    assert accepted(fit_tracks(tracks, load_regime("knock-off")))["surface.friction"] == pytest.approx(0.05, rel=0.003)


@pytest.mark.parametrize("spoil", [lambda angles: None, np.negative, lambda angles: angles / 57.3])
def test_without_usable_angles_spin_decay_is_left_alone(pucks, spoil):
    fit = fit_tracks([replace(track, angles=spoil(track.angles)) for track in pucks], load_regime("air-hockey"))
    assert accepted(fit) == pytest.approx({key: LOSSES[key] for key in list(LOSSES)[:3]}, rel=0.12)
    assert fit.regime().puck.spin_decay == 0.4


def test_rails_that_always_grip_leave_their_friction_open():
    tracks = synthetic.puck_tracks(load_regime("air-hockey", {"rails": {"friction": 0.9}}), np.random.default_rng(4))
    assert "rails.friction" not in accepted(fit_tracks(tracks, load_regime("air-hockey")))


@pytest.mark.parametrize(
    ("move", "note"),
    [
        (lambda points: np.add(points, (0, 0.5588)), "a corner"),
        (lambda points: np.add(points, (-1.1811, 0)), "the middle"),
        (lambda points: np.add(points, (7, 3)), "were centred"),
        (lambda points: points[:, ::-1] * (-1, 1), "y was taken to run along"),
    ],
)
def test_other_origins_give_the_same_losses_and_a_note(pucks, move, note):
    fit = fit_tracks(moved(pucks, move), load_regime("air-hockey"))
    assert accepted(fit) == pytest.approx(LOSSES, rel=0.04)
    assert note in notes(fit)


def test_an_unknown_origin_gives_friction_but_no_shape(weights):
    fit = fit_tracks(moved(weights, lambda points: np.add(points, (7, 3))), load_regime("knock-off"))
    assert accepted(fit) == pytest.approx({"surface.friction": 0.05}, rel=0.02)


def test_a_table_of_the_wrong_size_is_pointed_out(pucks):
    assert "check the table's size" in notes(fit_tracks(pucks, load_regime("air-hockey", {"table": {"width": 1.4}})))
    with pytest.raises(InputError, match="If they are in pixels"):
        fit_tracks(moved(pucks, lambda points: 100 * points), load_regime("air-hockey"))


def test_the_miss_comes_from_tracks_that_were_left_out(weights):
    """Every other track is from a slower wax, so each half must forecast the other badly."""
    slower = synthetic.weight_tracks(load_regime("knock-off"), np.random.default_rng(5), 3)
    mixed = [track for pair in zip(weights, slower, strict=False) for track in pair]
    assert fit_tracks(mixed, load_regime("knock-off", {"surface": {"friction": 0.2}})).validation.fitted > 0.1
    assert fit_tracks(weights[:1], load_regime("knock-off")).validation is None


def test_a_puck_that_does_not_float_is_refused(pucks):
    with pytest.raises(InputError, match="so that the puck floats"):
        fit_tracks(pucks, load_regime("air-hockey", {"air": {"pressure": 50}}))


MOTIONS = {
    "at rest": lambda rng: np.zeros((len(CLOCK), 2)),
    "shivering": lambda rng: rng.normal(0, 0.002, (len(CLOCK), 2)),
    "at random": lambda rng: rng.uniform(-0.2, 0.2, (len(CLOCK), 2)),
    "carried": lambda rng: np.outer(CLOCK, (0.35, 0)) + rng.normal(0, 0.001, (len(CLOCK), 2)),
    "speeding up": lambda rng: np.outer(0.25 * CLOCK + 0.03 * CLOCK**2, (1, 0)),
    "waved": lambda rng: np.column_stack([0.7 * np.sin(CLOCK * rng.uniform(1, 3)), 0.2 * np.cos(2 * CLOCK)]),
}


@pytest.mark.parametrize("base", ["knock-off", "air-hockey"])
@pytest.mark.parametrize("motion", MOTIONS.values(), ids=MOTIONS)
def test_motion_that_is_no_free_slide_is_refused(base, motion):
    rng = np.random.default_rng(6)
    with pytest.raises(InputError, match=r"no usable motion|settles nothing"):
        fit_tracks([Track("", CLOCK, np.add(motion(rng), (1, 0))) for _ in range(4)], load_regime(base))
