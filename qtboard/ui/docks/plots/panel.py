"""The Plots dock: its buttons, its figure, and beside that the results of measuring and an experiment's question."""

import html
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, QUrl, Signal
from PySide6.QtGui import QAction, QKeyEvent, QPalette, QShowEvent
from PySide6.QtWidgets import QFrame, QMenu, QScrollArea, QTextBrowser, QToolButton, QWidget

from qtboard.core.phrases import Phrase
from qtboard.replay.channels import CHANNELS
from qtboard.replay.curves import REBOUNDS
from qtboard.ui.docks.plots.cards import contact_card, escaped, region_card
from qtboard.ui.docks.plots.model import PlotModel
from qtboard.ui.docks.timeline.playback import PlaybackController
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.modes.mode import Modes
from qtboard.ui.widgets.controls import action_button, named, small_font
from qtboard.ui.widgets.layouts import Stretch, column, row

if TYPE_CHECKING:
    from qtboard.ui.docks.plots.view import PlotView

HEIGHT, LEAST_SIZE = 216, QSize(250, 90)  # px
CARD_WIDTH = 58  # digits
LOAD_DELAY = 250  # ms after the match can first be played
FIRST_CHANNELS = ("speed", "spin")
FIRST_REGION = (0.1, 0.4)  # shares of the time axis
KEY_ZOOMS: dict[int, float] = {Qt.Key.Key_Plus: 0.5, Qt.Key.Key_Equal: 0.5, Qt.Key.Key_Minus: 2.0}
TOTALS = "totals"


class Question(NamedTuple):
    title: Phrase
    text: Phrase
    method: Phrase
    answer: Phrase


class PlotsPanel(QWidget):
    """Plots the shot or rally at the playhead. In Play it has only speed and spin, and no buttons."""

    export_requested = Signal()

    def __init__(self, window: MainWindow, modes: Modes, playback: PlaybackController) -> None:
        super().__init__()
        self._window, self._modes, self._playback = window, modes, playback
        self.model = model = PlotModel(window.controller, playback)
        self.question: Question | None = None
        self._answered, self._card_text = False, ""
        self._view: PlotView | None = None
        self._loader = QTimer(self, singleShot=True, interval=LOAD_DELAY)
        self._loader.timeout.connect(self._load_when_idle)
        self._quantities = QMenu(self.tr("&Plotted Quantities"), self)
        self._switches = self._make_switches()
        self._menu, self._toolbar = QMenu(self), QWidget()
        self._make_actions()
        self._scroller = QScrollArea(widgetResizable=True)
        self._scroller.setFrameShape(QFrame.Shape.NoFrame)
        self._scroller.setBackgroundRole(QPalette.ColorRole.Base)
        self._scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.card = named(QTextBrowser(openLinks=False), self.tr("Measurements"))
        self.card.setFont(small_font())
        self.card.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.card.setFixedWidth(CARD_WIDTH * self.card.fontMetrics().horizontalAdvance("0"))
        self.card.anchorClicked.connect(self._follow_link)
        figure = column(self._toolbar, Stretch(self._scroller), spacing=0)
        row(Stretch(figure), self.card, parent=self, margins=0, spacing=2)
        self.setMinimumSize(LEAST_SIZE)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(self.tr("Plots"))
        self.setAccessibleDescription(
            self.tr(
                "Left and Right step by a tick, and with Shift by an event. Plus and minus zoom. 1 and 2 put the"
                " region's ends at the playhead, and Enter measures the nearest contact."
            )
        )

        model.changed.connect(self._refresh)
        model.measuring_changed.connect(self._show_card)
        window.layouts.changed.connect(self._apply_options)
        window.closing.connect(self._loader.stop)
        window.controller.match_changed.connect(self._end_experiment)
        window.add_dock("plots", self.tr("Plots"), self, Qt.DockWidgetArea.BottomDockWidgetArea, HEIGHT)
        window.menus.add_action(Menu.VIEW, 10, self._quantities.menuAction())
        self._end_experiment()

    def view(self) -> "PlotView":
        """Return the figure, which is made when it is first needed: pyqtgraph takes half a second to import."""
        if self._view is None:
            from qtboard.ui.docks.plots.view import PlotView

            view = self._view = PlotView(self._window, self._modes, self.model)
            view.menu_requested.connect(self._menu.popup)
            view.contents_changed.connect(self._show_card)
            view.set_box_zoom(self._box_zoom.isChecked())
            self._scroller.setWidget(view)
            self.model.refresh()
            view.follow_model()
        return self._view

    def ask(self, question: Question, channels: Sequence[str]) -> None:
        """Show an experiment's question and its quantities, until another match is opened."""
        self.question, self._answered = question, False
        for key in CHANNELS:
            self._switches[key].setChecked(key in channels)
        self.model.unpin()
        self.model.set_region(None)
        self._apply_options()

    def measurements(self) -> str:
        """Return the chosen contact's card and the region's, as rich text."""
        model, formatter = self.model, self._window.formatter
        cards = [contact_card(model.contact, formatter)] if model.contact else []
        if model.region and not model.covered:
            cards.append(region_card(model.plotted, model.region, formatter))
        return "<hr>".join(cards)

    def sizeHint(self) -> QSize:
        return QSize(600, HEIGHT)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.DevicePixelRatioChange) and self.isVisible():
            self._refresh()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        model, key = self.model, event.key()
        (first, last), cursor = model.plotted.span, model.cursor
        if scale := KEY_ZOOMS.get(key):
            half = min(max(scale * (last - first), 1e-3), 1e4) / 2
            model.zoom((cursor - half, cursor + half), {})
        elif key in (Qt.Key.Key_1, Qt.Key.Key_2):
            other = (model.region or (first, last))[key == Qt.Key.Key_1]
            model.set_region((min(cursor, other), max(cursor, other)))
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            contacts = [mark for mark in model.plotted.marks if mark.event.mark in REBOUNDS]
            model.choose_contact(min(contacts, key=lambda mark: abs(mark.time - cursor), default=None))
        else:
            event.setAccepted(self._playback.handle_arrow_key(event))

    def _make_switches(self) -> dict[str, QAction]:
        labels = {key: self._window.formatter.format(channel.label) for key, channel in CHANNELS.items()}
        switches = {}
        for key, label in (labels | {TOTALS: self.tr("Totals and centre of mass")}).items():
            if key == TOTALS:
                self._quantities.addSeparator()
            action = switches[key] = self._quantities.addAction(label)
            action.setCheckable(True)
            action.triggered.connect(lambda on, key=key: self._window.preferences.set(f"plots.{key}", on))
            action.triggered.connect(self._apply_options)
        return switches

    def _make_actions(self) -> None:
        def action(text: str, tip: str, slot: Callable[[bool], object], checkable: bool = False) -> QAction:
            made = QAction(text, self, checkable=checkable, toolTip=tip)
            made.triggered.connect(lambda: slot(made.isChecked()))
            return made

        model, pins = self.model, QMenu(self.tr("Pin"), self)
        pins.addAction(self.tr("Pin This Shot"), model.pin)
        pin_what_if = pins.addAction(self.tr("Pin the What-If"), lambda: model.pin(what_if=True))
        unpin = pins.addAction(self.tr("Unpin All"), model.unpin)
        pins.aboutToShow.connect(lambda: pin_what_if.setEnabled(model.what_if is not None))
        pins.aboutToShow.connect(lambda: unpin.setEnabled(bool(model.pins)))
        pins.menuAction().setToolTip(self.tr("Keep a shot in the plots, to lay it over others"))
        self._quantities.menuAction().setIconText(self.tr("Quantities"))
        self._measure = action(
            self.tr("Measure"), self.tr("Measure the curves over a region"), self._toggle_region, True
        )
        tip = self.tr("Drag a box to zoom to it, in place of panning")
        self._box_zoom = action(self.tr("Box Zoom"), tip, lambda on: self.view().set_box_zoom(on), True)
        tip = self.tr("Show the whole shot or rally. A double click on a plot follows the playhead again")
        view_all = action(self.tr("View All"), tip, lambda _: model.reset_ranges(whole=True))
        export = action(
            self.tr("Export…"),
            self.tr("Save the plots as a picture or as numbers"),
            lambda _: self.export_requested.emit(),
        )
        actions = [self._quantities.menuAction(), self._measure, pins.menuAction(), self._box_zoom, view_all, export]
        self._menu.addActions(actions)
        buttons = [action_button(each) for each in actions]
        for button in buttons:
            button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        row(*buttons, Stretch(), parent=self._toolbar, margins=0, spacing=2)

    def _end_experiment(self) -> None:
        self.question = None
        for key, switch in self._switches.items():
            switch.setChecked(self._window.preferences.get(f"plots.{key}", key in (*FIRST_CHANNELS, TOTALS)))
        self._apply_options()

    def _apply_options(self) -> None:
        """Plot the quantities that are checked in the menu, or in Play the first two. One must stay checked."""
        in_play = self._window.layouts.in_play
        checked = [key for key in CHANNELS if self._switches[key].isChecked()] or [FIRST_CHANNELS[0]]
        for key in CHANNELS:
            self._switches[key].setChecked(key in checked)
            self._switches[key].setEnabled(checked != [key])
        for action in (self._quantities.menuAction(), self._measure):
            action.setEnabled(not in_play)
        self._toolbar.setVisible(not in_play)
        channels = [CHANNELS[key] for key in (FIRST_CHANNELS if in_play else checked)]
        self.model.set_options(channels, self._switches[TOTALS].isChecked(), mallets=not in_play)
        self._show_card()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        if self._view:
            self.model.refresh()
            self._view.follow_model()
        elif self._window.controller.can_shoot and not self._loader.isActive():
            self._loader.start()

    def _load_when_idle(self) -> None:
        if self._window.table_area.dispatcher.dragging:
            self._loader.start()
        else:
            self.view()

    def _toggle_region(self, on: bool) -> None:
        first, last = self.model.plotted.span
        # The region starts where every curve has values.
        last = min([last, *(float(c.times[-1]) for c in self.model.plotted.shown_curves if c.times[-1] > first)])
        start, stop = (first + share * (last - first) for share in FIRST_REGION)
        self.model.set_region((start, stop) if on else None)

    def _show_card(self) -> None:
        self._measure.setChecked(self.model.region is not None)
        parts = [] if self._window.layouts.in_play else [self.measurements(), self._question_text()]
        text = "<hr>".join(filter(None, parts))
        if self.model.contact and text:
            close = html.escape(self.tr("Close"))
            text = f"<table style='float: right'><tr><td><a href=close>{close}</a></table>{text}"
        if text != self._card_text:
            self._card_text, scrolled = text, self.card.verticalScrollBar().value()
            self.card.setHtml(text)
            self.card.verticalScrollBar().setValue(scrolled)
        self.card.setVisible(bool(text))

    def _question_text(self) -> str:
        if self.question is None:
            return ""
        title, text, method, answer = (escaped(self._window.formatter, part) for part in self.question)
        link = html.escape(self.tr("Show the answer"))
        last = answer if self._answered else f"<a href=answer>{link}</a>"
        return f"<div><b>{title}</b></div><div>{text}</div><p><i>{method}</i></p><p>{last}</p>"

    def _follow_link(self, link: QUrl) -> None:
        if link.toString() == "answer":
            self._answered = True
            self._show_card()
            self.card.verticalScrollBar().setValue(self.card.verticalScrollBar().maximum())
        else:
            self.model.choose_contact(None)
