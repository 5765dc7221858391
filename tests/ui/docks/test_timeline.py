"""The timeline and the plots move one playhead."""

import pytest
from PySide6.QtCore import QPointF

from qtboard.match.commands import STEP_RATE
from qtboard.match.events import Mark
from tests.ui.input_helpers import press
from tests.ui.mouse_helpers import Pointer
from tests.ui.time_helpers import plots_of, run_for, timeline_of


def drawn_plots(window):
    plots = plots_of(window)
    plots.renderer.load()
    plots.repaint()
    return plots, plots.renderer.rendered


@pytest.mark.parametrize("name", ["knock-off", "air-hockey"])
def test_dragging_the_timeline_or_a_plot_moves_the_table(name, open_match):
    window = open_match(name)
    controller, track = window.controller, timeline_of(window).slider
    pointer, y = Pointer(track), track.height() - 15
    pointer.press(QPointF(track.timeline_painter.x_at(30.0), y))
    pointer.move(QPointF(track.timeline_painter.x_at(10.0), y))
    pointer.release(QPointF(track.timeline_painter.x_at(10.0), y))
    assert controller.moment.time == pytest.approx(10.0, abs=0.1) and not controller.session.live

    plots, rendered = drawn_plots(window)
    wanted = rendered.time_range.start + 0.7
    Pointer(plots).click(QPointF(rendered.x_at(rendered.plots[1], wanted), 40))
    assert controller.moment.time == pytest.approx(wanted, abs=0.06)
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
    _, rendered = drawn_plots(window)
    assert max(trace.times.max() for trace in rendered.plots[0].traces) <= released + 1.01
    press(window, "Ctrl+Right")
    assert controller.moment.time == pytest.approx(released + 1.0)
