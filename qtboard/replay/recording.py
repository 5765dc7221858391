"""The recording of a match: all its lines of play, and which one is current."""

import math
from collections.abc import Sequence

from qtboard.core.phrases import Phrase
from qtboard.games import game_of
from qtboard.match.commands import STEP_RATE, BeginMatch, Command, Scenario, StepRally
from qtboard.match.events import Event, Mark
from qtboard.match.players import Lineup
from qtboard.match.regime_changes import describe_regime_change
from qtboard.match.transition import Transition
from qtboard.replay.line import Line
from qtboard.settings.schema import Regime


class Recording:
    """A match with all its lines of play. `lines[0]` is the main line, and `line` the one being watched or played."""

    def __init__(self, lines: Sequence[Line], current: int = 0) -> None:
        self.lines = list(lines)
        self.line = self.lines[current]
        self.game = game_of(self.line.end.regime)
        self.lineup = self.line.end.lineup

    @classmethod
    def begin(cls, regime: Regime, lineup: Lineup, scenario: Scenario | None = None) -> "Recording":
        game = game_of(regime)
        return cls([Line([game.play(game.initial_checkpoint(regime, lineup), BeginMatch(scenario))])])

    def play(self, command: Command) -> None:
        """Play a command at the end of the current line and record the result. If it is refused, nothing changes."""
        while True:
            transition = self.game.play(self.line.end, command)
            self.line.extend(transition)
            if not isinstance(command, StepRally) or transition.end.state.winner:
                return
            command = StepRally(command.controls[steps_completed(transition, transition.end.time) :])
            if not len(command.controls):
                return

    def fork(self, time: float) -> Line:
        """Start a new line that branches from the current one at a time, and make it current. The old line is kept."""
        return self.branch(self.until(time))

    def until(self, time: float) -> list[Transition]:
        """Return the transitions up to a time. A rally is cut there, and a shot that began earlier is kept whole."""
        kept = self.line.transitions[: self.line.index_at(time) + 1]
        last = kept[-1]
        if isinstance(last.command, StepRally) and time < last.end.time:
            kept.pop()
            if steps := steps_completed(last, time):
                kept.append(self.game.play(last.start, StepRally(last.command.controls[:steps])))
        elif time <= last.start.time < last.end.time and len(kept) > 1:
            kept.pop()
        return kept

    def branch(self, transitions: Sequence[Transition]) -> Line:
        """Add a line that begins with these transitions of the current one, and make it current."""
        self.line = Line(transitions, notes=[note for note in self.line.notes if note.time <= transitions[-1].end.time])
        self.lines.append(self.line)
        return self.line

    def describe_event(self, event: Event) -> Phrase | None:
        """Return an event's description for the log, or None if the log leaves it out."""
        if event.mark is Mark.REGIME:
            return describe_regime_change(event, self.game.schema)
        return self.game.describe_event(event, self.lineup if event.mark is Mark.RESULT else self.shooters(event.time))

    def shooters(self, time: float) -> Lineup:
        """Return the lineup with the names of those who play at a time, which in doubles may be the partners."""
        if not (self.lineup.red.partner or self.lineup.blue.partner):
            return self.lineup
        moment = self.line.moment(time)
        return moment.state.shooters(moment.regime, self.lineup)


def steps_completed(run: Transition, time: float) -> int:
    """Return the number of whole steps of a rally transition that are complete at a time."""
    return max(0, math.floor((time - run.start.time) * STEP_RATE + 1e-6))
