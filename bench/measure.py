"""Measures a release build of Astragal against its targets. Exits 1 if it misses one.

To add a measure, write a function that yields Figures and list it in QUICK.
"""

import argparse
import os
import platform
import statistics
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from growth import growth
from limits import limits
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
DUEL = "hail-caesar fight attacker=warband defender=legionaries"
SUPPORTED = f"{DUEL} attacker.supports=warband,warband defender.supports=legionaries"
CROWDED = (
    f"{DUEL} attacker.supports=warband,warband,warband attacker.commander=3"
    " defender.supports=legionaries,legionaries,legionaries defender.commander=3"
)
OWN_PILUM = """rules = "hail-caesar"
[special-rules.own-pilum]
effects = [{ on = "enemy-save", add = -1, when = ["fighting", "first-round", "to-front"] }]
"""
# A 95% interval of 0.1 of a percentage point each way, at even odds: (1.96 * 0.5 / 0.001) ** 2.
ROLLS = 960_400


def games_of(scenario: str, games: int, flags: str = "") -> str:
    return f"simulate {scenario} --seed 1 --games {games} --json {flags}"


def raphia(games: int, flags: str = "") -> str:
    return games_of("raphia", games, flags)


def fights(program: Program) -> Iterator[Figure]:
    """Fights: exact odds to the finish, beyond start-up."""
    start_up = program.instructions("odds hail-caesar recover --json")
    for name, fight, most, lead in (("duel", DUEL, 30, 20), ("supported", SUPPORTED, 400, 2)):
        work = program.instructions(f"odds {fight} --json") - start_up
        yield Figure(f"{name}: instructions", work / 1e6, "M", most)
        exact = program.solving_seconds(fight, 51)
        yield Figure(f"{name}: time", 1000 * exact, "ms")
        sampled = program.solving_seconds(fight, 1, ROLLS)
        yield Figure(f"{name}: baseline, --sample {ROLLS}", 1000 * sampled, "ms")
        yield Figure(f"{name}: faster than the baseline", sampled / exact, "times", least=lead)
    name = "three supports and a commander each"
    yield Figure(f"{name}: time", 1000 * program.solving_seconds(CROWDED, 5), "ms", most=5000)
    yield Figure(f"{name}: memory", program.peak_megabytes(f"odds {CROWDED}"), "MB", most=1000)


def rules(program: Program) -> Iterator[Figure]:
    """Rules: the duel's exact odds with a club's own pilum and with ours, beyond start-up."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "club.toml").write_text(OWN_PILUM)
        house = f"--house {folder}/club.toml"
        ours, theirs = (
            f"odds {DUEL} defender.rules={pilum},drilled {house}"
            for pilum in ("pilum", "own-pilum")
        )
        expected, odds = (program.json(call)["odds"] for call in (ours, theirs))
        for outcome, chances in expected.items():
            values = chances | odds[outcome]
            if any(abs(chances.get(v, 0) - odds[outcome].get(v, 0)) > 1e-9 for v in values):
                sys.exit(f"{outcome}: a club's pilum gives {odds[outcome]}, and ours {chances}")
        print("  the odds of every outcome agree to 1e-9")
        start_up = program.instructions(f"odds hail-caesar recover {house} --json")
        shipped, own = (
            program.instructions(f"{call} --json") - start_up for call in (ours, theirs)
        )
    yield Figure("baseline: our pilum, instructions", shipped / 1e6, "M")
    yield Figure("a club's pilum, instructions", own / 1e6, "M")
    yield Figure("a club's against ours", own / shipped, "times", most=1.2)


def peer(program: Program) -> Iterator[Figure]:
    """Peer: the same fights in icepool, by turns with ours, and beyond start-up for both."""
    if program.peer is None:
        print("  The peer is absent: give --peer-script, and --peer-path unless it is installed.")
        return
    cases: list[tuple[str, str, tuple[str, ...], int, int | None]] = [("duel", DUEL, (), 3, 200)]
    if program.peer.with_supports:
        cases.append(("supported", SUPPORTED, ("supported",), 1, None))
    for name, fight, arguments, runs, lead in cases:
        expected = program.endings(fight)
        their_times, our_times = [], []
        for _ in range(runs):
            endings, seconds = program.peer.solve(*arguments)
            if any(abs(endings.get(e, 0) - expected.get(e, 0)) > 1e-9 for e in endings | expected):
                sys.exit(f"{name}: the peer gives {endings}, and we give {expected}")
            their_times.append(seconds)
            our_times.append(program.solving_seconds(fight, 17))
        theirs, ours = statistics.median(their_times), statistics.median(our_times)
        print(f"  {name}: the odds of every ending agree to 1e-9")
        yield Figure(f"{name}: icepool", 1000 * theirs, "ms")
        yield Figure(f"{name}: Astragal", 1000 * ours, "ms")
        yield Figure(f"{name}: faster than icepool", theirs / ours, "times", least=lead)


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
        ("exact odds of the duel", f"odds {DUEL}", None),
        ("baseline: --version", "--version", None),
    ):
        yield Figure(name, 1000 * program.median_seconds(arguments, 101), "ms", most)


QUICK = (
    signature, fights, rules, peer, instructions, speed, threads, scaling, memory, latency, server,
    growth, limits,
)
MEASURES: dict[str, Callable[[Program], Iterator[Figure]]] = {
    measure.__name__: measure for measure in (*QUICK, offline, strength)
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
    for name in arguments.measures or [measure.__name__ for measure in QUICK]:
        print(MEASURES[name].__doc__, flush=True)
        for figure in MEASURES[name](program):
            print(figure, flush=True)
            missed |= figure.misses()
    sys.exit(missed)


if __name__ == "__main__":
    main()
