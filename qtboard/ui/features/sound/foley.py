"""Chooses the sound and volume for each event and movement on the table."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QObject

from qtboard.match.display import BodyKind
from qtboard.match.events import Event, Mark
from qtboard.match.stretch import VX, VY, X
from qtboard.ui.features.sound.speaker import AudioOutput
from qtboard.ui.features.sound.synthesis import Sound
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.modes.mode import Modes

MUTED, VOLUME = "sound.muted", "sound.volume"
VOLUMES, USUAL_VOLUME = ("20", "40", "60", "80", "100"), "80"  # per cent
MOST_AT_ONCE = 3  # impacts in one frame; a fast replay passes many
STEREO_WIDTH = 0.6  # of the stereo field that the table's length takes

# The sound of each kind of event, by the kind of body, and the speed in m/s at which it is loudest.
_IMPACTS = {
    (BodyKind.WEIGHT, Mark.CONTACT): (Sound.CLICK, 3.0),
    (BodyKind.WEIGHT, Mark.WALL): (Sound.CUSHION, 1.5),
    (BodyKind.WEIGHT, Mark.FALL): (Sound.GUTTER, 2.0),
    (BodyKind.PUCK, Mark.CONTACT): (Sound.STRIKE, 10.0),
    (BodyKind.PUCK, Mark.WALL): (Sound.RAIL, 10.0),
    (BodyKind.PUCK, Mark.FALL): (Sound.GUTTER, 10.0),
    (BodyKind.PUCK, Mark.GOAL): (Sound.GOAL, 6.0),
}
_FALLING = (Sound.GUTTER, Sound.GOAL)  # a body drops into these, however slowly it came
# The sound of each kind of body in motion, its greatest gain, and the speed in m/s that gives it.
_SLIDING = {BodyKind.WEIGHT: (Sound.SLIDE, 0.3, 3.5), BodyKind.PUCK: (Sound.GLIDE, 0.06, 8.0)}
BLOWER_GAIN = 0.16  # at the top of the dial


class EventSounds(QObject):
    """Plays the sounds of impacts, sliding and the blower. Only forward play is heard, so seeking is silent."""

    def __init__(self, window: MainWindow, modes: Modes) -> None:
        super().__init__(window)
        self._window, self._modes = window, modes
        self._controller = window.controller
        self._output = AudioOutput(self)
        window.menus.add_switch(Menu.VIEW, 35, self.tr("&Mute"), MUTED, False, "Ctrl+Shift+M")
        levels = {level: self.tr("{number} %").format(number=level) for level in VOLUMES}
        window.menus.add_choice(Menu.VIEW, 35, self.tr("&Volume"), VOLUME, USUAL_VOLUME, levels)
        window.preferences.changed.connect(self._on_preference_changed)
        window.closing.connect(self._output.release)
        self._controller.events_passed.connect(self._play_impacts)
        self._controller.moment_changed.connect(self._play_loops)

    @property
    def _volume(self) -> float:
        """The gain, from 0 to 1. It is the square of the volume setting, since loudness goes roughly as its root."""
        level = self._window.preferences.get(VOLUME, USUAL_VOLUME)
        silent = self._window.preferences.get(MUTED, False) or not self._window.isVisible()
        return 0.0 if silent else (int(level if level in VOLUMES else USUAL_VOLUME) / 100) ** 2

    def _on_preference_changed(self, key: str) -> None:
        if key == VOLUME and self._window.preferences.get(MUTED, False):
            self._window.preferences.set(MUTED, False)
        elif key in (MUTED, VOLUME):
            if not self._volume:
                self._output.release()
            elif mixer := self._output.mixer():
                mixer.play_once(Sound.CLICK, 0.5 * self._volume, 0.0)

    def _play_impacts(self, events: Sequence[Event]) -> None:
        looks = [body.kind for body in self._controller.display.bodies]
        if not self._volume or not looks:
            return
        heard = []
        for event in events:
            row = next((row for row in event.bodies if row < len(looks)), 0)
            speed = event.values.get("speed")
            if (looks[row], event.mark) in _IMPACTS and isinstance(speed, float | int):
                sound, loudest = _IMPACTS[looks[row], event.mark]
                share = min(abs(speed) / loudest, 1.0) ** 0.6
                heard.append((0.5 + 0.5 * share if sound in _FALLING else share, sound, row))
        for share, sound, row in sorted(heard, key=lambda impact: -impact[0])[:MOST_AT_ONCE]:
            if mixer := self._output.mixer():
                mixer.play_once(sound, 0.8 * share * self._volume, self._pan(row))

    def _play_loops(self) -> None:
        controller, session = self._controller, self._controller.session
        if not (session.moving and session.rate >= 0 and controller.ready and self._volume):
            return
        loops = [*self._sliding_loop(), *self._blower_loop()]
        if loops and (mixer := self._output.mixer()):
            for sound, gain, pan, pitch in loops:
                mixer.play_loop(sound, gain * self._volume, pan, pitch)

    def _sliding_loop(self) -> list[tuple[Sound, float, float, float]]:
        """Return the sound, gain, pan and pitch for the fastest sliding body, in a list that is empty if none moves."""
        rows = zip(self._controller.display.bodies, self._controller.moment.bodies[:, [VX, VY]].tolist(), strict=False)
        speeds = [(math.hypot(*velocity), row, body.kind) for row, (body, velocity) in enumerate(rows)]
        moving = [(speed, row, look) for speed, row, look in speeds if speed > 0 and look in _SLIDING]
        if not moving:
            return []
        speed, row, look = max(moving)
        sound, gain, fastest = _SLIDING[look]
        share = min(speed / fastest, 1.0)
        return [(sound, gain * share**0.6, self._pan(row), 0.6 + 0.6 * share)]

    def _blower_loop(self) -> list[tuple[Sound, float, float, float]]:
        """Return the blower's sound, gain, pan and pitch, if it is on.

        A fan's speed goes as the root of its pressure.
        """
        share = math.sqrt(self._modes.current.blower_level())
        return [(Sound.BLOWER, BLOWER_GAIN * share, 0.0, 2 * share)] if share else []

    def _pan(self, row: int) -> float:
        bounds, x = self._window.table_area.scene.table.drawing.bounds, float(self._controller.moment.bodies[row, X])
        return 0.0 if math.isnan(x) else STEREO_WIDTH * (2 * (x - bounds.x0) / (bounds.x1 - bounds.x0) - 1)
