"""Drives an installed copy of the real program, as root or as an ordinary user."""

import fcntl
import json
import os
import pty
import struct
import subprocess
import termios
import textwrap
from dataclasses import dataclass
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).resolve().parents[1]
BUILD = Path(os.environ.get("GRIDJUDGE_BUILD", CHECKOUT / "build"))
ENGINE = os.environ.get("GRIDJUDGE_TEST_ENGINE", "sqlite")  # that daemons run on: or postgresql
assert ENGINE in ("sqlite", "postgresql")

# scripts/sanitize sets these. A sanitized program reserves terabytes of addresses, and takes several times its usual
# memory and time, so a test leaves out its caps on those, and the figures that it measures, if SANITIZED.
SANITIZER_REPORTS = os.environ.get("GRIDJUDGE_SANITIZER_REPORTS")
SANITIZED = SANITIZER_REPORTS is not None
SANITIZER_OPTIONS = {name: value for name, value in os.environ.items() if SANITIZED and name.endswith("SAN_OPTIONS")}

# One sample, whose answer is 1, and no other test. A program that prints 1 is accepted.
ONE_TEST = """
format: 1
title: One
limits: {{time: {time}, memory: {memory}}}
vars: {{R: 1..5000, C: 1..5000}}
input:
  - line: R C
  - grid: {{rows: R, cols: C, separator: " ", cells: {{"0": free, "1": wall}}}}
reference: {{use: components, of: free, moves: orthogonal, report: count}}
samples: [{{input: "1 1\\n0\\n", output: "1"}}]
tests: {tests}
"""

# With these, a C program in a test needs no includes of its own.
C_HEADERS = "#define _GNU_SOURCE\n" + "".join(f"#include <{name}.h>\n" for name in (
    "arpa/inet errno fcntl pthread sched signal stdio stdlib string sys/mman sys/resource sys/shm sys/socket sys/stat "
    "sys/syscall sys/un sys/wait time unistd utime").split())

BUNDLED = sorted(path.parent.name for path in CHECKOUT.glob("problems/*/problem.yaml"))
NOT_PAINTED = {"drone-photos"}  # which has only a board of 10,000 cells

INSTALLED_LANGUAGES = set()  # as far as is known; asking costs a compilation


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def lines(self):
        return [json.loads(line) for line in self.out.splitlines()]


@dataclass
class Judge:
    program: Path
    workspace: Path
    cache: Path
    uid: int
    options: tuple = ()
    engine: str = ENGINE

    def popen_arguments(self, *words, env=None, prefix=()):
        identity = {"user": self.uid, "group": self.uid, "extra_groups": []} if self.uid != os.getuid() else {}
        environment = {"PATH": "/usr/bin:/bin", "XDG_CACHE_HOME": str(self.cache), "LANG": "C", **SANITIZER_OPTIONS,
                       **(env or {})}
        return {"args": [*prefix, self.program, *self.options, *words], "cwd": self.workspace, "env": environment,
                **identity}

    def __call__(self, *words, stdin=b"", env=None, prefix=(), **extra):
        done = subprocess.run(**self.popen_arguments(*words, env=env, prefix=prefix), input=stdin, capture_output=True,
                              timeout=900, **extra)
        return Result(done.returncode, done.stdout.decode(), done.stderr.decode())

    def write(self, name, content):
        path = self.workspace / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).lstrip("\n").encode())
        for each in (path, *path.parents):
            if each.is_relative_to(self.workspace):
                os.chown(each, self.uid, -1)
        return name

    def problem(self, spec, name="mine"):
        self.write(f"problems/{name}/problem.yaml", spec)
        return name

    def one_test(self, time="2s", memory="256MiB", tests="[]", more=""):
        return self.problem(ONE_TEST.format(time=time, memory=memory, tests=tests) + more, "one")

    def limits(self, **limits):
        lines = "".join(f"  {name}: {value}\n" for name, value in limits.items())
        self.write("config/judge.yaml", "format: 1\nlimits:\n" + lines)

    def grade(self, name, source, *options, problem=None, **limits):
        if name.endswith(".c") and isinstance(source, str):
            source = C_HEADERS + textwrap.dedent(source)
        result = self("grade", problem or self.one_test(**limits), self.write(name, source), "--json", *options)
        record = result.json
        assert result.status == {"AC": 0, "JE": 3, None: 2}.get(record.get("verdict"), 1), result
        return record

    def require_language(self, language):
        if language in INSTALLED_LANGUAGES:
            return
        result = self("grade", self.one_test(), self.write("probe", "?"), "--language", language)
        if "is not available on this machine" in result.err:
            skip_for_want_of(language)
        INSTALLED_LANGUAGES.add(language)


def on_terminal(judge, *words, env=None):
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
    with subprocess.Popen(**judge.popen_arguments(*words, env={"TERM": "xterm", **(env or {})}), stdout=theirs,
                          stderr=theirs):
        os.close(theirs)
        shown = b""
        try:
            while block := os.read(ours, 4096):
                shown += block
        except OSError:  # the other end has closed
            pass
    os.close(ours)
    return shown.decode()


def skip_for_want_of(compiler):
    assert not os.environ.get("GRIDJUDGE_REQUIRE_ALL_COMPILERS"), f"{compiler} is not installed"
    pytest.skip(f"{compiler} is not installed")


def notes(record):
    """The codes of the notes on the last test that ran."""
    return [note["code"] for note in record["tests"][-1].get("notes", [])]


def words(record):
    return " ".join(note["message"] for note in record["tests"][-1].get("notes", []))


def processes_named(name):
    found = []
    for comm in Path("/proc").glob("[0-9]*/comm"):
        try:
            if comm.read_text().strip() == name:
                found.append(int(comm.parent.name))
        except OSError:
            pass
    return found
