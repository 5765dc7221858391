"""Nothing is lost: not to a crash, a full disk, a folder that cannot be written, or a second window."""

import contextlib
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest

from qtboard.errors import InputError
from qtboard.replay import archive, shelf, variations
from qtboard.replay.journal import read_journal
from qtboard.replay.keeper import Keeper, Match
from tests.replay.matches import begin, contents, everything, play, played, script
from tests.replay.victims import SECONDS

posix = pytest.mark.skipif(os.name != "posix", reason="it needs fork or a limit on file size")


@contextlib.contextmanager
def full_disk(room):
    """The system itself refuses to let any file grow past so many bytes."""
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def kept_playing(keeper, seconds, seed=0):
    for command in script(keeper.match.recording, seconds, seed):
        keeper.match.recording.play(command)
        keeper.follow()
    return keeper


def keeper_of(name="knock-off", failed=pytest.fail):
    return Keeper(Match(begin(name)), failed)


def kill_at_random(victims, name, folder, random):
    """Return the time up to which the killed process had finished its shots or rallies."""
    print(name, 0, folder, file=victims.stdin, flush=True)
    child = int(victims.stdout.readline())
    reports = [victims.stdout.readline() for _ in range(random.integers(3, 14 if name == "knock-off" else 150))]
    time.sleep(random.uniform(0, 0.03))
    os.kill(child, signal.SIGKILL)
    while not (report := victims.stdout.readline()).startswith("status"):
        reports.append(report)
    assert report.split()[1] == str(-signal.SIGKILL)
    return max(float(report) for report in reports if report.strip() not in ("", "end"))


@posix
@pytest.mark.parametrize("kills", [8, pytest.param(50, marks=pytest.mark.slow)])
def test_the_match_comes_back_after_each_kill(kills, tmp_path, monkeypatch):
    random, from_journal = np.random.default_rng(kills), 0
    truths = {name: contents(played(name, seconds).line)[0] for name, seconds in SECONDS.items()}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        [sys.executable, "-m", "tests.replay.victims"], cwd=Path(__file__).parents[2], **pipes
    ) as victims:
        for number in range(kills):
            name, folder = list(SECONDS)[number % 2], tmp_path / str(number)
            folder.mkdir()
            finished = kill_at_random(victims, name, folder, random)
            monkeypatch.setenv("QTBOARD_HOME", str(folder))
            offered = [Match.from_shelf(kept).recording for kept in shelf.claim_orphans()]
            from_journal += bool(offered)
            in_file = [archive.load(file) for file in folder.glob("match.qtreplay")]
            assert (offered + in_file)[0].line.duration >= finished
            for recording in offered + in_file:
                samples = contents(recording.line)[0]
                assert samples == truths[name][: len(samples)]
    assert from_journal > kills / 3


def test_a_journal_cut_at_any_byte_gives_an_earlier_state_of_the_match(tmp_path):
    keeper = kept_playing(keeper_of(), 25)
    keeper.close()
    data, whole = shelf.recent_matches()[0].journal.read_bytes(), contents(keeper.match.recording.line)[0]
    lengths = []
    for size in np.linspace(0, len(data), 40).astype(int):
        (tmp_path / "cut").write_bytes(data[:size] + bytes(int(size) % 3 * 50))
        with contextlib.suppress(InputError):
            samples = contents(read_journal(tmp_path / "cut").line)[0]
            assert samples == whole[: len(samples)]
            lengths.append(len(samples))
    assert lengths == sorted(lengths) and len(lengths) > 25 and lengths[-1] == len(whole)


@pytest.mark.parametrize("name", ["knock-off", "air-hockey"])
def test_a_match_that_is_left_is_kept_with_its_lines_and_notes(name):
    keeper = kept_playing(keeper_of(name), 15)
    recording = keeper.match.recording
    variations.play_from(recording, 6.1)
    kept_playing(keeper, 12, seed=2)
    variations.play_from(recording, 2.0)
    variations.annotate(recording, 1.0, "look")
    keeper.follow()
    variations.delete(recording, recording.lines[1])
    keeper.close()
    [kept] = shelf.recent_matches()
    assert everything(Match.from_shelf(kept).recording) == everything(recording)
    assert shelf.claim_orphans() == []


def test_a_match_that_is_taken_up_again_is_on_the_shelf_once():
    keeper = kept_playing(keeper_of(), 8)
    for seconds in (14, 20):
        keeper.leave()
        keeper.take(keeper.match if seconds == 14 else Match.from_shelf(shelf.recent_matches()[0]))
        kept_playing(keeper, seconds)
    keeper.close()
    assert [kept.label.duration for kept in shelf.recent_matches()] == [keeper.match.recording.line.duration]


def test_a_saved_or_unplayed_match_leaves_nothing_behind(tmp_path):
    keeper_of().close()
    keeper = kept_playing(keeper_of(), 8)
    keeper.save(tmp_path / "a.qtreplay")
    keeper.close()
    assert list(shelf.folder().iterdir()) == []


def test_the_shelf_lets_the_oldest_go(monkeypatch):
    monkeypatch.setattr(shelf, "MOST_KEPT", 2)
    durations = []
    for age, seconds in enumerate((1, 6, 12)):
        (keeper := kept_playing(keeper_of(), seconds)).close()
        os.utime(keeper.match.journal, (1000 + age, 1000 + age))
        durations.insert(0, keeper.match.recording.line.duration)
    assert [kept.label.duration for kept in shelf.recent_matches()] == durations[:2]


def test_two_windows_keep_their_own_journals_and_claim_neither():
    first, second = kept_playing(keeper_of(), 8), kept_playing(keeper_of("air-hockey"), 3)
    assert first.secure() and second.secure()
    assert shelf.claim_orphans() == []
    first.close()
    second.close()
    assert {kept.label.regime for kept in shelf.recent_matches()} == {"Knock-Off", "Air Hockey"}


def test_a_match_whose_file_another_window_has_replaced_is_kept(saved):
    path = saved("knock-off", 6)
    first, second = (Keeper(Match.from_file(path), pytest.fail) for _ in range(2))
    kept_playing(first, 15).save(path)
    kept_playing(second, 12, seed=7).save(path)
    assert first.match.origin.overwritten() and not second.match.origin.overwritten()
    first.close()
    second.close()
    [kept] = shelf.recent_matches()
    assert everything(Match.from_shelf(kept).recording) == everything(first.match.recording)


@posix
def test_a_full_disk_leaves_the_old_file_whole_and_the_match_in_memory(saved, tmp_path):
    path = saved("knock-off", 6)
    old, keeper = path.read_bytes(), Keeper(Match.from_file(path), pytest.fail)
    play(keeper.match.recording, 20)
    with (
        full_disk(5000),
        pytest.raises(InputError, match=r"knock-off\.qtreplay: it cannot be written \(File too large"),
    ):
        keeper.save(path)
    assert path.read_bytes() == old and list(tmp_path.iterdir()) == [path]
    assert keeper.match.unsaved
    keeper.save(path)
    assert everything(archive.load(path)) == everything(keeper.match.recording)


@posix
def test_autosave_complains_once_of_a_full_disk_and_catches_up_when_there_is_room():
    failures = []
    keeper = kept_playing(keeper_of(failed=failures.append), 6)
    keeper.flush()
    with full_disk(next(shelf.folder().iterdir()).stat().st_size + 1000):
        assert not kept_playing(keeper, 20).secure()
    assert ["still in memory" in str(failure) for failure in failures] == [True]
    assert keeper.secure()
    keeper.close()
    assert everything(read_journal(keeper.match.journal)) == everything(keeper.match.recording)


def test_a_match_that_is_left_while_nothing_can_be_written_waits_in_memory(home):
    home.write_text("a file where the folder should be")
    failures = []
    keeper = kept_playing(keeper_of(failed=failures.append), 6)
    left = keeper.match
    keeper.leave()
    keeper.take(Match(begin("corner")))
    assert (keeper.stranded, keeper.secure(), len(failures)) == ([left], False, 1)
    home.unlink()
    assert keeper.secure()
    assert everything(Match.from_shelf(shelf.recent_matches()[0]).recording) == everything(left.recording)


@pytest.mark.skipif(os.name != "posix" or os.geteuid() == 0, reason="permissions do not bind this user")
def test_a_read_only_folder_leaves_the_old_file_whole(saved, tmp_path):
    old = (path := saved("knock-off", 6)).read_bytes()
    tmp_path.chmod(0o555)
    try:
        with pytest.raises(InputError, match="Permission denied"):
            archive.save(path, played("knock-off"))
    finally:
        tmp_path.chmod(0o755)
    assert path.read_bytes() == old
