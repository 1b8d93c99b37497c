"""Maps drawn to be hard to search, and how their cost grows."""
import random
import sys
from pathlib import Path

import measure
from measure import NIGHTMARE, SHARED, WORK, ratio
from workloads import BERLIN, Cost, Row, cost_of, random_points, scatter, write_random_queries

DRAW = SHARED / "maps" / "awkward"


def draw(kind: str, side: int) -> Path:
    path = WORK / f"{kind}-{side}.txt"
    measure.time_once([sys.executable, DRAW, kind, str(side)], None, path)
    return path


def growth_row(label: str, sides: list[int], costs: list[Cost]) -> None:
    steps = list(zip(costs, costs[1:]))
    measure.row(label, " → ".join(map(str, sides)), " → ".join(f"{cost.seconds:.3f}" for cost in costs),
                ", ".join(ratio(large.seconds, small.seconds) for small, large in steps),
                " → ".join(f"{cost.mebibytes:.0f}" for cost in costs),
                ", ".join(ratio(large.mebibytes, small.mebibytes) for small, large in steps))


def cost_of_trips(kind: str, side: int) -> Cost:
    path = draw(kind, side)
    queries = write_random_queries(WORK / "trips", path.read_text().split(), 1000, random.Random(1))
    return cost_of([NIGHTMARE, "query", path, queries, "--timer", str(side)], 2)


def run_growth() -> None:
    measure.heading("Four times the cells", "Case", "Side", "Seconds", "Growth", "Peak MiB", "Growth")
    sides = [1024, 2048, 4096]
    for kind in "road", "comb":
        costs = [cost_of([NIGHTMARE, "solve", draw(kind, side), "--timer", "100000"], 3) for side in sides]
        growth_row(f"`solve --timer 100000`, {kind}", sides, costs)
    sides = [512, 1024, 2048]
    for kind in "road", "comb", "niches":
        growth_row(f"1,000 trips, `--timer SIDE`, {kind}", sides, [cost_of_trips(kind, side) for side in sides])


def run_stations_in_line() -> None:
    rows = BERLIN.read_text().splitlines()[4:]
    line = [f"{2 * i} {200 + i}" for i in range(512) if rows[200 + i][2 * i] == "."]
    measure.heading(f"{len(line)} stations on {BERLIN.stem}, timer 1,024", "Queries", "Scattered",
                    "Along one line", "Slower by")
    for queries in 1000, 10_000:
        workload = scatter(BERLIN, Row(1024, 0), queries)
        seconds = []
        for stations in random_points(rows, len(line), random.Random(1)), line:
            (workload.folder / "resets.txt").write_text("".join(station + "\n" for station in stations))
            seconds.append(cost_of(workload.nightmare(), 3).seconds)
        measure.row(f"{queries:,}", f"{seconds[0]:.2f} s", f"{seconds[1]:.2f} s", ratio(seconds[1], seconds[0]))


def run() -> None:
    if not (DRAW.exists() and BERLIN.exists()):
        print("\nSkipped the bad maps, as ../shared is absent.")
        return
    run_growth()
    run_stations_in_line()
