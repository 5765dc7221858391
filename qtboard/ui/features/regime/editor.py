"""The regime that the dock shows, and the edits made to it, with undo."""

import math
from collections.abc import Mapping

from PySide6.QtCore import QObject, Signal

from qtboard.games.regimes import builtin
from qtboard.match.commands import Amend, ApplyNow
from qtboard.settings.editing import changed_keys, edited, preset_values
from qtboard.settings.schema import Regime
from qtboard.settings.values import Value
from qtboard.ui.director import Director

BURST = 1.0  # s; steps of a wheel or a key that come closer together than this are one edit


class RegimeEditor(QObject):
    """`wanted` is the regime on show, and `in_force` lacks its pending changes.

    Any amendment of the live match can be undone, whoever sent it. An edit that is impossible raises an InputError.
    """

    changed = Signal()

    def __init__(self, director: Director) -> None:
        super().__init__(director)
        self._director = director
        self.wanted = self.in_force = self._latest = director.line.end.wanted
        self.live = True
        self._line = director.line
        self._done: list[Regime] = []
        self._undone: list[Regime] = []
        self._gesture: tuple[str, float] | None = None  # the key being dragged or stepped, and until when
        self._sending = False
        for signal in (director.recording_changed, director.regime_changed, director.mode_changed):
            signal.connect(self._follow)
        director.match_changed.connect(self._begin)

    @property
    def base(self) -> Regime:
        return builtin(self.wanted.base)

    @property
    def pending(self) -> list[str]:
        return [] if self.wanted is self.in_force else changed_keys(self.wanted, self.in_force)

    @property
    def can_undo(self) -> bool:
        return self.live and bool(self._done)

    @property
    def can_redo(self) -> bool:
        return self.live and bool(self._undone)

    def set(self, key: str, value: Value) -> None:
        self._edit({key: value})

    def step(self, key: str, value: Value) -> None:
        """Set a value as one of a burst of steps."""
        self._edit({key: value}, (key, self._director.clock() + BURST))

    def drag(self, key: str, value: Value) -> None:
        """Set a value as part of a drag, which lasts until `let_go`."""
        self._edit({key: value}, (key, math.inf))

    def let_go(self) -> None:
        self._gesture = None

    def reset(self, key: str) -> None:
        """Take a setting back to its base. A preset takes all that it sets with it."""
        governed = preset_values(type(self.wanted), {key: self.wanted.value(key)})
        self._edit({each: self.base.value(each) for each in (key, *governed)})

    def reset_all(self) -> None:
        self.switch(self.base.model_copy(update={"name": self.wanted.name}))

    def switch(self, regime: Regime) -> None:
        self.let_go()
        self._amend(regime)

    def rename(self, name: str) -> None:
        """Give the regime the name that it was saved under. Undo keeps that name, and so keeps to that file."""
        old = self.wanted.name
        if self.live and name != old and self._send(self.wanted.model_copy(update={"name": name})):
            for steps in (self._done, self._undone):
                steps[:] = [step.model_copy(update={"name": name}) if step.name == old else step for step in steps]
            self._show()

    def undo(self) -> None:
        self._travel(self._done, self._undone)

    def redo(self) -> None:
        self._travel(self._undone, self._done)

    def apply_now(self) -> None:
        self._director.skip()
        self._director.send(ApplyNow())

    def _edit(self, changes: Mapping[str, Value], gesture: tuple[str, float] | None = None) -> None:
        regime, last = edited(self.wanted, changes), self._gesture
        continues = bool(gesture and last and last[0] == gesture[0] and self._director.clock() < last[1])
        if self._amend(regime, continues) or continues:
            self._gesture = gesture

    def _amend(self, regime: Regime, continues: bool = False) -> bool:
        before = self._latest
        if regime == before or not self._send(regime, continues):
            return False
        if not continues:
            self._done.append(before)
        self._undone.clear()
        self._show()
        return True

    def _travel(self, source: list[Regime], sink: list[Regime]) -> None:
        self.let_go()
        before = self._latest
        if source and self._send(source[-1]):
            source.pop()
            sink.append(before)
            self._show()

    def _send(self, regime: Regime, continues: bool = False) -> bool:
        self._sending = True
        try:
            return self._director.send(Amend(regime, continues))
        finally:
            self._sending = False
            self._latest = self._director.line.end.wanted

    def _begin(self) -> None:
        self._done, self._undone, self._gesture = [], [], None
        self._line, self._latest = self._director.line, self._director.line.end.wanted
        self._show()

    def _follow(self) -> None:
        """Called on every frame of a rally, so it compares only identities."""
        if self._sending:
            return
        line, latest = self._director.line, self._director.line.end.wanted
        moved = latest is not self._latest
        if moved:
            self._done = [*self._done, self._latest] if line is self._line else []
            self._undone.clear()
            self.let_go()
        self._line, self._latest = line, latest
        live, wanted, in_force = self._now()
        if moved or live != self.live or wanted is not self.wanted or in_force is not self.in_force:
            self._show()

    def _now(self) -> tuple[bool, Regime, Regime]:
        # While a weight slides the playhead is behind the line's end, which is where edits go.
        live, moment = self._director.session.live, self._director.moment
        return live, self._latest if live else moment.wanted, moment.regime

    def _show(self) -> None:
        self.live, self.wanted, self.in_force = self._now()
        self.changed.emit()
