"""The timeline and the plots move one playhead."""

import pytest
from PySide6.QtCore import QPointF

from qtboard.match.commands import STEP_RATE
from qtboard.match.events import Mark
from tests.ui.driving import plots_of, run_for, timeline_of
from tests.ui.pointer import Pointer
from tests.ui.replay.hands import press


def drawn_plots(window):
    plots = plots_of(window)
    plots.drafter.load()
    plots.repaint()
    return plots, plots.drafter.sheet


@pytest.mark.parametrize("name", ["knock-off", "air-hockey"])
def test_dragging_the_timeline_or_a_plot_moves_the_table(name, open_match):
    window = open_match(name)
    director, track = window.director, timeline_of(window).track
    pointer, y = Pointer(track), track.height() - 15
    pointer.press(QPointF(track.strip.x_at(30.0), y))
    pointer.move(QPointF(track.strip.x_at(10.0), y))
    pointer.release(QPointF(track.strip.x_at(10.0), y))
    assert director.moment.time == pytest.approx(10.0, abs=0.1) and not director.session.live

    plots, sheet = drawn_plots(window)
    wanted = sheet.page.start + 0.7
    Pointer(plots).click(QPointF(sheet.x_at(sheet.plots[1], wanted), 40))
    assert director.moment.time == pytest.approx(wanted, abs=0.06)
    press(window, "End")
    assert director.session.live


def test_keys_step_by_shot_event_and_tick_and_play_at_any_speed(open_match):
    window = open_match()
    director = window.director
    starts = [event.time for event in director.line.events if event.mark is Mark.START]
    press(window, "PgUp", "PgUp")
    assert director.moment.time == starts[-2]
    press(window, ".", ".", ",")
    assert director.moment.time == pytest.approx(starts[-2] + 1 / STEP_RATE)
    press(window, "Ctrl+Right")
    assert director.moment.time == min(
        e.time for e in director.line.events if e.time > starts[-2] + 0.01 and e.mark is not Mark.DETAIL
    )
    director.seek(20.0)
    press(window, ">", ">", "J")
    run_for(window, 1.0)
    assert director.moment.time == pytest.approx(16.0)


def test_a_live_shot_is_not_given_away(open_match):
    window = open_match()
    director = window.director
    released = director.line.duration
    press(window, "Return")
    run_for(window, 1.0)
    _, sheet = drawn_plots(window)
    assert max(trace.times.max() for trace in sheet.plots[0].traces) <= released + 1.01
    press(window, "Ctrl+Right")
    assert director.moment.time == pytest.approx(released + 1.0)
