"""Each item takes its subject as it stands when it is chosen, and then asks for a file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QImage

from qtboard.errors import InputError
from qtboard.replay.clip import Clip, Steps
from qtboard.replay.sheets import write_plots, write_states
from qtboard.ui.features.export.progress import ExportProgress
from qtboard.ui.features.plots.panel import Plots
from qtboard.ui.file_dialogs import ask_to_write, file_name
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.pictures.png import write_png
from qtboard.ui.pictures.studio import Studio
from qtboard.ui.pictures.video import video_library, write_video

GROUP = 20  # of the Game menu
SLOW_MOTION = 0.25


class ExportMenu(QObject):
    def __init__(self, window: MainWindow, plots: Plots) -> None:
        super().__init__(window)
        self._window, self._plots = window, plots
        self._director = window.director
        menu = window.menus.add_submenu(Menu.GAME, GROUP, self.tr("E&xport"))
        groups: tuple[dict[str, Callable[[], None]], ...] = (
            {
                self.tr("&Table as PNG…"): self._table_picture,
                self.tr("&Plots as PNG…"): self._plots_picture,
            },
            {
                self.tr("Shot or Rally as &Video…"): partial(self._video, 1.0),
                self.tr("Shot or Rally in Slow &Motion…"): partial(self._video, SLOW_MOTION),
            },
            {
                self.tr("P&lots as CSV…"): self._plots_sheet,
                self.tr("&Shot or Rally as CSV…"): self._passage_sheet,
                self.tr("&Whole Match as CSV…"): self._match_sheet,
            },
        )
        for group in groups:
            menu.addSeparator()
            for text, slot in group.items():
                menu.addAction(text).triggered.connect(lambda checked=False, slot=slot: slot())

    def _passage(self) -> Clip:
        return Clip.around(self._director.line, self._director.moment.time)

    def _table_picture(self) -> None:
        with Studio(self._passage(), self._window.voice, self._window.stage.scene) as studio:
            self._picture(studio.still(self._director.moment.time), self._name())

    def _plots_picture(self) -> None:
        self._picture(self._plots.picture(), self._name(self.tr("plots")))

    def _picture(self, image: QImage, name: str) -> None:
        self._export(self.tr("Pictures"), file_name(name, ".png"), partial(write_png, image=image))

    def _video(self, speed: float) -> None:
        try:
            video_library()
        except InputError as error:
            self._window.complain(error)
            return
        write = partial(write_video, clip=self._passage(), voice=self._window.voice, speed=speed)
        self._export(self.tr("Videos"), file_name(self._name(), ".mp4"), write)

    def _plots_sheet(self) -> None:
        self._sheet(self._name(self.tr("plots")), partial(write_plots, clip=self._passage()))

    def _passage_sheet(self) -> None:
        self._sheet(self._name(), partial(write_states, clip=self._passage()))

    def _match_sheet(self) -> None:
        line = self._director.line
        self._sheet(line.end.regime.name, partial(write_states, clip=Clip.of(line, 0.0, line.duration)))

    def _sheet(self, name: str, write: Callable[[Path], Steps]) -> None:
        self._export(self.tr("Tables of numbers"), file_name(name, ".csv"), write)

    def _name(self, *more: str) -> str:
        return self._window.voice.say((self._director.moment.regime.name, self._director.display.place, *more))

    def _export(self, kind: str, suggested: Path, write: Callable[[Path], Steps]) -> None:
        def chosen(path: Path) -> None:
            ExportProgress(self._window, path, write(path)).start()

        ask_to_write(self._window, self.tr("Export"), kind, suggested, chosen)
