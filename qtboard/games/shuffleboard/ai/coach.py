"""The shuffleboard coach: suggested shots, the value map, and the review of a shot. See docs/opponents.md."""

from dataclasses import replace
from functools import lru_cache

from qtboard.games.shuffleboard.ai.rollout import shots_to_come
from qtboard.games.shuffleboard.ai.shot_evaluator import ShotEvaluator
from qtboard.games.shuffleboard.ai.successive_halving import ENDGAME_SHOTS
from qtboard.games.shuffleboard.ai.value_map import value_map
from qtboard.games.shuffleboard.ai.win_probability import red_win_probability
from qtboard.games.shuffleboard.rules.geometry import DEFAULT_RELEASE_X
from qtboard.games.shuffleboard.rules.hand_error import apply_hand_error
from qtboard.games.shuffleboard.rules.state import Position, Stage
from qtboard.match.coach import Advice, ShotLoss, Suggestion
from qtboard.match.commands import Delivery, Shoot
from qtboard.match.players import Side
from qtboard.match.transition import Transition

EFFORTS = ((56, 40_000), (80, 90_000), (112, 180_000))  # the value map's rows, and its budget of simulated shots


@lru_cache(maxsize=32)
def _suggestions(position: Position, side: Side, release_x: float) -> tuple[Suggestion, ...]:
    return ShotEvaluator(position, side).suggestions(release_x)


class ShuffleboardCoach:
    """Advises on the next shot, estimates the win probability and reviews shots already played."""

    effort_levels = len(EFFORTS)

    def suggest(self, checkpoint: Position, release_x: float) -> tuple[Suggestion, ...]:
        return _suggestions(checkpoint, checkpoint.state.turn or Side.RED, release_x)

    def advise(self, checkpoint: Position, origin: Delivery, effort: int) -> Advice:
        evaluator = ShotEvaluator(checkpoint, checkpoint.state.turn or Side.RED)
        grid = value_map(evaluator, origin, *EFFORTS[effort])
        return Advice(origin, *grid, self.suggest(checkpoint, origin.x), evaluator.points_to_win)

    def win_probability(self, checkpoint: Position) -> float:
        """Return red's chance to win. With a person to shoot in the endgame, it is that of the best suggestion."""
        side = checkpoint.state.turn
        if checkpoint.state.stage is Stage.SHOT and side and checkpoint.lineup.player(side).level is None:
            near_end = len(shots_to_come(checkpoint, side)) <= ENDGAME_SHOTS
            if near_end and (win := self.suggest(checkpoint, DEFAULT_RELEASE_X)[0].win) is not None:
                return win if side is Side.RED else 1.0 - win
        return red_win_probability(checkpoint)

    def review(self, shot: Transition) -> ShotLoss | None:
        """Return the expected points that a played shot lost against the best one. None for a lag or a non-shot."""
        command, start = shot.command, shot.start
        if not isinstance(command, Shoot) or start.state.lagging:
            return None
        meant = command.delivery
        actual = meant if command.exact else apply_hand_error(start, command.side, meant)
        loss = ShotEvaluator(start, command.side).loss(_suggestions(start, command.side, meant.x)[0], meant, actual)
        return replace(loss, split=not command.exact)
