"""The offline app: its size, its start, and its engine beside the native one."""

import gzip
import json
import statistics
import subprocess
from collections.abc import Iterator
from pathlib import Path

from program import Figure, Program, run
from signature import PLAYERS, Games, count_changed

WEB = Path(__file__).parent.parent / "web"


def in_node(program: Program, name: str, *arguments: str) -> str:
    command = ["node", str(program.build / f"wasm/bench/{name}.js"), *arguments]
    return run(command, stdout=subprocess.PIPE).stdout


def games_in_webassembly(program: Program, scenario: str) -> Games:
    played = json.loads(in_node(program, "play_games", scenario, *PLAYERS))
    return played["many"], [played[players] for players in PLAYERS]


def size(program: Program) -> Iterator[Figure]:
    files = [path for path in (program.build / "offline").rglob("*") if path.is_file()]
    packed = sum(len(gzip.compress(path.read_bytes())) for path in files)
    yield Figure("the whole site, gzipped", packed / 1e6, "MB", most=3)
    yield Figure("the one file", (program.build / "packages/astragal.html").stat().st_size / 1e6, "MB")


def start() -> Iterator[Figure]:
    command = ["npx", "vite-node", "tests/timing/start.ts"]
    for name, seconds in json.loads(run(command, cwd=WEB, stdout=subprocess.PIPE).stdout).items():
        yield Figure(name, seconds, "s", most=None if name.startswith("baseline") else 2)


def slowness(program: Program, scenario: str) -> float:
    """Natively and in WebAssembly by turns, median of 3 pairs."""
    return statistics.median(
        program.games_a_second(scenario)[0]
        / float(in_node(program, "time_games", scenario).split()[0])
        for _ in range(3)
    )


def offline(program: Program) -> Iterator[Figure]:
    """Offline app: its size, its start, and its engine in Node beside the native one."""
    scenarios = program.scenarios()
    changed = count_changed(scenarios, lambda each: games_in_webassembly(program, each))
    yield Figure("changed signatures, in WebAssembly", changed, "", most=0)
    yield from size(program)
    yield from start()
    for scenario in scenarios:
        yield Figure(f"{scenario}: time against native", slowness(program, scenario), "times", most=2)
