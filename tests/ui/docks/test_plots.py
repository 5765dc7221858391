"""Measuring in the plots with the mouse, against closed forms, and exporting what they show."""

import csv
import json
import math
import re
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QFontMetricsF, QImage, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qtboard.match.drawing import Circle, Polygon
from qtboard.match.events import Mark
from qtboard.match.players import Lineup, Player
from qtboard.replay.channels import CHANNELS
from qtboard.replay.measurements import measure_contact
from qtboard.ui.docks.plots.experiments import EXPERIMENTS
from qtboard.ui.docks.plots.legend import GAP, SWATCH
from qtboard.ui.export.figure_dialog import FigureDialog
from qtboard.ui.table.motion_aids import OVER_LAYER, UNDER_LAYER
from tests.ui.docks.test_what_if import type_in
from tests.ui.input_helpers import choose_file, click, dialog_of, press, said
from tests.ui.mouse_helpers import Pointer
from tests.ui.time_helpers import menu_item, plot_pixel, plots_of, run_for, settle

COLLISION = {
    "regime": {"base": "knock-off", "surface": {"crown": 0}},
    "weights": [{"side": "blue", "x": 5.0, "y": 0.02}],
    "shot": {"side": "red", "x": 0.3, "y": 0.0, "speed": 2.95, "angle": 0, "spin": 0},
}
BRAKING, DIAMETER, MASS = 0.075 * 9.80665, 2.3125 * 0.0254, 0.3325
HIT_SPEED = math.sqrt(2.95**2 - 2 * BRAKING * (4.7 - math.sqrt(DIAMETER**2 - 0.02**2)))
HIT_TIME = (2.95 - HIT_SPEED) / BRAKING


@pytest.fixture
def window(open_window, tmp_path):
    """The window after the shot of COLLISION."""
    window = open_window()
    (tmp_path / "collision.json").write_text(json.dumps(COLLISION))
    window.file_requested.emit(tmp_path / "collision.json")
    click(window.table_area, "Shoot")
    settle(window)
    plots_of(window).view()
    return window


def card(window):
    return " ".join(plots_of(window).card.toPlainText().split())


def wheel(view, point, notches):
    turn, plain = QPoint(0, 120 * notches), Qt.KeyboardModifier.NoModifier
    event = QWheelEvent(
        point,
        view.mapToGlobal(point),
        QPoint(),
        turn,
        Qt.MouseButton.NoButton,
        plain,
        Qt.ScrollPhase.NoScrollPhase,
        False,
    )
    QApplication.sendEvent(view.viewport(), event)


def test_the_region_reads_the_deceleration_and_the_friction_but_not_across_a_contact(window):
    plots = plots_of(window)
    click(plots, "Measure")
    pointer = Pointer(plots.view())
    pointer.drag(plot_pixel(window, plots.model.region[1], 0.5), plot_pixel(window, 2.0, 0.5))
    assert plots.model.region[1] == pytest.approx(2.0, abs=0.03)
    assert "−0.7355 m/s²" in card(window) and "Friction, −slope / g: 0.075" in card(window)
    pointer.drag(plot_pixel(window, 1.0, 0.5), plot_pixel(window, 1.5, 0.5))
    assert plots.model.region[1] == pytest.approx(2.5, abs=0.05) and "Friction" not in card(window)


def test_a_contacts_card_reads_the_restitution_and_equal_momentum(window):
    Pointer(plots_of(window).view()).click(plot_pixel(window, HIT_TIME))
    impulse = MASS * 1.55 / 2 * HIT_SPEED * math.sqrt(1 - (0.02 / DIAMETER) ** 2)
    assert f"Restitution 0.55. Impulse {impulse:.4f} N·s." in card(window)
    assert re.findall(r"Total (\S+) (\S+)", card(window)) == [(f"{MASS * HIT_SPEED:.3f}", "0.000")] * 2
    assert window.controller.moment.time == pytest.approx(HIT_TIME)


@pytest.mark.parametrize("height", [0.8, 2.9])
def test_the_wheel_zooms_in_on_the_collision_and_view_all_returns(window, height):
    view = plots_of(window).view()
    whole, point = view.plotted.span, plot_pixel(window, HIT_TIME, height)
    for _ in range(8):
        wheel(view, point, 1)
    (first, last), (bottom, top) = view.plots[0].viewRange()
    assert first < HIT_TIME < last < first + 0.5 and view.plots[1].viewRange()[0] == [first, last]
    assert bottom < HIT_SPEED and top > 0.0 and bottom < 1.0
    click(plots_of(window), "View All")
    assert view.plotted.span == whole and view.plots[0].viewRange()[1][1] > 2.95


def test_the_crosshair_reads_every_curve_and_dragging_pans_or_zooms_to_a_box(window):
    view = plots_of(window).view()
    pointer, speed = Pointer(view), view.plots[0]
    pointer.move(plot_pixel(window, 1.1, 2.1))
    readings = dict(zip((str(curve.name) for curve in speed.shown), map(float, speed.header.texts), strict=True))
    assert readings == pytest.approx({"Red 1": 2.95 - 1.1 * BRAKING, "Blue 1": 0.0}, abs=0.01)
    assert view.plots[1].notice.text() == "No spin"
    pointer.drag(plot_pixel(window, 2.0, 1.0), plot_pixel(window, 1.0, 1.0))
    assert view.plotted.span[0] == pytest.approx(1.0, abs=0.03)
    click(plots_of(window), "Box Zoom")
    pointer.drag(plot_pixel(window, 2.0, 2.0), plot_pixel(window, 2.5, 1.0))
    assert [*speed.viewRange()[0], *speed.viewRange()[1]] == pytest.approx([2.0, 2.5, 1.0, 2.0], abs=0.15)


def test_the_keyboard_measures_too(window):
    plots = plots_of(window)
    plots.setFocus()
    for time, key in ((0.5, "1"), (1.5, "2")):
        window.controller.seek(time)
        press(window, key)
    press(window, "Return")
    assert "Δt = 1.000 s" in card(window) and "Restitution 0.55" in card(window)


def test_every_quantity_has_its_value_and_room_to_show_it(window):
    for channel in list(CHANNELS.values())[2:]:
        menu_item(window, str(channel.label)).trigger()
    window.controller.seek(1.0)
    QTest.qWait(1)
    view, speed = plots_of(window).view(), 2.95 - BRAKING
    expected = {"speed": speed, "vx": speed, "x": 3.25 - BRAKING / 2, "acceleration": -BRAKING, "px": MASS * speed}
    expected |= dict.fromkeys(("energy", "sliding_energy"), MASS * speed**2 / 2)
    for plot in view.plots:
        assert float(plot.header.texts[1].replace("−", "-")) == pytest.approx(
            expected.get(plot.channel.key, 0), abs=1e-3
        )
        assert plot.vb.height() > 30 and view.sceneRect().contains(plot.header.geometry())
    assert len(view.plots) == len(CHANNELS)


def test_the_csv_has_exactly_the_curves_on_screen_with_a_what_if_and_a_pin(window, tmp_path):
    def exported():
        menu_item(window, "Plots as CSV…").trigger()
        choose_file(window, path := tmp_path / f"{len(list(tmp_path.iterdir()))}.csv")
        QTest.qWait(20)
        return list(csv.DictReader(path.read_text(encoding="utf-8").splitlines()))

    press(window, "Ctrl+I")
    type_in(window, "speed", "2")
    rows = exported()
    assert list(rows[0]) == ["plot_time (s)", "time (s)", "body", "run", "speed (m/s)", "spin (rad/s)"]
    assert {(row["body"], row["run"]) for row in rows} == {
        (b, r) for b in ("Red 1", "Blue 1") for r in ("as played", "what if")
    }

    menu_item(window, "Pin the What-If").trigger()
    click(window.dock("what_if"), "Reset")
    view = plots_of(window).view()
    Pointer(view).click(view.legend.mapToScene(view.legend._boxes[0].center()))
    wheel(view, plot_pixel(window, 1.0, 2.0), 4)
    rows, (first, last) = exported(), view.plotted.span
    pinned = "pin 1: Speed +2 %"
    assert {(row["body"], row["run"]) for row in rows} == {
        ("Red 1", "as played"),
        ("Red 1", pinned),
        ("Blue 1", pinned),
    }
    assert all(first <= float(row["plot_time (s)"]) <= last for row in rows) and last - first < 1.5
    for row in rows:
        launch = 0.0 if row["body"] == "Blue 1" else 2.95 * (1.02 if row["run"] == pinned else 1)
        assert float(row["speed (m/s)"]) == pytest.approx(
            max(launch - BRAKING * float(row["plot_time (s)"]), 0), abs=1e-5
        )


def test_a_figure_is_written_in_the_format_that_its_name_says(window, qtbot, tmp_path):
    click(plots_of(window), "Measure")
    for name in ("plots.svg", "plots.pdf", "plots.png"):
        click(plots_of(window), "Export")
        dialog = dialog_of(window, FigureDialog)
        assert dialog.caption.width() > dialog.fontMetrics().horizontalAdvance(
            "A weight slides to rest on a level plank. From the"
        )
        dialog.caption.setText("<b>Two & one")
        dialog.readouts.setChecked(name != "plots.png")
        click(dialog, "Save")
        choose_file(window, tmp_path / name)
        qtbot.waitUntil(lambda name=name: name in said(window))
    drawing = ElementTree.parse(tmp_path / "plots.svg").getroot()
    tags, words = [each.tag.rpartition("}")[2] for each in drawing.iter()], " ".join(drawing.itertext())
    assert "path" in tags and "image" not in tags
    assert all(text in words for text in ("Speed (m/s)", "Time (s)", "Red 1", "<b>Two & one", "0.7355"))
    page = (tmp_path / "plots.pdf").read_bytes()
    assert page.startswith(b"%PDF") and b"/Image" not in page.replace(b"/ImageB", b"").replace(b"/ImageC", b"")
    picture = QImage(str(tmp_path / "plots.png"))
    assert picture.width() == 2 * dialog.figure_size.width() and picture.pixelColor(0, 0).name() == "#ffffff"


def test_the_table_shows_vectors_the_centre_of_mass_and_a_strobe(window):
    for text in ("Momentum", "Centre of Mass", "Stroboscopic Trail"):
        menu_item(window, text).trigger()
    window.controller.seek(HIT_TIME + 0.2)
    scene, (blue, red) = window.table_area.scene, [b for b in window.controller.moment.bodies if not math.isnan(b[0])]
    tips = [complex(*shape.points[3]) for shape in scene.shapes(UNDER_LAYER) if isinstance(shape, Polygon)]
    for tip, (x, y, vx, vy, *_) in zip(tips, (blue, red), strict=True):
        assert tip - complex(x, y) == pytest.approx(
            complex(vx, vy) * (0.3 + DIAMETER / 2 / math.hypot(vx, vy)), abs=1e-5
        )
    flashes = [shape.x for shape in scene.shapes(UNDER_LAYER) if isinstance(shape, Circle)]
    assert flashes[:8] == pytest.approx([0.3 + 2.95 * n / 4 - BRAKING * n**2 / 32 for n in range(8)], abs=1e-4)
    assert scene.shapes(OVER_LAYER)[0].x == pytest.approx((blue[0] + red[0]) / 2)


def test_the_experiments_give_their_answers(open_window):
    window = open_window()
    plots = plots_of(window)

    def play(index):
        menu_item(window, str(EXPERIMENTS[index].question.title)).trigger()
        press(window, "Return")
        window.controller.skip()
        assert str(EXPERIMENTS[index].question.text) in card(window)
        return str(EXPERIMENTS[index].question.answer)

    plots.view()
    assert "0.075" in play(0)
    click(plots, "Measure")
    assert "g: 0.075" in card(window)
    for index, answered, read in ((1, "0.600 to 0.456 J", "0.600 0.000 0.456"), (2, "90°", "part at 90°")):
        assert answered in play(index)
        Pointer(plots.view()).click(plot_pixel(window, plots.model.plotted.marks[0].time))
        assert read in card(window)
    header = plots.view().plots[1].header
    widths = [QFontMetricsF(header.font()).horizontalAdvance(text) for text in header.texts]
    assert header.texts[1].startswith("−0.35")
    assert all(SWATCH + GAP + max(widths) <= box.width() for box in header._boxes)
    assert f"after {2.71} s" in play(3) and plots.model.plotted.span[1] == pytest.approx(2.71, abs=0.005)

    answer_given = play(4)
    run_for(window, 20.0, frame=0.1)
    assert plots.model.plotted.span[1] == pytest.approx(13.5, abs=0.1)  # it has rested since, and its curve stays
    press(window, "Ctrl+I")
    type_in(window, "air.pressure", "150")
    click(plots, "Measure")
    assert [curve.key.row for curve in plots.model.plotted.curves] == [0, 0]  # no mallet, since none was moved
    assert plots.model.plotted.curves[1].value_at("speed", 5.0) == pytest.approx(0.6 * math.exp(-5 * 0.304), rel=2e-3)
    rates = re.findall(r"Δt\): (\S+ /s)", card(window))
    assert len(rates) == 2 and all(rate in answer_given for rate in rates)


def test_a_long_rally_is_followed_without_a_blank_page_and_a_rail_gives_its_restitution(open_window):
    computers = Lineup(red=Player(level="club"), blue=Player(level="club"), seed=1)
    window = open_window("air-hockey", {"table": {"goal_width": 0.0826}}, computers)
    model = plots_of(window).model
    plots_of(window).view()
    for _ in range(20):
        run_for(window, 2.0, frame=0.1)
        first, last = model.plotted.span
        assert first <= model.cursor <= last and (first == 0 or model.cursor - first > 7)
    assert first > 20
    rails = [mark for mark in model.plotted.marks if mark.event.mark is Mark.WALL and mark.event.values["speed"] > 1]
    found = [measure_contact(*mark).restitution for mark in rails]
    assert len(found) > 10 and np.median(np.abs(np.array(found) - 0.79)) < 1e-4
