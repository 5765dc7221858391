"""One side's choice of shot, weighed in points."""

import numpy as np

from qtboard.arrays import Floats
from qtboard.games.shuffleboard.board import delivery_limits
from qtboard.games.shuffleboard.coach.intents import IntentClassifier
from qtboard.games.shuffleboard.hands import match_hand_error
from qtboard.games.shuffleboard.search.contest import SuccessiveHalving
from qtboard.games.shuffleboard.search.ideas import throwaway
from qtboard.games.shuffleboard.search.situation import free_release_x, is_solo, limit_depth, rollout_for, shots_to_come
from qtboard.games.shuffleboard.state import Position
from qtboard.match.chance import bits
from qtboard.match.coach import ShotLoss, Suggestion
from qtboard.match.commands import Delivery
from qtboard.match.players import Side
from qtboard.physics.plank.world import Records

DEPTH, SOLO_DEPTH = 3, 7  # shots simulated after this one
SUGGESTIONS = 3
SURVEY, REFINING, EVALUATING = 0.4, 0.35, 0.25  # shares of a budget
ODDS_TRIALS = 200


class ShotEvaluator:
    """Evaluates one side's possible shots in expected points, by rollouts of the next few shots."""

    def __init__(self, position: Position, side: Side) -> None:
        self.position, self.side = position, side
        to_come = shots_to_come(position, side) or [side]
        hands = match_hand_error(position, Side.RED), match_hand_error(position, Side.BLUE)
        self.rollout = rollout_for(position, limit_depth(to_come, SOLO_DEPTH if is_solo(position) else DEPTH), hands)
        self.search = SuccessiveHalving(
            self.rollout, self.utility, bits(position.lineup.seed, "coach", position.state.shots)
        )
        self._intents = IntentClassifier(self.rollout, position.state.lagging)

    @property
    def points_to_win(self) -> int | None:
        """The points with which the shooter would win now, or None unless `utility` caps points at that number."""
        if not self._capped:
            return None
        return int(self._needed(np.zeros((1, 2), np.int64))[0, self.side.slot]) or None

    def utility(self, points: Records) -> Floats:
        """Return the shooter's points less the other side's, for each row. Points beyond a win count for nothing."""
        if self._capped:
            points = np.minimum(points, self._needed(points))
        elif self._counts_for_match and self.position.regime.rules.exact_finish:
            points = np.where(points > self._needed(points), 0, points)
        return np.asarray(points[:, self.side.slot] - points[:, self.side.other.slot], np.float64)

    @property
    def _counts_for_match(self) -> bool:
        """True if this frame's points count towards a match, which they do not in practice or in the opening lag."""
        return not (self.position.lineup.practice or self.position.state.lagging)

    @property
    def _capped(self) -> bool:
        """True if points beyond a win are ignored. They still count while the other side has a solo turn to come."""
        answered = is_solo(self.position) and self.position.state.in_hand(self.side.other)
        return self._counts_for_match and not (self.position.regime.rules.exact_finish or answered)

    def _needed(self, points: Records) -> Records:
        """Return the points that each side needs to win, given the other's."""
        rules, score = self.position.regime.rules, np.array(self.position.state.score)
        return np.asarray(np.maximum(np.maximum(rules.target, (score + points)[:, ::-1] + rules.win_by) - score, 0))

    def values(self, actual: Floats, noise: Floats) -> Floats:
        """Return the utility of one rollout of each shot, less its penalties. `actual` already includes hand error."""
        return self.utility(self.rollout.play_out(actual, noise)) - self.penalties(actual)

    def penalties(self, actual: Floats) -> Floats:
        """Return the points that each shot loses for a blast or for too much spin."""
        position, penalties = self.position, self.position.regime.penalties
        max_speed, max_spin = delivery_limits(position.regime, not self.rollout.resting)
        fouls = np.zeros(len(actual))
        fouls += actual[:, 2] > max_speed
        fouls += np.abs(actual[:, 4]) > max_spin
        held = np.inf if position.lineup.practice else position.state.score[self.side.slot]
        return np.minimum(fouls * penalties.points, held)

    def suggestions(self, promising: Delivery, budget: int) -> tuple[Suggestion, ...]:
        """Return the best shots of a few intents, released at the depth of `promising`, which competes too."""
        shots = self._finalists(promising.x, budget, SUGGESTIONS + 1)
        if shots[0, 0] == promising.x:
            shots = np.concatenate([shots, [self.search.refine(np.array([promising]), budget // 10)]])
        values = self._expected(shots, self._noise(int(EVALUATING * budget) // len(shots)))
        order = np.argsort(-values, kind="stable")
        best = order[self._intents.distinct(shots[order], SUGGESTIONS)]
        return tuple(self._suggest(shots[index], values[index]) for index in best)

    def loss(self, meant: Delivery, actual: Delivery, budget: int) -> ShotLoss:
        """Return the expected points lost against the best shot found: by the choice `meant`, and by the hand error."""
        shots = np.concatenate([self._finalists(meant.x, budget, 2), [meant]])
        # The best shot is picked and valued with independent noise, so that a lucky estimate is not taken for a loss.
        picked = int(self._expected(shots, self._noise(budget // 3 // len(shots), "picking")).argmax())
        noise = self._noise(budget // 4)
        trials = self._trials(shots[[picked, -1]], noise)
        best, chosen = trials.mean(axis=1)
        played = trials[1] if actual == meant else self.values(np.repeat([actual], noise.shape[1], axis=0), noise)
        suggestion = self._suggest(shots[picked if best > chosen else -1], max(best, chosen))
        doubt = 2.0 * float(np.std(trials[0 if best > chosen else 1] - played)) / len(played) ** 0.5
        slipped = 0.0 if actual == meant else float(chosen - played.mean())
        return ShotLoss(max(float(best - chosen), 0.0), slipped, suggestion, doubt)

    def _finalists(self, release_x: float, budget: int, intents: int) -> Floats:
        """Return the best shot of each of a few intents, both refined and as first found."""
        release_x = free_release_x(self.position, release_x)
        ranked = self.search.survey(release_x, int(SURVEY * budget))
        leaders = ranked[self._intents.distinct(ranked, intents, purposeful=True)]
        shots = [
            *(self.search.refine(shot[None], int(REFINING * budget) // len(leaders)) for shot in leaders),
            *leaders,
        ]
        if (
            self.side.other not in self.rollout.to_come
            and self.utility(self.rollout.score(self.rollout.layout[None]))[0] > 0
        ):
            shots.insert(0, throwaway(self.rollout, release_x)[0])
        return np.array(shots)

    def _noise(self, shots: int, purpose: str = "weighing") -> Floats:
        """Return the noise for as many rollouts as a budget of simulated shots allows."""
        return self.search.noise(max(shots // len(self.rollout.to_come), 1), purpose)

    def _expected(self, shots: Floats, noise: Floats) -> Floats:
        return np.asarray(self._trials(shots, noise).mean(axis=1))

    def _trials(self, shots: Floats, noise: Floats) -> Floats:
        """Return the value of each shot in each rollout, as (shots, trials)."""
        return self.values(self.rollout.with_hand_error(shots, noise), noise).reshape(len(shots), -1)

    def _suggest(self, shot: Floats, value: float) -> Suggestion:
        trials = self.rollout.with_hand_error(shot[None], self.search.noise(ODDS_TRIALS, "odds"))
        idea, odds = self._intents.describe(shot, trials)
        return Suggestion(Delivery(*shot.tolist()), idea, float(value), odds)
