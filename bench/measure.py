"""Building the baselines, timing whole processes and printing tables."""
import os
import subprocess
import time
from pathlib import Path
from typing import Sequence

ROOT = Path(__file__).resolve().parent.parent
NIGHTMARE = ROOT / "build" / "nightmare"
WORK = ROOT / "build" / "bench"
SHARED = ROOT.parent / "shared"

Command = Sequence[str | Path]


def compile_c(source: Path, *extra: str | Path) -> Path:
    program = WORK / source.stem
    subprocess.run([os.environ.get("CC", "cc"), "-O2", "-o", program, source, *extra], check=True)
    return program


def time_once(command: Command, stdin: Path | None = None, stdout: Path | None = None) -> float:
    with open(stdin or os.devnull, "rb") as source, open(stdout or os.devnull, "wb") as sink:
        began = time.perf_counter()
        subprocess.run(command, stdin=source, stdout=sink, check=True)
        return time.perf_counter() - began


def best_times(commands: Sequence[Command], runs: int, stdin: Path | None = None) -> list[float]:
    """Takes turns, so that a slow spell of the machine falls on all of the commands."""
    rounds = [[time_once(command, stdin) for command in commands] for _ in range(runs)]
    return [min(times) for times in zip(*rounds)]


def output_of(command: Command, stdin: Path | None = None) -> list[bytes]:
    time_once(command, stdin, WORK / "output")
    return (WORK / "output").read_bytes().split()


def peak_mebibytes(command: Command, stdin: Path | None = None) -> float:
    """Through GNU time, because a child of this script would be charged the script's memory."""
    report = WORK / "memory"
    time_once(["/usr/bin/time", "-f", "%M", "-o", report, *command], stdin)
    return int(report.read_text()) / 1024


def require_same(ours: list[bytes], theirs: list[bytes], what: str) -> None:
    if not theirs or ours != theirs:
        raise SystemExit(f"{what}: the answers differ from the baseline's")


def heading(title: str, *columns: str) -> None:
    print(f"\n### {title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1e3:,.{1 if seconds < 0.1 else 0}f} ms"


def ratio(slower: float, faster: float) -> str:
    return f"{slower / faster:,.{1 if slower < 100 * faster else 0}f}×"
