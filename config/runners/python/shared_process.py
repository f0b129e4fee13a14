"""Lets a script run many times in the runner's own process, which costs a quarter of a fork.

Each run has new globals and standard streams. It can import only modules that keep no state, and sees only a small part
of `sys` and `os`. A run that asks for anything else is stopped, and must be repeated in a child process.
"""
from __future__ import annotations

import _signal
import builtins
import os
import sys
from _io import BytesIO, TextIOWrapper

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any, Mapping, NoReturn, TextIO

STATELESS_MODULES = frozenset(
    "__future__ bisect collections copy functools heapq itertools math operator string typing".split())
NAMES_IN_SYS = "exit float_info getrecursionlimit maxsize setrecursionlimit version_info".split()
NEEDS_CHILD = b"child"
SECONDS_BETWEEN_STOPS = 0.005


class Stop(BaseException):
    """Ends a run. If the script catches it, the timer raises it again."""


class Ending:
    """The reply for the current run, once something has stopped it."""
    reply = b""


def stop(reply: bytes) -> NoReturn:
    Ending.reply = Ending.reply or reply
    raise Stop


def refuse(*_arguments: object, **_options: object) -> NoReturn:
    stop(NEEDS_CHILD)


class PartOfModule:
    def __init__(self, **names: object) -> None:
        vars(self).update(names)

    __getattr__ = __setattr__ = __delattr__ = refuse


class Output(BytesIO):
    """Keeps the output until the end, because the run may have to be repeated."""
    limit = 0

    def write(self, data: Any) -> int:
        if self.tell() + len(data) > self.limit:
            stop(b"output")
        return super().write(data)

    def close(self) -> None:
        """The output is still needed."""

    fileno = refuse


def write_to_log(descriptor: int, data: bytes) -> int:
    return os.write(descriptor, data) if descriptor == 2 else refuse()


def exit_at_once(status: int) -> NoReturn:
    """A real `os._exit` loses what is not flushed, which matters only after success."""
    stop(b"exit %d" % (status & 0xFF) if status else NEEDS_CHILD)


def settings_of(stream: TextIO) -> dict[str, Any]:
    return {"encoding": stream.encoding, "errors": stream.errors, "newline": "\n"}


class SharedProcess:
    def __init__(self, first_globals: Mapping[str, Any]) -> None:
        """The modules that the script imports must be loaded."""
        self.builtins = type(sys)("builtins")
        vars(self.builtins).update(vars(builtins), __import__=self.import_module, open=refuse, help=refuse,
                                   breakpoint=refuse)
        self.first_globals = {**first_globals, "__builtins__": self.builtins}
        self.streams = sys.stdin, sys.stdout, sys.stderr
        self.recursion_limit = sys.getrecursionlimit()
        self.environment = dict(os.environ)
        self.modules: dict[str, object] = {}
        self.names: dict[str, Any] = {}
        self.output = Output()
        # The attributes of all that a script can change, with a copy of each.
        self.watched: list[tuple[Mapping[str, Any], dict[str, Any]]] = []
        self.watch(self.builtins)
        _signal.signal(_signal.SIGPROF, self.on_timer)

    def watch(self, owner: object) -> None:
        self.watched.append((vars(owner), dict(vars(owner))))

    def import_module(self, name: str, *_context: object) -> object:
        if name not in self.modules:
            if name not in STATELESS_MODULES or name not in sys.modules:
                refuse()
            module = self.modules[name] = sys.modules[name]
            for each in (module, *vars(module).values()):
                if each is module or isinstance(each, (type, type(refuse))):
                    self.watch(each)
        return self.modules[name]

    def on_timer(self, _number: int, frame: FrameType | None) -> None:
        while frame is not None and frame.f_globals is not self.names:
            frame = frame.f_back
        if frame is not None:  # the script has not ended
            stop(b"time")

    def begin(self, request: bytes) -> dict[str, Any]:
        """Returns the globals for the run."""
        microseconds, output_limit, setting = request[:-1].split(b" ", 2)
        Ending.reply = b""
        self.output = Output()
        self.output.limit = int(output_limit)
        sys.stdin = open(0, closefd=False, **settings_of(self.streams[0]))
        sys.stdout = TextIOWrapper(self.output, **settings_of(self.streams[1]))
        sys.stderr = open(2, "w", closefd=False, **settings_of(self.streams[2]))
        self.modules["sys"] = PartOfModule(stdin=sys.stdin, stdout=sys.stdout, stderr=sys.stderr,
                                           **{name: getattr(sys, name) for name in NAMES_IN_SYS})
        self.modules["os"] = PartOfModule(environ={**self.environment, "GRIDJUDGE_SETTING": setting.decode()},
                                          write=write_to_log, _exit=exit_at_once)
        # Only an edited program has a setting. Its traceback is never shown, and its source is long to read.
        sys.tracebacklimit = 0 if setting else 1000
        self.names = {**self.first_globals, "__annotations__": {}}
        _signal.setitimer(_signal.ITIMER_PROF, int(microseconds) / 1e6, SECONDS_BETWEEN_STOPS)
        return self.names

    def end(self, status: int) -> bytes | None:
        """Returns the reply, or None if the run must be repeated in a child."""
        try:
            sys.stderr.flush()
            sys.stdout.flush()
        except Stop:
            pass
        except ValueError:  # the script has closed or detached a stream
            Ending.reply = NEEDS_CHILD
        reply, output = Ending.reply or b"exit %d" % status, self.output.getvalue()
        self.output.limit = sys.maxsize
        self.names.clear()
        _signal.setitimer(_signal.ITIMER_PROF, 0)
        sys.stdin, sys.stdout, sys.stderr = self.streams
        sys.setrecursionlimit(self.recursion_limit)
        is_changed = any(now != before for now, before in self.watched)
        if reply == NEEDS_CHILD:
            os.lseek(0, 0, os.SEEK_SET)
            return b"fresh\n" if is_changed else None
        sys.stdout.buffer.write(output)
        sys.stdout.flush()
        return reply + (b" last\n" if is_changed else b"\n")
