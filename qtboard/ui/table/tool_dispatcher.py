"""Routes mouse and keyboard input on the table to the tools."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from qtboard.ui.table.view import PointerEvent, Tool


class ToolDispatcher(Tool):
    """Offers each press, key and wheel step to its tools in order, until one accepts it."""

    def __init__(self, focus: QWidget) -> None:
        self.tools: list[Tool] = []
        self._focus = focus
        self._dragging_tool: tuple[Tool, Qt.MouseButton] | None = None

    @property
    def dragging(self) -> bool:
        return self._dragging_tool is not None

    def press(self, event: PointerEvent) -> bool:
        self._focus.setFocus()
        if self._dragging_tool:  # pressing a second button cancels the drag
            self.cancel()
            return True
        accepted = next((tool for tool in self.tools if tool.press(event)), None)
        self._dragging_tool = (accepted, event.button) if accepted else None
        return accepted is not None

    def drag(self, event: PointerEvent) -> None:
        if self._dragging_tool:
            self._dragging_tool[0].drag(event)
        else:
            for tool in self.tools:
                tool.hover(event)

    def release(self, event: PointerEvent) -> None:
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
