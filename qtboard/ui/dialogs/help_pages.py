"""The pages of Help as HTML: using the window, keyboard shortcuts, each game's rules, and the credits."""

from collections.abc import Iterable, Iterator
from html import escape
from typing import NamedTuple

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from qtboard.core.folders import shipped
from qtboard.core.phrases import Phrase, phrase
from qtboard.games import GAMES, game_named, topics_of
from qtboard.games.regimes import builtin, builtin_names
from qtboard.match.reports import HelpTopic, Paragraph, paragraph
from qtboard.ui.main_window import MainWindow

_SHOOTING = (
    paragraph(
        phrase("Help", "Aim"),
        phrase(
            "Help",
            "Click the scoring end where you want the weight to go. Drag the weight sideways to start from another"
            " line. The wheel adds spin, and the right button chooses a bank.",
        ),
    ),
    paragraph(
        phrase("Help", "Touch"),
        phrase(
            "Help",
            "Press on the weight, push it along the table, and let go as you push. The shot is your own: nothing is"
            " added, and nothing shows where it will stop. A push twice as fast as a lag knocks a weight off. Beside"
            " the plank's edge your aim is steadier. To call a shot off, stop before you let go.",
        ),
    ),
    paragraph(
        phrase("Help", "Assisted"),
        phrase(
            "Help",
            "New Match and the Game menu also offer Assisted shooting. Pull the weight back along the scale and let go,"
            " or use the keys, or type exact numbers and press Enter. Green reaches the scoring bands, and orange is"
            " for knocking weights off. Shift makes a pull finer, and Esc calls it off.",
        ),
        phrase(
            "Help",
            "The path and the ring show a perfect shot. In a match your hand adds a small error, which the dashed oval"
            " shows. It is a setting, and there is none in practice. The View menu turns each aid off.",
        ),
    ),
    paragraph(
        phrase("Help", "Views and layouts"),
        phrase(
            "Help",
            "V changes between the player's view and the view from above, and F4 between the Play and Study layouts."
            " If the camera's motion upsets you, the View menu holds it still.",
        ),
    ),
)

_MALLETS = (
    paragraph(
        phrase("Help", "Steer"),
        phrase(
            "Help",
            "Click the table to start. Your mallet follows the pointer, with no button held, and stays still while the"
            " pointer is off the table. When you serve, click in your half to place the puck.",
        ),
    ),
    paragraph(
        phrase("Help", "Two people"),
        phrase("Help", "The second person steers with the arrow keys, and holds Shift to strike."),
    ),
    paragraph(
        phrase("Help", "Pause and blower"),
        phrase(
            "Help",
            "Space pauses, and so does turning to another window. Play goes on after a countdown. The wheel changes"
            " the blower, even in a rally.",
        ),
    ),
)

_MATCHES = (
    paragraph(
        phrase("Help", "A new match"),
        phrase(
            "Help",
            "The Game menu starts a match of any game: against the computer at any strength, between two people, or"
            " between two computers. A side can also be a bot: a Python file of your own, which the manual shows how to"
            " write.",
        ),
    ),
    paragraph(
        phrase("Help", "Nothing is lost"),
        phrase(
            "Help",
            "A match is saved as you play, and the Game menu lists those that you left. Save one as a file to keep it"
            " for good, or export its scoresheet, a picture, a video or a table of numbers.",
        ),
    ),
    paragraph(
        phrase("Help", "Change the rules"),
        phrase(
            "Help",
            "A regime is one whole set of rules, table and surface. Change it in the dock at any time: each setting"
            " says when it takes effect. The Regime menu saves it as your own, and prints its rules card.",
        ),
    ),
    paragraph(
        phrase("Help", "Where a number comes from"),
        phrase(
            "Help",
            "Each setting has a badge: from a rule, from a maker, measured, derived, or chosen because nobody"
            " publishes it. To match a real table, the Regime menu takes stopwatch readings or filmed tracks.",
        ),
    ),
)

_LEAGUE = (
    paragraph(
        phrase("Help", "Starting a night"),
        phrase(
            "Help",
            "In Game › League Night, tick who is here and give any handicaps. Choose a game, singles or pairs, a round"
            " robin or a knock-out, and best of how many. The page then says who plays next.",
        ),
    ),
    paragraph(
        phrase("Help", "Scores"),
        phrase(
            "Help",
            "Type a game's final score from the real table, or play it here and it enters itself. To correct one, click"
            " its match. Each is saved at once. Export makes a PDF or a CSV file of the standings.",
        ),
    ),
)

_ANALYSIS = (
    paragraph(
        phrase("Help", "The replay"),
        phrase(
            "Help",
            "Drag the timeline to go back, or click a plot or a ruling in the log. The score and the rules show as"
            " they were then. Playing on from there starts a new line, and the old one is kept.",
        ),
    ),
    paragraph(
        phrase("Help", "The plots"),
        phrase(
            "Help",
            "They show each body's speed and spin through the shot or rally. Point to read the values, turn the wheel"
            " to zoom, drag to pan, and double-click to go back.",
        ),
    ),
    paragraph(
        phrase("Help", "Measuring in the plots"),
        phrase(
            "Help",
            "In Study, Measure gives the slope of each curve over a region, and a click on a contact's ▼ gives the"
            " momentum and energy before and after. Pin keeps a shot to compare with, and Export makes a figure for a"
            " worksheet. Help › Physics Experiments has five questions to try.",
        ),
    ),
    paragraph(
        phrase("Help", "The Analysis menu"),
        phrase(
            "Help",
            "The coach suggests shots and reviews a match. Practice lets you set up any position, and"
            " give it a score. A what-if plays a shot once more with one thing changed. Games between computers show"
            " whether a house rule is fair.",
        ),
    ),
)

_TRAINING = (
    paragraph(
        phrase("Help", "Your rating"),
        phrase(
            "Help",
            "Type a name in New Match, and Game › Players keeps your results. Your rating is the computer strength that"
            " makes an even game, and New Match proposes it. Assisted games and take-backs are saved, but not rated.",
        ),
    ),
    paragraph(
        phrase("Help", "Drills"),
        phrase(
            "Help",
            "Game › Drills and Puzzles gives ten tries at one skill, and a chart of your progress. Analysis › Drill"
            " This Position makes a drill of any position, with its score. Drills with a target measure how steady your"
            " Touch is, and the coach then advises shots that suit your hand.",
        ),
    ),
    paragraph(
        phrase("Help", "Puzzles"),
        phrase(
            "Help",
            "In a puzzle, one shot is clearly best. The coach finds them under the regime on the table, or among your"
            " own costly shots. Ask the coach if you are stuck, or go on to the next.",
        ),
    ),
)

SHOOTING_TITLE = phrase("Help", "Shooting a weight")
MALLETS_TITLE = phrase("Help", "Playing with a mallet")
TOPICS = (
    HelpTopic(SHOOTING_TITLE, _SHOOTING),
    HelpTopic(MALLETS_TITLE, _MALLETS),
    HelpTopic(phrase("Help", "Matches and regimes"), _MATCHES),
    HelpTopic(phrase("Help", "Getting better"), _TRAINING),
    HelpTopic(phrase("Help", "League night"), _LEAGUE),
    HelpTopic(phrase("Help", "Replay and analysis"), _ANALYSIS),
)

KEYS_TITLE = phrase("Help", "Keys")

# Each key as QKeySequence reads it. A test holds these to the keys that the table takes.
TURN_BASED_KEYS = (
    ("Left Right", phrase("Help", "Slower, faster")),
    ("Up Down", phrase("Help", "Aim left, right")),
    ("W A S D", phrase("Help", "Move the weight")),
    ("Q E", phrase("Help", "Spin anticlockwise, clockwise")),
    ("R", phrase("Help", "Aim by another route, such as a cushion")),
    ("Shift", phrase("Help", "Hold for finer steps")),
    ("Return", phrase("Help", "Shoot")),
    ("Space", phrase("Help", "Skip to the end of the shot")),
    ("Esc", phrase("Help", "Call off a drag")),
    ("1 2 3", phrase("Help", "Answer a question, or line up a shot of the coach's")),
)
REAL_TIME_KEYS = (
    ("Left Right Up Down W A S D", phrase("Help", "Move the mallet")),
    ("Shift", phrase("Help", "Hold to strike")),
    ("F Q", phrase("Help", "Hold to tilt the pointer's mallet, or the keys' mallet")),
    ("+ -", phrase("Help", "Turn the blower up, down")),
    ("Space", phrase("Help", "Pause, or go on")),
    ("Return", phrase("Help", "Go on, place the puck for a serve, or launch it in practice")),
)
_KEY_GROUPS = (
    (SHOOTING_TITLE, TURN_BASED_KEYS),
    (MALLETS_TITLE, REAL_TIME_KEYS),
)
_ARROWS = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓"}
_NAMED = {"Shift": phrase("Help", "Shift"), "Return": phrase("Help", "Enter")}

KeyRow = tuple[list[str], str]  # keys, and what they do

CREDITS_TITLE = phrase("Help", "Credits")


def key_tables(window: MainWindow) -> Iterator[tuple[str, list[KeyRow]]]:
    """Yield a heading and its rows of keys for each way of playing, and for each menu that has shortcuts."""
    to_text = window.formatter.format

    def name(key: str) -> str:
        return to_text(_NAMED.get(key) or _ARROWS.get(key) or _native(QKeySequence(key)))

    for heading, rows in _KEY_GROUPS:
        yield to_text(heading), [([name(key) for key in keys.split()], to_text(words)) for keys, words in rows]
    listed: set[QAction] = set()
    for title in window.menuBar().actions():
        keyed = [action for action in menu_items(title) if action.shortcuts() and action not in listed]
        listed.update(keyed)
        if keyed:
            yield _label(title), [([_native(keys) for keys in each.shortcuts()], _label(each)) for each in keyed]


def menu_items(action: QAction) -> Iterator[QAction]:
    """Yield every action in a menu and its submenus, except separators."""
    if isinstance(menu := action.menu(), QMenu):
        for item in menu.actions():
            yield from menu_items(item)
    elif not action.isSeparator():
        yield action


def _native(keys: QKeySequence) -> str:
    return keys.toString(QKeySequence.SequenceFormat.NativeText)


def _label(action: QAction) -> str:
    return "&".join(part.replace("&", "") for part in action.text().split("&&")).removesuffix("…")


class HelpPage(NamedTuple):
    group: str
    title: str
    html: str


def help_pages(window: MainWindow) -> Iterator[HelpPage]:
    """Yield every page of Help: using the window, the keys, each game's topics and rules, and the credits."""
    to_text = window.formatter.format

    def page(group: Phrase, title: object, body: str, note: Phrase | None = None) -> HelpPage:
        under = f"<p class=note>{escape(to_text(note))}</p>" if note else ""
        return HelpPage(to_text(group), to_text(title), f"<h1>{escape(to_text(title))}</h1>{under}{body}")

    def prose(paragraphs: Iterable[Paragraph]) -> str:
        return "".join(
            f"<h3>{escape(to_text(heading))}</h3><p>{escape(' '.join(map(to_text, sentences)))}</p>"
            for heading, sentences in paragraphs
        )

    using = phrase("Help", "Using qtboard")
    for title, paragraphs in TOPICS:
        yield page(using, title, prose(paragraphs))
    focus = phrase(
        "Help",
        "The keys of play work while the table has the focus. They are listed as seen from above; in the player's"
        " view, the arrows and W, A, S and D point as they do on screen.",
    )
    yield page(using, KEYS_TITLE, _keys_html(window), focus)
    for name in GAMES:
        game = game_named(name)
        for title, paragraphs in topics_of(name):
            yield page(game.title, title, prose(paragraphs))
        for regime in map(builtin, builtin_names()):
            if regime.game == name:
                title = phrase("Help", "Rules of {regime}").format(regime=regime.name)
                note = phrase("Help", "As built in. For the rules now in force, see the rules card in the Regime menu.")
                yield page(game.title, title, prose(game.rules_card(regime)), note)
    credits = f"<pre>{escape(shipped('CREDITS.txt').read_text('utf-8'))}</pre>"
    yield page(phrase("Help", "Sources"), CREDITS_TITLE, credits, phrase("Help", "The credits are kept in English."))


def _keys_html(window: MainWindow) -> str:
    parts = []
    for heading, rows in key_tables(window):
        parts.append(f"<h3>{escape(heading)}</h3><table width=100%>")
        for keys, words in rows:
            caps = " ".join(f"<span class=key>&nbsp;{escape(key)}&nbsp;</span>" for key in keys)
            parts.append(f"<tr><td width=40%>{caps}</td><td>{escape(words)}</td></tr>")
        parts.append("</table>")
    return "".join(parts)
