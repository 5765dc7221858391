"""The About dialog and the application's icon."""

import platform

import PySide6
from PySide6.QtCore import Qt, qVersion
from PySide6.QtGui import QAction, QIcon
from PySide6.QtWidgets import QApplication, QDialog, QGridLayout, QLabel, QLayout

from qtboard.core.folders import shipped, user_data
from qtboard.core.phrases import phrase
from qtboard.ui.dialogs.prompts import Button, ButtonRole, button_box, set_up_dialog
from qtboard.ui.formatter import plain_label
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.widgets.controls import app_font
from qtboard.ui.widgets.layouts import column
from qtboard.version import __version__

ICON_SIZE, TEXT_WIDTH = 96, 420  # px


def version_summary() -> str:
    """Return the versions of qtboard, Python and Qt, and the operating system, for a bug report."""
    python = platform.python_version()
    return (
        f"qtboard {__version__}, Python {python}, PySide6 {PySide6.__version__}, Qt {qVersion()}, {platform.system()}"
    )


class AboutDialog(QDialog):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        set_up_dialog(self, self.tr("About qtboard"))
        picture = QLabel()
        picture.setPixmap(window.windowIcon().pixmap(ICON_SIZE))
        name = plain_label(f"qtboard {__version__}")
        name.setFont(app_font(1.6, bold=True))
        lines = column(name, spacing=10)
        for text in (
            self.tr("Table shuffleboard and air hockey: play, change the rules, scrub the replay, read the physics."),
            self.tr(
                "qtboard is independent of every rules body and table maker. Its sources are in Help, under Credits."
            ),
            self.tr("Every language but English is model-translated."),
            self.tr("Your files are in {folder}").format(folder=user_data()),
            version_summary(),
        ):
            label = plain_label(text, wrap=True)
            label.setFixedWidth(TEXT_WIDTH)
            label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            lines.addWidget(label)
        buttons = button_box(self, Button.Close)
        buttons.addButton(self.tr("About &Qt"), ButtonRole.HelpRole).setAutoDefault(False)
        buttons.helpRequested.connect(QApplication.aboutQt)
        grid = QGridLayout(self)
        grid.setContentsMargins(20, 20, 20, 14)
        grid.setSpacing(18)
        grid.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        grid.addWidget(picture, 0, 0, Qt.AlignmentFlag.AlignTop)
        grid.addLayout(lines, 0, 1)
        grid.addWidget(buttons, 1, 0, 1, 2)


def add_about_box(window: MainWindow) -> None:
    QApplication.setWindowIcon(QIcon(str(shipped("resources", "icon.svg"))))
    text = window.formatter.format(phrase("About", "&About qtboard"))
    window.menus.add(Menu.HELP, 90, text, lambda: AboutDialog(window).open()).setMenuRole(QAction.MenuRole.AboutRole)
