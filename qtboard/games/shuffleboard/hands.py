"""Hand error: the random difference between the delivery that a player intends and the one that is made."""

from qtboard.games.shuffleboard.state import Position
from qtboard.match.chance import normal
from qtboard.match.commands import Delivery
from qtboard.match.controls import Hand
from qtboard.match.players import Level, Side

EXACT = Hand(0.0, 0.0)
HANDS = {
    Level.NOVICE: Hand(0.04, 0.008),
    Level.CLUB: Hand(0.025, 0.005),
    Level.LEAGUE: Hand(0.015, 0.003),
    Level.CHAMPION: Hand(0.008, 0.0015),
}


def hand_of(position: Position, side: Side) -> Hand:
    """Return the standard deviations of a side's errors in speed and aim. They are zero in practice."""
    return EXACT if position.lineup.practice else match_hand(position, side)


def match_hand(position: Position, side: Side) -> Hand:
    """Return the hand error that a side has in a match, even if this is practice."""
    level = position.lineup.player(side).level or position.regime.players.hand
    return EXACT if level == "exact" else HANDS[Level(level)]


def strayed(position: Position, side: Side, meant: Delivery) -> Delivery:
    """Return the delivery with random errors in speed and aim, which depend only on the seed and the shot's number."""
    hand, seed, number = hand_of(position, side), position.lineup.seed, position.state.shots
    return meant._replace(
        speed=meant.speed * (1.0 + hand.speed * normal(seed, "speed", number)),
        angle=meant.angle + hand.aim * normal(seed, "aim", number),
    )
