"""The warm runner for Python and PyPy. docs/languages.md describes its protocol.

It compiles the solution and imports what that imports. A script then runs in this process for as long as it uses only
what shared_process.py offers. Otherwise it forks for each run. Every page that a child or this process writes to after
a fork is copied, so both do as little as they can. It imports nothing else of the library, because a solution could
then use a submodule that it did not import.
"""
from __future__ import annotations

import gc
import os
import sys
from _io import _IOBase

from shared_process import SharedProcess, Stop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, ModuleType
    from typing import Any, Callable

REQUESTS, REPLIES = 4, 5
SETTING = b"GRIDJUDGE_SETTING"
IS_CPYTHON = sys.implementation.name == "cpython"


def read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def import_modules_of(source: bytes) -> None:
    """A statement that this misses only costs time."""
    for statement in source.decode(errors="replace").replace(";", "\n").splitlines():
        keyword, _, rest = statement.partition("#")[0].strip().partition(" ")
        for part in {"import": rest.split(","), "from": [rest]}.get(keyword, []):
            try:
                __import__(part.split()[0])
            except Exception:  # the solution will meet the same error, or this was a line of a string
                pass


def new_module(name: str, path: str) -> ModuleType:
    module = sys.modules[name] = type(sys)(name)
    vars(module).update(__file__=path, __builtins__=sys.modules["builtins"], __annotations__={}, __cached__=None)
    return module


def free_depth() -> int:
    """How many more calls the recursion limit allows."""
    try:
        return free_depth() + 1
    except RecursionError:
        return 1


def hide_frames(count: int) -> None:
    """Keeps this file's frames from counting against the solution's recursion limit."""
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    set_limit(get_limit() + count)
    sys.getrecursionlimit = lambda: get_limit() - count
    sys.setrecursionlimit = lambda limit: set_limit(limit + count if 0 < limit < 2**31 - count else limit)


def prepare_function(driver: CodeType, names: dict[str, Any], words: list[str]) -> Callable[[], None]:
    names["__name__"] = "driver"
    exec(driver, names)
    names["prepare"](*words[1:3])
    return lambda: names["main"](*words)


def report(error: BaseException) -> None:
    """Prints the traceback without the frames of this file."""
    trace = error.__traceback__
    while trace is not None and trace.tb_frame.f_globals is globals():
        trace = trace.tb_next
    sys.excepthook(type(error), error.with_traceback(trace), trace)


def status_of(run: Callable[[], None]) -> int:
    try:
        run()
    except SystemExit as request:
        if request.code is None or isinstance(request.code, int):
            return (request.code or 0) & 0xFF
        print(request.code, file=sys.stderr)
        return 1
    except Stop:
        return 1
    except BaseException as error:
        report(error)
        return 1
    return 0


def exit_quickly(status: int, may_open_files: bool) -> None:
    """Does what can be seen of the interpreter's exit, most of which is freeing the objects of the parent."""
    try:
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        if "atexit" in sys.modules:
            sys.modules["atexit"]._run_exitfuncs()
        # The collector lists only what was made since the fork.
        opened = [each for each in gc.get_objects() if isinstance(each, _IOBase)] if may_open_files else []
        for stream in (sys.stdout, sys.stderr, *opened, sys.__stdout__, sys.__stderr__):
            try:
                if stream is not None and not getattr(stream, "closed", False):
                    stream.flush()
            except Exception:
                if stream is sys.stdout or stream is sys.stderr:
                    status = 120
    finally:
        os._exit(status)


def reply_for(status: int) -> bytes:
    code = os.waitstatus_to_exitcode(status)
    return b"exit %d\n" % code if code >= 0 else b"signal %d\n" % -code


def next_request() -> bytes:
    return os.read(REQUESTS, 4096) or os._exit(0)


def fork_for_each_request(request: bytes) -> None:
    """Returns only in a child."""
    # Setting a variable through `os.environ` itself would write to twenty more pages.
    variables = os.environb._data
    send, fork, wait, close = os.write, os.fork, os.waitpid, os.close
    while True:
        try:
            child = fork()
        except OSError:
            send(REPLIES, b"fresh\n")
            os._exit(0)
        if child == 0:
            close(REQUESTS)
            close(REPLIES)
            variables[SETTING] = request[:-1].split(b" ", 2)[2]
            return
        status = wait(child, 0)[1]
        send(REPLIES, reply_for(status) if status else b"exit 0\n")
        request = next_request()


def main(path: str, *words: str) -> None:
    """`words` are the command line of a function's driver, which is then the file at `path`."""
    source = read(words[1] if words else path)
    del sys.path[0]  # so that nothing of the solution is imported yet
    import_modules_of(source)
    sys.path.insert(0, os.path.dirname(os.path.realpath(path)))
    sys.argv = [path, *words]
    path = os.path.join(os.getcwd(), path)
    code = compile(read(path), path, "exec", dont_inherit=True)
    names = vars(new_module("__main__", path))
    run = prepare_function(code, names, list(words)) if words else lambda: exec(code, names)
    status_of(lambda: [][0])  # whatever a traceback needs is imported now
    if IS_CPYTHON:
        # A fresh script, or a fresh driver's `main`, starts at a depth of 1 or 2.
        depths: list[int] = []
        status_of(lambda: exec("depths.append(free_depth())", globals(), {"depths": depths}))
        hide_frames(2 if words else sys.getrecursionlimit() - depths[0] - 1)
        gc.freeze()
    may_exit_quickly = IS_CPYTHON and b"__del__" not in source
    may_open_files = any(word in source for word in (b"open", b"IO", b"Buffered"))
    sys.stdout.flush()
    sys.stderr.flush()
    shared = SharedProcess(names) if may_exit_quickly and not words else None
    os.write(REPLIES, b"ready\n")
    request = next_request()
    while shared is not None:
        # Once CPython has optimised a plain call of `exec`, it no longer counts against the recursion limit.
        arguments = code, shared.begin(request)
        reply = shared.end(status_of(lambda: exec(*arguments)))
        if reply is None:
            break
        os.write(REPLIES, reply)
        request = next_request()
    fork_for_each_request(request)
    status = status_of(run)
    if may_exit_quickly:
        exit_quickly(status, may_open_files)
    sys.exit(status)


runner = sys.modules["__main__"]  # its globals must outlive its place in sys.modules
main(*sys.argv[1:])
