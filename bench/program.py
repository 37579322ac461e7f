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

# A child of Python would count Python's own memory in its peak, so GNU time stands between them.
PEAK_MEMORY = ("time", "--format=%M")


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    most: float | None = None
    least: float | None = None
    # False for a time, which a busy machine can put past its target. It then fails no run.
    is_checked: bool = True

    def is_off_target(self) -> bool:
        too_high = self.most is not None and self.value > self.most
        return too_high or (self.least is not None and self.value < self.least)

    def misses(self) -> bool:
        return self.is_checked and self.is_off_target()

    def __str__(self) -> str:
        bounds = (("at most", self.most), ("at least", self.least))
        target = " ".join(f"{words} {bound:g}" for words, bound in bounds if bound is not None)
        verdict = ""
        if self.is_off_target():
            verdict = "  MISSED" if self.is_checked else "  missed, but not checked"
        places = 0 if isinstance(self.value, int) else 2 if self.value < 100 else 1
        value = f"{self.value:.{places}f}"
        return f"  {self.name:<48}{value:>8} {self.unit:<9}{target}{verdict}".rstrip()


def run(command: list[str], **options: Any) -> subprocess.CompletedProcess[str]:
    done = subprocess.run(command, stderr=subprocess.PIPE, text=True, **options)
    if done.returncode != 0:
        sys.exit(f"{' '.join(command)} failed:\n{done.stderr}")
    return done


def megabytes_in(report: str) -> float:
    """From the standard error of a command that ran under PEAK_MEMORY."""
    return int(report.split()[-1]) * 1024 / 1e6


@dataclass(frozen=True)
class PeerAnswer:
    endings: dict[str, float]
    solving: float  # Seconds, from after its imports.
    whole: float  # Seconds, from starting Python to its exit.


@dataclass(frozen=True)
class Peer:
    """A script that solves the duel in icepool, or with the argument `supported` that fight."""

    script: Path
    library: Path | None
    with_supports: bool

    def solve(self, *arguments: str) -> PeerAnswer:
        path = {"PYTHONPATH": str(self.library)} if self.library else {}
        command = [sys.executable, str(self.script), *arguments]
        start = time.perf_counter()
        answer = json.loads(run(command, stdout=subprocess.PIPE, env=os.environ | path).stdout)
        return PeerAnswer(answer["ending"], answer["seconds"], time.perf_counter() - start)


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

    def scenarios(self, rule_set: str | None = None) -> list[str]:
        shipped = self.json("scenarios")["scenarios"]
        return [each["name"] for each in shipped if rule_set in (None, each["ruleset"])]

    def games_a_second(self, scenario: str) -> list[float]:
        """Without events, and with them."""
        command = [str(self.build / "bench/time_games"), scenario]
        return list(map(float, run(command, stdout=subprocess.PIPE).stdout.split()))

    def endings(self, fight: str) -> dict[str, float]:
        return dict(self.json(f"odds {fight}")["odds"]["ending"])

    def seconds(self, arguments: str) -> float:
        start = time.perf_counter()
        self.run(arguments)
        return time.perf_counter() - start

    def median_seconds(self, arguments: str, runs: int) -> float:
        return statistics.median(self.seconds(arguments) for _ in range(runs))

    def instructions(self, arguments: str) -> int:
        with tempfile.NamedTemporaryFile(mode="r") as profile:
            callgrind = ("valgrind", "--tool=callgrind", f"--callgrind-out-file={profile.name}")
            self.run(arguments, under=callgrind)
            return int(re.findall(r"^summary: (\d+)", profile.read(), re.MULTILINE)[0])

    def peak_megabytes(self, arguments: str) -> float:
        return megabytes_in(self.run(arguments, under=PEAK_MEMORY))
