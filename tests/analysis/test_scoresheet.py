"""Scoresheets of matches whose every count is known from the rulebook."""

import numpy as np

from qtboard.analysis.scoresheet import scoresheet
from qtboard.core.phrases import Formatter
from qtboard.games.regimes import load_regime
from qtboard.match.commands import Delivery, Shoot
from qtboard.match.events import Mark
from qtboard.match.players import Level, Lineup, Player, Side
from qtboard.match.transition import X
from qtboard.play.agents import play_to_end
from qtboard.replay.recording import Recording

LENGTH_TO_GO = {3: 0.09, 2: 0.22}  # m from the far end to the middle of a band


def begin(**players):
    overrides = {"rules": {"target": 7}, "players": {"first_hammer": "blue", **players}}
    return Recording.begin(load_regime("knock-off", overrides), Lineup(red=Player(name="Ann"), seed=1))


def shoot(recording, points=0, y=0.0):
    """Lag a weight to the band worth `points`, or for 0 leave it far short."""
    end, controls = recording.line.end, recording.game.controls
    x, low, high = end.regime.table.length - LENGTH_TO_GO.get(points, 5.0), 0.1, 4.0
    for _ in range(24):
        delivery = Delivery(controls.release_area(end.regime).default[0], y, (low + high) / 2, 0.0)
        delivery = delivery._replace(angle=controls.aim(end, delivery, (x, y), 0))
        samples = recording.game.play(end, Shoot(end.state.turn, delivery, exact=True)).samples
        reach = np.nanmax(samples[:, end.state.next_row(end.state.turn), X])
        low, high = (delivery.speed, high) if reach < x else (low, delivery.speed)
    recording.play(Shoot(end.state.turn, delivery, exact=True))


def play_frame(recording, red=(), blue=()):
    """Play a frame in which each side's first shots stop, clear of each other, for these points."""
    plans = {Side.RED: list(red), Side.BLUE: list(blue)}
    lanes = [-0.15, 0.15, -0.05, 0.05]
    for _ in range(8):
        plan = plans[recording.line.end.state.turn]
        shoot(recording, *((plan.pop(0), lanes.pop(0)) if plan else ()))


def test_the_frames_add_up_from_the_head_start_and_the_best_shot_is_the_greatest_swing():
    recording = begin(blue_head_start=1)
    play_frame(recording)
    play_frame(recording, red=[0, 3], blue=[2])  # Ann's 3 outlies a 2: from 2 behind to 3 ahead
    play_frame(recording, blue=[3])
    play_frame(recording, red=[2, 2])
    sheet, to_text = scoresheet(recording.line), Formatter().format
    assert [(to_text(heading), *rest) for heading, *rest in sheet.columns] == [
        ("Start", (0, 1), None),
        ("1", (0, 0), None),
        ("2", (3, 0), Side.RED),
        ("3", (0, 3), Side.BLUE),
        ("4", (4, 0), Side.RED),
    ]
    assert (sheet.winner, sheet.total) == (Side.RED, (7, 4))
    assert to_text(sheet.best_shot.place) == "Frame 2, shot 4"
    assert to_text(sheet.best_shot.reason) == "The biggest swing: Ann went from 2 behind to 3 ahead on the plank."


def test_a_shot_called_lost_is_neither_counted_nor_the_best():
    recording = begin()
    play_frame(recording)
    play_frame(recording, red=[0, 0, 0, 3])  # after a blank frame, Ann has the last shot
    recording.play(
        next(
            call.call
            for call in recording.game.display(
                recording.line.end.regime, recording.lineup, recording.line.end.state
            ).calls
            if call.call.name == "lost"
        )
    )
    play_frame(recording, red=[2, 2])
    play_frame(recording, red=[2, 2])
    sheet = scoresheet(recording.line)
    assert [each.score for each in sheet.columns] == [(0, 0), (0, 0), (4, 0), (4, 0)]
    assert Formatter().format(sheet.best_shot.reason).endswith("from 2 ahead to 4 ahead on the plank.")


def air_hockey(**rules):
    players = {"red": Player(level=Level.NOVICE), "blue": Player(level=Level.CHAMPION)}
    recording = Recording.begin(load_regime("air-hockey", {"rules": rules}), Lineup(**players, seed=2))
    play_to_end(recording)
    return recording.line, scoresheet(recording.line)


def test_a_game_of_air_hockey_goes_goal_by_goal_and_its_best_shot_is_the_winners_fastest():
    line, sheet = air_hockey()
    assert [sum(each.score) for each in sheet.columns] == list(range(1, sum(sheet.total) + 1))
    assert sheet.total[sheet.winner.slot] == 7
    goals = [event for event in line.events if event.mark is Mark.GOAL and event.side is sheet.winner]
    [shown] = [goal for goal in goals if sheet.best_shot.start < goal.time <= sheet.best_shot.stop]
    assert all(goal.values["speed"] <= shown.values["speed"] for goal in goals)


def test_a_set_of_air_hockey_goes_game_by_game():
    _, sheet = air_hockey(format="set", target=3)
    assert sheet.total[sheet.winner.slot] == 4
    assert len(sheet.columns) == sum(sheet.total)
    assert all(each.score[each.taken_by.slot] == 3 > each.score[each.taken_by.other.slot] for each in sheet.columns)
