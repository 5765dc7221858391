import numpy as np
import pytest

from qtboard.analysis.calibration.track_table import MAX_SAMPLES, MAX_TRACK_FILE_BYTES, parse_table, read_table
from qtboard.cli.fit_columns import ColumnFlags, read_with_flags
from qtboard.core.errors import InputError


def parse_tracks(text, **flags):
    return read_with_flags(parse_table(text), ColumnFlags(**flags), print)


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
    "Kinovea text with decimal commas": "#Kinovea Trajectory data export\n#T X Y\n\n# A\n"
    "0 1,5 -0,1\n0,04 1,52 -0,11\n0,08 1,54 -0,12",
    "Tracker's direction": "t,x,y,θ,θ_{r}\n0,1.5,-0.1,1,1\n0.04,1.52,-0.11,2,2\n0.08,1.54,-0.12,3,3",
    "TrackMate": "LABEL,ID,TRACK_ID,POSITION_X,POSITION_Y,POSITION_Z,POSITION_T,FRAME\n"
    "Label,Spot ID,Track ID,X,Y,Z,T,Frame\nLabel,Spot ID,Track ID,X,Y,Z,T,Frame\n,,,(cm),(cm),(cm),(sec),\n"
    "ID7,7,0,152,-11,0,0.04,1\nID9,9,,80,3,0,0.04,1\nID2,2,0,150,-10,0,0.0,0\nID4,4,0,154,-12,0,0.08,2",
    "centroid and speed": "t,cx,cy,speed cx\n0,1.5,-0.1,1\n0.04,1.52,-0.11,1\n0.08,1.54,-0.12,1",
    "a point and its velocity": "t,A x,A y,A vel x,A vel y\n0,1.5,-0.1,1,1\n0.04,1.52,-0.11,1,1\n0.08,1.54,-0.12,1,1",
    "columns lined up": "  t (s)  x (cm)  y (cm)\n  0       150     -10\n  0.04    152     -11\n  0.08    154     -12",
    "thousands": 't,x (mm),y (mm)\n0,"1,500.0",-100\n0.04,"1,520",-110\n0.08,"1,540",-120',
    "tabs and a name with a space": "run\tt\tx\ty\nA 1\t0\t1.5\t-0.1\nA 1\t0.04\t1.52\t-0.11\nA 1\t0.08\t1.54\t-0.12",
    "a frame's time": "frame_id,frame_time,x,y\n7,0,1.5,-0.1\n8,0.04,1.52,-0.11\n9,0.08,1.54,-0.12",
    "a title like a header": "x y t\nt x y\n0 1.5 -0.1\n0.04 1.52 -0.11\n0.08 1.54 -0.12",
    "savetxt": "# t x y\n0,1.5,-0.1\n0.04,1.52,-0.11,2nd try\n0.08,1.54,-0.12",
    "a lost frame": "t,x,y\n0,1.5,-0.1\n0.02,NaN,\n#DIV/0!,1,0\n0.04,1.52,-0.11\n0.08,1.54,-0.12",
    "latest first": "t,x,y\n0.08,1.54,-0.12\n0.04,1.52,-0.11\n0,1.5,-0.1",
}


@pytest.mark.parametrize("text", ONE_TRACK.values(), ids=ONE_TRACK)
def test_each_way_of_writing_a_track_gives_the_same_samples(text):
    (track,) = parse_tracks(text)
    np.testing.assert_allclose(track.times, TIMES)
    np.testing.assert_allclose(track.points, POINTS)
    assert track.angles is None


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_encodings_and_degrees(tmp_path, encoding):
    path = tmp_path / "tracks.csv"
    path.write_bytes("t,x (in),y (in),Angle (°)\r\n0,10,0,90\r\n0.1,20,0,180\r\n".encode(encoding))
    (track,) = read_with_flags(read_table(path), ColumnFlags(), print)
    np.testing.assert_allclose(track.points[:, 0], [0.254, 0.508])
    np.testing.assert_allclose(track.angles, [np.pi / 2, np.pi])


def test_options_give_only_the_units_that_the_header_lacks():
    (track,) = parse_tracks("frame,x,y (m)\n0,150,-0.1\n1,152,-0.11\n2,154,-0.12", length_unit="cm", fps=25)
    np.testing.assert_allclose(track.times, TIMES)
    np.testing.assert_allclose(track.points, POINTS)


QUALISYS = "NO_OF_FRAMES\t3\nFREQUENCY\t25\nTIME_STAMP\t2020-01-01, 12:00:00\t99.5\nMARKER_NAMES\tA\n"
NUMBERS = "1\t0\t1500\t-100\t9\n2\t0.04\t1520\t-110\t9\n3\t0.08\t1540\t-120\t9"
KINOVEA = '"Time","{0}/0/X","{0}/0/Y"\n0,150,-10\n40,152,-11\n80,154,-12'
FRAMES = "0,1.5,-0.1\n1,1.52,-0.11\n2,1.54,-0.12"
WITH_FLAGS = {
    "Qualisys": (f"{QUALISYS}Frame\tTime\tA X\tA Y\tA Z\t\n{NUMBERS}", {"length_unit": "mm"}),
    "Qualisys with no titles": (QUALISYS + NUMBERS, {"length_unit": "mm", "columns": "t=2,x=3,y=4"}),
    "brackets in a name": (KINOVEA.format("Throw 1 (left)"), {"length_unit": "cm", "time_unit": "ms"}),
    "speed in a name": (KINOVEA.format("low speed"), {"length_unit": "cm", "time_unit": "ms"}),
    "a comma in a name": (KINOVEA.format("a, b"), {"length_unit": "cm", "time_unit": "ms", "columns": "x=a, b/0/X"}),
    "no header": (FRAMES, {"columns": "t=1,x=2,y=3", "time_unit": "frames", "fps": 25}),
    "frames with no name": (f",x,y\n{FRAMES}", {"columns": "t=1", "time_unit": "frames", "fps": 25}),
    "unknown titles": (f"n,U,V\n{FRAMES}", {"columns": "t=n, x=u, y=V", "time_unit": "frames", "fps": 25}),
    "frames called seconds": (f"t (s),x,y\n{FRAMES}", {"time_unit": "frames", "fps": 25}),
    "steps of time": ("dt,x,y\n0,1.5,-0.1\n0.04,1.52,-0.11\n0.04,1.54,-0.12", {"columns": "t=dt"}),
}


@pytest.mark.parametrize(("text", "flags"), WITH_FLAGS.values(), ids=WITH_FLAGS)
def test_flags_settle_what_a_file_leaves_open(text, flags):
    (track,) = parse_tracks(text, **flags)
    np.testing.assert_allclose(track.times, TIMES)
    np.testing.assert_allclose(track.points, POINTS)


def test_tracker_s_empty_cells_between_spaces_keep_its_tracks_apart():
    tracks = parse_tracks("#multi:\n A  B\nt x y x y\n0 1 0  \n0.1 1.1 0  \n0.2   2 0\n0.3   2.1 0")
    assert [(track.name, track.points[:, 0].tolist()) for track in tracks] == [("A", [1, 1.1]), ("B", [2, 2.1])]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ({"fps": 60}, "--fps is 60, but t was read as times 0.04 s apart"),
        ({"time_unit": "frames"}, "the frame rate must be given"),
        ({"length_unit": "yd"}, '--length-unit is "yd"'),
        ({"columns": "x=9"}, 'no column with "9"'),
        ({"columns": "x=y,y=y"}, "a column twice"),
        ({"columns": "1,2,3"}, "must be like t=NAME"),
    ],
)
def test_a_flag_that_cannot_be_followed_is_refused(flags, cause):
    with pytest.raises(InputError, match=cause):
        parse_tracks(ONE_TRACK["plain"], **flags)


def test_a_flag_that_the_file_makes_needless_is_pointed_out(capsys):
    parse_tracks(ONE_TRACK["units in the header"], length_unit="in", fps=25)
    printed = capsys.readouterr().out
    assert "--length-unit was not used" in printed and "--fps was not needed" in printed


def test_tracks_are_told_apart_by_name_by_column_or_by_a_clock_that_restarts():
    named = parse_tracks("Run,t,x,y\na,0,1,0\nb,0,2,0\na,0.1,1.1,0\nb,0.1,2.1,0")
    assert [(track.name, track.points[1, 0]) for track in named] == [("a", 1.1), ("b", 2.1)]
    beside = parse_tracks(",red,,blue\nt,x,y,x,y\n0,1,0,2,0\n0.1,1.1,0,2.1,0")
    assert [(track.name, track.points[1, 0]) for track in beside] == [("red", 1.1), ("blue", 2.1)]
    crossed = parse_tracks("t,red x,blue x,blue y,red y\n0,1,2,0.2,0.1")
    assert [(track.name, *track.points[0]) for track in crossed] == [("red", 1, 0.1), ("blue", 2, 0.2)]
    restarted = parse_tracks("t,x,y\n" + "".join(f"{n % 10 / 10},{n},0\n" for n in range(30)))
    assert [track.points[0, 0] for track in restarted] == [0, 10, 20]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "it is empty"),
        ('<?xml version="1.0"?>\n<Data ss:Type="String">t x y</Data>', "this is XML; export"),
        ('[{"t": 0, "x": 1, "y": 2}]', "this is JSON; export"),
        ('t,x,y\n0,1,2,"no end\n' + "0.1,1,2\n" * 20, "quotation mark is not closed"),
        ("dt,x,y\n0.04,1,2", "which columns hold t"),
        ("time,stamp,x,y\n0,5,1,2", "belong together"),
        ("T,X,Y,Frame\n0.0,1,2,0\n1.0,1,2,1\n2.0,1,2,2", "the frame rate must be given"),
        ("#T X Y\n0 1 2 3 4\n0.1 1 2 3 4", "more numbers than its header"),
        ("t,x,y\ns,m,m\n0,1,2\ns,cm,cm\n0,1,2", "line 4: this header differs"),
        ("0,1,2\n1,2,3", "which columns hold t, x, y"),
        ("t,x\n0,1", "which columns hold y"),
        ("t,x,y\n", "no rows of numbers"),
        ("t,x,y\n0,1,2\n0.1,soon,2", 'line 3: "x" is "soon"'),
        ("t,x,y\n0,1,inf", "too large"),
        ("t,x,y\n0,0,1,5,0,2\n0,1,1,6,0,2", "Decimal commas need quotes"),
        ("t;x;y\n0;1,500;2\n1;1,600;2", "the comma is ambiguous"),
        ("t,x (px),y (px)\n0,1,2", "is in pixels"),
        ("t,x (yd),y\n0,1,2", 'is "yd", which is not known'),
        ("frame,x,y\n0,1,2", "the frame rate must be given"),
        ("t,x,y\n0,1,2\n33,1.1,2\n67,1.2,2", "Is t in seconds"),
        ("t,x,y\n0,1,2\n0,2,2\n0,3,2", "share a time"),
        ("t,x,y\n0,1,2\nt,y,x\n0,1,2", "line 3: this header differs"),
    ],
)
def test_a_refusal_names_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_tracks(text)


def test_limits(tmp_path):
    path = tmp_path / "long.csv"
    path.write_bytes(b"0" * (MAX_TRACK_FILE_BYTES + 1))
    with pytest.raises(InputError, match="limit of 10 MB"):
        read_table(path)
    with pytest.raises(InputError, match=f"limit of {MAX_SAMPLES} samples"):
        parse_tracks("t,x,y\n" + "0,0,0\n" * (MAX_SAMPLES + 1))


@pytest.mark.parametrize("gap", ["\N{NO-BREAK SPACE}", "\N{NARROW NO-BREAK SPACE}", "  "])
def test_an_odd_space_in_a_name_does_not_split_its_track(gap):
    text = f"track,t,x,y\nRed{gap}1,0,0.3,0\nRed 1,0.1,0.5,0\nRed 1,0.2,0.7,0\n"
    assert [(track.name, len(track)) for track in parse_tracks(text)] == [("Red 1", 3)]
