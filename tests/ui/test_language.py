import re
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QCoreApplication, QLocale, QTranslator
from PySide6.QtGui import QAction, QTextDocumentFragment
from PySide6.QtWidgets import QComboBox, QDialogButtonBox, QWidget

from qtboard.core.units import SPEED, Quantity
from qtboard.games.regimes import builtin, builtin_names
from qtboard.ui import language
from qtboard.ui.dialogs.help import HelpDialog
from qtboard.ui.formatter import LocaleFormatter
from qtboard.ui.language import apply_language, native_name, resolve_language
from tests.tools.translations import lrelease, lupdate, source_files
from tests.ui.dialog_helpers import tour
from tests.ui.time_helpers import menu_item

MARK = "‹"


@pytest.fixture(scope="module")
def made_up(tmp_path_factory):
    """A German that is English with every string marked."""
    folder = tmp_path_factory.mktemp("shipped")
    (folder / "translations").mkdir()
    path = folder / "translations" / "qtboard_de.ts"
    lupdate(source_files(), path)
    tree = ElementTree.parse(path)
    for message in tree.iter("message"):
        translation = message.find("translation")
        translation.attrib.clear()
        for form in translation.findall("numerusform") or [translation]:
            form.text = f"{MARK}{message.findtext('source')}›"
    tree.write(path, "utf-8")
    lrelease(path)
    return folder


@pytest.fixture(autouse=True)
def shipped(made_up, monkeypatch, qapp):
    monkeypatch.setattr(language, "shipped", made_up.joinpath)
    before = QLocale()
    yield
    apply_language("en")
    QLocale.setDefault(before)


@pytest.mark.parametrize(
    ("choice", "system", "spoken", "point"),
    [
        ("system", "de_AT", "de", ","),
        ("system", "de_CH", "de", "."),
        ("system", "pl_PL", "en", ","),
        ("system", "C", "en", "."),
        ("de", "en_US", "de", ","),
        ("de", "de_CH", "de", "."),
        ("en", "de_DE", "en", ","),
        ("../nonsense", "de_DE", "de", ","),
    ],
)
def test_the_language_follows_the_system_unless_it_is_chosen(choice, system, spoken, point):
    code, locale = resolve_language(choice, QLocale(system))
    assert (code, locale.decimalPoint()) == (spoken, point)


def test_languages_go_by_their_own_names():
    assert [native_name(code) for code in ("en", "de", "es", "fr")] == ["English", "Deutsch", "Español", "Français"]


def test_numbers_and_qts_own_buttons_follow_and_english_comes_back(monkeypatch):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("en_US"))
    formatter = LocaleFormatter(metric=True)
    for code, cancel, speed in (("de", "Abbrechen", "2,5 m/s"), ("en", "Cancel", "2.5 m/s")):
        apply_language(code)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        assert buttons.buttons()[0].text().replace("&", "") == cancel
        assert formatter.format(Quantity(2.5, SPEED)) == speed
        assert formatter.read(speed, SPEED) == 2.5
    assert QCoreApplication.translate("Menus", "&Game") == "&Game"


def test_a_choice_is_remembered_and_confirmed_in_its_own_language(open_window):
    window = open_window()
    menu_item(window, "Deutsch (model-translated)").trigger()
    assert window.preferences.get("language", "") == "de"
    assert window.table_area.banner.ruling.text().startswith(f"{MARK}qtboard will be in this language")


class QtsOwn(QTranslator):
    def translate(self, context, source, disambiguation=None, count=-1):
        return f"{MARK}{source}" if re.match("Q[A-Z]", context) else None


def texts(top):
    for part in (top, *top.findChildren(QWidget), *top.findChildren(QAction)):
        if type(part.parent()).__module__.startswith("pyqtgraph"):  # its own menus, which are never shown
            continue
        yield from map(part.property, ("text", "toolTip", "placeholderText", "accessibleName", "title", "windowTitle"))
        if isinstance(part, QComboBox):
            yield from map(part.itemText, range(part.count()))


@pytest.mark.parametrize("regime", ["knock-off", "air-hockey"])
def test_no_text_in_the_window_or_a_dialog_escapes_translation(open_window, qapp, regime):
    apply_language("de")
    qapp.installTranslator(QtsOwn(qapp))
    names = "|".join(["qtboard.*", "English", *(builtin(name).name for name in builtin_names())])
    bare = set()
    for top in tour(open_window(regime)):
        plain = (QTextDocumentFragment.fromHtml(text).toPlainText() for text in texts(top) if text)
        bare |= {text for text in plain if MARK not in text and re.search("[A-Za-z]{4}", re.sub(names, "", text))}
        if isinstance(top, HelpDialog):
            assert top.page.toPlainText().startswith(MARK)
    assert not bare, "\n".join(bare)
