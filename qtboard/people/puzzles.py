"""Makes a drill from the position on the table, from one found by search, or from a person's past mistake."""

import contextlib
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from qtboard.analysis.review import BLUNDER
from qtboard.core.errors import InputError
from qtboard.core.phrases import phrase
from qtboard.games import game_of
from qtboard.match.coach import Suggestion
from qtboard.match.commands import Shoot
from qtboard.match.players import Lineup, Player, Side
from qtboard.match.seeded_random import bits
from qtboard.match.transition import Checkpoint, Transition
from qtboard.people.names import name_key
from qtboard.people.results import recorded_names
from qtboard.play.drills import OPPONENT, Drill
from qtboard.replay.autosave.journal import read_journal
from qtboard.replay.autosave.recovery import recent_matches
from qtboard.replay.recording import Recording
from qtboard.settings.schema import Regime

FOUND, MISTAKES = "puzzles", "mistakes"  # the keys under which all puzzles of each kind are stored
TITLES = {FOUND: phrase("Drills", "Puzzles"), MISTAKES: phrase("Drills", "Your mistakes")}
PUZZLE_TRIES = 3
CLEAR_LEAD = 0.75  # expected points by which the best idea must beat the next
LEAST_ODDS = 0.5  # that the best idea works
ACCEPT_OBVIOUS_AFTER = 12  # positions searched, after which an obvious or less clear puzzle will do
MOST_SEARCHED = 40  # positions, before giving up
MOST_REVIEWED = 6  # shots of one match: those after which the chance to win fell most
MOST_MATCHES = 10


class Puzzle(NamedTuple):
    drill: Drill
    origin: str = ""  # identifies the shot that a mistake was, so that it is offered once


def _suggestions(position: Checkpoint) -> tuple[Suggestion, ...]:
    game = game_of(position.regime)
    assert game.coach
    return game.coach.suggest(position, game.turn_controls.release_area(position.regime).default[0])


def drill_of(position: Checkpoint, name: str, about: str = "") -> Drill:
    """Return a drill of a position in a match, whose goal is to do as well as the coach's best shot."""
    game = game_of(position.regime)
    assert game.drills and game.drills.puzzles
    other = position.lineup.player((position.state.turn or Side.RED).other)
    opponent = OPPONENT if other.level is None else Player(level=other.level, style=other.style)
    goal = game.drills.puzzles.goal_for(position, _suggestions(position)[0])
    return Drill("", name, about, position.regime, (game.scenarios.describe(position, None),), goal, opponent=opponent)


def find_puzzle(regime: Regime, seed: int, cancelled: Callable[[], bool] = bool) -> Puzzle | None:
    """Search for a position in which one idea is clearly best. Return None if there is none among those tried."""
    drills = game_of(regime).drills
    assert drills and drills.puzzles
    found = None
    for number in range(MOST_SEARCHED):
        if cancelled() or (found and number >= ACCEPT_OBVIOUS_AFTER):
            break
        scenario = drills.puzzles.random_position(regime, bits(seed, number))
        position = Recording.begin(regime, Lineup(seed=seed), scenario).line.end
        best, *others = _suggestions(position)
        if not others or best.odds < LEAST_ODDS:
            continue
        if best.value - max(each.value for each in others) >= CLEAR_LEAD:
            found = position
            if not drills.puzzles.is_obvious(position, best):
                break
        elif not found:
            # Without knock-offs, the next idea is mostly the same shot at another pace, and worth nearly as much.
            struck = drills.puzzles.struck_weights(position, best)
            rivals = [each for each in others if drills.puzzles.struck_weights(position, each) != struck] or others[-1:]
            found = position if best.value - max(each.value for each in rivals) >= BLUNDER else None
    return Puzzle(_as_puzzle(found, FOUND)) if found else None


def find_mistake(
    recordings: Iterable[Recording], name: str, seen: Collection[str], cancelled: Callable[[], bool] = bool
) -> Puzzle | None:
    """Return a person's worst shot that is not among `seen`, from the first of the recordings that has one."""
    for recording in recordings:
        coach, sides = recording.game.coach, recorded_names(recording.lineup)
        if coach is None or recording.lineup.practice:
            continue
        own = [side for side, each in sides.items() if name_key(each) == name_key(name)]
        falls = {}
        for shot in recording.line.transitions:
            if cancelled():
                return None
            if isinstance(shot.command, Shoot) and shot.command.side in own:
                change = coach.win_probability(shot.end) - coach.win_probability(shot.start)
                falls[shot] = change if shot.command.side is Side.RED else -change
        for shot in sorted(falls, key=falls.__getitem__)[:MOST_REVIEWED]:
            loss = None if _origin(shot) in seen or cancelled() else coach.review(shot)
            if loss and loss.choice + loss.execution - loss.uncertainty >= BLUNDER:
                return Puzzle(_as_puzzle(shot.start, MISTAKES), _origin(shot))
    return None


def recent_recordings(name: str) -> Iterator[Recording]:
    """Yield a person's latest autosaved matches, the newest first."""
    lineups = ((match, match.summary.lineup) for match in recent_matches())
    own = [match for match, lineup in lineups if name_key(name) in map(name_key, recorded_names(lineup).values())]
    for match in own[:MOST_MATCHES]:
        with contextlib.suppress(InputError):
            yield read_journal(match.journal)


def _origin(shot: Transition) -> str:
    return f"{shot.start.lineup.seed}@{shot.start.time:.3f}"


def _as_puzzle(position: Checkpoint, key: str) -> Drill:
    return replace(drill_of(position, TITLES[key].source), key=key, tries=PUZZLE_TRIES, until_made=True)
