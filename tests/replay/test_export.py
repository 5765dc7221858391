"""CSV, PNG and MP4 from the command line."""

import csv
import subprocess
import sys

import numpy as np
import pytest
from PySide6.QtGui import QImage

from qtboard.games.regimes import load_regime
from qtboard.match.commands import Delivery, Shoot
from qtboard.match.players import Lineup, Player, Side
from qtboard.replay import variations
from qtboard.replay.export.clip import Clip
from qtboard.replay.export.csv_export import write_states
from qtboard.replay.format import archive
from qtboard.replay.recording import Recording
from qtboard.ui.export import headless
from tests.replay.matches import played

SLOWING = 0.06 * 9.81  # m/s²


@pytest.fixture
def one_shot(tmp_path):
    flat = {"surface": {"crown": 0, "friction": 0.06}, "players": {"first_hammer": "blue"}}
    recording = Recording.begin(load_regime("knock-off", flat), Lineup(red=Player(name="=HYPERLINK(1)")))
    recording.play(Shoot(Side.RED, Delivery(0.3, 0.0, 2.6, 0.0), exact=True))
    variations.annotate(recording, 1.0, '@SUM(A1), "so"\nthere')
    archive.save(tmp_path / "one.qtreplay", recording)
    return tmp_path / "one.qtreplay"


def read(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def column(rows, heading):
    return np.array([float(row[heading]) for row in rows])


def pixels(path):
    image = QImage(str(path)).convertToFormat(QImage.Format.Format_RGBX8888)
    return np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4)[..., :3].astype(int)


def test_states_have_units_and_follow_the_closed_form(one_shot, command, tmp_path):
    assert command("replay", "export", one_shot, "-o", tmp_path / "a.CSV")[0] == 0
    rows = read(tmp_path / "a.CSV")
    times = np.minimum(column(rows, "time (s)"), 2.6 / SLOWING)
    assert column(rows, "x (m)") == pytest.approx(0.3 + 2.6 * times - SLOWING * times**2 / 2, abs=3e-3)
    assert {"y (m)", "vx (m/s)", "spin (rad/s)", "angle (rad)"} < set(rows[0])
    assert {row["player"] for row in rows} == {"'=HYPERLINK(1)"}
    assert [(row["time (s)"], row["note"]) for row in rows if row["note"]] == [("1.0", '\'@SUM(A1), "so"\nthere')]


@pytest.mark.parametrize(("start", "stop"), [(1, 2), ("0:01", "0:00:02.00"), ("1,0", "2 s")])
def test_plots_as_csv_have_the_kinetic_energy(one_shot, command, tmp_path, start, stop):
    command("replay", "export", one_shot, "--plots", "--start", start, "--stop", stop, "-o", tmp_path / "a.csv")
    rows, mass = read(tmp_path / "a.csv"), load_regime("knock-off").weights.mass
    speeds = 2.6 - SLOWING * column(rows, "time (s)")
    assert len(rows) == 121
    assert column(rows, "energy (J)") == pytest.approx(mass * speeds**2 / 2, rel=2e-3)


def test_one_shot_of_a_match_has_nothing_of_its_neighbours(saved, command, tmp_path):
    command("replay", "export", saved("knock-off"), "--shot", 3, "-o", tmp_path / "a.csv")
    places = [row["place"] for row in read(tmp_path / "a.csv")]
    assert set(places[:-8]) == {"Frame 1, shot 3"}


def test_states_need_no_qt(one_shot, tmp_path):
    script = "import sys; from qtboard.cli import main; main(sys.argv[1:]); sys.exit('PySide6' in sys.modules)"
    subprocess.run([sys.executable, "-c", script, "replay", "export", one_shot, "-o", tmp_path / "a.csv"], check=True)
    assert read(tmp_path / "a.csv")


@pytest.mark.parametrize("name", ["knock-off", "air-hockey"])
@pytest.mark.parametrize(("options", "shape"), [((), (1440, 2560, 3)), (("--plots",), (1040, 2560, 3))])
def test_a_picture_shows_the_moment_asked_for(qapp, name, options, shape, saved, command, tmp_path):
    for stop in (6, 7):
        assert (
            command("replay", "export", saved(name), *options, "--stop", stop, "-o", tmp_path / f"{stop}.png")[0] == 0
        )
    first, second = pixels(tmp_path / "6.png"), pixels(tmp_path / "7.png")
    assert first.shape == shape
    assert np.count_nonzero(first[::4, ::4] != second[::4, ::4]) > 100


def test_a_video_lasts_as_long_as_its_clip_and_moves(qapp, one_shot, command, tmp_path):
    av = pytest.importorskip("av")
    command("replay", "export", one_shot, "--start", 1, "--stop", 2, "--speed", 4, "-o", tmp_path / "a.mp4")
    with av.open(str(tmp_path / "a.mp4")) as video:
        frames = [frame.to_ndarray(format="gray")[::2, ::2].astype(int) for frame in video.decode(video=0)]
    assert (len(frames), frames[0].shape) == (15 + 30, (360, 640))
    assert np.count_nonzero(abs(frames[0] - frames[14]) > 40) > 100


def test_a_video_is_written_with_nothing_that_its_library_deprecates(qapp, one_shot, tmp_path, recwarn):
    av = pytest.importorskip("av")
    list(headless.export_video(tmp_path / "a.mp4", Clip.of(archive.load(one_shot).line, 1.0, 1.1), 8.0))
    assert [str(warning.message) for warning in recwarn] == []
    with av.open(str(tmp_path / "a.mp4")) as video:
        codec = video.streams.video[0].codec_context
        assert (codec.width, codec.height, codec.pix_fmt, codec.colorspace) == (1280, 720, "yuv420p", 6)


@pytest.mark.parametrize("write", [write_states, lambda path, clip: headless.export_video(path, clip, 1.0)])
def test_a_cancelled_export_leaves_the_old_file_and_no_other(qapp, write, tmp_path):
    (path := tmp_path / "out").write_text("old")
    steps = write(path, Clip.of(played("air-hockey").line, 0.0, 40.0))
    assert 0 < next(steps) < next(steps) < 1
    steps.close()
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (("-o", "a.gif"), ".csv, .png, .mp4"),
        (("-o", "a.mp4", "--plots"), "not for .mp4"),
        (("-o", "a.svg"), "is for --plots"),
        (("-o", "a.png", "--rows", "events"), "for a .csv file"),
        (("-o", "a.csv", "--rows", "ticks"), "one of samples, events, shots"),
        (("-o", "a.mp4", "--speed", "nan"), "from 0.1 to 8"),
        (("-o", "a.csv", "--shot", 2), "from 1 to 1"),
        (("-o", "a.csv", "--shot", 1, "--stop", 1), "either"),
        (("-o", "a.csv", "--start", 3, "--stop", 2), "--start is 3"),
        (("-o", "a.csv", "--start", "1:00"), "--start is 60"),
        (("-o", "a.csv", "--stop", "soon"), "such as 75.5 or 1:15.5"),
        (("-o", "a.csv", "--line", "other"), "from 0 to 0"),
        (("-o", "missing/a.csv"), "cannot be written"),
        (("-o", "missing/a.png"), "cannot be written"),
        (("-o", "missing/a.mp4"), "cannot be written"),
    ],
)
def test_a_bad_option_is_named(qapp, options, words, one_shot, command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    status, _, errors = command("replay", "export", one_shot, *options)
    assert (status, words in errors, list(tmp_path.iterdir())) == (2, True, [one_shot])


def test_a_csv_can_have_a_row_for_each_event_or_shot(one_shot, command, tmp_path):
    for rows in ("events", "shots"):
        assert command("replay", "export", one_shot, "--rows", rows, "-o", tmp_path / f"{rows}.csv")[0] == 0
    events, [shot] = read(tmp_path / "events.csv"), read(tmp_path / "shots.csv")
    [start] = [row for row in events if row["kind"] == "start"]
    assert (start["bodies"], start["speed (m/s)"], start["player"]) == ("Red 1", "2.6", "'=HYPERLINK(1)")
    assert float(shot["duration (s)"]) == pytest.approx(2.6 / SLOWING, abs=2e-3)
    assert float(shot["end_x (m)"]) == pytest.approx(0.3 + 2.6**2 / (2 * SLOWING), abs=3e-3)
    assert shot["result"] == events[-1]["description"] and shot["contacts"] == "0"
