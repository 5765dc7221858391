"""Many rinks that each play one point of air hockey, with the game's own physics, opponent and referee.

Nothing is recorded, and the referee is asked only about the rinks where something happened.
"""

import copy
import functools
from dataclasses import replace
from typing import Any, cast

import numpy as np

from qtboard.bots.match import Contestant, player_for
from qtboard.core.arrays import Floats, Floats32
from qtboard.envs.kernels import step_rinks
from qtboard.envs.spaces import RinkSpaces
from qtboard.games.air_hockey.ai.model import RANDOM_MODULUS
from qtboard.games.air_hockey.ai.player import SCRATCH_PUCKS
from qtboard.games.air_hockey.game import GAME
from qtboard.games.air_hockey.rally import MIN_EVENT_DELAY, Motion, skills_of
from qtboard.games.air_hockey.rules.geometry import rink_of
from qtboard.games.air_hockey.rules.judging import NEVER, RinkEvent, judge_deadline, judge_event, next_deadline
from qtboard.games.air_hockey.rules.state import Position, Restart, RulingContext, State
from qtboard.games.air_hockey.settings import AirHockey
from qtboard.match.bots import Bot, ask
from qtboard.match.commands import STEP_RATE, BeginMatch
from qtboard.match.events import Mark
from qtboard.match.players import Lineup, Side
from qtboard.physics.rink.model import EVENT, MAX_EVENTS_PER_STEP, PUCK
from qtboard.play.agents import STEPS_PER_MOVE, BotAgent

GOAL_REWARD = 1.0
FOUL_REWARD = -0.5  # chosen: a foul costs only the puck, but must not be a way to end an episode for nothing


class Rinks:
    """`count` rinks on which red has the near goal. Blue is the `opponent`, or the caller if that is None."""

    def __init__(self, regime: AirHockey, opponent: Contestant, count: int) -> None:
        self.spaces = RinkSpaces(regime)
        lineup = Lineup(blue=player_for(opponent, regime, "opponent"))
        self._bots = []
        if lineup.blue.bot:
            bots = [opponent, *(copy.deepcopy(opponent) for _ in range(count - 1))]
            self._bots = [BotAgent(GAME, Side.BLUE, functools.partial(ask, cast(Bot, bot))) for bot in bots]
        self._serves = [_Serve(regime, lineup, side) for side in Side]
        self._referees = [_Referee(self._serves[0].position) for _ in range(count)]
        self._parts = [np.repeat(part[np.newaxis], count, axis=0) for part in self._serves[0].parts]
        self.steps = np.zeros(count, np.int64)  # of 1/120 s since the serve
        self._deadlines = np.full(count, NEVER)  # the step at which a clock runs out; NEVER when no point is in play
        self._controls = np.full((count + 1, len(Side), 3), np.nan, np.float32)
        self._samples = np.repeat(self._serves[0].bodies[np.newaxis], count, axis=0)
        self._found = np.zeros(count * STEPS_PER_MOVE * MAX_EVENTS_PER_STEP, EVENT)
        self._places = np.zeros((len(self._found), 2), np.int64)
        self._arguments = (
            rink_of(regime),
            skills_of(lineup.red, lineup.blue),
            STEPS_PER_MOVE,
            self.steps,
            *self._parts,
            np.zeros(SCRATCH_PUCKS, PUCK),
            self._controls,
            self._samples,
            np.zeros(MAX_EVENTS_PER_STEP, EVENT),
            self._found,
            self._places,
        )

    @functools.cached_property
    def _step_rinks(self) -> Any:
        # Finding the types of the arguments at each call would take as long as stepping a rink.
        kernel: Any = step_rinks
        return kernel.compile(tuple(map(kernel.typeof_pyval, self._arguments)))

    def __getstate__(self) -> dict[str, object]:
        """Leave out the machine code, so that libraries can pickle an environment for another process."""
        return {name: value for name, value in vars(self).items() if name != "_step_rinks"}

    def reset(self, index: int, random: np.random.Generator) -> None:
        """Start a point on one rink, with a toss for the serve."""
        toss, opponent_seed = divmod(int(random.integers(2 * (RANDOM_MODULUS - 1))), RANDOM_MODULUS - 1)
        serve = self._serves[toss]
        for part, start in zip(self._parts, serve.parts, strict=True):
            part[index] = start
        _, _, ai_states, _ = self._parts
        ai_states["random"][index] = 1 + opponent_seed
        self._referees[index] = _Referee(serve.position)
        self.steps[index], self._deadlines[index] = 0, next_deadline(self._referees[index])
        self._samples[index] = serve.bodies

    def steer(self, side: Side, actions: Floats) -> None:
        """Set a side's targets for the next step, from one action for each rink."""
        self.spaces.steer(side, actions, self._controls)

    def step(self) -> dict[int, float]:
        """Play 1/60 s on every rink. Return red's reward for each rink on which the point ended."""
        for index, bot in enumerate(self._bots):
            self._controls[index, Side.BLUE.slot] = bot.steer(self.position(index), np.zeros(1))[0]
        ended: dict[int, float] = {}
        if count := self._step_rinks(*self._arguments):
            for (index, step), event in zip(self._places[:count].tolist(), self._found[:count].tolist(), strict=True):
                self._judge(index, step, RinkEvent._make(event), ended)
        for index in (self._deadlines <= self.steps).nonzero()[0].tolist():
            self._run_clocks(index, int(self.steps[index]), ended)
        return ended

    def observations(self, side: Side) -> Floats32:
        return self.spaces.observations(side, self._samples, self._deadlines - self.steps)

    def position(self, index: int) -> Position:
        """Return one rink as a checkpoint of a match."""
        motion = np.concatenate([part[index].view(np.float64) for part in self._parts])
        time = int(self.steps[index]) / STEP_RATE
        return replace(self._serves[0].position, time=time, state=self._referees[index].state.updated(), motion=motion)

    def _judge(self, index: int, step: int, event: RinkEvent, ended: dict[int, float]) -> None:
        self._run_clocks(index, step - 1, ended)
        if self._deadlines[index] != NEVER:
            referee = self._referees[index]
            referee.time = min((step - 1) / STEP_RATE + max(event.time, MIN_EVENT_DELAY), step / STEP_RATE)
            judge_event(referee, event)
            self._note_ruling(index, ended)

    def _run_clocks(self, index: int, step: int, ended: dict[int, float]) -> None:
        while self._deadlines[index] <= step:
            self._referees[index].time = int(self._deadlines[index]) / STEP_RATE
            judge_deadline(self._referees[index], mallets_clear=True)
            self._note_ruling(index, ended)

    def _note_ruling(self, index: int, ended: dict[int, float]) -> None:
        referee = self._referees[index]
        if referee.state.live and not referee.restarted:
            self._deadlines[index] = next_deadline(referee)
        else:
            self._deadlines[index], ended[index] = NEVER, _red_reward(referee)


class _Referee(RulingContext):
    """Changes its own copy of the state in place, since no earlier state is kept and copying is the slowest part."""

    def __init__(self, start: Position) -> None:
        super().__init__(start, statistics=False)
        self.state = start.state.updated()

    def update(self, **changes: object) -> None:
        vars(self.state).update(changes)


class _Serve:
    """The start of a point, kept ready to be copied."""

    def __init__(self, regime: AirHockey, lineup: Lineup, server: Side) -> None:
        before = replace(GAME.initial_checkpoint(regime, lineup), state=State(restart=Restart.SERVE, server=server))
        self.position = GAME.play(before, BeginMatch()).end
        motion = Motion(self.position.motion)
        self.parts = motion.pucks, motion.mallets, motion.ai_states, motion.history
        self.bodies = motion.bodies()


def _red_reward(referee: RulingContext) -> float:
    """Return red's reward for a finished point: for its goal, or else for its first foul."""
    for mark, reward in ((Mark.GOAL, GOAL_REWARD), (Mark.FOUL, FOUL_REWARD)):
        for event in referee.events:
            if event.mark is mark:
                return reward if event.side is Side.RED else -reward
    return 0.0
