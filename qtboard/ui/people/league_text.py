"""A league night in words and rows, for the page and for its printout."""

from PySide6.QtCore import QDateTime, QLocale

from qtboard.core.csv_writer import Row
from qtboard.core.phrases import Formatter, Phrase, Text, phrase
from qtboard.people.league import Entrant, Fixture, Night, Pairing
from qtboard.replay.descriptions import regime_text
from qtboard.ui.export.printing import Page, Printout

MOST_MATCHES_PRINTED = 21  # a round robin of seven; more would not fit the page

STANDINGS_HEADINGS = (
    phrase("League", "Place"),
    phrase("League", "Name"),
    phrase("League", "Won"),
    phrase("League", "Lost"),
    phrase("League", "Games won"),
    phrase("League", "Games lost"),
    phrase("League", "Points for"),
    phrase("League", "Points against"),
)
BRIEF_HEADINGS = (
    *STANDINGS_HEADINGS[:2],
    phrase("League", "Matches"),
    phrase("League", "Games"),
    phrase("League", "Points"),
)
FIXTURE_HEADINGS = phrase("League", "Round"), phrase("League", "Match"), phrase("League", "Score")


def date_text(played: float, with_time: bool = False) -> str:
    when, short = QDateTime.fromSecsSinceEpoch(int(played)), QLocale.FormatType.ShortFormat
    return QLocale().toString(when, short) if with_time else QLocale().toString(when.date())


def night_text(night: Night) -> Phrase:
    words = phrase("League", "{regime} · {format} · best of {games}")
    return words.format(regime=regime_text(night.regime), format=night.format.label, games=night.best_of)


def entry_warnings(before: Night, after: Night, pairing: Pairing, score: tuple[int, int]) -> list[Phrase]:
    """Return what an organiser should know of a score that has just been entered."""
    warnings = []
    if after.is_unlikely(pairing, score):
        words = phrase("League", "{red}–{blue} is entered, but is an unlikely score. Click its match to correct it.")
        warnings.append(words.format(red=score[0], blue=score[1]))
    if {each.pairing for each in before.fixtures if each.games} - {each.pairing for each in after.fixtures}:
        warnings.append(phrase("League", "The later games of the side that is now out no longer count."))
    return warnings


def handicap_text(entrant: Entrant) -> list[Phrase]:
    start, extra = entrant.handicap
    sentences = [phrase("League", "Head start for {name}: {points}.")] * bool(start)
    sentences += [phrase("League", "One point more in every zone for {name}.")] * extra
    return [each.format(name=entrant.name, points=start) for each in sentences]


def fixture_title(night: Night, fixture: Fixture) -> Phrase:
    red, blue = ("…" if number is None else night.entrants[number].name for number in fixture.entrants)
    words = phrase("League", "Bye for {red}") if fixture.bye else phrase("League", "{red} against {blue}")
    return words.format(red=red, blue=blue)


def fixture_row(night: Night, fixture: Fixture) -> tuple[int, Text, str]:
    scores = ", ".join("{}–{}".format(*game.score) for game in fixture.games)
    return fixture.round, fixture_title(night, fixture), scores


def headline(night: Night) -> Phrase:
    """Return who plays next, or who has won."""
    if fixture := night.next_fixture:
        return phrase("League", "Next: {match}").format(match=fixture_title(night, fixture))
    names = tuple(night.entrants[each.entrant].name for each in night.standings() if each.place == 1)
    return phrase("League", "First place: {names}").format(names=names)


def brief_standings(night: Night) -> list[Row]:
    """Return what `standings_rows` does, with each pair of counts in one cell, which leaves room for the names."""
    rows: list[Row] = [BRIEF_HEADINGS]
    for each in night.standings():
        counts = ("{}–{}".format(*pair) for pair in (each.matches, each.games, each.points))
        rows.append((each.place, night.entrants[each.entrant].name, *counts))
    return rows if night.best_of > 1 else [(*row[:3], row[4]) for row in rows]


def standings_rows(night: Night, formatter: Formatter) -> list[Row]:
    """Return the headings and the standings. With one game to a match, the games are left out."""
    rows: list[Row] = [tuple(map(formatter.format, STANDINGS_HEADINGS))]
    for each in night.standings():
        name = formatter.format(night.entrants[each.entrant].name)
        rows.append((each.place, name, *each.matches, *each.games, *each.points))
    return rows if night.best_of > 1 else [(*row[:4], *row[6:]) for row in rows]


def standings_printout(night: Night, formatter: Formatter) -> Printout:
    title, rows = phrase("League", "League Night"), standings_rows(night, formatter)
    page = Page(formatter, title, date_text(night.played))
    page.add_note(night_text(night))
    page.add_heading(headline(night))
    page.add_table(brief_standings(night))
    page.add_note(night.format.order)
    if handicaps := list(filter(None, map(handicap_text, night.entrants))):
        page.add_heading(phrase("League", "Handicaps"))
        for sentences in handicaps:
            page.add_paragraph(sentences)
    matches = [fixture_row(night, each) for each in night.fixtures if not each.bye]
    if len(matches) <= MOST_MATCHES_PRINTED:
        page.add_heading(phrase("League", "Matches"))
        page.add_table([FIXTURE_HEADINGS, *matches])
    day = QDateTime.fromSecsSinceEpoch(int(night.played)).toString("yyyy-MM-dd")
    return Printout(f"{formatter.format(title)} {day}", [page.html], rows)
