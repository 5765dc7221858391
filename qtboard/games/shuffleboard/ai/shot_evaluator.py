"""Finds and values one side's best shots for the coach, and what a played shot lost against them."""

import numpy as np

from qtboard.core.arrays import Floats
from qtboard.core.phrases import Phrase, phrase
from qtboard.games.shuffleboard.ai.candidate_shots import combinations, throwaway
from qtboard.games.shuffleboard.ai.rollout import free_release_x, is_solo, limit_depth, rollout_for, shots_to_come
from qtboard.games.shuffleboard.ai.shot_directions import bank_name, directions
from qtboard.games.shuffleboard.ai.shot_outcomes import ShotOutcomes, how_often
from qtboard.games.shuffleboard.ai.successive_halving import SuccessiveHalving
from qtboard.games.shuffleboard.ai.win_probability import MatchOdds, match_utility
from qtboard.games.shuffleboard.rules.geometry import delivery_limits, trace_delivery
from qtboard.games.shuffleboard.rules.hand_error import expected_hand_error
from qtboard.games.shuffleboard.rules.state import Position
from qtboard.match.coach import ShotLoss, Suggestion
from qtboard.match.commands import Delivery
from qtboard.match.players import Side
from qtboard.physics.plank.model import Records

DEPTH, SOLO_DEPTH = 3, 7  # shots simulated after this one
SUGGESTIONS = 3
SURVEY, REFINING, VALUING, REVIEWING = 9000, 8000, 1600, 2000  # simulated shots; the last two are for each shot
WORDING_TRIALS = 1000
POINT = 0.1  # about what a point is worth, as a chance to win a match
SPIN_COST = 0.01  # of a match: a twist is harder than the hand's error allows for, so it must gain this much


class ShotEvaluator:
    """Evaluates one side's possible shots by rollouts of the next few shots.

    They are ranked by the chance to win the match, or where there is none by expected points. The match's own seed is
    not used, so that a position always gets the same advice.
    """

    def __init__(self, position: Position, side: Side, seed: int = 0) -> None:
        self.position, self.side = position, side
        to_come = shots_to_come(position, side) or [side]
        simulated = limit_depth(to_come, SOLO_DEPTH if is_solo(position) else DEPTH)
        hands = expected_hand_error(position, Side.RED), expected_hand_error(position, Side.BLUE)
        self.rollout, self._replies = rollout_for(position, simulated, hands), len(to_come) - 1
        self._odds = MatchOdds(position) if self._counts_for_match else None
        self._utility = (
            match_utility(position, side, self._odds.model, simulated == to_come)
            if self._odds
            else lambda points: POINT * self.net_points(points)
        )
        self.search = SuccessiveHalving(self.rollout, self._utility, seed, 1.0, SPIN_COST)
        self._outcomes = ShotOutcomes(self.rollout, position.state.lagging)

    @property
    def points_to_win(self) -> int | None:
        """The points with which the shooter would win now, or None unless `net_points` caps points at that number."""
        if not self._capped:
            return None
        return int(self._needed(np.zeros((1, 2), np.int64))[0, self.side.slot]) or None

    def net_points(self, points: Records) -> Floats:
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
        """True if points beyond those needed to win count for nothing.

        False in practice, in the opening lag, under the exact-finish rule, before the last of a fixed number of frames,
        or when each side shoots all its weights in one turn and the opponent has yet to shoot.
        """
        state, rules = self.position.state, self.position.regime.rules
        answered = is_solo(self.position) and state.in_hand(self.side.other)
        return self._counts_for_match and not (rules.exact_finish or state.frame < rules.frames or answered)

    def _needed(self, points: Records) -> Records:
        """Return the points that each side needs to win, given the other's."""
        regime, score = self.position.regime, np.array(self.position.state.score)
        finish = np.maximum(regime.least_to_win, (score + points)[:, ::-1] + regime.rules.win_by)
        return np.asarray(np.maximum(finish - score, 0))

    def penalties(self, actual: Floats) -> Floats:
        """Return the points that each shot loses for a blast or for too much spin."""
        position, penalties = self.position, self.position.regime.penalties
        max_speed, max_spin = delivery_limits(position.regime, not self.rollout.resting)
        fouls = np.zeros(len(actual))
        fouls += actual[:, 2] > max_speed
        fouls += np.abs(actual[:, 4]) > max_spin
        held = np.inf if position.lineup.practice else position.state.score[self.side.slot]
        return np.minimum(fouls * penalties.points, held)

    def suggestions(self, release_x: float) -> tuple[Suggestion, ...]:
        """Return the best shot of each of a few ideas, the best first."""
        shots, noise = self._finalists(free_release_x(self.position, release_x)), self._noise(VALUING, "valuing")
        points = [self.search.play_out(self.rollout.with_hand_error(shot[None], noise), noise) for shot in shots]
        values = np.array([self._utility(each).mean() for each in points]) - SPIN_COST * (shots[:, 4] != 0)
        order = np.argsort(-values, kind="stable")
        best = order[self._outcomes.distinct(shots[order], SUGGESTIONS)]
        found = [self._suggest(shots[index], points[index]) for index in best]
        return tuple(sorted(found, key=lambda each: -(each.value if each.win is None else each.win)))

    def loss(self, best: Suggestion, meant: Delivery, actual: Delivery) -> ShotLoss:
        """Return the expected points lost against the best shot: by the choice `meant`, and by the hand's error."""
        # The best shot is valued with new noise, so that an overestimate is not taken for a loss.
        noise = self._noise(REVIEWING, "reviewing")
        tried = [self.rollout.with_hand_error(np.array([shot]), noise) for shot in (best.delivery, meant)]
        tried.append(np.repeat([actual], noise.shape[1], axis=0))
        advised, chosen, played = (
            self.net_points(self.search.play_out(shots, noise)) - self.penalties(shots) for shots in tried
        )
        choice = max(float(advised.mean() - chosen.mean()), 0.0)
        uncertainty = 2.0 * float(np.std((advised if choice else chosen) - played)) / len(played) ** 0.5
        return ShotLoss(choice, float(chosen.mean() - played.mean()), best, uncertainty)

    def _finalists(self, release_x: float) -> Floats:
        """Return the best shot of each of a few ideas, both refined and as first found."""
        ranked = self.search.survey(release_x, SURVEY)
        leaders = ranked[self._outcomes.distinct(ranked, 2 * SUGGESTIONS)]
        # These come off too seldom to survive the survey's first few trials.
        if len(doubles := combinations(self.rollout, release_x)):
            leaders = np.concatenate([leaders, [self.search.refine(doubles, REFINING // 4)]])
        shots = np.array([*(self.search.refine(shot[None], REFINING // len(leaders)) for shot in leaders), *leaders])
        shots = shots[self._outcomes.purposeful(shots)]
        ahead = self.side.other not in self.rollout.to_come and self.net_points(self.rollout.points_now())[0] > 0
        return np.concatenate([throwaway(self.rollout, release_x), shots]) if ahead or not len(shots) else shots

    def _noise(self, budget: int, purpose: str) -> Floats:
        return self.search.noise(self.search.trials_for(budget), purpose)

    def _suggest(self, shot: Floats, points: Records) -> Suggestion:
        """Return a shot in words and numbers, given the points of its rollouts."""
        delivery, rollout = Delivery(*shot.tolist()), self.rollout
        trials = rollout.with_hand_error(shot[None], self.search.noise(WORDING_TRIALS, "wording"))
        name, odds, effects = self._outcomes.describe(shot, trials)
        trace = trace_delivery(rollout.regime, rollout.resting, self.side, delivery, rate=1.0)
        words = [*directions(rollout.regime, delivery, trace, self._outcomes.weight_name), *effects]
        win = None
        if self._odds:
            red = self._odds.after(points, self._replies)
            win = red if self.side is Side.RED else 1.0 - red
            words.insert(0, self._chance_in_words(win))
        value = float(self.net_points(points).mean())
        return Suggestion(delivery, bank_name(name, delivery, trace), value, odds, win, tuple(words))

    def _chance_in_words(self, win: float) -> Phrase:
        words = phrase("Advice", "Wins the match {often}.")
        if not self.position.lineup.comparable:
            words = phrase("Advice", "Against an equal, wins the match {often}.")
        return words.format(often=how_often(win))
