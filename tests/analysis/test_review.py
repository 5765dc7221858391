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
    review, coach, played = MatchReview(), recording.game.coach, recording.line.transitions

    review.evaluate(coach, played)
    for shot in review.unreviewed(played):
        review.review_shot(coach, shot)

    assert not review.unevaluated(played) and not review.unreviewed(played)
    before, after = (red if shooter is Side.RED else 1 - red for _, red in review.win_probabilities(played)[-2:])
    assert 0 < after < before < 1
    (reviewed,) = review.reviewed(played)
    assert reviewed.side is shooter and reviewed.loss.choice > 0
