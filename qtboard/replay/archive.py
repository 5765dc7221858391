"""Saves and opens `.qtreplay` files."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from qtboard.errors import InputError
from qtboard.files import replacing
from qtboard.phrases import phrase
from qtboard.replay import refusals
from qtboard.replay.container import open_zip, write_members
from qtboard.replay.packing import Packer, Snapshot
from qtboard.replay.recording import Recording
from qtboard.replay.records import Manifest
from qtboard.replay.unpacking import MAX_LINE_ITEMS, read_manifest, unpack


def save(path: Path, recording: Recording) -> None:
    """Save a recording with all its lines. If that fails, an InputError says why and any old file is unchanged."""
    save_snapshot(path, Snapshot.of(recording))


def save_snapshot(path: Path, snapshot: Snapshot) -> None:
    with replacing(path) as temporary:
        try:
            # A file that could not be opened again must not take the place of one that can.
            if (
                sum(1 + len(transition.events) for line in snapshot.lines for transition in line.transitions)
                > MAX_LINE_ITEMS
            ):
                raise refusals.too_many_lines(MAX_LINE_ITEMS)
            write_members(temporary, Packer().pack(snapshot))
        except InputError as error:
            raise error.at(str(path)) from None


def load(path: Path) -> Recording:
    """Read a recording, or raise an InputError that says whether the file is cut off, altered, foreign or newer."""
    return load_with_manifest(path)[0]


def load_with_manifest(path: Path) -> tuple[Recording, Manifest]:
    with naming_file_in_errors(path), open_zip(path) as container:
        manifest = read_manifest(container.manifest())
        return unpack(manifest, [container.members()]), manifest


@contextlib.contextmanager
def naming_file_in_errors(path: Path) -> Iterator[None]:
    """Turn any failure to read `path` in the block into an InputError that names the file."""
    try:
        yield
    except InputError as error:
        raise error.at(str(path)) from error.__cause__
    except (OSError, ValueError) as error:
        raise refusals.unreadable(error).at(str(path)) from None
    except MemoryError:
        raise InputError(phrase("Replays", "there is not enough memory to open it")).at(str(path)) from None
