"""Raphia again and again along one long table, to show how a turn's cost grows with its size."""

import json
import tempfile
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from program import Figure, Program


def toml_value(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {toml_value(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ",\n".join(map(toml_value, value)) + "]"
    return json.dumps(value)


def repeated(scenario: str, times: int) -> str:
    """The scenario's terrain and armies, so many times over from west to east."""
    file = tomllib.loads(scenario)
    width = file["table"]["width"]

    def shifted(item: dict[str, Any], copy: int) -> dict[str, Any]:
        moved = {**item, "name": f"{item['name']} {copy + 1}"}
        for key in item.keys() & {"outline", "route"}:
            moved[key] = [[x + copy * width, y] for x, y in item[key]]
        if "at" in item:
            moved["at"] = [item["at"][0] + copy * width, item["at"][1]]
        return moved

    file["table"]["width"] *= times
    lists = [(file["table"], "areas"), (file["table"], "roads")]
    for owner, key in lists + [(side, "units") for side in file["sides"]]:
        owner[key] = [shifted(item, copy) for copy in range(times) for item in owner[key]]
    return "".join(f"{key} = {toml_value(value)}\n" for key, value in file.items())


def cost_of_a_turn(program: Program, scenario: str, few: int, many: int) -> tuple[float, float]:
    """In instructions and in seconds, beyond start-up and the first game."""

    def games(count: int) -> str:
        return f"simulate {scenario} --seed 1 --threads 1 --games {count}"

    def turns_in(count: int) -> float:
        later = count * program.json(games(count))["mean_turns"]
        return float(later - program.json(games(1))["mean_turns"])

    work = program.instructions(games(few)) - program.instructions(games(1))
    seconds = program.median_seconds(games(many), 5) - program.median_seconds(games(1), 5)
    return work / turns_in(few), seconds / turns_in(many)


def scaling(program: Program) -> Iterator[Figure]:
    """Scaling: a turn of ten Raphias side by side, against a turn of one."""
    raphia = Path(__file__).parent.parent / "data/successors/scenarios/raphia.toml"
    one = cost_of_a_turn(program, "raphia", 21, 1001)
    with tempfile.NamedTemporaryFile(mode="w", suffix=".toml") as file:
        print(repeated(raphia.read_text(), 10), file=file, flush=True)
        ten = cost_of_a_turn(program, file.name, 3, 101)
    yield Figure("instructions", ten[0] / one[0], "times", most=15)
    yield Figure("time", ten[1] / one[1], "times", most=15)
