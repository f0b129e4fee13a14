"""How well `explain` does on buggy programs that it has never seen, and how fast.

Each is FOLDER/PROBLEM/MISTAKE.N.ext, or uncatalogued.N.ext where its bug has no id in config/mistakes.yaml.
"""

import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from grading_bench import renewed

BUGGY = Path(__file__).resolve().parent / "buggy"
HANDY_CELLS = 20
CACHES = ("cache", "cold")
# A stale state needs a second case, so its smallest input is two of the problem's smallest grids.
LEAST_CELLS = {"housing-blocks": 25, "knight-moves": 16}


@dataclass
class Outcome:
    program: Path
    record: dict
    confirmed: bool

    @property
    def label(self):
        return self.program.name.partition(".")[0]

    @property
    def named(self):
        return (self.record["diagnosis"] or {}).get("mistake")

    @property
    def needs_size(self):
        return self.record["scaling"] is not None

    @property
    def handy(self):
        size = (self.record["counterexample"] or {}).get("size")
        least = LEAST_CELLS.get(self.program.parent.name, 0)
        return bool(size) and size["cells"] <= max(HANDY_CELLS, least * size["cases"])


def judge(build, folder, *words, cache="cache"):
    return subprocess.run([build / "gridjudge", "--cache", cache, *words], cwd=folder, capture_output=True)


def timed(action):
    start = time.perf_counter()
    return action(), time.perf_counter() - start


def explained(build, folder, program):
    """The counterexample is checked apart from `explain`: by the validator, and by running the program on it."""
    problem = program.parent.name
    result, seconds = timed(lambda: judge(build, folder, "explain", problem, program, "--json", "--no-fix"))
    record = json.loads(result.stdout)
    found = record["counterexample"]
    confirmed = False
    if found:
        (folder / "found.in").write_text(found["input"])
        confirmed = (judge(build, folder, "problem", "validate", "--strict", problem, "found.in").returncode == 0
                     and judge(build, folder, "run", problem, program, "--input", "found.in").returncode == 1)
    outcome = Outcome(program, record, confirmed)
    print("{:<52} {:<4}{:>8} cells{:<7}{:<12}{:5.1f} s  {}{}".format(
        f"{problem}/{program.name}", record["verdict"], found["size"]["cells"] if found else "no",
        " (size)" if outcome.needs_size else "", "" if confirmed else " UNCONFIRMED", seconds,
        outcome.named or "-", "  WRONG" if outcome.named not in (None, outcome.label) else ""), flush=True)
    return outcome


def share(name, flags):
    flags = list(flags)
    print(f"{name:<58} {sum(flags):3} of {len(flags):3}  {sum(flags) / max(len(flags), 1):4.0%}")


def quality(build, folder, programs):
    outcomes = [explained(build, folder, program) for program in programs]
    small = [outcome for outcome in outcomes if not outcome.needs_size]
    print()
    share("a legal input that really fails", (outcome.confirmed for outcome in outcomes))
    share("put down to size", (outcome.needs_size for outcome in outcomes))
    share(f"of the rest, at most {HANDY_CELLS} cells or the least allowed", (outcome.handy for outcome in small))
    share("right, where a mistake is named", (each.named == each.label for each in outcomes if each.named))
    share("named rightly, where it is catalogued",
          (each.named == each.label for each in outcomes if each.label != "uncatalogued"))
    return outcomes


def speed(build, folder, outcomes):
    """The source is new each time. Cold is a cache with the precompiled header and nothing of the problem."""
    (folder / "header.cpp").write_text("#include <bits/stdc++.h>\nint main() {}\n")
    judge(build, folder, "run", "maze-route", "header.cpp", cache="bare")
    rows = []
    for program in (outcome.program for outcome in outcomes if outcome.program.suffix == ".cpp"):
        (folder / "new.cpp").write_text(renewed(program.read_text(), "cpp"))
        shutil.rmtree(folder / "cold", ignore_errors=True)
        subprocess.run(["cp", "-al", "bare", "cold"], cwd=folder, check=True)
        plain = timed(lambda: subprocess.run(["g++", "-O2", "-w", "-o", "plain", "new.cpp"], cwd=folder, check=True))[1]
        words = ("explain", program.parent.name, "new.cpp")
        rows.append((plain, *(timed(lambda: judge(build, folder, *words, cache=each))[1] for each in CACHES)))
    plain, warm, cold = map(statistics.median, zip(*rows))
    print(f"\nmedians over {len(rows)} C++ programs\n{'g++ -O2':<34} {plain:6.2f} s")
    for name, median in (("explain, warm", warm), ("explain, cold", cold)):
        print(f"{name:<34} {median:6.2f} s  {median / plain:5.2f} times")


def explain(build, folder):
    speed(build, folder, quality(build, folder, sorted(BUGGY.glob("*/*"))))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        quality(Path(sys.argv[1]).resolve(), Path(scratch), [Path(name).resolve() for name in sys.argv[2:]])
