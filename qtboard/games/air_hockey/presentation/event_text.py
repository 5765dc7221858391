"""Describes air hockey's events in sentences for the player."""

from qtboard.core.phrases import Phrase, phrase
from qtboard.core.units import SPEED, Quantity
from qtboard.match.events import Event
from qtboard.match.players import Lineup

# {name} is the event's side, and {other} its opponent.
WORDS = {
    "face_off": phrase("AirHockey", "Face-off."),
    "face_off_won": phrase("AirHockey", "{name} wins the face-off."),
    "false_start": phrase("AirHockey", "False start by {name}. The face-off is taken again."),
    "false_start_again": phrase("AirHockey", "One false start too many by {name}. {other} gets the puck."),
    "face_off_again": phrase("AirHockey", "The puck left the table from the face-off, which is taken again."),
    "serve": phrase("AirHockey", "{name} serves."),
    "slow_serve": phrase("AirHockey", "{name} has not served, so the possession clock starts."),
    "free_shot": phrase("AirHockey", "{name} has a free shot at the open goal."),
    "free_shot_over": phrase("AirHockey", "The free shot missed. By a house rule play goes on, and {name} may defend."),
    "launch": phrase("AirHockey", "The puck is launched at {speed}."),
    "stalled": phrase("AirHockey", "Nobody plays the puck on the centreline. By a house rule, it is faced off again."),
    "goal": phrase("AirHockey", "Goal for {name} at {speed}: {red}–{blue}."),
    "practice_goal": phrase("AirHockey", "Goal for {name} at {speed}."),
    "no_goal": phrase("AirHockey", "No goal: {name} fouled first."),
    "waved_off": phrase("AirHockey", "{name} conceded, so the foul is waved off."),
    "jumped": phrase("AirHockey", "The puck meets a rail at {speed}, and leaves the table."),
    "seven_seconds": phrase("AirHockey", "Foul by {name}: too long without a shot across the centreline."),
    "reaching": phrase("AirHockey", "Foul by {name}: struck a puck that was wholly in the other half."),
    "over_the_line": phrase("AirHockey", "Foul by {name}: the mallet went wholly past the centreline."),
    "topping": phrase("AirHockey", "Foul by {name}: topping, with the mallet tilted onto the puck."),
    "off_table": phrase("AirHockey", "Foul by {name}: shot the puck off the table."),
    "charging": phrase("AirHockey", "Foul by {name}: charged at the shot, and sent it off the table."),
    "blocked_off": phrase(
        "AirHockey", "Blocked off the table. The rulebook leaves this open; here {name} gets the puck."
    ),
    "palming": phrase("AirHockey", "Foul by {name}: palming the puck."),
    "second_mallet": phrase("AirHockey", "Foul by {name}: a second mallet on the table."),
    "lost_mallet": phrase("AirHockey", "Foul by {name}: lost hold of the mallet."),
    "goal_tending": phrase("AirHockey", "Technical foul by {name}: goal-tending by hand."),
    "time_out": phrase("AirHockey", "Time-out for {name}."),
    "extra_time_out": phrase("AirHockey", "{name} has no time-out left, and asking for one is misconduct."),
    "conduct_warning": phrase("AirHockey", "{name} is warned for misconduct."),
    "conduct_foul": phrase("AirHockey", "Foul by {name}: misconduct for the second time."),
    "conduct_technical": phrase("AirHockey", "Technical foul by {name}: misconduct for the third time."),
    "conduct_game": phrase("AirHockey", "{name} forfeits the game: misconduct for the fourth time."),
    "conduct_match": phrase("AirHockey", "{name} forfeits the match: misconduct for the fifth time."),
    "change_ends": phrase("AirHockey", "The players change ends."),
    "game": phrase("AirHockey", "{name} wins the game, {won}–{lost}."),
    "set": phrase("AirHockey", "{name} wins the set by {won} games to {lost}."),
    "match": phrase("AirHockey", "{name} wins the match."),
}


def describe_event(event: Event, lineup: Lineup) -> Phrase | None:
    if event.code not in WORDS:
        return None
    if event.code == "launch" and not event.values["speed"]:
        return phrase("AirHockey", "The puck is in play.")
    values: dict[str, object] = dict(event.values)
    if "speed" in values:
        values["speed"] = Quantity(float(event.values["speed"]), SPEED, 2)
    if event.side:
        values |= {"name": lineup.name(event.side), "other": lineup.name(event.side.other)}
    return WORDS[event.code].format(**values)
