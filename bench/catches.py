"""How soon `stress` catches each wrong solution of the tests, and how far it shrinks the input."""
import re
import shutil
import statistics
import subprocess
from pathlib import Path

import measure
from measure import NIGHTMARE, WORK

SEEDS = range(1, 6)


def cells_in(path: Path) -> int:
    numbers = [int(word) for word in path.read_text().split()]
    return len(numbers) - 1 - 2 * numbers[0]


def catch(source: Path, seed: int) -> tuple[float, float, int]:
    saved = WORK / "saved"
    shutil.rmtree(saved, ignore_errors=True)
    report = subprocess.run([NIGHTMARE, "stress", "--seed", str(seed), "--save", saved, source],
                            capture_output=True, text=True).stdout
    times = re.search(r"Found in (\S+) s and shrunk in (\S+) s", report)
    if not times:
        raise SystemExit(f"{source.name} was not caught with seed {seed}")
    return float(times[1]), float(times[2]), cells_in(saved / "failing-1.in")


def run() -> None:
    measure.heading(f"Wrong solutions, worst of {len(SEEDS)} seeds", "Solution", "Caught in",
                    "Shrunk in", "Cells left")
    times_to_shrink: list[float] = []
    for source in sorted((measure.ROOT / "tests" / "solutions" / "wrong").glob("*.c*")):
        found, shrunk, cells = zip(*(catch(source, seed) for seed in SEEDS))
        spread = f"{min(cells)}–{max(cells)}" if min(cells) < max(cells) else cells[0]
        measure.row(source.stem, f"{max(found):.2f} s", f"{max(shrunk):.2f} s", spread)
        times_to_shrink += shrunk
    print(f"\nThe median time to shrink, over all {len(times_to_shrink)} runs, is "
          f"{statistics.median(times_to_shrink):.2f} s.")
