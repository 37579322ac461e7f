"""Plays the search against other players. It takes hours, so each game goes into a results file,
and a run that is stopped goes on from there."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from itertools import product
from pathlib import Path
from statistics import mean, stdev
from typing import Any

from program import Figure, Program

# The search was tuned on seeds below 100.
FIRST_SEED = 1001


@dataclass(frozen=True)
class Match:
    player: str
    rival: str
    scenario: str
    games: int
    least: float

    def __str__(self) -> str:
        return f"{self.player} v {self.rival}, {self.scenario}"


MATCHES = (
    Match("search:1", "drill", "raphia", 200, 60),
    Match("search:2", "drill", "tyre", 200, 60),
    Match("search:2", "drill", "marnon-castle", 200, 60),
    Match("search:2", "drill", "watling-street", 200, 70),
    Match("search:2", "drill", "border-war", 200, 60),
    Match("search:2", "search:1", "raphia", 40, 50.1),
    Match("search:2", "drill", "raphia", 200, 70),
    Match("search:3", "search:2", "raphia", 40, 50.1),
)


@dataclass(frozen=True)
class Fixture:
    """One game. The signature keeps apart the results of players or rules that differ."""

    signature: str
    scenario: str
    player: str
    rival: str
    seat: int
    seed: int


def play(program: Program, fixture: Fixture) -> dict[str, Any]:
    players = [fixture.player, fixture.rival][:: 1 if fixture.seat == 0 else -1]
    arguments = f"play {fixture.scenario} --players {','.join(players)} --seed {fixture.seed}"
    command = [str(program.build / "astragal"), *arguments.split(), "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        output = process.stdout.read() if process.stdout else b""
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"astragal {arguments} failed")
    end = json.loads(output)
    score = 0.5 if end["winner"] is None else float(end["winner"] == fixture.seat)
    return {"game": asdict(fixture), "score": score, "turns": end["turns"], "cpu": usage.ru_utime}


def read_results(path: Path) -> dict[Fixture, dict[str, Any]]:
    text = path.read_text() if path.exists() else ""
    whole_lines = text[: text.rfind("\n") + 1]
    if whole_lines != text:
        path.write_text(whole_lines)
    return {Fixture(**each["game"]): each for each in map(json.loads, whole_lines.splitlines())}


def results_of(program: Program, match: Match) -> list[dict[str, Any]]:
    """Each seed is played from both seats."""
    sample = f"play {match.scenario} --players search:1,search:1 --seed 1"
    signature = program.json(sample)["hash"]
    seeds = range(FIRST_SEED, FIRST_SEED + match.games // 2)
    fixtures = [
        Fixture(signature, match.scenario, match.player, match.rival, seat, seed)
        for seed, seat in product(seeds, (0, 1))
    ]
    known = read_results(program.results)
    missing = [fixture for fixture in fixtures if fixture not in known]
    with program.results.open("a") as file, ThreadPoolExecutor(os.cpu_count()) as pool:
        for fixture, result in zip(missing, pool.map(lambda it: play(program, it), missing)):
            known[fixture] = result
            print(json.dumps(result), file=file, flush=True)
    return [known[fixture] for fixture in fixtures]


def strength(program: Program) -> Iterator[Figure]:
    """Strength: scores over both seats, with a draw as a half."""
    for match in MATCHES:
        results = results_of(program, match)
        scores = [100 * result["score"] for result in results]
        yield Figure(str(match), mean(scores), "%", least=match.least)
        spread = 1.96 * stdev(scores) / len(scores) ** 0.5
        seconds = sum(each["cpu"] for each in results) / sum(each["turns"] for each in results)
        print(
            f"    {len(scores)} games, 95% interval {spread:.1f} points each way;"
            f" first seat {mean(scores[0::2]):.1f}%, second {mean(scores[1::2]):.1f}%;"
            f" {seconds:.2f} s a turn",
            flush=True,
        )
