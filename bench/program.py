"""Runs the release build and its peer, and holds what was measured."""

import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    most: float | None = None
    least: float | None = None

    def misses(self) -> bool:
        too_high = self.most is not None and self.value > self.most
        return too_high or (self.least is not None and self.value < self.least)

    def __str__(self) -> str:
        bounds = (("at most", self.most), ("at least", self.least))
        target = " ".join(f"{words} {bound:g}" for words, bound in bounds if bound is not None)
        verdict = "  MISSED" if self.misses() else ""
        value = f"{self.value:.{2 if self.value < 10 else 1}f}"
        return f"  {self.name:<48}{value:>8} {self.unit:<9}{target}{verdict}".rstrip()


def run(command: list[str], **options: Any) -> subprocess.CompletedProcess[str]:
    done = subprocess.run(command, stderr=subprocess.PIPE, text=True, **options)
    if done.returncode != 0:
        sys.exit(f"{' '.join(command)} failed:\n{done.stderr}")
    return done


@dataclass(frozen=True)
class Peer:
    """A script that solves the duel in icepool, or with the argument `supported` that fight."""

    script: Path
    library: Path | None
    with_supports: bool

    def solve(self, *arguments: str) -> tuple[dict[str, float], float]:
        """Gives the chance of each ending, and the seconds that it took beyond start-up."""
        path = {"PYTHONPATH": str(self.library)} if self.library else {}
        command = [sys.executable, str(self.script), *arguments]
        answer = json.loads(run(command, stdout=subprocess.PIPE, env=os.environ | path).stdout)
        return answer["ending"], answer["seconds"]


@dataclass(frozen=True)
class Program:
    build: Path
    peer: Peer | None
    results: Path

    def run(self, arguments: str, under: tuple[str, ...] = ()) -> str:
        """Gives standard error, where the measuring tools report."""
        command = [*under, str(self.build / "astragal"), *arguments.split()]
        return run(command, stdout=subprocess.DEVNULL).stderr

    def json(self, arguments: str) -> dict[str, Any]:
        command = [str(self.build / "astragal"), *arguments.split(), "--json"]
        return dict(json.loads(run(command, stdout=subprocess.PIPE).stdout))

    def scenarios(self) -> list[str]:
        return [scenario["name"] for scenario in self.json("scenarios")["scenarios"]]

    def games_a_second(self, scenario: str) -> list[float]:
        """Without events, and with them."""
        command = [str(self.build / "bench/time_games"), scenario]
        return list(map(float, run(command, stdout=subprocess.PIPE).stdout.split()))

    def endings(self, fight: str) -> dict[str, float]:
        return dict(self.json(f"odds {fight}")["odds"]["ending"])

    def solving_seconds(self, fight: str, runs: int, rolls: int | None = None) -> float:
        """The median time beyond start-up, in a new process each run."""
        command = [str(self.build / "bench/time_odds"), str(rolls or "exact"), *fight.split()]
        return statistics.median(
            float(run(command, stdout=subprocess.PIPE).stdout) for _ in range(runs)
        )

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
