"""Lays tracks on the table, whichever origin their file has."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from qtboard.analysis.fitting.tracks import Track
from qtboard.dimensions import LENGTH, Quantity
from qtboard.errors import InputError
from qtboard.phrases import Phrase, phrase
from qtboard.settings.schema import Regime

OFF_TABLE_SHARE = 0.02  # the share of samples at each side that may lie off the table: in a goal, a gutter or a hand
OVERHANG = 0.03  # m


class Alignment(NamedTuple):
    """Tracks in the table's coordinates, with notes for the user on how they were moved."""

    tracks: list[Track]
    known: bool  # False if they were only centred
    notes: list[Phrase]


def align_to_table(tracks: Sequence[Track], regime: Regime) -> Alignment:
    """Convert tracks to the table's coordinates, by guessing the file's origin and which axis runs along the table."""
    size = np.array([float(regime.value("table.length")), float(regime.value("table.width"))])
    # A long rest counts no more than a passage.
    points = np.unique(np.concatenate([track.points for track in tracks]).round(2), axis=0)
    low, high = np.quantile(points, [OFF_TABLE_SHARE, 1 - OFF_TABLE_SHARE], axis=0)
    room = size + 2 * OVERHANG
    if (high - low > room).any():
        if (high - low > room[::-1]).any():
            raise _too_large(regime, *(high - low), *size)
        turned = align_to_table([replace(track, points=track.points[:, ::-1] * (1, -1)) for track in tracks], regime)
        return turned._replace(
            notes=[phrase("Fitting", "The file's y was taken to run along the table."), *turned.notes]
        )
    length, width = size
    corner = phrase("Fitting", "The file's origin was taken to be a corner of the table.")
    origins: list[tuple[tuple[float, float], list[Phrase]]] = [
        ((0.0, 0.0), []),
        ((0.0, -width / 2), [corner]),
        ((0.0, width / 2), [corner]),
        ((length / 2, 0.0), [phrase("Fitting", "The file's origin was taken to be the middle of the table.")]),
    ]
    middle = np.array([length / 2, 0.0])
    for origin, notes in origins:
        if (np.abs(np.array([low, high]) + origin - middle) <= room / 2).all():
            return Alignment([replace(track, points=track.points + origin) for track in tracks], True, notes)
    note = phrase(
        "Fitting",
        "The tracks lie off the table, so they were centred on it. "
        "Measure x from one end and y from the centre line to get the most from them.",
    )
    low, high = np.quantile(points, [0.002, 0.998], axis=0)
    return Alignment(
        [replace(track, points=track.points + middle - (low + high) / 2) for track in tracks], False, [note]
    )


def _too_large(regime: Regime, *lengths: float) -> InputError:
    message = phrase(
        "Fitting",
        "its tracks cover {x} by {y}, but the table of {regime} is {length} by {width}. "
        "If they are not in metres, say so in the header, as in x (cm). Otherwise give the regime your table's size",
    )
    x, y, length, width = (Quantity(float(value), LENGTH, 3) for value in lengths)
    return InputError(message.format(x=x, y=y, regime=regime.name, length=length, width=width))
