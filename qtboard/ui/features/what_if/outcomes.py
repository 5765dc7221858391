"""How a shot came out, as played or as supposed, in words."""

import math

from qtboard.dimensions import MARGIN, SIZE, SPEED, TIME, Quantity
from qtboard.match.controls import Delivering
from qtboard.match.events import Mark
from qtboard.match.stretch import VX, VY, X, Y
from qtboard.phrases import Phrase, phrase
from qtboard.replay.recording import Recording
from qtboard.replay.what_if import Shot, Take

_TOLD = (Mark.GOAL, Mark.FALL, Mark.FOUL, Mark.RULING, Mark.SCORE)


def outcome(recording: Recording, shot: Shot, take: Take) -> list[Phrase]:
    """Return the rulings on a shot, and what became of a puck."""
    events = [event for event in take.events if event.mark in _TOLD]
    if isinstance(shot.game.controls, Delivering):
        # What follows a count belongs to the next frame, and a fall has a ruling of its own.
        events = [event for event in events if event.time <= take.last and event.mark is not Mark.FALL] or events
        return [words for event in events if (words := recording.word(event))]
    touch = next((event for event in take.events if event.mark is Mark.CONTACT), None)
    speed = math.hypot(*take.line.moment(max(take.start, take.stop - 0.01)).bodies[shot.row, [VX, VY]].tolist())
    flight = {"time": Quantity(take.stop - take.start, TIME, 3), "speed": Quantity(speed, SPEED, 3)}
    if touch and touch.side:
        said = phrase("WhatIf", "It meets {name}'s mallet after {time}, at {speed}.")
        return [said.format(name=recording.lineup.name(touch.side), **flight)]
    said = phrase("WhatIf", "It runs for {time}.").format(**flight)
    return [said, *(words for event in events if event.mark is not Mark.RULING and (words := recording.word(event)))]


def difference(shot: Shot, take: Take) -> Phrase:
    """Say where the weight or puck ends, against the recorded one."""
    ends = [each.line.moment(min(each.stop, each.last)).bodies[shot.row, [X, Y]] for each in (shot.recorded, take)]
    along, across = (ends[1] - ends[0]).tolist()
    if not isinstance(shot.game.controls, Delivering):
        return phrase("WhatIf", "They end {gap} apart.").format(gap=_length(math.hypot(along, across)))
    further = phrase("WhatIf", "{length} further") if along >= 0 else phrase("WhatIf", "{length} shorter")
    aside = phrase("WhatIf", "{length} to the left") if across >= 0 else phrase("WhatIf", "{length} to the right")
    parts = {"along": further.format(length=_length(along)), "across": aside.format(length=_length(across))}
    return phrase("WhatIf", "It ends {along}, and {across}.").format(**parts)


def _length(length: float) -> Quantity:
    return Quantity(round(abs(length), 4), SIZE if abs(length) > 0.01 else MARGIN, 3)
