"""`grade` beside compiling by hand and a shell loop over the same tests."""

import os
import statistics
import subprocess
import time
import uuid
from pathlib import Path

PROBLEM = "break-one-wall"
ACCEPTED = Path(__file__).resolve().parents[2] / "submissions" / PROBLEM / "accepted"
CORES = len(os.sched_getaffinity(0))

# The file, how to compile and run it by hand, and the number of rounds.
LANGUAGES = {
    "C++": ("bfs.cpp", "g++ -O2 -o plain bfs.cpp", "./plain", 7),
    "Java": ("Bfs.java", "javac Bfs.java", "java Bfs", 5),
    "Python": ("bfs.py", "true", "/usr/bin/python3 bfs.py", 3),
}


def loop(program):
    return (f'for input in tests/*.in; do {program} < "$input" > output && cmp -s output "${{input%.in}}.ans" '
            "|| exit 1; done")


def renewed(source, extension):
    """With a last line that makes it new to every cache."""
    return f"{source}\n{'#' if extension == 'py' else '//'} {uuid.uuid4()}\n"


def seconds(command, folder):
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def report(ours, baseline, rounds):
    for name, times in zip((baseline, ours), zip(*rounds)):
        print(f"{name:<34} {statistics.median(times):6.3f} s")
    ratios = [ours / theirs for theirs, ours in rounds]
    print(f"{'ratio':<34} {statistics.median(ratios):6.2f}   ({min(ratios):.2f} to {max(ratios):.2f})", flush=True)


def judge_with_tests(build, folder):
    judge = [build / "gridjudge", "--cache", "cache"]
    seconds([*judge, "problem", "tests", PROBLEM, "--out", "tests"], folder)
    return judge


def new_solution(judge, folder, language):
    name, compiler, program, count = LANGUAGES[language]
    # This makes what the language prepares once, such as the precompiled header.
    seconds([*judge, "run", PROBLEM, ACCEPTED / name], folder)
    rounds = []
    for _ in range(count):
        (folder / name).write_text(renewed((ACCEPTED / name).read_text(), name.partition(".")[2]))
        rounds.append((seconds(["bash", "-c", f"{compiler} && {loop(program)}"], folder),
                       seconds([*judge, "grade", PROBLEM, name], folder)))
    report(f"grade, a new solution in {language}", f"{language} by hand, in a shell loop", rounds)


def cached_solution(judge, folder):
    """The baseline is the bare runs with no check of their output, as if they could be shared out evenly."""
    source = ACCEPTED / "bfs.cpp"
    seconds(["g++", "-O2", "-static", "-o", "alone", source], folder)
    grade = [*judge, "grade", PROBLEM, source]
    seconds(grade, folder)
    runs = ["bash", "-c", 'for input in tests/*.in; do ./alone < "$input"; done']
    rounds = [(seconds(runs, folder) / CORES, seconds(grade, folder)) for _ in range(11)]
    report("grade, a cached solution in C++", f"its own run time over {CORES} cores", rounds)


def grading(build, folder):
    judge = judge_with_tests(build, folder)
    for language in LANGUAGES:
        new_solution(judge, folder, language)
    cached_solution(judge, folder)
