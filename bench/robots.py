"""A robot on Nav2's warehouse map: loading with a radius, and arriving safe."""
import random

import measure
from measure import NIGHTMARE, SHARED, WORK, milliseconds, ratio

WAREHOUSE = SHARED / "ros" / "warehouse.yaml"
WIDTH, HEIGHT, RESOLUTION, ORIGIN = 1006, 1674, 0.03, (-15.1, -25)
RADIUS, CLEAR_CELLS = "0.3", 10
RANGES = ["15", "40"]
CHARGERS, QUERIES = 6, 1000


def open_points(count: int) -> list[str]:
    """Seeded centres of cells with only free cells in a square that holds the radius."""
    greys = WAREHOUSE.with_suffix(".pgm").read_bytes()[-WIDTH * HEIGHT:]
    rng, side = random.Random(1), 2 * CLEAR_CELLS + 1
    points: list[str] = []
    while len(points) < count:
        left, top = rng.randrange(WIDTH - side), rng.randrange(HEIGHT - side)
        if all(min(greys[y * WIDTH + left:y * WIDTH + left + side]) > 250 for y in range(top, top + side)):
            x = ORIGIN[0] + (left + side / 2) * RESOLUTION
            y = ORIGIN[1] + (HEIGHT - top - side / 2) * RESOLUTION
            points.append(f"{x:.3f} {y:.3f}")
    return points


def run_loading() -> None:
    radii = ["0", RADIUS, "1", "3"]
    no_trip = ["--start", "2,3", "--exit", "2,3"]
    times = measure.best_times([[NIGHTMARE, "solve", WAREHOUSE, *no_trip, "--radius", radius] for radius in radii], 7)
    measure.heading("Loading the warehouse, as a whole process", "Radius", *(f"{each} m" for each in radii))
    measure.row("Time", *map(milliseconds, times))


def run_arriving() -> None:
    measure.heading(f"{QUERIES:,} queries on the warehouse", "Range", "Plain", "`--arrive-with safe`", "Slower by")
    for timer in RANGES:
        plain: measure.Command = [NIGHTMARE, "query", WAREHOUSE, WORK / "trips", "--radius", RADIUS,
                                  "--resets", WORK / "chargers", "--timer", timer, "--unknown", "closed"]
        times = measure.best_times([plain, [*plain, "--arrive-with", "safe"]], 2)
        measure.row(f"{timer} m", f"{times[0]:.2f} s", f"{times[1]:.2f} s", ratio(times[1], times[0]))


def run() -> None:
    if not WAREHOUSE.exists():
        print("\nSkipped the warehouse, as ../shared is absent.")
        return
    points = open_points(CHARGERS + 2 * QUERIES)
    (WORK / "chargers").write_text("".join(point + "\n" for point in points[:CHARGERS]))
    ends = points[CHARGERS:]
    (WORK / "trips").write_text("".join(f"{start} {goal}\n" for start, goal in zip(ends[::2], ends[1::2])))
    run_loading()
    run_arriving()
