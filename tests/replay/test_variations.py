"""A branch keeps the original line, and the same commands make the same match."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qtboard.core.errors import InputError
from qtboard.games.regimes import load_regime
from qtboard.match.commands import STEP_RATE, ChangeRegime, Delivery, Shoot, StepRally
from qtboard.match.events import Mark
from qtboard.match.players import Level, Lineup, Player, Side
from qtboard.replay import variations
from qtboard.replay.event_index import common_prefix_length
from qtboard.replay.format import archive
from qtboard.replay.line import Note
from qtboard.replay.recording import Recording
from qtboard.replay.verify import verify
from tests.replay.matches import GAMES, begin, contents, next_command, play, played

SECONDS = 20


def commands_after(original, branch, computer_thinks):
    """The original's commands from where the branch ends. Blue's rows can be left to the computer again."""
    for transition in original.transitions[common_prefix_length(original.transitions, branch.transitions) :]:
        if isinstance(transition.command, StepRally):
            rows = transition.command.controls[round((branch.duration - transition.start.time) * STEP_RATE) :].copy()
            rows[:, Side.BLUE.slot] = np.nan if computer_thinks else rows[:, Side.BLUE.slot]
            yield from [StepRally(rows)] if len(rows) else []
        else:
            yield transition.command


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=30, derandomize=True, deadline=None, database=None)
@given(data=st.data(), computer_thinks=st.booleans())
def test_forking_anywhere_and_giving_the_same_commands_gives_the_same_bytes(name, data, computer_thinks):
    recording = played(name, SECONDS)
    original, before = recording.line, contents(recording.line)
    moments = [event.time for event in original.events] + [transition.end.time for transition in original.transitions]
    time = data.draw(st.floats(0, original.duration) | st.sampled_from(moments))
    branch = recording.fork(time)
    for command in commands_after(original, branch, computer_thinks):
        recording.play(command)
    assert contents(branch) == before
    assert recording.lines == [original, branch] and contents(original) == before


def test_a_fork_from_a_file_remembers_what_the_computer_knew(saved):
    recording = archive.load(saved("air-hockey", SECONDS))
    original, branch = recording.line, recording.fork(11.317)
    for command in commands_after(original, branch, computer_thinks=True):
        recording.play(command)
    assert contents(branch) == contents(original)


def test_a_fork_in_a_slide_lets_the_shot_finish_and_one_at_its_start_leaves_it_out():
    recording = played("knock-off")
    shot = [transition for transition in recording.line.transitions if isinstance(transition.command, Shoot)][2]
    assert recording.until(shot.start.time + 1.0)[-1] is shot
    assert recording.until(shot.start.time)[-1].end is shot.start


@pytest.mark.pitfall("undoing the winning shot")
def test_taking_back_the_winning_shot_against_the_computer():
    regime = begin("knock-off", overrides={"rules": {"target": 4}}).line.end.regime
    recording, random = (
        Recording.begin(regime, Lineup(blue=Player(level=Level.NOVICE), seed=3)),
        np.random.default_rng(1),
    )
    while (end := recording.line.end).state.winner is None:
        recording.play(
            recording.game.controls.decide(end) if end.state.turn is Side.BLUE else next_command(recording, random)
        )
    won, whole = recording.line, contents(recording.line)
    mine = [s for s in won.transitions if isinstance(s.command, Shoot) and s.command.side is Side.RED][-1]

    assert variations.take_back(recording) == mine.command
    assert recording.line.end is mine.start
    assert (recording.line.end.state.turn, recording.line.end.state.winner) == (Side.RED, None)
    assert recording.lines == [recording.line, won] and contents(won) == whole
    # The hand's error and the computer's answer are as they were.
    recording.play(mine.command)
    while (end := recording.line.end).state.winner is None:
        recording.play(recording.game.controls.decide(end))
    assert contents(recording.line) == whole


def test_taking_back_several_shots_leaves_one_variation():
    recording = played("knock-off")
    original, shots = recording.line, recording.line.end.state.shots
    for _ in range(shots):
        variations.take_back(recording)
    assert recording.line.end.state.shots == 0
    assert recording.lines == [recording.line, original]
    with pytest.raises(InputError, match="no shot to take back"):
        variations.take_back(recording)


def test_taking_back_a_rally_goes_to_its_serve():
    recording = played("air-hockey")
    serve = recording.line.passage(recording.line.duration - variations.MIN_RALLY_TO_TAKE_BACK)[0]
    assert serve > 0
    variations.take_back(recording)
    assert recording.line.duration == pytest.approx(serve)
    assert not any(finding.fault for finding in verify(play(recording, serve + 2)))


@pytest.mark.parametrize("name", ["knock-off", "air-hockey"])
def test_a_branch_that_was_never_played_gives_way_to_the_next(name):
    recording = played(name)
    for time in (30.1, 20.2, 10.3):
        variations.play_from(recording, time)
    assert len(recording.lines) == 2
    variations.rename(recording.line, "kept")
    variations.play_from(recording, 5.0)
    assert len(recording.lines) == 3


def test_lines_part_at_the_first_step_that_differs():
    recording = played("air-hockey")
    main, branch = recording.line, recording.fork(10.5)
    play(recording, 14, seed=8)
    assert variations.divergence(branch, main) == (pytest.approx(10.5), False)
    assert variations.branch_times(recording) == [None, pytest.approx(10.5)]


def test_lines_are_named_promoted_and_deleted():
    recording = played("knock-off")
    main, late = recording.line, recording.fork(30.0)
    play(recording, 40, seed=1)
    early = recording.fork(10.0)
    variations.rename(early, "  Go for\nthe  corner ")
    titles = [str(variations.line_title(recording, line)) for line in recording.lines]
    assert titles == ["Main line", "Variation 1", "Go for the corner"]
    variations.promote(recording, late)
    assert recording.lines == [late, main, early]
    recording.line = late
    variations.delete(recording, late)
    assert (recording.lines, recording.line) == ([main, early], main)
    variations.delete(recording, early)
    with pytest.raises(InputError, match="only line"):
        variations.delete(recording, main)


def test_a_note_is_in_every_line_that_has_its_moment():
    recording = played("knock-off")
    main, branch = recording.line, recording.fork(20.0)
    play(recording, 40, seed=1)
    variations.annotate(recording, 35.0, "only here")
    variations.annotate(recording, 5.0, "shared")
    variations.annotate(recording, 5.0, "shared, and changed")
    assert main.notes == [Note(5.0, "shared, and changed")]
    assert branch.notes == [*main.notes, Note(35.0, "only here")]
    variations.annotate(recording, 5.0, " ")
    assert (main.notes, branch.notes) == ([], [Note(35.0, "only here")])


@pytest.mark.parametrize("name", ["knock-off", "air-hockey"])
def test_branch_times_are_those_found_by_comparing_every_pair_of_lines(name):
    recording, rng = played(name, 20), np.random.default_rng(3)
    for _ in range(25):
        recording.line = recording.lines[rng.integers(len(recording.lines))]
        recording.fork(rng.uniform(0.8, 1.0) * recording.line.duration)
        if name == "air-hockey":
            recording.play(StepRally(np.tile([[rng.uniform(0.2, 0.5), 0.0, 0.0], [2.0, 0.0, 0.0]], (30, 1, 1))))
        elif rng.random() < 0.7:
            recording.play(Shoot(recording.line.end.state.turn, Delivery(0.3, 0.0, rng.uniform(2.0, 2.8), 0.0)))
    rng.shuffle(lines := recording.lines)
    expected = [
        max((variations.divergence(line, other).time for other in lines[:n]), default=None)
        for n, line in enumerate(lines)
    ]
    assert variations.branch_times(recording) == expected


@pytest.mark.parametrize(("seconds", "logged"), [(0.1, [680]), (1.0, [64, 680])])
def test_a_step_of_a_drag_stays_in_the_log_if_it_was_played_with(seconds, logged):
    recording = Recording.begin(load_regime("air-hockey"), Lineup())
    recording.play(ChangeRegime(load_regime("air-hockey", {"air": {"pressure": 64}})))
    recording.play(StepRally(np.full((round(seconds * STEP_RATE), 2, 3), np.nan)))
    recording.play(ChangeRegime(load_regime("air-hockey", {"air": {"pressure": 680}}), continues=True))
    assert [event.values["air.pressure"] for event in recording.line.events if event.mark is Mark.REGIME] == logged
