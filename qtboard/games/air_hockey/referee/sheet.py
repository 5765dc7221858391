"""The referee's working copy of a match."""

from qtboard.games.air_hockey.settings import AirHockey
from qtboard.games.air_hockey.state import Position, State
from qtboard.match.amendments import apply_pending
from qtboard.match.events import Event, Mark
from qtboard.match.players import Side
from qtboard.match.stretch import Checkpoint
from qtboard.settings.schema import Applies
from qtboard.settings.values import Value


class RulingContext:
    """The mutable copy of a match that the rules work on during one command, with the events logged so far.

    `restarted` is True when the puck and mallets must be placed for a new serve or face-off.
    """

    def __init__(self, start: Position) -> None:
        self.lineup = start.lineup
        self.regime: AirHockey = start.regime
        self.wanted: AirHockey = start.requested
        self.state: State = start.state
        self.time = start.time
        self.events: list[Event] = []
        self.restarted = False

    def update(self, **changes: object) -> None:
        """Replace these fields of the current state."""
        self.state = self.state.model_copy(update=changes)

    def log(self, mark: Mark, code: str, side: Side | None = None, rule: str = "", **values: Value) -> None:
        """Add an event at the current time."""
        self.events.append(Event(self.time, mark, code, side, (), values, rule))

    def apply_pending(self, reach: Applies) -> None:
        """Apply the requested settings that take effect by `reach`, and log the change."""
        end, events = apply_pending(Checkpoint(self.time, self.lineup, self.regime, self.wanted, self.state), reach)
        if end.regime != self.regime:
            self.regime = end.regime
            self.events += events
