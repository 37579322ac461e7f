"""Exact odds: what they cost natively and in WebAssembly, and beside a peer."""

import json
import math
import os
import statistics
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from program import Figure, Program, run
from stopwatch import Stopwatch

FIGHT = "hail-caesar fight"
DUEL = f"{FIGHT} attacker=warband defender=legionaries"
SUPPORTED = f"{DUEL} attacker.supports=warband,warband defender.supports=legionaries"
THREE_ON_ONE = f"{DUEL} second=warband third=warband"
ONE_DIE = "hail-caesar recover"
MOST_MEGABYTES = 256
# A 95% interval of 0.1 of a percentage point each way, at even odds: (1.96 * 0.5 / 0.001) ** 2.
ROLLS = 960_400
DRILL_GAMES = 200
OWN_PILUM = """rules = "hail-caesar"
[special-rules.own-pilum]
effects = [{ on = "enemy-save", add = -1, when = ["fighting", "first-round", "to-front"] }]
"""


@dataclass(frozen=True)
class Fight:
    name: str
    call: str
    runs: int
    most_million_instructions: int | None = None
    most_milliseconds: int | None = None


FIGHTS = (
    Fight("the duel", DUEL, 21, most_million_instructions=3),
    Fight("with supports", SUPPORTED, 11, most_million_instructions=40),
    Fight("that, with cavalry", f"{SUPPORTED} second=heavy-cavalry", 3, most_milliseconds=1000),
    Fight("three warbands on one", THREE_ON_ONE, 3, most_milliseconds=500),
)


def for_each(roles: str, facts: str) -> str:
    """Gives each role the same facts: for_each("a b", "=x .y=1") is "a=x a.y=1 b=x b.y=1"."""
    return " ".join(role + fact for role in roles.split() for fact in facts.split())


ALL_FIVE = "attacker second third fourth defender"
# Each is too large in a way of its own.
OVERSIZED = {
    "many dice": f"{FIGHT} commander-risk "
    + for_each(ALL_FIVE, "=hoplites .clash=20 .sustained=40 .stamina=30 .save=2+ .commander=1"),
    "many units": f"{FIGHT} commander-risk "
    + for_each(ALL_FIVE, "=hoplites .supports=archers,hoplites,warband .stamina=30 .commander=3"),
    "many rounds": f"{FIGHT} "
    + for_each(ALL_FIVE, "=hoplites .clash=5 .sustained=5 .stamina=30 .save=2+")
    + " "
    + for_each(ALL_FIVE, ".supports=hoplites,hoplites"),
    "many harms": f"{FIGHT} "
    + for_each(ALL_FIVE, "=warband .clash=40 .sustained=40 .stamina=30 .rules=stubborn,valiant")
    + " "
    + for_each(ALL_FIVE, ".supports=warband,warband,warband")
    + " "
    + for_each(ALL_FIVE, ".support-1.short=40 .support-2.short=40 .support-3.short=40"),
    "many figures": "successors fight "
    + for_each("attacker defender", "=phalangites-1 .figures=400 .front=100"),
}


def time_figure(name: str, seconds: float, most: float | None = None) -> Figure:
    return Figure(name, 1000 * seconds, "ms", most, is_checked=False)


def time_fights(watch: Stopwatch) -> Iterator[Figure]:
    for fight in FIGHTS:
        seconds = watch.median_seconds(fight.call, fight.runs)
        yield time_figure(f"{fight.name}: time", seconds, fight.most_milliseconds)
        if watch.warms_up:
            again = watch.seconds_when_warm(fight.call, fight.runs)
            yield time_figure(f"{fight.name}: time, asked again", again)
        megabytes = watch.ask(fight.call).megabytes
        yield Figure(f"{fight.name}: memory", megabytes, "MB", MOST_MEGABYTES)


def time_match_ups(watch: Stopwatch) -> Iterator[Figure]:
    seconds = statistics.median(watch.seconds_a_pair("hail-caesar") for _ in range(3))
    yield time_figure("matchups, a pair: on one thread", seconds)


def time_refusals(watch: Stopwatch) -> Iterator[Figure]:
    runs = {name: watch.ask(call) for name, call in OVERSIZED.items()}
    for name, each in runs.items():
        if not each.refused[0]:
            sys.exit(f"{name} was solved, so it times no refusal: make it larger")
        yield time_figure(f"refusing {name}: time", each.seconds[0])
        yield Figure(f"refusing {name}: memory", each.megabytes, "MB")
    slowest = max(each.seconds[0] for each in runs.values())
    largest = max(each.megabytes for each in runs.values())
    yield time_figure("the worst refusal: time", slowest, 2000)
    yield Figure("the worst refusal: memory", largest, "MB", MOST_MEGABYTES)


def drill_fights(program: Program, scenario: str) -> Counter[str]:
    """How often each round of melee arises, by its arguments."""
    command = [str(program.build / "bench/list_fights"), scenario, str(DRILL_GAMES)]
    lines = run(command, stdout=subprocess.PIPE).stdout.splitlines()
    if not lines:
        sys.exit(f"{scenario}: its drill games have no melee")
    return Counter(" ".join(json.loads(line)) for line in lines)


def spread(name: str, answers: list[tuple[float, bool]]) -> Iterator[Figure]:
    """Sums up answers, each of which is its seconds and whether it was a refusal."""
    times = sorted(seconds for seconds, _ in answers)
    in_time = sum(seconds <= 0.1 and not is_refused for seconds, is_refused in answers)
    share = 100 * in_time / len(answers)
    yield Figure(name, len(answers), "fights")
    yield Figure("  exact within 100 ms", share, "%", least=99, is_checked=False)
    yield time_figure("  median", statistics.median(times))
    yield time_figure("  99th percentile", times[math.ceil(0.99 * len(times)) - 1])
    yield time_figure("  worst", times[-1])
    yield Figure("  refused", sum(is_refused for _, is_refused in answers), "fights")


def time_drill_fights(program: Program, watch: Stopwatch) -> Iterator[Figure]:
    for scenario in program.scenarios("hail-caesar"):
        counts = drill_fights(program, scenario)
        timed = watch.ask_each(FIGHT, list(counts))
        answers = dict(zip(counts, zip(timed.seconds, timed.refused), strict=True))
        yield from spread(f"{scenario}: as they arise", [answers[f] for f in counts.elements()])
        yield from spread(f"{scenario}: each counted once", list(answers.values()))


def fights(program: Program) -> Iterator[Figure]:
    """Fights: exact odds to the finish, beyond start-up."""
    watch = Stopwatch.native(program.build)
    start_up = program.instructions(f"odds {ONE_DIE} --json")
    for fight in FIGHTS:
        if most := fight.most_million_instructions:
            work = program.instructions(f"odds {fight.call} --json") - start_up
            yield Figure(f"{fight.name}: instructions", work / 1e6, "M", most)
    yield from time_fights(watch)
    for fight, lead in zip(FIGHTS, (20, 2)):
        sampled = watch.ask(fight.call, ROLLS).seconds[0]
        yield time_figure(f"{fight.name}: baseline, --sample {ROLLS}", sampled)
        ratio = sampled / watch.median_seconds(fight.call, fight.runs)
        yield Figure(f"{fight.name}: faster than the baseline", ratio, "times", least=lead)


def process(program: Program) -> Iterator[Figure]:
    """Process: `odds` of the duel from start to exit, less `--version`, median of 201 pairs."""
    pairs = [(program.seconds(f"odds {DUEL}"), program.seconds("--version")) for _ in range(201)]
    yield time_figure("odds of the duel", statistics.median(duel for duel, _ in pairs))
    yield time_figure("baseline: --version", statistics.median(bare for _, bare in pairs))
    yield time_figure("the difference", statistics.median(duel - bare for duel, bare in pairs), 2)
    work = program.instructions(f"odds {DUEL}") - program.instructions("--version")
    yield Figure("the difference, in instructions", work / 1e6, "M")


def matchups(program: Program) -> Iterator[Figure]:
    """Match-ups: every Hail Caesar troop type against every other, beyond start-up."""
    yield from time_match_ups(Stopwatch.native(program.build))
    pairs = len(program.json("matchups hail-caesar")["matchups"])
    table = program.median_seconds("matchups hail-caesar", 5)
    seconds = (table - program.median_seconds(f"odds {ONE_DIE}", 5)) / pairs
    yield time_figure(f"matchups, a pair: on all {os.cpu_count()} cores", seconds, 0.3)


def refusals(program: Program) -> Iterator[Figure]:
    """Refusals: questions that are too large for exact odds."""
    yield from time_refusals(Stopwatch.native(program.build))


def drill(program: Program) -> Iterator[Figure]:
    """Drill: every round of melee in 200 games of each Hail Caesar scenario, to the finish."""
    yield from time_drill_fights(program, Stopwatch.native(program.build))


def webassembly(program: Program) -> Iterator[Figure]:
    """WebAssembly: the fights, process, match-ups, refusals and drill, in Node."""
    watch = Stopwatch.in_node(program.build)
    yield from time_fights(watch)
    duels = [watch.ask(DUEL) for _ in range(11)]
    seconds = statistics.median(duel.loading + duel.seconds[0] for duel in duels)
    yield time_figure("the duel, with loading the rules", seconds)
    yield from time_match_ups(watch)
    yield from time_refusals(watch)
    yield from time_drill_fights(program, watch)


def require_alike(name: str, ours: dict[str, float], theirs: dict[str, float]) -> None:
    if any(abs(ours.get(value, 0) - theirs.get(value, 0)) > 1e-9 for value in ours | theirs):
        sys.exit(f"{name} gives {theirs}, and ours {ours}")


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
            require_alike(f"{outcome}: a club's pilum", chances, odds[outcome])
        print("  the odds of every outcome agree to 1e-9")
        start_up = program.instructions(f"odds {ONE_DIE} {house} --json")
        shipped, own = (
            program.instructions(f"{call} --json") - start_up for call in (ours, theirs)
        )
    yield Figure("baseline: our pilum, instructions", shipped / 1e6, "M")
    yield Figure("a club's pilum, instructions", own / 1e6, "M")
    yield Figure("a club's against ours", own / shipped, "times", most=1.2)


def peer(program: Program) -> Iterator[Figure]:
    """Peer: the same fights in icepool, by turns with ours, without start-up and with it."""
    if program.peer is None:
        print("  The peer is absent: give --peer-script, and --peer-path unless it is installed.")
        return
    watch = Stopwatch.native(program.build)
    cases: list[tuple[str, str, tuple[str, ...], int, int | None]] = [("duel", DUEL, (), 3, 200)]
    if program.peer.with_supports:
        cases.append(("supported", SUPPORTED, ("supported",), 1, None))
    for name, call, arguments, runs, lead in cases:
        turns = []
        for _ in range(runs):
            answer = program.peer.solve(*arguments)
            require_alike(f"{name}: the peer", program.endings(call), answer.endings)
            solving = watch.median_seconds(call, 17)
            whole = program.median_seconds(f"odds {call} --json", 17)
            turns.append((answer.solving, answer.whole, solving, whole))
        theirs, their_whole, ours, our_whole = map(statistics.median, zip(*turns))
        print(f"  {name}: the odds of every ending agree to 1e-9")
        yield time_figure(f"{name}: icepool, beyond start-up", theirs)
        yield time_figure(f"{name}: Astragal, beyond start-up", ours)
        yield Figure(f"{name}: faster, with neither's start-up", theirs / ours, "times", least=lead)
        yield time_figure(f"{name}: icepool, with Python's start-up", their_whole)
        yield time_figure(f"{name}: Astragal, with its start-up", our_whole)
        yield Figure(f"{name}: faster, as whole processes", their_whole / our_whole, "times")
        yield Figure(f"{name}: faster, with only our start-up", theirs / our_whole, "times")
