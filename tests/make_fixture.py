"""Plays a little of everything on a new site, and writes its backup as SQL to fixtures/schema-N.sql.

    make_fixture.py PROGRAM
"""

import os
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from site_clients import Browser
from daemon import Daemon, eventually
from harness import Judge
from queue_helpers import LAZY, RIGHT, SPEC, STRICTER, WRONG, judged, publish, rows, submit

PASSWORD = "an old password"


def play_course(daemon, coach):
    assistant = daemon.add_user("ta")
    homework = {"id": "week1", "opens": "2020-03-02 09:00 Asia/Seoul", "due": "2020-03-09 23:59 Asia/Seoul",
                "problems": [{"id": "one", "points": 50}]}
    daemon.api("POST", "/courses", {"id": "algo", "title": "알고리즘", "assistants": ["ta"], "homework": [homework],
                                    "late": {"per_day": "10%", "at_most": "3d"}}, coach)
    daemon.api("POST", "/rosters", {"course": "algo", "file": "id,분반\nmina,1\n"}, coach)
    week = "/courses/algo/homework/week1"
    daemon.api("POST", week + "/extensions/mina", {"due": "in 1d", "reason": "감기"}, assistant)
    daemon.api("POST", week + "/overrides/mina", {"points": 47.5, "reason": "Style"}, coach)
    daemon.api("POST", "/submissions/1/comments", {"text": "입력을 읽으세요.", "line": 1}, assistant)


def play(daemon):
    daemon.configure(queue={"explain_budget": "5s"})
    publish(daemon, SPEC)
    daemon.judge.write("class.csv", f"id,name,password\nmina,김미나,{PASSWORD}\n")
    daemon.command("user", "import", "class.csv")
    daemon.command("user", "invite")
    coach = daemon.add_user("coach", "admin")
    mina = daemon.start().api("POST", "/tokens", {"name": "mina", "password": PASSWORD})
    Browser(daemon).log_in({"name": "mina", "password": PASSWORD})
    judged(daemon, mina, submit(daemon, mina, LAZY))
    publish(daemon, STRICTER)
    daemon.command("rejudge", "--problem", "one", "--apply")
    daemon.api("POST", "/contests", {"id": "cup", "title": "Cup", "start": "now", "duration": "2h", "freeze": "30m",
                                     "problems": ["one"]}, coach)
    for source in WRONG, RIGHT:
        body = {"contest": "cup", "problem": "A", "filename": "a.c", "source": source}
        daemon.api("POST", "/submissions", body, mina)
    question = daemon.api("POST", "/contests/cup/clarifications", {"text": "벽은?"}, mina)["id"]
    daemon.api("POST", f"/contests/cup/clarifications/{question}/answer", {"text": "No."}, coach)
    play_course(daemon, coach)
    eventually(lambda: not rows(daemon, "SELECT id FROM jobs"))
    daemon.pass_time("cup", 3 * 3600)
    daemon.stop()
    submit(daemon.start("--workers", "0"), mina)  # which stays queued
    daemon.stop()
    bundled = "(SELECT id FROM versions WHERE bundled = 1)"  # the next start publishes them again
    daemon.store.change(
        *(f"DELETE FROM {table} WHERE version_id IN {bundled}" for table in ("version_files", "version_tests")),
        "DELETE FROM versions WHERE bundled = 1", "DELETE FROM problems WHERE id <> 'one'",
        "DELETE FROM blobs WHERE hash NOT IN (SELECT blob_hash FROM version_files UNION SELECT source_hash FROM "
        "submissions)")


def main(program):
    with tempfile.TemporaryDirectory() as folder:
        workspace = Path(folder)
        daemon = Daemon(Judge(Path(program).resolve(), workspace, workspace / "cache", os.getuid(), engine="sqlite"))
        try:
            play(daemon)
        finally:
            daemon.stop()
        assert daemon.command("backup", "backup").status == 0
        with closing(sqlite3.connect(workspace / "backup")) as backup:
            (version,), = backup.execute("SELECT max(version) FROM schema_migrations")
            (Path(__file__).parent / f"fixtures/schema-{version}.sql").write_text("\n".join(backup.iterdump()) + "\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
