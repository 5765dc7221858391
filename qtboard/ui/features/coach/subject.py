"""Chooses which shot the coach analyses, and sets that shot up to be played again."""

from typing import NamedTuple

from qtboard.match.commands import Delivery, Shoot
from qtboard.match.players import Side
from qtboard.match.stretch import Checkpoint, Transition
from qtboard.replay.practice import PracticePosition
from qtboard.ui.features.practice.ground import PracticeController
from qtboard.ui.main_window import MainWindow


class CoachedShot(NamedTuple):
    """The shot being analysed: a position and the intended delivery. `shot` is None while it is still being aimed."""

    position: Checkpoint
    side: Side
    delivery: Delivery
    shot: Transition | None = None

    @classmethod
    def of(cls, transition: Transition) -> "CoachedShot | None":
        command = transition.command
        return cls(transition.start, command.side, command.delivery, transition) if isinstance(command, Shoot) else None


def current_coached_shot(window: MainWindow) -> CoachedShot | None:
    """Return the shot being aimed, or else the latest before the playhead. In live play, skip the computer's."""
    controller, aim_model = window.controller, window.aim_model
    if aim_model.delivery and aim_model.side:
        return CoachedShot(aim_model.checkpoint, aim_model.side, aim_model.delivery)
    line, sides = controller.line, (controller.session.live and controller.lineup.people) or tuple(Side)
    earlier = (CoachedShot.of(line.transitions[index]) for index in range(line.index_at(controller.moment.time), 0, -1))
    return next((coached for coached in earlier if coached and coached.side in sides), None)


def set_up_shot(window: MainWindow, practice: PracticeController, coached: CoachedShot, delivery: Delivery) -> None:
    """Aim this delivery from a shot's position.

    A person's earlier shot is played again in a new line of the match, and a computer's in practice.
    """
    controller = window.controller
    if coached.shot is None:
        window.aim_model.propose(delivery)
    elif coached.side in controller.lineup.people:
        controller.seek(coached.position.time)
        controller.play_from_here()
        window.aim_model.propose(delivery)
    else:
        practice.open(PracticePosition.of(coached.position, delivery))
    window.table_area.setFocus()
