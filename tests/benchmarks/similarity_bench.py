"""`similarity` on your own folder of solutions: how its cost grows, and how known copies rank.

The folder may have pairs.tsv, with a heading line and then a copy and its original on each line, as paths in the
folder. All other solutions are taken to be honest.
"""

import csv
import json
import os
import random
import shutil
import statistics
import subprocess
import time
from collections import Counter
from pathlib import Path

ROUNDS = 7
LANGUAGES = {".c": "C++", ".cc": "C++", ".cpp": "C++", ".java": "Java", ".py": "Python", ".js": "JavaScript",
             ".rs": "Rust", ".go": "Go", ".kt": "Kotlin"}


def cost(build, folder):
    """Wall seconds, processor seconds and MiB of one run."""
    start = time.perf_counter()
    process = subprocess.Popen([build / "gridjudge", "similarity", folder, "--json"], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def print_growth(build, folder, files):
    many = random.Random(1).sample(files, min(len(files), 1000))
    sizes = (len(many) // 10, len(many))
    for size in sizes:
        (folder / str(size)).mkdir()
        for number, path in enumerate(many[:size]):
            shutil.copyfile(path, folder / str(size) / f"{number}{path.suffix}")
    rounds = [[cost(build, folder / str(size)) for size in sizes] for _ in range(ROUNDS)]
    small, large = ([statistics.median(figure) for figure in zip(*runs)] for runs in zip(*rounds))
    for size, figures in zip(sizes, (small, large)):
        print("{:>5} files  {:6.3f} s wall  {:6.3f} s processor  {:6.1f} MiB".format(size, *figures))
    print("ten times the files: {:.1f} times the wall time, {:.1f} the processor time, {:.1f} the memory".format(
        *(more / less for more, less in zip(large, small))))


def print_ranking(build, root, files):
    with (root / "pairs.tsv").open(newline="") as table:
        known = [(root / row[0], root / row[1]) for row in list(csv.reader(table, delimiter="\t"))[1:]]
    honest = set(files) - {copy for copy, _ in known}
    output = subprocess.run([build / "gridjudge", "similarity", root, "--json"], capture_output=True, check=True).stdout
    found = {frozenset((Path(pair["a"]), Path(pair["b"]))): pair["similarity"] for pair in json.loads(output)["pairs"]}
    of_honest = [value for pair, value in found.items() if pair <= honest]
    # A pair that is not listed is below all that are.
    above = [sum(value >= found[pair] for value in of_honest) if pair in found else len(honest) ** 2
             for pair in map(frozenset, known)]
    print("honest pairs at or above each copy:", *sorted(above))
    sizes = Counter(LANGUAGES[path.suffix] for path in honest).values()
    for name, groups in ("honest pairs", [len(honest)]), ("honest pairs in one language", sizes):
        pairs = sum(size * (size - 1) // 2 for size in groups)
        print(f"{sum(count <= pairs // 100 for count in above)} of {len(known)} copies rank above all but 1% of the "
              f"{pairs} {name}")


def similarity(build, folder, given):
    root = Path(given).resolve()
    files = sorted(path for path in root.rglob("*") if path.suffix in LANGUAGES and path.is_file())
    assert len(files) >= 20, "the folder needs at least 20 solutions"
    if (root / "pairs.tsv").exists():
        print_ranking(build, root, files)
    print_growth(build, folder, files)
