"""Changes of regime during a match, which every game records in the same way."""

from dataclasses import replace

from qtboard.errors import InputError
from qtboard.match.commands import Amend
from qtboard.match.events import Event, Mark
from qtboard.match.stretch import Checkpoint, R, S
from qtboard.phrases import Phrase, phrase
from qtboard.settings.editing import changed_keys, differences, in_force
from qtboard.settings.schema import Applies, Regime, settings_of

AMENDED, DRAGGED, APPLIED = "amended", "dragged", "applied"


def amend(start: Checkpoint[R, S], command: Amend, reach: Applies) -> tuple[Checkpoint[R, S], tuple[Event, ...]]:
    """Take a wanted regime, and bring in the changes that apply by `reach`."""
    wanted = command.regime
    if not isinstance(wanted, type(start.wanted)):
        raise InputError(phrase("Amendments", "That regime is for another game. Start a new match to play it."))
    end = replace(start, regime=in_force(start.regime, wanted, reach), wanted=wanted)
    values = differences(wanted, start.wanted)
    event = Event(start.time, Mark.REGIME, DRAGGED if command.continues else AMENDED, values=values)
    return end, (event,) if values else ()


def bring_in(start: Checkpoint[R, S], reach: Applies) -> tuple[Checkpoint[R, S], tuple[Event, ...]]:
    """Bring in the pending changes that apply by `reach`."""
    regime = in_force(start.regime, start.wanted, reach)
    if regime is start.regime:
        return start, ()
    values = {key: regime.value(key) for key in changed_keys(regime, start.regime)}
    return replace(start, regime=regime), (Event(start.time, Mark.REGIME, APPLIED, values=values),) if values else ()


def word_amendment(event: Event, schema: type[Regime]) -> Phrase:
    settings = settings_of(schema)
    changes = tuple(
        phrase("Amendments", "{setting}: {value}").format(
            setting=settings[key].label, value=settings[key].kind.show(value)
        )
        for key, value in event.values.items()
    )
    if event.code == APPLIED:
        return phrase("Amendments", "Now in force. {changes}.").format(changes=changes)
    return phrase("Amendments", "Regime changed. {changes}.").format(changes=changes)
