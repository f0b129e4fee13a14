"""Calls a Python solution that is a function. docs/languages.md describes the command line and the formats.

It starts with every test, so it imports as little as it can.
"""
from __future__ import annotations

import gc
import os
import sys
from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any, BinaryIO, Callable, NoReturn

# A solution for LeetCode gets everything from each of these, in this order, and then the modules themselves.
IMPLIED_MODULES = ("typing array string re datetime collections heapq bisect copy math random statistics itertools "
                   "functools operator io sys json").split()
LEETCODE_RECURSION_LIMIT = 550_000
DRIVER_FRAMES = 4
ARRAY_CODES = {"i": "i", "l": "q", "d": "d", "b": "b"}

prepared: dict[str, tuple[CodeType, dict[str, Any]]] = {}


def reader_for(stream: BinaryIO, depth: int, kind: str) -> Callable[[], Any]:
    """A function that reads the next value of this type."""
    read = stream.read

    def length() -> int:
        return int.from_bytes(read(4), "little")

    if kind == "s" and depth == 0:
        return lambda: read(length()).decode()
    if kind == "s" or depth > 1:
        item = reader_for(stream, depth - 1, kind)
        return lambda: [item() for _ in range(length())]
    if kind == "c":
        return (lambda: list(read(length()).decode())) if depth else (lambda: read(1).decode())
    code = ARRAY_CODES[kind]
    size = array(code).itemsize

    def scalars(count: int) -> list[Any]:
        numbers = array(code, read(count * size)).tolist()
        return list(map(bool, numbers)) if kind == "b" else numbers

    return (lambda: scalars(length())) if depth else (lambda: scalars(1)[0])


def read_arguments(types: list[str]) -> list[Any]:
    # The collector would scan the arguments many times as they grow, and again during the call.
    gc.disable()
    arguments = [reader_for(sys.stdin.buffer, int(word[0]), word[1])() for word in types]
    if hasattr(gc, "freeze"):  # PyPy has none
        gc.freeze()
    gc.enable()
    return arguments


def text_of(value: Any, depth: int) -> str:
    """The value for the judge, which checks its type. Lists are followed only `depth` levels down."""
    if isinstance(value, str):
        return '"' + value.replace("\\", "\\\\").replace('"', '\\"') + '"'
    if value is None or isinstance(value, bool):
        return str(value)
    if isinstance(value, int):
        return int.__repr__(value) if value.bit_length() < 1000 else "<int with hundreds of digits>"
    if isinstance(value, float):
        return float.__repr__(value)
    if hasattr(value, "tolist"):  # the arrays and numbers of array and NumPy
        return text_of(value.tolist(), depth)
    if isinstance(value, (dict, bytes)) or not hasattr(value, "__iter__") or (
            depth == 0 and not isinstance(value, (list, tuple))):
        return "<" + type(value).__name__ + ">"
    if depth == 0:
        return "[]"
    items = value if isinstance(value, list) else list(value)
    if set(map(type, items)) == {int} and -2**63 <= min(items) and max(items) < 2**63:
        return "[" + ",".join(map(str, items)) + "]"
    return "[" + ",".join([text_of(item, depth - 1) for item in items]) + "]"


def implied_names() -> dict[str, Any]:
    """They are the solution's first globals, so its own definitions replace them."""
    names: dict[str, Any] = {}
    for module in [*IMPLIED_MODULES, "builtins"]:
        exec(f"from {module} import *", names)
    names.update({module: sys.modules[module] for module in IMPLIED_MODULES})
    return names


def prepare(path: str, convention: str) -> tuple[CodeType, dict[str, Any]]:
    """The solution's code and its first globals. A warm runner calls this once, before it forks."""
    if path not in prepared:
        with open(path, "rb") as file:
            code = compile(file.read(), path, "exec", dont_inherit=True)
        prepared[path] = code, implied_names() if convention == "leetcode" else {}
    return prepared[path]


def load(path: str, convention: str, name: str) -> Any:
    """Runs the file as a module, so not its `if __name__ == "__main__"` block. Returns the function or None."""
    module = sys.modules["solution"] = type(sys)("solution")
    names = vars(module)
    code, implied = prepare(path, convention)
    names.update(implied)
    if convention == "leetcode":
        sys.setrecursionlimit(LEETCODE_RECURSION_LIMIT)
    else:
        sys.setrecursionlimit(sys.getrecursionlimit() + DRIVER_FRAMES)
    names["__file__"] = path
    sys.argv = [path]
    exec(code, names)
    if convention != "leetcode":
        return names.get(name)
    return getattr(names["Solution"](), name, None) if isinstance(names.get("Solution"), type) else None


def takes(function: Callable[..., Any], count: int) -> bool:
    import inspect
    try:
        inspect.signature(function, follow_wrapped=False).bind(*[None] * count)
    except TypeError:
        return False
    except ValueError:  # its parameters cannot be seen, so only the call can tell
        pass
    return True


def end(status: int) -> NoReturn:
    """Does not spend time on freeing the arguments."""
    for stream in (sys.stdout, sys.stderr, sys.__stdout__):
        try:
            stream.flush()
        except (AttributeError, ValueError):  # the solution has replaced or closed it
            pass
    os._exit(status)


def finish(text: str) -> NoReturn:
    with open(3, "wb") as channel:
        channel.write(text.encode(errors="replace") + b"\n")
    end(0)


def report(error: Exception) -> NoReturn:
    """Prints the traceback without the frames of this file."""
    trace = error.__traceback__
    while trace is not None and trace.tb_frame.f_globals is globals():
        trace = trace.tb_next
    sys.__excepthook__(type(error), error.with_traceback(trace), trace)
    end(1)


def main(mode: str, path: str, convention: str, name: str, changed: str, result: str, *types: str) -> NoReturn:
    try:
        arguments = [] if mode == "check" else read_arguments(list(types))
        if mode == "read":
            end(0)
        function = load(path, convention, name)
        if not callable(function):
            finish("!missing")
        if mode == "check":
            finish("" if takes(function, len(types)) else "!parameters")
        value = function(*arguments)
        finish(text_of(value if changed == "-1" else arguments[int(changed)], int(result[0])))
    except Exception as failure:
        report(failure)


if __name__ == "__main__":
    main(*sys.argv[1:])
