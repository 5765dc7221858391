"""Builds a row or a column of widgets in one call."""

from itertools import pairwise
from typing import NamedTuple

from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLayout, QVBoxLayout, QWidget


class Stretch(NamedTuple):
    """An item that takes a share of its layout's spare room. Without an item, the room is left empty."""

    item: QWidget | QLayout | None = None
    factor: int = 1


Item = QWidget | QLayout | Stretch | int  # a number is a gap in pixels
Margins = int | tuple[int, int, int, int] | None  # px: all round, or left, top, right and bottom; None is the style's


def row(*items: Item, parent: QWidget | None = None, margins: Margins = None, spacing: int = -1) -> QBoxLayout:
    """Return a layout of the items from left to right, installed on `parent` if there is one."""
    return _fill(QHBoxLayout(), items, parent, margins, spacing)


def column(*items: Item, parent: QWidget | None = None, margins: Margins = None, spacing: int = -1) -> QBoxLayout:
    """Return a layout of the items from top to bottom, installed on `parent` if there is one."""
    return _fill(QVBoxLayout(), items, parent, margins, spacing)


def set_tab_order(*widgets: QWidget) -> None:
    for first, second in pairwise(widgets):
        QWidget.setTabOrder(first, second)


def _fill(box: QBoxLayout, items: tuple[Item, ...], parent: QWidget | None, margins: Margins, gap: int) -> QBoxLayout:
    if parent is not None:
        parent.setLayout(box)
    if margins is not None:
        box.setContentsMargins(*((margins,) * 4 if isinstance(margins, int) else margins))
    box.setSpacing(gap)
    for each in items:
        item, factor = each if isinstance(each, Stretch) else (each, 0)
        match item:
            case QWidget():
                box.addWidget(item, factor)
            case QLayout():
                box.addLayout(item, factor)
            case int():
                box.addSpacing(item)
            case None:
                box.addStretch(factor)
    return box
