"""The air hockey opponents in figures, all measured from replays.

python -m tests.benchmarks.air_hockey [PART ...] [--released CHECKOUT]

The parts are saves, attack, adapting, styles, ladder, games and review.
CHECKOUT is a folder with commit 6fe633b, whose champion then plays today's.
"""

import argparse
import itertools
import time

import numpy as np

from qtboard.analysis.rally_review import RallyReviews
from qtboard.games.air_hockey.game import GAME
from qtboard.match.players import Level, Player, Side
from tests.air_hockey import sparring
from tests.air_hockey.drills import Health, computer_game, draw_shots, health, save_rate
from tests.air_hockey.goal_check import saved_when_replayed
from tests.air_hockey.set_shots import corner_told, holds, set_shots
from tests.benchmarks import released_player

SHOTS = 2000
SEED = 1000  # the players were tuned on lower seeds
ATTACK_GAMES = 10
LADDER_GAMES = 200
RELEASED_GAMES = 100
GAMES = 500
REVIEW_GAMES = 5  # of each pairing of levels
PRESSURES = (100, 200, 400, 800, 1600)
STYLES = (None, *GAME.styles)
PARKED = ((0.06, 0.08), (0.15, -0.1), (0.25, 0.08), (0.25, -0.15))  # m from the goal, and from its middle


def saves():
    print(f"Saves of {SHOTS} shots of each kind, %\n{'':18}{'direct':>8}{'bank':>8}")
    kinds = draw_shots(SHOTS, bank=False, seed=SEED), draw_shots(SHOTS, bank=True, seed=SEED)
    for level in (None, *Level):
        print(f"{level or 'parked':18}" + "".join(f"{100 * save_rate(level, shots):8.1f}" for shots in kinds))
    for style in GAME.styles:
        print(f"club {style:13}" + "".join(f"{100 * save_rate('club', shots[:500], style):8.1f}" for shots in kinds))


def _print_attack(name, games):
    """Describe the attack of the side that is given with each game."""
    shots = [shot for line, side in games for shot in set_shots(line, side)]
    held = np.concatenate([holds(line, side) for line, side in games])
    fouls = sum(event.code == "seven_seconds" and event.side is side for line, side in games for event in line.events)
    drift, cut, bank = np.mean([(shot.drift > 0.4, shot.cut > 10, shot.bank) for shot in shots], axis=0)
    print(
        f"{name:18}{len(shots):5} set shots: {drift:.0%} from a puck over 0.4 m/s, {cut:.0%} cut over 10°, {bank:.0%}"
        f" banks; the line-up tells {corner_told(shots):.0%} of corners; {np.mean(held > 3):.0%} of holds over 3 s,"
        f" the longest {held.max():.1f} s; {fouls} seven-second fouls"
    )


def _against_itself(player):
    lines = [computer_game(player, player, SEED + seed).line for seed in range(ATTACK_GAMES)]
    return list(itertools.product(lines, Side))


def attack():
    for level in Level:
        _print_attack(level, _against_itself(level))


def adapting():
    for level in (Level.LEAGUE, Level.CHAMPION):
        open_side = [
            np.mean([shot.arrives * y < 0 for shot in sparring.shots_at_parked(level, depth, y, 100, SEED)])
            for depth, y in PARKED
        ]
        print(f"{level}: set shots on the open side of a mallet parked at {PARKED}: {np.round(open_side, 2)}")
    for level, name in itertools.product(Level, ("UNDER", "STRAIGHT")):
        goals = [sparring.goals_by_repeating(level, getattr(sparring, name), 20, SEED + seed) for seed in range(40)]
        print(
            f"{level}: goals from one {name.lower()}, by fives: {np.reshape(goals, (-1, 4, 5)).mean((0, 2)).round(2)}"
        )


def _wins(one, other, games):
    """Return the share of games that `one` wins, with half from each end."""
    pairs = ((Side.RED, (one, other)) if seed % 2 else (Side.BLUE, (other, one)) for seed in range(games))
    return np.mean(
        [computer_game(*pair, SEED + n).line.end.state.winner is side for n, (side, pair) in enumerate(pairs)]
    )


def styles():
    for style in GAME.styles:
        _print_attack(f"league {style}", _against_itself(Player(level=Level.LEAGUE, style=style)))
        wins = [_wins(Player(level=level, style=style), level, 50) for level in (Level.CLUB, Level.LEAGUE)]
        print(f"{'':18}wins {wins[0]:.0%} against the all-round player at club, and {wins[1]:.0%} at league")


def ladder():
    for strength in range(0, 100, 10):
        print(f"{strength + 10} against {strength}: {_wins(strength + 10.0, float(strength), LADDER_GAMES):.1%}")


def released(checkout):
    modules, sides = released_player.load(checkout), tuple(Side) * (RELEASED_GAMES // 2)
    games = [(released_player.game(modules, side, Level.CHAMPION, SEED + n).line, side) for n, side in enumerate(sides)]
    wins = sum(line.end.state.winner is side.other for line, side in games)
    print(f"Today's champion wins {wins} of {len(games)} games against the released one")
    _print_attack("released champion", games[: 4 * ATTACK_GAMES])


def games():
    random, found, minutes, spent, unfinished = np.random.default_rng(SEED), [], [], 0.0, 0
    for number in range(GAMES):
        players = (Player(level=float(random.integers(101)), style=STYLES[random.integers(len(STYLES))]) for _ in Side)
        began = time.process_time()
        recording = computer_game(*players, SEED + number, {"air": {"pressure": PRESSURES[number % len(PRESSURES)]}})
        spent += time.process_time() - began
        minutes.append(recording.line.duration / 60)
        unfinished += recording.line.end.state.winner is None
        found.append(health(recording))
    worst, total = Health(*np.max(found, axis=0)), Health(*np.sum(found, axis=0))
    print(
        f"{GAMES} games of random strengths and styles at {PRESSURES} Pa, at {60 * sum(minutes) / spent:.0f}× real time"
    )
    print(f"Median {np.median(minutes):.1f} min, longest {max(minutes):.1f}; {unfinished} unfinished")
    print(
        f"{total.stalls:.0f} stalls, {total.other_fouls:.0f} other fouls, {total.through:.0f} passes through a mallet"
    )
    print(f"Deepest in a rail {worst.into_rail * 1e3:.4f} mm, and in a mallet {worst.into_mallet * 1e3:.4f} mm")


def review():
    saved, left_alone, goals, own = [], [], 0, 0
    for number, pair in enumerate(list(itertools.combinations_with_replacement(Level, 2)) * REVIEW_GAMES):
        recording = computer_game(*pair, SEED + number)
        goals += sum(recording.line.end.state.score)
        for shot in RallyReviews(goals_only=True).shots(recording.line):
            own += shot.goal.place is None
            if shot.goal.place:
                stood = recording.line.moment(shot.time).bodies[1 + shot.side.other.slot, :2]
                saved.append(saved_when_replayed(recording, shot, shot.goal.place))
                left_alone.append(saved_when_replayed(recording, shot, stood))
    print(f"Of {goals} goals the review gives a place for {len(saved)}; {own} were own goals or were going wide")
    print(f"Replayed, a mallet there saves {np.mean(saved):.1%}, and one where it stood {np.mean(left_alone):.1%}")


PARTS = {part.__name__: part for part in (saves, attack, adapting, styles, ladder, games, review)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*")
    parser.add_argument("--released", metavar="CHECKOUT")
    arguments = parser.parse_args()
    GAME.compile_kernels()
    for part in arguments.parts or ([] if arguments.released else PARTS):
        PARTS[part]()
    if arguments.released:
        released(arguments.released)
