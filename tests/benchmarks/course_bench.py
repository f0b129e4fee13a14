"""The gradebook of 600 students beside that of 60, through the API, the page, the export and the command."""

import json
import statistics
import time

from sites import CHECKOUT, ENGINES, PROBLEM, add_people, judge_in, node, numbers, solution

SIZES = (60, 600)
PROBLEMS = sorted(path.name for path in (CHECKOUT / "problems").iterdir())[:60]
TRIES = 3
DAY = 86_400_000
ROUNDS = 15


def fill_courses(daemon):
    """Two courses of 15 homeworks with four problems each. Every student tries each three times, over 10 days."""
    admin, people = daemon.add_user("boss", "admin"), add_people(daemon, sum(SIZES))
    daemon.start("--workers", "1")
    daemon.wait_for(f"/submissions/{daemon.submit(admin, PROBLEM, 'a.cpp', solution(0))}", admin)
    homework = [{"id": f"week{week + 1}", "opens": "1970-01-01 00:00 UTC", "due": "1970-01-08 00:00 UTC",
                 "problems": PROBLEMS[4 * week:4 * week + 4]} for week in range(15)]
    for size, enrolled in zip(SIZES, (people[:SIZES[0]], people[SIZES[0]:])):
        daemon.api("POST", "/courses", {"id": f"c{size}", "title": "Course", "homework": homework,
                                        "late": {"per_day": "10%", "at_most": "3d"}}, admin)
        roster = "id,section\n" + "".join(f"{each['name']},{each['id'] % 4}\n" for each in enrolled)
        daemon.api("POST", "/rosters", {"course": f"c{size}", "file": roster}, admin)
    daemon.stop()
    daemon.store.change(
        numbers(TRIES) + "INSERT INTO submissions (user_id, problem_id, filename, language, source_hash, received_at) "
        f"SELECT t.user_id, p.problem_id, filename, language, source_hash, (t.user_id * 7919 + p.place + i * 104729) * "
        f"60000 % {10 * DAY} FROM n, students t JOIN homework h ON h.course_id = t.course_id JOIN homework_problems p "
        "ON p.homework_id = h.id, submissions s ORDER BY h.place, i, t.user_id",
        "INSERT INTO results (id, submission_id, version_id, verdict, score, points, time_ms, memory_kib, judged_at, "
        "adopted_at, detail) SELECT s.id, s.id, v.id, CASE WHEN s.id % 3 = 0 THEN 'AC' ELSE 'WA' END, "
        "CASE WHEN s.id % 3 = 0 THEN 100000000 ELSE 0 END, '', 1, 1, received_at, received_at, r.detail "
        "FROM submissions s JOIN versions v ON v.problem_id = s.problem_id, results r WHERE s.id > 1 ORDER BY s.id",
        "UPDATE submissions SET result_id = id", *(["ANALYZE"] if daemon.judge.engine == "postgresql" else []))
    return admin, {SIZES[0]: people[0], SIZES[1]: people[-1]}


def gradebook(build, folder):
    for engine in ENGINES:
        with node(judge_in(build, folder, "courses", engine)) as daemon:
            admin, students = fill_courses(daemon)
            daemon.start("--workers", "0")

            def visit(path, size):
                user = admin if path != "/courses/{}" else students[size]
                assert daemon.request("GET", path.format(f"c{size}"), user=user).status == 200

            def command(words, size):
                assert len(json.loads(daemon.command(*words.format(f"c{size}").split()).out)["rows"]) == size

            def seconds(action, *arguments):
                start = time.perf_counter()
                action(*arguments)
                return time.perf_counter() - start

            print(f"{engine}: with {SIZES[0]} and {SIZES[1]} students")
            for action, what in [(visit, "/api/v1/courses/{}/gradebook"), (visit, "/api/v1/courses/{}/export"),
                                 (visit, "/courses/{}/gradebook"), (visit, "/courses/{}/homework/week7"),
                                 (visit, "/courses/{}"), (command, "course gradebook {} --json")]:
                rounds = [[seconds(action, what, size) for size in SIZES] for _ in range(ROUNDS)]
                small, large = (statistics.median(times) * 1000 for times in zip(*rounds))
                print(f"  {what:34} {small:7.1f} ms {large:7.1f} ms {large / small:6.1f}", flush=True)
