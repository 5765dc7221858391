"""The timeline itself: the whole match, to scrub and zoom."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from qtboard.ui.director import Director
from qtboard.ui.features.timeline.glyphs import GLYPHS, SIZE, Pin, describe
from qtboard.ui.features.timeline.ruler import Ruler, clock_text
from qtboard.ui.features.timeline.strip import Strip
from qtboard.ui.features.timeline.transport import Transport
from qtboard.ui.table.view import WHEEL_NOTCH
from qtboard.ui.theme import tones
from qtboard.ui.voice import WindowVoice, plain_tip

HEIGHT = 38  # px
NEAR = 6  # px from a mark that still point at it
NOTCH_ZOOM = 1.5
NOTCH_PAN = 0.15  # of the view
TIP_LINES, TIP_LENGTH = 6, 300  # lines, and characters of each


class Track(QWidget):
    """The marks are painted once into a picture, so a frame costs a copy and the playhead."""

    def __init__(self, director: Director, transport: Transport, voice: WindowVoice) -> None:
        super().__init__()
        self.ruler = Ruler()
        self._director = director
        self._transport = transport
        self._voice = voice
        self._pins: dict[str, tuple[Pin, ...]] = {}
        self._picture = QPixmap()
        self._pictured: object = None
        self._time = 0.0
        self.setAccessibleName(self.tr("Timeline"))
        self.setAccessibleDescription(self.tr("Left and Right step by a tick, and with Shift by an event."))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(200, HEIGHT)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        director.match_changed.connect(self._start_afresh)
        director.moment_changed.connect(self._follow)

    @property
    def strip(self) -> Strip:
        return Strip(self.width(), self.height(), self.ruler)

    @property
    def pins(self) -> list[Pin]:
        return [pin for pins in self._pins.values() for pin in pins if pin.time <= self._director.reveal_limit]

    def set_pins(self, layer: str, pins: Iterable[Pin]) -> None:
        """Replace one feature's marks. They go when the match does, and show only once play has reached them."""
        self._pins[layer] = tuple(pins)
        self.update()

    def zoom(self, factor: float, about: float | None = None) -> None:
        self.ruler.zoom(factor, self._time if about is None else about)
        self.update()

    def tip_at(self, x: float) -> str:
        """Return the time at a pixel and what happened near it, the weightiest first."""
        strip, director = self.strip, self._director
        time, first, last = (strip.time_at(x + reach) for reach in (0, -NEAR, NEAR))
        if not last >= -1e-9 or first > self._director.reveal_limit:
            return ""
        moment = director.line.moment(min(time, self._director.reveal_limit))
        place = director.game.display(moment.regime, director.lineup, moment.state).place
        events = self._transport.landmarks().between(first, last)
        events.sort(key=lambda event: (event.mark not in GLYPHS, abs(event.time - time)))
        pinned = [pin.text for pin in self.pins if first <= pin.time <= last]
        words = (*pinned, *(describe(director.recording, event) for event in events[: 4 * TIP_LINES]))
        lines = list(dict.fromkeys(self._voice.say(each)[:TIP_LENGTH] for each in words if each))[:TIP_LINES]
        return "\n".join([f"{clock_text(moment.time, self._voice)} · {self._voice.say(place)}", *lines])

    def sizeHint(self) -> QSize:
        return QSize(600, HEIGHT)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            QToolTip.showText(event.globalPos(), plain_tip(self.tip_at(event.x())), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        strip, shades = self.strip, tones()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._marks(strip))
            unplayed = QRectF(strip.band)
            unplayed.setLeft(max(strip.x_at(self._director.reveal_limit), unplayed.left()))
            if unplayed.width() > 0:
                painter.fillRect(unplayed, QColor(shades.window))
            strip.paint_playhead(painter, self._time)
            if self.hasFocus():
                painter.setPen(QColor(shades.accent))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._transport.seek(self._time_under(event.position()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            # Past either end the view creeps along with the playhead, and does not turn a page at every move.
            ruler = self.ruler
            time = min(max(self.strip.time_at(event.position().x()), 0.0), self._director.reveal_limit)
            ruler.show(min(max(ruler.start, time - ruler.span * (1 - 1e-9)), time), ruler.span)
            self._transport.seek(time)

    def wheelEvent(self, event: QWheelEvent) -> None:
        turn = event.angleDelta()
        if abs(turn.x()) > abs(turn.y()) or event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            shift = (turn.x() or turn.y()) / WHEEL_NOTCH * NOTCH_PAN * self.ruler.span
            self.ruler.show(self.ruler.start - shift, self.ruler.span)
            self.update()
        else:
            self.zoom(NOTCH_ZOOM ** (turn.y() / WHEEL_NOTCH), self.strip.time_at(event.position().x()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self._transport.arrow(event))

    def _time_under(self, point: QPointF) -> float:
        """A click on a glyph goes to its exact time."""
        time, first, last = (self.strip.time_at(point.x() + reach) for reach in (0, -NEAR, NEAR))
        if point.y() > SIZE:
            return time
        marked = [event.time for event in self._transport.landmarks().between(first, last, GLYPHS)]
        marked += [pin.time for pin in self.pins if first <= pin.time <= last]
        return min(marked, key=lambda each: abs(each - time), default=time)

    def _marks(self, strip: Strip) -> QPixmap:
        landmarks, pins, ratio = self._transport.landmarks(), self.pins, self.devicePixelRatioF()
        wanted = self._transport.edition, pins, self.size(), ratio, tones(), *vars(self.ruler).values()
        if wanted != self._pictured:
            self._pictured = wanted
            self._picture = QPixmap(self.size() * ratio)
            self._picture.setDevicePixelRatio(ratio)
            self._picture.fill(QColor(tones().base))
            with QPainter(self._picture) as painter:
                painter.fillRect(strip.band, QColor(tones().window))
                strip.paint_times(painter, self._voice)
                strip.paint_band(painter, landmarks)
                strip.paint_glyphs(painter, landmarks, pins)
        return self._picture

    def _start_afresh(self) -> None:
        self._pins.clear()
        self.ruler = Ruler()

    def _follow(self) -> None:
        self.ruler.cover(self._director.reveal_limit)
        if self._time != self._director.moment.time:
            self._time = self._director.moment.time
            self.ruler.reveal(self._time)
        self.update()
