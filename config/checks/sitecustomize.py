"""Says which index caused an IndexError in a Python solution. Python imports a module of this name when it starts.

The report has the form of GCC's, with the column of the closing bracket. It needs Python 3.11 or later.
"""
import os
import sys
from types import TracebackType


def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    import ast
    while trace is not None and trace.tb_next is not None:
        trace = trace.tb_next
    source = os.environ["GRIDJUDGE_SOURCE"]
    if kind is not IndexError or trace is None or not trace.tb_frame.f_code.co_filename.endswith(f"/{source}"):
        return
    frame = trace.tb_frame
    place = list(frame.f_code.co_positions())[trace.tb_lasti // 2]
    with open(frame.f_code.co_filename, "rb") as file:
        subscripts = [node for node in ast.walk(ast.parse(file.read())) if isinstance(node, ast.Subscript)]
    for node in subscripts:
        # A second call could give another value.
        if place != (node.lineno, node.end_lineno, node.col_offset, node.end_col_offset) or any(
                isinstance(part, ast.Call) for part in ast.walk(node)):
            continue
        items, index = (eval(ast.unparse(part), {**frame.f_globals, **frame.f_locals})
                        for part in (node.value, node.slice))
        fault = f"runtime error: index {index:d} out of bounds for type '[{len(items)}]'"
        os.write(2, f"\n{source}:{node.end_lineno}:{node.end_col_offset}: {fault}\n".encode())


sys.excepthook = sys.__excepthook__ = report  # the driver for functions calls the second
