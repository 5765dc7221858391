"""Finds where a body may be placed in practice, by trying placements on the game."""

import math
from collections.abc import Iterator

from qtboard.errors import InputError
from qtboard.match.commands import PlaceBodies, PlacedBody
from qtboard.match.display import BodyKind
from qtboard.match.game import Game
from qtboard.match.players import Side
from qtboard.match.scene import Point
from qtboard.match.stretch import Checkpoint, X, Y

BISECTIONS = 14  # of a move that is blocked, which leaves it within 0.1 mm of touching
SPACING = 2.5  # radii between the spots that are tried for a new weight


class Arrangement:
    """The movable bodies at a checkpoint, by sample row, and the commands that move, add or remove one."""

    def __init__(self, game: Game, checkpoint: Checkpoint) -> None:
        self._game, self._checkpoint = game, checkpoint
        self.display_bodies = game.display(checkpoint.regime, checkpoint.lineup, checkpoint.state).bodies
        self.removable = all(body.kind is BodyKind.WEIGHT for body in self.display_bodies)
        in_hand = checkpoint.lineup.people[:1]  # the pointer's own mallet
        self.bodies = {
            row: PlacedBody(body.side, x, y, body.protected)
            for row, (body, (x, y)) in enumerate(
                zip(self.display_bodies, game.bodies(checkpoint)[:, [X, Y]].tolist(), strict=True)
            )
            if not math.isnan(x)
            and not (body.kind is BodyKind.WEIGHT and body.drop)
            and not (body.kind is BodyKind.MALLET and body.side in in_hand)
        }

    def move_command(self, row: int, spot: Point) -> PlaceBodies:
        """Return the command that moves one body. It lists every weight, but a puck or a mallet alone."""
        body = self.bodies[row]._replace(x=spot[0], y=spot[1])
        return PlaceBodies(tuple((self.bodies | {row: body}).values()) if self.removable else (body,))

    def remove_command(self, row: int) -> PlaceBodies:
        return PlaceBodies(tuple(body for other, body in self.bodies.items() if other != row))

    def add_command(self, side: Side) -> PlaceBodies:
        """Return the command that adds a weight at a free spot of the scoring end.

        Raises InputError if there is none.
        """
        places = [PlaceBodies((*self.bodies.values(), PlacedBody(side, *spot))) for spot in self._candidate_spots()]
        place = next(filter(self.allows, places), places[0])
        self._game.play(self._checkpoint, place)
        return place

    def allows(self, place: PlaceBodies) -> bool:
        """True if the game accepts this placement."""
        try:
            self._game.play(self._checkpoint, place)
        except InputError:
            return False
        return True

    def is_off_table(self, row: int, spot: Point) -> bool:
        """True if the body could not be placed at this spot even on an empty table."""
        return not self.allows(PlaceBodies((self.bodies[row]._replace(x=spot[0], y=spot[1]),)))

    def nearest_allowed(self, row: int, allowed: Point, wanted: Point) -> Point:
        """Return the allowed spot reached by moving from `allowed` towards `wanted`, sliding along obstacles."""
        if self.allows(self.move_command(row, wanted)):
            return wanted
        along = self._furthest(row, allowed, (wanted[0], allowed[1]))
        return self._furthest(row, along, (along[0], wanted[1]))

    def _furthest(self, row: int, good: Point, bad: Point) -> Point:
        if self.allows(self.move_command(row, bad)):
            return bad
        for _ in range(BISECTIONS):
            middle = (good[0] + bad[0]) / 2, (good[1] + bad[1]) / 2
            good, bad = (middle, bad) if self.allows(self.move_command(row, middle)) else (good, middle)
        return good

    def _candidate_spots(self) -> Iterator[Point]:
        table, step = self._game.table(self._checkpoint.regime), SPACING * self.display_bodies[0].radius
        end = table.ends[1] if table.ends else table.drawing.bounds
        for column in range(12):
            for lane in (0, 1, -1, 2, -2):
                yield end.x1 - (end.y1 - end.y0) / 2 - column * step, lane * step
