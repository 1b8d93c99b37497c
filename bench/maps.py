"""Many queries on one map, against a search for each."""
import measure
from measure import NIGHTMARE, WORK, milliseconds, ratio
from workloads import (EIGHT_WAY_ROWS, FOUR_WAY_ROWS, QUERIES, Row, Workload, cost_of, main_map, make_town,
                       program, rows_for, scatter, write_map)

TIMED_ROWS = FOUR_WAY_ROWS[:3]


def single_query_ratio(workload: Workload, runs: int) -> str:
    """The summed time of 20 processes that answer one query each."""
    slow = fast = 0.0
    for first in range(20):
        query = workload.write_queries("one", first, 1)
        times = measure.best_times([workload.baseline(), workload.nightmare("one")], runs, query)
        slow, fast = slow + times[0], fast + times[1]
    return ratio(slow, fast)


def library_times(workload: Workload, queries: int) -> list[str]:
    build, size, minutes, routes = map(float, measure.output_of(
        [program("query_times"), *workload.library_arguments(queries)]))
    return [milliseconds(build), f"{size / 2**20:.0f}", f"{minutes * 1e6:.0f} µs", f"{routes * 1e6:.0f} µs"]


def run_rows(rows: list[Row]) -> None:
    path = main_map()
    details = []
    measure.heading(f"{QUERIES:,} queries on {path.stem}", "Moves", "Timer, reset share", "Baseline",
                    "Nightmare", "Faster by", "Peak MiB", "One query, faster by")
    for row in rows_for(path, rows):
        workload = scatter(path, row)
        is_slow = row.diagonals and (row.costs or row.timer is not None)
        ours = cost_of(workload.nightmare(), 2 if is_slow else 5)
        slow = workload.time_baseline(100 if is_slow else 500, ours.answers)
        measure.row(*row.label(), f"{slow:.0f} s", f"{ours.seconds:.2f} s", ratio(slow, ours.seconds),
                    f"{ours.mebibytes:.0f}", single_query_ratio(workload, 1 if is_slow else 3))
        details.append([*row.label(), *library_times(workload, 2000 if is_slow else QUERIES),
                        f"{measure.time_once(workload.nightmare('queries.txt', '--json')):.2f} s"])
    measure.heading("The same in the library, on one thread", "Moves", "Timer, reset share", "Preparation",
                    "Index MiB", "A query", "With its route", "`query --json`, whole")
    for cells in details:
        measure.row(*cells)


def run_four_ways() -> None:
    run_rows(FOUR_WAY_ROWS)


def run_terrain() -> None:
    run_rows(EIGHT_WAY_ROWS)


def run_growth() -> None:
    towns = make_town(1024), make_town(3238)
    measure.heading("Ten times the cells: generated towns of 1024² and 3238²", "Timer",
                    "Reset share", "Seconds", "Growth", "Peak MiB", "Growth")
    for row in TIMED_ROWS:
        small, large = (cost_of(scatter(town, row).nightmare(), 2) for town in towns)
        measure.row(row.timer, row.share, f"{small.seconds:.2f} → {large.seconds:.2f}",
                    ratio(large.seconds, small.seconds), f"{small.mebibytes:.0f} → {large.mebibytes:.0f}",
                    ratio(large.mebibytes, small.mebibytes))


def run_awkward() -> None:
    path, one_row = main_map(), write_map("row.map", [bytearray(b"." * 16384)])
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
        workload = scatter(where, Row(timer, share), 2000)
        ours = cost_of(workload.nightmare(), 3)
        slow = workload.time_baseline(100, ours.answers)
        measure.row(label, f"{slow:.2f} s", f"{ours.seconds:.3f} s", ratio(slow, ours.seconds),
                    f"{ours.mebibytes:.0f}")


def run_pictures() -> None:
    path = main_map()
    measure.heading(f"The longest of 200 routes on {path.stem} as a picture", "Timer", "SVG",
                    "Size", "PNG")
    for row in TIMED_ROWS:
        workload = scatter(path, row, 200)
        minutes = [int(each) for each in measure.output_of(workload.nightmare())]
        ends = workload.write_queries("one", minutes.index(max(minutes)), 1).read_text().split()
        show: measure.Command = [NIGHTMARE, "show", path, *workload.options(), "--start", ",".join(ends[:2]),
                                 "--exit", ",".join(ends[2:]), "-o"]
        svg, png = WORK / f"route-{row.timer}.svg", WORK / f"route-{row.timer}.png"
        times = measure.best_times([[*show, svg], [*show, png]], 3)
        measure.row(row.timer, milliseconds(times[0]), f"{svg.stat().st_size / 1e6:.2f} MB",
                    milliseconds(times[1]))
