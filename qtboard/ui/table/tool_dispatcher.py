"""Routes mouse and keyboard input on the table to the tools."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from qtboard.play.pointer_clock import PointerClock
from qtboard.ui.table.view import PointerEvent, Tool


class ToolDispatcher(Tool):
    """Offers each press, key and wheel step to its tools in order, until one accepts it.

    The pointer events that the tools get have their `timestamp` corrected, and on `clock`.
    """

    def __init__(self, focus: QWidget, clock: Callable[[], float]) -> None:
        self.tools: list[Tool] = []
        self._focus, self._clock, self._pointer_clock = focus, clock, PointerClock()
        self._dragging_tool: tuple[Tool, Qt.MouseButton] | None = None

    @property
    def dragging(self) -> bool:
        return self._dragging_tool is not None

    def press(self, event: PointerEvent) -> bool:
        event = self._timed(event)
        self._focus.setFocus()
        if self._dragging_tool:  # pressing a second button cancels the drag
            self.cancel()
            return True
        accepted = next((tool for tool in self.tools if tool.press(event)), None)
        self._dragging_tool = (accepted, event.button) if accepted else None
        return accepted is not None

    def drag(self, event: PointerEvent) -> None:
        event = self._timed(event)
        if self._dragging_tool:
            self._dragging_tool[0].drag(event)
        else:
            for tool in self.tools:
                tool.hover(event)

    def release(self, event: PointerEvent) -> None:
        event = self._timed(event)
        if self._dragging_tool and self._dragging_tool[1] == event.button:
            tool, self._dragging_tool = self._dragging_tool[0], None
            tool.release(event)

    def cancel(self) -> None:
        if self._dragging_tool:
            tool, self._dragging_tool = self._dragging_tool[0], None
            tool.cancel()

    def leave(self) -> None:
        for tool in self.tools:
            tool.leave()

    def wheel(self, notches: float, modifiers: Qt.KeyboardModifier) -> bool:
        return any(tool.wheel(notches, modifiers) for tool in self.tools)

    def key(self, key: int, pressed: bool, repeat: bool, modifiers: Qt.KeyboardModifier) -> bool:
        if key == Qt.Key.Key_Escape and self._dragging_tool:
            self.cancel()
            return True
        return any(tool.key(key, pressed, repeat, modifiers) for tool in self.tools)

    def overrides_shortcut(self, key: int) -> bool:
        return any(tool.overrides_shortcut(key) for tool in self.tools)

    def _timed(self, event: PointerEvent) -> PointerEvent:
        return replace(event, timestamp=self._pointer_clock.time_of(event.timestamp, self._clock()))
