"""Runs an autograder within Gradescope's default limits, and checks its results.

    autograde.py AUTOGRADER NAME SCORE TEXT

The kernel holds each process to the cap on memory. Their sum is sampled.
"""
import json
import resource
import subprocess
import sys
import time
from pathlib import Path

CAP = 768 * 1000 * 1000
SECONDS = 600


def resident(session: int) -> int:
    """The memory of all the processes of a session, in bytes."""
    sizes = subprocess.run(["ps", "-o", "rss=", "-s", str(session)], stdout=subprocess.PIPE).stdout
    return 1024 * sum(map(int, sizes.split()))


root, name, score, text = Path(sys.argv[1]), sys.argv[2], int(sys.argv[3]), sys.argv[4]
start, peak = time.monotonic(), 0
run = subprocess.Popen(
    [root / "run_autograder"],
    cwd=root,
    start_new_session=True,
    preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (CAP, CAP)),
)
while run.poll() is None:
    peak = max(peak, resident(run.pid))
    if peak > CAP or time.monotonic() - start > SECONDS:
        run.kill()
    time.sleep(0.02)
print(f"{name}: {time.monotonic() - start:.1f} s, {peak // 10**6} MB")
assert run.returncode == 0 and peak > 0

report = (root / "results/results.json").read_text()
results = json.loads(report)
assert results["score"] == sum(test["score"] for test in results["tests"]) == score, report
assert all({"score", "max_score", "status", "visibility", "output"} <= test.keys() for test in results["tests"]), report
assert results["leaderboard"] and text in report, report
assert "zebra" not in report and "31337" not in report, report
