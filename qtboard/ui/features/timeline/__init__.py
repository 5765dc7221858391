"""The timeline's dock, and the Replay menu's ways to move through a match."""

import math
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction

from qtboard.phrases import Phrase, phrase
from qtboard.ui.features.timeline.bar import Key, Timeline
from qtboard.ui.features.timeline.transport import Transport
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu

HEIGHT = 61  # px
KEY_ZOOM = 2.0


def timeline_of(window: MainWindow) -> Timeline:
    timeline = window.dock("timeline").widget()
    assert isinstance(timeline, Timeline)
    return timeline


def install(window: MainWindow) -> None:
    director = window.director
    transport = Transport.of(director)

    def add(group: int, text: Phrase, slot: Callable[[], object], *shortcuts: str) -> QAction:
        return window.menus.add(Menu.REPLAY, group, window.voice.say(text), slot, *shortcuts)

    def step(text: Phrase, icon: str, move: Callable[[int], None], direction: int, shortcut: str) -> Key:
        return Key(add(10, text, lambda: move(direction), shortcut), icon, direction)

    play = add(0, phrase("Timeline", "&Play or Pause the Replay"), transport.play, "K")
    backwards = add(0, phrase("Timeline", "Play &Backwards"), transport.play_backwards, "J")
    add(0, phrase("Timeline", "Show This Shot or Rally &Again"), transport.play_again, "L")
    add(0, phrase("Timeline", "S&lower"), lambda: transport.step_speed(-1), "<")
    add(0, phrase("Timeline", "&Faster"), lambda: transport.step_speed(1), ">")
    add(10, phrase("Timeline", "Go to the &Start"), lambda: transport.seek(0.0), "Home")
    keys = (
        step(phrase("Timeline", "Previous Shot or Rally"), "passage", transport.step_passage, -1, "PgUp"),
        step(phrase("Timeline", "Previous Event"), "event", transport.step_event, -1, "Ctrl+Left"),
        step(phrase("Timeline", "Previous Tick"), "tick", transport.step_tick, -1, ","),
        Key(backwards, "play", -1),
        Key(play, "play", 1),
        step(phrase("Timeline", "Next Tick"), "tick", transport.step_tick, 1, "."),
        step(phrase("Timeline", "Next Event"), "event", transport.step_event, 1, "Ctrl+Right"),
        step(phrase("Timeline", "Next Shot or Rally"), "passage", transport.step_passage, 1, "PgDown"),
    )
    go_live = add(10, phrase("Timeline", "Back to Li&ve"), director.resume, "End")
    go_live.triggered.connect(lambda: window.stage.setFocus())
    timeline = Timeline(director, window.voice, keys, go_live)
    add(20, phrase("Timeline", "Zoom &In on the Timeline"), lambda: timeline.track.zoom(KEY_ZOOM), "Ctrl++", "Ctrl+=")
    add(20, phrase("Timeline", "Zoom &Out"), lambda: timeline.track.zoom(1 / KEY_ZOOM), "Ctrl+-")
    add(20, phrase("Timeline", "Show the &Whole Match"), lambda: timeline.track.zoom(math.ulp(1.0)), "Ctrl+0")
    title = window.voice.say(phrase("Timeline", "Timeline"))
    window.add_dock("timeline", title, timeline, Qt.DockWidgetArea.BottomDockWidgetArea, HEIGHT)
