"""What a command adds to a save, to reopening it and to its replay, as the armies grow."""

import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from host import Host, serve
from program import Figure, Program

RUNS = 5
PATHS = ("/api/table", "/api/table/replay")


def in_four_lines(rules: str, units: int, lines: tuple[str, ...], divisions: str = "") -> str:
    """Every size is the same battle on a longer front. `lines` may name the `file` of a unit."""
    files = units // len(lines)

    def side(name: str, edge: str, y: int, step: int) -> str:
        entries = "".join(
            f"{{ {keys.format(file=file)}, at = [{6 + 9 * file}, {y + step * line}] }},\n"
            for file in range(files)
            for line, keys in enumerate(lines)
        )
        return f'[[sides]]\nname = "{name}"\nedge = "{edge}"\n{divisions}\nunits = [\n{entries}]\n'

    table = f"table = {{ width = {3 + 9 * files}, depth = 72 }}"
    top = f'rules = "{rules}"\ntitle = "Lines"\nturns = 20\n{table}\n'
    return top + side("Red", "south", 24, -6) + side("Blue", "north", 48, 6)


def successors(units: int) -> str:
    troops = ("psiloi-bow", "hoplites", "peltasts-1", "heavy-cavalry")
    lines = tuple(f'troop = "{troop}", figures = 12' for troop in troops)
    return in_four_lines("successors", units, lines)


def hail_caesar(units: int) -> str:
    troops = ("light-infantry", "warband", "warband", "legionaries")
    lines = tuple(f'troop = "{troop}", division = "File {{file}}"' for troop in troops)
    divisions = "".join(f'{{ name = "File {file}" }},\n' for file in range(units // len(troops)))
    return in_four_lines("hail-caesar", units, lines, f"divisions = [\n{divisions}]")


def age_of_magic(units: int) -> str:
    """Every unit of a melee has a roll waiting, and the battle lasts 70 turns."""

    def side(name: str) -> str:
        entries = "".join(
            f'{{ name = "Band {n}", area = "{("left", "centre", "right")[n % 3]}", men = 5000, '
            "melee = 16, defence = 22, leader = { tactics = 4, specialism = 1 } },\n"
            for n in range(units)
        )
        return f'[[sides]]\nname = "{name}"\nunits = [\n{entries}]\n'

    return 'rules = "age-of-magic"\ntitle = "Hosts"\nturns = 70\n' + side("Red") + side("Blue")


def seconds_for(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def costs_of(host: Host, save: bytes) -> list[float]:
    """The seconds to open a game that is not in memory, and then to make its replay."""
    token = host.post("/api/uploads/shared/0", save)["token"]
    return [seconds_for(lambda: host.get(path, token)) for path in PATHS]


def drill_game(program: Program, scenario: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "battle.toml").write_text(scenario)
        program.run(f"play {folder}/battle.toml --seed 1 --save {folder}/game.jsonl --json")
        return Path(folder, "game.jsonl").read_bytes()


def figures_of(host: Host, name: str, save: bytes, first: dict[str, float]) -> Iterator[Figure]:
    """`first` has the costs of a command in the smallest game, which sets them."""
    commands = save.count(b"\n") - 1
    yield Figure(name, commands, "commands")
    opening, replay = map(statistics.median, zip(*(costs_of(host, save) for _ in range(RUNS))))
    for part, cost, unit in (
        ("save", len(save) / 1e3, "kB"),
        ("reopening", 1000 * opening, "ms"),
        ("replay", 1000 * replay, "ms"),
    ):
        yield Figure(f"  {part}", cost, unit)
        ratio = cost / commands / first.setdefault(part, cost / commands)
        yield Figure("    a command, against the smallest game's", ratio, "times", most=1.25)


def growth(program: Program) -> Iterator[Figure]:
    """Growth: a drill game's save, and the median of 5 times to reopen it and to replay it."""
    with tempfile.TemporaryDirectory(dir=program.build) as folder, serve(program, folder) as host:
        for rules, scenario_of, sizes in (
            ("Successors", successors, (20, 200, 500)),
            ("Hail Caesar", hail_caesar, (20, 200, 500)),
            ("Age of Magic", age_of_magic, (10, 100)),
        ):
            first: dict[str, float] = {}
            for units in sizes:
                save = drill_game(program, scenario_of(units))
                yield from figures_of(host, f"{rules}, {units} units a side", save, first)
