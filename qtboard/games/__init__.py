"""The games by name: packages with `settings.SCHEMA`, `game.GAME` and `TOPICS`, imported (kernels too) on first use."""

import importlib
from typing import cast

from qtboard.match.game import Game
from qtboard.match.reports import HelpTopic
from qtboard.settings.schema import Regime

GAMES = ("shuffleboard", "air_hockey")


def schema_of(name: str) -> type[Regime]:
    """Return a game's Regime subclass, which declares its settings."""
    return cast(type[Regime], importlib.import_module(f"qtboard.games.{name}.settings").SCHEMA)


def game_named(name: str) -> Game:
    return cast(Game, importlib.import_module(f"qtboard.games.{name}.game").GAME)


def topics_of(name: str) -> tuple[HelpTopic, ...]:
    return cast(tuple[HelpTopic, ...], importlib.import_module(f"qtboard.games.{name}.presentation.manual").TOPICS)


def game_of(regime: Regime) -> Game:
    return game_named(regime.game)
