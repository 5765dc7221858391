import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from qtboard.games.regimes import builtin, regimes_folder
from qtboard.match.players import Level, Player, Side
from qtboard.settings.editing import differences
from qtboard.ui.dialogs.new_match import NewMatchDialog
from tests.ui.docks.regime_helpers import Dock, Key, click, pick, retype, slide_to
from tests.ui.time_helpers import menu_item


def ask(window):
    window.activateWindow()
    assert QTest.qWaitForWindowActive(window)
    QTest.qWait(1)
    QTest.keyClick(window.table_area, Key.Key_N, Qt.KeyboardModifier.ControlModifier)
    return next(dialog for dialog in window.findChildren(NewMatchDialog) if dialog.isVisible())


def select(dialog, title):
    (item,) = (each for each in dialog.regimes.findItems(title, Qt.MatchFlag.MatchEndsWith) if each.flags())
    spot = dialog.regimes.visualItemRect(item).center()
    QTest.mouseClick(dialog.regimes.viewport(), Qt.MouseButton.LeftButton, pos=spot)


def answer(dialog, key, text):
    retype(dialog.setting_inputs[key].control, text)


def own_regime(file, text):
    regimes_folder().mkdir(parents=True, exist_ok=True)
    (regimes_folder() / file).write_text(text)


def test_a_doubles_match_with_a_handicap_on_a_short_table_is_set_up_and_remembered(open_window):
    window = open_window()
    dialog = ask(window)
    assert dialog.height() < 680
    select(dialog, "Tap and Draw")
    QTest.keyClick(dialog.setting_inputs["players.doubles"].control, Key.Key_Space)
    retype(dialog.player_forms[Side.RED].name, " Ann ")
    retype(dialog.player_forms[Side.RED].partner, "<Bo>")
    pick(dialog.player_forms[Side.BLUE].player_type, "Computer: League")
    pick(dialog.setting_inputs["table.size"].control, "9 ft")
    answer(dialog, "players.red_head_start", "3")
    click(dialog.start)
    end = window.controller.line.end
    changes = {"table.size": "9ft", "players.doubles": True, "players.red_head_start": 3}
    assert differences(end.regime, builtin("tap-and-draw")) == changes
    assert (end.lineup.red, end.lineup.blue) == (Player(name="Ann", partner="<Bo>"), Player(level=Level.LEAGUE))
    assert end.state.score == (3, 0)
    window.close()

    later = open_window()
    QTest.keyClick(ask(later).regimes, Key.Key_Return)
    again = later.controller.line.end
    assert (again.regime, again.lineup.red, again.lineup.blue) == (end.regime, end.lineup.red, end.lineup.blue)
    assert again.lineup.seed != end.lineup.seed


def test_two_computers_play_a_set_of_air_hockey(open_window):
    window = open_window()
    dialog = ask(window)
    retype(dialog.player_forms[Side.RED].name, "Ann")
    select(dialog, "Air Hockey")
    for seat in dialog.player_forms.values():
        pick(seat.player_type, "Computer: Club")
        assert not seat.partner.isVisible()
    pick(dialog.setting_inputs["rules.format"].control, "A set: best of 7 games")
    click(dialog.start)
    assert window.controller.line.end.regime.rules.format == "set"
    assert window.controller.lineup.red == Player(level=Level.CLUB)
    assert not window.controller.session.paused
    dialog = ask(window)
    pick(dialog.player_forms[Side.RED].player_type, "A person")
    assert dialog.player_forms[Side.RED].name.text() == "Ann"


def test_the_users_regimes_are_listed_and_a_bad_one_says_why(open_window):
    own_regime("ours.toml", '# For Fridays.\nbase = "knock-off"\nname = "Ours"\ntable.length = "200 in"')
    own_regime("bad.toml", 'base = "knock-off"\nrules.target = 0')
    window = open_window()
    dialog = ask(window)
    select(dialog, "bad.toml (cannot be read)")
    assert "line 2: rules.target is 0" in dialog.about.text() and not dialog.start.isEnabled()
    select(dialog, "Ours")
    assert dialog.about.text() == "For Fridays."
    click(dialog.start)
    assert window.controller.line.end.regime.table.length == 5.08
    assert window.controller.lineup.people == (Side.RED, Side.BLUE)


def test_an_impossible_answer_is_explained_and_cannot_start(open_window):
    dialog = ask(open_window())
    answer(dialog, "players.blue_head_start", "15")
    assert dialog.error_label.text() == "“Blue's head start” is 15, but must be less than “Target score”, 15."
    assert not dialog.start.isEnabled()
    answer(dialog, "rules.target", "21")
    assert dialog.start.isEnabled() and not dialog.error_label.isVisible()


def test_edits_made_in_the_dock_are_offered_first(open_window):
    window = open_window()
    window.preferences.set("layout", "study")
    Dock(window).enter("scoring.hanger", "5")
    dialog = ask(window)
    assert dialog.title.text() == "Knock-Off, as it is now"
    click(dialog.start)
    assert window.controller.line.end.regime.scoring.hanger == 5


def test_an_experiments_ideal_weights_are_not_offered_first(open_window):
    window = open_window()
    menu_item(window, "A Head-On Hit").trigger()
    click(ask(window).start)
    assert window.controller.line.end.regime == builtin("knock-off")


def test_the_match_waits_for_the_dialog_and_goes_on_if_it_is_cancelled(open_window):
    window = open_window()
    recording, dialog = window.controller.recording, ask(window)
    assert window.controller.session.paused
    QTest.keyClick(dialog, Key.Key_Escape)
    assert window.controller.recording is recording and not window.controller.session.paused


@pytest.mark.parametrize(
    "answers", [{"corner": 3}, {"corner": {"rules.target": 10**30, "table.size": ["9ft"], "players.hand": "x", "a": 1}}]
)
def test_remembered_choices_that_make_no_sense_are_ignored(open_window, answers):
    window = open_window()
    for key, value in {"regime": "corner", "answers": answers, "red": {"level": "wizard"}}.items():
        window.preferences.set(f"new_match.{key}", value)
    click(ask(window).start)
    assert window.controller.line.end.regime == builtin("corner")


def test_a_rematch_has_the_same_players_and_rules_and_new_luck(open_window):
    window = open_window(overrides={"players": {"first_hammer": "red"}})
    slide_to(window, 5.0)
    before = window.controller.line.end
    window.rematch_requested.emit()
    after = window.controller.line.end
    assert (after.state.shots, after.regime, after.lineup.people) == (0, before.regime, before.lineup.people)
    assert after.lineup.seed != before.lineup.seed


def test_each_person_chooses_touch_or_assisted_where_the_game_has_both(open_window):
    window = open_window(preferences={})
    dialog = ask(window)
    red, blue = (dialog.player_forms[side].shooting for side in Side)
    assert red.currentText() == blue.currentText() == "Touch"
    select(dialog, "Air Hockey")
    assert not red.isVisible()
    select(dialog, "Knock-Off")
    pick(blue, "Assisted")
    click(dialog.start)
    assert [window.aim_model.prefers_assisted(side) for side in Side] == [False, True]

    dialog = ask(window)
    form = dialog.player_forms[Side.BLUE]
    assert form.shooting.currentText() == "Assisted"
    pick(form.player_type, "Computer: League")
    assert not form.shooting.isEnabled()


def test_a_style_is_offered_only_in_air_hockey_and_is_remembered(open_window):
    window = open_window()
    dialog = ask(window)
    form = dialog.player_forms[Side.BLUE]
    assert not form.playing_style.isVisible()
    select(dialog, "Air Hockey")
    assert form.playing_style.isVisible() and not form.playing_style.isEnabled()
    pick(form.player_type, "Computer: Club")
    pick(form.playing_style, "Banker")
    click(dialog.start)
    assert (window.controller.lineup.blue.level, window.controller.lineup.blue.style) == (Level.CLUB, "banker")
    assert str(window.controller.display.sides[1].role) == "Club · Banker, reacts in 235 ms"
    dialog = ask(window)
    assert dialog.player_forms[Side.BLUE].playing_style.currentText() == "Banker"
    select(dialog, "Knock-Off")
    click(dialog.start)
    assert window.controller.lineup.blue == Player(level=Level.CLUB)


def test_a_level_keeps_its_name_in_another_game_and_a_strength_its_number(open_window):
    dialog = ask(open_window())
    red, blue = (dialog.player_forms[side] for side in Side)
    pick(red.player_type, "Computer: Club")
    pick(blue.player_type, "Computer: Other strength")
    retype(blue.strength, "20")
    for title, club in (("Air Hockey", 33), ("Corner", 60)):
        select(dialog, title)
        assert (red.player.level, red.strength.value(), blue.player.level) == (Level.CLUB, club, 20)
