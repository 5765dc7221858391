"""Every string is marked so that lupdate finds it, and has a sound translation in every language."""

import ast
import re
import string
from typing import NamedTuple
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QTranslator

from qtboard.core.phrases import phrase, plural
from qtboard.ui.formatter import LocaleFormatter
from tests.tools.translations import FOLDER, ROOT, drill_strings, lrelease, lupdate, regime_strings, source_files

SHIPPED = pytest.mark.parametrize("path", sorted(FOLDER.glob("qtboard_*.ts")), ids=lambda path: path.stem)
HOW = "see Translations in docs/desktop.md"


class Key(NamedTuple):
    context: str
    source: str
    singular: str = ""


def read(path):
    """Return each message's translation as a list of its plural forms. An unfinished one has none."""
    messages = {}
    for context in ElementTree.parse(path).iter("context"):
        for message in context.iter("message"):
            key = Key(context.findtext("name"), message.findtext("source"), message.findtext("comment", ""))
            translation = message.find("translation")
            forms = [] if translation.get("type") else translation.findall("numerusform") or [translation]
            messages[key] = [form.text or "" for form in forms]
    return messages


@pytest.fixture(scope="module")
def keys(tmp_path_factory):
    path = tmp_path_factory.mktemp("extracted") / "qtboard_de.ts"
    lupdate(source_files(), path)
    return set(read(path))


def marked(node, owner=None):
    """Yield each marking call with the key that it asks for at run time, or None if that cannot be known."""
    for child in ast.iter_child_nodes(node):
        yield from marked(child, node.name if isinstance(node, ast.ClassDef) else owner)
    if isinstance(node, ast.Call):
        name = ast.unparse(node.func)
        parts = [argument.value if isinstance(argument, ast.Constant) else None for argument in node.args]
        if name == "plural":
            parts, wanted = parts[:-1], 3
        elif name == "phrase":
            wanted = 2
        elif name.endswith(".tr"):
            parts, wanted = [owner if name == "self.tr" else None, *parts], 2
        else:
            return
        yield node, Key(*parts) if len(parts) == wanted and all(isinstance(part, str) for part in parts) else None


def test_lupdate_finds_every_marked_string_in_the_context_that_asks_for_it(keys):
    calls = [(file, *call) for file in source_files() for call in marked(ast.parse(file.read_bytes()))]
    lost = [f"{file.relative_to(ROOT)}:{node.lineno}" for file, node, key in calls if key not in keys]
    assert not lost, HOW
    in_files = {Key("Regimes", text) for text in regime_strings()} | {Key("Drills", text) for text in drill_strings()}
    assert keys == {key for _, _, key in calls} | in_files


def test_a_count_goes_with_a_singular_that_has_the_same_fields(keys):
    assert [key for key in keys if ("%n" in key.source) != bool(key.singular)] == []
    assert [key for key in keys if key.singular and fault(key.source, key.singular)] == []


@SHIPPED
def test_no_string_is_missing(path, keys):
    messages = read(path)
    assert [key for key in keys if not all(messages.get(key) or [""])] == [], HOW


@SHIPPED
def test_no_string_is_stale(path, keys):
    assert set(read(path)) - keys == set(), HOW


@SHIPPED
def test_fields_mnemonics_and_markup_are_kept(path):
    faults = [(text, fault(key.source, text)) for key, forms in read(path).items() for text in forms]
    assert [(text, reason) for text, reason in faults if reason] == []


@SHIPPED
def test_the_compiled_file_says_what_the_source_file_says(path):
    translator = QTranslator()
    assert translator.load(str(path.with_suffix(".qm")))
    for key, forms in read(path).items():
        compiled = {translator.translate(*key, count) for count in (range(200) if key.singular else [-1])}
        assert compiled - {"", None} == set(forms), HOW


@SHIPPED
def test_each_menu_has_a_letter_of_its_own(path):
    titles = [text for key, forms in read(path).items() if key.context == "Menus" for text in forms]
    assert len({title.partition("&")[2][0].lower() for title in titles}) == len(titles), titles


def fault(source, text):
    """Say why `text` cannot be a translation of `source`, whatever its language."""
    if fields(text) != fields(source) or text.count("%n") != source.count("%n"):
        return "it must keep the source's {fields} and %n"
    if mnemonics(text) != mnemonics(source):
        return 'it must have an "&" before a letter if the source has, and only then'
    if markup(text) != markup(source):
        return "it must keep the source's tags, file patterns and line breaks"
    return None


def fields(text):
    """Return a template's fields with their formats, or None if its braces do not pair."""
    try:
        return {part[1:] for part in string.Formatter().parse(text) if part[1] is not None}
    except ValueError:
        return None


def mnemonics(text):
    return len(re.findall(r"&[^&\s]", text.replace("&&", "")))


def markup(text):
    return sorted(re.findall(r"\*\.\w+|</?\w+[^>]*>|\n", text))


@pytest.mark.parametrize(
    ("source", "good", "bad"),
    [
        ("{name} wins {count}", "{count} für {name}", "{Name} gewinnt {count}"),
        ("{name} wins", "{name} gewinnt", "gewinnt"),
        ("{name} wins", "{name} gewinnt", "{name gewinnt"),
        ("{share:.0%} done", "{share:.0%} fertig", "{share} fertig"),
        ("%n goals", "%n Tore", "Tore"),
        ("Done", "Fertig", "Fertig {}"),
        ("&Quit", "&Beenden", "Beenden"),
        ("Tap and Draw", "Tap & Draw", "Tap &Draw"),
        ("PDF (*.pdf)", "PDF-Dateien (*.pdf)", "PDF-Dateien"),
        ("<b>Pull</b>", "<b>Ziehen</b>", "<b>Ziehen"),
        ("One\nTwo", "Eins\nZwei", "Eins Zwei"),
    ],
)
def test_faults_are_found(source, good, bad):
    assert fault(source, good) is None
    assert fault(source, bad)


def goals(count):
    return plural("Report", "{name}: %n goals", "{name}: %n goal", count).format(name="100%n")


@pytest.mark.parametrize(("count", "text"), [(0, "0 goals"), (1, "1 goal"), (2, "2 goals"), (21, "21 goals")])
def test_english_plurals_with_and_without_qt(qapp, count, text):
    assert str(goals(count)) == LocaleFormatter().format(goals(count)) == f"100%n: {text}"


def test_text_without_a_count_is_left_alone(qapp):
    assert str(phrase("Report", "5%n")) == LocaleFormatter().format(phrase("Report", "5%n")) == "5%n"


@pytest.mark.parametrize(
    ("language", "forms", "expected"),
    [
        ("de", ["Tor", "Tore"], {0: "Tore", 1: "Tor", 2: "Tore"}),
        ("fr", ["but", "buts"], {0: "but", 1: "but", 2: "buts"}),
        ("pl", ["gol", "gole", "goli"], {1: "gol", 2: "gole", 5: "goli", 22: "gole"}),
    ],
)
def test_a_plural_is_extracted_and_shown_in_the_languages_own_forms(qapp, tmp_path, language, forms, expected):
    path = tmp_path / f"qtboard_{language}.ts"
    lupdate([ROOT / "tests" / "test_translations.py"], path)
    tree = ElementTree.parse(path)
    [translation] = tree.findall(".//message[@numerus='yes']/translation")
    translation.attrib.clear()
    for element, form in zip(translation, forms, strict=True):
        element.text = f"%n {form}"
    tree.write(path, "utf-8")
    lrelease(path)
    translator = QTranslator()
    assert translator.load(str(path.with_suffix(".qm")))
    qapp.installTranslator(translator)
    try:
        shown = {count: LocaleFormatter().format(goals(count)) for count in expected}
    finally:
        qapp.removeTranslator(translator)
    assert shown == {count: f"{count} {form}" for count, form in expected.items()}
