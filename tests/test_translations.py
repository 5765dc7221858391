import ast
from pathlib import Path

import pytest
from PySide6.QtCore import QTranslator

from tests.tools.translations import catalogue, worksheet
from tests.tools.translations.__main__ import main
from tests.tools.translations.catalogue import FOLDER, ROOT, Key
from tests.tools.translations.faults import fault

SHIPPED = pytest.mark.parametrize("path", sorted(FOLDER.glob("qtboard_*.ts")), ids=lambda path: path.stem)
HOW = "see Translations in docs/desktop.md"


@pytest.fixture(scope="module")
def keys():
    return catalogue.extract()


def marked(node, owner=None):
    """Yield each marking call with the key that it asks for at run time, or None if that cannot be known."""
    for child in ast.iter_child_nodes(node):
        yield from marked(child, node.name if isinstance(node, ast.ClassDef) else owner)
    if isinstance(node, ast.Call):
        name = ast.unparse(node.func)
        literals = [getattr(argument, "value", None) for argument in node.args]
        if name == "phrase" or name.endswith(".tr"):
            parts = literals if name == "phrase" else [owner if name == "self.tr" else None, *literals]
            yield node, Key(*parts) if len(parts) == 2 and all(isinstance(part, str) for part in parts) else None


def test_lupdate_finds_every_marked_string_in_the_context_that_asks_for_it():
    calls = [(file, *call) for file in catalogue.source_files() for call in marked(ast.parse(file.read_bytes()))]
    found = set(catalogue.marked_strings())
    lost = [f"{file.relative_to(ROOT)}:{node.lineno}" for file, node, key in calls if key not in found]
    assert not lost, 'write self.tr("literal") in a class, or phrase("Context", "literal"), outside any f-string'
    assert found == {key for _, _, key in calls}


def test_no_two_sources_share_a_tag(keys):
    assert len({worksheet.tag(key.source) for key in keys}) == len({key.source for key in keys})


@SHIPPED
def test_no_string_is_missing(path, keys):
    strings = catalogue.read(path)
    assert [key for key in keys if not strings.get(key)] == [], HOW


@SHIPPED
def test_no_string_is_stale(path, keys):
    assert set(catalogue.read(path)) - set(keys) == set(), HOW


@SHIPPED
def test_fields_mnemonics_and_markup_are_kept(path):
    faults = {key: fault(key.source, text) for key, text in catalogue.read(path).items() if text}
    assert {key: reason for key, reason in faults.items() if reason} == {}


@SHIPPED
def test_the_compiled_file_says_what_the_source_file_says(path):
    strings = catalogue.read(path)
    assert compiled(path, strings) == strings, HOW


@SHIPPED
def test_each_menu_has_a_letter_of_its_own(path):
    titles = [text for key, text in catalogue.read(path).items() if key.context == "Menus" and text]
    assert len({title.partition("&")[2][0].lower() for title in titles}) == len(titles), titles


def compiled(path, keys):
    translator = QTranslator()
    assert translator.load(str(path.with_suffix(".qm")))
    return {key: translator.translate(*key) or "" for key in keys}


@pytest.mark.parametrize(
    ("source", "good", "bad"),
    [
        ("{name} wins {count}", "{count} für {name}", "{Name} gewinnt {count}"),
        ("{name} wins", "{name} gewinnt", "gewinnt"),
        ("{name} wins", "{name} gewinnt", "{name gewinnt"),
        ("{share:.0%} done", "{share:.0%} fertig", "{share} fertig"),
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


def test_answers_fill_every_context_unless_they_name_one():
    menu, pill, other = Key("Menus", "Replay"), Key("Captions", "Replay"), Key("Log", " of {count}\nin all")
    strings = dict.fromkeys((menu, pill, other), "")
    replay, count = worksheet.tag("Replay"), worksheet.tag(other.source)
    assert worksheet.questions(strings, strings).splitlines() == [
        "# Menus",
        f"{replay} Replay",
        "#   also in Captions",
        "# Log",
        f"{count} of {{count}}\\nin all",
    ]
    answers = f"{replay}@Menus Wiedergabe\r\n\n# note\n{replay}\tWiederholung \n{count} von {{count}}\\ninsgesamt"
    assert worksheet.merge(strings, answers) == []
    assert strings == {menu: "Wiedergabe", pill: "Wiederholung", other: " von {count}\ninsgesamt"}


def test_a_moved_string_keeps_its_translation_and_a_changed_one_does_not():
    old = {Key("Old", "Serve"): "Aufschlag", Key("Old", "Goal"): "Tor"}
    new = [Key("New", "Serve"), Key("Old", "Goal!")]
    assert catalogue.refreshed(old, new) == {new[0]: "Aufschlag", new[1]: ""}


def test_a_translator_lists_answers_and_is_told_what_was_refused(tmp_path, capfd, keys):
    quit_, game = worksheet.tag("&Quit"), worksheet.tag("&Game")
    answers = Path(tmp_path, "answers.txt")
    answers.write_text(f"{quit_} &Schließen\n{game} Spiel\n0000000 nichts\n", "utf-8-sig")
    assert main(["merge", "de", str(answers)], tmp_path) == 1
    assert [line.split()[1] for line in capfd.readouterr().err.splitlines()] == [f"{game}:", "0000000:"]
    assert main(["update"], tmp_path) == main(["missing", "de"], tmp_path) == 0
    asked = capfd.readouterr().out
    assert f"{game} &Game\n" in asked
    assert quit_ not in asked
    assert set(compiled(tmp_path / "qtboard_de.ts", keys).values()) == {"", "&Schließen"}
