"""No field of a request to the API is ignored."""

import pytest

from site_clients import call, running
from contest_helpers import refusal


@pytest.fixture(scope="module")
def site(home):
    with running(home, "--workers", "0") as daemon:
        admin = daemon.add_user("ada", "admin")
        daemon.api("POST", "/contests", {"id": "cup", "title": "Cup", "start": "in 1h", "duration": "1h",
                                         "problems": ["maze-route"]}, admin)
        yield lambda method, path, body=None: call(daemon, method, path, body, admin)


def test_an_unknown_field_is_refused_in_the_query_and_in_the_body(site):
    assert refusal(site("GET", "/problems?oddity=1")) == (400, "field.unknown")
    assert refusal(site("POST", "/tokens", {"oddity": 1})) == (400, "field.unknown")


@pytest.mark.parametrize("path, body", [("/contests/cup", {"roster": ["ada"], "title": "Renamed"}),
                                        ("/contests/cup", {"contest": "other"}), ("/users/ada", {"name": "eve"})])
def test_what_cannot_be_changed_is_refused_and_nothing_else_changes(site, path, body):
    before = site("GET", "/contests/cup").json
    assert refusal(site("PATCH", path, body)) == (400, "field.unknown") and site("GET", "/contests/cup").json == before


def test_a_misspelt_field_gets_a_suggestion_and_keys_beside_a_file_are_refused(site):
    assert 'did you mean "duration"' in site("PATCH", "/contests/cup", {"duraton": "2h"}).json["error"]["message"]
    file = "{format: 1, id: own, title: Own, start: now, duration: 1h, problems: [ripening]}"
    assert refusal(site("POST", "/contests", {"file": file, "title": "Other"})) == (400, "usage.conflict")
