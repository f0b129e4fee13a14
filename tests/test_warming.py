"""What a daemon prepares in advance, and in which order."""

import re

import pytest

from daemon import eventually
from queue_helpers import RIGHT, SPEC, judged, publish

# So that the languages take little time.
FEW_LANGUAGES = """
    format: 1
    languages:
      cpp17:
        precompile: &small {header: iostream, command: [g++, "{flags}", -x, c++-header, -o, out/header.gch, "{source}"]}
      cpp20: {precompile: *small}
      java: {compile: [no-such-compiler]}
      go: {compile: [no-such-compiler]}
      kotlin: {compile: [no-such-compiler]}
      csharp: {compile: [no-such-compiler]}
"""
# Its one large test takes 2 MB, so two such problems exceed half of a cache of 7 MiB.
LARGE = SPEC.replace("1..9", "1..1000").replace("tests: []", "tests: [{family: fill, size: max, with: wall}]")


def start_warming(daemon, **limits):
    """With an empty cache, in which preparing the bundled problems takes minutes."""
    daemon.judge.cache = daemon.judge.workspace / "cache"
    daemon.judge.write("config/languages.yaml", FEW_LANGUAGES)
    daemon.configure(queue={"warm": True}, limits=limits)
    daemon.start("--workers", "1", "--verbose")


def warmed(daemon):
    return re.findall(r"problem=(\S+) is warm", daemon.log.read_text())


def test_warming_makes_tests_before_anyone_submits(judge, idle_daemon):
    def is_cached():
        return any(b"1 9\n1 1 1 1 1 1 1 1 1\n" in blob.read_bytes() for blob in judge.cache.glob("*/*/blobs/[!.]*"))

    # This problem is the first in the catalogue.
    publish(idle_daemon, SPEC.replace("tests: []", "order: 1\ntests: [{family: fill, size: row, with: wall}]"), "a")
    start_warming(idle_daemon)
    eventually(is_cached)
    assert list(judge.cache.glob("**/*.gch")) and "cannot warm" not in idle_daemon.log.read_text()
    assert idle_daemon.stop() == 0


def test_contests_and_recent_submissions_come_first_and_a_viewed_problem_interrupts(idle_daemon):
    for name, order in ("first", 1), ("earlier", 900), ("later", 901), ("pinned", 902), ("viewed", 903):
        publish(idle_daemon, SPEC + f"order: {order}\n", name)
    admin = idle_daemon.start("--workers", "0").add_user("coach", "admin")
    for name in "earlier", "later":
        idle_daemon.submit(admin, name, "a.c", RIGHT)
    idle_daemon.api("POST", "/contests", {"id": "cup", "title": "Cup", "start": "in 1h", "duration": "2h",
                                          "problems": "pinned"}, admin)
    idle_daemon.stop()

    start_warming(idle_daemon)
    eventually(lambda: len(warmed(idle_daemon)) >= 4)
    assert warmed(idle_daemon)[:4] == ["pinned", "later", "earlier", "first"]
    idle_daemon.api("GET", "/problems/viewed")
    eventually(lambda: "viewed" in warmed(idle_daemon))
    assert "thawing-lake" not in warmed(idle_daemon)  # which is before it in learning order


def test_warming_stops_at_half_of_the_cache_and_the_rest_is_made_on_demand(idle_daemon):
    for name in "a", "b", "c":
        publish(idle_daemon, LARGE + "order: 1\n", name)
    user = idle_daemon.add_user("mina")
    start_warming(idle_daemon, cache_size="7MiB")
    eventually(lambda: "the cache is warm" in idle_daemon.log.read_text())
    assert warmed(idle_daemon) == ["a", "b"]
    left_out = idle_daemon.api("GET", "/problems")["total"] - 2
    assert f" {left_out} problems do not fit in half of cache_size" in idle_daemon.log.read_text()

    assert judged(idle_daemon, user, idle_daemon.submit(user, "c", "a.c", RIGHT))["verdict"] == "AC"
    idle_daemon.api("GET", "/problems/can-reach")
    eventually(lambda: "can-reach" in warmed(idle_daemon))


@pytest.mark.parametrize("path, unpacked", [("/healthz", 0), ("/problems/ripening", 1)])
def test_a_daemon_is_ready_before_it_has_loaded_any_problem(judge, idle_daemon, path, unpacked):
    judge.cache = judge.workspace / "cache"
    assert idle_daemon.start().request("GET", path).status == 200
    assert len(list(judge.cache.glob("*/*/folders/*/problems"))) == unpacked
