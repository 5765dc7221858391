"""Practice positions: takes one from a moment of a match, and finds the last one that was set up in practice."""

from typing import NamedTuple

from qtboard.core.errors import InputError
from qtboard.games import game_of
from qtboard.match.commands import Delivery, PlaceBodies, PlacedBody, Scenario, Shoot
from qtboard.match.controls import RealTimeControls
from qtboard.match.players import Level, Lineup, Player, Side, Style
from qtboard.match.transition import Checkpoint
from qtboard.play.what_if import shot_at
from qtboard.replay.line import Line
from qtboard.replay.recording import Recording
from qtboard.settings.schema import Regime


class PracticePosition(NamedTuple):
    """A position to practise from, with the shot to line up if there is one."""

    regime: Regime
    position: PlaceBodies
    delivery: Delivery | None = None
    lineup: Lineup = Lineup(practice=True)
    standing: Scenario | None = None  # a scenario's "match": the score, the hammer and the weights in hand

    @classmethod
    def of(cls, checkpoint: Checkpoint, delivery: Delivery | None = None) -> "PracticePosition":
        """Return the position at a checkpoint.

        In a real-time game the mallets stay where they are, and the computer keeps its side.
        Raises InputError if it cannot be played, as when the puck is in a goal.
        """
        regime, scenarios = checkpoint.state.as_played(checkpoint.regime), game_of(checkpoint.regime).scenarios
        if isinstance(controls := game_of(regime).controls, RealTimeControls):
            lineup = checkpoint.lineup
            red, blue = (Player() if player.bot else player for player in (lineup.red, lineup.blue))
            return cls(
                regime, *controls.set_up(checkpoint, delivery), lineup.updated(red=red, blue=blue, practice=True)
            )
        scenario = scenarios.describe(checkpoint, delivery)
        standing = scenario.pop("match", None)
        position, delivery = scenarios.set_up(regime, scenario)
        placed = PlaceBodies(position.bodies, position.shooter or checkpoint.state.turn)
        return cls(regime, placed, delivery, standing=standing)

    def recording(self) -> Recording:
        """Return a new practice recording that starts from this position."""
        recording = Recording.begin(self.regime, self.lineup)
        recording.play(self.position)
        return recording

    def scenario(self) -> Scenario:
        scenario = game_of(self.regime).scenarios.describe(self.recording().line.end, self.delivery)
        return {**scenario, "match": self.standing} if self.standing else scenario


def against_partner(regime: Regime, lineup: Lineup, partner: Style) -> PracticePosition:
    """Return practice for a match's first person, as red, against a partner as strong as its computer, or at club.

    The puck lies in the person's half for a keeper, and otherwise in the partner's.
    """
    game, players = game_of(regime), (lineup.red, lineup.blue)
    person = lineup.player(lineup.people[0]) if lineup.people else Player()
    level = next((player.level for player in players if player.level is not None), Level.CLUB)
    pair = Lineup(red=person, blue=Player(level=level, style=partner), seed=lineup.seed, practice=True)
    start = game.initial_checkpoint(regime, pair)
    half = game.real_time_controls.reach(start, Side.RED if partner is Style.KEEPER else Side.BLUE)
    return PracticePosition(regime, PlaceBodies((PlacedBody(None, (half.x0 + half.x1) / 2, 0.0),)), lineup=pair)


def position_at(recording: Recording, time: float, lined_up: Delivery | None = None) -> PracticePosition:
    """Return the position at a time on the current line.

    During a shot, return the position before it, with that shot.
    """
    line = recording.line
    transition = line.transitions[line.index_at(time)]
    if isinstance(transition.command, Shoot) and (time < transition.end.time or transition.end.state.winner):
        return PracticePosition.of(transition.start, transition.command.delivery)
    struck = shot_at(recording, time) if isinstance(recording.game.controls, RealTimeControls) else None
    try:
        if struck and line.passage(time)[0] <= struck.recorded.start <= time:
            return PracticePosition.of(struck.checkpoint, struck.delivery)
        return PracticePosition.of(recording.until(time)[-1].end, lined_up)
    except InputError:
        return PracticePosition.of(recording.until(line.passage(time)[0])[-1].end)


def last_set_up(line: Line) -> tuple[PlaceBodies, bool] | None:
    """Return the last position that was set up by hand, and whether a shot has followed it; or None if there is none.

    If a shot has followed, the position's shooter is the side that took it.
    """
    shooter = None
    for transition in reversed(line.transitions):
        match transition.command:
            case Shoot(side):
                shooter = side
            case PlaceBodies(bodies, placed_for) if _is_whole_position(transition.command, transition.end):
                return PlaceBodies(bodies, shooter or placed_for), shooter is not None
    return None


def _is_whole_position(place: PlaceBodies, end: Checkpoint) -> bool:
    """True if the command sets up a whole position, and does not only move an air hockey mallet."""
    return end.state.turn is not None or any(body.side is None for body in place.bodies)
