"""A digest of what happens in many games. It does not depend on how their state is laid out."""

import hashlib
import json
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from program import Figure, Program

PLAYERS = ("drill,drill", "random,drill", "search:1,search:1")

# What `simulate --json` prints, and then what `play --json` does for each of PLAYERS, with its "save".
Games = tuple[dict[str, Any], list[dict[str, Any]]]


def games_by_command(program: Program, scenario: str) -> Games:
    def play(players: str) -> dict[str, Any]:
        with tempfile.TemporaryDirectory() as folder:
            save = Path(folder, "game.jsonl")
            end = program.json(f"play {scenario} --players {players} --seed 1 --save {save}")
            return end | {"save": save.read_text()}

    many = program.json(f"simulate {scenario} --games 50 --seed 1 --tally")
    return many, [play(players) for players in PLAYERS]


def story(game: dict[str, Any]) -> list[object]:
    """One game's winner, its length in turns, and the faces of every roll."""
    lines = map(json.loads, game["save"].splitlines())
    rolls = [roll["faces"] for line in lines for roll in line.get("dice", [])]
    return [game["winner"], game["turns"], rolls]


def digest(games: Games) -> str:
    many, single = games
    facts = [many[key] for key in ("wins", "draws", "mean_turns", "rules")]
    facts += map(story, single)
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:16]


def count_changed(scenarios: list[str], games_of: Callable[[str], Games]) -> int:
    lines = Path(__file__).with_name("signature.txt").read_text().splitlines()
    recorded = dict(line.split() for line in lines)
    changed = 0
    for scenario in scenarios:
        found = digest(games_of(scenario))
        if found != recorded.get(scenario):
            print(f"  {scenario} {found}, but bench/signature.txt has {recorded.get(scenario)}")
            changed += 1
    return changed


def signature(program: Program) -> Iterator[Figure]:
    """Signature: a digest of many games, which no change for the sake of speed may alter."""
    changed = count_changed(program.scenarios(), lambda each: games_by_command(program, each))
    yield Figure("changed signatures", changed, "", most=0)
