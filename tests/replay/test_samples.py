"""Files of every released format open for ever. They are compared with a reader that follows docs/replays.md alone.

No test here plays a recorded transition again, so none depends on the engine's last digits or on the opponents.
"""

import json
from itertools import pairwise

import numpy as np
import pytest

from qtboard.games import GAMES
from qtboard.replay.format import archive
from qtboard.replay.format.records import FORMAT
from tests.replay.make_samples import FOLDER, NAME, NOTE
from tests.replay.matches import everything, members_of, next_command

SAMPLES = sorted(FOLDER.glob("*.qtreplay"))


def read_as_documented(path):
    """Return the manifest, the play, and each line's transitions with their times and samples."""
    members = members_of(path)
    manifest, play = (json.loads(members[name]) for name in ("qtreplay.json", "play.json"))
    times, samples = np.frombuffer(members["times.f64"], "<f8"), np.frombuffer(members["samples.f32"], "<f4")
    for transition in play["stretches"]:
        count, size = transition["samples"], transition["samples"] * transition["bodies"] * 6
        transition["times"], times = times[:count], times[count:]
        transition["rows"], samples = samples[:size].reshape(count, -1, 6), samples[size:]
    assert len(times) == len(samples) == 0

    def back_from(number):
        while number is not None:
            yield play["stretches"][number]
            number = play["stretches"][number]["after"]

    return manifest, play, [list(back_from(line["last"]))[::-1] for line in manifest["lines"]]


def holds(model, stored):
    """Whether all that was stored is there. A later release may have added more."""
    if isinstance(stored, dict):
        return all(holds(model[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(model) == len(stored) and all(map(holds, model, stored))
    return model == stored


def test_each_game_and_each_kind_of_command_has_a_sample_of_the_present_format():
    files = [read_as_documented(path) for path in SAMPLES if path.stem.endswith(f"-{FORMAT}")]
    assert {manifest["game"] for manifest, _, _ in files} == set(GAMES)
    kinds = {transition["command"]["kind"] for _, play, _ in files for transition in play["stretches"]}
    assert kinds == {"begin", "shoot", "run", "call", "place", "amend", "apply_now"}


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_a_sample_opens_whole_is_sought_in_any_order_and_plays_on(path, tmp_path):
    recording, random = archive.load(path), np.random.default_rng(1)
    _, play, lines = read_as_documented(path)
    assert [(line.name, line.notes[0].text) for line in recording.lines] == [("", NOTE), (NAME, NOTE)]
    for line, stored in zip(recording.lines, lines, strict=True):
        assert len(line.events) == sum(len(transition["events"]) for transition in stored)
        assert holds(line.end.state.model_dump(mode="json"), play["states"][stored[-1]["end"]["state"]])
        lasting = [pair for pair in pairwise(stored) if len(pair[1]["times"]) > 2]
        for before, transition in (lasting[index] for index in random.integers(len(lasting), size=200)):
            time = random.choice(transition["times"][transition["times"] < transition["end"]["time"]])
            moment, changes = line.moment(time), [number for at, number in transition["states"] if at <= time]
            np.testing.assert_array_equal(moment.bodies, transition["rows"][transition["times"] == time][-1])
            assert holds(moment.state.model_dump(mode="json"), play["states"][[before["end"]["state"], *changes][-1]])
            assert holds(moment.regime.model_dump(mode="json"), play["regimes"][before["end"]["regime"]])

    length = recording.line.duration
    recording.play(next_command(recording, random))
    archive.save(tmp_path / "again.qtreplay", recording)
    assert recording.line.duration > length
    assert everything(archive.load(tmp_path / "again.qtreplay")) == everything(recording)
