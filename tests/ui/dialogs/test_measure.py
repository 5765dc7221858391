import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMessageBox, QWizard

from qtboard.games.regimes import load_regime, source_of, user_regimes
from qtboard.match.drawing import Material, Polyline
from qtboard.settings.provenance import Provenance
from qtboard.ui.dialogs.measure.stopwatch import StopwatchWizard
from qtboard.ui.dialogs.measure.track_fit import TrackFitDialog
from qtboard.ui.dialogs.save_regime import SaveRegimeDialog
from qtboard.ui.widgets.controls import theme_colour
from tests.analysis.calibration import synthetic
from tests.analysis.calibration.test_command import SAMPLES
from tests.ui.time_helpers import menu_item

PATIENT = 60_000  # ms; the kernels may have to be compiled


def click(qtbot, button):
    qtbot.mouseClick(button, Qt.MouseButton.LeftButton)


def open_wizard(qtbot, window):
    menu_item(window, "Measure with a Stopwatch…").trigger()
    wizard = next(each for each in window.findChildren(StopwatchWizard) if each.isVisible())
    qtbot.waitUntil(lambda: isinstance(QApplication.focusWidget(), QLineEdit))
    return wizard


def enter(qtbot, *texts):
    for text in texts:
        qtbot.keyClicks(QApplication.focusWidget(), text)
        qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)


def open_tracks(window, path):
    menu_item(window, "Fit to Tracks…").trigger()
    picker = window.findChild(QFileDialog)
    picker.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    picker.accept()
    return window.findChild(TrackFitDialog)


def confirm(qtbot, dialog):
    qtbot.waitUntil(dialog.start.isEnabled, timeout=PATIENT)
    click(qtbot, dialog.start)
    return dialog


def fit(qtbot, window, path):
    return confirm(qtbot, open_tracks(window, path))


def save(qtbot, window, button):
    qtbot.waitUntil(button.isEnabled, timeout=PATIENT)
    click(qtbot, button)
    click(qtbot, window.findChild(SaveRegimeDialog).save)
    ((_, regime),) = user_regimes()
    assert window.controller.line.end.requested == regime
    return regime


def test_typed_slides_in_any_unit_become_a_measured_regime(qtbot, open_window):
    window = open_window()
    window.preferences.set("units", "inches")
    wizard = open_wizard(qtbot, window)
    # Each is 4.572 m, and 2d / gt² is 0.05 at 4.318 s.
    enter(qtbot, "180", "4.3", "15 ft", "4,33", "457.2 cm", "4.32")
    qtbot.waitUntil(lambda: "95 % interval: 0.04" in wizard.pages[0].status.text(), timeout=PATIENT)
    for _ in wizard.pages:
        click(qtbot, wizard.button(QWizard.WizardButton.NextButton))
    regime = save(qtbot, window, wizard.button(QWizard.WizardButton.FinishButton))
    assert regime.surface.friction == pytest.approx(0.05, abs=2e-4)
    assert source_of(regime, "surface.friction").kind is Provenance.MEASURED
    assert source_of(regime, "surface.crown").kind is Provenance.CHOSEN
    assert not wizard.isVisible()


def test_a_wrong_reading_is_named_and_holds_the_wizard(qtbot, open_window):
    wizard = open_wizard(qtbot, open_window("air-hockey"))
    enter(qtbot, "1 m", "2", "5", "1 m", "2", "3")
    qtbot.waitUntil(lambda: "Row 2: the puck would have sped up" in wizard.pages[0].error_label.text())
    assert not wizard.button(QWizard.WizardButton.NextButton).isEnabled()


def test_the_sheet_grows_and_outlives_the_wizard_and_a_change_of_units(qtbot, open_window):
    window = open_window()
    window.preferences.set("units", "metric")
    wizard = open_wizard(qtbot, window)
    enter(qtbot, *["4", "3.5"] * 8)
    qtbot.keyClick(wizard, Qt.Key.Key_Escape)
    window.preferences.set("units", "inches")
    assert open_wizard(qtbot, window).pages[0].grid.read() == ([(4.0, 3.5)] * 8, None)
    assert user_regimes() == []


@pytest.mark.parametrize(
    ("base", "film", "key", "value"),
    [
        ("knock-off", synthetic.weight_tracks, "surface.friction", 0.05),
        ("air-hockey", synthetic.puck_tracks, "puck.drag", 0.15),
    ],
)
def test_tracks_are_fitted_overlaid_and_saved(qtbot, open_window, tmp_path, base, film, key, value):
    path = tmp_path / "tracks.csv"
    path.write_text(synthetic.as_csv(film(load_regime(base, {key: value}), np.random.default_rng(1), 4)))
    window = open_window(base)
    dialog = fit(qtbot, window, path)
    assert dialog.progress.isVisible() and not dialog.save.isEnabled()
    qtbot.waitUntil(dialog.save.isEnabled, timeout=PATIENT)
    qtbot.keyClick(dialog.overlays.choice, Qt.Key.Key_Down)
    paths = {
        shape.material: shape.points for shape in dialog.overlays.view.drawing.shapes if isinstance(shape, Polyline)
    }
    np.testing.assert_array_equal(paths[Material.HIGHLIGHT], dialog.fit.overlays[1].real[:, :2])
    np.testing.assert_array_equal(paths[Material.BLUE], dialog.fit.overlays[1].fitted[:, :2])
    assert [len(plot.listDataItems()) for plot in dialog.overlays.plots.ci.items] == [3, 3, 3]
    assert save(qtbot, window, dialog.save).value(key) == pytest.approx(value, rel=0.05)


def test_a_file_in_centimetres_is_refused_until_its_unit_is_given(qtbot, open_window, tmp_path):
    path = tmp_path / "cm.csv"
    path.write_text("t,x,y\n" + "".join(f"{t},{200 * t - 25 * t * t},{t}\n" for t in np.arange(60) / 30))
    dialog = open_tracks(open_window(), path)
    qtbot.waitUntil(lambda: "check their unit" in dialog.columns.status.text(), timeout=PATIENT)
    assert not dialog.start.isEnabled()
    qtbot.keyClicks(dialog.columns.units[1], "cm")
    assert dialog.columns.units[2].currentText() == "cm"
    confirm(qtbot, dialog)
    qtbot.waitUntil(dialog.save.isEnabled, timeout=PATIENT)
    assert dialog.fit.regime().surface.friction == pytest.approx(0.5 / 9.80665, rel=0.01)


def test_cancelling_a_fit_changes_nothing(qtbot, open_window, tmp_path):
    path = tmp_path / "tracks.csv"
    path.write_text(synthetic.as_csv(synthetic.weight_tracks(load_regime("knock-off"), np.random.default_rng(1), 40)))
    window = open_window()
    dialog = fit(qtbot, window, path)
    with qtbot.waitSignal(dialog.destroyed):
        qtbot.keyClick(dialog, Qt.Key.Key_Escape)
    assert window.controller.line.end.requested == load_regime("knock-off") and user_regimes() == []


def test_columns_with_no_titles_are_chosen_and_drawn_before_any_fit(qtbot, open_window, tmp_path):
    path = tmp_path / "bare.csv"
    path.write_text("".join(f"{n},{n * (0.07 - n / 3000):.4f},0.1\n" for n in range(60)))
    dialog = open_tracks(open_window(), path)
    page = dialog.columns
    assert page.preview.item(3, 1).text() == "0.0697"
    for box, keys in zip([*page.roles, page.units[0]], ("ti", "x", "y", "f"), strict=True):
        qtbot.keyClicks(box, keys)
    qtbot.waitUntil(lambda: "frame rate must be given" in page.status.text())
    page.rate.selectAll()
    qtbot.keyClicks(page.rate, "30\t")
    qtbot.waitUntil(dialog.start.isEnabled)
    assert page.view.drawing.shapes[-2].points[1] == (0.0697, 0.1) and dialog.fit is None
    assert page.tracks[0].times[30] == pytest.approx(1.0)


def warns(label, words):
    coloured = label.palette().windowText().color() == theme_colour("warning")
    return coloured and words in label.text().splitlines()[0]


def test_a_time_that_repeats_the_frame_number_asks_only_for_the_frame_rate(qtbot, open_window):
    dialog = open_tracks(open_window(), SAMPLES / "fps-ignored.csv")
    page = dialog.columns
    qtbot.waitUntil(lambda: warns(page.status, "frame rate must be given"))
    assert (page.units[4].currentText(), page.units[4].count()) == ("frames", 3)
    page.rate.selectAll()
    qtbot.keyClicks(page.rate, "30\t")
    qtbot.waitUntil(confirm(qtbot, dialog).save.isEnabled, timeout=PATIENT)
    assert dialog.fit.regime().surface.friction == pytest.approx(0.06, rel=0.02)


def test_a_worse_fit_is_not_saved_unasked(qtbot, open_window):
    window = open_window("air-hockey")
    dialog = open_tracks(window, SAMPLES / "rim-mark.csv")
    qtbot.waitUntil(lambda: "two marks on one body" in dialog.columns.status.text())
    assert warns(dialog.columns.status, "Leave out the one that is not its centre")
    qtbot.waitUntil(confirm(qtbot, dialog).save.isEnabled, timeout=PATIENT)
    assert warns(dialog.status, "forecasts worse")
    click(qtbot, dialog.save)
    click(qtbot, dialog.findChild(QMessageBox).defaultButton())
    assert dialog.columns.isVisible() and window.findChild(SaveRegimeDialog) is None
    for box in dialog.columns.roles[3:]:
        qtbot.keyClick(box, Qt.Key.Key_Home)
    qtbot.waitUntil(confirm(qtbot, dialog).save.isEnabled, timeout=PATIENT)
    assert dialog.fit.regime().puck.drag == pytest.approx(0.15, rel=0.05)
    assert not warns(dialog.status, "") and not warns(dialog.columns.status, "")
