"""Reviews the shots and goals of a real-time match, and finds the habit that cost a side most."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from qtboard.core.phrases import Phrase, phrase
from qtboard.games import game_of
from qtboard.match.events import Event, Mark
from qtboard.match.players import Lineup, Side
from qtboard.match.rally_review import ShotReview
from qtboard.replay.line import Line

FEWEST_GOALS = 2  # one goal is not a habit


class RallyReviews:
    """Reviews a line passage by passage, and keeps the results, so that a line that grows costs only its new part."""

    def __init__(self, goals_only: bool = False) -> None:
        self._goals_only = goals_only
        self._known: dict[int, tuple[Event, list[ShotReview]]] = {}  # by the identity of a passage's last event

    def shots(self, line: Line) -> list[ShotReview]:
        """Return the reviews of a line's shots in order, or none in a game that has no such review."""
        review, events = game_of(line.end.regime).review_rally, line.events
        if review is None:
            return []
        starts = [index for index, event in enumerate(events) if event.mark is Mark.START]
        known = {}
        for first, end in pairwise([*starts, len(events)]):
            last = events[end - 1]
            if id(last) not in self._known:
                self._known[id(last)] = last, review(events[first:end], line.moment, line.end.lineup, self._goals_only)
            known[id(last)] = self._known[id(last)]
        self._known = known
        return [shot for _, shots in known.values() for shot in shots]


def costliest_habits(shots: Sequence[ShotReview], lineup: Lineup) -> list[Phrase]:
    """Name the habit behind most of the goals that each person conceded; or each side, if no person played."""
    said = []
    for side in lineup.people or tuple(Side):
        goals = [shot.goal for shot in shots if shot.goal and shot.goal.conceded_by is side]
        for habit, count in Counter(goal.habit for goal in goals if goal.habit).most_common(1):
            if count >= FEWEST_GOALS:
                yours = phrase("GoalReview", "Your costliest habit: {habit}, in {count} of {goals} goals. {advice}")
                named = phrase("GoalReview", "{name}'s costliest habit: {habit}, in {count} of {goals} goals. {advice}")
                words = yours if lineup.people == (side,) else named
                values = {"habit": habit.name, "advice": habit.advice, "count": count, "goals": len(goals)}
                said.append(words.format(name=lineup.name(side), **values))
    return said
