"""Finds the shots among an air hockey match's events, and the goal that each led to."""

from collections.abc import Sequence
from dataclasses import dataclass

from qtboard.games.air_hockey.settings import AirHockey
from qtboard.match.drawing import Point
from qtboard.match.events import Event, Mark
from qtboard.match.players import Side

DEFLECTION = 1.0  # s: a puck that goes in this soon after the defender's first touch is still the shot's goal


@dataclass
class Shot:
    """A puck sent into the other half. Its path is rotated after a change of ends, so red attacks the far goal."""

    side: Side
    struck: float  # when
    crossing: Event  # of the centreline
    path: list[Point]  # from the mallet, by each rail, and into the goal if it scored
    speed: float  # as it left the half
    on_target: bool
    bank: bool
    met: float | None = None  # when the defender first touched it
    goal: Event | None = None
    void: bool = False  # it went in after a foul

    @property
    def scored(self) -> bool:
        return self.goal is not None


def shots_of(regime: AirHockey, events: Sequence[Event]) -> list[Shot]:
    """Return the shots in order. A goal that none of them has is an own goal, or came from a launch in practice."""
    shots: list[Shot] = []
    shot: Shot | None = None
    touch: Event | None = None
    path: list[Point] = []
    length, turned = regime.table.length, False
    for event in events:
        values = event.values
        if event.mark in (Mark.CONTACT, Mark.WALL):
            x, y = float(values["x"]), float(values["y"])
            point = (length - x, -y) if turned else (x, y)
            if event.mark is Mark.CONTACT:
                path, touch = [], event
                if shot and shot.met is None:
                    shot.met = event.time
                    shot.path.append(point)
            path.append(point)
        elif event.code == "shot" and event.side and touch:
            # Rails that it met in its own half count, as well as those that lie ahead.
            bank = len(path) > 1 or bool(values["banks"])
            shot = Shot(event.side, touch.time, event, path, float(values["speed"]), bool(values["on_target"]), bank)
            shots.append(shot)
        elif event.mark is Mark.GOAL and shot and shot.side is event.side:
            if shot.met is None or event.time - shot.met <= DEFLECTION:
                shot.goal = event
                if not shot.speed:
                    shot.speed, shot.on_target = float(values["speed"]), True
                    shot.bank = len(shot.path) > (1 if shot.met is None else 2)
                shot.path.append((length if shot.side is Side.RED else 0.0, float(values["y"]) * (-1 if turned else 1)))
        elif event.code == "no_goal" and shot:
            shot.void = True
        elif event.mark is Mark.START:
            shot, touch, path = None, None, []
        elif event.code == "half" and event.side:
            if shot and event.side is shot.side:
                shot, path = None, list(path)
            if touch and touch.side is event.side.other and not (shot and shot.struck == touch.time):
                # The referee logs no shot for a puck that is struck on the centreline, back into the half that it came
                # from. So its speed is known only if it scores.
                shot = Shot(event.side.other, touch.time, event, path, 0.0, on_target=False, bank=False)
                shots.append(shot)
        elif event.code == "change_ends":
            turned = not turned
    return shots
