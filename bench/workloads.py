"""Maps with resets and queries scattered over them, and the commands that answer those."""
import functools
import random
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import measure
from measure import NIGHTMARE, ROOT, SHARED, WORK

QUERIES = 10_000
LONGEST_BASELINE_TIMER = 65535
BERLIN = SHARED / "maps" / "Berlin_0_1024.map"


@dataclass(frozen=True)
class Row:
    timer: int | None
    share: float
    diagonals: bool = False
    costs: bool = False

    def label(self) -> list[str]:
        moves = f"{'Eight' if self.diagonals else 'Four'}, {'costs' if self.costs else 'level'}"
        return [moves, f"{self.timer}, {self.share}" if self.timer else "none"]


FOUR_WAY_ROWS = [Row(6, 0.15), Row(32, 0.008), Row(256, 0.0002), Row(None, 0)]
EIGHT_WAY_ROWS = [Row(64, 0.008, True, True), Row(512, 0.0002, True, True), Row(None, 0, True, True),
                  Row(32, 0.008, True), Row(None, 0, True)]


@functools.cache
def program(name: str) -> Path:
    """One of the C programs beside this file."""
    return measure.compile_c(ROOT / "bench" / f"{name}.c", "-I", ROOT / "include",
                             NIGHTMARE.parent / "libnightmare.a")


@dataclass
class Workload:
    map: Path
    row: Row
    folder: Path

    def options(self) -> measure.Command:
        resets = self.folder / "resets.txt"
        options: list[str | Path] = ["--timer", str(self.row.timer or "none")]
        if resets.stat().st_size:
            options += ["--resets", resets]
        if self.row.diagonals:
            options += ["--diagonal", "sqrt2", "--allow-zero"]
        return [*options, "--costs", self.costs()] if self.row.costs else options

    def costs(self) -> str | Path:
        return self.folder / "costs.pgm" if self.row.costs else "-"

    def nightmare(self, queries: str = "queries.txt", *options: str) -> measure.Command:
        return [NIGHTMARE, "query", self.map, self.folder / queries, *self.options(), *options]

    def library_arguments(self, queries: int) -> measure.Command:
        """As workload.h reads them."""
        moves = ["diagonal", "sqrt2", "allow-zero", "true"] if self.row.diagonals else []
        return [self.map, self.costs(), self.folder / "resets.txt", self.write_queries("some", 0, queries),
                "timer", str(self.row.timer or "none"), *moves]

    def baseline(self) -> measure.Command:
        resets = self.folder / "resets.txt"
        if self.row.diagonals:
            return [program("terrain_astar"), self.map, self.costs(), resets, str(self.row.timer or 0)]
        timer = min(self.row.timer or LONGEST_BASELINE_TIMER, LONGEST_BASELINE_TIMER)
        return [program("map_bfs"), self.map, resets, str(timer)]

    def write_queries(self, name: str, first: int, count: int) -> Path:
        lines = (self.folder / "queries.txt").read_text().splitlines(keepends=True)
        (self.folder / name).write_text("".join(lines[first:first + count]))
        return self.folder / name

    def time_baseline(self, sample: int, ours: list[bytes]) -> float:
        """Times the baseline on the first queries, checks our answers, and scales to all."""
        answers = WORK / "baseline.out"
        seconds = measure.time_once(self.baseline(), self.write_queries("some", 0, sample), answers)
        loading = measure.time_once(self.baseline())
        theirs = [each.rstrip(b"0").rstrip(b".") if b"." in each else each
                  for each in answers.read_bytes().split()]
        measure.require_same(ours[:sample], theirs, self.map.name)
        return loading + max(seconds - loading, 0) * len(ours) / sample


@dataclass
class Cost:
    seconds: float
    mebibytes: float
    answers: list[bytes]


def cost_of(command: measure.Command, runs: int) -> Cost:
    """The best time of so many runs, the first of which also gives the peak and the answers."""
    report, answers = WORK / "memory", WORK / "output"
    first = measure.time_once(["/usr/bin/time", "-f", "%M", "-o", report, *command], None, answers)
    seconds = min([first, *(measure.time_once(command) for _ in range(runs - 1))])
    return Cost(seconds, int(report.read_text()) / 1024, answers.read_bytes().split())


def write_map(name: str, rows: list[bytearray]) -> Path:
    header = f"type octile\nheight {len(rows)}\nwidth {len(rows[0])}\nmap\n".encode()
    (WORK / name).write_bytes(header + b"\n".join(rows) + b"\n")
    return WORK / name


def make_town(side: int) -> Path:
    """Blocks of buildings on about a quarter of the ground."""
    rng = random.Random(side)
    rows = [bytearray(b"." * side) for _ in range(side)]
    for _ in range(side * side // 1500):
        width, height = rng.randint(4, 36), rng.randint(4, 36)
        left, top = rng.randrange(side - width), rng.randrange(side - height)
        for row in rows[top:top + height]:
            row[left:left + width] = b"@" * width
    return write_map(f"town-{side}.map", rows)


def random_points(rows: list[str], count: int, rng: random.Random) -> list[str]:
    """Different cells of floor, each as "x y"."""
    points: dict[str, None] = {}
    while len(points) < count:
        x, y = rng.randrange(len(rows[0])), rng.randrange(len(rows))
        if rows[y][x] == ".":
            points[f"{x} {y}"] = None
    return list(points)


def write_random_queries(path: Path, rows: list[str], count: int, rng: random.Random) -> Path:
    path.write_text("".join(" ".join(random_points(rows, 2, rng)) + "\n" for _ in range(count)))
    return path


def scatter(path: Path, row: Row, queries: int = QUERIES) -> Workload:
    """Only a map from ../shared gets costs."""
    folder = WORK / "workload"
    folder.mkdir(exist_ok=True)
    if path.is_relative_to(SHARED):
        arguments = [str(each) for each in (path, row.share, queries, 1, folder)]
        subprocess.run([sys.executable, SHARED / "maps" / "workload", *arguments], check=True)
        return Workload(path, row, folder)
    rng = random.Random(1)
    rows = path.read_text().splitlines()[4:]
    resets = random_points(rows, round(row.share * sum(each.count(".") for each in rows)), rng)
    (folder / "resets.txt").write_text("".join(point + "\n" for point in resets))
    write_random_queries(folder / "queries.txt", rows, queries, rng)
    return Workload(path, row, folder)


def main_map() -> Path:
    if BERLIN.exists():
        return BERLIN
    print("\nSkipped Berlin_0_1024, as ../shared is absent; a generated town stands in, with no costs.")
    return make_town(1024)


def rows_for(path: Path, rows: list[Row]) -> list[Row]:
    return [row for row in rows if path == BERLIN or not row.costs]
