"""Searches one position off the window's thread: coarsely at once, and then finer and finer."""

import functools
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from qtboard.errors import InputError
from qtboard.match.coach import Advice, Coach, Suggestion
from qtboard.match.commands import Delivery
from qtboard.match.stretch import Checkpoint
from qtboard.phrases import Phrase
from qtboard.ui.jobs import Jobs

CALM = 120  # ms that a question must stand before a finer pass begins, since a pass cannot be broken off
KEPT = 32  # maps, so that going back to a shot shows its map at once


class Question(NamedTuple):
    """A map covers speed and aim, so only the rest of a delivery makes a new question."""

    position: Checkpoint
    x: float
    y: float
    spin: float

    @classmethod
    def of(cls, position: Checkpoint, delivery: Delivery) -> "Question":
        return cls(position, delivery.x, delivery.y, delivery.spin)


class Answer(NamedTuple):
    effort: int
    advice: Advice


class Adviser(QObject):
    """`advice` answers the present question or is None. An answer to any other question is dropped."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.refusal: Phrase | None = None
        self._asked: tuple[Coach, Question, Delivery] | None = None
        self._answers: dict[Question, Answer] = {}
        self._finest: Answer | None = None  # of all for the present position
        # Two threads, so that a first look never waits for a long pass that has gone stale.
        self._quick, self._fine = Jobs(self), Jobs(self)
        self._calm = QTimer(self, singleShot=True, interval=CALM)
        self._calm.timeout.connect(lambda: self._search(self._fine))

    @property
    def advice(self) -> Advice | None:
        return self._answer.advice if self._answer else None

    @property
    def best(self) -> tuple[Suggestion, ...]:
        """These hold for the whole lane, so they stay put while the weight is moved about."""
        return self._finest.advice.best if self._finest else ()

    @property
    def busy(self) -> bool:
        return self._quick.busy or self._fine.busy or self._calm.isActive()

    @property
    def _answer(self) -> Answer | None:
        return self._answers.get(self._asked[1]) if self._asked else None

    def ask(self, coach: Coach, position: Checkpoint, delivery: Delivery) -> None:
        question = Question.of(position, delivery)
        if self._asked and self._asked[1] == question:
            return
        if not self._asked or self._asked[1].position is not position:
            known = [answer for other, answer in self._answers.items() if other.position is position]
            self._finest = max(known, key=lambda answer: answer.effort, default=None)
        self._drop()
        self._asked = coach, question, delivery
        self._go_on()

    def rest(self) -> None:
        if self._asked:
            self._drop()
            self._finest = None
            self.changed.emit()

    def forget(self) -> None:
        self.rest()
        self._answers.clear()

    def stop(self) -> None:
        self._drop()
        self._quick.stop()
        self._fine.stop()

    def _drop(self) -> None:
        self._asked = self.refusal = None
        self._calm.stop()
        self._quick.drop()
        self._fine.drop()

    def _go_on(self) -> None:
        assert self._asked
        if self._answer is None:
            self._search(self._quick)
        elif self._answer.effort + 1 < self._asked[0].passes:
            self._calm.start()
        self.changed.emit()

    def _search(self, jobs: Jobs) -> None:
        assert self._asked
        coach, question, delivery = self._asked
        effort = self._answer.effort + 1 if self._answer else 0
        jobs.start(functools.partial(_advise, coach, question.position, delivery, effort), self._answered)

    def _answered(self, answer: Answer | InputError) -> None:
        assert self._asked
        if isinstance(answer, InputError):
            self.refusal = answer.message
            self.changed.emit()
            return
        self._answers[self._asked[1]] = answer
        if len(self._answers) > KEPT:
            del self._answers[next(question for question in self._answers if question != self._asked[1])]
        if self._finest is None or answer.effort > self._finest.effort:
            self._finest = answer
        self._go_on()


def _advise(coach: Coach, position: Checkpoint, delivery: Delivery, effort: int) -> Answer | InputError:
    try:
        return Answer(effort, coach.advise(position, delivery, effort))
    except InputError as error:
        return error
