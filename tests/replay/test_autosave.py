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

from qtboard.core.errors import InputError
from qtboard.replay import variations
from qtboard.replay.autosave import recovery
from qtboard.replay.autosave.journal import read_journal
from qtboard.replay.autosave.match_store import MatchStore, OpenMatch
from qtboard.replay.format import archive
from tests.replay.crashing_player import SECONDS
from tests.replay.matches import begin, contents, everything, play, played, script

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


def kept_playing(store, seconds, seed=0):
    for command in script(store.match.recording, seconds, seed):
        store.match.recording.play(command)
        store.autosave()
    return store


def keeper_of(name="knock-off", failed=pytest.fail):
    return MatchStore(OpenMatch(begin(name)), failed)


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
        [sys.executable, "-m", "tests.replay.crashing_player"], cwd=Path(__file__).parents[2], **pipes
    ) as victims:
        for number in range(kills):
            name, folder = list(SECONDS)[number % 2], tmp_path / str(number)
            folder.mkdir()
            finished = kill_at_random(victims, name, folder, random)
            monkeypatch.setenv("QTBOARD_HOME", str(folder))
            offered = [OpenMatch.from_journal(kept).recording for kept in recovery.recover_crashed()]
            from_journal += bool(offered)
            in_file = [archive.load(file) for file in folder.glob("match.qtreplay")]
            assert (offered + in_file)[0].line.duration >= finished
            for recording in offered + in_file:
                samples = contents(recording.line)[0]
                assert samples == truths[name][: len(samples)]
    assert from_journal > kills / 3


def test_a_journal_cut_at_any_byte_gives_an_earlier_state_of_the_match(tmp_path):
    store = kept_playing(keeper_of(), 25)
    store.close()
    data, whole = recovery.recent_matches()[0].journal.read_bytes(), contents(store.match.recording.line)[0]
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
    store = kept_playing(keeper_of(name), 15)
    recording = store.match.recording
    variations.play_from(recording, 6.1)
    kept_playing(store, 12, seed=2)
    variations.play_from(recording, 2.0)
    variations.annotate(recording, 1.0, "look")
    store.autosave()
    variations.delete(recording, recording.lines[1])
    store.close()
    [kept] = recovery.recent_matches()
    assert everything(OpenMatch.from_journal(kept).recording) == everything(recording)
    assert recovery.recover_crashed() == []


def test_a_match_that_is_taken_up_again_is_among_the_recent_once():
    store = kept_playing(keeper_of(), 8)
    for seconds in (14, 20):
        store.leave()
        store.switch_to(store.match if seconds == 14 else OpenMatch.from_journal(recovery.recent_matches()[0]))
        kept_playing(store, seconds)
    store.close()
    assert [kept.summary.duration for kept in recovery.recent_matches()] == [store.match.recording.line.duration]


def test_a_saved_or_unplayed_match_leaves_nothing_behind(tmp_path):
    keeper_of().close()
    store = kept_playing(keeper_of(), 8)
    store.save(tmp_path / "a.qtreplay")
    store.close()
    assert list(recovery.autosave_folder().iterdir()) == []


def test_a_finished_match_is_listed_once_however_often_it_is_saved(tmp_path):
    store = MatchStore(OpenMatch(begin("knock-off", overrides={"rules": {"target": 1}})), pytest.fail)
    assert kept_playing(store, 200).match.recording.line.end.state.winner
    for name in ("a", "b"):
        store.save(tmp_path / f"{name}.qtreplay")
    store.close()
    (kept,) = recovery.recent_matches()
    assert kept.summary.origin.file.name == "b.qtreplay"
    assert everything(read_journal(kept.journal)) == everything(store.match.recording)


def test_the_oldest_recent_match_is_deleted(monkeypatch):
    monkeypatch.setattr(recovery, "MAX_RECENT", 2)
    durations = []
    for age, seconds in enumerate((1, 6, 12)):
        (store := kept_playing(keeper_of(), seconds)).close()
        os.utime(store.match.journal, (1000 + age, 1000 + age))
        durations.insert(0, store.match.recording.line.duration)
    assert [kept.summary.duration for kept in recovery.recent_matches()] == durations[:2]


def test_two_windows_keep_their_own_journals_and_claim_neither():
    first, second = kept_playing(keeper_of(), 8), kept_playing(keeper_of("air-hockey"), 3)
    assert first.write_pending() and second.write_pending()
    assert recovery.recover_crashed() == []
    first.close()
    second.close()
    assert {kept.summary.regime for kept in recovery.recent_matches()} == {"Knock-Off", "Air Hockey"}


def test_a_match_whose_file_another_window_has_replaced_is_kept(saved):
    path = saved("knock-off", 6)
    first, second = (MatchStore(OpenMatch.from_file(path), pytest.fail) for _ in range(2))
    kept_playing(first, 15).save(path)
    kept_playing(second, 12, seed=7).save(path)
    assert first.match.origin.overwritten() and not second.match.origin.overwritten()
    first.close()
    second.close()
    [kept] = recovery.recent_matches()
    assert everything(OpenMatch.from_journal(kept).recording) == everything(first.match.recording)


@posix
def test_a_full_disk_leaves_the_old_file_whole_and_the_match_in_memory(saved, tmp_path):
    path = saved("knock-off", 6)
    old, store = path.read_bytes(), MatchStore(OpenMatch.from_file(path), pytest.fail)
    play(store.match.recording, 20)
    with (
        full_disk(5000),
        pytest.raises(InputError, match=r"knock-off\.qtreplay: it cannot be written \(File too large"),
    ):
        store.save(path)
    assert path.read_bytes() == old and list(tmp_path.iterdir()) == [path]
    assert store.match.unsaved
    store.save(path)
    assert everything(archive.load(path)) == everything(store.match.recording)


@posix
def test_autosave_complains_once_of_a_full_disk_and_catches_up_when_there_is_room():
    failures = []
    store = kept_playing(keeper_of(failed=failures.append), 6)
    store.flush()
    with full_disk(next(recovery.autosave_folder().iterdir()).stat().st_size + 1000):
        assert not kept_playing(store, 20).write_pending()
    assert ["still in memory" in str(failure) for failure in failures] == [True]
    assert store.write_pending()
    store.close()
    assert everything(read_journal(store.match.journal)) == everything(store.match.recording)


def test_a_match_that_is_left_while_nothing_can_be_written_waits_in_memory(home):
    home.write_text("a file where the folder should be")
    failures = []
    store = kept_playing(keeper_of(failed=failures.append), 6)
    left = store.match
    store.leave()
    store.switch_to(OpenMatch(begin("corner")))
    assert (store.memory_only, store.write_pending(), len(failures)) == ([left], False, 1)
    home.unlink()
    assert store.write_pending()
    assert everything(OpenMatch.from_journal(recovery.recent_matches()[0]).recording) == everything(left.recording)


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
