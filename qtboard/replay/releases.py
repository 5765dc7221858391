"""Reading replays that an earlier or a later release wrote in the same format."""

import contextlib
import re
from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import BaseModel

from qtboard.games.regimes import builtin, builtin_names
from qtboard.replay import refusals
from qtboard.replay.records import Index
from qtboard.settings.schema import sections_of
from qtboard.version import __version__

_RELEASE = re.compile(r"[0-9]{1,9}(\.[0-9]{1,9}){0,3}")


class Stamp(BaseModel):
    """The part of the manifest that no release changes."""

    format: Index
    written_by: Any = None


def completed(fields: Mapping[str, Any]) -> dict[str, Any]:
    """Give a stored regime the settings that were added after it was written.

    They come from its base, which must play as it always did: a released built-in regime never changes.
    """
    if fields.get("base") not in builtin_names():
        return dict(fields)
    base = builtin(fields["base"])
    sections = {name: dict(getattr(base, name)) | fields.get(name, {}) for name in sections_of(type(base))}
    return {**fields, **sections}


@contextlib.contextmanager
def written_by(version: object) -> Iterator[None]:
    """What a later release added is not damage. It is refused too, since leaving it out would show another match."""
    try:
        yield
    except refusals.UnsoundError as error:
        if _numbers(version) > _numbers(__version__):
            raise refusals.newer_parts(".".join(map(str, _numbers(version)))) from error
        raise


def _numbers(version: object) -> tuple[int, ...]:
    found = _RELEASE.match(version) if isinstance(version, str) else None
    return tuple(map(int, found[0].split("."))) if found else ()
