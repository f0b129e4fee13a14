"""What an author changed between two versions of a program, and a fix from `explain` applied to one."""

import re
from dataclasses import dataclass
from difflib import SequenceMatcher

STRING = r'''"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*\''''
PYTHON_COMMENT = re.compile(rf'''(?P<string>"""[\s\S]*?"""|\'\'\'[\s\S]*?\'\'\'|{STRING})|#.*''')
C_COMMENT = re.compile(rf"(?P<string>{STRING})|//.*|/\*[\s\S]*?\*/")


@dataclass
class Change:
    size: int  # a replaced line counts once
    lines: set  # of the first version: those changed or removed, and those on either side of an insertion


def numbered(source):
    return list(enumerate(source.rstrip("\n").split("\n"), 1))


def code_lines(source, suffix):
    """With their numbers, and without comments, white space or the lines that those leave empty."""
    comment = PYTHON_COMMENT if suffix == ".py" else C_COMMENT
    code = comment.sub(lambda found: found["string"] or "\n" * found[0].count("\n"), source)
    return [(number, "".join(line.split())) for number, line in numbered(code) if line.strip()]


def change_between(before, after):
    change = Change(0, set())
    matcher = SequenceMatcher(None, [text for _, text in before], [text for _, text in after], autojunk=False)
    for kind, first, end, new_first, new_end in matcher.get_opcodes():
        if kind != "equal":
            change.size += max(end - first, new_end - new_first)
            lines = before[max(first - 1, 0):first + 1] if kind == "insert" else before[first:end]
            change.lines.update(number for number, _ in lines)
    return change


def authors_change(wrong, passing, suffix):
    """The change to the code, and the change with every differing line counted."""
    code = change_between(code_lines(wrong, suffix), code_lines(passing, suffix))
    text = change_between(numbered(wrong), numbered(passing))
    # If only white space differs, that was the fix: an indentation in Python, or a space in the output.
    return Change(code.size, code.lines or text.lines), text


def with_edits(source, edits):
    """None if an edit does not quote the line that it names, or if two name the same line."""
    lines = dict(enumerate(re.split(r"\r?\n", source), 1))
    after = {edit["line"]: edit["after"] for edit in edits}
    if len(after) < len(edits) or any(lines.get(edit["line"]) != edit["before"] for edit in edits):
        return None
    return "\n".join({**lines, **after}.values())
