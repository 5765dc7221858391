"""Chooses the sounds for what happens on the table, and how loud each is."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QObject

from qtboard.match.display import Look
from qtboard.match.events import Event, Mark
from qtboard.match.stretch import VX, VY, X
from qtboard.ui.features.sound.speaker import Speaker
from qtboard.ui.features.sound.synthesis import Sound
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.modes.mode import Modes

MUTED, VOLUME = "sound.muted", "sound.volume"
VOLUMES, USUAL_VOLUME = ("20", "40", "60", "80", "100"), "80"  # per cent
MOST_AT_ONCE = 3  # impacts in one frame; a fast replay passes many
WIDTH = 0.6  # of the stereo field that the table's length takes

# The sound of each kind of event, by the kind of body, and the speed in m/s at which it is loudest.
_IMPACTS = {
    (Look.WEIGHT, Mark.CONTACT): (Sound.CLICK, 3.0),
    (Look.WEIGHT, Mark.WALL): (Sound.CUSHION, 1.5),
    (Look.WEIGHT, Mark.FALL): (Sound.GUTTER, 2.0),
    (Look.PUCK, Mark.CONTACT): (Sound.STRIKE, 10.0),
    (Look.PUCK, Mark.WALL): (Sound.RAIL, 10.0),
    (Look.PUCK, Mark.FALL): (Sound.GUTTER, 10.0),
    (Look.PUCK, Mark.GOAL): (Sound.GOAL, 6.0),
}
_FALLING = (Sound.GUTTER, Sound.GOAL)  # a body drops into these, however slowly it came
# The sound of each kind of body in motion, its greatest gain, and the speed in m/s that gives it.
_RUBBING = {Look.WEIGHT: (Sound.SLIDE, 0.3, 3.5), Look.PUCK: (Sound.GLIDE, 0.06, 8.0)}
BLOWER_GAIN = 0.16  # at the top of the dial


class Foley(QObject):
    """Only play that runs forwards is heard, so seeking and scrubbing are silent."""

    def __init__(self, window: MainWindow, modes: Modes) -> None:
        super().__init__(window)
        self._window, self._modes = window, modes
        self._director = window.director
        self._speaker = Speaker(self)
        window.menus.add_switch(Menu.VIEW, 35, self.tr("&Mute"), MUTED, False, "Ctrl+Shift+M")
        levels = {level: self.tr("{number} %").format(number=level) for level in VOLUMES}
        window.menus.add_choice(Menu.VIEW, 35, self.tr("&Volume"), VOLUME, USUAL_VOLUME, levels)
        window.preferences.changed.connect(self._follow_choice)
        window.closing.connect(self._speaker.release)
        self._director.events_passed.connect(self._strike)
        self._director.moment_changed.connect(self._sustain)

    @property
    def _volume(self) -> float:
        """Loudness goes roughly with the square root of the gain."""
        level = self._window.preferences.get(VOLUME, USUAL_VOLUME)
        silent = self._window.preferences.get(MUTED, False) or not self._window.isVisible()
        return 0.0 if silent else (int(level if level in VOLUMES else USUAL_VOLUME) / 100) ** 2

    def _follow_choice(self, key: str) -> None:
        if key == VOLUME and self._window.preferences.get(MUTED, False):
            self._window.preferences.set(MUTED, False)
        elif key in (MUTED, VOLUME):
            if not self._volume:
                self._speaker.release()
            elif tape := self._speaker.tape():
                tape.strike(Sound.CLICK, 0.5 * self._volume, 0.0)

    def _strike(self, events: Sequence[Event]) -> None:
        looks = [body.look for body in self._director.display.bodies]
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
            if tape := self._speaker.tape():
                tape.strike(sound, 0.8 * share * self._volume, self._pan(row))

    def _sustain(self) -> None:
        director, session = self._director, self._director.session
        if not (session.moving and session.rate >= 0 and director.ready and self._volume):
            return
        loops = [*self._rubbing(), *self._blowing()]
        if loops and (tape := self._speaker.tape()):
            for sound, gain, pan, pitch in loops:
                tape.sustain(sound, gain * self._volume, pan, pitch)

    def _rubbing(self) -> list[tuple[Sound, float, float, float]]:
        """The fastest body stands for all."""
        rows = zip(self._director.display.bodies, self._director.moment.bodies[:, [VX, VY]].tolist(), strict=False)
        speeds = [(math.hypot(*velocity), row, body.look) for row, (body, velocity) in enumerate(rows)]
        moving = [(speed, row, look) for speed, row, look in speeds if speed > 0 and look in _RUBBING]
        if not moving:
            return []
        speed, row, look = max(moving)
        sound, gain, fastest = _RUBBING[look]
        share = min(speed / fastest, 1.0)
        return [(sound, gain * share**0.6, self._pan(row), 0.6 + 0.6 * share)]

    def _blowing(self) -> list[tuple[Sound, float, float, float]]:
        """A fan's speed goes with the square root of its pressure."""
        share = math.sqrt(self._modes.current.blower_level())
        return [(Sound.BLOWER, BLOWER_GAIN * share, 0.0, 2 * share)] if share else []

    def _pan(self, row: int) -> float:
        bounds, x = self._window.stage.scene.table.drawing.bounds, float(self._director.moment.bodies[row, X])
        return 0.0 if math.isnan(x) else WIDTH * (2 * (x - bounds.x0) / (bounds.x1 - bounds.x0) - 1)
