"""The installed man page and completion, read by man and by the real shells."""

import os
import pty
import re
import shlex
import shutil
import subprocess

import pytest

from harness import skip_for_want_of

# What is typed before Tab, and the last word afterwards.
COMPLETED = {
    "gra": "grade",
    "problem veri": "verify",
    "--locale ko -j 2 problem show maze-r": "maze-route",
    "grade on": "one",
    "grade maze-route --all": "--all-tests",
    "grade maze-route --language pyp": "pypy",
    "grade maze-route --language=pyp": "--language=pypy",
    "grade maze-route solu": "solution one.cpp",
    "grade maze-route 'solu": "solution one.cpp",
    "grade maze-route solution\\ o": "solution one.cpp",
    "grade 'maze-r": "maze-route",
    "run maze-route a.py --input=inp": "--input=input.txt",
    "problem preview --listen 127.0.0.1:80 maze-r": "maze-route",
    "problem show --workspace 'my class' lak": "lake",
    "problem show --workspace=my\\ class odd": "odd $(name)",
    "doctor --sandbox la": "landlock",
    "doctor --cache inp": "inp",  # a file is no folder
    "user add inp": "inp",
}


@pytest.fixture
def shell_user(judge):
    judge.one_test()
    for name in ["solution one.cpp", "input.txt", "my class/problems/lake/problem.yaml",
                 "my class/problems/odd $(name)/problem.yaml"]:
        judge.write(name, "")
    return judge


def start_shell(judge, *words, **streams):
    shell = shutil.which(words[0]) or skip_for_want_of(words[0])
    environment = {"PATH": f"{judge.program.parent}:/usr/bin:/bin", "HOME": str(judge.workspace), "TERM": "dumb",
                   "LANG": "C.UTF-8", "PREFIX_SHARE": str(judge.program.parents[1] / "share")}
    return subprocess.Popen([shell, *words[1:]], cwd=judge.workspace, env=environment, start_new_session=True,
                            **streams)


@pytest.mark.parametrize("shell, start_up, setting", [
    (["bash", "--noprofile", "-i"], ".bashrc", "source $PREFIX_SHARE/bash-completion/completions/gridjudge"),
    (["zsh", "-d", "-i"], ".zshrc",
     "bindkey -e; fpath+=($PREFIX_SHARE/zsh/site-functions); autoload compinit; compinit -u -D"),
], ids=["bash", "zsh"])
def test_tab_completes(shell_user, shell, start_up, setting):
    shell_user.write(start_up, setting + '\nlast() { printf "%s\\n" "${@: -1}" >>completed; }\n')
    ours, theirs = pty.openpty()
    with start_shell(shell_user, *shell, stdin=theirs, stdout=theirs, stderr=theirs):
        os.close(theirs)
        # After Tab, Ctrl-A goes to the start of the line to make it the arguments of `last`.
        os.write(ours, ("".join(f"gridjudge {typed}\t\x01last \n" for typed in COMPLETED) + "exit\n").encode())
        with pytest.raises(OSError):  # once the other end has closed
            while os.read(ours, 4096):
                pass
    os.close(ours)
    assert dict(zip(COMPLETED, (shell_user.workspace / "completed").read_text().splitlines())) == COMPLETED


def test_fish_completes(shell_user):
    script = "source $PREFIX_SHARE/fish/vendor_completions.d/gridjudge.fish\n" + "".join(
        f"echo (complete -C {shlex.quote('gridjudge ' + typed)})\n" for typed in COMPLETED)
    with start_shell(shell_user, "fish", "--no-config", "-c", script, stdout=subprocess.PIPE, text=True) as fish:
        offers = [line.split("\t")[0] for line in fish.stdout.read().splitlines()]
    assert {typed: offer or typed.split()[-1] for typed, offer in zip(COMPLETED, offers)} == COMPLETED


def offers(judge, *words):
    kind, *lines = judge("__complete", *words).out.splitlines()
    return dict(line.split("\t") for line in lines) if kind == "words" else kind


def test_what_is_offered_depends_on_the_place_and_the_workspace(shell_user):
    assert offers(shell_user, "grade", "757") == {"7576": shell_user("problem", "show", "7576", "--json").json["title"]}
    assert offers(shell_user, "track", "show", "flo") == {"flood-fill": "Flood fill"}
    assert offers(shell_user, "problem", "list", "--tag", "dij") == {"dijkstra": "Dijkstra"}
    assert "2178" not in offers(shell_user, "grade", "")
    assert offers(shell_user, "grade", "./") == offers(shell_user, "grade", "one", "a.c", "") == "files"
    assert offers(shell_user, "grade", "one", "--", "--") == "files"
    assert offers(shell_user, "init", "") == "folders"
    assert set(offers(shell_user, "problem", "export", "one", "--format", "")) == {"kattis", "oj"}
    assert set(offers(shell_user, "problem", "new", "x", "--pattern", "m")) == {"maze"}
    assert offers(shell_user, "nonsense", "") == {}
    assert re.search("[가-힣]", offers(shell_user, "--locale", "ko", "gra")["grade"])
    shell_user.write("config/languages.yaml", "format: 1\nlanguages: {mine: {like: python, name: Mine}}")
    assert offers(shell_user, "run", "--language", "mi") == {"mine": "Mine"}
    shell_user.write("problems/one\x1b[2J/problem.yaml", "")
    assert set(offers(shell_user, "grade", "one")) == {"one"}


def read_page(judge, language):
    man = shutil.which("man") or skip_for_want_of("man")
    environment = {"PATH": "/usr/bin:/bin", "MANPATH": judge.program.parents[1] / "share/man", "LC_ALL": "C.UTF-8",
                   "MANWIDTH": "100"}
    shown = subprocess.run([man, "--warnings", "-L", language, "gridjudge"], env=environment, capture_output=True,
                           text=True)
    assert (shown.returncode, shown.stderr) == (0, "")
    return shown.stdout


def test_the_man_page_and_completion_have_every_command_and_option_of_the_help(judge):
    sections = re.split(r"^   gridjudge ", read_page(judge, "en"), flags=re.MULTILINE)[1:]
    commands = [re.match("[a-z]+(?: [a-z]+)?", section)[0] for section in sections]
    listed = re.findall(r"^  ([a-z]+(?: [a-z]+)?)(?: |$)", judge("--help").out, re.MULTILINE)
    assert commands == listed and "problem verify" in commands
    shared = set(offers(judge, "--"))
    for command, section in zip(commands, sections):
        *group, name = command.split()
        assert name in offers(judge, *group, "")
        options = set(re.findall(r"^  (--[a-z-]+)", judge(*group, name, "--help").out, re.MULTILINE))
        assert set(offers(judge, *group, name, "--")) == options
        assert set(re.findall(r"^ {7}(--[a-z-]+)", section, re.MULTILINE)) == options - shared


def test_the_man_page_is_in_korean_too(judge):
    assert "gridjudge - 격자 문제 채점기" in read_page(judge, "ko")
