"""A match from the toss to the win, and back through its replay."""

import math

import numpy as np
import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox

from qtboard.match.drawing import Material, Polyline
from qtboard.match.players import Level, Lineup, Player, Side
from qtboard.ui.docks.referee_log import RefereeLog
from tests.shuffleboard.matches import INCH
from tests.ui.mouse_helpers import Pointer, aim, pull
from tests.ui.time_helpers import run_for, settle, timeline_of


def box_of(window, name):
    return next(box for box in window.dock("regime").findChildren(QComboBox) if box.accessibleName() == name)


def choose(window, name, value):
    box = box_of(window, name)
    Pointer(box).click(QPointF(box.rect().center()))
    view = box.view()
    spot = view.visualRect(view.model().index(box.findData(value), 0)).center()
    QTest.mouseMove(view.viewport(), spot)
    QTest.qWait(QApplication.doubleClickInterval())  # a list ignores a release that soon after it opened
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    QApplication.processEvents()


def on_show(window):
    """Return what the table, the scoreboard, the plots and the dock show."""
    window.grab()
    scene, plots = window.table_area.scene, window.dock("plots").widget().view()
    foul = next(s for s in scene.table.drawing.shapes if isinstance(s, Polyline) and s.material is Material.FOUL)
    return {
        "weights": np.array([(p.x(), p.y()) if p.isVisible() else (math.nan,) * 2 for p in scene.body_items()]),
        "foul line": round((foul.points[0][0] + foul.width / 2) / INCH, 6),
        "score": window.table_area.scoreboard.accessibleDescription(),
        "plotted": max(curve.value_at("speed", plots.plots[0].playhead.value()) for curve in plots.plots[0].shown),
        "launch": max(float(np.nanmax(curve.values["speed"])) for curve in plots.plots[0].shown),
        "regime": (box_of(window, "Foul line").currentData(), box_of(window, "Plank shape").currentData()),
    }


def scrub_to(window, time):
    """Drag the timeline to about this time, and step from there to the very tick."""
    track = timeline_of(window).slider
    window.grab()
    pointer, at = Pointer(track), QPointF(track.timeline_painter.x_at(time), track.height() / 2)
    pointer.press(QPointF(track.width() / 2, at.y()))
    pointer.move(at)
    pointer.release(at)
    assert window.controller.moment.time == pytest.approx(time, abs=window.controller.line.duration / 100)
    while abs(gap := time - window.controller.moment.time) > 1 / 240:
        QTest.keyClick(window.windowHandle(), Qt.Key.Key_Period if gap > 0 else Qt.Key.Key_Comma)


def test_a_whole_match_with_changes_of_regime_and_a_scrub_back(open_window):
    window = open_window("knock-off", {"rules": {"target": 7}})
    controller, seen = window.controller, {}
    Pointer(window.table_area.banner.buttons[0]).click(QPointF(10, 10))
    for number in range(400):
        if controller.session.over:
            break
        if number == 3:
            choose(window, "Plank shape", "warped")
            choose(window, "Foul line", "long")
            assert controller.line.end.regime.rules.foul_line == "short"
        aim(window, 6.0, (-0.15, 0.05, 0.15, -0.05)[number % 4])
        pull(window, 0.5 if controller.session.turn is Side.RED else 0.3)
        if number in (1, 5, 9):
            run_for(window, 1.5, frame=0.1)
            seen[controller.moment.time] = on_show(window)
        settle(window)
    state = controller.moment.state
    assert state.score[state.winner.slot] >= 7
    assert "wins" in window.table_area.banner.ruling.text()
    assert [shown["foul line"] for shown in seen.values()] == [72, 72, 176]
    assert [shown["regime"] for shown in seen.values()] == [("short", "concave"), *[("long", "warped")] * 2]

    for time in (*seen, *reversed(seen)):
        scrub_to(window, time)
        then, now = dict(seen[time]), on_show(window)
        # Half a tick at under 2 m/s, in millimetres; and what the speed loses in that time.
        np.testing.assert_allclose(now.pop("weights"), then.pop("weights"), atol=2000 / 240)
        assert now.pop("plotted") == pytest.approx(then.pop("plotted"), abs=0.75 / 240)
        assert now == then
    Pointer(timeline_of(window).live).click(QPointF(8, 8))
    assert controller.moment.state == state


def test_the_computer_takes_its_turn_and_the_log_seeks(open_window, qtbot):
    lineup = Lineup(red=Player(name="<b>Ann</b>"), blue=Player(level=Level.NOVICE), seed=3)
    window = open_window("knock-off", {"players": {"first_hammer": "blue"}}, lineup)
    controller, log = window.controller, window.findChild(RefereeLog)
    pull(window, 0.4)
    settle(window)
    assert window.aim_model.delivery is None
    qtbot.waitUntil(lambda: controller.line.end.state.shots == 2, timeout=120_000)
    settle(window)
    assert window.aim_model.delivery is not None
    assert "<b>Ann</b> shoots at" in log.toPlainText()

    line = log.cursorRect(log.document().find("Blue shoots"))
    Pointer(log.viewport()).click(QPointF(line.center()))
    assert controller.moment.time == controller.line.transitions[-1].start.time
    assert not controller.session.live
