"""How a worker shares its slots between submissions, Runs and the rest, and how it gives up a cancelled job."""

import re

from site_clients import problem_zip
from daemon import eventually
from queue_helpers import RIGHT, SPEC, WRONG, HeldProgram, judged, open_site, publish, results, rows, shown, submit
from stores import on_both_engines

SAMPLE = '{input: "1 1\\n0\\n", output: "1"}'


def start_run(daemon, user, source, problem="one"):
    body = {"problem": problem, "filename": "a.c", "source": source}
    return "/runs/%d" % daemon.api("POST", "/runs", body, user)["id"]


def is_done(daemon, user, path):
    return daemon.api("GET", path, user=user)["status"] == "done"


def overtakes_backlog(daemon, kind, is_finished):
    """Whether it finishes while jobs of that kind are still queued."""
    eventually(is_finished)
    return rows(daemon, f"SELECT 1 FROM jobs WHERE kind = '{kind}' AND tries = 0") != []


def slow(source=RIGHT):
    return "#include <unistd.h>\n" + source.replace("int cell;", "int cell; usleep(400000);")


def test_runs_that_sleep_leave_the_other_slots_to_other_learners(idle_daemon):
    publish(idle_daemon, SPEC.replace(SAMPLE, ", ".join([SAMPLE] * 3)), "three")
    user, sleepers = open_site(idle_daemon, workers=8), [HeldProgram() for _ in range(4)]
    for held in sleepers:
        start_run(idle_daemon, user, held.source, "three")
        held.next_run()
    assert idle_daemon.wait_for(start_run(idle_daemon, user, RIGHT, "three"), user)["verdict"] == "AC"
    assert all(held.running() for held in sleepers)


def test_explanations_run_side_by_side(idle_daemon):
    user, programs = open_site(idle_daemon, workers=4, explain_budget="10m"), [HeldProgram(), HeldProgram()]
    for held in programs:
        submission = submit(idle_daemon, user, held.source)
        graded = held.next_run()
        held.release(graded, rightly=False)
        assert judged(idle_daemon, user, submission)["verdict"] == "WA"
        held.next_run(after=graded)
    assert all(held.running() for held in programs)


def test_every_counterexample_is_found_before_any_cause_is_looked_for(idle_daemon):
    user = open_site(idle_daemon, workers=0)
    failed = [submit(idle_daemon, user, WRONG) for _ in range(3)]
    idle_daemon.stop()
    idle_daemon.start("--workers", "1")
    for submission in failed:
        idle_daemon.wait_for(f"/submissions/{submission}/explanation", user, "ready")
    assert re.findall(r"started: (\w+)", idle_daemon.log.read_text())[-6:] == ["explain"] * 3 + ["diagnose"] * 3


@on_both_engines
def test_a_backlog_of_submissions_starves_no_other_work(idle_daemon):
    daemon = idle_daemon
    user = open_site(daemon, workers=0, limits={"submissions_per_minute": 100})
    setter, failed = daemon.add_user("sun", "setter"), submit(daemon, user, WRONG)
    for _ in range(80):
        submit(daemon, user, slow())
    daemon.stop()
    daemon.start("--workers", "1")
    judged(daemon, user, failed)

    run = start_run(daemon, user, RIGHT)
    assert overtakes_backlog(daemon, "grade", lambda: is_done(daemon, user, run))
    publication = "/publications/%d" % daemon.api("POST", "/publications", problem_zip("other"), setter)["id"]
    daemon.store.change("UPDATE jobs SET queued_at = queued_at - 60000 WHERE kind = 'explain'")
    assert overtakes_backlog(daemon, "grade", lambda: is_done(daemon, setter, publication))
    assert overtakes_backlog(daemon, "grade", lambda: shown(daemon, user, failed).get("has_counterexample"))
    daemon.store.change("UPDATE jobs SET queued_at = queued_at - 600000 WHERE kind = 'diagnose'")
    assert overtakes_backlog(daemon, "grade", lambda: shown(daemon, user, failed)["explanation"] == "ready")


def test_a_backlog_of_runs_does_not_starve_submissions(idle_daemon):
    user = open_site(idle_daemon)
    for _ in range(50):
        start_run(idle_daemon, user, slow())
    submission = submit(idle_daemon, user)
    assert overtakes_backlog(idle_daemon, "run", lambda: shown(idle_daemon, user, submission)["verdict"] == "AC")


@on_both_engines
def test_a_worker_whose_job_is_deleted_ends_its_program_and_stores_nothing(idle_daemon):
    publish(idle_daemon, SPEC.replace("60s", "10m"), "long")
    user, held = open_site(idle_daemon), HeldProgram()
    idle_daemon.submit(user, "long", "a.c", held.source)
    held.next_run()
    idle_daemon.store.change("DELETE FROM jobs")
    eventually(lambda: not held.running())
    later = submit(idle_daemon, user)
    judged(idle_daemon, user, later)
    assert results(idle_daemon) == [(later, "AC")]
