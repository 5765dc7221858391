"""A file that is cut off, altered, foreign, newer or too large is refused, with a message that says which."""

import json
import pickle
import struct
import zipfile
from collections import Counter

import numpy as np
import pytest

from qtboard.core.errors import InputError
from qtboard.play.what_if import shot_at
from qtboard.replay.export.clip import Clip
from qtboard.replay.export.csv_export import write_states
from qtboard.replay.file_types import FileType, detect_file_type
from qtboard.replay.format import archive
from qtboard.replay.intervals import state_intervals
from qtboard.replay.verify import verify
from tests.replay.matches import everything, members_of, played, repack, rewrite

REASONS = ("cut off", "altered or damaged", "not a qtboard replay", "newer qtboard", "limit of")


def damaged(data, random):
    """Half of the damage is to the zip's own records at either end, which are a small part of the file."""
    ends = [*range(200), *range(len(data) - 450, len(data))]
    at = int(random.choice(ends) if random.random() < 0.5 else random.integers(len(data)))
    size = int(random.integers(1, 64))
    return [
        lambda: data[:at],
        lambda: data[at + 1 :],
        lambda: data[:at] + bytes([data[at] ^ 1 << int(random.integers(8))]) + data[at + 1 :],
        lambda: data[:at] + random.bytes(size) + data[at + size :],
        lambda: data[:at] + bytes(size) + data[at + size :],
        lambda: data[:at] + b"\xff" * size + data[at + size :],
        lambda: data[:at] + data[at + size :],
        lambda: data[:at] + random.bytes(size) + data[at:],
    ][random.integers(8)]()


@pytest.mark.parametrize("name", ["knock-off", "air-hockey"])
def test_a_thousand_cuts_and_changes_give_the_right_match_or_a_clear_refusal(name, saved):
    path, random, outcomes = saved(name, 6), np.random.default_rng(4), Counter()
    data, right = path.read_bytes(), everything(played(name, 6))
    for _ in range(1000):
        path.write_bytes(damaged(data, random))
        try:
            assert everything(archive.load(path)) == right
            outcomes["right"] += 1
        except InputError as error:
            [reason] = [reason for reason in REASONS if reason in str(error)]
            assert str(error).startswith(str(path)) and "\n" not in str(error)
            outcomes[reason] += 1
    assert min(outcomes["right"], outcomes["cut off"], outcomes["altered or damaged"]) > 10


def slots(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from slots(value)


@pytest.mark.parametrize("name", ["knock-off", "air-hockey"])
@pytest.mark.parametrize("count", [100, pytest.param(3000, marks=pytest.mark.slow)])
def test_a_file_with_good_checksums_and_any_one_wrong_value_is_refused_or_usable(name, count, saved, tmp_path):
    path, random, opened = saved(name, 6), np.random.default_rng(count), 0
    members = members_of(path)
    wrong = [None, -1, 0, 1, 3, 10**30, 0.5, -1e300, float("nan"), "", "red", "{x}", True, [], {}, [[]]]
    for _ in range(count):
        member = "play.json" if random.random() < 0.9 else "qtreplay.json"
        data = json.loads(members[member])
        part = data[random.choice(list(data))] if member == "play.json" else data
        holder, key = (places := list(slots(part)))[random.integers(len(places))]
        if random.random() < 0.15:
            del holder[key]
        else:
            holder[key] = wrong[random.integers(len(wrong))]
        repack(path, members | {member: json.dumps(data).encode()})
        try:
            recording = archive.load(path)
        except InputError:
            continue
        opened += 1
        for interval in state_intervals(recording.line):
            recording.game.display(interval.regime, recording.lineup, interval.state)
        for time in np.linspace(0, recording.line.duration, 4):
            shot_at(recording, time)
        list(verify(recording))
        list(write_states(tmp_path / "a.csv", Clip.of(recording.line, 0.0, 0.1)))
    assert 0 < opened < count


def cut(path):
    path.write_bytes(path.read_bytes()[:-100])


def flip(path):
    data = bytearray(path.read_bytes())
    data[len(data) // 2] ^= 0x10
    path.write_bytes(data)


def newer_format(path):
    repack(path, {"qtreplay.json": b'{"format": 2, "all": "different"}'})


def newer_release(path):
    rewrite(path, "qtreplay.json", lambda manifest: manifest.update(written_by="99.0", game="carrom"))


def claims_to_be_huge(path):
    """The list of contents says 4 GB, which must be believed before any of it is unpacked."""
    data = bytearray(path.read_bytes())
    struct.pack_into("<I", data, data.rindex(b"samples.f32") - 22, 0xF0000000)
    path.write_bytes(data)


def too_large(path):
    with path.open("r+b") as file:
        file.truncate(archive.MAX_FILE_BYTES + 1)


@pytest.mark.parametrize("action", ["info", "verify", "export"])
@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (cut, "cut off"),
        (lambda path: path.write_bytes(b""), "empty"),
        (flip, "altered or damaged"),
        (lambda path: rewrite(path, "times.f64", lambda times: times.fill(np.nan)), "altered or damaged"),
        (lambda path: path.write_bytes(pickle.dumps({"format": 1})), "not a qtboard replay"),
        (lambda path: repack(path, {"word/document.xml": b"<a/>"}), "not a qtboard replay"),
        (newer_format, "newer qtboard wrote this replay, in format 2"),
        (newer_release, "a newer qtboard, 99.0"),
        (claims_to_be_huge, "would unpack to more than the limit of 1500 MB"),
        (too_large, "larger than the limit of 1000 MB"),
        (lambda path: path.unlink(), "cannot be read"),
    ],
)
def test_each_command_says_what_is_wrong_and_exits_with_2(action, spoil, words, saved, command, tmp_path):
    spoil(path := saved("knock-off", 6))
    status, out, errors = command("replay", action, path, *["-o", tmp_path / "a.csv"] * (action == "export"))
    assert (status, out, errors.count("\n")) == (2, "", 1)
    assert words in errors and path.name in errors
    assert not (tmp_path / "a.csv").exists()


def test_a_member_that_is_larger_than_it_claims_is_not_unpacked_whole(saved):
    path = saved("knock-off", 6)
    repack(path, members_of(path) | {"samples.f32": bytes(30_000_000)})
    data = bytearray(path.read_bytes())
    struct.pack_into("<I", data, data.rindex(b"samples.f32") - 22, 1000)
    path.write_bytes(data)
    with pytest.raises(InputError, match=r"samples\.f32 does not unpack"):
        archive.load(path)


def test_a_file_that_a_zip_program_has_packed_again_opens(saved):
    path = saved("knock-off", 6)
    members = members_of(path)
    with zipfile.ZipFile(path, "w") as again:
        again.comment = b"packed by another program"
        for name in ["__MACOSX/._play.json", *reversed(members)]:
            again.writestr(name, members.get(name, b""))
    assert everything(archive.load(path)) == everything(played("knock-off", 6))


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"PK\x03\x04", FileType.REPLAY),
        ('base = "corner"'.encode("utf-16"), FileType.REGIME),
        (b'\xef\xbb\xbf\r\n{"regime": "corner"}', FileType.SCENARIO),
        (b'// from a friend\n{"regime": {"base": "corner"}}', FileType.SCENARIO),
        (b'# from a friend\rbase = "corner"', FileType.REGIME),
    ],
)
def test_a_file_with_another_suffix_is_known_by_its_first_bytes(data, kind, tmp_path):
    (tmp_path / "mail.txt").write_bytes(data)
    assert detect_file_type(tmp_path / "mail.txt") is kind
