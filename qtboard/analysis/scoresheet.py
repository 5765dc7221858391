"""A finished match's scoresheet and its best shot, read from the recorded events and displays. No physics is run."""

import math
from bisect import bisect_left
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from qtboard.core.phrases import Phrase, Text, phrase
from qtboard.core.units import SPEED, Quantity
from qtboard.games import game_of
from qtboard.match.commands import Shoot
from qtboard.match.events import Event, Mark
from qtboard.match.players import Side
from qtboard.match.transition import Checkpoint, MatchState, Transition
from qtboard.replay.line import Line

Score = tuple[int, int]  # red, blue

RUN_UP, AFTERMATH = 2.5, 1.0  # s shown before and after a goal
# Codes of events, as replays store them.
_FRAME, _FRAME_OVER, _SHOT_LOST, _GAME_WON, _SET_WON = "frame", "frame_over", "lost", "game", "set"


class ScoreColumn(NamedTuple):
    """One frame, goal or game: its heading, each side's number, and the side that took it."""

    heading: Text
    score: Score
    taken_by: Side | None


class BestShot(NamedTuple):
    """The match times from and to which the shot is worth watching, where it came, and why it is the best."""

    start: float
    stop: float
    place: Text
    reason: Phrase


@dataclass(frozen=True)
class Scoresheet:
    """`heading` says what the columns are, such as "Frame", and `total_heading` what `total` counts."""

    winner: Side
    heading: Phrase
    columns: tuple[ScoreColumn, ...]
    total_heading: Phrase
    total: Score
    best_shot: BestShot | None
    adds_up: bool = False  # the columns add up to the total, as frames do


def scoresheet(line: Line) -> Scoresheet:
    """Return the scoresheet of a line that has been won."""
    winner, total = line.end.state.winner, line.end.state.score
    assert winner
    total_heading = phrase("Scoresheet", "Total")
    if frames := _frames(line):
        rocks = any(event.values.get("rocks") for event in line.events)
        heading = phrase("Scoresheet", "End") if rocks else phrase("Scoresheet", "Frame")
        return Scoresheet(winner, heading, frames, total_heading, total, _greatest_swing(line, winner), adds_up=True)
    goals = [event for event in line.events if event.mark is Mark.GOAL]
    games, sets = ([event for event in line.events if event.code == code] for code in (_GAME_WON, _SET_WON))
    # A match can also be forfeited, in the middle of a game.
    if len(games) > 1 or (games and games[0].time < line.duration - AFTERMATH):
        heading, scores = phrase("Scoresheet", "Game"), [(_game_score(game), game.side) for game in games]
        total_heading = phrase("Scoresheet", "Sets") if len(sets) > 1 else phrase("Scoresheet", "Games")
        sides = [event.side for event in (sets if len(sets) > 1 else games)]
        total = sides.count(Side.RED), sides.count(Side.BLUE)
    else:
        heading = phrase("Scoresheet", "Goal")
        scores = [((int(goal.values["red"]), int(goal.values["blue"])), goal.side) for goal in goals]
    columns = tuple(ScoreColumn(str(number), *each) for number, each in enumerate(scores, 1))
    return Scoresheet(winner, heading, columns, total_heading, total, _fastest_goal(line, goals, winner))


def _frames(line: Line) -> tuple[ScoreColumn, ...]:
    """Return each frame's points less its penalties, after any head start, so that the columns add up to the total."""
    scores = [line.transitions[0].end.state.score]
    for transition in line.transitions:
        codes = {event.code for event in transition.events}
        if _FRAME_OVER in codes:
            if _SHOT_LOST in codes:  # the frame's last shot was cancelled, and the frame counted again
                scores.pop()
            scores.append(transition.end.state.score)
    first = max(getattr(line.transitions[0].end.state, "frame", 1), 1)  # a set-up position may begin at a later one
    columns = [ScoreColumn(phrase("Scoresheet", "Start"), scores[0], None)] if any(scores[0]) else []
    for number, (before, after) in enumerate(pairwise(scores), first):
        red, blue = after[0] - before[0], after[1] - before[1]
        taker = None if red == blue or max(red, blue) <= 0 else Side.RED if red > blue else Side.BLUE
        columns.append(ScoreColumn(str(number), (red, blue), taker))
    return tuple(columns)


def _game_score(game: Event) -> Score:
    won, lost = int(game.values["won"]), int(game.values["lost"])
    return (won, lost) if game.side is Side.RED else (lost, won)


def _lead(position: Checkpoint, state: MatchState, side: Side) -> int:
    """Return by how many points a side would win the count, if the frame ended with the weights as they lie."""
    bodies = game_of(position.regime).display(position.regime, position.lineup, state).bodies
    return sum(int(str(body.value)) * (1 if body.side is side else -1) for body in bodies if body.counts)


def _greatest_swing(line: Line, winner: Side) -> BestShot | None:
    """Return the winner's shot that moved the count furthest their way. Of equals, the latest mattered most."""
    shots: list[tuple[int, int, Transition, float]] = []
    for transition in line.transitions:
        if isinstance(transition.command, Shoot):
            side, start, end = transition.command.side, transition.start, transition.end
            # After a count, the transition goes on to clear the plank.
            counted = next((event.time for event in transition.events if event.mark is Mark.SCORE), end.time)
            rested = end.state if counted == end.time else line.moment(counted).state
            leads = (_lead(start, start.state, side), _lead(start, rested, side)) if side is winner else (0, 0)
            shots.append((*leads, transition, counted))
        elif any(event.code == _SHOT_LOST for event in transition.events):
            del shots[-1:]
        if any(event.code == _FRAME and event.values["frame"] == 1 for event in transition.events):
            shots.clear()  # those so far were lags
    best = max(reversed(shots), key=lambda shot: shot[1] - shot[0], default=None)
    if best is None or best[1] <= best[0]:
        return None
    before, after, shot, counted = best
    reason = phrase("Scoresheet", "The biggest swing: {name} went from {before} to {after} on the plank.")
    reason = reason.format(name=shot.start.shooter(winner), before=_standing(before), after=_standing(after))
    # Its very end belongs to the next shot.
    stop = min(counted + AFTERMATH, math.nextafter(shot.end.time, 0.0))
    moment = line.moment(shot.start.time)
    place = game_of(moment.regime).display(moment.regime, line.end.lineup, moment.state).progress
    return BestShot(shot.start.time, stop, place, reason)


def _standing(lead: int) -> Phrase:
    if not lead:
        return phrase("Scoresheet", "level")
    words = phrase("Scoresheet", "{points} ahead") if lead > 0 else phrase("Scoresheet", "{points} behind")
    return words.format(points=abs(lead))


def _fastest_goal(line: Line, goals: list[Event], winner: Side) -> BestShot | None:
    own = [goal for goal in goals if goal.side is winner]
    if not own:
        return None
    goal = max(own, key=lambda goal: float(goal.values["speed"]))
    reason = phrase("Scoresheet", "The fastest goal for {name}: it went in at {speed}.")
    reason = reason.format(name=line.end.lineup.name(winner), speed=Quantity(float(goal.values["speed"]), SPEED, 2))
    place = phrase("Scoresheet", "The goal for {red}–{blue}").format(red=goal.values["red"], blue=goal.values["blue"])
    if len(games := [event.time for event in line.events if event.code == _GAME_WON]) > 1:
        number = 1 + bisect_left(games, goal.time)
        place = phrase("Scoresheet", "{goal} in game {number}").format(goal=place, number=number)
    start = max(goal.time - RUN_UP, line.passage(goal.time)[0])
    return BestShot(start, min(goal.time + AFTERMATH, line.duration), place, reason)
