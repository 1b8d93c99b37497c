"""A batch through the Python module, against `nightmare query` on the same files."""
import shutil
import subprocess
import sys
from pathlib import Path

import measure
import workloads
from measure import ROOT, WORK

PYTHON = "/usr/bin/python3"  # Debian's has the setuptools and wheel that a build with no network needs
ROWS = [(6, 0.15, 10_000), (32, 0.008, 10_000), (256, 0.0002, 10_000), (32, 0.008, 200_000)]

# It times itself from after Python's start to before its exit, and so includes all that the command does.
CLIENT = """
import array, sys, time
sys.path.insert(0, sys.argv[1])
import nightmare
began = time.perf_counter()
maze = nightmare.load(sys.argv[2], resets=sys.argv[3] + "/resets.txt")
numbers = array.array("i", map(int, open(sys.argv[3] + "/queries.txt", "rb").read().split()))
queries = memoryview(numbers).cast("B").cast("i", (len(numbers) // 4, 4))
minutes = nightmare.Planner(maze, timer=int(sys.argv[4])).minutes(queries)
print("\\n".join(map(str, minutes)), flush=True)
print(time.perf_counter() - began)
"""


def install() -> Path:
    folder = WORK / "python"
    shutil.rmtree(folder, ignore_errors=True)
    subprocess.run([PYTHON, "-m", "pip", "install", "--quiet", "--no-index", "--no-build-isolation",
                    "--root-user-action=ignore", "--target", folder, ROOT], check=True, stdout=sys.stderr)
    return folder


def run() -> None:
    module, path = install(), workloads.main_map()
    measure.heading(f"A batch from Python on {path.stem}, from reading the files to printing", "Timer", "Queries",
                    "`nightmare query`", "Python", "Ratio", "With Python's start and exit")
    for timer, share, count in ROWS:
        workload = workloads.scatter(path, workloads.Row(timer, share), count)
        command = workload.nightmare("queries.txt")
        client: measure.Command = [PYTHON, "-c", CLIENT, module, path, workload.folder, str(timer)]
        expected, rounds = measure.output_of(command), []
        for _ in range(7):
            whole = measure.time_once(client, stdout=WORK / "python.out")
            *answers, inside = (WORK / "python.out").read_bytes().split()
            measure.require_same(answers, expected, "Python")
            rounds.append((measure.time_once(command), float(inside), whole))
        theirs, ours, whole = (min(each[i] for each in rounds) for i in range(3))
        measure.row(timer, f"{count:,}", measure.milliseconds(theirs), measure.milliseconds(ours),
                    f"{ours / theirs:.2f}×", f"{whole / theirs:.2f}×")
