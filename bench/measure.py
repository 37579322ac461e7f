"""Measures a release build of Astragal against its targets. Exits 1 if it misses one.

To add a measure, write a function that yields Figures and list it in QUICK.
"""

import argparse
import os
import platform
import statistics
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from growth import growth
from limits import limits
from odds import drill, fights, matchups, peer, process, refusals, rules, webassembly
from offline import offline
from program import Figure, Peer, Program
from scaling import scaling
from serving import server
from signature import signature
from strength import strength

FIGHT = (
    "successors melee attacker=gauls attacker.figures=12 attacker.front=6"
    " defender=hoplites defender.figures=16 defender.front=8"
)


def games_of(scenario: str, games: int, flags: str = "") -> str:
    return f"simulate {scenario} --seed 1 --games {games} --json {flags}"


def raphia(games: int, flags: str = "") -> str:
    return games_of("raphia", games, flags)


def instructions(program: Program) -> Iterator[Figure]:
    """Instructions: the difference between 21 games and 1, so that start-up cancels."""
    for name, scenario, most in (
        ("Raphia", "raphia", 10),
        ("Watling Street", "watling-street", None),
        ("Tyre", "tyre", 100),
        ("Marnon Castle", "marnon-castle", 100),
        ("Alexander against Darius", "alexander-v-darius", 2),
        ("the border war", "border-war", 2),
    ):
        one, many = (program.instructions(games_of(scenario, n, "--threads 1")) for n in (1, 21))
        yield Figure(f"a drill game of {name}", (many - one) / 20 / 1e6, "M", most)


def speed(program: Program) -> Iterator[Figure]:
    """Speed: drill games on one thread, beside the same games with events on."""
    for scenario in program.scenarios():
        silent, told = program.games_a_second(scenario)
        yield Figure(scenario, silent, "games/s")
        yield Figure(f"{scenario}: baseline, with events on", told, "games/s")


def threads(program: Program) -> Iterator[Figure]:
    """Threads: 3,000 games of Raphia on one thread and on two by turns, median of 7 pairs."""
    ratios = []
    for _ in range(7):
        one, two = (program.median_seconds(raphia(3000, f"--threads {n}"), 1) for n in (1, 2))
        ratios.append(one / two)
    yield Figure("two threads against one", statistics.median(ratios), "times", least=1.8)


def memory(program: Program) -> Iterator[Figure]:
    """Memory: the peak resident size with few games of Raphia and with many, on every core."""
    for command in ("simulate", "balance"):
        few, many = (
            program.peak_megabytes(f"{command} raphia --seed 1 --games {games}")
            for games in (200, 10_000)
        )
        yield Figure(f"{command}: 200 games", few, "MB", most=100)
        yield Figure(f"{command}: 10,000 games", many, "MB", most=round(few + 1, 1))


def latency(program: Program) -> Iterator[Figure]:
    """Latency: from starting the process to its exit, median of 101 runs."""
    for name, arguments, most in (
        ("resolve a melee", f"resolve {FIGHT}", 20),
        ("exact odds of a melee", f"odds {FIGHT}", 20),
        ("baseline: --version", "--version", None),
    ):
        yield Figure(name, 1000 * program.median_seconds(arguments, 101), "ms", most)


NATIVE_ODDS = (fights, process, matchups, refusals, drill, rules, peer)
QUICK = (
    signature, *NATIVE_ODDS, instructions, speed, threads, scaling, memory, latency, server, growth,
    limits,
)
Measure = Callable[[Program], Iterator[Figure]]
# What each name on the command line stands for.
MEASURES: dict[str, tuple[Measure, ...]] = {
    **{measure.__name__: (measure,) for measure in (*QUICK, webassembly, offline, strength)},
    "odds": (*NATIVE_ODDS, webassembly),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder of the release build")
    parser.add_argument("measures", nargs="*", help=f"any of {', '.join(MEASURES)}")
    parser.add_argument("--peer-script", type=Path, help='prints JSON with "ending" and "seconds"')
    parser.add_argument("--peer-path", type=Path, help="the folder that holds the icepool package")
    parser.add_argument("--peer-supported", action="store_true", help="also its slow second fight")
    parser.add_argument("--results", type=Path, help="for strength (default BUILD/strength.jsonl)")
    arguments = parser.parse_intermixed_args()
    for path in (arguments.peer_script, arguments.peer_path):
        if path and not path.exists():
            parser.error(f"the peer is absent: there is no {path}")
    rival = Peer(arguments.peer_script, arguments.peer_path, arguments.peer_supported)
    results = arguments.results or arguments.build / "strength.jsonl"
    program = Program(arguments.build, rival if arguments.peer_script else None, results)
    for name in set(arguments.measures) - set(MEASURES):
        parser.error(f"unknown measure '{name}' (one of {', '.join(MEASURES)})")

    print(f"{platform.machine()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
    missed = False
    for measure in [each for name in arguments.measures for each in MEASURES[name]] or QUICK:
        print(measure.__doc__, flush=True)
        for figure in measure(program):
            print(figure, flush=True)
            missed |= figure.misses()
    sys.exit(missed)


if __name__ == "__main__":
    main()
