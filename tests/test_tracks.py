"""Study tracks, tags and the filters of the list of problems: on the command line, in the API and on the site."""

import json
import re

import pytest

from chromium import opened_browser
from harness import CHECKOUT
from queue_helpers import RIGHT, SPEC, WRONG, judged, publish
from site_clients import Browser, call

SUBJECTS = ["first-steps", "flood-fill", "shortest-paths", "search-with-state", "simulation", "backtracking",
            "dynamic-programming", "functions"]
OWN_TRACK = """
    format: 1
    tracks:
      week-1: {title: {en: Week <1>, ko: 첫째 주}, problems: [second, 9001, third]}
"""


@pytest.fixture
def command(judge):
    """With a home folder of its own, so that no login is saved yet."""
    return lambda *words: judge(*words, env={"XDG_CONFIG_HOME": str(judge.workspace / "home")})


def listed(command, *options):
    result = command("problem", "list", "--json", *options)
    assert result.status == 0, result
    return result.json["problems"]


def ids(problems):
    return [problem["id"] for problem in problems]


@pytest.fixture
def learner(idle_daemon):
    """On a running site whose track week-1 has the problems second, first and third."""
    for name, keys in ("first", "aliases: [9001]\ntags: [bfs]\n"), ("second", "tags: [own-tag]\n"), ("third", ""):
        publish(idle_daemon, SPEC.replace("One", name.title()) + keys, name)
    idle_daemon.judge.write("config/tracks.yaml", OWN_TRACK)
    idle_daemon.configure(queue={"explain_budget": "1s"})
    return idle_daemon.start().add_user("mina")


def attempt(daemon, user, problem, source):
    return judged(daemon, user, daemon.submit(user, problem, "a.c", source))


def test_the_bundled_tracks_name_real_problems_and_start_easy(command):
    result = command("track", "list", "--json", "--locale", "ko")
    assert (ids(result.json["tracks"]), result.err) == (SUBJECTS, "")
    assert all(re.search("[가-힣]", track[key]) for track in result.json["tracks"] for key in ("title", "description"))
    seen = []
    for track in SUBJECTS:
        problems = command("track", "show", track, "--json").json["problems"]
        levels = [problem["difficulty"] for problem in problems]
        assert levels == sorted(levels), track
        seen += ids(problems)
    assert len(seen) == len(set(seen))


def test_every_bundled_tag_has_a_name_in_both_languages(command):
    named = re.findall(r"^  ([\w-]+): \{en: .+, ko: .*[가-힣].*\}$", (CHECKOUT / "config/tags.yaml").read_text(), re.M)
    assert {tag for problem in listed(command) for tag in problem["tags"]} <= set(named)


def test_the_ready_contests_can_be_created_and_grow_harder(daemon):
    levels = {problem["id"]: problem["difficulty"] for problem in daemon.api("GET", "/problems")["problems"]}
    admin, means = daemon.add_user("coach", "admin"), []
    for path in sorted(CHECKOUT.glob("config/contests/level-*.yaml")):
        made = daemon.command("contest", "create", daemon.judge.write(path.name, path.read_text()), "--json")
        assert made.status == 0, made
        own = [levels[id] for id in ids(daemon.api("GET", f"/contests/{path.stem}", user=admin)["problems"])]
        assert own == sorted(own), path.name
        means.append(sum(own) / len(own))
    assert len(means) >= 3 and means == sorted(set(means))


def test_the_list_is_filtered_by_words_tags_difficulty_and_track(command):
    everything = listed(command)

    def having(wanted):
        return [problem["id"] for problem in everything if wanted(problem)]

    both = having(lambda problem: {"bfs", "state"} <= set(problem["tags"]))
    assert "break-one-wall" in both
    assert ids(listed(command, "--tag", "bfs", "--tag", "state")) == both
    assert ids(listed(command, "--tag", "너비 우선 탐색", "--tag", "Search With State")) == both
    assert ids(listed(command, "--difficulty", "4..5")) == having(lambda problem: problem["difficulty"] >= 4)
    assert ids(listed(command, "SWEA")) == having(lambda problem: "swea-" in " ".join(problem["aliases"]))
    assert ids(listed(command, "벽", "2206")) == ["break-one-wall"]
    assert listed(command, "--track", "simulation") == command("track", "show", "simulation", "--json").json["problems"]
    assert command("problem", "list", "no such words").out == "No problem matches.\n"


@pytest.mark.parametrize("words, said", [
    (("problem", "list", "--tag", "bsf"), 'no problem has the tag "bsf"; did you mean'),
    (("problem", "list", "--difficulty", "3..2"), "--difficulty takes a level from 1 to 5"),
    (("problem", "list", "--track", "simulaton"), 'unknown track "simulaton"; did you mean "simulation"?'),
    (("track", "show", "simulaton"), 'did you mean "simulation"?'),
    (("track", "next"), "not logged in"),
])
def test_a_request_that_cannot_be_met_is_explained(command, words, said):
    result = command(*words)
    assert (result.status, result.out) == (2, "") and said in result.err


@pytest.mark.parametrize("words", [("problem", "list"), ("problem", "show", "ripening"),
                                   ("track", "show", "shortest-paths")])
def test_commands_show_tags_only_when_asked(command, words):
    assert "너비 우선 탐색" not in command(*words, "--locale", "ko").out
    assert "너비 우선 탐색" in command(*words, "--locale", "ko", "--show-tags").out


def test_a_workspace_adds_and_removes_tracks_and_names_its_tags(judge, command):
    judge.problem(SPEC + "tags: [own-tag, unnamed]\n", "third")
    judge.write("config/tracks.yaml", OWN_TRACK + "      functions: {problems: []}\n")
    judge.write("config/tags.yaml", "format: 1\ntags: {own-tag: {en: Mine, ko: 내 태그}}\n")
    result = command("track", "list", "--json")
    assert ids(result.json["tracks"]) == [*SUBJECTS[:-1], "week-1"]
    assert 'the track week-1 names the problem "9001"' in result.err
    assert listed(command, "--track", "week-1", "--locale", "ko")[0]["tag_names"] == ["내 태그", "unnamed"]

    judge.write("config/tracks.yaml", OWN_TRACK.replace("title", "titel"))
    assert "config/tracks.yaml:3:12: unknown key" in command("track", "list").err


def test_the_list_follows_each_change_and_needs_no_cache(judge, command):
    judge.cache = judge.workspace / "cache"
    for title in "Before", "Before", "Afterr":
        judge.problem(SPEC.replace("One", title), "changing")
        assert [problem["title"] for problem in listed(command, "changing")] == [title]
    assert listed(command, "--cache", judge.write("not-a-folder", "")) == listed(command)
    judge.limits(grid_cells=80)
    assert "changing" not in ids(command("problem", "list", "--json").json["problems"])


def test_an_alias_is_found_however_the_spec_writes_it(judge):
    judge.problem(SPEC + 'aliases: ["\\x39002"]\n', "escaped")
    judge.problem((SPEC + "aliases: [2206]\n").encode("utf-16"), "wide")
    assert [judge("problem", "show", alias, "--json").json["id"] for alias in ("9002", "2206")] == ["escaped", "wide"]


def test_progress_and_the_next_problem_follow_the_submissions(idle_daemon, learner, command):
    def state(user=learner):
        track = call(idle_daemon, "GET", "/tracks/week-1", user=user).json
        assert ids(track.pop("problems")) == ["second", "first", "third"]
        assert call(idle_daemon, "GET", "/tracks", user=user).json["tracks"][-1] == track
        return track["solved"], track["next"] and track["next"]["id"]

    def overall():
        reply = call(idle_daemon, "GET", "/next", user=learner).json
        return reply["track"]["id"], reply["problem"]["id"]

    start = "first-steps", idle_daemon.api("GET", "/tracks/first-steps")["problems"][0]["id"]
    assert (state(), overall()) == ((0, "second"), start)
    attempt(idle_daemon, learner, "second", WRONG)
    attempt(idle_daemon, learner, "first", RIGHT)
    assert (state(), state(None), overall()) == ((1, "third"), (0, "second"), ("week-1", "third"))

    assert command("login", idle_daemon.url, "--token", learner["token"]).status == 0
    assert re.search(r"^week-1 +Week <1> +1 / 3 +third$", command("track", "list").out, re.M)
    assert re.search(r"Second +attempted\nfirst +9001 +First +solved\n", command("track", "show", "week-1").out)
    assert "solved" not in command("track", "show", "week-1", "--local").out
    assert command("track", "next").out == (
        f"Next problem: Third (third)\nTrack: Week <1>, with 1 / 3 solved\n{idle_daemon.url}/problems/third\n")

    attempt(idle_daemon, learner, "third", RIGHT)
    assert Browser(idle_daemon).log_in(learner).get("/next").headers["Location"] == "/problems/second"
    attempt(idle_daemon, learner, "second", RIGHT)
    assert (state(), overall()) == ((3, None), start)
    assert command("track", "next", "week-1", "--json").json == {"problem": None, "track": None}


def test_a_track_leaves_out_what_is_hidden_or_in_a_running_contest(idle_daemon, learner):
    admin = idle_daemon.add_user("coach", "admin")
    idle_daemon.api("PATCH", "/problems/third", {"hidden": True}, admin)
    idle_daemon.api("POST", "/contests", {"id": "cup", "title": "Cup", "start": "now", "duration": "2h",
                                          "problems": "second"}, admin)
    for path in "/tracks/week-1", "/problems?track=week-1":
        assert ids(call(idle_daemon, "GET", path, user=learner).json["problems"]) == ["first"]
        assert ids(call(idle_daemon, "GET", path, user=admin).json["problems"]) == ["second", "first", "third"]
    assert call(idle_daemon, "GET", "/next?track=week-1", user=learner).json["problem"]["id"] == "first"
    assert "own-tag" not in json.dumps(idle_daemon.api("GET", "/problems", user=learner))


def test_the_api_filters_and_names_tags_in_the_callers_language(daemon):
    found = call(daemon, "GET", "/problems?difficulty=3&tag=state&q=2206&locale=ko").json
    assert [(each["id"], each["tag_names"]) for each in found["problems"]] == [
        ("break-one-wall", ["너비 우선 탐색", "상태 탐색"])]
    assert dict(zip(found["tags"], found["tag_names"], strict=True))["dijkstra"] == "다익스트라"
    assert call(daemon, "GET", "/problems?difficulty=2&q=2206").json["problems"] == []
    paths = "/problems?difficulty=9", "/problems?track=nope", "/tracks/nope", "/next?track=nope"
    assert [call(daemon, "GET", path).status for path in paths] == [400, 404, 404, 404]


def test_a_learner_follows_a_track_on_the_site_and_sees_tags_only_when_asking(idle_daemon, learner):
    with opened_browser(idle_daemon) as browser:
        def shown_tags():
            return browser.script("return [...document.querySelectorAll('.list-tags span')]"
                                  ".filter(each => each.checkVisibility()).map(each => each.textContent)")

        browser.register("jun")
        browser.open("/")
        assert shown_tags() == []
        browser.click("#tag-filter summary")
        assert "BFS" in shown_tags()
        browser.click("a[href='/tracks/week-1']")
        assert (browser.text("#track h1"), browser.text("#next-problem")) == ("Week <1>", "Next problem: Second")

        browser.write(RIGHT, "/problems/second", "c")
        browser.submit()
        assert browser.verdict() == "AC"
        browser.click("#next-problem")
        assert browser.text("#problem_title") == "First"

        browser.open("/tracks/week-1")
        assert (browser.text(".track-progress span"), shown_tags()) == ("1 / 3", ["own-tag"])
        browser.click("#show-tags")
        assert shown_tags() == ["own-tag", "BFS"]
