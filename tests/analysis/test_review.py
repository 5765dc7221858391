"""Reviewing a match from a script, with no window."""

from qtboard.analysis.review import MatchReview
from qtboard.games.regimes import load_regime
from qtboard.match.commands import Delivery, Shoot
from qtboard.match.players import Lineup, Side
from qtboard.replay.recording import Recording


def test_a_match_is_reviewed_without_qt():
    recording = Recording.begin(load_regime("knock-off"), Lineup(seed=1))
    while (end := recording.line.end).state.turn is None or recording.game.display(
        end.regime, end.lineup, end.state
    ).choices:
        recording.play(recording.game.turn_controls.decide(end))
    shooter = end.state.turn
    recording.play(Shoot(shooter, Delivery(0.3, 0.0, 8.0, 0.0)))  # straight off the far end
    review, coach, played = MatchReview(), recording.game.coach, recording.line.stretches

    review.evaluate(coach, played)
    for shot in review.unjudged(played):
        review.judge(coach, shot)

    assert not review.unevaluated(played) and not review.unjudged(played)
    before, after = (red if shooter is Side.RED else 1 - red for _, red in review.win_probabilities(played)[-2:])
    assert 0 < after < before < 1
    (judged,) = review.judged(played)
    assert judged.side is shooter and judged.loss.choice > 0
