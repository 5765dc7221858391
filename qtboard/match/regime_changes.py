"""Changes of regime during a match: requesting one, applying it when it is due, and describing it."""

from dataclasses import replace

from qtboard.core.errors import InputError
from qtboard.core.phrases import Phrase, phrase
from qtboard.match.commands import ChangeRegime
from qtboard.match.events import Event, Mark
from qtboard.match.transition import Checkpoint, R, S
from qtboard.settings.editing import apply_due_changes, changed_keys, differences
from qtboard.settings.schema import Applies, Regime, settings_of

REGIME_CHANGED, REGIME_DRAGGED, REGIME_APPLIED = "amended", "dragged", "applied"


def change_regime(
    start: Checkpoint[R, S], command: ChangeRegime, boundary: Applies
) -> tuple[Checkpoint[R, S], tuple[Event, ...]]:
    """Request a new regime, and put into force those of its changes that are due by `boundary`."""
    requested = command.regime
    if not isinstance(requested, type(start.requested)):
        raise InputError(phrase("Amendments", "That regime is for another game. Start a new match to play it."))
    end = replace(start, regime=apply_due_changes(start.regime, requested, boundary), requested=requested)
    values = differences(requested, start.requested)
    event = Event(start.time, Mark.REGIME, REGIME_DRAGGED if command.continues else REGIME_CHANGED, values=values)
    return end, (event,) if values else ()


def apply_pending(start: Checkpoint[R, S], boundary: Applies) -> tuple[Checkpoint[R, S], tuple[Event, ...]]:
    """Put into force the pending changes that are due by `boundary`, such as the next frame."""
    regime = apply_due_changes(start.regime, start.requested, boundary)
    if regime is start.regime:
        return start, ()
    values = {key: regime.value(key) for key in changed_keys(regime, start.regime)}
    return replace(start, regime=regime), (
        Event(start.time, Mark.REGIME, REGIME_APPLIED, values=values),
    ) if values else ()


def describe_regime_change(event: Event, schema: type[Regime]) -> Phrase:
    settings = settings_of(schema)
    changes = tuple(
        phrase("Amendments", "{setting}: {value}").format(
            setting=settings[key].label, value=settings[key].kind.show(value)
        )
        for key, value in event.values.items()
    )
    if event.code == REGIME_APPLIED:
        return phrase("Amendments", "Now in force. {changes}.").format(changes=changes)
    return phrase("Amendments", "Regime changed. {changes}.").format(changes=changes)
