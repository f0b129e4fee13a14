"""Whether `explain` finds the faulty line and a fix in real learners' programs, and how fast.

FOLDER is a workspace. A failed attempt is FOLDER/programs/PROBLEM/NAME.ext, and its author's later passing version is
NAME.fixed.ext beside it.
"""

import argparse
import functools
import itertools
import json
import random
import subprocess
import uuid
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

from explain_bench import judge, timed
from grading_bench import CORES, renewed
from learners_report import has_verified_fix, is_rejected, is_small_slip, report
from source_changes import authors_change, with_edits

TINY_INPUTS, TINY_BYTES = 100, 100
# Authors' passing versions are sometimes wrong too, and may never end on one of our inputs.
HAND_TIMEOUT_SECONDS = 120
# The file's name, and how to compile and run it by hand.
BY_HAND = {
    "c": ("main.c", "gcc -O2 -w -o plain main.c -lm", "./plain"),
    "cpp": ("main.cpp", "g++ -O2 -w -o plain main.cpp", "./plain"),
    "java": ("Main.java", "javac -encoding UTF-8 Main.java", "java Main"),
    "js": ("main.js", "true", "node main.js"),
    "py": ("main.py", "true", "/usr/bin/python3 main.py"),
}


def read(path):
    return path.read_bytes().decode(errors="surrogateescape")


def size_of_test(path):
    """The answer counts too, since an input as short as "100 100" can ask for a large grid."""
    return path.stat().st_size + path.with_suffix(".ans").stat().st_size


class Attempt:
    """One failed attempt, with a scratch folder of its own."""

    def __init__(self, build, folder, options, program):
        self.build, self.options = build, options
        self.name, self.problem, self.language = name_of(program), program.parent.name, program.suffix[1:]
        self.source, self.passing = read(program), read(program.with_suffix(f".fixed{program.suffix}"))
        self.folder = folder / str(uuid.uuid4())
        self.folder.mkdir()

    def judge(self, *words):
        done = judge(self.build, self.folder, *words, "--json", "--workspace", self.options.folder,
                     cache=self.options.cache)
        return json.loads(done.stdout or "null") or {"error": f"exit status {done.returncode}: {done.stderr[-300:]}"}

    def write(self, source):
        name = BY_HAND[self.language][0]
        (self.folder / name).write_bytes(source.encode(errors="surrogateescape"))
        return name

    def write_as_new(self):
        return self.write(renewed(self.source, self.language))

    def passes(self, source, text):
        (self.folder / "given.in").write_text(text)
        return self.judge("run", self.problem, self.write(source), "--input", "given.in").get("verdict") == "AC"

    @functools.cached_property
    def inputs(self):
        """The files of the problem's tests, by name."""
        self.judge("problem", "tests", self.problem, "--out", "tests")
        return {path.stem: path for path in (self.folder / "tests").glob("*.in")}

    def fault_of(self, fix, counterexample):
        """Checked apart from `explain`. None if the fix is all that it claims."""
        edited = with_edits(self.source, fix["edits"])
        if edited is None:
            return "the fix does not fit the file"
        if counterexample and not self.passes(edited, counterexample["input"]):
            return "the fix fails the counterexample"
        grade = self.judge("grade", self.problem, self.write(edited))
        if grade.get("verdict") != fix["verdict"]:
            return f"the fix gets {grade.get('verdict')}, and not {fix['verdict']}"
        if fix["verdict"] == "AC":
            return None
        failed = next((test["name"] for test in grade["tests"] if test["verdict"] != "AC"), None)
        if failed is None:
            return f"the fix gets {fix['verdict']}"
        path = self.inputs[failed]
        if size_of_test(path) <= TINY_BYTES:
            return f"the fix fails the tiny test {failed}"
        return f"the fix fails {failed}, which passed before" if self.passes(self.source, read(path)) else None

    def explained(self, turn):
        name = self.write_as_new()
        record, seconds = timed(lambda: self.judge("explain", self.problem, name, "--show-fix"))
        found, fix = record.get("counterexample"), record.get("fix")
        code, text = authors_change(self.source, self.passing, f".{self.language}")
        row = {"program": self.name, "language": self.language, "turn": turn, "seconds": seconds,
               "verdict": record.get("verdict", "JE"), "error": record.get("error"), "counterexample": bool(found),
               "fails_small_input": bool(found) and record["scaling"] is None,
               "budget_spent": record.get("budget_spent"), "locations": record.get("locations", []),
               "fix": fix, "fix_fault": fix and self.fault_of(fix, found),
               "code_lines_changed": code.size, "lines_changed": text.size, "authors_lines": sorted(code.lines)}
        if is_small_slip(row):
            row["author_passes"] = self.passes(self.passing, found["input"])
        return row

    def baselines(self):
        """By hand it is the passing version that runs, since the attempt may never end. None if that fails."""
        inputs = sorted((size_of_test(path), path) for path in self.inputs.values())
        tiny = [path for size, path in inputs if size <= max(TINY_BYTES, inputs[0][0])]
        _, compiler, program = BY_HAND[self.language]
        self.write(self.passing)
        script = ["timeout", str(HAND_TIMEOUT_SECONDS), "bash", "-c",
                  f'{compiler} || exit; for input; do {program} < "$input"; done; true', "bash",
                  *itertools.islice(itertools.cycle(tiny), TINY_INPUTS)]
        done, hand = timed(lambda: subprocess.run(script, cwd=self.folder, stdout=subprocess.DEVNULL,
                                                  stderr=subprocess.DEVNULL))
        if done.returncode:
            return None
        name = self.write_as_new()
        return {"hand_seconds": hand, "grade_seconds": timed(lambda: self.judge("grade", self.problem, name))[1]}


def name_of(program):
    return f"{program.parent.name}/{program.name}"


def chosen_programs(options):
    """In a fixed random order that takes the languages in turn, so a run that is cut short is a fair sample."""
    queues = []
    for language in options.language:
        programs = [path for path in options.folder.glob(f"programs/*/*.{language}") if ".fixed" not in path.suffixes]
        queues.append(sorted(programs, key=lambda path: random.Random(name_of(path)).random())[:options.sample])
    return [program for turn in itertools.zip_longest(*queues) for program in turn if program]


def measured(attempts, timed_count, earlier_rows):
    """Yields a row for each. They run one at a time until enough of their language are timed, and the rest together.

    An explanation is not timed against the baseline if it is the first of its problem or language, which fills caches.
    """
    wanted = {language: timed_count - sum(row["turn"] == "timed" and row["language"] == language
                                          for row in earlier_rows) for language in BY_HAND}
    cached, rest = set(), []
    for attempt in attempts:
        if wanted[attempt.language] <= 0:
            rest.append(attempt)
            continue
        needs = {("problem", attempt.problem), ("language", attempt.language)}
        row = attempt.explained("alone" if needs <= cached else "first")
        if is_rejected(row):
            cached |= needs
            if row["turn"] == "alone" and (baselines := attempt.baselines()):
                row.update(baselines, turn="timed")
                wanted[attempt.language] -= 1
        yield row
    pool = ThreadPoolExecutor(CORES)
    try:
        for done in as_completed([pool.submit(attempt.explained, "together") for attempt in rest]):
            yield done.result()
    finally:
        pool.shutdown(cancel_futures=True)


def parse(words, folder):
    def path(text):
        return Path(text).resolve()

    parser = argparse.ArgumentParser(prog="scripts/bench learners", description=__doc__)
    parser.add_argument("folder", type=path, metavar="FOLDER")
    parser.add_argument("--rows", type=path, default=folder / "rows.jsonl", metavar="FILE",
                        help="keep a JSON line for each program here, and skip those that it already has")
    parser.add_argument("--report", action="store_true", help="run nothing, and print the table from --rows")
    parser.add_argument("--language", nargs="+", choices=BY_HAND, default=list(BY_HAND))
    parser.add_argument("--sample", type=int, metavar="N", help="take only N programs in each language")
    parser.add_argument("--timed", type=int, default=5, metavar="N",
                        help="time N in each language beside the baseline (default: 5)")
    parser.add_argument("--cache", type=path, default=folder / "cache", metavar="DIR",
                        help="the judge's cache (default: an empty one)")
    return parser.parse_args(words)


def learners(build, folder, *words):
    options = parse(words, folder)
    programs = {name_of(program): program for program in chosen_programs(options)}
    if not programs:
        raise SystemExit(f"There are no such programs under {options.folder / 'programs'}")
    with options.rows.open("a+") as kept:
        kept.seek(0)
        rows = [row for row in map(json.loads, kept) if row["program"] in programs]
        done = {row["program"] for row in rows}
        attempts = [Attempt(build, folder, options, program) for name, program in programs.items()
                    if name not in done and not options.report]
        for row in measured(attempts, options.timed, rows):
            rows.append(row)
            print(json.dumps(row), file=kept, flush=True)
            print("{:>4}/{} {:<70} {:<4}{:5.1f} s  {:<10}{}".format(
                len(rows), len(programs), row["program"], row["verdict"], row["seconds"],
                row["locations"][0]["kind"] if row["locations"] else "-",
                f"the fix gets {row['fix']['verdict']}" if has_verified_fix(row) else row["fix_fault"] or ""),
                flush=True)
    report(rows)
