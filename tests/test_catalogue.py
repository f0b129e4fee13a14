"""The bundled problems. The slow solutions and the time margins are left to `scripts/run problem verify --all`."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from harness import CHECKOUT, skip_for_want_of

# The rows of a complete sudoku.
SUDOKU = [("123456789" * 2)[start:start + 9] for start in (0, 3, 6, 1, 4, 7, 2, 5, 8)]
# Two mazes of 16x16: the first has a wall between its start and its goal, and the second has none.
FLOORS = ["/".join(["1" * 16, row.ljust(16, "1"), *["1" * 16] * 14]) for row in ("1213", "1203")]

# What outside scripts and old solutions rely on: id, alias, seconds, MiB, and an input with its answer, in which
# "/" stands for a newline.
PROMISED = [
    ("maze-route", None, 1, 256, "2 3 0 0 0 2/.#./...", "4"),
    ("can-reach", None, 1, 256, "2 3 0 2/1 1 0/0 1 1", "Failed"),
    ("open-area", None, 1, 256, "2 3/1 1 0/0 0 1", "2"),
    ("count-islands", None, 1, 256, "2 3/1 1 0/0 0 1", "2"),
    ("cheapest-route", None, 1, 256, "2 3 0 0 0 2/7 9 1/1 1 0", "3"),
    ("king-route", None, 1, 256, "2 2 0 0 1 1/../#.", "1"),
    ("octile-route", None, 2, 256, "2 2 0 0 1 1/../#.", "2.00000000"),
    ("paint-bucket", None, 1, 256, "2 3 0 1/aab/bay", "zzb/bzy"),
    ("minesweeper", None, 1, 256, "2 4 1 0/...*/....", "001#/001#"),
    ("show-the-route", None, 1, 256, "2 3 0 0 0 2/.#./...", "4/DRRU"),
    ("blind-maze", None, 2, 256, None, None),
    ("cabbage-patches", "1012", 1, 512, "2/3 2 2/2 0/0 1/1 1 1/0 0", "2/1"),
    ("maze-cells", "2178", 1, 192, "2 5/10111/11101", "8"),
    ("break-one-wall", "2206", 2, 192, "2 5/00101/10010", "6"),
    ("housing-blocks", "2667", 1, 128, "5/11111/11111/00000/11011/00000", "3/2/2/10"),
    ("ripening", "7576", 1, 256, "3 2/1 0 0/-1 -1 0", "3"),
    ("fewest-walls", "1261", 1, 128, "3 2/011/110", "2"),
    ("largest-picture", "1926", 2, 128, "1 4/1 0 1 1", "2/2"),
    ("cave-toll", "4485", 1, 256, "2/1 9/2 3/2/0 0/0 0/0", "Problem 1: 6/Problem 2: 0"),
    ("archipelago", "4963", 1, 128, "3 2/1 0 1/0 1 0/1 1/0/0 0", "1/0"),
    ("fire-escape", "4179", 1, 256, "3 4/####/#J../##.F", "IMPOSSIBLE"),
    ("ripening-stack", "7569", 1, 256, "3 2 2/1 0 0/0 0 0/0 0 0/0 0 0", "4"),
    ("knight-moves", "7562", 1, 256, "2/4/0 0/0 1/300/5 5/5 5", "3/0"),
    ("colour-regions", "10026", 1, 128, "2/RG/BR", "4 2"),
    ("high-ground", "2468", 1, 128, "2/1 1/1 1", "1"),
    ("few-jumps", "1600", 2, 256, "1/4 2/0 1 1 1/1 1 0 0", "2"),
    ("quarantine", "14502", 2, 512, "3 3/2 2 0/0 0 0/0 0 0", "4"),
    ("shortest-bridge", "2146", 2, 192, "3/1 0 0/0 0 0/0 0 1", "3"),
    ("tilt-maze", "13460", 2, 512, "3 5/#####/#BRO#/#####", "-1"),
    ("thawing-lake", "3197", 1, 256, "1 5/LXXXL", "2"),
    ("orchard-snake", "3190", 1, 128, "3/1/1 2/1/2 D", "5"),
    ("copying-die", "14499", 2, 512, "1 4 0 0 4/0 6 0 0/2 1 1 1", "0/0/6"),
    ("bare-floor", "2583", 1, 128, "1 4 1/2 0 3 1", "2/1 2"),
    ("harvest-totals", "11660", 1, 256, "2 2/1 2/4 8/1 2 2 2/2 1 2 2", "10/12"),
    ("workshop-dust", "17144", 1, 512, "6 6 1/" + "4 4 4 4 4 4/" * 2 + "-1 0 0 0 0 0/" * 2 + "0 0 0 0 0 0/" * 2, "44"),
    ("shifting-sand", "2738", 1, 128, "2 1/1/2/-3/4", "-2/6"),
    ("column-cipher", "10798", 1, 256, "ab/C/de0/F/g", "aCdFgbe0"),
    ("bramble-path", "swea-1249", 2, 256, "2/2/07/30/2/00/00", "#1 3/#2 0"),
    ("cable-ducts", "swea-1226", 1, 256, "/".join(f"{k}/{FLOORS[k % 2]}" for k in range(1, 11)),
     "/".join(f"#{k} {k % 2}" for k in range(1, 11))),
    ("warehouse-robot", "programmers-1844", 1, 256, "[[1, 1], [0, 1]]", "3"),
    ("rover-commands", "programmers-172928", 1, 256, '["OSO", "OOO", "XOO"], ["S 2", "W 1"]', "[2, 1]"),
    ("mould-patches", "leetcode-200", 1, 256, '[["1", "0", "1"]]', "2"),
    ("enclosed-ponds", "leetcode-130", 1, 256, "3 3/XXX/XOX/XXO",
     '[["X", "X", "X"], ["X", "X", "X"], ["X", "X", "O"]]'),
    ("flip-dot-pattern", "1018", 2, 128, "8 8" + "/BBBBBBBB" * 8, "32"),
    ("dry-lawn", "15683", 1, 512, "1 6/0 1 0 0 6 0", "2"),
    ("deepest-sounding", "2566", 1, 128, "1 1 1 1 1 1 1 1 1/" * 8 + "0 0 7 0 0 0 0 0 0", "7/9 3"),
    ("wallpaper-patch", "programmers-161990", 1, 256, '["...", ".##"]', "[1, 1, 2, 3]"),
    ("ice-puck", "programmers-169199", 1, 256, '["R..", "...", "..G"]', "2"),
    ("star-belt", "2615", 1, 128, ("0 2" + " 0" * 17 + "/") * 5 + ("0" + " 0" * 18 + "/") * 14, "2/1 2"),
    ("flower-pots", "3085", 1, 128, "3/CCP/ZYC/YPZ", "3"),
    ("canal-locks", "14890", 2, 512, "2 1/1 2/1 4", "2"),
    ("level-canopy", "1051", 2, 128, "2 3/122/322", "4"),
    ("quiet-pitches", "programmers-120866", 1, 256, "[[0, 1, 0], [0, 0, 0], [0, 0, 0]]", "3"),
    ("jumper-wires", "17472", 1, 512, "1 5/1 0 0 0 1", "3"),
    ("stamp-card", "2578", 1, 128, "1 2 3 4 5/6 7 8 9 10/11 12 13 14 15/16 17 18 19 20/21 22 23 24 25/" * 2, "15"),
    ("three-screens", "18428", 2, 256, "3/T X S/X X X/S X X", "YES"),
    ("carved-game", "programmers-160585", 1, 256, '["OO.", "...", "..."]', "0"),
    ("diamond-net", "swea-2805", 1, 256, "1/3/111/111/111", "#1 5"),
    ("levelling-tanks", "16234", 2, 512, "2 2 2/1 3/9 0", "2"),
    ("splitting-sandbank", "2573", 1, 256, "3 5/0 0 0 0 0/0 9 3 7 0/0 0 0 0 0", "2"),
    ("lettuce-tortoise", "14503", 2, 512, "3 5/1 2 0/1 1 1 1 1/1 0 0 0 1/1 1 1 1 1", "3"),
    ("rising-wrestler", "16236", 2, 512, "2/9 1/1 2", "4"),
    ("merging-clay", "12100", 1, 512, "2/2 2/4 16", "16"),
    ("dissolving-sugar", "2636", 1, 128, "3 4/0 0 0 0/0 1 1 0/0 0 0 0", "1/2"),
    ("etching-copper", "2638", 1, 128, "5 5/0 0 0 0 0/0 0 1 0 0/0 1 1 1 0/0 0 1 0 0/0 0 0 0 0", "2"),
    ("plotter-lines", "programmers-49994", 1, 256, '"RLLU"', "3"),
    ("square-shipments", "programmers-17679", 1, 256, '2, 4, ["AAAB", "AAAB"]', "6"),
    ("bursting-beads", "11559", 1, 256, "....../" * 10 + "G...../RRRRGG", "1"),
    ("pairing-socks", "programmers-64061", 1, 256, "5 3/" + "0 0 0 0 0/" * 4 + "3 0 3 1 1/1 2 3", "2"),
    ("belt-pickers", "17135", 1, 512, "3 4 1/0 0 0 1/0 0 0 0/1 1 1 1", "4"),
    ("steam-cart", "swea-1873", 1, 256, "1/2 3/>-*/.../3/SDR", "#1 .-./.>."),
    ("passing-the-flame", "leetcode-994", 1, 256, "[[1, 1, 2], [1, 0, 1]]", "3"),
    ("hall-sockets", "15686", 1, 512, "2 1/1 2/2 1", "2"),
    ("mining-claim", "14500", 2, 512, "4 4/1 1 1 1/1 5 5 1/1 5 1 1/1 1 1 2", "16"),
    ("tasting-tour", "1987", 2, 256, "2 3/ABA/CCD", "4"),
    ("even-stacks", "18111", 1, 1024, "1 2 0/0 3", "5 1"),
    ("trial-plots", "2580", 1, 256, "/".join(map(" ".join, SUDOKU)).replace("5", "0"), "/".join(map(" ".join, SUDOKU))),
    ("string-of-lights", "1189", 2, 128, "2 3 4/.../...", "3"),
    ("musical-chairs", "programmers-77485", 2, 256, "2, 3, [[1, 2, 2, 3], [1, 1, 2, 2]]", "[2, 1]"),
    ("garden-valves", "17142", 0.25, 512, "4 1/2 0 0 2" + "/1 1 1 1" * 3, "2"),
    ("turntable-order", "17406", 1, 512, "3 3 1/1 2 3/4 5 6/7 8 9/2 2 1", "7"),
    ("patchwork-quilt", "2239", 2, 256, "/".join(SUDOKU).replace("5", "0"), "/".join(SUDOKU)),
    ("sushi-belts", "16926", 1, 512, "2 2 1/1 2/3 4", "2 4/1 3"),
    ("keypad-codes", "2210", 2, 128, "1 1 1 1 1/2 2 2 2 2/" * 2 + "1 1 1 1 1", "64"),
    ("spiral-mosaic", "programmers-181832", 1, 256, "2", "[[1, 2], [4, 3]]"),
    ("stamp-block", "1941", 2, 256, "SYSYS/YYYYY/SYYYY/YYYYY/YYYYY", "1"),
    ("letter-beads", "leetcode-79", 2, 256, '[["a", "b"]], "ba"', "true"),
    ("busker-spots", "9465", 1, 256, "1/3/5 1 1/1 1 5", "10"),
    ("drone-photos", "2563", 1, 128, "2/1 1/6 1", "150"),
    ("pressure-doors", "1520", 2, 128, "2 3/9 8 1/7 6 5", "2"),
    ("long-sledge", "17070", 1, 512, "3/0 0 0/0 0 0/1 0 0", "1"),
    ("crop-rotation", "programmers-12913", 1, 256, "[[1, 2, 3, 4], [1, 1, 1, 9]]", "12"),
    ("relay-towers", "1890", 1, 128, "4/3 1 1 3/1 1 1 1/1 1 1 1/3 1 1 0", "2"),
    ("beach-sweeper", "11048", 1, 256, "2 2/1 2/4 8", "13"),
    ("ant-trails", "programmers-42898", 1, 256, "3, 2, [[1, 2]]", "2"),
    ("solar-roof", "1915", 1, 128, "2 3/011/111", "4"),
    ("silk-scarf", "programmers-12905", 1, 256, "[[1, 1, 0], [1, 1, 1]]", "4"),
    ("rising-melody", "1937", 2, 256, "2/1 2/4 3", "4"),
    ("shop-ledger", "2167", 2, 128, "2 2/1 -2/4 8/2/1 2 2 2/2 1 2 2", "6/12"),
    ("star-camera", "swea-2001", 1, 256, "1/5 2/" + "1 2 3 4 5/" * 5, "#1 18"),
    ("stitch-patterns", "leetcode-62", 1, 256, "3, 4", "10"),
    ("museum-tour", "leetcode-329", 1, 256, "[[1, 2], [2, 3]]", "3"),
    ("campsite-signs", "14940", 1, 128, "2 3/1 0 1/2 0 0", "1 0 -1/0 0 0"),
    ("windfall-pears", "21736", 1, 1024, "1 5/PPIXP", "2"),
    ("mower-range", "2589", 1, 512, "2 4/LLWL/WLWL", "2"),
    ("left-luggage", "programmers-159993", 1, 256, '["SOEOL", "OOOOO", "OOOOO", "OOOOO", "OOOOO"]', "6"),
    ("spilled-paint", "5427", 1, 256, "2/4 3/####/#@../####/3 3/#.*/#@#/###", "3/IMPOSSIBLE"),
    ("missing-boards", "2665", 1, 128, "3/100/000/011", "2"),
    ("weakest-signal", "17086", 2, 512, "2 4/1 0 0 0/0 0 0 0", "3"),
    ("cheese-holes", "cses-1192", 1, 512, "2 3/.#./#..", "2"),
    ("sunken-wreck", "6593", 1, 128, "2 1 2/S#//.E//1 1 3/S#E//0 0 0/", "Escaped in 2 minute(s)./Trapped!"),
    ("lava-tower", "3055", 1, 128, "1 4/S.D*", "2"),
    ("pipe-elbows", "programmers-67259", 1, 256, "[[0, 0, 1], [1, 0, 0], [1, 1, 0]]", "1900"),
    ("rubber-boots", "17836", 1, 256, "3 3 4/0 2 1/1 1 1/1 1 0", "4"),
    ("drain-camera", "cses-1193", 1, 512, "2 3/A#B/...", "YES/4/DRRU"),
    ("playground-tag", "cses-1194", 1, 512, "3 5/#####/#MA../#####", "YES/2/RR"),
    ("bags-of-salt", "14442", 2, 512, "2 4 2/0111/1110", "-1"),
    ("chart-tiles", "2630", 1, 128, "2/1 0/1 1", "1/3"),
    ("weaving-code", "1992", 2, 128, "2/01/00", "(0100)"),
    ("tulip-beds", "programmers-154540", 1, 256, '["99X", "XX2", "3XX"]', "[2, 3, 18]"),
    ("rival-roosters", "programmers-81302", 1, 256,
     "/".join(row + "/OOOOO" * 4 for row in ("PXPOO", "POPOO", "POOPO", "OOOPP", "XXXXX")), "[1, 0, 1, 0, 1]"),
    ("bird-counts", "programmers-12950", 1, 256, "[[1, 20]], [[300, 4]]", "[[301, 24]]"),
    ("lighting-zones", "programmers-68936", 2, 256, "[[0, 0], [1, 0]]", "[3, 1]"),
    ("ivy-hook", "programmers-250136", 1, 256, "[[1, 1, 0], [0, 0, 0], [0, 1, 1]]", "4"),
    ("mosaic-scores", "1303", 2, 128, "3 2/BBW/WBW", "5 9"),
    ("dead-pixels", "1743", 2, 128, "2 3 3/1 3/2 3/1 1", "2"),
    ("market-stalls", "swea-1954", 1, 256, "1/2", "#1/1 2/4 3"),
    ("shorted-wires", "leetcode-73", 1, 256, "[[1, 0], [2, 3]]", "[[0, 0], [2, 0]]"),
    ("lashed-rafts", "leetcode-695", 1, 256, "[[1, 0, 1], [0, 1, 1]]", "3"),
    ("forest-drone", "leetcode-1091", 1, 256, "[[0, 1, 1], [1, 0, 1], [1, 1, 0]]", "3"),
    ("spiral-survey", "leetcode-54", 1, 256, "[[1, 2], [3, 4], [5, 6]]", "[1, 2, 4, 6, 5, 3]"),
]
IDS = [row[0] for row in PROMISED]


@pytest.mark.parametrize("id, alias, seconds, mib, given, answer", PROMISED, ids=IDS)
def test_names_limits_and_formats_are_as_promised(judge, id, alias, seconds, mib, given, answer):
    shown = judge("problem", "show", alias or id, "--json", "--locale", "ko").json
    assert (shown["id"], shown["time_limit_ms"], shown["memory_limit_kib"]) == (id, seconds * 1000, mib * 1024)
    assert shown["tags"] and shown["difficulty"] and shown["order"] and re.search("[가-힣]", shown["title"])
    if given:
        result = judge("problem", "answer", id, "-", stdin=given.replace("/", "\n").encode())
        assert result.out == answer.replace("/", "\n") + "\n", result.err


@pytest.mark.parametrize("id", IDS)
def test_the_lock_holds_and_each_solution_gets_what_its_folder_says(judge, id):
    report = judge("problem", "verify", id, "--quick", "--strict", "--json").json
    assert [each for each in report["findings"] if each["level"] in ("warning", "failed")] == []
    passed = [each.get("file", each["code"]) for each in report["findings"] if each["level"] == "passed"]
    assert "lock.agrees" in passed and any(name.startswith("accepted/") for name in passed)
    assert any(name.startswith("wrong_answer/") for name in passed)


def test_the_catalogue_is_whole():
    mistakes = set(re.findall(r"^  ([a-z-]+):$", (CHECKOUT / "config/mistakes.yaml").read_text(), re.MULTILINE))
    solutions = list((CHECKOUT / "submissions").glob("*/*/*"))
    wrong = [path for path in solutions if path.parent.name not in ("accepted", "brute_force")]
    assert {path.name.split(".")[0] for path in wrong} == mistakes
    assert sorted(path.name for path in (CHECKOUT / "problems").iterdir()) == sorted(IDS)
    assert {path.parts[-3] for path in solutions if path.parent.name == "brute_force"} == set(IDS)
    assert not [path for path in solutions if "gridjudge/" in path.read_text()]
    for id in IDS[:16]:  # the patterns and the classics
        assert {path.suffix for path in CHECKOUT.glob(f"submissions/{id}/accepted/*")} == {".cpp", ".java", ".py"}


@pytest.mark.parametrize("locale", ["en", "ko"])
def test_every_problem_has_an_editorial(locale):
    for id in IDS:
        text = (CHECKOUT / "problems" / id / f"editorial.{locale}.md").read_text(encoding="utf-8")
        assert text.strip() and bool(re.search("[가-힣]", text)) == (locale == "ko"), id


@pytest.mark.parametrize("locale", ["en", "ko"])
def test_no_two_problems_have_one_title(judge, locale):
    titles = [each["title"] for each in judge("problem", "list", "--json", "--locale", locale).json["problems"]]
    assert len(set(titles)) == len(titles) == len(IDS)


def test_another_compiler_generates_the_same_tests(judge):
    compiler = shutil.which("clang++-19") or skip_for_want_of("clang++-19")
    build = CHECKOUT / "build/clang"
    subprocess.run(["cmake", "-S", CHECKOUT, "-B", build, "-G", "Ninja", f"-DCMAKE_CXX_COMPILER={compiler}",
                    "-DCMAKE_BUILD_TYPE=None", "-DGRIDJUDGE_TESTS=ON"], check=True)
    subprocess.run(["ninja", "-C", build, "-j", str(os.cpu_count()), "lock_check"], check=True)
    launcher = judge.program.parents[1] / "libexec/gridjudge/gridjudge-launcher"
    agreeing = subprocess.check_output([build / "tests/lock_check", CHECKOUT, launcher, judge.cache / "gridjudge"])
    assert agreeing.decode().splitlines() == sorted(IDS)


def test_octile_route_gives_the_published_moving_ai_lengths(judge):
    scenarios = sorted(Path(os.environ.get("GRIDJUDGE_PUBLIC_DATA", "/nonexistent")).glob("movingai/*.scen"))
    if not scenarios:
        pytest.skip("GRIDJUDGE_PUBLIC_DATA does not name a folder with movingai/ in it")
    checked = 0
    for scenario in scenarios:
        rows = [re.sub("[^.G]", "#", row).replace("G", ".") for row in scenario.with_suffix("").read_text().split()[7:]]
        for line in scenario.read_text().splitlines()[1:]:
            _, _, cols, count, start_col, start_row, goal_col, goal_row, length = line.split()
            given = "\n".join([f"{count} {cols} {start_row} {start_col} {goal_row} {goal_col}", *rows])
            assert float(judge("problem", "answer", "octile-route", "-", stdin=given.encode()).out) == pytest.approx(
                float(length), abs=1e-4)
            checked += 1
    assert checked == 260


def test_a_legend_of_every_field_replaces_the_formula_for_an_items_place(judge):
    assert "Each covers rows r1 to r2" in judge("problem", "show", "harvest-totals").out
    shown = judge("problem", "show", "bare-floor").out
    assert "y2: the y of its top side" in shown and "M-y2" not in shown
