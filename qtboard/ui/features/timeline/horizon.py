"""How much of the line may be shown. A shot is recorded whole when it starts, and its end must stay a surprise."""

from PySide6.QtCore import QObject

from qtboard.ui.director import Director


class Horizon(QObject):
    """`time` is the furthest that the table has shown. It is brought up to date before any later slot runs."""

    def __init__(self, director: Director) -> None:
        super().__init__(director)
        self._director = director
        self._line = director.line
        self.time = director.line.duration
        director.recording_changed.connect(self._follow)
        director.moment_changed.connect(self._follow)

    @classmethod
    def of(cls, director: Director) -> "Horizon":
        return director.findChild(cls) or cls(director)

    def _follow(self) -> None:
        line = self._director.line
        self.time = max(self.time, self._director.session.time) if line is self._line else line.duration
        self._line = line
