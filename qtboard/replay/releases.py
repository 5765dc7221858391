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


class VersionFields(BaseModel):
    """The fields of the manifest that every release has: the format and the release that wrote it."""

    format: Index
    written_by: Any = None


def with_missing_settings(fields: Mapping[str, Any]) -> dict[str, Any]:
    """Return a stored regime's fields, with any setting that was added since taken from its base regime.

    That keeps old replays playing as they did, because a released built-in regime never changes.
    """
    if fields.get("base") not in builtin_names():
        return dict(fields)
    base = builtin(fields["base"])
    sections = {name: dict(getattr(base, name)) | fields.get(name, {}) for name in sections_of(type(base))}
    return {**fields, **sections}


@contextlib.contextmanager
def blaming_newer_release(version: object) -> Iterator[None]:
    """Report invalid data in the block as "written by a newer qtboard", if `version` is later than this release.

    The file is still refused, since ignoring what that release added would show a different match.
    """
    try:
        yield
    except refusals.InvalidDataError as error:
        if _version_numbers(version) > _version_numbers(__version__):
            raise refusals.newer_release(".".join(map(str, _version_numbers(version)))) from error
        raise


def _version_numbers(version: object) -> tuple[int, ...]:
    found = _RELEASE.match(version) if isinstance(version, str) else None
    return tuple(map(int, found[0].split("."))) if found else ()
