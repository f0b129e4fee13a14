"""Samples a Python solution. Python imports a module of this name when it starts.

A signal handler written in Python would run too late, at the next call or jump. faulthandler writes the stack at once,
even in the middle of `x in items`. docs/languages.md describes what a sampler writes.
"""
import _thread
import faulthandler
import os
import signal

INTERVAL_SECONDS = 0.004
MOST_LINES = 24


def report(descriptor: int) -> None:
    """Turns the stacks that faulthandler writes into samples."""
    mark = f'/{os.environ["GRIDJUDGE_SOURCE"]}", line '.encode()
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGPROF])
    lines: list[bytes] = []
    with open(descriptor, "rb") as stacks:
        for text in stacks:
            if text.startswith(b"Stack"):
                os.write(2, b"\n#sample %b\n" % b" ".join(lines[:MOST_LINES]))
                lines.clear()
            elif mark in text:
                lines.append(text.partition(mark)[2].partition(b" ")[0])


def start() -> None:
    reading, writing = os.pipe()
    os.set_blocking(writing, False)  # the reader cannot run while the solution is in one long call
    _thread.start_new_thread(report, (reading,))
    faulthandler.register(signal.SIGPROF, writing, all_threads=False)
    signal.setitimer(signal.ITIMER_PROF, INTERVAL_SECONDS, INTERVAL_SECONDS)


start()
