"""A submission to an idle daemon beside a local `grade`, and the daemon's memory at rest."""

import json
import os
import statistics
import subprocess
import time
from pathlib import Path

from grading_bench import renewed

PROBLEM = "break-one-wall"
SOLUTION = Path(__file__).resolve().parents[2] / "submissions" / PROBLEM / "accepted" / "bfs.cpp"
ROUNDS = 11


def resident_mib(pid):
    """Its own, and with its sandboxes' launchers."""
    children = [child for task in Path(f"/proc/{pid}/task").glob("*/children") for child in task.read_text().split()]
    sizes = [int(Path(f"/proc/{each}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 2**20
             for each in (pid, *children)]
    return f"{sizes[0]:5.1f} MiB, {sum(sizes):5.1f} with its launchers"


def daemon(build, folder):
    judge = [build / "gridjudge", "--cache", "cache", "--json"]
    log = folder / "log"
    start = time.perf_counter()
    with log.open("w") as stream, subprocess.Popen([*judge, "serve", "--data", "data", "--listen", "127.0.0.1:0"],
                                                   cwd=folder, stdout=subprocess.PIPE, stderr=stream) as server:
        try:
            url = json.loads(server.stdout.readline())["url"]
            print(f"{'ready, from nothing':<34} {time.perf_counter() - start:6.2f} s", flush=True)
            while "the cache is warm" not in log.read_text():
                assert server.poll() is None
                time.sleep(0.5)
            print(f"{'all problems warm':<34} {time.perf_counter() - start:6.0f} s")
            print(f"{'idle, once warm':<34} {resident_mib(server.pid)}", flush=True)
            user = json.loads(subprocess.check_output([*judge, "user", "add", "kim", "--data", "data"], cwd=folder))

            def seconds(*words):
                (folder / "new.cpp").write_text(renewed(SOLUTION.read_text(), "cpp"))
                begun = time.perf_counter()
                subprocess.run([*judge, *words, PROBLEM, "new.cpp"], cwd=folder, check=True, stdout=subprocess.DEVNULL,
                               env={**os.environ, "GRIDJUDGE_TOKEN": user["token"]})
                return time.perf_counter() - begun

            rounds = [(seconds("grade"), seconds("submit", "--server", url)) for _ in range(ROUNDS)]
            ratios = [remote / local for local, remote in rounds]
            for name, times in zip(("grade", "submit, to its verdict"), zip(*rounds)):
                print(f"{name:<34} {statistics.median(times):6.3f} s")
            print(f"{'ratio':<34} {statistics.median(ratios):6.2f}   ({min(ratios):.2f} to {max(ratios):.2f})")
            print(f"{'idle, after those':<34} {resident_mib(server.pid)}")
        finally:
            server.terminate()
