"""A daemon that a whole module shares, and two clients: one for the API, and one that keeps cookies."""

import html
import io
import json
import os
import re
import signal
import zipfile
from contextlib import contextmanager
from http.cookies import SimpleCookie
from urllib.parse import urlencode

from api_document import documented
from conftest import make_judge
from daemon import Daemon
from harness import ENGINE, ONE_TEST

RIGHT = 'int puts(const char*); int main() { puts("1"); }\n'
WRONG = 'int puts(const char*); int main() { puts("7"); }\n'


@contextmanager
def running(home, *options, engine=ENGINE, **sections):
    judge = make_judge(home, os.getuid())
    judge.engine = engine
    daemon = Daemon(judge)
    daemon.configure(**{"queue": {"explain_budget": "1s"}, **sections})
    try:
        yield daemon.start(*options)
    finally:
        daemon.stop(signal.SIGKILL)


def problem_zip(name, title="One", answer=1, padding=0):
    """Of a problem with one test. Nothing is compressed, so the padding adds exactly that many bytes."""
    spec = ONE_TEST.format(time="2s", memory="256MiB", tests="[]").replace("One", json.dumps(title))
    row = " 1 ".join("0" * answer)
    spec = spec.replace(r'"1 1\n0\n", output: "1"', rf'"1 {2 * answer - 1}\n{row}\n", output: "{answer}"')
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr(f"{name}/problem.yaml", spec)
        archive.writestr(f"{name}/notes.txt", "x" * padding)
    return packed.getvalue()


def publish(daemon, setter, name, title="One", query=""):
    """The publication's id."""
    number = daemon.api("POST", "/publications" + query, problem_zip(name, title), setter)["id"]
    outcome = daemon.wait_for(f"/publications/{number}", setter)
    assert outcome["published"], outcome
    return number


def routes_of(judge):
    """The least role, by "METHOD PATH"."""
    return {f"{each['method']} {each['path']}": each["role"] for each in judge("serve", "--routes").json["routes"]}


def call(daemon, method, path, body=None, user=None, headers=None):
    """A call of the API, which need not succeed but must be as documented."""
    target = "/api/v1" + path
    return documented(method, target, daemon.request(method, target, body, user, headers))


class Browser:
    """Keeps cookies, and sends forms with the CSRF token that it was last shown."""

    def __init__(self, daemon, headers=None):
        self.daemon = daemon
        self.headers = headers or {}
        self.cookies = {}
        self.csrf = None

    def request(self, method, path, body=None, headers=None):
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items() if value)
        reply = self.daemon.request(method, path, body, headers={"Cookie": cookies, **self.headers, **(headers or {})})
        for line in reply.headers.get_all("Set-Cookie", []):
            self.cookies.update({name: cookie.value for name, cookie in SimpleCookie(line).items()})
            self.csrf = None
        return reply

    def get(self, path):
        return self.request("GET", path)

    def token(self):
        if self.csrf is None:
            page = self.get("/login")
            assert page.status == 200, page.text
            self.csrf = re.search(r'name="csrf" value="(\w+)"', page.text)[1]
        return self.csrf

    def post(self, path, headers=None, **fields):
        return self.request("POST", path, urlencode({"csrf": self.token(), **fields}),
                            {"Content-Type": "application/x-www-form-urlencoded", **(headers or {})})

    def form(self, page, action, **fields):
        """What pressing the button of that form would send, with these fields filled in."""
        text = html.unescape(self.get(page).text)
        form = re.search(rf'<form [^>]*method="post" action="{re.escape(action)}[?"].*?</form>', text, re.S)[0]
        return {**dict(re.findall(r'<input type="hidden" name="(\w+)" value="([^"]*)"', form)), **fields}

    def follow(self, reply):
        """The page that a reply leads to."""
        return self.get(reply.headers["Location"]) if reply.status == 303 else reply

    def try_login(self, user, **fields):
        return self.post("/login", **{"name": user["name"], "password": user["password"], **fields})

    def log_in(self, user):
        reply = self.try_login(user)
        assert reply.status == 303, reply.text
        return self

    @property
    def account(self):
        """Whose session it holds, or None."""
        reply = self.get("/api/v1/me")
        assert reply.status in (200, 401), reply.text
        return reply.json if reply.status == 200 else None
