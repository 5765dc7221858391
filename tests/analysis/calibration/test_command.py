from pathlib import Path

import numpy as np
import pytest

from qtboard.cli import main
from qtboard.games.regimes import load_regime, source_of
from qtboard.match.commands import Delivery, Shoot
from qtboard.match.players import Lineup
from qtboard.replay.format.archive import save
from qtboard.replay.recording import Recording
from qtboard.settings.provenance import Provenance
from tests.analysis.calibration import synthetic

TABLE = 'base = "air-hockey"\nname = "Club table"\n\n[table]\nlength = "7 ft"  # by tape\n'
SAMPLES = Path(__file__).parent / "samples"  # a friction of 0.06, or a drag of 0.15


def refusal(capsys, *arguments):
    with pytest.raises(SystemExit) as ended:
        main(["fit", *map(str, arguments)])
    assert ended.value.code == 2
    return capsys.readouterr().err


def test_the_fitted_regime_is_written_with_its_author_s_comments(tmp_path, capsys):
    table, tracks, out = tmp_path / "club.toml", tmp_path / "tracks.csv", tmp_path / "out.toml"
    table.write_text(TABLE)
    truth = load_regime(table, {"puck": {"drag": 0.15}})
    tracks.write_text(synthetic.as_csv(synthetic.puck_tracks(truth, np.random.default_rng(1), 8, synthetic.PHONE)))
    main(["fit", str(tracks), "--regime", str(table), "-o", str(out)])
    regime, printed = load_regime(out), capsys.readouterr().out
    assert regime.puck.drag == pytest.approx(0.15, rel=0.05)
    assert source_of(regime, "puck.drag").kind is Provenance.MEASURED
    assert "tracks.csv; 95 % interval" in source_of(regime, "puck.drag").note
    assert regime.name == "Club table" and '"7 ft"  # by tape' in out.read_text()
    assert "left alone: it needs the angle" in printed and "left out of the fit" in printed


def test_a_file_without_motion_writes_nothing(tmp_path, capsys):
    tracks, old = tmp_path / "still.csv", tmp_path / "old.toml"
    tracks.write_text("t,x,y\n" + "".join(f"{n / 30},1,0\n" for n in range(90)))
    old.write_text(TABLE)
    for out in (tmp_path / "new.toml", old):
        assert "still.csv: it has no usable motion" in refusal(capsys, tracks, "--regime", "knock-off", "-o", out)
    assert sorted(tmp_path.iterdir()) == [old, tracks] and old.read_text() == TABLE


def test_the_tracks_are_never_written_over(tmp_path, capsys):
    tracks = tmp_path / "tracks.csv"
    tracks.write_text("t,x,y\n")
    assert "a file of its own" in refusal(capsys, tracks, "--regime", "knock-off", "-o", tracks)


def test_the_states_that_qtboard_exports_give_back_their_friction(tmp_path):
    recording = Recording.begin(load_regime("knock-off", {"surface": {"friction": 0.05}}), Lineup(practice=True))
    for number in range(6):
        recording.play(Shoot(recording.line.end.state.turn, Delivery(0.3, 0.07 * number - 0.18, 2.2, 0.0)))
    save(tmp_path / "a.qtreplay", recording)
    main(["replay", "export", str(tmp_path / "a.qtreplay"), "-o", str(tmp_path / "a.csv")])
    main(["fit", str(tmp_path / "a.csv"), "--regime", "knock-off", "-o", str(tmp_path / "out.toml")])
    assert load_regime(tmp_path / "out.toml").surface.friction == pytest.approx(0.05, rel=0.02)


@pytest.mark.parametrize(
    ("file", "flags", "said"),
    [
        ("fps-ignored.csv", ["--fps", "30"], 'Left out column 4 "POSITION_T"'),
        ("dropped-point.csv", [], 'Read x from column 2 "R1 X", 4 "V1 X"; unit: m'),
        ("named-id.csv", [], 'Read track from column 2 "stone_id"'),
        ("centroid.csv", [], "Tracks read: 1. Samples: 60."),
    ],
)
def test_the_command_says_what_it_read(tmp_path, capsys, file, flags, said):
    main(["fit", str(SAMPLES / file), "--regime", "knock-off", "-o", str(tmp_path / "out.toml"), *flags])
    assert load_regime(tmp_path / "out.toml").surface.friction == pytest.approx(0.06, rel=0.02)
    assert said in capsys.readouterr().out


def test_a_spin_mark_is_asked_about_and_a_worse_fit_is_saved_only_by_force(tmp_path, capsys):
    out = tmp_path / "out.toml"
    command = [str(SAMPLES / "rim-mark.csv"), "--regime", "air-hockey", "-o", str(out)]
    question = refusal(capsys, *command)
    assert "two marks on one body" in question and "--columns t=1,x=2,y=3" in question
    both = "--columns", "t=1,x=2,y=3,x=4,y=5"
    assert "forecasts worse" in refusal(capsys, *command, *both) and not out.exists()
    main(["fit", *command, *both, "--force"])
    assert out.exists()
    main(["fit", *command, "--columns", "t=1,x=2,y=3"])
    assert load_regime(out).puck.drag == pytest.approx(0.15, rel=0.05)


@pytest.mark.parametrize(
    ("scale", "flags", "cause", "cure"),
    [(1, ["--time-unit", "ms"], "which no hand can give", "--time-unit"), (300, [], "in pixels", "--length-unit")],
)
def test_a_wrong_unit_is_named_with_its_flag(tmp_path, capsys, scale, flags, cause, cure):
    tracks, step = tmp_path / "tracks.csv", 1 if flags else 1 / 30
    tracks.write_text("t,x,y\n" + "".join(f"{n * step},{scale * n * (0.07 - n / 3000)},0\n" for n in range(60)))
    message = refusal(capsys, tracks, "--regime", "knock-off", "-o", tmp_path / "out.toml", *flags)
    assert cause in message and cure in message
