"""The Set the Score dialog, which gives a practice position a score, a hammer and weights in hand."""

import secrets
from typing import Any

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox, QDialog, QFormLayout, QSpinBox

from qtboard.core.errors import InputError
from qtboard.core.phrases import phrase
from qtboard.match.players import LARGEST_SEED, Level, Lineup, Player, Side
from qtboard.play.practice import PracticePosition
from qtboard.replay.recording import Recording
from qtboard.ui.dialogs.prompts import Button, ButtonRole, button_box, set_up_dialog
from qtboard.ui.formatter import plain_label
from qtboard.ui.main_window import MainWindow
from qtboard.ui.widgets.controls import SmallLabel, named
from qtboard.ui.widgets.layouts import Stretch, column, row

MOST_POINTS, MOST_IN_HAND = 999, 99


class SetScoreDialog(QDialog):
    """Asks where the match stands, and who the opponent is. `person` takes the next shot."""

    chosen = Signal(object, bool)  # the match's Recording, and whether the coach is wanted

    def __init__(self, window: MainWindow, position: PracticePosition, person: Player, opponent: Player) -> None:
        super().__init__(window)
        self._with_records = window.controller.with_records
        self._position, self._person, self._to_text = position, person, window.formatter.format
        shooter = position.position.shooter or Side.RED
        standing: Any = position.standing or {"hammer": shooter, "in_hand": {shooter: 1}}
        form = QFormLayout()
        self.scores = self._add_pair(form, self.tr("Score"), MOST_POINTS, standing.get("scores", {}))
        self.in_hand = self._add_pair(form, self.tr("Weights in hand"), MOST_IN_HAND, standing["in_hand"])
        self.hammer, self.opponent = QComboBox(), QComboBox()
        for side in Side:
            self.hammer.addItem(self._to_text(side.label), side.value)
        self.hammer.setCurrentIndex(Side(standing["hammer"]).slot)
        self.hammer.setToolTip(self.tr("The side with the hammer has the frame's last shot"))
        self._opponents = list(dict.fromkeys([opponent, Player(), *(Player(level=level) for level in Level)]))
        self.opponent.addItems([each.name or self._to_text(each.role) for each in self._opponents])
        self.frame = named(QSpinBox(minimum=1, maximum=MOST_POINTS, value=standing.get("frame", 1)), self.tr("Frame"))
        form.addRow(self.tr("Frame"), self.frame)
        form.setRowVisible(self.frame, position.regime.counts_frames)
        form.addRow(self.tr("Hammer"), named(self.hammer, self.tr("Hammer")))
        form.addRow(self.tr("Opponent"), named(self.opponent, self.tr("Opponent")))
        self.verdict = SmallLabel()
        self.verdict.setMinimumHeight(3 * self.verdict.fontMetrics().lineSpacing())
        buttons = button_box(self, Button.Cancel)
        self.ask = buttons.addButton(self.tr("&Ask the Coach"), ButtonRole.ActionRole)
        self.play = buttons.addButton(self.tr("&Play It Out"), ButtonRole.ActionRole)
        set_up_dialog(self, self.tr("Set the Score"))
        column(form, self.verdict, buttons, parent=self)
        self.ask.setDefault(True)

        self.ask.clicked.connect(lambda: self._start(coach=True))
        self.play.clicked.connect(lambda: self._start(coach=False))
        self.hammer.currentIndexChanged.connect(self._validate)
        for side in Side:
            self.scores[side].valueChanged.connect(self._validate)
            self.in_hand[side].valueChanged.connect(self._give_hammer)
        self._validate()

    def _add_pair(self, form: QFormLayout, label: str, most: int, given: dict[str, int]) -> dict[Side, QSpinBox]:
        boxes, line = {}, row()
        for side in Side:
            name = self._to_text(side.label)
            boxes[side] = named(QSpinBox(maximum=most, value=given.get(side, 0)), f"{label}: {name}")
            line.addLayout(row(plain_label(name), Stretch(boxes[side])), 1)
        form.addRow(label, line)
        return boxes

    def _begin(self, lineup: Lineup) -> Recording:
        standing = {
            "scores": {side.value: box.value() for side, box in self.scores.items()},
            "hammer": self.hammer.currentData(),
            "frame": self.frame.value(),
            "in_hand": {side.value: box.value() for side, box in self.in_hand.items()},
        }
        scenario = self._position._replace(delivery=None, standing=standing).scenario()
        return Recording.begin(self._position.regime, lineup, scenario)

    def _give_hammer(self) -> None:
        """Give the hammer to the side with more weights in hand, since it must shoot last."""
        red, blue = (box.value() for box in self.in_hand.values())
        if red != blue:
            with QSignalBlocker(self.hammer):
                self.hammer.setCurrentIndex(int(blue > red))
        self._validate()

    def _validate(self) -> None:
        try:
            self._shooter = self._begin(Lineup()).line.end.state.turn or Side.RED
            words, valid = phrase("Practice", "You are {side}, and shoot next.").format(side=self._shooter.label), True
        except InputError as error:
            words, valid = error.message, False
            if error.key == "match.in_hand":
                words = phrase(
                    "Practice", "Those weights in hand do not fit the turns, the hammer and the weights on the plank."
                )
        self.verdict.set_colour("muted" if valid else "red")
        self.verdict.setText(self._to_text(words))
        for button in (self.ask, self.play):
            button.setEnabled(valid)

    def _start(self, coach: bool) -> None:
        pair = self._person, self._opponents[self.opponent.currentIndex()]
        red, blue = pair if self._shooter is Side.RED else pair[::-1]
        self.accept()
        lineup = Lineup(red=red, blue=blue, seed=secrets.randbelow(LARGEST_SEED))
        self.chosen.emit(self._begin(self._with_records(self._position.regime, lineup)), coach)
