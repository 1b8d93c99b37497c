"""Many queries on one map, against a breadth-first search for each."""
import random
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import measure
from measure import NIGHTMARE, SHARED, WORK, milliseconds, ratio

QUERIES = 10_000
ROWS = [(6, 0.15), (32, 0.008), (256, 0.0002)]
LONGEST_BASELINE_TIMER = 65535


@dataclass
class Workload:
    map: Path
    timer: int | None
    folder: Path

    def nightmare(self, queries: str, *options: str) -> measure.Command:
        return [NIGHTMARE, "query", self.map, self.folder / queries,
                "--timer", str(self.timer or "none"), *self.resets_option(), *options]

    def resets_option(self) -> measure.Command:
        resets = self.folder / "resets.txt"
        return ["--resets", resets] if resets.stat().st_size else []

    def baseline(self) -> measure.Command:
        timer = min(self.timer or LONGEST_BASELINE_TIMER, LONGEST_BASELINE_TIMER)
        return [WORK / "map_bfs", self.map, self.folder / "resets.txt", str(timer)]

    def write_queries(self, name: str, first: int, count: int) -> Path:
        lines = (self.folder / "queries.txt").read_text().splitlines(keepends=True)
        (self.folder / name).write_text("".join(lines[first:first + count]))
        return self.folder / name

    def time_baseline(self, sample: int) -> float:
        """Times the baseline on the first queries, checks the answers, and scales to all."""
        answers = WORK / "baseline.out"
        seconds = measure.time_once(self.baseline(), self.write_queries("some", 0, sample), answers)
        loading = measure.time_once(self.baseline())
        ours = measure.output_of(self.nightmare("queries.txt"))
        measure.require_same(ours[:sample], answers.read_bytes().split(), self.map.name)
        return loading + max(seconds - loading, 0) * len(ours) / sample

    def time_nightmare(self, *options: str, runs: int = 3) -> float:
        return measure.best_times([self.nightmare("queries.txt", *options)], runs)[0]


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


def scatter(path: Path, timer: int | None, share: float, queries: int = QUERIES) -> Workload:
    folder = WORK / "workload"
    folder.mkdir(exist_ok=True)
    if path.is_relative_to(SHARED):
        arguments = [str(each) for each in (path, share, queries, 1, folder)]
        subprocess.run([sys.executable, SHARED / "maps" / "workload", *arguments], check=True)
        return Workload(path, timer, folder)
    rng = random.Random(1)
    rows = path.read_text().splitlines()[4:]
    width, ground = len(rows[0]), "".join(rows)
    cells = [i for i, cell in enumerate(ground) if cell == "."]

    def name(cell: int) -> str:
        return f"{cell % width} {cell // width}"

    resets = rng.sample(cells, round(share * len(cells)))
    (folder / "resets.txt").write_text("".join(name(cell) + "\n" for cell in resets))
    (folder / "queries.txt").write_text(
        "".join(f"{name(rng.choice(cells))} {name(rng.choice(cells))}\n" for _ in range(queries)))
    return Workload(path, timer, folder)


def main_map() -> Path:
    berlin = SHARED / "maps" / "Berlin_0_1024.map"
    if berlin.exists():
        return berlin
    print("\nSkipped Berlin_0_1024, as ../shared is absent; a generated town stands in.")
    return make_town(1024)


def single_query_ratio(workload: Workload) -> str:
    """The summed time of 20 processes that answer one query each."""
    slow = fast = 0.0
    for first in range(20):
        query = workload.write_queries("one", first, 1)
        times = measure.best_times([workload.baseline(), workload.nightmare("one")], 3, query)
        slow, fast = slow + times[0], fast + times[1]
    return ratio(slow, fast)


def run_rows(path: Path) -> None:
    timing = measure.compile_c(measure.ROOT / "bench" / "query_times.c", "-I",
                               measure.ROOT / "include", NIGHTMARE.parent / "libnightmare.a")
    details = []
    measure.heading(f"{QUERIES:,} queries on {path.stem}", "Timer", "Reset share", "Baseline",
                    "Nightmare", "Faster by", "Peak MiB", "One query, faster by")
    for timer, share in [*ROWS, (None, 0)]:
        workload = scatter(path, timer, share)
        slow, fast = workload.time_baseline(500), workload.time_nightmare()
        measure.row(timer or "none", share, f"{slow:.0f} s", f"{fast:.2f} s", ratio(slow, fast),
                    f"{measure.peak_mebibytes(workload.nightmare('queries.txt')):.0f}",
                    single_query_ratio(workload))
        build, size, minutes, routes = map(float, measure.output_of(
            [timing, path, workload.folder / "resets.txt", workload.folder / "queries.txt",
             str(timer or -1)]))
        details.append([timer or "none", milliseconds(build), f"{size / 2**20:.0f}",
                        f"{minutes * 1e6:.0f} µs", f"{routes * 1e6:.0f} µs",
                        f"{workload.time_nightmare('--json', runs=1):.2f} s"])
    measure.heading("The same in the library, on one thread", "Timer", "Preparation", "Index MiB",
                    "A query", "With its route", "`query --json`, whole")
    for cells in details:
        measure.row(*cells)


def run_growth() -> None:
    small, large = make_town(1024), make_town(3238)
    measure.heading("Ten times the cells: generated towns of 1024² and 3238²", "Timer",
                    "Reset share", "Seconds", "Growth", "Peak MiB", "Growth")
    for timer, share in ROWS:
        times, peaks = [], []
        for path in small, large:
            workload = scatter(path, timer, share)
            times.append(workload.time_nightmare(runs=2))
            peaks.append(measure.peak_mebibytes(workload.nightmare("queries.txt")))
        measure.row(timer, share, f"{times[0]:.2f} → {times[1]:.2f}", ratio(times[1], times[0]),
                    f"{peaks[0]:.0f} → {peaks[1]:.0f}", ratio(peaks[1], peaks[0]))


def run_awkward(path: Path) -> None:
    one_row = write_map("row.map", [bytearray(b"." * 16384)])
    measure.heading("Awkward cases, 2,000 queries", "Case", "Baseline", "Nightmare", "Faster by",
                    "Peak MiB")
    for label, where, timer, share in [
        ("Every cell a reset, timer 6", path, 6, 1.0),
        ("No resets, timer 32", path, 32, 0.0),
        ("No resets, timer 1,000", path, 1000, 0.0),
        ("Timer 60,000, reset share 0.15", path, 60000, 0.15),
        ("Timer 60,000, reset share 0.0002", path, 60000, 0.0002),
        ("Timer 2³¹−1, reset share 0.15", path, 2**31 - 1, 0.15),
        ("One row of 16,384, timer 32, reset share 0.3", one_row, 32, 0.3),
    ]:
        workload = scatter(where, timer, share, 2000)
        slow, fast = workload.time_baseline(100), workload.time_nightmare(runs=2)
        measure.row(label, f"{slow:.2f} s", f"{fast:.3f} s", ratio(slow, fast),
                    f"{measure.peak_mebibytes(workload.nightmare('queries.txt')):.0f}")


def run_pictures(path: Path) -> None:
    measure.heading(f"The longest of 200 routes on {path.stem} as a picture", "Timer", "SVG",
                    "Size", "PNG")
    for timer, share in ROWS:
        workload = scatter(path, timer, share, 200)
        minutes = [int(each) for each in measure.output_of(workload.nightmare("queries.txt"))]
        ends = workload.write_queries("one", minutes.index(max(minutes)), 1).read_text().split()
        show: measure.Command = [NIGHTMARE, "show", path, "--timer", str(timer),
                                 *workload.resets_option(), "--start", ",".join(ends[:2]),
                                 "--exit", ",".join(ends[2:]), "-o"]
        svg, png = WORK / f"route-{timer}.svg", WORK / f"route-{timer}.png"
        times = measure.best_times([[*show, svg], [*show, png]], 3)
        measure.row(timer, milliseconds(times[0]), f"{svg.stat().st_size / 1e6:.2f} MB",
                    milliseconds(times[1]))


def run(part: str) -> None:
    measure.compile_c(measure.ROOT / "bench" / "map_bfs.c")
    if part == "growth":
        run_growth()
    else:
        {"maps": run_rows, "awkward": run_awkward, "pictures": run_pictures}[part](main_map())
