"""The rules card: an air hockey regime's rules, in words that a person can referee by, and the numbers behind them."""

from qtboard.core.phrases import Phrase, phrase, plural
from qtboard.core.units import SIZE, SPEED, TIME, Quantity
from qtboard.games.air_hockey.rules.scoring import SETS_TO_WIN
from qtboard.games.air_hockey.settings import AirHockey
from qtboard.match.reports import Paragraph


def rules_card(regime: AirHockey) -> tuple[Paragraph, ...]:
    return (
        Paragraph(phrase("AirHockey", "Winning"), _winning(regime)),
        Paragraph(phrase("AirHockey", "Face-off and serve"), _starting(regime)),
        Paragraph(phrase("AirHockey", "Fouls"), _fouls(regime)),
        Paragraph(phrase("AirHockey", "Time-outs and conduct"), _conduct(regime)),
    )


def simulated_numbers(regime: AirHockey) -> tuple[Phrase, ...]:
    leaves = phrase("AirHockey", "A puck that meets a rail at more than {speed} leaves the table.")
    return (
        leaves.format(speed=Quantity(regime.rails.jump_speed, SPEED)),
        phrase("AirHockey", "The Referee menu calls the fouls that a mouse cannot commit. Pausing is always free."),
    )


def _winning(regime: AirHockey) -> tuple[Phrase, ...]:
    first = phrase("AirHockey", "The first to {target} wins the game (I.1). Own goals count.")
    sentences = [first.format(target=regime.rules.target)]
    if sets := SETS_TO_WIN[regime.rules.format]:
        sentences.append(phrase("AirHockey", "Four games win a set, and ends change after each game (I.3)."))
        sentences.append(
            phrase("AirHockey", "The face-off's winner serves first in games 3, 5 and 7, and its loser in the others.")
        )
    if sets > 1:
        sentences.append(
            plural("AirHockey", "The first to %n sets wins the match.", "The first to %n set wins the match.", sets)
        )
    return tuple(sentences)


def _starting(regime: AirHockey) -> tuple[Phrase, ...]:
    return (
        phrase(
            "AirHockey",
            "In a face-off, stay {gap} from the puck and off the centreline until the puck is released, 1 to 4 s after"
            " the ready call (III.1–III.3).",
        ).format(gap=Quantity(regime.rules.face_off_gap, SIZE)),
        phrase("AirHockey", "Free false starts for each player: {count}. The next gives the puck away.").format(
            count=regime.rules.free_false_starts
        ),
        phrase("AirHockey", "Whoever concedes serves, may place the puck by hand, and has {time} (I.4, I.5).").format(
            time=Quantity(regime.clocks.serve, TIME)
        ),
        phrase("AirHockey", "A puck left untouched on the centreline for {time} is faced off again.").format(
            time=Quantity(regime.clocks.stall, TIME)
        ),
    )


def _fouls(regime: AirHockey) -> tuple[Phrase, ...]:
    blocked = {
        "attacker": phrase("AirHockey", "After a plain block the rulebook is open; here the attacker gets the puck."),
        "defender": phrase("AirHockey", "After a plain block the rulebook is open; here the defender gets the puck."),
    }
    return (
        phrase(
            "AirHockey",
            "A foul gives the opponent the puck. Play first runs on for {time}: a goal against the offender stands,"
            " and a goal by the offender does not (I.2).",
        ).format(time=Quantity(regime.clocks.run_on, TIME)),
        phrase("AirHockey", "Send the puck back across the centreline within {time} (I.10).").format(
            time=Quantity(regime.clocks.possession, TIME)
        ),
        phrase(
            "AirHockey",
            "Either player may strike a puck that touches the centreline (I.11). Do not strike one that is wholly in"
            " the other half (VI.9), or take your mallet wholly past the line (VI.13).",
        ),
        phrase("AirHockey", "Meeting the puck with a tilted mallet is topping (I.8)."),
        phrase(
            "AirHockey",
            "A puck that leaves the table is the attacker's foul if the defender never touched it, and the"
            " defender's if the mallet charged forwards (VI.15).",
        ),
        blocked[regime.rules.after_block],
        phrase(
            "AirHockey",
            "Palming (I.13), a second mallet (I.6) and a lost mallet (VI.7) are fouls. Goal-tending by"
            " hand is a technical foul, which gives one free shot at the open goal.",
        ),
    )


def _conduct(regime: AirHockey) -> tuple[Phrase, ...]:
    return (
        phrase(
            "AirHockey",
            "Time-outs for each player in a game: {count}, of {time}, in possession or with the puck dead (IV.3). One"
            " more is misconduct (IV.4).",
        ).format(count=regime.rules.time_outs, time=Quantity(regime.clocks.time_out, TIME)),
        phrase(
            "AirHockey",
            "Misconduct costs a warning, then a foul, a technical foul, the game and the match (VII.1).",
        ),
    )
