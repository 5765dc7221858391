"""Any regime that the settings accept can be played, described, saved and read again."""

import contextlib
import random

import numpy as np
import pytest

from qtboard import load_regime
from qtboard.core.errors import InputError
from qtboard.core.phrases import Formatter
from qtboard.games import game_of
from qtboard.games.regimes import builtin, builtin_names
from qtboard.match.players import Level, Lineup, Player
from qtboard.play.agents import play_to_end
from qtboard.replay.recording import Recording
from qtboard.settings.editing import edited
from qtboard.settings.schema import settings_of
from qtboard.settings.toml_writer import save_regime
from qtboard.settings.values import Choice, Count, Number

NAMES = ("Ours", 'The "Back" Room \\ #2', "<b>Bar</b> {x}", "två\nrader\t\x7f", "🏒")
QUICK, THOROUGH = range(20), range(20, 200)
LONGEST_LAG = 10  # shots
LONGEST_FRAME = LONGEST_LAG + 2 * 16 + 4  # commands


def random_value(rng, kind):
    match kind:
        case Number(low, high):
            return rng.choice([low, high, rng.uniform(low, high), low + (high - low) * rng.random() ** 3])
        case Count(low, high):
            return rng.choice([low, high, rng.randint(low, high), rng.randint(low, min(high, low + 5))])
        case Choice(options):
            return rng.choice(list(options))
    return rng.random() < 0.5


def random_regime(rng, base):
    """Try edits over the whole range of each setting, bounds included, and keep those that are accepted."""
    regime, settings = builtin(base), settings_of(type(builtin(base)))
    for key in rng.sample(list(settings), rng.randint(1, len(settings))):
        with contextlib.suppress(InputError):
            regime = edited(regime, {key: random_value(rng, settings[key].kind)})
    return regime.model_copy(update={"name": rng.choice(NAMES)})


def play_a_frame(recording):
    for _ in range(LONGEST_FRAME):
        end = recording.line.end
        if end.state.frame > 1 or end.state.winner:
            return recording
        if end.state.lagging and end.state.shots > LONGEST_LAG:
            # The rules repeat a void lag without limit, and on some tables nobody can win one.
            return play_a_frame(Recording.begin(edited(end.regime, {"players.first_hammer": "toss"}), end.lineup))
        recording.play(recording.game.controls.decide(end))
    raise AssertionError("the frame never ended")


@pytest.mark.parametrize("seed", [*QUICK, *(pytest.param(seed, marks=pytest.mark.slow) for seed in THOROUGH)])
def test_a_random_regime_plays_and_is_saved_unchanged(seed, tmp_path):
    rng, base = random.Random(seed), builtin_names()[seed % len(builtin_names())]
    regime, path = random_regime(rng, base), tmp_path / "random.toml"
    # The second is saved over the first, whose layout it keeps.
    for each in (random_regime(rng, base), regime):
        save_regime(path, each, builtin(base))
        assert load_regime(path) == each

    red, blue = (Player(level=rng.choice([Level.NOVICE, Level.CLUB])) for _ in range(2))
    game, recording = game_of(regime), Recording.begin(regime, Lineup(red=red, blue=blue, seed=seed))
    if regime.game == "air_hockey":
        play_to_end(recording, until=20)
    else:
        recording = play_a_frame(recording)
    assert recording.line.duration > 0
    assert not np.isinf(game.bodies(recording.line.end)).any()

    game.table(regime)
    words = Formatter().format([game.rules_card(regime), game.readout(regime).values])
    assert "{" not in words and "nan" not in words.split()
