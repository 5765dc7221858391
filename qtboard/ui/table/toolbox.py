"""Shares the pointer and the keys among the tools."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from qtboard.ui.table.view import Tool, Touch


class Toolbox(Tool):
    """Offers each press, key and turn of the wheel to `tools` in order, until one takes it."""

    def __init__(self, focus: QWidget) -> None:
        self.tools: list[Tool] = []
        self._focus = focus
        self._holder: tuple[Tool, Qt.MouseButton] | None = None

    @property
    def dragging(self) -> bool:
        return self._holder is not None

    def press(self, touch: Touch) -> bool:
        self._focus.setFocus()
        if self._holder:  # a second button calls the drag off
            self.cancel()
            return True
        taker = next((tool for tool in self.tools if tool.press(touch)), None)
        self._holder = (taker, touch.button) if taker else None
        return taker is not None

    def drag(self, touch: Touch) -> None:
        if self._holder:
            self._holder[0].drag(touch)
        else:
            for tool in self.tools:
                tool.hover(touch)

    def release(self, touch: Touch) -> None:
        if self._holder and self._holder[1] == touch.button:
            tool, self._holder = self._holder[0], None
            tool.release(touch)

    def cancel(self) -> None:
        if self._holder:
            tool, self._holder = self._holder[0], None
            tool.cancel()

    def leave(self) -> None:
        for tool in self.tools:
            tool.leave()

    def wheel(self, notches: float, modifiers: Qt.KeyboardModifier) -> bool:
        return any(tool.wheel(notches, modifiers) for tool in self.tools)

    def key(self, key: int, pressed: bool, repeat: bool, modifiers: Qt.KeyboardModifier) -> bool:
        if key == Qt.Key.Key_Escape and self._holder:
            self.cancel()
            return True
        return any(tool.key(key, pressed, repeat, modifiers) for tool in self.tools)
