"""Every setting of table shuffleboard. The defaults are tournament Knock-Off."""

from qtboard.games.shuffleboard.settings.regime import Shuffleboard

SCHEMA = Shuffleboard

__all__ = ["SCHEMA", "Shuffleboard"]
