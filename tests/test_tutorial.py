"""Follows docs/tutorial.md and docs/ko/tutorial.md as they are written.

A `console` block holds commands with what they print, and an `sh` block a command that serves until it is stopped. Any
other block goes into the file named just above it.
"""

import json
import re
import shlex
import subprocess
import urllib.request
from contextlib import contextmanager
from dataclasses import replace

import pytest

from daemon import TIMEOUT, eventually
from doc_pages import DocPage


def pattern_of(shown):
    """Each line in its turn. Spacing may differ, and so may counts and times in a report's indented lines."""
    lines = [re.sub(r"\b\d+\b", "§", line) if line.startswith(" ") else line for line in shown.splitlines()]
    pieces = [" ".join(piece.split()) for line in lines for piece in line.split("…") if piece.strip()]
    return ".*?".join(re.escape(piece).replace("§", r"[\d.]+") for piece in pieces)


def check(done, shown):
    assert done.status == (1 if re.search("failed verification|검증 실패", shown) else 0), done
    assert re.search(pattern_of(shown), " ".join(done.out.split())), done.out


@contextmanager
def serving(judge, command):
    judge.write("config/judge.yaml", "format: 1\nqueue: {warm: false}\n")
    words = [*shlex.split(command)[1:], "--listen", "127.0.0.1:0", "--json"]
    with subprocess.Popen(**judge.popen_arguments(*words), stdout=subprocess.PIPE) as server:
        try:
            yield json.loads(server.stdout.readline())["url"].rstrip("/")
        finally:
            server.kill()


def page_at(url):
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url, timeout=TIMEOUT) as reply:
        return reply.read().decode()


@pytest.mark.parametrize("locale, in_statement", [("en", "has cones on it"), ("ko", "고깔이 놓인")], ids=["en", "ko"])
def test_the_tutorial_leads_to_a_published_problem(judge, locale, in_statement):
    page = DocPage("tutorial.md", locale)
    served = []
    for lead, kind, body in page.blocks():
        if kind == "console":
            for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", body, re.MULTILINE):
                check(page.run(judge, command), shown)
                if command.startswith("cd "):
                    judge = replace(judge, workspace=judge.workspace / command[3:])
        elif kind == "sh":
            path = re.search(r"<http://127.0.0.1:8080(.*)>", lead)
            with serving(judge, body) as url:
                eventually(lambda: in_statement in page_at(url + (path[1] if path else "/")))
            served.append(body.split()[1:3])
        else:
            name = re.findall(r"`(\S+/\S+)`", lead)[-1]
            appends = re.search("the end of|파일의 끝에", lead)
            judge.write(name, ((judge.workspace / name).read_text() if appends else "") + body)
    assert served == [["problem", "preview"], ["serve", "--data"]]
