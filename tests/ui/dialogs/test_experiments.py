import csv
import multiprocessing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QDialog, QFileDialog, QLineEdit, QPushButton

from qtboard.games.regimes import load_regime
from qtboard.match.commands import ChangeRegime
from qtboard.match.players import Lineup
from tests.ui.time_helpers import menu_item

G = 9.80665
PATIENCE = 120_000  # ms; child processes may have to compile


def opened(window, item):
    menu_item(window, item).trigger()
    return next(dialog for dialog in window.findChildren(QDialog) if dialog.isVisible())


def retype(qtbot, field, text, key=Qt.Key.Key_Return):
    field.setFocus()
    field.selectAll()
    qtbot.keyClicks(field, text)
    qtbot.keyClick(field, key)


def pick(qtbot, box, index):
    box.showPopup()
    box.view().setCurrentIndex(box.model().index(index, 0))
    qtbot.keyClick(box.view(), Qt.Key.Key_Return)


def save(qtbot, window, dialog, kind, path):
    button = next(each for each in dialog.findChildren(QPushButton) if kind in each.text())
    qtbot.mouseClick(button, Qt.MouseButton.LeftButton)
    files = next(each for each in window.findChildren(QFileDialog) if each.isVisible())
    files.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    files.accept()


def curves(qtbot, dialog):
    qtbot.waitUntil(lambda: dialog.complete)
    return [item.getData() for item in dialog.chart.plot.listDataItems()]


def test_a_sweep_opens_on_a_plot_and_follows_the_fields(qtbot, open_window, tmp_path):
    window = open_window(overrides={"surface": {"shape": "flat", "friction": 0.08}})
    window.preferences.set("units", "metric")
    dialog = opened(window, "Sweep a Shot…")
    assert len(curves(qtbot, dialog)) == len(dialog.chart.legend.items) == 3
    pick(qtbot, dialog.each.box, 0)
    pick(qtbot, dialog.along.box, dialog.along.box.findData("shot.speed"))
    retype(qtbot, dialog.along.ends[0], "1")
    retype(qtbot, dialog.along.ends[1], "7.2 km/h")
    pick(qtbot, dialog.measure, dialog.measure.findData("distance"))
    ((speeds, distances),) = curves(qtbot, dialog)
    assert (speeds[0], speeds[-1]) == pytest.approx((1, 2))
    assert distances == pytest.approx(speeds**2 / (2 * 0.08 * G), rel=1e-3)
    save(qtbot, window, dialog, "CSV", tmp_path / "slides.csv")
    save(qtbot, window, dialog, "PNG", tmp_path / "slides.png")
    with (tmp_path / "slides.csv").open() as file:
        assert [float(row["distance (m)"]) for row in csv.DictReader(file)] == pytest.approx(distances)
    assert QImage(str(tmp_path / "slides.png")).width() == 1800


def test_a_bad_range_is_explained_and_then_mended(qtbot, open_window):
    dialog = opened(open_window(), "Sweep a Shot…")
    retype(qtbot, dialog.along.ends[1], "<b>lots")
    assert '“Crown” cannot be "<b>lots"' in dialog.status.text()
    assert dialog.isVisible() and not dialog.chart.plot.listDataItems()
    retype(qtbot, dialog.along.ends[1], "0.5 mm")
    assert len(curves(qtbot, dialog)) == 3
    pick(qtbot, dialog.each.box, dialog.each.box.findData("surface.crown"))
    assert "chosen twice" in dialog.status.text()


def test_a_sweep_follows_the_shot_on_the_table_and_the_game(qtbot, open_window):
    window = open_window(lineup=Lineup(practice=True))
    dialog = opened(window, "Sweep a Shot…")
    pick(qtbot, dialog.shot, 1)
    window.aim_model.adjust(speed=1.25)
    qtbot.waitUntil(lambda: dialog.complete and dialog.plan.scenario["shot"]["speed"] == 1.25)
    window.controller.start_match(load_regime("air-hockey"), Lineup())
    qtbot.waitUntil(lambda: dialog.complete and "Glide time by Blower" in dialog.chart.accessibleDescription())
    assert not dialog.shot.isVisible()


def test_a_house_rule_is_compared_with_its_base(qtbot, open_window):
    window = open_window()
    dialog = opened(window, "Computer Games…")
    assert dialog.other_regime.currentText() == "Nothing"
    window.controller.send(ChangeRegime(load_regime("knock-off", {"rules": {"target": 7}})))
    assert (dialog.regime.currentText(), dialog.other_regime.currentText()) == (
        "On the table: Knock-Off, changed",
        "Knock-Off",
    )
    qtbot.mouseClick(dialog.start, Qt.MouseButton.LeftButton)
    assert [each.regime.rules.target for each in dialog.comparison.tournaments] == [7, 15]
    assert dialog.running and not dialog.games.isEnabled()
    window.close()
    assert not dialog.running and not multiprocessing.active_children()


def test_games_are_played_to_a_table_and_a_sheet(qtbot, open_window, tmp_path):
    window = open_window(overrides={"name": "=Pub <i>night", "rules": {"target": 1}})
    dialog = opened(window, "Computer Games…")
    for box in (dialog.other_regime, *dialog.levels.values()):
        pick(qtbot, box, 0)
    retype(qtbot, dialog.games, "3")
    qtbot.waitUntil(lambda: "3 of 3" in dialog.status.text(), timeout=PATIENCE)
    label, red, blue = (dialog.table.item(0, column).text() for column in range(3))
    assert (label, int(red) + int(blue), dialog.running) == ("Games won", 3, False)
    assert "=Pub <i>night: These games are too few" in dialog.status.text()
    save(qtbot, window, dialog, "CSV", tmp_path / "games.csv")
    with (tmp_path / "games.csv").open() as file:
        first = next(csv.DictReader(file))
    assert (first["regime"], first["figure"], float(first["value"])) == ("'=Pub <i>night", "win_rate", int(red) / 3)
