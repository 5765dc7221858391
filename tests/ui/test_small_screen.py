import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QApplication

from qtboard.match.players import Lineup
from qtboard.ui.language import apply_language, languages
from tests.ui.dialog_helpers import tour

WIDTH, HEIGHT = 1280, 690  # px, under a title bar


@pytest.fixture(params=languages())
def language(request, qapp):
    before = QLocale()
    apply_language(request.param)
    yield
    apply_language("en")
    QLocale.setDefault(before)


@pytest.mark.usefixtures("language")
@pytest.mark.parametrize("regime", ["corner", "air-hockey"])
def test_the_window_and_every_dialog_fit_1280_by_720(open_window, regime):
    practice = open_window(regime, lineup=Lineup(practice=True))
    QApplication.processEvents()
    needs = {"practice": (practice.width(), practice.minimumSizeHint().height())}
    needs |= {type(top).__name__: top.minimumSizeHint().toTuple() for top in tour(open_window(regime))}
    assert {name: size for name, size in needs.items() if size[0] > WIDTH or size[1] > HEIGHT} == {}
