"""What-if analysis: plays a recorded shot again with other settings or another delivery, without changing the
recording.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from qtboard.match.commands import STEP_RATE, ChangeRegime, Command, Delivery, Shoot, StepRally
from qtboard.match.controls import TurnControls
from qtboard.match.display import BodyKind
from qtboard.match.events import Event, Mark
from qtboard.match.game import Game
from qtboard.match.players import Side
from qtboard.match.transition import SPIN, VX, VY, Checkpoint, Transition, instant_transition
from qtboard.replay.event_index import SAME_TIME
from qtboard.replay.intervals import release_of
from qtboard.replay.line import Line
from qtboard.replay.recording import Recording, steps_completed
from qtboard.settings.editing import edited
from qtboard.settings.schema import Applies, Regime, settings_of
from qtboard.settings.values import Choice, Number, Value

MAX_FLIGHT_TIME = 5.0  # s for which a puck is followed
LANDING_TIME = 0.35  # s

_ENDS_A_FLIGHT = (Mark.CONTACT, Mark.GOAL, Mark.FALL, Mark.START)


class DeliveryChange(NamedTuple):
    """A change to a delivery.

    `speed` is a fraction of the recorded speed to add, and the others are added as they are.
    """

    speed: float = 0.0
    angle: float = 0.0
    y: float = 0.0
    spin: float = 0.0

    def applied_to(self, delivery: Delivery) -> Delivery:
        """Return the delivery with this change applied."""
        x, y, speed, angle, spin = delivery
        return Delivery(x, y + self.y, speed * (1.0 + self.speed), angle + self.angle, spin + self.spin)


@dataclass(frozen=True)
class WhatIf:
    """The changes to try in a what-if: other settings, and a change to the delivery."""

    settings: Mapping[str, Value] = field(default_factory=dict)
    delivery_change: DeliveryChange = field(default_factory=DeliveryChange)


@dataclass(frozen=True, eq=False)
class ShotRun:
    """One playing of a shot, recorded or hypothetical, in a line that need not begin at time 0.

    The shot is over at `stop`: all is at rest, or the puck has met a mallet or left the table. The table stays as the
    shot left it until `last`.
    """

    line: Line
    start: float
    stop: float
    last: float

    @property
    def events(self) -> Sequence[Event]:
        return self.line.events_between(self.start, self.last + 2 * SAME_TIME)

    @property
    def landed(self) -> float:
        """The time by which a weight that fell has landed."""
        return min(self.stop + LANDING_TIME, self.last)

    def falls(self, row: int) -> bool:
        return any(event.mark is Mark.FALL and row in event.bodies for event in self.events)


@dataclass(frozen=True, eq=False)
class RecordedShot:
    """A recorded shot that can be played again: a weight's slide, or the puck's flight from one touch to the next.

    `before` has the line's transitions up to it, and `row` is the weight's or the puck's index in the samples.
    """

    game: Game
    recorded: ShotRun
    before: Sequence[Transition]
    side: Side | None
    row: int
    delivery: Delivery

    @property
    def checkpoint(self) -> Checkpoint:
        return self.before[-1].end

    def can_keep(self, what_if: WhatIf) -> bool:
        """True if the what-if could have happened in the match, so it can become a variation.

        Outside practice, nobody can give a puck a chosen velocity.
        """
        in_turns = isinstance(self.game.controls, TurnControls)
        struck = in_turns or self.checkpoint.lineup.practice or not any(what_if.delivery_change)
        return struck and not self.replaces_equipment(what_if)

    def replaces_equipment(self, what_if: WhatIf) -> bool:
        """True if the what-if changes a setting, such as a diameter, that in play waits for a new frame or serve."""
        settings = settings_of(self.game.schema)
        return any(settings[key].applies > Applies.NEXT_SHOT for key in what_if.settings)


def what_if_keys(regime: Regime) -> list[str]:
    """Return the keys of the settings that a what-if can change: those of the surface, and of the weights or puck."""
    return [
        key
        for key, setting in settings_of(type(regime)).items()
        if key.partition(".")[0] in regime.what_if_sections
        and isinstance(setting.kind, Number | Choice)
        and (not setting.needs or regime.value(setting.needs))
    ]


def shot_at(recording: Recording, time: float) -> RecordedShot | None:
    """Return the shot in progress at a time on the current line, or else the one before, or else the first."""
    return (_delivery_at if isinstance(recording.game.controls, TurnControls) else _flight_at)(recording, time)


def play_what_if(shot: RecordedShot, what_if: WhatIf) -> ShotRun:
    """Play the shot again with the changes, and with mallets moving as recorded.

    Raises InputError if that is impossible.
    """
    start, in_turns = shot.checkpoint, isinstance(shot.game.controls, TurnControls)
    if not in_turns and any(what_if.delivery_change):
        start = replace(start, lineup=start.lineup.model_copy(update={"practice": True}))
    if shot.replaces_equipment(what_if):
        start = replace(start, regime=edited(start.regime, what_if.settings))
        scenarios = shot.game.scenarios
        scenarios.set_up(start.regime, scenarios.describe(start, None))  # refuses bodies that now overlap
    opening: list[Command] = [ChangeRegime(edited(start.requested, what_if.settings))] if what_if.settings else []
    if in_turns or any(what_if.delivery_change):
        opening.append(Shoot(shot.side or Side.RED, what_if.delivery_change.applied_to(shot.delivery), exact=True))
    # A line needs a first transition, and this one takes no time.
    trial = Recording(
        [Line([instant_transition(start, ChangeRegime(start.requested), start, shot.game.bodies(start))])]
    )
    for command in opening:
        trial.play(command)
    if in_turns:
        return _slide(trial.line, trial.line.transitions[-1])
    for command in _commands_from(shot.recorded.line, start.time, what_if.settings):
        if trial.line.end.state.winner is None:
            trial.play(command)
    return _flight(trial.line, start.time)


def keep_as_variation(recording: Recording, shot: RecordedShot, run: ShotRun) -> Line:
    """Add a what-if to the recording as a variation, and make it current. `RecordedShot.can_keep` must be true."""
    played = Recording([run.line]).until(run.last + 1 / STEP_RATE)[1:]
    notes = [note for note in recording.line.notes if note.time < run.start]
    line = recording.branch(shot.before)
    line.notes = notes
    for transition in played:
        recording.play(transition.command)
    return line


def _delivery_at(recording: Recording, time: float) -> RecordedShot | None:
    line = recording.line
    here = line.index_at(time)
    order = (*range(here, 0, -1), *range(here + 1, len(line.transitions)))
    index = next((index for index in order if isinstance(line.transitions[index].command, Shoot)), None)
    if index is None:
        return None
    transition = line.transitions[index]
    return RecordedShot(recording.game, _slide(line, transition), line.transitions[:index], *release_of(transition))


def _slide(line: Line, transition: Transition) -> ShotRun:
    moving = np.flatnonzero(np.nan_to_num(transition.samples[:-1, :, [VX, VY, SPIN]]).any(axis=(1, 2)))
    stop = float(transition.times[moving[-1] + 1]) if len(moving) else transition.start.time
    return ShotRun(line, transition.start.time, stop, max(transition.end.time - SAME_TIME, transition.start.time))


def _flight_at(recording: Recording, time: float) -> RecordedShot | None:
    line, game = recording.line, recording.game
    count = line.count_events(time + SAME_TIME)
    order = (*range(count - 1, -1, -1), *range(count, len(line.events)))
    for touch in (line.events[index] for index in order if _starts_flight(line.events[index])):
        start = math.ceil(touch.time * STEP_RATE - SAME_TIME) / STEP_RATE
        if start < line.duration:
            before = recording.until(start)
            end = before[-1].end
            bodies = game.display(end.regime, end.lineup, end.state).bodies
            row = next(row for row, body in enumerate(bodies) if body.kind is BodyKind.PUCK)
            x, y, vx, vy, spin, _ = game.bodies(end)[row].tolist()
            delivery = Delivery(x, y, math.hypot(vx, vy), math.atan2(vy, vx), spin)
            return RecordedShot(game, _flight(line, end.time), before, touch.side, row, delivery)
    return None


def _starts_flight(event: Event) -> bool:
    """True if an event starts a flight of the puck: a mallet's touch, or a launch in practice."""
    return event.mark is Mark.CONTACT or (event.mark is Mark.START and "speed" in event.values)


def _flight(line: Line, start: float) -> ShotRun:
    limit = min(start + MAX_FLIGHT_TIME, line.duration)
    stop = next((e.time for e in line.events_between(start, limit) if e.mark in _ENDS_A_FLIGHT), limit)
    return ShotRun(line, start, stop, max(stop - SAME_TIME, start))


def _commands_from(line: Line, start: float, settings: Mapping[str, Value]) -> Iterator[Command]:
    """Yield the recorded rally steps and regime changes for the longest flight from `start`.

    Past the line's end, the mallets stay still.
    """
    left = round(MAX_FLIGHT_TIME * STEP_RATE)
    for transition in line.transitions[line.index_at(start) : line.index_at(start + MAX_FLIGHT_TIME) + 1]:
        if isinstance(transition.command, StepRally):
            rows = transition.command.controls[steps_completed(transition, start) :][:left]
            left -= len(rows)
            if len(rows):
                yield StepRally(rows)
        elif isinstance(transition.command, ChangeRegime) and transition.start.time > start:
            yield ChangeRegime(edited(transition.command.regime, settings) if settings else transition.command.regime)
    if left:
        yield StepRally(np.full((left, 2, 3), np.nan, np.float32))
