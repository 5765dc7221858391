"""The shuffleboard coach. docs/opponents.md explains what its numbers mean."""

from qtboard.games.shuffleboard.coach.chance import red_win_probability
from qtboard.games.shuffleboard.coach.maps import value_map
from qtboard.games.shuffleboard.coach.study import ShotEvaluator
from qtboard.games.shuffleboard.hands import apply_hand_error
from qtboard.games.shuffleboard.state import Position
from qtboard.match.coach import Advice, ShotLoss
from qtboard.match.commands import Delivery, Shoot
from qtboard.match.players import Side
from qtboard.match.stretch import Transition

# For each level of effort: the value map's rows, and the budgets of shots for the map and for the suggestions.
EFFORTS = ((56, 40_000, 15_000), (80, 90_000, 40_000), (112, 180_000, 100_000))
REVIEW_SHOTS = 12_000


class ShuffleboardCoach:
    """Advises on the next shot, estimates the win probability and reviews shots already played."""

    effort_levels = len(EFFORTS)

    def advise(self, checkpoint: Position, origin: Delivery, effort: int) -> Advice:
        """Return a value map over aim and speed from `origin`'s release point, and the best few shots."""
        rows, map_shots, search_shots = EFFORTS[effort]
        study = ShotEvaluator(checkpoint, checkpoint.state.turn or Side.RED)
        angles, speeds, values = value_map(study, origin, rows, map_shots)
        row, column = divmod(int(values.argmax()), len(angles))
        peak = origin._replace(speed=float(speeds[row]), angle=float(angles[column]))
        return Advice(origin, angles, speeds, values, study.suggestions(peak, search_shots), study.points_to_win)

    def win_probability(self, checkpoint: Position) -> float:
        return red_win_probability(checkpoint)

    def review(self, shot: Transition) -> ShotLoss | None:
        """Return the expected points that a played shot lost against the best one. None for a lag or a non-shot."""
        command, start = shot.command, shot.start
        if not isinstance(command, Shoot) or start.state.lagging:
            return None
        meant = command.delivery
        return ShotEvaluator(start, command.side).loss(
            meant, meant if command.exact else apply_hand_error(start, command.side, meant), REVIEW_SHOTS
        )
