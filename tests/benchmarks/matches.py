"""Plays matches between computers for the benchmarks, with the seeds that `qtboard match` gives its games."""

import time
from typing import NamedTuple

from qtboard.games.shuffleboard.ai.choose_shot import choose_shot
from qtboard.games.shuffleboard.game import GAME
from qtboard.match.commands import BeginMatch
from qtboard.match.players import Lineup, Player, Side
from qtboard.match.seeded_random import bits


class Match(NamedTuple):
    winner: Side
    positions: list  # before each decision
    events: list
    thinking: list  # red's CPU seconds for each decision
    score: tuple


def play_match(regime, red, blue, seed, number, blue_decides=choose_shot):
    lineup = Lineup(red=Player(level=red), blue=Player(level=blue), seed=bits(seed, "game", number))
    position = GAME.play(GAME.initial_checkpoint(regime, lineup), BeginMatch()).end
    positions, events, thinking = [], [], []
    while position.state.winner is None:
        positions.append(position)
        if position.state.turn is Side.RED:
            start = time.process_time()
            command = choose_shot(position)
            thinking.append(time.process_time() - start)
        else:
            command = blue_decides(position)
        transition = GAME.play(position, command)
        position = transition.end
        events += transition.events
    return Match(position.state.winner, positions, events, thinking, position.state.score)
