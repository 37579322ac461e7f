"""A digest of what happens in many games. It does not depend on how their state is laid out."""

import hashlib
import json
import tempfile
from collections.abc import Iterator
from pathlib import Path

from program import Figure, Program


def story(program: Program, scenario: str, players: str) -> list[object]:
    """One game's winner, its length in turns, and the faces of every roll."""
    with tempfile.TemporaryDirectory() as folder:
        save = Path(folder, "game.jsonl")
        end = program.json(f"play {scenario} --players {players} --seed 1 --save {save}")
        lines = map(json.loads, save.read_text().splitlines())
        rolls = [roll["faces"] for line in lines for roll in line.get("dice", [])]
    return [end["winner"], end["turns"], rolls]


def digest(program: Program, scenario: str) -> str:
    many = program.json(f"simulate {scenario} --games 50 --seed 1 --tally")
    facts = [many[key] for key in ("wins", "draws", "mean_turns", "rules")]
    for players in ("drill,drill", "random,drill", "search:1,search:1"):
        facts.append(story(program, scenario, players))
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:16]


def signature(program: Program) -> Iterator[Figure]:
    """Signature: a digest of many games, which no change for the sake of speed may alter."""
    lines = Path(__file__).with_name("signature.txt").read_text().splitlines()
    recorded = dict(line.split() for line in lines)
    changed = 0
    for scenario in program.scenarios():
        found = digest(program, scenario)
        if found != recorded.get(scenario):
            print(f"  {scenario} {found}, but bench/signature.txt has {recorded.get(scenario)}")
            changed += 1
    yield Figure("changed signatures", changed, "", most=0)
