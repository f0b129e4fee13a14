"""config/problem.schema.json takes every spec that we ship, and allows just the keys and choices that the program does.

The program's own lists are read from what it says of a word that resembles none of them.
"""

import json
import re

import jsonschema
import pytest
import yaml

from harness import CHECKOUT

SCHEMA = json.loads((CHECKOUT / "config/problem.schema.json").read_text())
VALIDATOR = jsonschema.Draft7Validator(SCHEMA)
SPECS = sorted([*CHECKOUT.glob("problems/*/problem.yaml"), *CHECKOUT.glob("config/patterns/problems/*/problem.yaml")])

ODD = "zzzzzzzz"
KEY = {ODD: 1}
GRID = {"rows": "R", "cols": "C", "separator": "", "cells": {".": "free", "#": "wall"}}
PATH = {"use": "shortest_path", "from": "start", "to": "start", "moves": "orthogonal", "through": "free",
        "count": "moves", "unreachable": -1}
SPEC = {"format": 1, "title": "T", "limits": {"time": "1s", "memory": "64MiB"}, "vars": {"R": "1..9", "C": "1..9"},
        "input": [{"line": "R C r c"}, {"grid": GRID}], "points": {"start": {"row": "r", "col": "c"}},
        "reference": PATH, "tests": [{"family": "fill", "size": 2}]}
TILES = {"input": [{"line": "R C r c"}, {"grid": {"name": "main", **GRID}}, {"grid": {"name": "tiles", **GRID}}]}


def grid(kind, keys):
    return {"input": [{"line": "R C r c"}, {kind: keys}]}


def items(**keys):
    keys = {"name": "steps", "count": 2, "each": "t", "fields": {"t": "0..1"}, **keys}
    return {"input": [*SPEC["input"], {"list": keys}]}


def reference(**keys):
    return {"reference": {**PATH, **keys}}


def row(**keys):
    return {"tests": [keys]}


def fill(**keys):
    return row(**{"family": "fill", "size": 2, **keys})


# Places in the schema, each with the changes to SPEC that put the odd word there.
KEYS = {
    "": KEY,
    "properties/credits": {"credits": KEY},
    "properties/limits": {"limits": KEY},
    "properties/limits/properties/languages/additionalProperties": {"limits": {"languages": {"python": KEY}}},
    "properties/cases": {"cases": KEY},
    "properties/input/anyOf/1/items": {"input": [KEY]},
    "properties/function": {"function": KEY},
    "properties/terrain": {"terrain": KEY},
    "properties/reference/anyOf/1": {"reference": {"file": "a.py", **KEY}},
    "properties/subtasks/items": {"subtasks": [KEY]},
    "properties/samples/items": {"samples": [KEY], "interactor": {}},
    "definitions/translated/anyOf/1": {"title": KEY},
    "definitions/rule/anyOf/1": {"require": [KEY]},
    "definitions/grid": grid("grid", KEY),
    "definitions/marker": grid("grid", {**GRID, "markers": {"wall": {"count": 1, **KEY}}}),
    "definitions/list": items(**KEY),
    "definitions/list/properties/rising/anyOf/1": items(rising=KEY),
    "definitions/sparse": grid("sparse", KEY),
    "definitions/board": grid("board", KEY),
    "definitions/point": {**grid("grid", {**GRID, "layers": 2}), "points": {"start": {"row": "r", "col": "c", **KEY}}},
    "definitions/builtin/properties/break": reference(**{"break": KEY}),
    "definitions/builtin/properties/jump": reference(jump=KEY),
    "definitions/program": {"promise": KEY},
    "definitions/family_row/properties/terrain": fill(terrain=KEY),
    "definitions/family_row/properties/ends": fill(ends={ODD: "free"}),
    "definitions/chosen_lists/additionalProperties": {**items(), **row(lists={"steps": KEY})},
    "definitions/chosen_grids/additionalProperties": {**TILES, **row(grids={"tiles": KEY})},
    "definitions/exhaustive_row": row(family="exhaustive", **KEY),
    "definitions/own_checker/anyOf/2": fill(checker=KEY),
    "definitions/input_row": row(input="", **KEY),
    "definitions/file_row": row(file="a.in", **KEY),
    "definitions/folder_row": row(folder="a", **KEY),
    "definitions/generator_row": row(generator="a.py", **KEY),
}
# In these, one key says which of the others are allowed.
KINDS = {
    "definitions/builtin": ("use", lambda kind: {"reference": {"use": kind, **KEY}}),
    "definitions/comparison": ("use", lambda kind: {"checker": {"use": kind, **KEY}}),
    "definitions/family_row": ("family", lambda kind: row(family=kind, **KEY)),
}
# Where several places or changes are named, it is their union that must agree.
CHOICES = {
    "properties/input/anyOf/0": [{"input": ODD}],
    "properties/tests/items/anyOf/0": [{"tests": [ODD]}],
    "definitions/moves/anyOf/0": [reference(moves=ODD)],
    "definitions/list/properties/layout": [items(layout=ODD)],
    "definitions/direction": [items(at={"row": 0, "col": 0, "heading": {"t": [ODD]}})],
    "properties/function/properties/convention": [{"function": {"convention": ODD}}],
    "properties/function/properties/sparse": [{"function": {"sparse": ODD}, "input": [
        {"line": "R C r c"}, {"sparse": {"rows": "R", "cols": 9, "count": "C", "each": "row col", "listed": "wall",
                                         "rest": "free"}}]}],
    "definitions/corners": [reference(moves="king", corners=ODD)],
    "definitions/fact": [reference(use="components", report=ODD), reference(use="spread", report=ODD)],
    "definitions/builtin/properties/use": [reference(use=ODD)],
    "definitions/builtin/properties/count": [reference(count=ODD)],
    "definitions/builtin/properties/start": [reference(use="cheapest_path", start=ODD)],
    "definitions/program/properties/protocol": [{"promise": {"protocol": ODD}}],
    "definitions/comparison_name": [{"checker": ODD}],
    "definitions/family definitions/exhaustive_row/properties/family": [row(family=ODD)],
    "definitions/list_style": [{**items(), **row(lists={"steps": {"style": ODD}})}],
    "definitions/row_lengths": [{"input": [{"line": "R C"}, {"grid": {**GRID, "row_length": 1}}], "points": None,
                                 **fill(row_lengths=ODD)}],
    "definitions/flip": [fill(flip=ODD)],
    "definitions/placing": [fill(points=ODD)],
    "definitions/path": [fill(family="slope", path=ODD)],
    "definitions/shape": [fill(family="weights", shape=ODD)],
}
# The program has no list for these. Numbers are ranges to it, and tests/test_spec_faults.py has `none`.
UNLISTED = {"properties/format", "definitions/base", "definitions/grid/properties/separator",
            "properties/reference/anyOf/2", "definitions/family_row/anyOf/4/propertyNames"}


def part(place):
    node = SCHEMA
    for step in filter(None, place.split("/")):
        node = node[int(step)] if isinstance(node, list) else node[step]
    return node


def places(node, place=""):
    yield place.lstrip("/"), node
    for step, child in node.items() if isinstance(node, dict) else enumerate(node):
        if isinstance(child, (dict, list)) and step != "dependencies":
            yield from places(child, f"{place}/{step}")


def listed(judge, changes):
    spec = {key: value for key, value in {**SPEC, **changes}.items() if value is not None}
    result = judge("problem", "show", judge.problem(json.dumps(spec)))
    lists = re.findall(f'"{ODD}"; expected one of: (.*)', result.err)
    assert len(lists) == 1, result
    return set(lists[0].split(", "))


def test_it_is_a_schema_and_all_its_lists_are_compared_below():
    VALIDATOR.check_schema(SCHEMA)
    maps = {place: node for place, node in places(SCHEMA) if isinstance(node, dict)}
    assert {place for place, node in maps.items() if node.get("additionalProperties") is False} == {*KEYS, *KINDS}
    assert {place for place, node in maps.items() if "enum" in node} == {*" ".join(CHOICES).split(), *UNLISTED}
    assert [key for key, node in SCHEMA["properties"].items() if "description" not in node] == []


def test_every_spec_that_we_ship_is_valid():
    assert len(SPECS) >= 37
    assert [(path.parent.name, error.message) for path in SPECS
            for error in VALIDATOR.iter_errors(yaml.safe_load(path.read_text()))] == []


@pytest.mark.parametrize("place", KEYS)
def test_the_keys_are_the_programs(judge, place):
    assert set(part(place)["properties"]) == listed(judge, KEYS[place])


@pytest.mark.parametrize("place", KINDS)
def test_the_keys_of_each_kind_are_the_programs(judge, place):
    chooser, changes = KINDS[place]
    node = part(place)
    fits = jsonschema.Draft7Validator({"dependencies": node["dependencies"]}).is_valid
    kinds = listed(judge, {key: [{chooser: ODD}] if key == "tests" else {chooser: ODD} for key in changes("")})
    for kind in kinds - {"exhaustive"}:
        allowed = {key for key in node["properties"] if fits({key: 1, chooser: kind})}
        assert allowed == listed(judge, changes(kind)), kind


@pytest.mark.parametrize("where", CHOICES)
def test_the_choices_are_the_programs(judge, where):
    assert ({word for place in where.split() for word in part(place)["enum"]} ==
            {word for changes in CHOICES[where] for word in listed(judge, changes)})


def test_both_need_the_same_keys_at_the_top(judge):
    complaints = judge("problem", "show", judge.problem("seed: 1")).err
    assert set(re.findall(r'the key "(\w+)" is missing', complaints)) == set(SCHEMA["required"])


@pytest.mark.parametrize("changes, is_valid", [
    ({}, True),
    ({"checker": {"use": "tolerance", "relative": 1e-6}, "tests": ["default", {"input": "1 1 0 0\n."}]}, True),
    ({"limits": {"time": 1, "memory": "64MiB"}}, False),
    ({"difficulty": 6}, False),
    ({"interactor": {"file": "problem.py"}}, False),
    (grid("grid", {**GRID, "values": "0..9"}), False),
    (items(fields={"t": ["L", "R"]}, layout="joined", at={"row": 0, "col": 0, "heading": {"t": ["up", "left"]}}), True),
    (items(fields={"t": []}), False),
    (grid("grid", {**GRID, "markers": {"wall": {"count": 1, "shape": "2 by 1"}}}), False),
    (fill(density=0.5), False),
    (fill(family="random", density=[0.5, 50]), False),
    (fill(transpose="no"), False),
    ({**items(), **row(lists={"steps": {"style": ["small", "large"], "fields": {"t": 1}}})}, True),
    (row(size=2), False),
])
def test_both_agree_on_values(judge, changes, is_valid):
    spec = {**SPEC, **changes}
    judge.write("problems/mine/problem.py", "pass")
    assert VALIDATOR.is_valid(spec) == is_valid
    assert judge("problem", "show", judge.problem(json.dumps(spec))).status == (0 if is_valid else 2)
