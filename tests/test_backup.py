"""`backup` and `restore`, and the databases of earlier releases."""

import dataclasses
import json
import os
import signal
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from daemon import Daemon, eventually
from harness import SANITIZED
from make_fixture import PASSWORD
from queue_helpers import RIGHT, WRONG, HeldProgram, judged, open_site, results, rows, shown, submit
from stores import on_both_engines, on_sqlite

FIXTURES = sorted((Path(__file__).parent / "fixtures").glob("schema-*.sql"))
PASSING = ("sqlite_sequence", "schema_migrations", "workers", "worker_languages", "progress", "backup_manifest")


@pytest.fixture
def elsewhere(judge):
    """Makes a daemon with a database of its own."""
    made = []

    def make(engine):
        workspace = judge.workspace / f"{judge.workspace.name}-{len(made)}"
        made.append(Daemon(dataclasses.replace(judge, workspace=workspace, engine=engine)))
        return made[-1]
    yield make
    for daemon in made:
        daemon.stop(signal.SIGKILL)
        daemon.store.discard()


def preloading(judge, source):
    """The environment in which the functions of this C source replace the C library's."""
    if SANITIZED:
        pytest.skip("a sanitizer's runtime must be the first library")
    library = judge.workspace / "preload.so"
    subprocess.run(["gcc", "-shared", "-fPIC", "-x", "c", "-", "-o", library], input=source.encode(), check=True)
    return {"LD_PRELOAD": str(library)}


def contents(file):
    """Each table's columns and rows."""
    with closing(sqlite3.connect(file)) as database:
        names = [name for name, in database.execute("SELECT name FROM sqlite_schema WHERE type = 'table'")]
        cursors = {name: database.execute(f"SELECT * FROM {name}") for name in names if name not in PASSING}
        return {name: ([each[0] for each in cursor.description], set(cursor)) for name, cursor in cursors.items()}


def holds_all_of(daemon, tables):
    return all(set(rows(daemon, f"SELECT {', '.join(columns)} FROM {name}")) == kept
               for name, (columns, kept) in tables.items())


def backed_up(daemon, name="site.backup"):
    result = daemon.command("backup", name)
    assert result.status == 0, result
    return daemon.judge.workspace / name


@on_both_engines
@pytest.mark.parametrize("target", ["sqlite", "postgresql"])
def test_a_running_site_is_backed_up_and_goes_on_somewhere_else(idle_daemon, elsewhere, target):
    user, held = open_site(idle_daemon), HeldProgram()
    failed = submit(idle_daemon, user, WRONG + "// \0 한글")
    eventually(lambda: shown(idle_daemon, user, failed)["explanation"] == "ready")
    revoked = idle_daemon.api("POST", "/tokens", {"name": "mina", "password": user["password"]})["id"]
    idle_daemon.api("DELETE", f"/tokens/{revoked}", user=user)
    running, waiting = submit(idle_daemon, user, held.source), submit(idle_daemon, user)
    held.next_run()
    file, before = backed_up(idle_daemon), shown(idle_daemon, user, failed)
    assert file.stat().st_mode & 0o777 == 0o600
    idle_daemon.stop(signal.SIGKILL)

    other = elsewhere(target)
    assert other.command("restore", file, "--json").json["submissions"] == 3
    assert holds_all_of(other, {name: table for name, table in contents(file).items() if name != "jobs"})
    assert shown(other.start(), user, failed) == before
    held.release_until(lambda: shown(other, user, running)["status"] == "done")
    assert judged(other, user, waiting)["verdict"] == judged(other, user, submit(other, user))["verdict"] == "AC"
    assert sorted(results(other)) == [(failed, "WA"), (running, "AC"), (waiting, "AC"), (waiting + 1, "AC")]
    assert other.api("POST", "/tokens", {"name": "mina", "password": user["password"]})["id"] > revoked


@on_both_engines
def test_a_backup_is_of_one_instant_whatever_is_being_written(idle_daemon):
    user = open_site(idle_daemon, workers=0, limits={"submissions_per_minute": 10**6, "waiting_per_user": 10**6})
    with ThreadPoolExecutor(1) as pool:
        backups = pool.submit(lambda: [backed_up(idle_daemon, f"{number}.backup") for number in range(3)])
        while not backups.done():
            submit(idle_daemon, user, f"{RIGHT}// {len(rows(idle_daemon, 'SELECT id FROM jobs'))}")
    for file in backups.result():
        tables = contents(file)
        assert len(tables["submissions"][1]) == len(tables["jobs"][1])
        assert idle_daemon.judge("restore", file, "--check").status == 0


@on_sqlite
def test_a_bad_backup_is_refused_before_anything_is_touched(judge, idle_daemon):
    judge.cache = judge.workspace / "cache"
    submit(idle_daemon, open_site(idle_daemon, workers=0), RIGHT + "// needle")
    whole = backed_up(idle_daemon).read_bytes()
    idle_daemon.stop()
    newer = judge.workspace / judge.write("newer", whole)
    with closing(sqlite3.connect(newer)) as database, database:
        database.execute("INSERT INTO schema_migrations VALUES (9999, 0)")
    before = idle_daemon.store.everything()
    for bad, cause in [(whole.replace(b"needle", b"noodle"),
                        "the table blobs has changed since the backup was written"),
                       (whole[:len(whole) // 2], "is damaged"), (whole[:4096] + bytes(len(whole) - 4096), "is damaged"),
                       (b"", "not created by"), (b"name,team\n" * 9, "not created by"),
                       (idle_daemon.store.file.read_bytes(), "not created by"), (newer.read_bytes(), "newer release")]:
        result = idle_daemon.command("restore", judge.write("bad", bad), "--replace")
        assert result.status == 2 and result.err.startswith("bad: ") and cause in result.err, result
    assert idle_daemon.store.everything() == before
    assert judge("restore", "bad", "--data", "new").status == 2 and not (judge.workspace / "new").exists()
    assert "no such file" in judge("restore", "missing", "--check").err
    assert not list(judge.cache.glob("gridjudge/.unfinished*"))


@on_both_engines
def test_restore_is_refused_while_a_node_that_does_not_judge_runs_and_not_once_it_is_killed(idle_daemon):
    user = open_site(idle_daemon, workers=0)
    file, submission = backed_up(idle_daemon), submit(idle_daemon, user)
    assert "stop them all first" in idle_daemon.command("restore", file, "--replace").err
    assert shown(idle_daemon, user, submission)["status"] == "queued"
    idle_daemon.stop()
    idle_daemon.configure(queue={"lease": "1h"})
    idle_daemon.start().stop(signal.SIGKILL)
    eventually(lambda: idle_daemon.command("restore", file, "--replace").status == 0)


# Stops its process at the first write to a working copy.
STOP_IN_WRITE = r"""
#define _GNU_SOURCE
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>
static void stop_once_in(int fd) {
  static int has_stopped;
  char link[40], path[4096] = "";
  sprintf(link, "/proc/self/fd/%d", fd);
  if (readlink(link, path, sizeof path - 1) > 0 && strstr(path, ".unfinished-") && !has_stopped++) raise(SIGSTOP);
}
ssize_t write(int fd, const void* bytes, size_t size) { stop_once_in(fd); return syscall(SYS_write, fd, bytes, size); }
ssize_t writev(int fd, const struct iovec* parts, int n) { stop_once_in(fd); return syscall(SYS_writev, fd, parts, n); }
ssize_t pwrite64(int fd, const void* bytes, size_t size, off64_t at) {
  stop_once_in(fd);
  return syscall(SYS_pwrite64, fd, bytes, size, at);
}
"""


@on_sqlite
@pytest.mark.parametrize("words", [
    lambda name: ("backup", name, "--data", "data"),
    lambda name: ("restore", "site.backup", "--data", name),
    lambda name: ("problem", "tests", "one", "--out", "tests"),
], ids=["backup", "restore", "cache"])
def test_the_next_run_removes_the_copy_of_a_killed_one_and_not_that_of_a_live_one(judge, idle_daemon, words):
    open_site(idle_daemon, workers=0)
    backed_up(idle_daemon)
    judge.cache = judge.workspace / "cache"
    preload = preloading(judge, STOP_IN_WRITE)

    def unfinished():
        return set(judge.workspace.rglob(".unfinished*"))

    def stopped_in_writing(name):
        process = subprocess.Popen(**judge.popen_arguments(*words(name), env=preload), stdout=subprocess.DEVNULL)
        assert os.WIFSTOPPED(os.waitpid(process.pid, os.WUNTRACED)[1])
        return process

    live = stopped_in_writing("live")
    try:
        being_written = unfinished()
        killed = stopped_in_writing("killed")
        killed.kill()
        killed.wait()
        assert set() < being_written < unfinished()
        assert judge(*words("next")).status == 0 and unfinished() == being_written
    finally:
        live.send_signal(signal.SIGCONT)
    assert live.wait() == 0 and unfinished() == set()


# Says that every path with "share" in it is on a file system of the type TYPE.
NETWORK_STATFS = r"""
#include <string.h>
#include <sys/syscall.h>
#include <sys/vfs.h>
#include <unistd.h>
int statfs(const char* path, struct statfs* disk) {
  const int result = syscall(SYS_statfs, path, disk);
  if (strstr(path, "/share")) disk->f_type = TYPE;
  return result;
}
"""


@on_sqlite
@pytest.mark.parametrize("magic, name", [("0x6969", "NFS"), ("0xFF534D42", "CIFS")])
def test_data_on_a_network_file_system_is_refused_with_the_cause(judge, magic, name):
    preload = preloading(judge, NETWORK_STATFS.replace("TYPE", magic))
    (judge.workspace / "share").mkdir()
    for words in [("user", "add", "mina"), ("worker",), ("serve", "--listen", "127.0.0.1:0")]:
        result = judge(*words, "--data", "share/new/site", env=preload)
        assert result.status == 2 and result.err.startswith("share/new/site: "), result
        assert f"network file system ({name})" in result.err and not list((judge.workspace / "share").iterdir())
    assert judge("user", "add", "mina", "--data", "local", env=preload).status == 0
    assert judge("backup", "share/site.backup", "--data", "local", env=preload).status == 0


@on_both_engines
def test_nothing_is_overwritten_unasked(judge, idle_daemon):
    assert "no site there" in idle_daemon.command("backup", "empty").err and not (judge.workspace / "empty").exists()
    user = open_site(idle_daemon)
    file = backed_up(idle_daemon)
    assert "never overwrites" in idle_daemon.command("backup", file).err
    assert idle_daemon.command("backup", "nowhere/file").status == 2
    judged(idle_daemon, user, submit(idle_daemon, user))
    assert "stop them all first" in idle_daemon.command("restore", file, "--replace").err
    idle_daemon.stop()
    assert "use --replace" in idle_daemon.command("restore", file).err and len(results(idle_daemon)) == 1
    assert idle_daemon.command("restore", file, "--replace").status == 0 and holds_all_of(idle_daemon, contents(file))


def test_of_backups_that_race_for_one_name_only_one_gets_it(idle_daemon):
    idle_daemon.add_user("ann")
    with ThreadPoolExecutor(6) as pool:
        done = list(pool.map(lambda _: idle_daemon.command("backup", "site.backup"), range(6)))
    assert sorted(each.status for each in done) == [0, 2, 2, 2, 2, 2]
    assert sum("never overwrites" in each.err for each in done) == 5


def test_a_data_folder_named_like_a_uri_is_that_folder(judge):
    assert judge("user", "add", "ann", "--data", "file:site").status == 0
    assert (judge.workspace / "file:site/gridjudge.sqlite3").stat().st_size > 0


def test_the_newest_schema_has_a_fixture(idle_daemon):
    idle_daemon.add_user("mina")
    (newest,), = rows(idle_daemon, "SELECT max(version) FROM schema_migrations")
    assert {each.name for each in FIXTURES} == {f"schema-{version + 1}.sql" for version in range(newest)}


def in_language(value, language):
    """Schema 2 marks a translated value with "$en" and "$ko", and schema 3 with "en" and "ko"."""
    if isinstance(value, list):
        return [in_language(item, language) for item in value]
    if not isinstance(value, dict):
        return value
    for key in {language, "$" + language} & set(value):
        return value[key]
    return {key: in_language(item, language) for key, item in value.items()}


def with_records_read(columns, table_rows):
    """The rows, with each stored record replaced by what it says in both languages."""
    def read(text):
        return json.dumps([in_language(json.loads(text), language) for language in ("en", "ko")])
    return {tuple(read(value) if value and column in ("detail", "outcome") else value
                  for column, value in zip(columns, row)) for row in table_rows}


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.stem)
@pytest.mark.parametrize("way", ["in place", "sqlite", "postgresql"])
def test_what_each_schema_version_stored_opens_whole(judge, elsewhere, fixture, way):
    daemon, file = elsewhere("sqlite" if way == "in place" else way), judge.workspace / "old"
    with closing(sqlite3.connect(file)) as database:
        database.executescript(fixture.read_text())
    kept = contents(file)
    assert all(table_rows for _, table_rows in kept.values())
    if way == "in place":
        daemon.judge.write("data/gridjudge.sqlite3", file.read_bytes())
        daemon.store.change("DROP TABLE backup_manifest")
        assert daemon.command("user", "list").status == 0
    else:
        assert daemon.command("restore", file).status == 0
    for name, (columns, table_rows) in kept.items():
        now = rows(daemon, f"SELECT {', '.join(columns)} FROM {'operations' if name == 'errands' else name}")
        assert with_records_read(columns, now) >= with_records_read(columns, table_rows)  # it adds the bundled problems
        assert '"$en"' not in str(now)

    mina = daemon.start().api("POST", "/tokens", {"name": "mina", "password": PASSWORD})
    assert [judged(daemon, mina, id)["verdict"] for id in range(1, 5)] == ["WA", "WA", "AC", "AC"]
    assert [earlier["verdict"] for earlier in shown(daemon, mina, 1)["history"]] == ["AC"]
    assert daemon.api("GET", "/submissions/2/explanation", user=mina)["counterexample"]["actual"] == "7\n"
    note, = daemon.api("GET", "/submissions/2?locale=ko", user=mina)["tests"][0]["notes"]
    assert note["code"] == "check.mismatch" and "정답" in note["message"]
    assert "격자" in daemon.api("GET", "/submissions/2/explanation?locale=ko", user=mina)["drawing"]["figures"][0]["svg"]
    assert daemon.request("GET", "/api/v1/submissions/3/source", user=mina).text == RIGHT
    assert daemon.api("GET", "/contests/cup/standings")["rows"][0]["penalty_minutes"] == 20
    assert daemon.api("GET", "/contests/cup/clarifications", user=mina)["clarifications"][0]["question"] == "벽은?"
    for page in "/submissions/1", "/submissions/2", "/contests/cup/standings":
        assert daemon.request("GET", page, user=mina).status == 200
    if "courses" in kept:
        term = daemon.api("GET", "/courses/algo/students/mina", user=mina)
        assert (term["total"], term["homework"][0]["problems"][0]["earned"]) == (47.5, 50)
        assert term["comments"][0]["text"] == "입력을 읽으세요."
