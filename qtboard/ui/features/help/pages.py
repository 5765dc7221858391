"""Builds the pages of Help as HTML, in the window's language and units."""

from collections.abc import Iterable, Iterator
from html import escape
from typing import NamedTuple

from qtboard.folders import shipped
from qtboard.games import GAMES, game_named, topics_of
from qtboard.games.regimes import builtin, builtin_names
from qtboard.match.reports import Paragraph
from qtboard.phrases import Phrase, phrase
from qtboard.ui.features.help.keys import KEYS_TITLE, key_tables
from qtboard.ui.features.help.topics import TOPICS
from qtboard.ui.main_window import MainWindow

CREDITS_TITLE = phrase("Help", "Credits")


class HelpPage(NamedTuple):
    group: str
    title: str
    html: str


def help_pages(window: MainWindow) -> Iterator[HelpPage]:
    """Yield every page of Help: using the window, the keys, each game's topics and rules, and the credits."""
    say = window.formatter.format

    def page(group: Phrase, title: object, body: str, note: Phrase | None = None) -> HelpPage:
        under = f"<p class=note>{escape(say(note))}</p>" if note else ""
        return HelpPage(say(group), say(title), f"<h1>{escape(say(title))}</h1>{under}{body}")

    def prose(paragraphs: Iterable[Paragraph]) -> str:
        return "".join(
            f"<h3>{escape(say(heading))}</h3><p>{escape(' '.join(map(say, sentences)))}</p>"
            for heading, sentences in paragraphs
        )

    using = phrase("Help", "Using qtboard")
    for title, paragraphs in TOPICS:
        yield page(using, title, prose(paragraphs))
    yield page(
        using, KEYS_TITLE, _keys_html(window), phrase("Help", "The keys of play work while the table has the focus.")
    )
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
