"""Prints the benchmarks as Markdown tables: all of them, or the parts named as arguments."""
import sys

import batches
import catches
import maps
import measure

PARTS = ["batches", "maps", "growth", "awkward", "pictures", "catches"]


def main(parts: list[str]) -> None:
    if set(parts) - set(PARTS):
        raise SystemExit("the parts are: " + " ".join(PARTS))
    measure.WORK.mkdir(parents=True, exist_ok=True)
    for part in parts or PARTS:
        if part == "batches":
            batches.run()
        elif part == "catches":
            catches.run()
        else:
            maps.run(part)


if __name__ == "__main__":
    main(sys.argv[1:])
