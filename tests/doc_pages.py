"""Reads the commands and files on a page of the docs, and runs the commands in a shell as its reader would."""

import re
import subprocess
import textwrap

from daemon import TIMEOUT
from harness import CHECKOUT, Result

BLOCK = r"^ *```(\w+)\n(.*?)^ *```"


class DocPage:
    def __init__(self, name, locale):
        self.locale = locale
        self.text = (CHECKOUT / "docs" / {"en": "", "ko": "ko"}[locale] / name).read_text(encoding="utf-8")

    def blocks(self):
        """Each fenced block as the line of prose above it, its kind and its text."""
        return [(lead, kind, textwrap.dedent(body))
                for lead, kind, body in re.findall(r"([^\n]*)\n\n" + BLOCK, self.text, re.DOTALL | re.MULTILINE)]

    def only_block(self, kind):
        body, = (body for _, each, body in self.blocks() if each == kind)
        return body

    def commands(self):
        """In the page's order: each line of an `sh` block, and each whole command in its prose and tables."""
        found = []
        for kind, body, inline in re.findall(BLOCK + r"|`(gridjudge [^`]+)`", self.text, re.DOTALL | re.MULTILINE):
            if inline or kind == "sh":
                found += [line.strip() for line in (inline or body).splitlines()]
        return found

    def run(self, judge, command, stdin=""):
        """The default folders for data and logins are in the workspace. The first is that of a `Daemon`."""
        home = judge.workspace / "home"
        if not home.exists():
            home.mkdir()
            (home / "gridjudge").symlink_to(judge.workspace / "data")
        arguments = judge.popen_arguments(env={
            "PATH": f"{judge.program.parent}:/usr/bin:/bin", "LANG": {"en": "C", "ko": "ko_KR.UTF-8"}[self.locale],
            "XDG_DATA_HOME": str(home), "XDG_CONFIG_HOME": str(home / "config")})
        done = subprocess.run(**{**arguments, "args": ["bash", "-c", command]}, input=stdin, capture_output=True,
                              encoding="utf-8", timeout=TIMEOUT)
        return Result(done.returncode, done.stdout, done.stderr)
