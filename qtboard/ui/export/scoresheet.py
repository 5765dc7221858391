"""A finished match's scoresheet, as a page and as rows."""

from itertools import accumulate

from qtboard.analysis.scoresheet import scoresheet
from qtboard.core.csv_writer import Row
from qtboard.core.phrases import Formatter, phrase
from qtboard.match.players import Side
from qtboard.replay.descriptions import match_title, player_label, regime_text, setting_text
from qtboard.replay.line import Line
from qtboard.ui.export.printing import Page, Printout


def scoresheet_printout(line: Line, formatter: Formatter) -> Printout:
    sheet, lineup, to_text = scoresheet(line), line.end.lineup, formatter.format
    rows: list[Row] = [(to_text(sheet.heading), *(to_text(player_label(lineup, side)) for side in Side))]
    rows += [(to_text(column.heading), *column.score) for column in sheet.columns]
    rows.append((to_text(sheet.total_heading), *sheet.total))

    winner, title = sheet.winner, to_text(match_title(lineup))
    regime = line.end.regime
    page = Page(formatter, title, regime_text(regime))
    for keys in regime.side_keys:
        for key in filter(regime.value, keys):
            page.add_note(setting_text(regime, key))
    verdict = phrase("Scoresheet", "{wins}, {won} to {lost}").format(
        wins=lineup.wins(winner).format(name=player_label(lineup, winner)),
        won=sheet.total[winner.slot],
        lost=sheet.total[winner.other.slot],
    )
    page.add_heading(verdict)
    red, blue = (list(accumulate(column.score[side.slot] for column in sheet.columns)) for side in Side)
    if sheet.adds_up:
        running = phrase("Scoresheet", "Score"), *map("{}–{}".format, red, blue), None
        page.add_table([(*row, score) for row, score in zip(rows, running, strict=True)], bold=len(rows) - 1)
    else:
        page.add_table(rows, bold=len(rows) - 1)
    if best := sheet.best_shot:
        page.add_heading(phrase("Scoresheet", "Best shot: {place}").format(place=best.place))
        page.add_paragraph([best.reason])
    return Printout(title, [page.html], rows)
