"""The Export menu (CSV export, pictures and MP4 video) and its progress dialog."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QDialog, QProgressBar

from qtboard.core.errors import InputError
from qtboard.core.phrases import phrase
from qtboard.replay.export.clip import Clip, ExportSteps
from qtboard.replay.export.csv_export import write_curves, write_events, write_shots, write_states
from qtboard.ui.dialogs.prompts import Button, ask_to_save, button_box, safe_file_name, set_up_dialog, showing_errors
from qtboard.ui.docks.coach.panel import CoachPanel
from qtboard.ui.docks.plots.panel import PlotsPanel
from qtboard.ui.docks.what_if_controller import WhatIfController
from qtboard.ui.export.advice_card import advice_card
from qtboard.ui.export.figure_dialog import FigureDialog
from qtboard.ui.export.printing import ask_to_save_printout
from qtboard.ui.export.rendering import OffscreenRenderer, VideoOverlays, video_library, write_png, write_video
from qtboard.ui.export.scoresheet import scoresheet_printout
from qtboard.ui.formatter import plain_label
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.table.motion_aids import MotionAidsController
from qtboard.ui.theme import LIGHT, theme_colours
from qtboard.ui.widgets.controls import named
from qtboard.ui.widgets.layouts import column

TIME_SLICE = 0.02  # s of work before returning to the event loop
PROGRESS_STEPS = 1000
WIDTH = 420  # px

EXPORT_MENU_GROUP = 20  # of the Game menu
SLOW_MOTION = 0.25
FIGURE_SUFFIXES = (".svg", ".pdf", ".png")


class ExportProgressDialog(QDialog):
    """Runs an export behind a progress bar with a Cancel button.

    Widgets can be drawn only on the GUI thread, so a timer runs the work there in short slices.
    """

    def __init__(self, window: MainWindow, path: Path, steps: ExportSteps) -> None:
        super().__init__(window)
        self._window, self._path, self._steps = window, path, steps
        set_up_dialog(self, self.tr("Export"))
        self.setMinimumWidth(WIDTH)
        self.bar = named(QProgressBar(maximum=PROGRESS_STEPS), self.tr("Progress of the export"))
        label = plain_label(self.tr("Writing {file}…").format(file=path.name), wrap=True)
        column(label, self.bar, button_box(self, Button.Cancel), parent=self)
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._run_slice)
        self.finished.connect(self._stop)
        window.closing.connect(self.reject)

    def start(self) -> None:
        """Start the export. The dialog is shown only if the first slice does not finish it."""
        self._timer.start()
        self._run_slice()
        if self._timer.isActive():
            self.open()

    def _run_slice(self) -> None:
        until = time.monotonic() + TIME_SLICE
        try:
            for share in self._steps:
                if time.monotonic() > until:
                    self.bar.setValue(round(share * PROGRESS_STEPS))
                    return
        except InputError as error:
            self.reject()
            self._window.show_error(error)
        except BaseException:
            self.reject()
            raise
        else:
            self.accept()
            self._window.show_message(self.tr("Exported {file}.").format(file=self._path.name))

    def _stop(self) -> None:
        self._timer.stop()
        self._steps.close()


class ExportMenu(QObject):
    """The Export submenu. Each item captures what it exports when it is chosen, and then asks for a file."""

    def __init__(
        self,
        window: MainWindow,
        plots: PlotsPanel,
        what_if: WhatIfController,
        aids: MotionAidsController,
        coach: CoachPanel,
    ) -> None:
        super().__init__(window)
        self._window, self._plots, self._what_if, self._aids = window, plots, what_if, aids
        self._hints = coach.hints
        coach.shot_page.card_requested.connect(self._export_table_png)
        self._figure_dialog = FigureDialog(window)
        self._figure_dialog.accepted.connect(self._export_figure)
        plots.export_requested.connect(self._ask_about_figure)
        self._controller = window.controller
        menu = window.menus.add_submenu(Menu.GAME, EXPORT_MENU_GROUP, self.tr("E&xport"))
        groups: tuple[dict[str, Callable[[], None]], ...] = (
            {
                self.tr("S&coresheet…"): self._export_scoresheet,
                self.tr("&Table as PNG…"): self._export_table_png,
                self.tr("&Plots as a Figure…"): self._ask_about_figure,
            },
            {
                self.tr("Shot or Rally as &Video…"): partial(self._export_video, 1.0),
                self.tr("Shot or Rally in Slow &Motion…"): partial(self._export_video, SLOW_MOTION),
            },
            {
                self.tr("P&lots as CSV…"): self._export_plots_csv,
                self.tr("&Shot or Rally as CSV…"): self._export_clip_csv,
                self.tr("&Whole Match as CSV…"): partial(self._export_match_csv, write_states),
                self.tr("The Match's &Events as CSV…"): partial(
                    self._export_match_csv, write_events, self.tr("events")
                ),
                self.tr("The Match's S&hots as CSV…"): partial(self._export_match_csv, write_shots, self.tr("shots")),
            },
        )
        for group in groups:
            menu.addSeparator()
            for text, slot in group.items():
                menu.addAction(text).triggered.connect(lambda checked=False, slot=slot: slot())

    def _clip(self) -> Clip:
        return Clip.around(self._controller.line, self._controller.moment.time)

    def _export_scoresheet(self) -> None:
        if self._controller.session.over and self._controller.session.settled:
            ask_to_save_printout(self._window, scoresheet_printout(self._controller.line, self._window.formatter))
        else:
            self._window.show_message(self.tr("A match has a scoresheet once it is over."))

    def _export_table_png(self) -> None:
        area = self._window.table_area
        with OffscreenRenderer(
            self._clip(), self._window.formatter, area.table_views.perspective, area.scene
        ) as renderer:
            renderer.add_overlay(self._hints.paint_labels)
            image = renderer.render_still(self._controller.moment.time)
        if self._hints.best:
            image = advice_card(image, self._hints.best, self._window.formatter)
        write = partial(write_png, image=image)
        self._export(self.tr("Pictures"), safe_file_name(self._suggested_name(), ".png"), write)

    def _ask_about_figure(self) -> None:
        self._controller.interrupt()
        question = self._plots.question
        caption = self._window.formatter.format(question.text) if question else ""
        self._figure_dialog.ask(len(self._plots.model.snapshot().channels), caption)

    def _export_figure(self) -> None:
        dialog, model = self._figure_dialog, self._plots.model
        if (suffix := dialog.format.currentData()) == ".csv":
            self._export_plots_csv()
            return
        from qtboard.ui.export.figure_export import FigurePage, Readouts, write_figure

        plotted, theme = model.snapshot(), LIGHT if dialog.light.isChecked() else theme_colours()
        readouts = (
            Readouts(model.cursor, model.region, self._plots.measurements()) if dialog.readouts.isChecked() else None
        )
        page = FigurePage(plotted, dialog.figure_size, theme, dialog.caption.text(), readouts)
        name = safe_file_name(self._suggested_name(self.tr("plots")), suffix)
        self._export(
            self.tr("Pictures"),
            name,
            partial(write_figure, page=page, formatter=self._window.formatter),
            FIGURE_SUFFIXES,
        )

    def _export_video(self, speed: float) -> None:
        with showing_errors(self._window):
            video_library()
            formatter, perspective = self._window.formatter, self._window.table_area.table_views.perspective
            clip, overlays = self._clip(), VideoOverlays(self._aids.aids)
            if (shot := self._what_if.shot) and (rerun := self._what_if.rerun):
                clip = Clip.of(self._controller.line, shot.recorded.start, shot.recorded.last)
                overlays = overlays._replace(what_if=(shot, rerun))
            write = partial(
                write_video, clip=clip, formatter=formatter, speed=speed, perspective=perspective, overlays=overlays
            )
            self._export(self.tr("Videos"), safe_file_name(self._suggested_name(), ".mp4"), write)

    def _export_plots_csv(self) -> None:
        plotted = self._plots.model.snapshot()
        write = partial(write_curves, curves=plotted.shown_curves, channels=plotted.channels, span=plotted.span)
        self._export_csv(self._suggested_name(self.tr("plots")), write)

    def _export_clip_csv(self) -> None:
        self._export_csv(self._suggested_name(), partial(write_states, clip=self._clip()))

    def _export_match_csv(self, write: Callable[[Path, Clip], ExportSteps], *more: str) -> None:
        line = self._controller.line
        clip = Clip.of(line, 0.0, line.duration)
        self._export_csv(", ".join((line.end.regime.name, *more)), lambda path: write(path, clip))

    def _export_csv(self, name: str, write: Callable[[Path], ExportSteps]) -> None:
        self._export(self.tr("Tables of numbers"), safe_file_name(name, ".csv"), write)

    def _suggested_name(self, *more: str) -> str:
        return self._window.formatter.format(
            (self._controller.moment.regime.name, self._controller.display.progress, *more)
        )

    def _export(
        self, kind: str, suggested: Path, write: Callable[[Path], ExportSteps], suffixes: tuple[str, ...] = ()
    ) -> None:
        """Ask for a file and write it. Its name must end as the suggested one does, or in one of `suffixes`."""
        endings = suffixes or (suggested.suffix,)

        def chosen(path: Path) -> None:
            if path.suffix.lower() not in endings:
                message = phrase("Export", "{file} was not written: the name must end in {ending}.")
                raise InputError(message.format(file=path.name, ending=endings))
            ExportProgressDialog(self._window, path, write(path)).start()

        ask_to_save(self._window, self.tr("Export"), kind, suggested, chosen)
