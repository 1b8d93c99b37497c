"""A million contest mazes, against what a good contestant submits and against `wc -l`."""
import random
from pathlib import Path

import measure
from measure import NIGHTMARE, WORK, milliseconds, ratio

MILLION = 1_000_000


def cell_table(walls: float, resets: float) -> bytes:
    """Maps a random byte to a cell."""
    return bytes(b"041"[(i >= 256 * walls) + (i >= 256 * (walls + resets))] for i in range(256))


def make_mazes(mixed: bool) -> bytes:
    rng = random.Random(1)
    tables = [cell_table(walls / 10, resets / 20) for walls in range(6) for resets in range(7)]
    sizes = [(r, c) for r in range(1, 9) for c in range(1, 9) if r * c > 1] if mixed else [(8, 8)]
    end = b" \r\n" if mixed else b"\n"
    templates = [
        (r * c, b"%d %d" % (r, c) + end + (b" ".join([b"%c"] * c) + end) * r) for r, c in sizes
    ]
    mazes = []
    for _ in range(MILLION):
        area, template = rng.choice(templates)
        cells = bytearray(rng.randbytes(area).translate(rng.choice(tables)))
        start, goal = rng.sample(range(area), 2)
        cells[start], cells[goal] = b"23"
        mazes.append(template % tuple(cells))
    return b"".join(mazes)


def write_input(name: str, mazes: bytes, copies: int = 1) -> Path:
    path = WORK / name
    with path.open("wb") as file:
        file.write(b"%d\n" % (copies * MILLION))
        for _ in range(copies):
            file.write(mazes)
    return path


def run() -> None:
    baseline = measure.compile_c(measure.ROOT / "bench" / "judge_bfs.c")
    portable: measure.Command = ["env", "NIGHTMARE_BACKEND=portable", NIGHTMARE]
    measure.heading("A million mazes", "Input", "Baseline", "Nightmare", "Faster by",
                    "Portable backend", "Time over `wc -l`", "Peak MiB", "At ten million")
    for label, mixed in ("8×8, clean", False), ("Mixed sizes, CRLF, trailing space", True):
        mazes = make_mazes(mixed)
        path = write_input("mixed.in" if mixed else "clean.in", mazes)
        expected = measure.output_of([baseline], path)
        measure.require_same(measure.output_of([NIGHTMARE], path), expected, label)
        measure.require_same(measure.output_of(portable, path), expected, label)
        slow, fast, plain, floor = measure.best_times(
            [[baseline], [NIGHTMARE], portable, ["wc", "-l"]], 7, path)
        large = write_input("large.in", mazes, 10)
        peaks = [f"{measure.peak_mebibytes([NIGHTMARE], each):.1f}" for each in (path, large)]
        large.unlink()
        measure.row(label, milliseconds(slow), milliseconds(fast), ratio(slow, fast),
                    ratio(slow, plain), ratio(fast, floor), *peaks)
