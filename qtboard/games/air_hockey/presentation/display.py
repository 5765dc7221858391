"""Builds what the window shows of an air hockey state: scores, headline, bodies, calls and clock."""

from qtboard.core.phrases import Phrase, phrase
from qtboard.core.units import DELAY, Quantity
from qtboard.games.air_hockey.levels import skill_at
from qtboard.games.air_hockey.presentation.drawing import RAIL, SLOT
from qtboard.games.air_hockey.rules.fouls import GOAL_TENDING, MISCONDUCT, PLAY_ON, TIME_OUT, may_take_time_out
from qtboard.games.air_hockey.rules.geometry import x_from_goal
from qtboard.games.air_hockey.rules.restarts import SET_GAMES
from qtboard.games.air_hockey.rules.scoring import SETS_TO_WIN
from qtboard.games.air_hockey.rules.state import Phase, State
from qtboard.games.air_hockey.settings import AirHockey
from qtboard.match.commands import RefereeCall
from qtboard.match.display import Body, BodyKind, CallOption, Countdown, Display, Drop, SideScore
from qtboard.match.drawing import Circle, Material, Polyline, Shape
from qtboard.match.players import Lineup, Side

MATERIALS = {Side.RED: Material.RED, Side.BLUE: Material.BLUE}

_CALLS = {
    "palming": phrase("AirHockey", "Palming by {name}"),
    "second_mallet": phrase("AirHockey", "Second mallet used by {name}"),
    "lost_mallet": phrase("AirHockey", "Mallet lost by {name}"),
    GOAL_TENDING: phrase("AirHockey", "Goal-tending by {name}"),
    MISCONDUCT: phrase("AirHockey", "Misconduct by {name}"),
}


def display(regime: AirHockey, lineup: Lineup, state: State) -> Display:
    return Display(
        sides=(_side_score(regime, lineup, state, Side.RED), _side_score(regime, lineup, state, Side.BLUE)),
        headline=_headline(regime, lineup, state),
        progress=_moment_label(regime, lineup, state),
        bodies=_bodies(regime, lineup, state),
        verdict=_prompt(lineup, state),
        calls=_calls(lineup, state),
        overlays=_markings(regime, state),
        countdown=None if lineup.practice or state.winner else _clock(regime, state),
    )


def _side_score(regime: AirHockey, lineup: Lineup, state: State, side: Side) -> SideScore:
    role = lineup.player(side).role
    if (level := lineup.player(side).level) is not None:
        reaction = Quantity(skill_at(level).reaction, DELAY)
        if style := lineup.player(side).style:
            role = phrase("AirHockey", "{level} · {style}").format(level=role, style=style.label)
        role = phrase("AirHockey", "{level}, reacts in {time}").format(level=role, time=reaction)
    badge = None
    if state.winner is side:
        badge = phrase("AirHockey", "Winner")
    elif state.phase is Phase.SERVE and state.server is side:
        badge = phrase("AirHockey", "Free shot") if state.open_goal else phrase("AirHockey", "Serve")
    pips = (state.games[side.slot], SET_GAMES) if regime.rules.format != "game" and not lineup.practice else (0, 0)
    return SideScore(lineup.name(side), state.score[side.slot], role, badge, pips)


def _game_number(state: State) -> int:
    return sum(state.games) + (not state.game_over)


def _headline(regime: AirHockey, lineup: Lineup, state: State) -> tuple[Phrase, ...]:
    if lineup.practice:
        return (phrase("AirHockey", "Practice"),)
    sets_to_win = SETS_TO_WIN[regime.rules.format]
    parts = [phrase("AirHockey", "First to {target}").format(target=regime.rules.target)]
    if sets_to_win:
        parts.insert(0, phrase("AirHockey", "Game {number}").format(number=_game_number(state)))
    if sets_to_win > 1:
        parts.insert(0, phrase("AirHockey", "Sets {red}–{blue}").format(red=state.sets[0], blue=state.sets[1]))
    return tuple(parts)


def _moment_label(regime: AirHockey, lineup: Lineup, state: State) -> Phrase:
    if lineup.practice:
        return phrase("AirHockey", "Practice")
    red, blue = state.score
    if regime.rules.format == "game":
        return phrase("AirHockey", "At {red}–{blue}").format(red=red, blue=blue)
    return phrase("AirHockey", "Game {number}, at {red}–{blue}").format(number=_game_number(state), red=red, blue=blue)


def _bodies(regime: AirHockey, lineup: Lineup, state: State) -> tuple[Body, ...]:
    drop = Drop(state.exit.time, (state.exit.x, state.exit.y)) if state.exit else None
    size = regime.radius, regime.puck.mass
    puck = Body(BodyKind.PUCK, None, phrase("AirHockey", "Puck"), *size, drop=drop, air_gap=regime.gap)
    name, mallet = phrase("AirHockey", "{name}'s mallet"), regime.mallet
    return puck, *(
        Body(BodyKind.MALLET, side, name.format(name=lineup.name(side)), mallet.diameter / 2, mallet.mass)
        for side in Side
    )


def _prompt(lineup: Lineup, state: State) -> Phrase | None:
    if state.winner:
        return None
    if state.phase is Phase.LINE_UP:
        return phrase("AirHockey", "Face-off: keep clear of the puck and the centreline")
    if state.phase is Phase.FACE_OFF:
        return phrase("AirHockey", "Ready… strike when the ring goes")
    if state.phase is Phase.SERVE and state.server in lineup.people and not lineup.practice:
        words = phrase("AirHockey", "{name} to serve: strike the puck, or click to place it first")
        return words.format(name=lineup.name(state.server))
    if state.game_over:
        return phrase("AirHockey", "The players change ends")
    return None


def _calls(lineup: Lineup, state: State) -> tuple[CallOption, ...]:
    if lineup.practice:
        return ()
    playing = state.winner is None
    keys = dict(zip(lineup.people, ("T", "Y"), strict=False))
    time_outs = (
        CallOption(
            phrase("AirHockey", "Time-out for {name}").format(name=lineup.name(side)),
            RefereeCall(TIME_OUT, side),
            playing and may_take_time_out(state, side),
            keys.get(side, ""),
        )
        for side in Side
    )
    waiting = playing and state.phase is Phase.TIME_OUT
    offences = (
        CallOption(label.format(name=lineup.name(side)), RefereeCall(name, side), playing)
        for side in Side
        for name, label in _CALLS.items()
    )
    return (*time_outs, CallOption(phrase("AirHockey", "End the time-out"), RefereeCall(PLAY_ON), waiting), *offences)


def _markings(regime: AirHockey, state: State) -> tuple[Shape, ...]:
    mouth, marks = regime.table.goal_width / 2, list[Shape]()
    for side in Side:
        x = x_from_goal(regime, state.facing(side), -(SLOT + RAIL) / 2)
        marks.append(Polyline(((x, -mouth), (x, mouth)), MATERIALS[side], 0.7 * (RAIL - SLOT)))
    if state.phase in (Phase.LINE_UP, Phase.FACE_OFF):
        material = Material.FOUL if state.phase is Phase.FACE_OFF else Material.PAINT
        marks.append(Circle(regime.table.length / 2, 0.0, regime.radius + regime.rules.face_off_gap, material, 0.008))
    return tuple(marks)


def _clock(regime: AirHockey, state: State) -> Countdown | None:
    clocks = regime.clocks
    if state.foul:
        return None
    if state.phase is Phase.TIME_OUT:
        return Countdown(None, phrase("AirHockey", "Time-out"), state.until, clocks.time_out)
    if state.phase is Phase.SERVE:
        return Countdown(state.server, phrase("AirHockey", "Serve"), state.until, clocks.serve)
    if state.phase is Phase.RALLY and not state.on_line:
        return Countdown(state.half, phrase("AirHockey", "Shoot"), state.shoot_by, clocks.possession)
    return None
