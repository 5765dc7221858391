"""Today's shuffleboard champion against that of the first release (commit 6fe633b), with the same hand.

Run with `python -m tests.benchmarks.champion CHECKOUT`, where CHECKOUT is a folder that holds that commit.
"""

import argparse
import dataclasses

import numpy as np

import qtboard
from qtboard.analysis.tournament import wilson_interval
from qtboard.games.shuffleboard.game import GAME
from qtboard.match.commands import Delivery, RefereeCall, Shoot
from qtboard.match.players import Level, Side
from tests.benchmarks.matches import play_match
from tests.benchmarks.released import importing_from


def released_champion(checkout, name):
    """Return a function that gives the released champion's command in one of today's positions."""
    with importing_from(checkout):
        from qtboard.games.shuffleboard.opponent import decide

        from qtboard import load_regime
        from qtboard.games.shuffleboard.game import GAME as old
        from qtboard.match.players import Lineup, Player

        champion = Player(level="champion")
        start = old.rack(load_regime(name), Lineup(red=champion, blue=champion))

    def choose(position):
        state = old.state.model_validate(position.state.model_dump(mode="json", exclude={"before", "void_lags"}))
        lineup = start.lineup.model_copy(update={"seed": position.lineup.seed})
        command = decide(dataclasses.replace(start, state=state, lineup=lineup))
        side = Side(command.side)
        return Shoot(side, Delivery(*command.delivery)) if hasattr(command, "delivery") else RefereeCall("hammer", side)

    return choose


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout")
    parser.add_argument("regimes", nargs="*", default=["knock-off", "corner"])
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    GAME.compile_kernels()
    for name in arguments.regimes:
        regime, released = qtboard.load_regime(name), released_champion(arguments.checkout, name)
        wins, thinking = 0, []
        for games in range(1, arguments.games + 1):
            match = play_match(regime, Level.CHAMPION, Level.CHAMPION, arguments.seed, games, released)
            wins, thinking = wins + (match.winner is Side.RED), thinking + match.thinking
            if games % 20 == 0 or games == arguments.games:
                share = wilson_interval(wins, games)
                print(
                    f"{regime.name}, {games} games: won {share.rate:.1%} ({share.low:.1%} to {share.high:.1%});",
                    f"decides in {np.median(thinking) * 1e3:.0f} ms, at worst {max(thinking) * 1e3:.0f}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
