"""Every route, as every kind of caller. The table is the specification; the daemon's list only shows it is whole."""

import itertools
import re
from dataclasses import dataclass, field
from types import SimpleNamespace

import pytest
from jsonschema import Draft202012Validator, ValidationError

from api_document import DOCUMENT, check_schema, documented
from site_clients import RIGHT, Browser, call, problem_zip, publish, routes_of, running
from contest_helpers import first_pulse
from daemon import eventually

SITE_ROLES = {"nobody": None, "owner": "contestant", "rival": "contestant", "setter": "setter",
              "other_setter": "setter", "admin": "admin"}
# Contestants who have a role in one place. They get what the rival gets, unless a case says otherwise with `also`.
# The co-organiser helps with the setter's contests, and the other organiser with one that no case names.
# The owner and the classmate take the setter's course, which has the assistant and the co-teacher, who is a setter
# and gets what the other setter gets. The other student and the other assistant are in the other setter's course.
LOCAL_ROLES = ("co_organiser", "other_organiser", "classmate", "assistant", "other_student", "other_assistant")
ROLES = {**SITE_ROLES, **dict.fromkeys(LOCAL_ROLES, "contestant"), "co_teacher": "setter"}
LOGIN = "to /login"

# Words that only one thing holds, and who may ever be shown each. The owner submitted to the setter's problem.
IN_SOURCE, IN_OUTPUT, IN_FILENAME, IN_RUN, IN_HIDDEN = "srcmark", "outmark", "filemark", "runmark", "veiledmark"
# The owner is also the one entrant of the setter's closed contest. The hidden problem is in an upcoming one.
IN_CLOSED, IN_CODE, IN_QUESTION = "closedmark", "codemark", "askmark"
SECRETS = {IN_SOURCE: "owner setter admin", IN_OUTPUT: "owner setter admin", IN_FILENAME: "owner setter admin",
           IN_RUN: "owner", IN_HIDDEN: "setter admin co_organiser", IN_CLOSED: "owner setter admin co_organiser",
           IN_CODE: "setter admin co_organiser", IN_QUESTION: "owner setter admin co_organiser"}
# The owner's homework is a hidden problem. It has a comment and an override, and the roster has a note on the owner.
IN_HOMEWORK, IN_COURSEWORK, IN_COMMENT, IN_REASON, IN_ROSTER = "quizmark", "workmark", "notemark", "whymark", "listmark"
COURSE_STAFF = "setter admin assistant co_teacher"
SECRETS |= {IN_HOMEWORK: f"owner classmate {COURSE_STAFF}", IN_ROSTER: COURSE_STAFF,
            **dict.fromkeys((IN_COURSEWORK, IN_COMMENT, IN_REASON), f"owner {COURSE_STAFF}")}
HOMEWORK = {"opens": "now", "due": "in 7d", "problems": "maze-route"}
PROGRAM = {"problem": "one", "filename": "a.c", "source": RIGHT}
CONTEST = {"title": "Cup", "start": "now", "duration": "2h", "problems": "maze-route"}


@dataclass
class Case:
    """`target` and texts in `body` are filled in from the `site` fixture. A page's body is sent as a form."""
    route: str
    statuses: tuple | dict
    target: str = ""
    body: object = field(default_factory=dict)
    shows: str = ""  # text that every 200 reply must contain, which proves that a leak would be seen

    def __str__(self):
        return f"{self.route} {self.target}".strip()


def also(statuses, **changes):
    """The status for each of ROLES, from those for SITE_ROLES or from an earlier result."""
    given = statuses if isinstance(statuses, dict) else dict(zip(SITE_ROLES, statuses, strict=True))
    return {**dict.fromkeys(LOCAL_ROLES, given["rival"]), "co_teacher": given["other_setter"], **given, **changes}


def page_and_api(page, api, statuses, done, *targets, **more):
    """The same act by two routes. A page sends nobody to log in, and answers success with `done`."""
    on_page = {who: {401: LOGIN, 200: done, 201: done}.get(status, status) for who, status in also(statuses).items()}
    page_target, api_target = targets or ("", "")
    return Case(page, on_page, page_target, **more), Case(api, statuses, api_target, **more)


def in_contest(route, statuses, done=200, contest="{contest}", api="", **more):
    """A page under /contests/ID and its twin in the API, which has the same method and path unless `api` differs."""
    routes, targets = [], []
    for prefix, (method, _, path) in ("", route.partition(" ")), ("/api/v1", (api or route).partition(" ")):
        routes.append(f"{method} {prefix}/contests/{{contest}}{path}")
        targets.append(f"{prefix}/contests/{contest}" + path.replace("{problem}", "A").replace("{id}", "{question}"))
    return page_and_api(*routes, statuses, done, *targets, **more)


def in_course(route, statuses, done=200, api="", course="{course}", **more):
    """A page under /courses/ID and its twin in the API. A blank such as {login=pawn} has that value in the target."""
    routes, targets = [], []
    for prefix, (method, _, path) in ("", route.partition(" ")), ("/api/v1", (api or route).partition(" ")):
        routes.append(f"{method} {prefix}/courses/{{course}}" + re.sub(r"=\w+}", "}", path))
        targets.append(f"{prefix}/courses/{course}" + re.sub(r"{\w+=(\w+)}", r"{\1}", path))
    return page_and_api(*routes, statuses, done, *targets, **more)


# The status for each of SITE_ROLES. Another setter gets 403 for what they may see (ITS_SETTER), and otherwise 404
# (ITS_STAFF).
#           nobody owner rival setter other_setter admin
EVERYONE = (200, 200, 200, 200, 200, 200)
USERS = (401, 200, 200, 200, 200, 200)
USERS_ADD = (401, 201, 201, 201, 201, 201)
OWNER_ONLY = (401, 200, 404, 404, 404, 404)
OWNER_AND_ITS_STAFF = (401, 200, 404, 200, 404, 200)
STAFF = (401, 403, 403, 200, 200, 200)
ITS_STAFF = (401, 403, 403, 200, 404, 200)
ADMIN = (401, 403, 403, 403, 403, 200)
ADMIN_ADDS = (401, 403, 403, 403, 403, 201)
STAFF_PAGE = (LOGIN, 403, 403, 200, 200, 200)
OF_HIDDEN = (401, 404, 404, 200, 404, 200)
ADD_TO_HIDDEN = (401, 404, 404, 201, 404, 201)
ITS_SETTER = (401, 403, 403, 200, 403, 200)
ITS_SETTER_ADDS = (401, 403, 403, 201, 403, 201)
ANY_STAFF = also(STAFF, co_organiser=200, other_organiser=200)
ITS_REJUDGERS = also(ITS_STAFF, co_organiser=404, other_organiser=404)
ORGANISERS = also(ITS_SETTER, co_organiser=200)
ORGANISERS_ADD = also(ITS_SETTER_ADDS, co_organiser=201)
ORGANISERS_SEE = also((403, 403, 403, 200, 403, 200), co_organiser=200)
ADMITTED = also((403, 200, 403, 200, 403, 200), co_organiser=200)
ADMITTED_ADD = also((401, 201, 403, 201, 403, 201), co_organiser=201)
MEMBERS = also((401, 200, 404, 200, 404, 200), classmate=200, assistant=200, co_teacher=200)
STUDENT_AND_STAFF = also(MEMBERS, classmate=403)
COURSE_STAFF_ONLY = also(STUDENT_AND_STAFF, owner=403)
TEACHERS = also(ITS_STAFF, co_teacher=200)
TEACHERS_ADD = also(TEACHERS, setter=201, admin=201, co_teacher=201)
READERS_OF_WORK = also(MEMBERS, classmate=404)

TABLE = [
    Case("GET /healthz", EVERYONE),
    Case("GET /metrics", ADMIN),
    Case("GET /api/v1/openapi.json", EVERYONE),
    Case("GET /api/v1/languages", EVERYONE),
    Case("POST /api/v1/text", EVERYONE, body={"file_base64": "sKE="}),
    Case("GET /static/{name}", EVERYONE, "/static/style.css"),
    Case("GET /static/{folder}/{name}", EVERYONE, "/static/site/site.js"),
    Case("GET /", EVERYONE),
    *page_and_api("GET /problems", "GET /api/v1/problems", EVERYONE, 200),
    *page_and_api("GET /problems/{problem}", "GET /api/v1/problems/{problem}", EVERYONE, 200),
    *page_and_api("GET /problems/{problem}", "GET /api/v1/problems/{problem}", (404, 404, 404, 200, 404, 200), 200,
                  "/problems/veiled", "/api/v1/problems/veiled", shows=IN_HIDDEN),
    Case("GET /api/v1/tracks", EVERYONE),
    *page_and_api("GET /tracks/{track}", "GET /api/v1/tracks/{track}", EVERYONE, 200, "/tracks/flood-fill",
                  "/api/v1/tracks/flood-fill", shows="count-islands"),
    *page_and_api("GET /next", "GET /api/v1/next", EVERYONE, 303),
    Case("GET /api/v1/problems/{problem}/counterexamples", USERS),
    Case("GET /api/v1/problems/{problem}/counterexamples", OF_HIDDEN, "/api/v1/problems/veiled/counterexamples"),
    Case("POST /api/v1/problems/{problem}/grid", USERS),
    Case("POST /api/v1/problems/{problem}/grid", OF_HIDDEN, "/api/v1/problems/veiled/grid"),
    Case("POST /api/v1/problems/{problem}/grid", ORGANISERS, "/api/v1/problems/A/grid?contest=soon"),

    *page_and_api("POST /problems/{problem}", "POST /api/v1/submissions", USERS_ADD, 303, body=PROGRAM),
    *page_and_api("POST /problems/{problem}", "POST /api/v1/submissions", ADD_TO_HIDDEN, 303,
                  "/problems/veiled", "/api/v1/submissions", body={**PROGRAM, "problem": "veiled"}),
    *page_and_api("GET /submissions", "GET /api/v1/submissions", USERS, 200),
    Case("GET /submissions", (LOGIN, 200, 200, 200, 200, 200), "/submissions?all=true&user=owner"),
    Case("GET /api/v1/submissions", ANY_STAFF, "/api/v1/submissions?user=owner"),
    Case("GET /api/v1/submissions", OF_HIDDEN, "/api/v1/submissions?problem=veiled"),
    *page_and_api("GET /staff/submissions", "GET /api/v1/submissions", ANY_STAFF, 200, "",
                  "/api/v1/submissions?all=true"),
    Case("GET /api/v1/submissions", ANY_STAFF, "/api/v1/submissions?q=own"),
    Case("GET /submissions/{id}", (LOGIN, 200, 404, 200, 404, 200), shows=IN_SOURCE),
    Case("GET /submissions/{id}/comparison", (LOGIN, 200, 404, 200, 404, 200)),
    Case("GET /submissions/{id}/comparison", (LOGIN, 200, 404, 200, 404, 200),
         "/submissions/{in_contest}/comparison?with={id}", shows=IN_SOURCE),
    Case("GET /api/v1/submissions/{id}", OWNER_AND_ITS_STAFF, shows=IN_FILENAME),
    Case("GET /api/v1/submissions/{id}/events", OWNER_AND_ITS_STAFF, shows=IN_FILENAME),
    Case("GET /api/v1/submissions/{id}/explanation", OWNER_AND_ITS_STAFF, shows=IN_OUTPUT),
    Case("GET /api/v1/submissions/{id}/source", OWNER_AND_ITS_STAFF, shows=IN_SOURCE),
    Case("POST /api/v1/runs", USERS_ADD, body=PROGRAM),
    Case("POST /api/v1/runs", ADD_TO_HIDDEN, "/api/v1/runs", {**PROGRAM, "problem": "veiled"}),
    Case("GET /api/v1/runs/{id}", OWNER_ONLY, "/api/v1/runs/{run}", shows=IN_RUN),
    # Runs and publications are numbered together.
    Case("GET /api/v1/runs/{id}", (401, 404, 404, 404, 404, 404), "/api/v1/runs/{publication}"),
    Case("GET /api/v1/publications/{id}", (401, 403, 403, 404, 404, 404), "/api/v1/publications/{run}"),

    Case("GET /login", EVERYONE),
    Case("POST /login", (303,) * 6, body={"name": "rival", "password": "{rival_password}"}),
    Case("GET /register", EVERYONE),
    Case("POST /register", (303,) * 6, body={"name": "{new_name}", "password": "long enough"}),
    Case("POST /logout", (LOGIN, 303, 303, 303, 303, 303)),
    *page_and_api("GET /account", "GET /api/v1/me", USERS, 200),
    *page_and_api("POST /account/password", "POST /api/v1/me/password", USERS, 200,
                  body={"current_password": "{password}", "password": "{password}"}),
    *page_and_api("POST /account/tokens", "POST /api/v1/tokens", USERS_ADD, 200),
    Case("POST /api/v1/tokens", (201,) * 6, "/api/v1/tokens", {"name": "rival", "password": "{rival_password}"}),
    Case("GET /api/v1/tokens", USERS),
    *page_and_api("POST /account/tokens/{id}/revoke", "DELETE /api/v1/tokens/{id}", OWNER_ONLY, 303,
                  "/account/tokens/{new_token}/revoke", "/api/v1/tokens/{new_token}"),

    *page_and_api("GET /staff", "GET /api/v1/queue", STAFF, 200),
    Case("GET /staff/problems", STAFF_PAGE),
    *page_and_api("POST /staff/problems/{problem}", "PATCH /api/v1/problems/{problem}",
                  (401, 403, 403, 200, 403, 200), 303, body={"hidden": "false"}),
    *page_and_api("POST /staff/problems/{problem}", "PATCH /api/v1/problems/{problem}", ITS_STAFF, 303,
                  "/staff/problems/veiled", "/api/v1/problems/veiled", body={"hidden": "true"}),
    Case("PATCH /api/v1/problems/{problem}", ADMIN, "/api/v1/problems/maze-route", {"hidden": False}),
    Case("POST /api/v1/publications", (401, 403, 403, 201, 403, 201), "/api/v1/publications?replace=one",
         problem_zip("one")),
    *page_and_api("GET /staff/publications/{id}", "GET /api/v1/publications/{id}", ITS_STAFF, 200,
                  "/staff/publications/{publication}", "/api/v1/publications/{publication}"),
    *page_and_api("POST /staff/publications/{id}/cancel", "DELETE /api/v1/publications/{id}", ITS_STAFF, 303,
                  "/staff/publications/{publication}/cancel", "/api/v1/publications/{publication}"),
    *page_and_api("GET /staff/problems/{problem}/versions", "GET /api/v1/problems/{problem}/versions", ITS_SETTER, 200),
    Case("GET /api/v1/problems/{problem}/versions", ITS_STAFF, "/api/v1/problems/veiled/versions"),
    *page_and_api("POST /staff/problems/{problem}/versions/{version}/restore",
                  "POST /api/v1/problems/{problem}/versions/{version}/restore", ITS_SETTER, 303,
                  "/staff/problems/one/versions/1/restore", "/api/v1/problems/one/versions/1/restore"),
    Case("GET /api/v1/problems/{problem}/files", ITS_SETTER),
    Case("GET /api/v1/problems/{problem}/files", ITS_STAFF, "/api/v1/problems/veiled/files", shows="problems/veiled"),
    Case("GET /api/v1/problems/{problem}/files", ADMIN, "/api/v1/problems/maze-route/files"),
    *page_and_api("POST /staff/exports", "POST /api/v1/exports", ITS_SETTER_ADDS, 303, body={"problem": "one"}),
    Case("POST /api/v1/exports", (401, 403, 403, 201, 404, 201), "/api/v1/exports?problem=veiled"),
    *page_and_api("GET /staff/exports/{id}", "GET /api/v1/exports/{id}", ITS_STAFF, 200,
                  "/staff/exports/{export}", "/api/v1/exports/{export}"),
    Case("GET /api/v1/exports/{id}/package", ITS_STAFF, "/api/v1/exports/{export}/package", shows="problem.yaml"),
    Case("GET /api/v1/exports/{id}/package", (401, 403, 403, 404, 404, 404), "/api/v1/exports/{publication}/package"),
    *page_and_api("GET /staff/rejudges", "GET /api/v1/rejudges", ANY_STAFF, 200),
    *page_and_api("POST /staff/rejudges", "POST /api/v1/rejudges", also(ITS_REJUDGERS, setter=201, admin=201), 303,
                  body={"submission": "{id}"}),
    Case("POST /api/v1/rejudges", (401, 403, 403, 201, 403, 201), "/api/v1/rejudges?problem=one"),
    Case("POST /api/v1/rejudges", (401, 403, 403, 201, 404, 201), "/api/v1/rejudges?problem=veiled"),
    *page_and_api("GET /staff/rejudges/{id}", "GET /api/v1/rejudges/{id}", ITS_REJUDGERS, 200,
                  "/staff/rejudges/{applied}", "/api/v1/rejudges/{applied}"),
    *page_and_api("POST /staff/rejudges/{id}/apply", "POST /api/v1/rejudges/{id}/apply", ITS_REJUDGERS, 303,
                  "/staff/rejudges/{applied}/apply", "/api/v1/rejudges/{applied}/apply"),
    *page_and_api("POST /staff/rejudges/{id}/discard", "POST /api/v1/rejudges/{id}/discard", ITS_REJUDGERS, 303,
                  "/staff/rejudges/{discarded}/discard", "/api/v1/rejudges/{discarded}/discard"),

    *page_and_api("GET /staff/users", "GET /api/v1/users", ADMIN, 200),
    *page_and_api("POST /staff/users", "POST /api/v1/users", ADMIN_ADDS, 200, body={"name": "{new_name}"}),
    *page_and_api("POST /staff/users/{name}", "PATCH /api/v1/users/{name}", ADMIN, 303, body={"role": "setter"}),
    *page_and_api("POST /staff/users/{name}/password", "POST /api/v1/users/{name}/password", ADMIN, 200),
    *page_and_api("POST /staff/invitations", "POST /api/v1/invitations", ADMIN_ADDS, 200),
    Case("GET /staff/roster", (LOGIN, 403, 403, 403, 403, 200)),
    *page_and_api("POST /staff/roster", "POST /api/v1/rosters", ADMIN_ADDS, 200,
                  body={"file": "username\npawn\n", "keep_existing": "true"}),

    *page_and_api("GET /contests", "GET /api/v1/contests", EVERYONE, 200),
    Case("GET /staff/contests", STAFF_PAGE),
    *page_and_api("POST /staff/contests", "POST /api/v1/contests", (401, 403, 403, 201, 201, 201), 303,
                  body={**CONTEST, "id": "{new_name}"}),
    *(case for contest in ("{contest}", "soon", "past") for case in in_contest("GET", EVERYONE, contest=contest)),
    Case("GET /api/v1/contests/{contest}/events", EVERYONE),
    *in_contest("GET /problems/{problem}", ADMITTED, shows=IN_CLOSED),
    *in_contest("GET /problems/{problem}", ORGANISERS_SEE, contest="soon", shows=IN_HIDDEN),
    *in_contest("GET /problems/{problem}", EVERYONE, contest="past"),
    *(case for contest, statuses in {"closed": ADMITTED_ADD, "soon": ORGANISERS_ADD, "past": USERS_ADD}.items()
      for body in [{**PROGRAM, "problem": "A", "contest": contest}]
      for case in (Case("POST /api/v1/runs", statuses, f"/api/v1/runs?contest={contest}", body),
                   *page_and_api("POST /contests/{contest}/problems/{problem}", "POST /api/v1/submissions", statuses,
                                 303, f"/contests/{contest}/problems/A", f"/api/v1/submissions?contest={contest}",
                                 body=body))),
    *page_and_api("GET /contests/{contest}/submissions", "GET /api/v1/submissions", USERS, 200,
                  "", "/api/v1/submissions?contest={contest}"),
    *in_contest("GET /standings", ADMITTED),
    *in_contest("GET /standings", EVERYONE, contest="soon"),
    Case("GET /api/v1/contests/{contest}/race", ADMITTED),
    *in_contest("GET /reveal", ORGANISERS_SEE, contest="past"),
    *in_contest("GET /clarifications", ADMITTED, shows=IN_QUESTION),
    *in_contest("POST /clarifications", ADMITTED_ADD, 303, body={"text": "When?"}),
    *in_contest("POST /join", also((401, 200, 403, 409, 409, 409), co_organiser=409), 303),
    *in_contest("POST /join", also((401, 200, 200, 409, 409, 409), co_organiser=409), 303, "soon"),
    *in_contest("POST /leave", USERS, 303, "soon"),
    *in_contest("POST /virtual", USERS, 303, "replayed"),

    *in_contest("GET /manage", ORGANISERS, api="GET /teams"),
    *in_contest("POST /manage", ORGANISERS, 303, api="PATCH", body={"title": "Renamed"}),
    *in_contest("POST /manage", ITS_SETTER, 303, "past", api="PATCH", body={"organisers": "co_organiser"}),
    *in_contest("POST /delete", ITS_SETTER, 303, "{new_contest}", api="DELETE"),
    *in_contest("POST /end", ORGANISERS, 303, "past"),
    *in_contest("POST /unfreeze", ORGANISERS, 303, "replayed"),
    *in_contest("POST /problems/{problem}/pin", ITS_SETTER, 303),
    *in_contest("POST /problems/{problem}/pin", ORGANISERS, 303, "past"),
    *in_contest("POST /clarifications/{id}/answer", ORGANISERS, 303, body={"text": "No"}),
    *in_contest("POST /announcements", ORGANISERS_ADD, 303, body={"text": "Pizza"}),
    *page_and_api("POST /contests/{contest}/announcements/{id}", "PATCH /api/v1/contests/{contest}/announcements/{id}",
                  ORGANISERS, 303, "/contests/closed/announcements/{announcement}",
                  "/api/v1/contests/closed/announcements/{announcement}", body={"text": "Pasta"}),
    *in_contest("POST /members/{member}/move", ORGANISERS, 303),
    *page_and_api("POST /contests/{contest}/members/{member}/remove",
                  "DELETE /api/v1/contests/{contest}/members/{member}", ORGANISERS, 303,
                  "/contests/soon/members/{new_member}/remove", "/api/v1/contests/soon/members/{new_member}"),
    *in_contest("POST /teams", ORGANISERS_ADD, 303, body={"members": "owner"}),
    *in_contest("POST /teams/{team}", ORGANISERS, 303, api="PATCH /teams/{team}", body={"extra_time": "5m"}),
    *page_and_api("POST /contests/{contest}/teams/{team}/remove", "DELETE /api/v1/contests/{contest}/teams/{team}",
                  ORGANISERS, 303, "/contests/soon/teams/{new_team}/remove", "/api/v1/contests/soon/teams/{new_team}"),
    *in_contest("GET /review", ORGANISERS, shows=IN_CLOSED),
    *in_contest("GET /similarity", ORGANISERS, shows=IN_CLOSED),
    *page_and_api("GET /contests/{contest}/similarity/{a}/{b}", "GET /api/v1/contests/{contest}/similarity/{a}/{b}",
                  ORGANISERS, 200, shows=IN_CLOSED),
    Case("GET /api/v1/contests/{contest}/export", ORGANISERS, "/api/v1/contests/{contest}/export?format=csv"),
    Case("POST /api/v1/rejudges", ORGANISERS_ADD, "/api/v1/rejudges?contest=past"),
    Case("GET /api/v1/rejudges/{id}", also(ITS_REJUDGERS, co_organiser=200), "/api/v1/rejudges/{of_contest}"),
    Case("GET /api/v1/submissions/{id}/source", also(OWNER_AND_ITS_STAFF, co_organiser=200),
         "/api/v1/submissions/{in_contest}/source", shows=IN_CLOSED),

    *page_and_api("GET /courses", "GET /api/v1/courses", USERS, 200),
    Case("GET /new-course", STAFF_PAGE),
    *page_and_api("POST /new-course", "POST /api/v1/courses", (401, 403, 403, 201, 201, 201), 303,
                  body={"id": "{new_name}", "title": "New"}),
    *in_course("GET", MEMBERS, shows=IN_HOMEWORK),
    *page_and_api("GET /problems/{problem}", "GET /api/v1/problems/{problem}", also(MEMBERS, nobody=404), 200,
                  "/problems/task", "/api/v1/problems/task", shows=IN_HOMEWORK),
    *in_course("GET /students/{login}", STUDENT_AND_STAFF, shows=IN_REASON),
    *in_course("GET /gradebook", COURSE_STAFF_ONLY, shows=IN_ROSTER),
    Case("GET /api/v1/courses/{course}/export", COURSE_STAFF_ONLY, shows=IN_ROSTER),
    *in_course("GET /homework/{homework}", COURSE_STAFF_ONLY, shows=IN_REASON),
    *in_course("GET /mistakes", COURSE_STAFF_ONLY),
    *in_course("GET /homework/{homework}/similarity", COURSE_STAFF_ONLY, shows=IN_HOMEWORK),
    *in_course("GET /homework/{homework}/similarity/{a=work}/{b=copied_work}", COURSE_STAFF_ONLY, shows=IN_COURSEWORK),
    Case("GET /api/v1/courses/{course}/questions", COURSE_STAFF_ONLY, shows=IN_COMMENT),
    *in_course("POST /homework/{homework}/extensions/{login}", COURSE_STAFF_ONLY, 303, body={"due": "in 9d"}),
    *in_course("POST /homework/{homework}/extensions/{login}/remove", COURSE_STAFF_ONLY, 303,
               api="DELETE /homework/{homework}/extensions/{login}"),
    *in_course("POST /homework/{homework}/overrides/{login=name}", TEACHERS, 303, body={"points": "1", "reason": "So"}),
    *in_course("POST /homework/{homework}/overrides/{login=name}/remove", TEACHERS, 303,
               api="DELETE /homework/{homework}/overrides/{login=name}"),
    *in_course("GET /settings", TEACHERS, api="GET /file"),
    *in_course("POST /settings", TEACHERS, 303, api="PATCH", body={"title": "Renamed"}),
    *in_course("POST /copy", TEACHERS_ADD, 303, body={"id": "{new_name}", "shift": "7d"}),
    *in_course("POST /delete", TEACHERS, 303, api="DELETE", course="{new_course}"),
    *(Case("GET /courses/{course}" + page, also(TEACHERS, nobody=LOGIN))
      for page in ("/roster", "/new-homework", "/homework/{homework}/edit")),
    *page_and_api("POST /courses/{course}/roster", "POST /api/v1/rosters", TEACHERS_ADD, 200, "",
                  "/api/v1/rosters?course={course}", body={"file": "username\nentrant\n"}),
    *in_course("POST /students", TEACHERS, 303, body={"logins": "entrant"}),
    *in_course("POST /students/{login=new_student}/remove", TEACHERS, 303, api="DELETE /students/{login=new_student}"),
    *in_course("POST /new-homework", TEACHERS_ADD, 303, api="POST /homework", body={**HOMEWORK, "id": "{new_name}"}),
    *in_course("POST /homework/{homework}/edit", TEACHERS, 303, api="PATCH /homework/{homework}", body={"title": "A"}),
    *in_course("POST /homework/{homework=new_homework}/delete", TEACHERS, 303,
               api="DELETE /homework/{homework=new_homework}"),
    Case("GET /submissions/{id}", also(READERS_OF_WORK, nobody=LOGIN), "/submissions/{work}", shows=IN_COMMENT),
    Case("GET /api/v1/submissions/{id}/source", READERS_OF_WORK, "/api/v1/submissions/{work}/source",
         shows=IN_COURSEWORK),
    Case("GET /api/v1/submissions/{id}/comments", READERS_OF_WORK, "/api/v1/submissions/{work}/comments",
         shows=IN_COMMENT),
    *page_and_api("POST /submissions/{id}", "POST /api/v1/submissions/{id}/comments",
                  {who: {200: 201}.get(status, status) for who, status in READERS_OF_WORK.items()}, 303,
                  "/submissions/{other_work}", "/api/v1/submissions/{other_work}/comments", body={"text": "Good"}),
    *page_and_api("POST /submissions/{id}/comments/{comment}/remove",
                  "DELETE /api/v1/submissions/{id}/comments/{comment}", also(READERS_OF_WORK, owner=403), 303,
                  "/submissions/{other_work}/comments/{new_comment}/remove",
                  "/api/v1/submissions/{other_work}/comments/{new_comment}"),
]

# These end or replace a browser's session, so it must be one of their own.
CHANGE_SESSION = ("POST /login", "POST /register", "POST /logout")
# These end the caller's tokens.
CHANGE_PASSWORD = ("POST /account/password", "POST /api/v1/me/password")


def printing(word):
    """The word is in what it prints, but not in its source."""
    return f'int puts(const char*); int main() {{ puts("{word[:2]}" "{word[2:]}"); }} // {IN_SOURCE}\n'


def add_contest(daemon, setter, name, **keys):
    body = {**CONTEST, "id": name, "organisers": ["co_organiser"], **keys}
    return daemon.api("POST", "/contests", body, setter)["id"]


def add_contests(daemon, owner, setter):
    """The values that name the closed one and what is in it."""
    publish(daemon, setter, "inner", IN_CLOSED, "?hidden=true")
    add_contest(daemon, setter, "closed", problems="inner", code=IN_CODE)
    add_contest(daemon, setter, "soon", problems="veiled", start="in 24h")
    for name in "past", "replayed":
        daemon.pass_time(add_contest(daemon, setter, name, freeze="30m"), 3 * 3600)
    add_contest(daemon, setter, "elsewhere", organisers=["other_organiser"], start="in 24h")
    entry = {**PROGRAM, "problem": "A", "contest": "closed", "source": f"{RIGHT}// {IN_CLOSED}\n"}
    return {"contest": "closed", "team": daemon.api("POST", "/contests/closed/join", {"code": IN_CODE}, owner)["id"],
            "member": "owner", "in_contest": daemon.api("POST", "/submissions", entry, owner)["id"],
            "of_contest": daemon.api("POST", "/rejudges", {"contest": "closed"}, setter)["id"],
            "announcement": daemon.api("POST", "/contests/closed/announcements", {"text": "Pizza"}, setter)["id"],
            "question": daemon.api("POST", "/contests/closed/clarifications", {"text": IN_QUESTION}, owner)["id"]}


def add_course(daemon, setter, name, **keys):
    body = {"id": name, "title": "Course", "teachers": ["co_teacher"], "assistants": ["assistant"], **keys}
    return daemon.api("POST", "/courses", body, setter)["id"]


def add_courses(daemon, users):
    """The values that name the setter's course and what is in it."""
    owner, setter = users["owner"], users["setter"]
    publish(daemon, setter, "task", IN_HOMEWORK, "?hidden=true")
    add_course(daemon, setter, "algo", homework=[{**HOMEWORK, "id": "week1", "problems": ["task"]}])
    roster = f"username,note\nowner,{IN_ROSTER}\nclassmate,\npawn,\n"
    daemon.api("POST", "/rosters", {"course": "algo", "file": roster}, setter)
    add_course(daemon, users["other_setter"], "other", teachers=[], assistants=["other_assistant"],
               homework=[{**HOMEWORK, "id": "week1", "problems": ["one"]}])
    daemon.api("POST", "/courses/other/students", {"logins": ["other_student"]}, users["other_setter"])
    work, other_work = (daemon.submit(owner, "task", "a.c", f"{RIGHT}// {IN_COURSEWORK}\n") for _ in range(2))
    daemon.api("POST", f"/submissions/{work}/comments", {"text": IN_COMMENT}, owner)
    daemon.api("POST", "/courses/algo/homework/week1/overrides/owner", {"points": 5, "reason": IN_REASON}, setter)
    return {"course": "algo", "homework": "week1", "login": "owner", "work": work, "other_work": other_work}


def add_copies(daemon, setter):
    """Someone else's submissions to compare with the owner's, in the closed contest and in the course."""
    copier = daemon.add_user("copier")
    daemon.api("POST", "/contests/closed/teams", {"members": "copier"}, setter)
    daemon.api("POST", "/rosters", {"course": "algo", "file": "username\ncopier\n"}, setter)
    return {"b": daemon.api("POST", "/submissions", {**PROGRAM, "problem": "A", "contest": "closed"}, copier)["id"],
            "copied_work": daemon.submit(copier, "task", "a.c", RIGHT)}


def course_values(site, target, name):
    """What a case deletes is made again for each caller."""
    daemon, setter = site.daemon, site.users["setter"]
    if "{new_course}" in target:
        return {"new_course": add_course(daemon, setter, name)}
    if "{new_homework}" in target:
        daemon.api("POST", "/courses/algo/homework", {**HOMEWORK, "id": name}, setter)
        return {"new_homework": name}
    if "{new_student}" in target:
        daemon.api("POST", "/courses/algo/students", {"logins": "entrant"}, setter)
        return {"new_student": "entrant"}
    if "{new_comment}" in target:
        path = f"/submissions/{site.values['other_work']}/comments"
        return {"new_comment": daemon.api("POST", path, {"text": "Hm"}, site.users["assistant"])["id"]}
    return {}


@pytest.fixture(scope="module")
def site(home):
    with running(home) as daemon:
        extras = {"pawn": "contestant", "entrant": "contestant"}
        users = {name: daemon.add_user(name, role) for name, role in {**ROLES, **extras}.items() if role}
        owner, setter = users["owner"], users["setter"]
        publish(daemon, setter, "one")
        values = {"problem": "one", "name": "pawn", "rival_password": users["rival"]["password"],
                  "publication": publish(daemon, setter, "veiled", IN_HIDDEN, "?hidden=true"),
                  "id": daemon.submit(owner, "one", IN_FILENAME + ".c", printing(IN_OUTPUT)),
                  "run": daemon.api("POST", "/runs", {**PROGRAM, "source": printing(IN_RUN)}, owner)["id"]}
        values["export"] = daemon.api("POST", "/exports", {"problem": "veiled"}, setter)["id"]
        daemon.wait_for(f"/exports/{values['export']}", setter)
        daemon.wait_for(f"/runs/{values['run']}", owner)
        daemon.wait_for(f"/submissions/{values['id']}", owner)
        for state, action in ("applied", "apply"), ("discarded", "discard"):
            values[state] = daemon.api("POST", "/rejudges", {"submission": values["id"]}, setter)["id"]
            daemon.wait_for(f"/rejudges/{values[state]}", setter, "ready")
            daemon.api("POST", f"/rejudges/{values[state]}/{action}", user=setter)
        daemon.wait_for(f"/submissions/{values['id']}/explanation", owner, "ready")
        values.update(add_contests(daemon, owner, setter), **add_courses(daemon, users))
        values.update(add_copies(daemon, setter), a=values["in_contest"])
        yield SimpleNamespace(daemon=daemon, users=users, values=values, browsers={}, names=itertools.count())


def browser_of(site, who, case):
    browser = None if case.route in CHANGE_SESSION else site.browsers.get(who)
    if browser is None or not browser.account:
        browser = Browser(site.daemon)
        if who != "nobody":
            browser.log_in(site.users[who])
    if case.route not in CHANGE_SESSION:
        site.browsers[who] = browser
    return browser


def attempt(site, case, who):
    method, pattern = case.route.split()
    user = site.users.get(who)
    values = {**site.values, "password": user["password"] if user else "", "new_name": f"new{next(site.names)}"}
    if "{new_token}" in case.target:
        values["new_token"] = site.daemon.api("POST", "/tokens", {}, site.users["owner"])["id"]
    if "{new_contest}" in case.target:
        values["new_contest"] = add_contest(site.daemon, site.users["setter"], values["new_name"])
    if "{new_team}" in case.target or "{new_member}" in case.target:
        values["new_member"] = "entrant"
        values["new_team"] = site.daemon.api("POST", "/contests/soon/join", {}, site.users["entrant"])["id"]
    target = (case.target or pattern).format(**values, **course_values(site, case.target, values["new_name"]))
    body = case.body
    if isinstance(body, dict):
        body = {name: value.format(**values) if str(value).startswith("{") else value for name, value in body.items()}
    if pattern.endswith("{contest}/events"):
        return first_pulse(site.daemon, target, user)
    if pattern in DOCUMENT["paths"]:
        return documented(method, target, site.daemon.request(method, target, body or None, user))
    browser = browser_of(site, who, case)
    return browser.get(target) if method == "GET" else browser.post(target, **body)


def test_the_table_knows_every_route(judge):
    assert {case.route for case in TABLE} == set(routes_of(judge)), "each route needs a Case in TABLE"


def test_the_document_has_the_daemons_routes_and_roles(judge):
    operations = {f"{method.upper()} {path}": operation for path, item in DOCUMENT["paths"].items()
                  for method, operation in item.items() if method != "parameters"}
    served = {route: role for route, role in routes_of(judge).items()
              if " /api/" in route or route in ("GET /healthz", "GET /metrics")}
    assert {route: operation["x-role"] for route, operation in operations.items()} == served, (
        "openapi.json must describe each API route, with its least role as x-role")
    for route, operation in operations.items():
        assert ({} in operation.get("security", DOCUMENT["security"])) == (served[route] == "anyone"), route


def test_the_document_is_served_and_its_schemas_are_sound(site):
    assert site.daemon.api("GET", "/openapi.json") == DOCUMENT
    for schema in DOCUMENT["components"]["schemas"].values():
        Draft202012Validator.check_schema(schema)


def test_an_undocumented_or_missing_field_is_noticed(site):
    record = site.daemon.api("GET", f"/submissions/{site.values['id']}", user=site.users["owner"])
    schema = {"$ref": "#/components/schemas/Submission"}
    check_schema(record, schema)
    for changed in {**record, "extra": 1}, {name: value for name, value in record.items() if name != "verdict"}:
        with pytest.raises(ValidationError):
            check_schema(changed, schema)


@pytest.mark.parametrize("case", TABLE, ids=str)
def test_each_caller_gets_what_is_theirs_and_no_more(site, case):
    found = {}
    for who in ROLES:
        reply = attempt(site, case, who)
        if case.route in CHANGE_PASSWORD and (user := site.users.get(who)):
            proof = {"name": user["name"], "password": user["password"]}
            user["token"] = site.daemon.api("POST", "/tokens", proof)["token"]
        found[who] = LOGIN if reply.headers.get("Location", "").startswith("/login") else reply.status
        shown = reply.body.decode(errors="replace") + str(reply.headers)
        assert [word for word, allowed in SECRETS.items() if word in shown and who not in allowed.split()] == [], who
        assert reply.status != 200 or case.shows in shown, who
        assert "default-src 'none'" in reply.headers["Content-Security-Policy"]
    assert found == also(case.statuses), site.daemon.log.read_text()[-2000:]


def test_lists_hold_only_what_the_caller_may_see(site):
    def seen_by(path, key, wanted, callers):
        records = {who: call(site.daemon, "GET", path, user=site.users.get(who)).json[key] for who in callers}
        return {who for who in callers if wanted in [record["id"] for record in records[who]]}

    staff, submission = ("setter", "other_setter", "admin", "co_organiser", "other_organiser"), site.values["id"]
    assert seen_by("/problems", "problems", "veiled", ROLES) == {"setter", "admin"}
    assert seen_by("/problems?q=veiled", "problems", "veiled", ROLES) == {"setter", "admin"}
    assert seen_by("/submissions", "submissions", submission, ("owner", "rival", *staff)) == {"owner"}
    for query in "all=true", "user=owner", "all=true&problem=one":
        path = f"/submissions?before={submission + 1}&{query}"
        assert seen_by(path, "submissions", submission, staff) == {"setter", "admin"}
    assert seen_by("/rejudges", "rejudges", site.values["applied"], staff) == {"setter", "admin"}
    organisers = {"setter", "admin", "co_organiser"}
    assert seen_by("/rejudges", "rejudges", site.values["of_contest"], staff) == organisers
    assert seen_by("/submissions?q=own", "submissions", site.values["in_contest"], staff) == organisers


@pytest.mark.parametrize("page", ["/submissions?all=true&user=owner", "/problems/one", "/staff/submissions?before=2"])
def test_pages_link_only_to_submissions_that_the_caller_may_see(site, page):
    case, link = Case("GET " + page, ()), f'"/submissions/{site.values["id"]}"'
    linked = {who for who in ROLES if link in attempt(site, case, who).text}
    assert linked == ({"setter", "admin"} if page.startswith("/staff") else {"owner"})


@pytest.mark.parametrize("path, number", [("/submissions/{}", "id"), ("/submissions/{}/source", "id"),
                                          ("/runs/{}", "run"), ("/publications/{}", "publication"),
                                          ("/exports/{}", "export"), ("/rejudges/{}", "applied")])
def test_what_is_anothers_looks_like_what_is_not_there(site, path, number):
    anothers, absent = (call(site.daemon, "GET", path.format(each), user=site.users["other_setter"])
                        for each in (site.values[number], 999999))
    assert (anothers.status, anothers.body) == (404, absent.body)


def test_a_verdict_to_filter_by_may_be_in_any_case_but_must_exist(site):
    def listed(verdict):
        return call(site.daemon, "GET", f"/submissions?verdict={verdict}", user=site.users["owner"])

    assert listed("wa").json == listed("WA").json and listed("wa").json["submissions"]
    assert listed("RE").status == 400 and "RTE" in listed("RE").json["error"]["message"]


def test_every_bundled_problem_is_as_documented(site):
    for problem in site.daemon.api("GET", "/problems")["problems"]:
        assert call(site.daemon, "GET", f"/problems/{problem['id']}", user=site.users["admin"]).status == 200


def test_a_rejudge_that_changes_a_verdict_is_as_documented(site):
    daemon, setter = site.daemon, site.users["other_setter"]
    publish(daemon, setter, "moving")
    number = daemon.submit(setter, "moving", "a.c", RIGHT)
    assert daemon.wait_for(f"/submissions/{number}", setter)["verdict"] == "AC"
    upload = daemon.api("POST", "/publications", problem_zip("moving", answer=2), setter)["id"]
    daemon.wait_for(f"/publications/{upload}", setter)
    assert call(daemon, "GET", f"/publications/{upload}", user=setter).json["version"] == 2
    path = f"/rejudges/{daemon.api('POST', '/rejudges', {'problem': 'moving'}, setter)['id']}"
    eventually(lambda: call(daemon, "GET", path, user=setter).json["status"] == "ready")
    change, = call(daemon, "POST", path + "/apply", user=setter).json["changes"]
    assert (change["before"]["verdict"], change["after"]["verdict"]) == ("AC", "WA")
    assert call(daemon, "POST", path + "/discard", user=setter).status == 409
