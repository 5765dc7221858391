import numpy as np
import pytest

from qtboard.analysis.calibration.track_reader import (
    MAX_SAMPLES,
    MAX_TRACK_FILE_BYTES,
    DefaultUnits,
    parse_tracks,
    read_tracks,
)
from qtboard.core.errors import InputError

TIMES = [0.0, 0.04, 0.08]
POINTS = [[1.5, -0.1], [1.52, -0.11], [1.54, -0.12]]

ONE_TRACK = {
    "plain": "t,x,y\n0,1.5,-0.1\n0.04,1.52,-0.11\n0.08,1.54,-0.12\n",
    "decimal commas": "T;X;Y\n0;1,5;-0,1\n0,04;1,52;-0,11\n0,08;1,54;-0,12",
    "quoted decimal commas": 't,x,y\n0,"1,5","-0,1"\n"0,04","1,52","-0,11"\n"0,08","1,54","-0,12"',
    "title and empty rows": "Our table, x and y by t\n\nt|x|y\n0|1.5|-0.1\n||\n0.04|1.52|-0.11\n\n0.08|1.54|-0.12",
    "units in the header": "Y [mm],Time (ms),x_cm\n-100,0,150\n-110,40,152\n-120,80,154",
    "units in a row": "t\tx\ty\nms\tcm\tcm\n0\t150\t-10\n40\t152\t-11\n80\t154\t-12",
    "full-width brackets": "t,x（cm）,y（cm）\n0,150,-10\n0.04,152,-11\n0.08,154,-12",
    "Tracker": "mass A\nt\tx\ty\tv_{x}\n0.0E0\t1.5E0\t-1.0E-1\t\n4.0E-2\t1.52E0\t-1.1E-1\t.5\n8.0E-2\t1.54\t-1.2E-1\t",
    "Kinovea text": "#Kinovea Trajectory data export\n#T X Y\n"
    "0:00:00:00 1.50 -0.10\n0:00:00:04 1.52 -0.11\n0:00:00:08 1.54 -0.12",
    "Kinovea sheet": "Track\nCoords (x,y:cm; t:time)\nx\ty\tt\n150\t-10\t0:00:00:00\n152\t-11\t0:00:00:04\n"
    "154\t-12\t0:00:00:08",
    "a lost frame": "t,x,y\n0,1.5,-0.1\n0.02,NaN,\n0.04,1.52,-0.11\n0.08,1.54,-0.12",
    "latest first": "t,x,y\n0.08,1.54,-0.12\n0.04,1.52,-0.11\n0,1.5,-0.1",
}


@pytest.mark.parametrize("text", ONE_TRACK.values(), ids=ONE_TRACK)
def test_each_way_of_writing_a_track_gives_the_same_samples(text):
    (track,) = parse_tracks(text, DefaultUnits())
    np.testing.assert_allclose(track.times, TIMES)
    np.testing.assert_allclose(track.points, POINTS)
    assert track.angles is None


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_encodings_and_degrees(tmp_path, encoding):
    path = tmp_path / "tracks.csv"
    path.write_bytes("t,x (in),y (in),Angle (°)\r\n0,10,0,90\r\n0.1,20,0,180\r\n".encode(encoding))
    (track,) = read_tracks(path)
    np.testing.assert_allclose(track.points[:, 0], [0.254, 0.508])
    np.testing.assert_allclose(track.angles, [np.pi / 2, np.pi])


def test_options_give_only_the_units_that_the_header_lacks():
    (track,) = parse_tracks("frame,x,y (m)\n0,150,-0.1\n1,152,-0.11\n2,154,-0.12", DefaultUnits("cm", frame_rate=25))
    np.testing.assert_allclose(track.times, TIMES)
    np.testing.assert_allclose(track.points, POINTS)


def test_tracks_are_told_apart_by_name_by_column_or_by_a_clock_that_restarts():
    named = parse_tracks("Run,t,x,y\na,0,1,0\nb,0,2,0\na,0.1,1.1,0\nb,0.1,2.1,0", DefaultUnits())
    assert [(track.name, track.points[1, 0]) for track in named] == [("a", 1.1), ("b", 2.1)]
    beside = parse_tracks(",red,,blue\nt,x,y,x,y\n0,1,0,2,0\n0.1,1.1,0,2.1,0", DefaultUnits())
    assert [(track.name, track.points[1, 0]) for track in beside] == [("red", 1.1), ("blue", 2.1)]
    restarted = parse_tracks("t,x,y\n" + "".join(f"{n % 10 / 10},{n},0\n" for n in range(30)), DefaultUnits())
    assert [track.points[0, 0] for track in restarted] == [0, 10, 20]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "it is empty"),
        ("0,1,2\n1,2,3", "no line names the columns"),
        ("t,x\n0,1", "has no column y"),
        ("t,x,y\n", "no numbers below"),
        ("t,x,y\n0,1,2\n0.1,soon,2", 'line 3: x is "soon"'),
        ("t,x,y\n0,1,inf", "too large"),
        ("t,x,y\n0,0,1,5,0,2\n0,1,1,6,0,2", "If commas are also its decimal sign"),
        ("t;x;y\n0;1,500;2\n1;1,600;2", "the comma is ambiguous"),
        ("t,x (px),y (px)\n0,1,2", "is in pixels"),
        ("t,x (yd),y\n0,1,2", 'is "yd", but must be one of'),
        ("frame,x,y\n0,1,2", "the frame rate must be given"),
        ("t,x,y\n0,1,2\n33,1.1,2\n67,1.2,2", "If the times are milliseconds"),
        ("t,x,y\n0,1,2\n0,2,2\n0,3,2", "share a time"),
        ("t,x,y\n0,1,2\nt,y,x\n0,1,2", "line 3: this header differs"),
    ],
)
def test_a_refusal_names_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_tracks(text, DefaultUnits())


def test_limits(tmp_path):
    path = tmp_path / "long.csv"
    path.write_bytes(b"0" * (MAX_TRACK_FILE_BYTES + 1))
    with pytest.raises(InputError, match="limit of 10 MB"):
        read_tracks(path)
    with pytest.raises(InputError, match=f"limit of {MAX_SAMPLES} samples"):
        parse_tracks("t,x,y\n" + "0,0,0\n" * (MAX_SAMPLES + 1), DefaultUnits())


@pytest.mark.parametrize("gap", ["\N{NO-BREAK SPACE}", "\N{NARROW NO-BREAK SPACE}", "  "])
def test_an_odd_space_in_a_name_does_not_split_its_track(gap):
    text = f"track,t,x,y\nRed{gap}1,0,0.3,0\nRed 1,0.1,0.5,0\nRed 1,0.2,0.7,0\n"
    assert [(track.name, len(track)) for track in parse_tracks(text, DefaultUnits())] == [("Red 1", 3)]
