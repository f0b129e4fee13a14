"""The queue under real kills, freezes and full disks. Publishing and rejudging are in test_publishing.py."""

import os
import resource
import shutil
import signal
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from daemon import TIMEOUT, Daemon, eventually
from queue_helpers import (RIGHT, SPEC, WRONG, HeldProgram, database_of, judged, open_site, publish, results, rows,
                           shown, state_of, submit)
from small_disk import filled, on_small_disk
from stores import on_both_engines, on_sqlite


@pytest.fixture
def second(judge, idle_daemon):
    """Another daemon on the same database, not yet started."""
    made = Daemon(judge, "second")
    yield made
    made.stop(signal.SIGKILL)


def can_write(daemon):
    with closing(sqlite3.connect(database_of(daemon), timeout=0)) as database:
        try:
            database.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError:
            return False
    return True


def freeze(daemon):
    """At a moment when it does not hold SQLite's write lock, which would stop every other daemon too."""
    def attempt():
        daemon.process.send_signal(signal.SIGCONT)
        daemon.process.send_signal(signal.SIGSTOP)
        eventually(lambda: all(state_of(task) in "TX" for task in Path(f"/proc/{daemon.process.pid}/task").iterdir()))
        return daemon.judge.engine != "sqlite" or can_write(daemon)
    eventually(attempt)


@on_both_engines
def test_the_job_of_a_killed_worker_passes_to_another(idle_daemon, second):
    user, held = open_site(idle_daemon, lease="2s"), HeldProgram()
    submission = submit(idle_daemon, user, held.source)
    first_run = held.next_run()
    second.start("--workers", "1")

    idle_daemon.stop(signal.SIGKILL)
    eventually(lambda: first_run not in held.running())  # it must not outlive its worker
    held.release(held.next_run())
    assert judged(second, user, submission)["verdict"] == "AC"
    assert results(second) == [(submission, "AC")] and rows(second, "SELECT * FROM jobs") == []


@pytest.mark.alone
def test_a_living_worker_keeps_its_job_for_longer_than_a_lease(idle_daemon):
    user, held = open_site(idle_daemon, lease="1s"), HeldProgram()
    submission = submit(idle_daemon, user, held.source)
    run = held.next_run()
    [(first_end,)] = rows(idle_daemon, "SELECT free_at FROM jobs")
    eventually(lambda: rows(idle_daemon, f"SELECT 1 FROM jobs WHERE free_at > {first_end + 1000} AND tries = 1"))
    held.release(run)
    assert judged(idle_daemon, user, submission)["verdict"] == "AC"


@on_both_engines
def test_the_late_result_of_a_frozen_worker_is_dropped(idle_daemon, second):
    user, held = open_site(idle_daemon, lease="2s"), HeldProgram()
    submission = submit(idle_daemon, user, held.source)
    first_run = held.next_run()
    freeze(idle_daemon)
    second.start("--workers", "1")
    held.release(held.next_run(after=first_run))
    assert judged(second, user, submission)["verdict"] == "AC"
    assert second.stop() == 0

    held.release(first_run, rightly=False)
    idle_daemon.process.send_signal(signal.SIGCONT)
    later = submit(idle_daemon, user)  # its one worker comes to this only when it is done with the other
    judged(idle_daemon, user, later)
    assert results(idle_daemon) == [(submission, "AC"), (later, "AC")]
    assert "the result is dropped" in idle_daemon.log.read_text()


def test_all_that_was_acknowledged_is_judged_after_a_kill(idle_daemon):
    user, held = open_site(idle_daemon, lease="2s"), HeldProgram()
    expected = {submit(idle_daemon, user, held.source): "AC"}
    held.next_run()
    for source, verdict in [(RIGHT, "AC"), (WRONG, "WA"), ("nonsense", "CE"), (RIGHT, "AC")]:
        expected[submit(idle_daemon, user, source)] = verdict
    idle_daemon.stop(signal.SIGKILL)
    assert results(idle_daemon) == []

    idle_daemon.start("--workers", "2")
    held.release_until(lambda: len(results(idle_daemon)) >= len(expected))
    assert {each: judged(idle_daemon, user, each)["verdict"] for each in expected} == expected
    assert sorted(results(idle_daemon)) == sorted(expected.items())


def test_a_submission_that_loses_its_worker_three_times_is_a_visible_judge_error(idle_daemon):
    user, held, run = open_site(idle_daemon, lease="1s"), HeldProgram(), None
    submission = submit(idle_daemon, user, held.source)
    for _ in range(3):
        run = held.next_run(after=run)
        idle_daemon.stop(signal.SIGKILL)
        idle_daemon.start("--workers", "1")
    record = judged(idle_daemon, user, submission)
    assert record["verdict"] == "JE"
    assert record["error"]["message"] == "the worker stopped responding in each of 3 attempts"
    told = idle_daemon.judge("status", str(submission), "--server", idle_daemon.url,
                             env={"GRIDJUDGE_TOKEN": user["token"]})
    assert told.status == 3 and "Judge error" in told.out and "each of 3 attempts" in told.out

    later = submit(idle_daemon, user)
    judged(idle_daemon, user, later)
    assert results(idle_daemon) == [(submission, "JE"), (later, "AC")]


@contextmanager
def unable_to_grow(daemon):
    usual = resource.prlimit(daemon.process.pid, resource.RLIMIT_FSIZE)
    size = os.path.getsize(f"{database_of(daemon)}-wal")
    resource.prlimit(daemon.process.pid, resource.RLIMIT_FSIZE, (size, usual[1]))
    yield
    resource.prlimit(daemon.process.pid, resource.RLIMIT_FSIZE, usual)


@pytest.mark.parametrize("bound", ["disk", "file size"])
@on_sqlite
def test_a_full_disk_refuses_clearly_loses_nothing_and_passes(idle_daemon, bound):
    daemon, held = idle_daemon, HeldProgram()
    user = open_site(daemon, prefix=on_small_disk(daemon.data) if bound == "disk" else ())
    acknowledged = [submit(daemon, user, held.source), submit(daemon, user)]
    run = held.next_run()

    with filled(daemon.process, daemon.data) if bound == "disk" else unable_to_grow(daemon):
        body = {"problem": "one", "filename": "a.c", "source": RIGHT}
        while (reply := daemon.request("POST", "/api/v1/submissions", body, user)).status == 201:
            acknowledged.append(reply.json["id"])
        assert reply.status == 503 and reply.json["error"]["code"] == "store.full", reply.text
        assert "disk is full" in reply.json["error"]["message"]
        held.release(run)
        eventually(lambda: "cannot be saved yet" in daemon.log.read_text())
        assert shown(daemon, user, acknowledged[0])["verdict"] is None

    acknowledged.append(submit(daemon, user))
    assert {judged(daemon, user, each)["verdict"] for each in acknowledged} == {"AC"}
    assert [each["id"] for each in daemon.api("GET", "/submissions", user=user)["submissions"]] == acknowledged[::-1]


def test_a_full_cache_disk_costs_a_submission_no_tries(judge, idle_daemon):
    judge.cache = judge.workspace / "cache"
    user = open_site(idle_daemon, prefix=on_small_disk(judge.cache), tries=1)
    with filled(idle_daemon.process, judge.cache):
        submission = submit(idle_daemon, user)
        eventually(lambda: " failed: " in idle_daemon.log.read_text())
    assert judged(idle_daemon, user, submission)["verdict"] == "AC", idle_daemon.log.read_text()


@on_both_engines
def test_one_users_hundred_programs_do_not_starve_another(idle_daemon):
    greedy, held = open_site(idle_daemon, limits={"submissions_per_minute": 100}), HeldProgram()
    modest = idle_daemon.add_user("jun")
    slow = "#include <unistd.h>\n" + RIGHT.replace("int cell;", "int cell; usleep(200000);")
    submit(idle_daemon, greedy, held.source)
    run = held.next_run()
    for _ in range(99):
        submit(idle_daemon, greedy, slow)
    last = submit(idle_daemon, modest)
    assert shown(idle_daemon, modest, last)["ahead"] <= 2

    held.release(run)
    judged(idle_daemon, modest, last)
    assert results(idle_daemon).index((last, "AC")) <= 2


def test_submissions_go_ahead_of_explanations(idle_daemon):
    daemon, failing, blocking = idle_daemon, HeldProgram(), HeldProgram()
    user = open_site(daemon)
    failed = submit(daemon, user, failing.source)
    failing_run = failing.next_run()
    submit(daemon, user, blocking.source)
    last = submit(daemon, user)

    failing.release(failing_run, rightly=False)
    blocking_run = blocking.next_run()
    assert rows(daemon, "SELECT kind, tries FROM jobs ORDER BY id") == [("grade", 1), ("grade", 0), ("explain", 0)]

    blocking.release(blocking_run)
    failing.release_until(lambda: shown(daemon, user, failed)["explanation"] == "ready", rightly=False)
    assert judged(daemon, user, last)["verdict"] == "AC"


def is_serving(daemon):
    try:
        return daemon.request("GET", "/healthz").status == 200
    except OSError:
        return False


@on_both_engines
def test_sigterm_finishes_the_running_submission_and_leaves_the_rest(idle_daemon):
    user, held = open_site(idle_daemon), HeldProgram()
    running, *waiting = [submit(idle_daemon, user, source) for source in (held.source, RIGHT, RIGHT)]
    run = held.next_run()
    idle_daemon.process.terminate()
    eventually(lambda: not is_serving(idle_daemon))
    assert held.running() == {run} and idle_daemon.process.poll() is None

    held.release(run)
    assert idle_daemon.process.wait(TIMEOUT) == 0
    assert results(idle_daemon) == [(running, "AC")] and rows(idle_daemon, "SELECT * FROM workers") == []
    assert rows(idle_daemon, "SELECT subject_id, tries FROM jobs ORDER BY id") == [(each, 0) for each in waiting]
    idle_daemon.start()
    assert [judged(idle_daemon, user, each)["verdict"] for each in waiting] == ["AC", "AC"]


@pytest.mark.parametrize("kind, complaint", [
    ("newer", "from a newer release (it has schema 999"),
    ("another program's", "not a gridjudge database"),
    ("text", "not a gridjudge database"),
])
@on_sqlite
def test_a_database_that_is_not_this_releases_is_refused_untouched(idle_daemon, kind, complaint):
    file = database_of(idle_daemon)
    idle_daemon.data.mkdir()
    if kind == "text":
        file.write_text("name,score\n" * 100)
    else:
        if kind == "newer":
            idle_daemon.add_user("mina")
        with closing(sqlite3.connect(file)) as database:
            database.executescript("INSERT INTO schema_migrations VALUES (999, 0)" if kind == "newer" else
                                   "CREATE TABLE recipes (name); INSERT INTO recipes VALUES ('soup')")
    before = file.read_bytes()
    for words in [("user", "add", "jun"), ("serve", "--listen", "127.0.0.1:0")]:
        result = idle_daemon.command(*words)
        assert result.status == 2 and complaint in result.err and file.name in result.err, result
        assert list(idle_daemon.data.iterdir()) == [file] and file.read_bytes() == before


def test_the_cache_may_be_deleted_between_submissions_or_during_one(judge, idle_daemon):
    judge.cache = judge.workspace / "cache"
    user, held = open_site(idle_daemon), HeldProgram()
    assert judged(idle_daemon, user, submit(idle_daemon, user))["verdict"] == "AC"
    shutil.rmtree(judge.cache)
    assert idle_daemon.api("GET", "/problems/one")["title"] == "One"
    assert judged(idle_daemon, user, submit(idle_daemon, user))["verdict"] == "AC"

    publish(idle_daemon, SPEC.replace("tests: []", "tests: [{family: fill, size: [1x2, 2x2], with: free}]"))
    submission = submit(idle_daemon, user, held.source)
    held.next_run()
    shutil.rmtree(judge.cache)
    record = held.release_until(lambda: (now := shown(idle_daemon, user, submission))["status"] == "done" and now)
    assert record["verdict"] == "AC" and len(record["tests"]) == 3, record


@pytest.mark.alone
def test_judging_gives_way_to_requests(idle_daemon):
    held = HeldProgram()
    submit(idle_daemon, open_site(idle_daemon), held.source)
    guest = held.next_run()
    nice = os.getpriority(os.PRIO_PROCESS, guest)
    assert nice > os.getpriority(os.PRIO_PROCESS, idle_daemon.process.pid)
    assert os.getsid(guest) != guest  # a session of its own would have a full share of the cores
