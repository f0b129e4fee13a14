"""The judge beside what one would do without it, measured alternately in one run.

    judge_bench.py BUILD_FOLDER [NAME...]
    judge_bench.py BUILD_FOLDER learners|classroom ARGUMENT...
"""

import operator
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from checker_bench import checker
from classroom_bench import classroom
from cluster_bench import faults, history, scale
from course_bench import gradebook
from daemon_bench import daemon
from default_plan_bench import default_plan
from explain_bench import explain
from grading_bench import ACCEPTED, PROBLEM, grading, loop, report, seconds
from learners_bench import learners
from load_bench import load
from similarity_bench import similarity
from standings_bench import standings

CHECKOUT = Path(__file__).resolve().parents[2]
ROUNDS = 7


def sandbox(build, folder):
    (folder / "trivial.c").write_text("int main(void) { return 0; }\n")
    subprocess.run(["gcc", "-O2", "-static", "-o", "trivial", "trivial.c"], cwd=folder, check=True)
    subprocess.run([build / "tests/sandbox_bench", build / "gridjudge-launcher", folder / "trivial"], check=True)


def warm(build, folder):
    subprocess.run([build / "tests/warm_bench"], cwd=folder, check=True)


def generation(build, folder):
    subprocess.run(["g++", "-O2", "-o", "plain", ACCEPTED / "bfs.cpp"], cwd=folder, check=True)
    rounds = []
    for number in range(ROUNDS):
        cold = seconds([build / "gridjudge", "--cache", f"cold-{number}", "problem", "tests", PROBLEM,
                        "--out", "tests"], folder)
        rounds.append((seconds(["bash", "-c", loop("./plain")], folder), cold))
    report("all tests, from a cold cache", "one solution through them", rounds)


def growth(build, folder):
    spec = (CHECKOUT / "problems" / PROBLEM / "problem.yaml").read_text().partition("tests:")[0]
    (folder / "scaled").mkdir()
    figures = []
    for side in (316, 1000, 3162):
        (folder / "scaled/problem.yaml").write_text(
            spec.replace("..1000", f"..{side}") + "tests: [{family: [fill, random, maze, serpentine], size: max}]\n")
        runs = []
        for number in range(3):
            start = time.perf_counter()
            process = subprocess.Popen([build / "gridjudge", "problem", "tests", "./scaled", "--out", "tests", "--jobs",
                                        "1", "--cache", f"cold-{side}-{number}"], cwd=folder, stdout=subprocess.DEVNULL)
            _, status, usage = os.wait4(process.pid, 0)
            assert status == 0
            runs.append((time.perf_counter() - start, usage.ru_maxrss / 1024))
        figures.append(min(runs))
        ratios = "  {:5.1f} and {:4.1f} times".format(*map(operator.truediv, *figures[:-3:-1])) if side > 316 else ""
        print("side {:>4}  {:6.3f} s  {:6.1f} MiB{}".format(side, *figures[-1], ratios))


def lists(build, folder):
    subprocess.run([build / "tests/list_bench"], cwd=folder, check=True)
    subprocess.run([build / "tests/function_bench"], cwd=folder, check=True)


def library(build, folder):
    subprocess.run([build / "tests/reference_bench"], cwd=folder, check=True)


def run(benchmark, build, *words):
    print(f"\n== {benchmark.__name__}", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        benchmark(Path(build).resolve(), Path(folder), *words)


def main(build, *names):
    with_arguments = {each.__name__: each for each in (learners, classroom, similarity)}
    if names and names[0] in with_arguments:
        run(with_arguments[names[0]], build, *names[1:])
        return
    benchmarks = {each.__name__: each
                  for each in (sandbox, warm, grading, checker, generation, growth, library, explain, default_plan,
                               daemon, standings, gradebook, faults, load, history, scale, lists)}
    for name in names or benchmarks:
        run(benchmarks[name], build)


if __name__ == "__main__":
    main(*sys.argv[1:])
