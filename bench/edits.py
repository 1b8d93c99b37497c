"""An index on a map that changes, and with cells to avoid."""
import measure
from measure import ratio
from workloads import EIGHT_WAY_ROWS, FOUR_WAY_ROWS, Row, main_map, program, rows_for, scatter

HEADLINE = Row(32, 0.008)


def run() -> None:
    path = main_map()
    measure.heading(f"Edits and 100 avoided cells on {path.stem}, on one thread", "Moves", "Timer, reset share",
                    "Edits", "An update", "At worst", "Of a rebuild", "Queries after, slower by",
                    "Avoiding, slower by", "With 20 on routes")
    for row in rows_for(path, [*FOUR_WAY_ROWS, *EIGHT_WAY_ROWS]):
        is_slow = row.costs and row.timer != 64
        edits, queries = (500, 10_000) if row == HEADLINE else (10, 300) if is_slow else (100, 1000)
        arguments = scatter(path, row).library_arguments(queries)
        for with_terrain in [False, True] if row == HEADLINE else [row.costs]:
            plain, avoiding, on_routes, update, worst, after, rebuild, fresh = map(float, measure.output_of(
                [program("edit_times"), str(edits), "terrain" if with_terrain else "cells", *arguments]))
            measure.row(*row.label(), f"{edits}{', terrain too' if with_terrain else ''}",
                        f"{update * 1e3:.2f} ms", measure.milliseconds(worst), f"1/{rebuild / update:.0f}",
                        ratio(after, fresh), ratio(avoiding, plain), ratio(on_routes, plain))
