"""Each side's chance to win: the frame is played out by habit many times, and the match from each result."""

from qtboard.games.shuffleboard.hands import match_hand
from qtboard.games.shuffleboard.search.luck import luck_for
from qtboard.games.shuffleboard.search.prospects import prospects_of
from qtboard.games.shuffleboard.search.situation import is_solo, outlook_of, shots_to_come
from qtboard.games.shuffleboard.state import Position, Stage
from qtboard.match.players import Side

SHOTS = 1500


def chance_of_red(position: Position) -> float:
    state = position.state
    if state.winner:
        return float(state.winner is Side.RED)
    if position.lineup.practice:
        return 0.5
    hands = match_hand(position, Side.RED), match_hand(position, Side.BLUE)
    prospects = prospects_of(position.regime, hands)
    if state.turn is None or state.lagging or state.stage is Stage.CHOICE:
        openings = [prospects.before_frame(state.score, hammer) for hammer in Side]
        if state.stage is Stage.CHOICE:
            return max(openings) if state.turn is Side.RED else min(openings)
        return sum(openings) / 2
    if not state.played:
        return prospects.before_frame(state.score, state.hammer)
    to_come = shots_to_come(position, state.turn)
    luck = luck_for(SHOTS // len(to_come), len(to_come), 0, "chance")
    points = outlook_of(position, to_come, hands).play_out(None, luck)
    waiting = state.turn.other if is_solo(position) and state.in_hand(state.turn.other) else None
    return float(prospects.after(state, points, waiting)[:, 0].mean())
