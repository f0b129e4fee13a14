"""A course in a club of a few people, whose clock a test can wind on."""

import csv
import io
import json

from contest_helpers import Club

STUDENTS = ("ann", "bob", "cho")
LATE = {"per_day": "10%", "at_most": "3d"}


def sheet_rows(data):
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def week(name, problems, **keys):
    return {"id": name, "title": name.title(), "opens": "now", "due": "in 7d", "problems": problems, **keys}


class Course:
    """The coach teaches it."""

    def __init__(self, club: Club, name):
        self.club, self.id, self.path = club, name, f"/courses/{name}"

    @classmethod
    def made(cls, club, *homework, students=STUDENTS, **keys):
        """Dan is its assistant."""
        settings = {"format": 1, "id": f"algo-{next(club.numbers):03}", "title": "Algorithms", "assistants": ["dan"],
                    "late": LATE, "homework": list(homework), **keys}
        course = cls(club, club.do("coach", "POST", "/courses", file=json.dumps(settings))["id"])
        if students:
            course.do("coach", "POST", "/students", logins=list(students))
        return course

    def call(self, who, method, path="", **body):
        return self.club.call(who, method, self.path + path, **body)

    def do(self, who, method, path="", **body):
        return self.club.do(who, method, self.path + path, **body)

    def get(self, who, path=""):
        return self.club.get(who, self.path + path)

    def pass_days(self, days):
        """Makes the course that much older, with its extensions and all submissions to its problems."""
        span, own = round(days * 86_400_000), f"(SELECT id FROM homework WHERE course_id = '{self.id}')"
        self.club.daemon.store.change(
            f"UPDATE homework SET opens_at = opens_at - {span}, due_at = due_at - {span} WHERE id IN {own}",
            f"UPDATE students SET readable_from = readable_from - {span} WHERE course_id = '{self.id}'",
            f"UPDATE extensions SET due_at = due_at - {span} WHERE homework_id IN {own}",
            f"UPDATE submissions SET received_at = received_at - {span} WHERE problem_id IN "
            f"(SELECT problem_id FROM homework_problems WHERE homework_id IN {own})")

    def totals(self):
        return {row["login"]: row["total"] for row in self.get("coach", "/gradebook")["rows"]}

    def grade(self, who, homework=0, problem=0):
        """As the student sees it."""
        return self.get(who, f"/students/{who}")["homework"][homework]["problems"][problem]
