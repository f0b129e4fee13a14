"""The daemon as an HTTP server: slow, large and malformed requests, and text that is not what it should be."""

import base64
import html
import http.client
import json
import re
import select
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from urllib.parse import quote, urlsplit

import pytest

from api_document import documented, events_in
from site_clients import RIGHT, WRONG, Browser, call, problem_zip, publish, running
from daemon import TIMEOUT, Reply, eventually
from harness import BUNDLED, NOT_PAINTED

KIB = 1024
LIMITS = {"source_size": "8KiB", "run_input_size": "1KiB", "upload_size": "128KiB", "compile_log_size": "1KiB",
          "submissions_per_minute": 1000}
PROGRAM = {"problem": "one", "filename": "a.c", "source": RIGHT}
STALLS = [b"", b"GET /healthz HTTP/1.1\r\nHo",
          b"POST /api/v1/tokens HTTP/1.1\r\nHost: a\r\nContent-Length: 100\r\n\r\n{",
          b"POST /api/v1/tokens HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n1\r\n{\r\n"]
MARKUP = "<script>alert(1)<"
ESCAPE = "\x1b[31m"


@pytest.fixture(scope="module")
def site(home):
    with running(home, limits=LIMITS, server={"timeout": "1h"}) as daemon:
        daemon.user = daemon.add_user("ann", "admin")
        daemon.browser = Browser(daemon).log_in(daemon.user)
        publish(daemon, daemon.user, "one")
        yield daemon


def opened(daemon, sent=b""):
    address = urlsplit(daemon.url)
    connection = socket.create_connection((address.hostname, address.port), TIMEOUT)
    connection.sendall(sent)
    return connection


def reply_on(connection):
    with closing(http.client.HTTPResponse(connection)) as response:
        response.begin()
        return Reply(response.status, response.headers, response.read())


def rest_of(connection):
    """All that comes until the daemon closes it."""
    with connection.makefile("rb") as stream:
        return stream.read()


def raw(daemon, sent):
    with opened(daemon, sent) as connection:
        return reply_on(connection)


def head_of_post(site, path, *lines):
    lines = (f"POST /api/v1{path} HTTP/1.1", "Host: a", f"Authorization: Bearer {site.user['token']}", *lines, "", "")
    return "\r\n".join(lines).encode()


def post(site, path, body, chunked=False, headers=None):
    if chunked:
        whole = json.dumps(body).encode() if isinstance(body, dict) else body
        body = (whole[at:at + 1000] for at in range(0, len(whole), 1000))
    return call(site, "POST", path, body, site.user, headers)


def assert_too_large(reply, limit):
    assert reply.status == 413 and limit in reply.json["error"]["message"], reply.text


def submit_bytes(site, source, filename="a.c"):
    body = {"problem": "one", "filename": filename, "source_base64": base64.b64encode(source).decode()}
    return post(site, "/submissions", body).json["id"]


def finished(site, path, status="done"):
    site.wait_for(path, site.user, status)
    return call(site, "GET", path, user=site.user).json


def page(site, path):
    """Its HTML, once that is found to be UTF-8 with no control character and none of our markup."""
    reply = site.browser.get(path)
    assert reply.status == 200
    assert not re.search(r"[\x00-\x08\x0b\x0e-\x1f]", reply.text) and MARKUP not in reply.text
    return reply.text


def download(site, number):
    return call(site, "GET", f"/submissions/{number}/source", user=site.user)


def test_stalled_connections_hold_up_nobody(site):
    with ExitStack() as stack:
        stalled = [stack.enter_context(opened(site, sent)) for sent in STALLS * 16]
        assert site.request("GET", "/healthz").status == 200
        assert post(site, "/tokens", {}).status == 201
        assert select.select(stalled, [], [], 0)[0] == []


def test_stalled_and_idle_connections_are_dropped(idle_daemon):
    idle_daemon.configure(server={"timeout": "1s"})
    daemon = idle_daemon.start("--workers", "0")
    with ExitStack() as stack:
        stalled = [stack.enter_context(opened(daemon, sent)) for sent in STALLS]
        idle = stack.enter_context(opened(daemon, b"GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n"))
        for connection in (*stalled, idle):
            connection.settimeout(20)  # sooner than the default would drop it
        assert rest_of(idle).startswith(b"HTTP/1.1 200")
        assert all(re.match(rb"$|HTTP/1.1 4", rest_of(connection)) for connection in stalled)
    assert daemon.request("GET", "/healthz").status == 200


@pytest.mark.parametrize("limit", ["connections", "connections_per_address"])
def test_connections_past_the_limit_are_refused_until_one_closes(idle_daemon, limit):
    idle_daemon.configure(server={limit: 3, "timeout": "1h"})
    daemon = idle_daemon.start("--workers", "0")
    asking = b"GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n"
    with ExitStack() as stack:
        held = [stack.enter_context(opened(daemon, asking)) for _ in range(3)]
        assert [reply_on(connection).status for connection in held] == [200] * 3
        refused = raw(daemon, asking)
        assert (refused.status, refused.json["error"]["code"]) == (503, "server.crowded")
        held[0].close()
        eventually(lambda: raw(daemon, asking).status == 200)


def test_a_head_may_have_16_kib(site):
    start, end = b"GET /healthz?", b" HTTP/1.1\r\nHost: a\r\n\r\n"
    assert raw(site, start.ljust(16 * KIB - len(end), b"x") + end).status == 200
    refused = raw(site, start + b"x" * 16 * KIB + end)
    assert (refused.status, refused.json["error"]["code"]) == (431, "server.long_header")


@pytest.mark.parametrize("size, status", [(100, 201), (70 * KIB, 431)])
def test_a_field_after_a_chunked_body_has_the_same_limit(site, size, status):
    sent = head_of_post(site, "/tokens", "Transfer-Encoding: chunked") + b"2\r\n{}\r\n0\r\nX-Pad: " + b"x" * size
    assert raw(site, sent + b"\r\n\r\n").status == status
    assert site.request("GET", "/healthz").status == 200


def test_a_request_for_a_whole_url_is_served(site):
    assert raw(site, b"GET HTTP://a:80/healthz?b=/ HTTP/1.1\r\nHost: a:80\r\n\r\n").status == 200


@pytest.mark.parametrize("chunked", [False, True], ids=["declared", "chunked"])
class TestSizeLimits:
    @pytest.mark.parametrize("path", ["/submissions", "/runs"])
    def test_source(self, site, chunked, path):
        assert post(site, path, {**PROGRAM, "source": RIGHT.ljust(8 * KIB)}, chunked).status == 201
        for size in 8 * KIB + 1, 1024 * KIB:
            assert_too_large(post(site, path, {**PROGRAM, "source": RIGHT.ljust(size)}, chunked), "8 KiB")

    def test_run_input(self, site, chunked):
        text = "1 509\n" + "0 " * 508 + "0\n"
        assert len(text) == KIB
        assert post(site, "/runs", {**PROGRAM, "input": text}, chunked).status == 201
        assert_too_large(post(site, "/runs", {**PROGRAM, "input": text + "\n"}, chunked), "1 KiB")

    def test_upload(self, site, chunked):
        room = 128 * KIB - len(problem_zip("padded"))
        assert post(site, "/publications", problem_zip("padded", padding=room), chunked).status == 201
        assert_too_large(post(site, "/publications", problem_zip("padded", padding=room + 1), chunked), "128 KiB")

    def test_any_other_body(self, site, chunked):
        assert post(site, "/tokens", b"{}".ljust(64 * KIB), chunked).status == 201
        assert_too_large(post(site, "/tokens", b"{}".ljust(64 * KIB + 1), chunked), "64 KiB")


def test_the_limit_on_source_counts_bytes_however_they_are_spelt(site):
    source = RIGHT.ljust(8 * KIB)
    spelt = "".join(f"\\u{ord(character):04x}" for character in source)
    assert post(site, "/submissions", f'{{"problem": "one", "language": "cpp17", "source": "{spelt}"}}').status == 201
    assert_too_large(post(site, "/submissions", {**PROGRAM, "source": RIGHT + "//" + "가" * 3 * KIB}), "8 KiB")


def test_a_large_body_is_refused_before_it_is_sent(site):
    assert_too_large(raw(site, head_of_post(site, "/publications", f"Content-Length: {2 ** 40}")), "128 KiB")
    assert raw(site, b"POST /api/v1/publications HTTP/1.1\r\nHost: a\r\nContent-Length: 100000\r\n\r\n").status == 401


def test_a_client_that_waits_for_leave_to_send_gets_it(site):
    with opened(site, head_of_post(site, "/tokens", "Content-Length: 2", "Expect: 100-continue")) as connection:
        assert connection.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
        connection.sendall(b"{}")
        assert reply_on(connection).status == 201


def test_a_client_of_http_1_0_is_never_told_to_continue(site):
    head = head_of_post(site, "/tokens", "Content-Length: 2", "Expect: 100-continue").replace(b"/1.1", b"/1.0")
    with opened(site, head + b"{}") as connection:
        assert rest_of(connection).startswith(b"HTTP/1.1 201")


@pytest.mark.parametrize("sent", [
    b"nonsense\r\n\r\n", b"GET /healthz HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n"],
    ids=["head", "body"])
def test_a_malformed_request_is_refused_and_ends_the_connection(site, sent):
    with opened(site, sent) as connection:
        reply = reply_on(connection)
        assert reply.status == 400
        assert reply.json["error"]["code"] == "server.malformed"
        assert rest_of(connection) == b""


@pytest.mark.parametrize("body, said", [
    (b'{"problem":\n  one}', "json.malformed"), (b"{} {}", "json.malformed"), (b"[" * 50_000, "json.malformed"),
    (b'{"problem": "\xff"}', "json.malformed"), (b'{"problem": "one"', "json.malformed"), (b"[]", "field.bad"),
    (b"", "field.missing"), ({**PROGRAM, "source": 7}, "field.bad"), ({**PROGRAM, "problem": ["one"]}, "field.bad"),
    ({**PROGRAM, "source": None}, "field.missing"), ({**PROGRAM, "source": " \n"}, "file.empty"),
    ({**PROGRAM, "source": None, "source_base64": "!?"}, "field.bad"),
    ({**PROGRAM, "source_base64": "eA=="}, "usage.conflict"),
    ({**PROGRAM, "filename": "a.txt"}, "submit.which_language")], ids=lambda value: ascii(value)[-30:])
def test_a_malformed_body_is_refused_with_the_reason(site, body, said):
    reply = post(site, "/submissions", body)
    assert (reply.status, reply.json["error"]["code"]) == (400, said)


@pytest.mark.parametrize("path", ["/api/v1/nothing", "/api/v1/submissions/x", "/api/v1/submissions/" + "9" * 30,
                                  "/static/../templates/site/layout.html",
                                  "/static/..%2Ftemplates%2Fsite%2Flayout.html"])
def test_what_is_not_there_is_not_found(site, path):
    assert site.request("GET", path, user=site.user).status == 404


@pytest.mark.parametrize("path", ["/healthz", "/api/v1/problems/one", "/static/style.css", "/api/v1/nothing"])
def test_head_gives_the_headers_of_get_and_no_body(site, path):
    got = site.request("GET", path)
    with opened(site, f"HEAD {path} HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n".encode()) as connection:
        head, _, body = rest_of(connection).decode().partition("\r\n\r\n")
    assert head.startswith(f"HTTP/1.1 {got.status}") and body == ""
    assert f"Content-Length: {len(got.body)}" in head.split("\r\n")


def test_a_wrong_method_is_told_the_right_ones(site):
    reply = site.request("PUT", "/api/v1/submissions", user=site.user)
    assert (reply.status, reply.json["error"]["code"]) == (405, "refusal.method")
    assert set(reply.headers["Allow"].split(", ")) - {"HEAD"} == {"GET", "POST"}


def test_one_connection_carries_many_requests_in_order(site):
    requests = [head_of_post(site, "/tokens", "Content-Length: 2") + b"{}",
                b"GET /api/v1/me HTTP/1.1\r\nHost: a\r\n\r\n", b"HEAD /healthz HTTP/1.1\r\nHost: a\r\n\r\n",
                b"GET /api/v1/nothing HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n"]
    with opened(site, b"".join(requests)) as connection:
        assert re.findall(rb"HTTP/1.1 (\d+)", rest_of(connection)) == [b"201", b"401", b"200", b"404"]


def test_an_idempotency_key_makes_one_submission_for_each_user(site):
    def send(body=PROGRAM, key="first", user=site.user):
        return call(site, "POST", "/submissions", body, user, {"Idempotency-Key": key})

    first = send().json["id"]
    assert send().json["id"] == send(key='"first"').json["id"] == first
    for change in {"source": WRONG}, {"problem": "maze-route"}, {"language": "cpp17"}:
        assert send({**PROGRAM, **change}).status == 409
    assert send(key="second").json["id"] == first + 1
    assert send(user=site.add_user("bob")).json["id"] == first + 2


def test_simultaneous_repeats_make_one_submission(site):
    before = post(site, "/submissions", PROGRAM).json["id"]
    with ThreadPoolExecutor(12) as pool:
        sent = [pool.submit(site.api, "POST", "/submissions", PROGRAM, site.user, {"Idempotency-Key": "race"})
                for _ in range(24)]
    assert {each.result()["id"] for each in sent} == {before + 1}
    assert post(site, "/submissions", PROGRAM).json["id"] == before + 2


def test_the_event_stream_follows_a_submission_until_it_is_explained(site):
    path = f"/submissions/{site.submit(site.user, 'one', 'a.c', WRONG)}"
    events = events_in(call(site, "GET", path + "/events", user=site.user).text)
    statuses = [event["status"] for event in events]
    assert statuses == sorted(statuses, key=["queued", "judging", "done"].index)
    assert all(one != other for one, other in zip(events, events[1:]))
    assert (events[-1]["verdict"], events[-1]["explanation"]) == ("WA", "ready")
    assert events_in(call(site, "GET", path + "/events", user=site.user).text) == [finished(site, path)] == events[-1:]


def test_an_event_comes_before_the_verdict_and_streams_hold_up_nobody(idle_daemon):
    user = idle_daemon.add_user("ann")
    daemon = idle_daemon.start("--workers", "0")
    target = f"/api/v1/submissions/{daemon.submit(user, 'maze-route', 'a.c', RIGHT)}/events"
    with ExitStack() as stack:
        for _ in range(16):
            connection = stack.enter_context(closing(daemon.connect()))
            connection.request("GET", target, headers={"Authorization": f"Bearer {user['token']}"})
            stream = stack.enter_context(connection.getresponse())
            opening = b"".join(stream.readline() for _ in range(5))
            documented("GET", target, Reply(stream.status, stream.headers, opening))
            assert events_in(opening.decode())[0]["status"] == "queued"
        assert daemon.request("GET", "/healthz").status == 200
        assert daemon.stop() == 0


def test_stray_bytes_in_source_and_output_are_kept_and_shown_safely(site):
    source = (b'/* \xff\xfe\x00\xc3 */ long write(int, const void*, unsigned long);\r\n'
              b'int main() { write(1, "a\\377\\0b\\n", 5); write(2, "c\\0\\303d", 4); }\n')
    number = submit_bytes(site, source)
    assert finished(site, f"/submissions/{number}")["verdict"] == "WA"
    assert download(site, number).body == source
    found = finished(site, f"/submissions/{number}/explanation", "ready")["counterexample"]
    assert (found["actual"], found["stderr"]) == ("a\ufffd\0b\n", "c\0\ufffdd")
    assert "a\ufffd" in page(site, f"/submissions/{number}")


# No one compiler can be made to print both: the assembler stops at NUL, and javac quotes a line that holds it.
@pytest.mark.parametrize("filename, source, logged", [
    ("a.c", rb'__asm__(".print \"before\\377\\033[31m<script>alert(1)<after\"\n.err"); int main() {}',
     f"before\ufffd{ESCAPE}{MARKUP}after"),
    ("Main.java", b"public class Main { /* before\0after */ int number = missing; }", "before\0after")],
    ids=["not UTF-8", "NUL"])
def test_stray_bytes_in_a_compilers_log_are_kept_and_shown_safely(site, filename, source, logged):
    number = submit_bytes(site, source, filename)
    record = finished(site, f"/submissions/{number}")
    assert record["verdict"] == "CE" and logged in record["compile_log"]
    assert page(site, f"/submissions/{number}").count("before") >= 2  # in the source and in the log


@pytest.mark.parametrize("shift", ["", "x", "xx"])
def test_a_cut_text_ends_on_a_character_boundary(site, shift):
    printing = f'#include <stdio.h>\nint main() {{ printf("{shift}"); for (int i = 0; i < 50000; ++i) printf("가"); }}'
    run = post(site, "/runs", {**PROGRAM, "source": printing}).json["id"]
    refused = submit_bytes(site, f'#error {shift}{"가" * 2000}{shift}\n'.encode())
    actual = finished(site, f"/runs/{run}")["tests"][0]["actual"]
    assert re.fullmatch(shift + "가{1000,49999}", actual)
    log = finished(site, f"/submissions/{refused}")["compile_log"]
    assert 0 < log.count("가") < 2000 and "\ufffd" not in log


def test_markup_and_escapes_stay_text(site):
    text = f"\"'>{MARKUP}{ESCAPE}"
    publish(site, site.user, "marked", f"\"'>{MARKUP}")
    literal = text.replace('"', r"\"").replace("\x1b", r"\033")
    source = f'int puts(const char*); int main() {{ puts("{literal}"); }} // </textarea></pre>{text}\n'
    number = site.submit(site.user, "marked", text + "\r\nX-Added: 1.c", source)
    assert text in finished(site, f"/submissions/{number}/explanation", "ready")["counterexample"]["actual"]
    for path in f"/submissions/{number}", "/problems", "/problems/marked", "/staff/problems", "/?q=" + quote(text):
        assert MARKUP in html.unescape(page(site, path)), path
    for path in "/submissions", "/staff/submissions", "/login?next=/" + quote(text):
        page(site, path)
    site.api("POST", "/tokens", {"label": MARKUP}, site.user)
    assert MARKUP in html.unescape(page(site, "/account"))
    for reply in Browser(site).post("/register", name=text, password=text), site.browser.get("/problems/" + MARKUP):
        assert reply.status in (400, 404) and MARKUP not in reply.text and ESCAPE not in reply.text

    headers = download(site, number).headers
    assert re.fullmatch(r"attachment; filename\*=UTF-8''[\w%.~-]+", headers["Content-Disposition"])
    assert "X-Added" not in headers
    raw(site, b"GET /\xc2\x9b31m\xff%0Aforged HTTP/1.1\r\nHost: a\r\n\r\n")
    log = site.log.read_text()
    assert "forged" in log and not re.search(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]|^forged|^X-Added", log, re.MULTILINE)


def test_a_file_is_decoded_for_users_and_visitors_up_to_their_limits(site):
    def decode(content, user=None):
        return call(site, "POST", "/text", {"file_base64": base64.b64encode(content).decode()}, user)

    for content, text in [("가 똠\r\n".encode("cp949"), "가 똠\n"), (b"", ""), (b"caf\xe9", "caf\ufffd"),
                          (b"PK\3\4\x14\0\6\0", None), (RIGHT.encode() + b"\0", None)]:
        assert decode(content).json == {"text": text}
    assert len(decode(b"a" * 4096 * KIB, site.user).json["text"]) == 4096 * KIB
    assert_too_large(decode(b"a" * 4200 * KIB, site.user), "4 MiB")
    assert_too_large(decode(b"a" * 100 * KIB), "8 KiB")


def test_a_cp949_file_with_a_korean_name(site):
    source = ("// 미로를 푸는 똠방각하\r\n" + RIGHT).encode("cp949")
    number = submit_bytes(site, source, "C:\\과제\\미로 찾기.c")
    record = finished(site, f"/submissions/{number}")
    assert (record["verdict"], record["filename"]) == ("AC", "미로 찾기.c")
    reply = download(site, number)
    assert (reply.body, reply.headers.get_filename()) == (source, "미로 찾기.c")
    assert "미로를 푸는 똠방각하" in page(site, f"/submissions/{number}")


@pytest.mark.parametrize("problem", [problem for problem in BUNDLED if problem not in NOT_PAINTED])
def test_a_samples_grid_can_be_painted_and_read_back(site, problem):
    sample = site.api("GET", f"/problems/{problem}")["samples"][0]
    path = f"/problems/{problem}/grid"
    read = post(site, path, {"input": sample["input"]}).json
    painted = site.api("POST", path, {"grid": read["grid"]}, site.user)
    again = site.api("POST", path, {"input": painted["input"]}, site.user)
    assert read["valid"] and painted["valid"]
    assert read["grid"] and read["grid"] == painted["grid"] == again["grid"]


def test_painting_gives_the_input_or_says_what_is_wrong_with_it(site):
    path = "/problems/one/grid"
    assert post(site, path, {"grid": {"rows": 2, "cols": 2, "cells": [0, 1, 1, 1]}}).json["input"] == "2 2\n0 1\n1 1\n"
    faulty = post(site, path, {"input": "1 2\n0 7\n"}).json
    assert (faulty["valid"], faulty["fault"]["line"], faulty["fault"]["column"]) == (False, 2, 3)
    for grid in {"rows": 2500, "cols": 2500}, {"cells": [0, 0]}, {"cells": [2]}, {"cells": "0"}, {"rows": -1}:
        assert post(site, path, {"grid": grid}).status == 400, grid
