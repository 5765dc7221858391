"""The timeline and the plots move one playhead."""

import pytest
from PySide6.QtCore import QPointF

from qtboard.match.commands import STEP_RATE
from qtboard.match.events import Mark
from tests.ui.input_helpers import press
from tests.ui.mouse_helpers import Pointer
from tests.ui.time_helpers import plot_pixel, plots_of, run_for, timeline_of


@pytest.mark.parametrize("name", ["knock-off", "air-hockey"])
def test_dragging_the_timeline_or_a_plot_moves_the_table(name, open_match):
    window = open_match(name)
    controller, track = window.controller, timeline_of(window).slider
    pointer, y = Pointer(track), track.height() - 15
    pointer.press(QPointF(track.timeline_painter.x_at(30.0), y))
    pointer.move(QPointF(track.timeline_painter.x_at(10.0), y))
    pointer.release(QPointF(track.timeline_painter.x_at(10.0), y))
    assert controller.moment.time == pytest.approx(10.0, abs=0.1) and not controller.session.live

    view, origin = plots_of(window).view(), controller.line.passage(10.0)[0]
    wanted, pointer = view.plotted.span[0] + 0.7, Pointer(view)
    pointer.click(plot_pixel(window, wanted, 0.0, plot=1))
    assert controller.moment.time == pytest.approx(origin + wanted, abs=0.06)
    pointer.drag(plot_pixel(window, controller.moment.time - origin, 0.5), plot_pixel(window, wanted + 1.0, 0.5))
    assert controller.moment.time == pytest.approx(origin + wanted + 1.0, abs=0.1)
    press(window, "End")
    assert controller.session.live


def test_keys_step_by_shot_event_and_tick_and_play_at_any_speed(open_match):
    window = open_match()
    controller = window.controller
    starts = [event.time for event in controller.line.events if event.mark is Mark.START]
    press(window, "PgUp", "PgUp")
    assert controller.moment.time == starts[-2]
    press(window, ".", ".", ",")
    assert controller.moment.time == pytest.approx(starts[-2] + 1 / STEP_RATE)
    press(window, "Ctrl+Right")
    assert controller.moment.time == min(
        e.time for e in controller.line.events if e.time > starts[-2] + 0.01 and e.mark is not Mark.DETAIL
    )
    controller.seek(20.0)
    press(window, ">", ">", "J")
    run_for(window, 1.0)
    assert controller.moment.time == pytest.approx(16.0)


def test_a_live_shot_is_not_given_away(open_match):
    window = open_match()
    controller = window.controller
    released = controller.line.duration
    press(window, "Return")
    run_for(window, 1.0)
    view = plots_of(window).view()
    speed = view.plots[0].shown[0]
    before, after = (plot_pixel(window, time, speed.value_at("speed", time)).toPoint() for time in (0.5, 1.5))
    picture = view.grab().toImage()
    assert picture.pixelColor(before).saturation() > 60 > picture.pixelColor(after).saturation()
    assert max(curve.times[-1] for curve in plots_of(window).model.snapshot().curves) <= 1.01
    press(window, "Ctrl+Right")
    assert controller.moment.time == pytest.approx(released + 1.0)
