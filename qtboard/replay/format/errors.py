"""The errors for a replay file that cannot be opened, one function for each cause."""

from qtboard.core.errors import InputError
from qtboard.core.files import MEGABYTE
from qtboard.core.phrases import Text, phrase
from qtboard.version import __version__


def not_a_replay() -> InputError:
    return InputError(phrase("Replays", "it is not a qtboard replay"))


def truncated() -> InputError:
    return InputError(phrase("Replays", "the replay is cut off: its end is missing. Copy or download it again"))


def damaged(reason: Text) -> InputError:
    return InputError(phrase("Replays", "the replay has been altered or damaged: {reason}").format(reason=reason))


class InvalidDataError(InputError):
    """Raised when a replay file is intact, but holds data that this release cannot use."""


def invalid_data(part: str) -> InputError:
    """Return the error for invalid data at `part`, a path in the file such as "stretches[3].samples"."""
    return InvalidDataError(damaged(phrase("Replays", "{part} is not valid").format(part=part)).message)


def newer_format(found: int, known: int) -> InputError:
    message = phrase(
        "Replays", "a newer qtboard wrote this replay, in format {found}. qtboard {version} reads up to format {known}"
    )
    return InputError(message.format(found=found, known=known, version=__version__))


def newer_release(version: str) -> InputError:
    message = phrase(
        "Replays", "a newer qtboard, {newer}, wrote this replay, and it holds things that qtboard {version} cannot read"
    )
    return InputError(message.format(newer=version, version=__version__))


def too_large(limit: int) -> InputError:
    return InputError(phrase("Replays", "it is larger than the limit of {size} MB").format(size=limit // MEGABYTE))


def unpacks_too_large(part: Text, limit: int) -> InputError:
    message = phrase("Replays", "{part} would unpack to more than the limit of {size} MB")
    return InputError(message.format(part=part, size=limit // MEGABYTE))


def too_many_lines(limit: int) -> InputError:
    message = phrase("Replays", "its lines together hold more than the limit of {count} stretches and events")
    return InputError(message.format(count=limit))
