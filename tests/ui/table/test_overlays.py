"""What is written over the table, and above it."""

import math
from itertools import combinations

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from qtboard.match.commands import PlaceBodies, PlacedBody
from qtboard.match.players import Lineup, Player, Side
from qtboard.ui.table import overlays, score_labels
from qtboard.ui.table.caption_painting import magnifier_rect
from qtboard.ui.table.scoreboard import Scoreboard
from tests.ui.time_helpers import settle


@pytest.fixture
def pills(monkeypatch):
    """The text and the room of each pill that is painted."""
    painted, paint = [], overlays.paint_caption
    for module in (overlays, score_labels):
        monkeypatch.setattr(
            module, "paint_caption", lambda *parts, **more: painted.append((parts[2], paint(*parts, **more)))
        )
    return painted


def lay_out(open_window, places):
    window = open_window(lineup=Lineup(practice=True))
    assert window.controller.send(PlaceBodies(tuple(PlacedBody(side, x, y) for side, x, y in places)))
    settle(window)
    return window


@pytest.mark.parametrize(
    "places",
    [[(6.05, 0.04), (6.05, -0.04)], [(6.05, y) for y in (-0.1, -0.035, 0.035, 0.1)], [(6.0, 0.1), (6.06, 0.05)]],
)
def test_no_value_covers_a_weight_or_another_value(open_window, pills, places):
    window = lay_out(open_window, [(list(Side)[index % 2], *place) for index, place in enumerate(places)])
    view = window.table_area.table_views.scoring
    pills.clear()
    view.grab()
    tags = [room for text, room in pills if text.isdigit()]
    assert len(tags) == len(places)
    assert not any(one.adjusted(1, 1, -1, -1).intersects(other) for one, other in combinations(tags, 2))
    for at in (view.pixel_at(*place) for place in places):
        for tag in tags:
            nearest = min(max(at.x(), tag.left()), tag.right()), min(max(at.y(), tag.top()), tag.bottom())
            assert (
                math.dist(at.toTuple(), nearest) > window.controller.moment.regime.radius * view.zoom_at(1.0, 0.0) - 1
            )


def test_the_lens_shows_both_weights_of_a_call_on_depth(open_window):
    window = lay_out(open_window, [(Side.RED, 5.8, 0.15), (Side.BLUE, 5.801, -0.15)])
    view = window.table_area.table_views.scoring
    lens, image = magnifier_rect(view, window.controller.display.close_call), view.viewport().grab().toImage()

    def tint(top):
        box = QRectF(lens.left() + 6, top, lens.width() / 2 - 6, lens.height() / 4).toRect()
        pixels = [
            image.pixelColor(x, y) for x in range(box.left(), box.right()) for y in range(box.top(), box.bottom())
        ]
        return sum(c.red() > 2 * c.green() for c in pixels), sum(c.blue() > 1.5 * c.red() for c in pixels)

    upper, lower = tint(lens.center().y() - lens.height() / 4), tint(lens.center().y())
    assert upper[0] > 50 > upper[1]
    assert lower[1] > 50 > lower[0]


@pytest.mark.parametrize("person", Side)
def test_the_invitation_to_play_stands_in_the_persons_own_half(open_window, pills, person):
    window = open_window("air-hockey", lineup=Lineup(**{person.other.value: Player(level="novice")}))
    window.controller.pause()
    view = window.table_area.table_views.main
    view.grab()
    room, middle = dict(pills)["Click to play"], window.controller.moment.regime.table.length / 2
    mallet = window.controller.moment.bodies[1 + person.slot, 0]
    assert room.bottom() < view.pixel_at(middle, 0.06).y(), "clear of the mallet, however long the words"
    for edge in (room.topLeft(), room.topRight()):
        assert (view.point_at(edge)[0] - middle) * math.copysign(1, mallet - middle) > 0.1


@pytest.mark.parametrize("width", [660, 934])
def test_long_names_leave_the_headline_whole(open_window, monkeypatch, width):
    pair = Player(name="Alexandra Montgomery", partner="Bo")
    window = open_window(overrides={"players": {"doubles": True, "first_hammer": "blue"}}, lineup=Lineup(red=pair))
    board, written = window.findChild(Scoreboard), []

    class Noting(QPainter):
        def drawText(self, room, flags, text):
            written.append(text)

    monkeypatch.setattr("qtboard.ui.table.scoreboard.QPainter", Noting)
    board.setFixedWidth(width)
    board.grab()
    assert any(text.startswith("Alex") and text.endswith("Bo") for text in written)
    assert written[-1].startswith("Frame 1") and written[-1].endswith("to shoot") and written[-1].count("\n") <= 1
