"""Hand error: the random difference between the delivery that a player intends and the one that is made."""

from qtboard.games.shuffleboard.levels import hand_error_at
from qtboard.games.shuffleboard.rules.state import Position
from qtboard.match.commands import Delivery
from qtboard.match.controls import HandError
from qtboard.match.players import Level, Side
from qtboard.match.seeded_random import normal

NO_ERROR = HandError(0.0, 0.0)


def hand_error(position: Position, side: Side) -> HandError:
    """Return the standard deviations of a side's errors in speed and aim. They are zero in practice."""
    return NO_ERROR if position.lineup.practice else match_hand_error(position, side)


def match_hand_error(position: Position, side: Side) -> HandError:
    """Return the hand error that a side has in a match, even if this is practice."""
    level = level_of_hand(position, side)
    return NO_ERROR if level is None else hand_error_at(level)


def expected_hand_error(position: Position, side: Side) -> HandError:
    """Return the hand error that the coach allows for: a person's measured steadiness, or else the match's."""
    steadiness = position.lineup.player(side).steadiness
    return HandError(*steadiness) if steadiness else match_hand_error(position, side)


def level_of_hand(position: Position, side: Side) -> Level | float | None:
    """Return the level or strength whose hand error a side has, or None if its hand is exact."""
    level, hand = position.lineup.player(side).level, position.regime.players.hand
    return Level(hand) if level is None and hand != "exact" else level


def apply_hand_error(position: Position, side: Side, meant: Delivery) -> Delivery:
    """Return the delivery with random errors in speed and aim, which depend only on the seed and the shot's number."""
    hand, seed, number = hand_error(position, side), position.lineup.seed, position.state.shots
    return meant._replace(
        speed=meant.speed * (1.0 + hand.speed * normal(seed, "speed", number)),
        angle=meant.angle + hand.aim * normal(seed, "aim", number),
    )
