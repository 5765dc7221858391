"""Hand error: the random difference between the delivery that a player intends and the one that is made."""

from qtboard.games.shuffleboard.rules.state import Position
from qtboard.match.commands import Delivery
from qtboard.match.controls import HandError
from qtboard.match.players import Level, Side
from qtboard.match.seeded_random import normal

NO_ERROR = HandError(0.0, 0.0)
HAND_ERRORS = {
    Level.NOVICE: HandError(0.04, 0.008),
    Level.CLUB: HandError(0.025, 0.005),
    Level.LEAGUE: HandError(0.015, 0.003),
    Level.CHAMPION: HandError(0.008, 0.0015),
}


def hand_error(position: Position, side: Side) -> HandError:
    """Return the standard deviations of a side's errors in speed and aim. They are zero in practice."""
    return NO_ERROR if position.lineup.practice else match_hand_error(position, side)


def match_hand_error(position: Position, side: Side) -> HandError:
    """Return the hand error that a side has in a match, even if this is practice."""
    level = position.lineup.player(side).level or position.regime.players.hand
    return NO_ERROR if level == "exact" else HAND_ERRORS[Level(level)]


def apply_hand_error(position: Position, side: Side, meant: Delivery) -> Delivery:
    """Return the delivery with random errors in speed and aim, which depend only on the seed and the shot's number."""
    hand, seed, number = hand_error(position, side), position.lineup.seed, position.state.shots
    return meant._replace(
        speed=meant.speed * (1.0 + hand.speed * normal(seed, "speed", number)),
        angle=meant.angle + hand.aim * normal(seed, "aim", number),
    )
