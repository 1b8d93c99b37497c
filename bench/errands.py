"""Stops and waits, as whole processes."""
import random
from pathlib import Path

import builds
import measure
from measure import NIGHTMARE, WORK, milliseconds, ratio
from robots import RADIUS, WAREHOUSE, open_points
from workloads import BERLIN, Row, scatter

CHARGERS = ["-12 -20", "-12 0", "-12 20", "10 -20", "10 0", "10 20"]


def write_points(name: str, points: list[str]) -> Path:
    (WORK / name).write_text("".join(point + "\n" for point in points))
    return WORK / name


def in_reach(query: measure.Command, start: str, points: list[str]) -> list[str]:
    answers = measure.output_of([*query, write_points("to-stops", [f"{start} {point}" for point in points])])
    return [point for point, answer in zip(points, answers) if answer != b"-1"]


def report(label: str, command: measure.Command, plain_trip: float | None = None) -> None:
    [seconds] = measure.best_times([command], 3)
    measure.row(label, milliseconds(seconds), ratio(seconds, plain_trip) if plain_trip else "",
                f"{measure.peak_mebibytes(command):.0f}")


def run_warehouse() -> None:
    floor: measure.Command = [WAREHOUSE, "--radius", RADIUS, "--unknown", "closed"]
    [plain] = measure.best_times([[builds.both()[0].nightmare, *floor, "--start", "-12,-23", "--exit", "10,23"]], 5)
    picks = in_reach([NIGHTMARE, "query", *floor], CHARGERS[0], open_points(80))
    home: measure.Command = [NIGHTMARE, *floor, "--resets", write_points("six-chargers", CHARGERS),
                             "--start", "-12,-20", "--exit", "start", "--waypoints", "--timer"]
    for label, count, options in [("Warehouse, 12 stops in any order", 12, "60 --any-order"),
                                  ("The same, with waits of 60 m", 12, "60 --any-order --reset-time 60"),
                                  ("The same, with no way and its least timer", 12, "20 --any-order"),
                                  ("16 stops in any order, with waits", 16, "60 --any-order --reset-time 60"),
                                  ("50 stops in order", 50, "60")]:
        report(label, [*home, *options.split(), "--stops", write_points("picks", picks[:count])], plain)


def run_room() -> None:
    cells = list("S" + "L" * 10 + "R" * 40 + "X" * 40 + "." * 309)
    random.Random(1).shuffle(cells)
    room = write_points("room", ["".join(cells[first:first + 20]) for first in range(0, 400, 20)])
    report("A 20×20 room, 10 stops, 40 resets, timer 10",
           [NIGHTMARE, room, "--legend", "X=wall,L=stop", "--allow-zero", "--timer", "10"])


def run_berlin() -> None:
    for row in [Row(32, 0.008), Row(64, 0.008, True, True)]:
        workload = scatter(BERLIN, row, 60)
        start, *points = (" ".join(line.split()[:2]) for line in (workload.folder / "queries.txt").open())
        stops = in_reach([NIGHTMARE, "query", BERLIN, *workload.options(), "--arrive-with", "safe"], start, points)
        for label, options in [("in order", ""), ("in any order", "--any-order"),
                               ("in any order, with waits of 20", "--any-order --reset-time 20")]:
            report(f"Berlin, {row.label()[0].lower()}, timer {row.timer}: 12 stops {label}",
                   [NIGHTMARE, BERLIN, *workload.options(), "--start", start.replace(" ", ","), "--waypoints",
                    "--stops", write_points("picks", stops[:12]), *options.split()])


def run() -> None:
    measure.heading("Errands", "Work", "Time", "Over one plain trip in 1.1", "Peak MiB")
    run_room()
    if not BERLIN.exists():
        print("\nSkipped the warehouse and Berlin, as ../shared is absent.")
        return
    run_warehouse()
    run_berlin()
