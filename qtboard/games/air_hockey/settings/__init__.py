"""Every setting of air hockey. The defaults are the tournament game."""

from qtboard.games.air_hockey.settings.regime import AirHockey

SCHEMA = AirHockey

__all__ = ["SCHEMA", "AirHockey"]
