"""A checkpoint's `motion` by name: the puck, the mallets, and what the opponents remember."""

import math

import numpy as np

from qtboard.arrays import Floats
from qtboard.games.air_hockey.geometry import reach_past_middle, serving_spot, x_from_goal
from qtboard.games.air_hockey.opponent.mind import AI_STATE, HISTORY_STEPS, PUCK_SNAPSHOT, RANDOM_MODULUS, Task
from qtboard.games.air_hockey.settings import AirHockey
from qtboard.games.air_hockey.state import Phase, Position, State
from qtboard.match import chance
from qtboard.match.players import Side
from qtboard.physics.rink.model import MALLET, PUCK, SAMPLE_FIELDS, WALL, Records

HOME = 0.08  # of the table's length: where a mallet starts a game
LONG_AGO = 60.0  # s

_LAYOUT = ((PUCK, 1), (MALLET, 2), (AI_STATE, 2), (PUCK_SNAPSHOT, HISTORY_STEPS))
_ENDS = np.cumsum([kind.itemsize // 8 * count for kind, count in _LAYOUT]).tolist()


class Motion:
    """A mutable copy of a checkpoint's flat `motion` array, viewed as records.

    It holds the puck, the mallets, the computer players' states and the puck's recent history. Mallets and computer
    players are in (red, blue) order.
    """

    def __init__(self, flat: Floats) -> None:
        if flat.shape != (_ENDS[-1],) or not np.isfinite(flat).all():
            raise ValueError("not the motion of an air hockey match")
        self.flat = np.array(flat, dtype=np.float64)
        parts: list[Records] = [
            self.flat[start:end].view(kind) for (kind, _), start, end in zip(_LAYOUT, [0, *_ENDS], _ENDS, strict=False)
        ]
        self.pucks, self.mallets, self.ai_states, self.puck_history = parts
        self.puck = self.pucks[0]

    @classmethod
    def initial(cls, regime: AirHockey, state: State, seed: int) -> "Motion":
        """Return the motion at the start of a match, with the computer players' random numbers seeded."""
        motion = cls(np.zeros(_ENDS[-1]))
        motion.ai_states["random"] = [1 + chance.bits(seed, "mind", side) % (RANDOM_MODULUS - 1) for side in Side]
        motion.set_up(regime, state)
        motion.apply_state(regime, state)
        return motion

    def bodies(self) -> Floats:
        """Return one sample: a row of SAMPLE_FIELDS for the puck and for each mallet, or of NaN for a lifted mallet."""
        rows = np.zeros((3, len(SAMPLE_FIELDS)))
        rows[0] = self.flat[: len(SAMPLE_FIELDS)]
        for row, mallet in zip(rows[1:], self.mallets, strict=True):
            if mallet["lifted"]:
                row[:] = math.nan
            else:
                row[:4] = mallet["x"], mallet["y"], mallet["vx"], mallet["vy"]
        return rows

    def put_mallet(self, side: Side, x: float, y: float) -> None:
        mallet = self.mallets[side.slot]
        mallet["x"], mallet["y"], mallet["target_x"], mallet["target_y"] = x, y, x, y
        mallet["vx"] = mallet["vy"] = 0.0

    def put_puck(self, regime: AirHockey, x: float, y: float) -> None:
        """Place the puck at rest. A mallet that overlaps it cannot strike until it has moved clear."""
        puck = self.puck
        puck["x"], puck["y"], puck["last_contact"] = x, y, WALL
        puck["vx"] = puck["vy"] = puck["spin"] = 0.0
        past = x - regime.table.length / 2
        puck["zone"] = np.sign(past) if abs(past) > regime.table.centreline / 2 + regime.radius else 0.0
        for mallet in self.mallets:
            if math.hypot(mallet["x"] - x, mallet["y"] - y) < regime.radius + regime.mallet.diameter / 2:
                mallet["solid"] = 0.0
        self.mallets["since_touch"] = self.mallets["since_report"] = LONG_AGO
        self.mallets["yielding"] = self.ai_states["held"] = self.ai_states["since_laid"] = 0.0
        self.ai_states["task"] = Task.GUARD

    def set_up(self, regime: AirHockey, state: State, new_table: bool = False) -> None:
        """Place the puck for a serve or a face-off. After a change of ends or of table, also send the mallets home."""
        for side in Side:
            mallet, facing = self.mallets[side.slot], state.facing(side)
            if new_table or mallet["facing"] != facing:
                home = max(HOME * regime.table.length, regime.mallet.diameter / 2)
                self.put_mallet(side, x_from_goal(regime, facing, home), 0.0)
                mallet["facing"], mallet["solid"] = facing, 1.0
            # A pointer that was left in the other half must not drag its mallet into a foul.
            mallet["held_back"] = 1.0
        spot = serving_spot(regime, state.facing(state.server)) if state.live else (regime.table.length / 2, 0.0)
        self.put_puck(regime, *spot)

    def apply_state(self, regime: AirHockey, state: State) -> None:
        """Freeze or free the puck, and restrict or lift the mallets, as the referee's state requires."""
        self.puck["live"] = state.live
        if not state.live:
            self.puck["vx"] = self.puck["vy"] = self.puck["spin"] = 0.0
        facing_off = state.phase in (Phase.LINE_UP, Phase.FACE_OFF)
        self.mallets["keep_off"] = regime.rules.face_off_gap if facing_off else 0.0
        self.mallets["reach"] = reach_past_middle(regime)
        for side in Side:
            mallet = self.mallets[side.slot]
            self.ai_states[side.slot]["free_shot"] = state.open_goal and side is state.server
            if mallet["lifted"]:
                mallet["strayed"] = 0.0  # so that coming back on the wrong side of the line is seen
            mallet["lifted"] = state.open_goal and side is not state.server
            if mallet["lifted"]:
                mallet["solid"] = 0.0


def current_sample(position: Position) -> Floats:
    """Return the sample of the puck and the mallets at a checkpoint."""
    return Motion(position.motion).bodies()
