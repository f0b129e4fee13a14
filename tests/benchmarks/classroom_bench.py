"""A class submits wrong Java and Python programs within a minute, to another build and then to this one."""

import argparse
import itertools
import os
import random
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from explain_bench import BUGGY, timed
from grading_bench import renewed
from sites import CHECKOUT, PROBLEM, Judge, node

POLL_SECONDS, RUN_EVERY_SECONDS = 1, 3
RUN = (CHECKOUT / "submissions" / PROBLEM / "accepted/bfs.py").read_text()


def handed_in(students, skipped):
    """Half in each language, in a fixed random order."""
    usable = [program for program in sorted(BUGGY.glob("*/*")) if program.name.partition(".")[0] not in skipped]
    both = zip(*(itertools.cycle([each for each in usable if each.suffix == suffix]) for suffix in (".java", ".py")))
    programs = list(itertools.islice(itertools.chain.from_iterable(both), students))
    random.Random(1).shuffle(programs)
    return programs


def submit(daemon, user, program):
    source = renewed(program.read_text(), program.suffix[1:])
    return f"/submissions/{daemon.submit(user, program.parent.name, f'main{program.suffix}', source)}"


def poll(daemon, user, path, is_enough):
    """With no deadline, and seldom enough that a whole class takes little of the judge's processor time."""
    while not is_enough(record := daemon.api("GET", path, user=user)):
        time.sleep(POLL_SECONDS)
    return record


def explanation(daemon, user, submission, is_enough):
    poll(daemon, user, submission, lambda record: record["status"] == "done")
    return poll(daemon, user, f"{submission}/explanation", is_enough)


def is_finished(record):
    return record["status"] in ("ready", "none")


def student(daemon, user, program, delay):
    """The seconds until the counterexample, or None if there is none, until it is final, and until all is explained."""
    time.sleep(delay)
    start = time.perf_counter()
    submission = submit(daemon, user, program)
    record = explanation(daemon, user, submission, lambda record: record.get("counterexample") or is_finished(record))
    found, first = record.get("counterexample"), time.perf_counter() - start
    explanation(daemon, user, submission, is_finished)
    last = time.perf_counter() - start
    return first if found else None, last if found and found.get("whole_test") else first, last


def run_seconds(daemon, user):
    body = {"problem": PROBLEM, "filename": "main.py", "source": renewed(RUN, "py")}
    record, seconds = timed(lambda: daemon.wait_for(f"/runs/{daemon.api('POST', '/runs', body, user)['id']}", user))
    assert record["verdict"] == "AC", record
    return seconds


def warm(daemon, teacher, programs):
    """Each problem and each language has been explained once, and the problem of the Runs has been run."""
    firsts = {key: program for program in programs for key in (program.parent.name, program.suffix)}
    for submission in [submit(daemon, teacher, program) for program in set(firsts.values())]:
        explanation(daemon, teacher, submission, is_finished)
    run_seconds(daemon, teacher)


def lesson(program, folder, options):
    folder.mkdir()
    programs, chance = handed_in(options.students, options.skip), random.Random(2)
    delays = [chance.uniform(0, options.seconds) for _ in programs]
    with node(Judge(program, folder, folder / "cache", os.getuid(), engine="sqlite")) as daemon:
        teacher, *users = (daemon.add_user(f"user{number}") for number in range(len(programs) + 1))
        daemon.start()
        warm(daemon, teacher, programs)
        idle, runs = statistics.median(run_seconds(daemon, teacher) for _ in range(5)), []
        pool = ThreadPoolExecutor(len(programs))  # not waited for: after an error its threads end with the daemon
        students = [pool.submit(student, daemon, *each) for each in zip(users, programs, delays)]
        while not all(each.done() for each in students):
            runs.append(run_seconds(daemon, teacher))
            time.sleep(RUN_EVERY_SECONDS)
        shown, final, whole = zip(*(each.result() for each in students))
    # A student who gets no counterexample has waited for the whole explanation.
    waits = [first or last for first, last in zip(shown, whole)]
    print(program, *(f"  waited {wait:6.1f} s: {each.relative_to(BUGGY)}"
                     for wait, each in sorted(zip(waits, programs), reverse=True)[:5]), sep="\n", flush=True)
    return {"students with a counterexample": sum(each is not None for each in shown),
            "all have it, from the start: s": max(map(sum, zip(delays, waits))),
            "a student's wait for it: median s": statistics.median(waits),
            "  the longest wait": max(waits),
            "first given a whole test": sum(wait < last for wait, last in zip(waits, final)),
            "  the longest wait for a final one": max(final),
            "all is explained, from the start: s": max(map(sum, zip(delays, whole))),
            "a Run on the idle server: median s": idle,
            "a Run meanwhile: median s": statistics.median(runs),
            "  the longest Run": max(runs)}


def classroom(build, folder, *words):
    parser = argparse.ArgumentParser(prog="scripts/bench classroom", description=__doc__)
    parser.add_argument("other", type=Path, metavar="PROGRAM", help="the gridjudge to compare with")
    parser.add_argument("--students", type=int, default=60, metavar="N", help="default: 60")
    parser.add_argument("--seconds", type=float, default=60, metavar="N", help="in which they submit (default: 60)")
    parser.add_argument("--skip", nargs="*", default=["no-flush"], metavar="MISTAKE",
                        help="leave out the programs with these mistakes (default: no-flush, which only waits)")
    options = parser.parse_args(words)
    other = lesson(options.other.resolve(), folder / "other", options)
    this = lesson(build / "gridjudge", folder / "this", options)
    print(f"{'':<38}{'the other':>10}{'this':>10}{'ratio':>8}")
    for name in this:
        ratio = f"{this[name] / other[name]:8.2f}" if other[name] else ""
        print(f"{name:<38}{other[name]:10.4g}{this[name]:10.4g}{ratio}")
