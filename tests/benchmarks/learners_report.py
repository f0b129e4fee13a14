"""The tables of `scripts/bench learners`, from its rows."""

import statistics

FEW_LINES = 3


def is_rejected(row):
    return row["verdict"] not in ("AC", "CE", "JE")


def is_small_slip(row, measure="code_lines_changed"):
    return row["fails_small_input"] and row[measure] <= FEW_LINES


def has_line(row):
    return is_rejected(row) and bool(row["locations"])


def has_verified_fix(row):
    return bool(row["fix"]) and row["fix_fault"] is None


def author_changed_first_line(row):
    return row["locations"][0]["line"] in row["authors_lines"]


def first_line_is_right(row):
    return author_changed_first_line(row) or (
        has_verified_fix(row) and row["fix"]["verdict"] == "AC"
        and any(edit["line"] == row["locations"][0]["line"] for edit in row["fix"]["edits"]))


def share(among, counted):
    def cell(rows):
        flags = [bool(counted(row)) for row in rows if among(row)]
        return f"{sum(flags)}/{len(flags)} {sum(flags) / len(flags):4.0%}" if flags else "-"
    return cell


def first_line_of_kind(kind):
    return share(lambda row: has_line(row) and row["locations"][0]["kind"] == kind, first_line_is_right)


def times(turn, figure, summary=statistics.median):
    def cell(rows):
        figures = [figure(row) for row in rows if row["turn"] == turn and is_rejected(row)]
        return f"{summary(figures):.2f}" if figures else "-"
    return cell


def over_hand(row):
    return row["seconds"] / row["hand_seconds"]


TABLE = {
    "rejected": share(bool, is_rejected),
    "accepted, but with a counterexample": share(bool, lambda row: row["verdict"] == "AC" and row["counterexample"]),
    "CE, or the judge failed": share(bool, lambda row: row["verdict"] in ("CE", "JE")),
    "a counterexample, if rejected": share(is_rejected, lambda row: row["counterexample"]),
    "the budget ran out, if rejected": share(is_rejected, lambda row: row["budget_spent"]),
    "a verified fix, if it fails a small input": share(lambda row: row["fails_small_input"], has_verified_fix),
    f"  and the author changed at most {FEW_LINES} lines": share(is_small_slip, has_verified_fix),
    "    counting every differing line": share(lambda row: is_small_slip(row, "lines_changed"), has_verified_fix),
    "    and their version passes that input": share(lambda row: row.get("author_passes"), has_verified_fix),
    "a line, if rejected": share(is_rejected, has_line),
    "the first line is right": share(has_line, first_line_is_right),
    "  because the author changed it": share(has_line, author_changed_first_line),
    f"  if the author changed at most {FEW_LINES} lines":
        share(lambda row: has_line(row) and row["code_lines_changed"] <= FEW_LINES, first_line_is_right),
    **{f"  if its kind is {kind}": first_line_of_kind(kind) for kind in ("fix", "crash", "sanitizer", "hot")},
    "fixes that pass the independent check": share(lambda row: row["fix"], has_verified_fix),
    "  and get AC": share(lambda row: row["fix"], lambda row: has_verified_fix(row) and row["fix"]["verdict"] == "AC"),
    "programs timed": lambda rows: str(sum(row["turn"] == "timed" for row in rows)),
    "  by hand, with 100 tiny inputs: median s": times("timed", lambda row: row["hand_seconds"]),
    "  explain, grading included: median s": times("timed", lambda row: row["seconds"]),
    "  grade alone: median s": times("timed", lambda row: row["grade_seconds"]),
    "  explain over by hand: median": times("timed", over_hand),
    "    the least": times("timed", over_hand, min),
    "    the most": times("timed", over_hand, max),
    "    without grading: median":
        times("timed", lambda row: (row["seconds"] - row["grade_seconds"]) / row["hand_seconds"]),
    "first of a problem or language: median s": times("first", lambda row: row["seconds"]),
}


def report(rows):
    columns = {suffix: [row for row in rows if row["language"] == suffix]
               for suffix in sorted({row["language"] for row in rows})}
    columns["all"] = rows
    print(f"\n{'':<44}" + "".join(f"{name:>14}" for name in columns))
    for name, cell in TABLE.items():
        print(f"{name:<44}" + "".join(f"{cell(column):>14}" for column in columns.values()))
    for row in rows:
        if fault := row.get("error") or row["fix_fault"]:
            print(f"{row['program']}: {fault}")
