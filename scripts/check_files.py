"""Shows that each C++ file compiles on its own. A unity build hides a missing #include.

    check_files.py BUILD FILE...

Most of the time would go into parsing the same headers again, so the common ones are precompiled, in sets. A file
gets a set only if it includes all of that set anyway, so a set never supplies an #include that the file lacks. It can
supply one that another header lacks, so pass every header as a FILE too. An #include under an #if counts as made.

A pass is remembered in BUILD/lint, by the content of the file and of the project's headers that it includes.
"""

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

COMPILER = ["clang++-19", "-std=c++20", "-w"]

# A file gets the first set that it may have. This list affects only the speed.
HEADER_SETS = [line.split() for line in """
    cli/context.hpp
    service/site.hpp
    testset/problem.hpp gmock/gmock.h
    problem/spec.hpp gmock/gmock.h
    grading/grader.hpp base/formats/json.hpp
    gmock/gmock.h
    base/files/files.hpp gtest/gtest.h
    gtest/gtest.h
    grading/grader.hpp
    testset/problem.hpp
    base/formats/json.hpp
    problem/spec.hpp
    problem/input/format.hpp
    store/engine/database.hpp
    base/files/files.hpp
    base/units.hpp
    string vector
""".strip().splitlines()]


def flags_of(build: Path) -> list[str]:
    """The include folders and macros of all targets. The build itself shows that each target has those it needs."""
    flags: dict[str, str] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        for word in shlex.split(entry["command"].replace(" -isystem ", " -isystem")):
            if word.startswith(("-I", "-D", "-isystem")):
                flags.setdefault(word.partition("=")[0], word)
    return list(flags.values())


class Checker:
    def __init__(self, build: Path) -> None:
        self.command = [*COMPILER, *flags_of(build)]
        self.folders = [Path(word[2:]) for word in self.command if word.startswith("-I")]
        self.version = subprocess.check_output([*COMPILER, "--version"])
        self.passes = build / "lint"
        self.passes.mkdir(exist_ok=True)

    @functools.cache
    def includes(self, file: Path) -> dict[str, Path | None]:
        """What it includes, also through the project's headers. Only the project's headers have a path."""
        found: dict[str, Path | None] = {}
        for name in re.findall(r'^#include [<"](.+?)[>"]', file.read_text(encoding="utf-8"), re.MULTILINE):
            paths = (folder / name for folder in (file.parent, *self.folders))
            found[name] = header = next(filter(Path.is_file, paths), None)
            if header:
                found |= self.includes(header)
        return found

    def record_of_pass(self, file: Path) -> Path:
        contents = [path.read_bytes() for path in (file, *self.includes(file).values()) if path]
        parts = [self.version, " ".join([*self.command, str(file)]).encode(), *contents]
        return self.passes / hashlib.sha256(b"\0".join(parts)).hexdigest()[:32]

    def header_set_for(self, file: Path) -> tuple[str, ...]:
        return next((tuple(names) for names in HEADER_SETS if self.includes(file).keys() >= set(names)), ())

    def is_checked_by(self, header: Path, source: Path) -> bool:
        """Whether the source starts with the header, and gets no precompiled set that the header would not get."""
        first = next(iter(self.includes(source).values()), None)
        return bool(first) and first.samefile(header) and self.header_set_for(source) == self.header_set_for(header)

    def precompile(self, scratch: str, names: tuple[str, ...]) -> list[str]:
        """The flags that use the result. If it fails there are none, and the check of a file reports the error."""
        source = Path(tempfile.mkdtemp(dir=scratch)) / "set.hpp"
        source.write_text("".join(f"#include <{name}>\n" for name in names))
        made = subprocess.run([*self.command, "-fpch-instantiate-templates", source, "-o", f"{source}.pch"],
                              capture_output=True)
        return ["-include-pch", f"{source}.pch"] if made.returncode == 0 else []

    def check(self, file: Path, flags: list[str]) -> bool:
        record = self.record_of_pass(file)
        result = subprocess.run([*self.command, *flags, "-fsyntax-only", "-x", "c++", file], capture_output=True)
        if result.returncode == 0:
            record.touch()
        else:
            print(f"{file} does not compile on its own:\n{result.stderr.decode(errors='replace')}", file=sys.stderr)
        return result.returncode == 0


def main(build: str, *names: str) -> int:
    checker = Checker(Path(build))
    given = set(map(Path, names))
    covered = {file for file in given if (source := file.with_suffix(".cpp")) in given and file != source
               and checker.is_checked_by(file, source)}
    files = [file for file in sorted(given - covered) if not checker.record_of_pass(file).exists()]
    chosen = list(map(checker.header_set_for, files))
    # Precompiling costs more than parsing once.
    shared = [each for each in set(chosen) if each and chosen.count(each) > 1]
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        flags = dict(zip(shared, pool.map(functools.partial(checker.precompile, scratch), shared)))
        passed = list(pool.map(checker.check, files, [flags.get(each, []) for each in chosen]))
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
