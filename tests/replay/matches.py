"""Scripted matches with live changes of regime, and ways to compare what they recorded."""

import functools
import hashlib
import json
import zipfile

import numpy as np

from qtboard.games.regimes import load_regime
from qtboard.match.commands import ChangeRegime, Delivery, Shoot, StepRally
from qtboard.match.players import Level, Lineup, Player
from qtboard.match.transition import X, Y
from qtboard.replay.line import Line
from qtboard.replay.recording import Recording
from qtboard.settings.editing import edited

GAMES = ("knock-off", "corner", "air-hockey")
CHANGES = {
    "shuffleboard": ({"surface.wax": "fast"}, {"rules.foul_line": "long"}, {"surface.wax": "medium"}),
    "air_hockey": ({"air.pressure": 900.0}, {"table.goal_width": 0.4}, {"air.pressure": 500.0}),
}
FRAME = 12  # steps of a rally that a scripted hand gives at once


def begin(name, seed=1, overrides=None, computer=True):
    overrides = overrides or {"rules": {"target": 21}}
    blue = Player(level=Level.CLUB) if computer and name == "air-hockey" else Player(name="Bo")
    return Recording.begin(load_regime(name, overrides), Lineup(red=Player(name="Ann"), blue=blue, seed=seed))


def next_command(recording, random):
    """A fair shot, or a tenth of a second of chasing the puck in one's own half."""
    game, end = recording.game, recording.line.end
    if end.state.turn is None:
        rows = np.full((FRAME, 2, 3), np.nan, np.float32)
        puck = game.bodies(end)[0, [X, Y]]
        for side in recording.lineup.people:
            reach = game.controls.reach(end, side)
            near = end.state.live and end.state.half is side
            home = reach.x0 + 0.1 if end.state.facing(side) > 0 else reach.x1 - 0.1, 0.0
            rows[:, side.slot] = *reach.clamp(*(puck + random.normal(0, 0.05, 2) if near else home)), 0
        return StepRally(rows)
    if choices := game.display(end.regime, end.lineup, end.state).choices:
        return choices[0].call
    delivery = Delivery(*game.controls.release_area(end.regime).default, 2.5, 0.0, random.normal(0, 5))
    target = end.regime.table.length - 0.3, random.normal(0, 0.04)
    delivery = delivery._replace(angle=game.controls.aim(end, delivery, target, 0))
    return Shoot(
        end.state.turn, delivery._replace(speed=game.controls.speeds(end, delivery).edge * random.normal(0.97, 0.03))
    )


def script(recording, seconds, seed=0):
    """Yield commands up to a match time, among them three changes of regime. Each must be played before the next."""
    random = np.random.default_rng(seed)
    changes = list(CHANGES[recording.line.end.regime.game])
    while (end := recording.line.end).time < seconds and end.state.winner is None:
        if changes and end.time > seconds * (4 - len(changes)) / 5:
            yield ChangeRegime(edited(end.requested, changes.pop(0)))
        else:
            yield next_command(recording, random)


def play(recording, seconds, seed=0):
    for command in script(recording, seconds, seed):
        recording.play(command)
    return recording


@functools.cache
def _stretches(name, seconds):
    return tuple(play(begin(name), seconds).line.transitions)


def played(name, seconds=45):
    """Return a fresh copy of a scripted match."""
    return Recording([Line(_stretches(name, seconds))])


def fingerprint(moment):
    text = "".join(model.model_dump_json() for model in (moment.regime, moment.requested, moment.state))
    return hashlib.sha256(text.encode() + moment.bodies.tobytes()).hexdigest()


def contents(line):
    """All that a line holds, bit for bit, however its rallies are cut into transitions."""
    rows = [
        (time, sample.tobytes())
        for s in line.transitions
        for time, sample in zip(s.times.tolist(), s.samples, strict=True)
    ]
    distinct = [row for row, before in zip(rows, [None, *rows], strict=False) if row != before]
    end = line.end
    return distinct, list(line.events), end.time, end.regime, end.requested, end.state, end.motion.tobytes()


def everything(recording):
    lines = [(line.name, list(line.notes), contents(line)) for line in recording.lines]
    return recording.lineup, recording.lines.index(recording.line), lines


def members_of(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def repack(path, members):
    """Write members with good checksums, as any zip program would."""
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in members.items():
            archive.writestr(name, data)


def rewrite(path, member, change):
    """Change one member in place: as data if it is JSON, and otherwise as an array."""
    members = members_of(path)
    if member.endswith(".json"):
        change(data := json.loads(members[member]))
        members[member] = json.dumps(data).encode()
    else:
        change(array := np.frombuffer(members[member], {"f32": "<f4", "f64": "<f8"}[member[-3:]]).copy())
        members[member] = array.tobytes()
    repack(path, members)
