"""The referee's working copy of a match."""

from qtboard.games.air_hockey.settings import AirHockey
from qtboard.games.air_hockey.state import Position, State
from qtboard.match.amendments import bring_in
from qtboard.match.events import Event, Mark
from qtboard.match.players import Side
from qtboard.match.stretch import Checkpoint
from qtboard.settings.schema import Applies
from qtboard.settings.values import Value


class Sheet:
    """The mutable copy of a match that the rules work on during one command, with the events logged so far.

    `restarted` is True when the puck and mallets must be placed for a new serve or face-off.
    """

    def __init__(self, start: Position) -> None:
        self.lineup = start.lineup
        self.regime: AirHockey = start.regime
        self.wanted: AirHockey = start.wanted
        self.state: State = start.state
        self.time = start.time
        self.events: list[Event] = []
        self.restarted = False

    def set(self, **changes: object) -> None:
        """Replace these fields of the current state."""
        self.state = self.state.model_copy(update=changes)

    def say(self, mark: Mark, code: str, side: Side | None = None, rule: str = "", **values: Value) -> None:
        """Add an event at the current time."""
        self.events.append(Event(self.time, mark, code, side, (), values, rule))

    def bring_in(self, reach: Applies) -> None:
        """Apply the requested settings that take effect by `reach`, and log the change."""
        end, events = bring_in(Checkpoint(self.time, self.lineup, self.regime, self.wanted, self.state), reach)
        if end.regime != self.regime:
            self.regime = end.regime
            self.events += events
