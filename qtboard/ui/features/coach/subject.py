"""Which shot the coach talks about, and how a person gets to take it."""

from typing import NamedTuple

from qtboard.match.commands import Delivery, Shoot
from qtboard.match.players import Side
from qtboard.match.stretch import Checkpoint, Stretch
from qtboard.replay.practice import Drill
from qtboard.ui.features.practice.ground import Ground
from qtboard.ui.main_window import MainWindow


class Subject(NamedTuple):
    """A delivery as it was meant, from a position. `shot` is None while it is still being lined up."""

    position: Checkpoint
    side: Side
    delivery: Delivery
    shot: Stretch | None = None

    @classmethod
    def of(cls, stretch: Stretch) -> "Subject | None":
        command = stretch.command
        return cls(stretch.start, command.side, command.delivery, stretch) if isinstance(command, Shoot) else None


def subject_of(window: MainWindow) -> Subject | None:
    """Return the shot that is lined up, or else the last to begin. Live, a computer's shots are passed over."""
    director, stance = window.director, window.stance
    if stance.delivery and stance.side:
        return Subject(stance.checkpoint, stance.side, stance.delivery)
    line, sides = director.line, (director.session.live and director.lineup.people) or tuple(Side)
    earlier = (Subject.of(line.stretches[index]) for index in range(line.index_at(director.moment.time), 0, -1))
    return next((subject for subject in earlier if subject and subject.side in sides), None)


def line_up(window: MainWindow, practice: Ground, subject: Subject, delivery: Delivery) -> None:
    """A person's earlier shot is taken again in a new line of the match, and a computer's in practice."""
    director = window.director
    if subject.shot is None:
        window.stance.propose(delivery)
    elif subject.side in director.lineup.people:
        director.seek(subject.position.time)
        director.play_from_here()
        window.stance.propose(delivery)
    else:
        practice.open(Drill.of(subject.position, delivery))
    window.stage.setFocus()
