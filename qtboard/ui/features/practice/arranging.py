"""Works out where a body may be put, by asking the game."""

import math
from collections.abc import Iterator

from qtboard.errors import InputError
from qtboard.match.commands import Place, Placed
from qtboard.match.display import Look
from qtboard.match.game import Game
from qtboard.match.players import Side
from qtboard.match.scene import Point
from qtboard.match.stretch import Checkpoint, X, Y

HALVINGS = 14  # of a move that is blocked, which leaves it within 0.1 mm of touching
SPACING = 2.5  # radii between the spots that are tried for a new weight


class Arrangement:
    """The bodies that can be picked up at a checkpoint, by their rows in the samples."""

    def __init__(self, game: Game, checkpoint: Checkpoint) -> None:
        self._game, self._checkpoint = game, checkpoint
        self.looks = game.display(checkpoint.regime, checkpoint.lineup, checkpoint.state).bodies
        self.removable = all(body.look is Look.WEIGHT for body in self.looks)
        in_hand = checkpoint.lineup.people[:1]  # the pointer's own mallet
        self.bodies = {
            row: Placed(body.side, x, y, body.protected)
            for row, (body, (x, y)) in enumerate(
                zip(self.looks, game.bodies(checkpoint)[:, [X, Y]].tolist(), strict=True)
            )
            if not math.isnan(x)
            and not (body.look is Look.WEIGHT and body.drop)
            and not (body.look is Look.MALLET and body.side in in_hand)
        }

    def moved(self, row: int, spot: Point) -> Place:
        """Weights are placed all together, and a puck or a mallet alone."""
        body = self.bodies[row]._replace(x=spot[0], y=spot[1])
        return Place(tuple((self.bodies | {row: body}).values()) if self.removable else (body,))

    def without(self, row: int) -> Place:
        return Place(tuple(body for other, body in self.bodies.items() if other != row))

    def with_another(self, side: Side) -> Place:
        """Add a weight at a free spot of the scoring end. Raises InputError if the game has no room for it."""
        places = [Place((*self.bodies.values(), Placed(side, *spot))) for spot in self._spots()]
        place = next(filter(self.allows, places), places[0])
        self._game.play(self._checkpoint, place)
        return place

    def allows(self, place: Place) -> bool:
        try:
            self._game.play(self._checkpoint, place)
        except InputError:
            return False
        return True

    def is_off(self, row: int, spot: Point) -> bool:
        return not self.allows(Place((self.bodies[row]._replace(x=spot[0], y=spot[1]),)))

    def nearest(self, row: int, allowed: Point, wanted: Point) -> Point:
        """Go from an allowed spot towards another, sliding along whatever is in the way."""
        if self.allows(self.moved(row, wanted)):
            return wanted
        along = self._furthest(row, allowed, (wanted[0], allowed[1]))
        return self._furthest(row, along, (along[0], wanted[1]))

    def _furthest(self, row: int, good: Point, bad: Point) -> Point:
        if self.allows(self.moved(row, bad)):
            return bad
        for _ in range(HALVINGS):
            middle = (good[0] + bad[0]) / 2, (good[1] + bad[1]) / 2
            good, bad = (middle, bad) if self.allows(self.moved(row, middle)) else (good, middle)
        return good

    def _spots(self) -> Iterator[Point]:
        table, step = self._game.table(self._checkpoint.regime), SPACING * self.looks[0].radius
        end = table.ends[1] if table.ends else table.drawing.bounds
        for column in range(12):
            for lane in (0, 1, -1, 2, -2):
                yield end.x1 - (end.y1 - end.y0) / 2 - column * step, lane * step
