"""The exception for bad input, and how messages quote that input."""

from qtboard.core.phrases import Phrase, Text, phrase

MAX_QUOTED_LENGTH = 60  # characters of a bad value that a message repeats


class InputError(ValueError):
    """Raised for refused input. The message names the cause and what is allowed, and `key` any setting at fault."""

    def __init__(self, message: Phrase, key: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.key = key

    def at(self, place: Text) -> "InputError":
        """Return the same error, with the file, line or key where it arose put in front."""
        return InputError(phrase("Input", "{place}: {message}").format(place=place, message=self.message), self.key)


def quoted(value: object) -> str:
    """Return an input value as short, one-line text for an error message, written as it might have been typed."""
    match value:
        case bool():
            text = str(value).lower()
        case None:
            text = "null"
        case str():
            text = '"' + "".join(c if c.isprintable() else repr(c)[1:-1] for c in value[: 2 * MAX_QUOTED_LENGTH]) + '"'
        case int() if value.bit_length() > 1000:  # str() refuses very long integers
            text = "1e300+"
        case list() | tuple():
            text = "[…]"
        case dict():
            text = "{…}"
        case _:
            text = str(value)
    return text if len(text) <= MAX_QUOTED_LENGTH else text[:MAX_QUOTED_LENGTH] + "…"
