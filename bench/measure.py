"""Measures a release build of Astragal against its targets. Exits 1 if it misses one.

To add a measure, write a function that yields Figures and list it in MEASURES.
"""

import argparse
import os
import platform
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

FIGHT = (
    "successors melee attacker=gauls attacker.figures=12 attacker.front=6"
    " defender=hoplites defender.figures=16 defender.front=8"
)


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    most: float | None = None

    def misses(self) -> bool:
        return self.most is not None and self.value > self.most

    def __str__(self) -> str:
        target = "" if self.most is None else f"at most {self.most:g}"
        verdict = "  MISSED" if self.misses() else ""
        return f"  {self.name:<48}{self.value:>8.1f} {self.unit:<9}{target}{verdict}".rstrip()


@dataclass(frozen=True)
class Program:
    path: Path

    def run(self, arguments: str, under: tuple[str, ...] = ()) -> str:
        """Gives standard error, where the measuring tools report."""
        command = [*under, str(self.path), *arguments.split()]
        done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
        if done.returncode != 0:
            sys.exit(f"{' '.join(command)} failed:\n{done.stderr}")
        return done.stderr

    def median_seconds(self, arguments: str, runs: int) -> float:
        times = []
        for _ in range(runs):
            start = time.perf_counter()
            self.run(arguments)
            times.append(time.perf_counter() - start)
        return statistics.median(times)

    def instructions(self, arguments: str) -> int:
        with tempfile.NamedTemporaryFile(mode="r") as profile:
            callgrind = ("valgrind", "--tool=callgrind", f"--callgrind-out-file={profile.name}")
            self.run(arguments, under=callgrind)
            return int(re.findall(r"^summary: (\d+)", profile.read(), re.MULTILINE)[0])

    def peak_megabytes(self, arguments: str) -> float:
        # A child of Python would count Python's own memory in its peak.
        kibibytes = self.run(arguments, under=("time", "--format=%M")).split()[-1]
        return int(kibibytes) * 1024 / 1e6


def raphia(games: int, flags: str = "") -> str:
    return f"simulate raphia --seed 1 --games {games} --json {flags}"


def instructions(program: Program) -> Iterator[Figure]:
    """Instructions: the difference between 21 games and 1, so that start-up cancels."""
    one, many = (program.instructions(raphia(games, "--threads 1")) for games in (1, 21))
    yield Figure("a drill game of Raphia", (many - one) / 20 / 1e6, "M", most=30)


def speed(program: Program) -> Iterator[Figure]:
    """Speed: drill games of Raphia, median of 3 runs of 1000."""
    for name, flags in (
        ("one thread", "--threads 1"),
        ("one thread, with --tally", "--threads 1 --tally"),
        ("every core", ""),
    ):
        yield Figure(name, 1000 / program.median_seconds(raphia(1000, flags), 3), "games/s")
    told = sum(program.median_seconds(f"play raphia --seed {seed}", 3) for seed in range(20))
    yield Figure("baseline: 20 narrated games, a process each", 20 / told, "games/s")


def memory(program: Program) -> Iterator[Figure]:
    """Memory: the peak resident size of simulate, on every core."""
    for games in (10, 10_000):
        yield Figure(f"{games} games", program.peak_megabytes(raphia(games)), "MB", most=100)


def latency(program: Program) -> Iterator[Figure]:
    """Latency: from starting the process to its exit, median of 101 runs."""
    for name, arguments, most in (
        ("resolve a melee", f"resolve {FIGHT}", 20),
        ("exact odds of a melee", f"odds {FIGHT}", 20),
        ("baseline: --version", "--version", None),
    ):
        yield Figure(name, 1000 * program.median_seconds(arguments, 101), "ms", most)


MEASURES: dict[str, Callable[[Program], Iterator[Figure]]] = {
    measure.__name__: measure for measure in (instructions, speed, memory, latency)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("measures", nargs="*", help=f"any of {', '.join(MEASURES)}")
    arguments = parser.parse_args()
    for name in set(arguments.measures) - set(MEASURES):
        parser.error(f"unknown measure '{name}' (one of {', '.join(MEASURES)})")

    print(f"{platform.machine()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
    missed = False
    for name in arguments.measures or MEASURES:
        print(MEASURES[name].__doc__, flush=True)
        for figure in MEASURES[name](Program(arguments.program)):
            print(figure, flush=True)
            missed |= figure.misses()
    sys.exit(missed)


if __name__ == "__main__":
    main()
