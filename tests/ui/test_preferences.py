import json
from pathlib import Path

import pytest

from qtboard.ui.preferences import Preferences
from qtboard.ui.theme import LIGHT, theme_colours
from tests.ui.time_helpers import menu_item

SAMPLE = (Path(__file__).parent / "samples" / "preferences-1.json").read_text()


@pytest.fixture
def file(home, qapp):
    home.mkdir(exist_ok=True)
    return home / "preferences.json"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_of_format_1_is_obeyed(open_window, file, encoding):
    file.write_text(SAMPLE, encoding, newline="\r\n")
    window = open_window()
    assert window.preferences.load_error is None
    assert theme_colours() is LIGHT
    assert not window.formatter.metric
    checked = {"Mute": True, "40 %": True, "English": True, "Ghost Path": False, "Guide Me Through a Frame": False}
    assert {text: menu_item(window, text).isChecked() for text in checked} == checked


@pytest.mark.pitfall("bad preferences file")
@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "damaged"),
        (SAMPLE[:60], "damaged"),
        (SAMPLE.replace('"format": 1', '"format": 2'), "newer"),
    ],
    ids=["empty", "cut off", "newer"],
)
def test_the_window_starts_keeps_a_copy_and_says_so(open_window, file, text, reason):
    file.write_text(text)
    window = open_window()
    said = window.table_area.banner.toolTip().replace("\N{ZERO WIDTH SPACE}", "")  # lets a long path wrap
    assert reason in said
    assert "preferences.kept-1.json" in said
    menu_item(window, "Mute").trigger()
    window.close()
    assert file.with_name("preferences.kept-1.json").read_text() == text
    assert Preferences(file).get("sound.muted", False) is True


@pytest.mark.parametrize("data", [b"[]", b"null", b'{"format": 1, "values": 3}', b"\x00\xff\x00\x00\x01", b"[" * 10**5])
def test_a_second_bad_file_does_not_replace_the_first(file, data):
    for content in (b"first", data):
        file.write_bytes(content)
        assert Preferences(file).load_error
    assert [path.read_bytes() for path in sorted(file.parent.iterdir())] == [b"first", data]


@pytest.mark.parametrize("value", [None, 7, "nonsense", [None], {"a": 1}])
def test_values_of_the_wrong_kind_give_the_defaults(open_window, file, value):
    keys = [*json.loads(SAMPLE)["values"], "window.geometry", "window.layout"]
    file.write_text(json.dumps({"format": 1, "values": dict.fromkeys(keys, value)}))
    window = open_window()
    assert menu_item(window, "80 %").isChecked()
    assert menu_item(window, "Ghost Path").isChecked()


def test_unknown_keys_and_another_windows_changes_are_kept(file):
    file.write_text('{"format": 1, "values": {"from.later": [1]}}')
    one, other = Preferences(file), Preferences(file)
    one.set("theme", "dark")
    other.set("units", "metric")
    one.save()
    other.save()
    assert json.loads(file.read_text())["values"] == {"from.later": [1], "theme": "dark", "units": "metric"}


def test_choices_hold_for_the_run_when_nothing_can_be_written(file):
    file.write_text("a file where the folder should be")
    preferences = Preferences(file / "preferences.json")
    preferences.set("theme", "dark")
    preferences.save()
    assert preferences.get("theme", "system") == "dark"


def test_the_layout_is_remembered_and_can_be_reset(open_window, monkeypatch):
    first = open_window()
    first.dock("log").close()
    first.close()
    with monkeypatch.context() as patch:
        patch.setattr(type(first), "reset_layout", lambda window: None)  # the fixture calls it
        second = open_window()
    assert not second.dock("log").isVisible()
    second.reset_layout()
    assert second.dock("log").isVisible()
