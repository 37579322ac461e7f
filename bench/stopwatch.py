"""Runs time_odds, natively or in WebAssembly. Each call is a new process."""

import json
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from program import PEAK_MEMORY, megabytes_in, run


@dataclass(frozen=True)
class Timing:
    """One process. The lists have an entry for each question that it was asked."""

    loading: float
    seconds: list[float]
    refused: list[bool]
    megabytes: float


@dataclass(frozen=True)
class Stopwatch:
    command: tuple[str, ...]
    # Node compiles each function when it is first called, and again once it is hot.
    warms_up: bool = False
    # What Node holds before it has loaded anything of ours.
    idle_megabytes: float = 0

    @classmethod
    def native(cls, build: Path) -> "Stopwatch":
        return cls((str(build / "bench/time_odds"),))

    @classmethod
    def in_node(cls, build: Path) -> "Stopwatch":
        idle = megabytes_in(run([*PEAK_MEMORY, "node", "--eval", ""]).stderr)
        return cls(("node", str(build / "wasm/bench/time_odds.js")), True, idle)

    def ask_each(self, procedure: str, questions: list[str], rolls: int | None = None) -> Timing:
        """`procedure` is "RULESET PROCEDURE", and each question is its arguments."""
        command = [*PEAK_MEMORY, *self.command, str(rolls or "exact"), *procedure.split()]
        # Emscripten takes a pipe that is empty for a moment to be at its end.
        with tempfile.TemporaryFile("w+") as lines:
            lines.writelines(question + "\n" for question in questions)
            lines.seek(0)
            done = run(command, stdin=lines, stdout=subprocess.PIPE)
        megabytes = megabytes_in(done.stderr) - self.idle_megabytes
        return Timing(**json.loads(done.stdout), megabytes=megabytes)

    def ask(self, call: str, rolls: int | None = None, times: int = 1) -> Timing:
        rule_set, procedure, arguments = call.split(maxsplit=2)
        return self.ask_each(f"{rule_set} {procedure}", [arguments] * times, rolls)

    def median_seconds(self, call: str, runs: int) -> float:
        """Of exact odds beyond start-up, with nothing cached or warm."""
        timings = [self.ask(call) for _ in range(runs)]
        if timings[0].refused[0]:
            sys.exit(f"odds {call} was refused")
        return statistics.median(timing.seconds[0] for timing in timings)

    def seconds_when_warm(self, call: str, runs: int) -> float:
        """The median in a process that has answered the question as many times already."""
        return statistics.median(self.ask(call, times=2 * runs).seconds[runs:])

    def seconds_a_pair(self, rule_set: str) -> float:
        return float(run([*self.command, "matchups", rule_set], stdout=subprocess.PIPE).stdout)
