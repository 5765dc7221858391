"""Runs a bot from a file in a process of its own, so that no fault in it can stop the window or a tournament."""

import ast
import contextlib
import multiprocessing
import os
import signal
import sys
import threading
import time
import types
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import NamedTuple, cast

from qtboard.core.errors import InputError, quoted
from qtboard.core.files import MEGABYTE, read_text
from qtboard.core.phrases import phrase
from qtboard.core.units import TIME, Quantity
from qtboard.match.bots import AirHockeyState, Bot, Move, Shot, State, ask, describe_exception
from qtboard.match.game import Game
from qtboard.match.players import LONGEST_NAME, Player, Side
from qtboard.match.transition import Checkpoint
from qtboard.play.agents import BotAgent

# Seconds. A shot's limit leaves time for a bot that calls simulate_shots to compile the engine.
LOAD_LIMIT, SHOT_LIMIT, MOVE_LIMIT = 60.0, 60.0, 10.0
MAX_FILE_SIZE = 10 * MEGABYTE
_MODULE = "qtboard_bot"
_POLL = 0.1  # s


class BotFile(NamedTuple):
    """A bot that the user has picked: a class, or an object, by its name in a Python file."""

    path: Path
    name: str

    def __str__(self) -> str:
        return f"{self.path}:{self.name}"

    @property
    def player(self) -> Player:
        return Player(bot=True, name=self.name[:LONGEST_NAME])


def bots_in(path: Path) -> list[BotFile]:
    """Return a file's likely bots without running it: its classes with `act`, and objects of a class named …Bot."""
    try:
        module = ast.parse(read_text(path, MAX_FILE_SIZE))
    except (SyntaxError, ValueError, RecursionError) as error:
        raise InputError(phrase("Bots", "it is not Python: {reason}").format(reason=str(error))).at(str(path)) from None
    names: list[str] = []
    for node in module.body:
        match node:
            case ast.ClassDef(name=name, bases=bases, body=body):
                inherits = any(base in names or base.endswith("Bot") for base in map(ast.unparse, bases))
                if inherits or any(isinstance(part, ast.FunctionDef) and part.name == "act" for part in body):
                    names.append(name)
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Call(func=kind)):
                if ast.unparse(kind) in names or ast.unparse(kind).endswith("Bot"):
                    names.append(name)
    if not names:
        raise InputError(phrase("Bots", "it has no class with a method act(self, state)")).at(str(path))
    return [BotFile(path, name) for name in dict.fromkeys(names)]


class BotProcess:
    """A bot's process, which starts at the first question, and again after a failure. Use it from one thread."""

    def __init__(self, file: BotFile) -> None:
        self._file = file
        self._child: tuple[BaseProcess, Connection] | None = None
        self._closed = False
        self._asked: State | None = None
        self._answer: Shot | Move | None = None
        self._waiting: tuple[float, float] | None = None  # since when a reply is due, and its limit

    def answer(self, state: State) -> Shot | Move:
        """Wait for the bot's answer. Raises an InputError with the cause if it fails."""
        while not self.has_answer(state, _POLL):
            pass
        assert self._answer
        return self._answer

    def has_answer(self, state: State, timeout: float) -> bool:
        """Ask the bot unless that is done, and return whether it answers within `timeout` seconds."""
        try:
            while self._waiting or self._asked != state:
                connection = self._connection()
                if not self._waiting:
                    connection.send(state)
                    limit = MOVE_LIMIT if isinstance(state, AirHockeyState) else SHOT_LIMIT
                    self._asked, self._waiting = state, (time.monotonic(), limit)
                if not connection.poll(timeout):
                    self._check_time(*self._waiting)
                    return False
                if isinstance(reply := connection.recv(), InputError):
                    raise reply
                self._answer, self._waiting = reply, None
        except (EOFError, OSError):
            self._stop()
            raise InputError(phrase("Bots", "its process ended without an answer")) from None
        except InputError:
            self._stop()
            raise
        return True

    def close(self) -> None:
        """End the process for good. This may be called from any thread, and ends a wait for an answer."""
        self._closed = True
        if child := self._child:
            child[0].kill()

    def _connection(self) -> Connection:
        if self._closed:
            raise EOFError
        if self._child is None:
            # A forked copy of a process with threads, or with Qt, is not safe.
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(self._file, theirs), daemon=True)
            process.start()
            theirs.close()
            self._child, self._waiting = (process, ours), (time.monotonic(), LOAD_LIMIT)
        return self._child[1]

    def _check_time(self, since: float, limit: float) -> None:
        if time.monotonic() > since + limit:
            message = (
                phrase("Bots", "it gave no answer in {limit}")
                if self._asked
                else phrase("Bots", "it took more than {limit} to load")
            )
            raise InputError(message.format(limit=Quantity(limit, TIME)))

    def _stop(self) -> None:
        if self._child:
            self._child[0].kill()
            self._child[0].join()
        self._child = self._asked = self._waiting = None


class BackgroundBot(BotAgent):
    """A bot in the window. Each frame waits only briefly for its move, so a slow bot slows play but not the window."""

    WAIT_PER_FRAME = 0.005  # s

    def __init__(self, game: Game, side: Side, process: BotProcess) -> None:
        super().__init__(game, side, process.answer)
        self._process = process

    def steps_ready(self, checkpoint: Checkpoint) -> int:
        if self._move_is_due(checkpoint):
            with self._naming_bot(checkpoint):
                if not self._process.has_answer(self._game.observe(checkpoint, self._side), self.WAIT_PER_FRAME):
                    return 0
        return super().steps_ready(checkpoint)


def _serve(file: BotFile, connection: Connection) -> None:
    """Run in the child: load the bot, say so, and then answer each state, until the first failure."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr  # a bot's prints must not spoil `qtboard match --json`
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with contextlib.suppress(EOFError, OSError):  # the parent has gone
        try:
            bot = _load(file)
            connection.send(None)
            while True:
                connection.send(ask(bot, connection.recv()))
        except InputError as error:
            connection.send(error)


def _exit_with_parent() -> None:
    """End this process when its parent ends, even if the bot is in an endless loop."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)


def _load(file: BotFile) -> Bot:
    sys.path.insert(0, str(file.path.resolve().parent))  # as for a script, so that it can import its neighbours
    module = sys.modules[_MODULE] = types.ModuleType(_MODULE)
    module.__file__ = str(file.path.resolve())
    source = read_text(file.path, MAX_FILE_SIZE)
    try:
        exec(compile(source, module.__file__, "exec"), vars(module))
        found = getattr(module, file.name, None)
        bot = found() if isinstance(found, type) else found
    except (Exception, SystemExit) as error:
        raise InputError(describe_exception(error, _MODULE)) from None
    if not callable(getattr(bot, "act", None)):
        message = phrase("Bots", "{file} has no class or object {name} with a method act(self, state)")
        raise InputError(message.format(file=file.path.name, name=quoted(file.name)))
    return cast(Bot, bot)
