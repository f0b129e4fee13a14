"""How `scripts/bench learners` decides what an author changed, and applies a fix."""

import pytest

from benchmarks.source_changes import authors_change, with_edits


@pytest.mark.parametrize("suffix, wrong, passing, size, lines, differing", [
    (".py", "a = 1\n\nb = 2  # two\n", "a=1\n# new\nb = 3\n", 1, {3}, 3),
    (".py", "print('#', 1)\n", "print('#', 2)\n", 1, {1}, 1),
    (".py", "a = 4 // 2\n", "a = 4 // 3\n", 1, {1}, 1),
    (".py", "for a in b:\n  c()\n  d()\n", "for a in b:\n  c()\nd()\n", 0, {3}, 1),
    (".cpp", "a();\n/* b\n c */\nd();\ne();\n", "a();\nnew();\nd();\ne();\n", 1, {1, 4}, 2),
    (".java", "a();\nb();\nc();\n", "first();\na();\nb(); // c();\n", 2, {1, 3}, 3),
])
def test_an_authors_change(suffix, wrong, passing, size, lines, differing):
    code, text = authors_change(wrong, passing, suffix)
    assert (code.size, code.lines, text.size) == (size, lines, differing)


def test_edits_are_numbered_by_the_file_as_it_was_sent():
    edits = [{"line": 1, "before": "a", "after": "a\nnew"}, {"line": 3, "before": "c", "after": "d"}]
    assert with_edits("a\r\nb\r\nc\r\n", edits) == "a\nnew\nb\nd\n"


@pytest.mark.parametrize("edits", [[(1, "b")], [(9, "a")], [(1, "a"), (1, "a")]])
def test_edits_that_do_not_fit_the_file_are_refused(edits):
    assert with_edits("a\nb\n", [{"line": line, "before": before, "after": "x"} for line, before in edits]) is None
