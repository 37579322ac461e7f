"""Fits each rule set's [points] to games between random armies, and checks them on fresh ones.

docs/points.md gives the method. Each result goes into a file, so that a second fit plays nothing.
"""

import argparse
import hashlib
import json
import math
import sys
import tempfile
import tomllib
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from random import Random
from statistics import mean, stdev
from typing import Any

import numpy as np
from numpy.typing import NDArray
from program import Figure, Program

Table = dict[str, Any]
Amounts = dict[str, float]  # What each key of [points] is multiplied by.
Vector = NDArray[np.float64]

MEAN_PRICE = 30  # Games tell only how prices compare, so this sets their scale.
PAIRINGS_TO_CHECK = 200
GAMES_TO_CHECK = 40


@dataclass(frozen=True)
class Unit:
    entry: Table  # As an army's file has it.
    troop: Table  # Its type, in rules that have types.


Army = list[Unit]
Measure = Callable[[Unit], float]


class RuleSet(ABC):
    """How to make up armies under one rule set, and its formula as setup/price.cpp has it."""

    name: str
    is_siege = False
    pairings: int  # For the fit.
    games: int  # Of each of those, each way round.
    units: tuple[tuple[int, int], tuple[int, int]]  # The fewest and most in each side's army.
    # The rates that are fitted, with the least that each may be. The rest are set by judgement.
    floors: dict[str, float]

    def __init__(self) -> None:
        path = Path(__file__).parent.parent / "data" / self.name / "data.toml"
        self.data = tomllib.loads(path.read_text())

    def house(self, random: Random) -> Table:
        """Changes to the troop types, so that the fit sees values apart from types."""
        return {}

    @abstractmethod
    def kinds(self, side: int) -> list[Any]:
        """What an army chooses among."""

    def core(self, side: int) -> Army:
        """What every army has."""
        return []

    @abstractmethod
    def recruit(self, kind: Any, house: Table, random: Random) -> Unit:
        """A unit of one of those kinds."""

    @abstractmethod
    def amounts(self, unit: Unit) -> Amounts:
        """The formula."""

    def figures(self, unit: Unit) -> float:
        return float(unit.entry["figures"])

    def price(self, unit: Unit) -> float:
        """Each item is rounded, with halves away from 0."""
        rates = self.data["points"]
        items = (rates[key] * amount for key, amount in self.amounts(unit).items())
        return max(sum(int(round(item, 8) + math.copysign(0.5, item)) for item in items), 1)


class Successors(RuleSet):
    name = "successors"
    pairings, games = 3000, 4
    units = ((6, 10), (6, 10))
    FIGURES = {
        "phalanx": (16, 24, 32), "peltasts": (8, 12, 16), "psiloi": (6, 8, 12),
        "gauls": (8, 12, 16, 20), "cavalry": (6, 8, 12), "elephant": (1, 2, 3),
        "chariot": (1, 2, 3),
    }
    floors = dict.fromkeys(FIGURES, 0.1) | dict.fromkeys(
        ("armour", "move", "shock", "romphaia", "shot", "engine-shot"), 0.01
    )

    def house(self, random: Random) -> Table:
        troops = {}
        for key, troop in self.data["troops"].items():
            if troop["card"] != "engine" and random.random() < 0.4:
                step = random.choice((-1, 0, 1))
                armour = {side: min(score + step, 6) for side, score in troop["armour"].items()}
                troops[key] = {"armour": armour, "move": troop["move"] + random.choice((-2, 0, 3))}
        return {"troops": troops}

    def kinds(self, side: int) -> list[Any]:
        return list(self.data["troops"])

    def recruit(self, kind: Any, house: Table, random: Random) -> Unit:
        troop = self.data["troops"][kind] | house.get("troops", {}).get(kind, {})
        figures = troop.get("crew") or random.choice(self.FIGURES[troop["card"]])
        return Unit({"troop": kind, "figures": figures}, troop)

    def amounts(self, unit: Unit) -> Amounts:
        troop, figures = unit.troop, unit.entry["figures"]
        wounds = figures * troop.get("wounds", 1)
        amounts = {
            troop["card"]: wounds,
            "armour": wounds * (sum(troop["armour"].values()) - 6),
            "move": figures * troop["move"],
        }
        amounts |= {trait: figures for trait in troop.get("traits", []) if trait != "light"}
        if "missile" in troop:
            weapon = self.data["missiles"][troop["missile"]]
            firepower = (7 - weapon["kills-on"]) * (weapon["range"] - weapon["least"]) / 6
            if troop["card"] == "engine":
                amounts["engine-shot"] = figures * firepower
            else:
                front = math.ceil(figures / troop["starting-ranks"])
                amounts["shot"] = min(figures, front * troop["shooting-ranks"]) * firepower
        return amounts


class ClassicalHack(RuleSet):
    name = "classical-hack"
    is_siege = True
    pairings, games = 3500, 6
    units = ((4, 14), (4, 14))
    ENGINES = ("ballista", "ram", "tower", "shed", "mantlet")
    floors = {
        "troops": 1, "close": 0.1, "loose": 0.1, "open": 0.1, "mounted": 0.1, "hoplite": 0.1,
        "shot": 0.01, "ballista": 3, "ram": 3, "tower": 3, "shed": 3, "mantlet": 3, "battery": 1,
        "heavier": 1, "ladders": 1, "commander": 3, "alexander": 3,
    }

    def kinds(self, side: int) -> list[Any]:
        troops = [key for key, troop in self.data["troops"].items() if "kind" not in troop]
        siege_train = ["ram", "tower", "shed", "mantlet", "warship", "barge", "alexander"]
        return [*troops, *troops, "ballista", "commander", *(siege_train, ["battery"])[side]]

    def core(self, side: int) -> Army:
        keys = (["spearmen", "ram", "ram", "ram"], ["spearmen", "fugitives"])[side]
        return [Unit({"troop": key}, self.data["troops"][key]) for key in keys]

    def recruit(self, kind: Any, house: Table, random: Random) -> Unit:
        troop = self.data["troops"][kind]
        entry = {"troop": kind}
        if troop.get("kind") in self.ENGINES:
            entry["weight"] = random.choice(list(self.data["engines"]))
        elif "kind" not in troop:
            entry["figures"] = troop["figures"] + random.choice((-4, -2, 0, 0, 2, 4))
            if troop.get("order") != "mounted" and random.random() < 0.2:
                entry["ladders"] = True
        return Unit(entry, troop)

    def figures(self, unit: Unit) -> float:
        if unit.troop.get("kind") in self.ENGINES:
            return float(self.data["engines"][unit.entry.get("weight", "medium")]["crew"])
        return float(unit.entry.get("figures", unit.troop.get("figures", 1)))

    def amounts(self, unit: Unit) -> Amounts:
        troop, figures = unit.troop, self.figures(unit)
        kind, traits = troop.get("kind", "troops"), troop.get("traits", [])
        amounts = {kind: 1, "holds": troop.get("holds", 0), "ladders": "ladders" in unit.entry}
        amounts |= {"battery": "battery" in traits, "alexander": "alexander" in traits}
        if kind == "troops":
            amounts[troop.get("order", "close")] = figures
            amounts["hoplite"] = figures * ("hoplite" in traits)
        if "weapon" in troop:
            weapon = self.data["weapons"][troop["weapon"]]
            amounts["shot"] = figures * weapon["factor"] * weapon["range"]
        if kind in self.ENGINES:
            weight = unit.entry.get("weight", "medium")
            amounts["heavier"] = list(self.data["engines"]).index(weight)
        if kind in ("warship", "barge"):
            amounts["sailor"] = figures
        return amounts


class Marnon(RuleSet):
    name = "marnon"
    is_siege = True
    pairings, games = 2000, 8
    units = ((5, 12), (4, 9))
    floors = {"unarmoured": 1, "half": 1, "full": 1, "archers": 0.1, "horse": -1}

    def kinds(self, side: int) -> list[Any]:
        arms = ("foot", "foot", "archers", "horse")
        return [(armour, each) for armour in ("unarmoured", "half", "full") for each in arms]

    def core(self, side: int) -> Army:
        return [Unit({"figures": 8, "armour": "full", "arms": "foot", "commander": True}, {})]

    def recruit(self, kind: Any, house: Table, random: Random) -> Unit:
        armour, arms = kind
        figures = random.choice((4, 6, 8) if arms == "horse" else (6, 8, 10, 12, 16))
        return Unit({"figures": figures, "armour": armour, "arms": arms}, {})

    def amounts(self, unit: Unit) -> Amounts:
        entry = unit.entry
        amounts = {entry["armour"]: entry["figures"], "commander": "commander" in entry}
        return amounts | ({} if entry["arms"] == "foot" else {entry["arms"]: entry["figures"]})


class AgeOfMagic(RuleSet):
    name = "age-of-magic"
    pairings, games = 3500, 20
    units = ((5, 9), (5, 9))
    floors = dict.fromkeys(
        ("men", "prowess", "shooting", "missile", "skirmish", "mounted", "charge"), 0.01
    )

    def kinds(self, side: int) -> list[Any]:
        """Whether it is mounted, its order, whether it shoots, and its weapon."""
        return [
            (False, "close", False, "other"), (False, "close", False, "spear"),
            (False, "close", False, "pike"), (False, "close", True, "other"),
            (False, "skirmish", True, "other"), (False, "skirmish", False, "spear"),
            (True, "close", False, "lance"), (True, "close", False, "spear"),
            (True, "close", False, "other"), (True, "skirmish", True, "other"),
        ]

    def recruit(self, kind: Any, house: Table, random: Random) -> Unit:
        mounted, order, shoots, weapon = kind
        entry = {
            "men": 100 * (random.randint(2, 7) if mounted or shoots else random.randint(4, 14)),
            "melee": random.randint(12, 21) if shoots else random.randint(17, 28),
            "missile": random.randint(15, 25) if shoots else 0,
            "defence": random.randint(8, 15) if order == "skirmish" else random.randint(12, 22),
            "quality": random.choice(("green", "veteran", "elite")),
            "order": order,
            "mounted": mounted,
            "weapon": weapon,
            "morale": random.choice(("good", "good", "good", "good", "normal", "poor")),
            "leader": {"tactics": random.randint(2, 6), "specialism": random.randint(0, 2)},
        }
        return Unit(entry, {})

    def figures(self, unit: Unit) -> float:
        return float(unit.entry["men"])

    def amounts(self, unit: Unit) -> Amounts:
        entry, points, melee = unit.entry, self.data["points"], self.data["melee"]
        hundreds = entry["men"] * points.get(f"{entry['morale']}-morale-percent", 100) / 10_000
        prowess = entry["melee"] + sum(entry["leader"].values()) + entry["defence"]
        if entry["order"] == "close":
            prowess -= melee["at-close-order"][entry["quality"]]
        each = {
            "men": 1,
            "prowess": max(prowess - points["par"], 0),
            "shooting": entry["missile"] > 0,
            "missile": max(entry["missile"] - entry["melee"], 0),
            "skirmish": entry["order"] == "skirmish",
            "mounted": entry["mounted"],
            "charge": entry["mounted"] * melee["cavalry"][entry["weapon"]],
        }
        return {key: hundreds * amount for key, amount in each.items()}


@dataclass(frozen=True)
class Pairing:
    armies: tuple[Army, Army]
    house: Table
    seed: int


def recruits(rules: RuleSet, side: int, house: Table, random: Random) -> Iterator[Unit]:
    """An army keeps to five kinds of unit, so that armies differ as nations do."""
    kinds = random.sample(rules.kinds(side), 5)
    while True:
        yield rules.recruit(random.choice(kinds), house, random)


def random_army(rules: RuleSet, side: int, house: Table, random: Random) -> Army:
    units = recruits(rules, side, house, random)
    return rules.core(side) + [next(units) for _ in range(random.randint(*rules.units[side]))]


def pairings_to_fit(rules: RuleSet) -> Iterator[Pairing]:
    """These owe nothing to the prices, so their results last from one fit to the next."""
    for seed in range(rules.pairings):
        random = Random(f"fit {rules.name} {seed}")
        house = rules.house(random)
        first, second = (random_army(rules, side, house, random) for side in (0, 1))
        yield Pairing((first, second), house, seed)


def army_worth(rules: RuleSet, side: int, budget: float, measure: Measure, random: Random) -> Army:
    """One that comes within 2% of the budget, with no more than 30 units."""
    while True:
        army = rules.core(side)
        spent = sum(map(measure, army))
        for unit in islice(recruits(rules, side, {}, random), 30 - len(army)):
            army.append(unit)
            spent += measure(unit)
            if spent >= 0.98 * budget:
                break
        if abs(spent - budget) <= 0.02 * budget:
            return army


def pairings_to_check(rules: RuleSet, measure: Measure, ratio: float) -> Iterator[Pairing]:
    """The first army has `ratio` times as much as the second, which is of a usual size."""
    random = Random(f"sizes {rules.name}")
    budget = mean(sum(map(measure, random_army(rules, 1, {}, random))) for _ in range(100))
    for seed in range(PAIRINGS_TO_CHECK):
        random = Random(f"check {rules.name} {seed}")
        second = army_worth(rules, 1, budget, measure, random)
        first = army_worth(rules, 0, ratio * budget, measure, random)
        yield Pairing((first, second), {}, rules.pairings + seed)


def inline_toml(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {inline_toml(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(inline_toml, value)) + "]"
    return json.dumps(value)


def file_text(rules: RuleSet, table: Table) -> str:
    whole = {"format": 1, "rules": rules.name} | table
    return "".join(f"{key} = {inline_toml(value)}\n" for key, value in whole.items())


def army_text(rules: RuleSet, name: str, army: Army) -> str:
    units = [{"name": f"{name} {number}"} | unit.entry for number, unit in enumerate(army, 1)]
    return file_text(rules, {"name": name, "units": units})


class Lab:
    """Has the program draw up and play pairings, unless the results file has them."""

    def __init__(self, program: Program, folder: Path) -> None:
        self.program = program
        self.folder = folder
        lines = program.results.read_text().splitlines() if program.results.exists() else []
        self.known: dict[str, float] = dict(map(json.loads, lines))

    def write(self, name: str, text: str) -> Path:
        path = self.folder / f"{name}.toml"
        path.write_text(text)
        return path

    def play(self, first: str, second: str, house: str, seed: int, games: int) -> float:
        key = hashlib.sha256(repr((first, second, house, seed, games)).encode()).hexdigest()[:20]
        if key not in self.known:
            armies = f"{self.write('first', first)} {self.write('second', second)}"
            battle = f"battle {armies} --house {self.write('house', house)} --seed {seed}"
            scenario = self.write("battle", self.program.json(battle)["toml"])
            flags = f"--games {games} --seed {seed} --threads 1"
            end = self.program.json(f"simulate {scenario} {flags}")
            self.known[key] = (games + end["wins"][0] - end["wins"][1]) / (2 * games)
            with self.program.results.open("a") as file:
                print(json.dumps([key, self.known[key]]), file=file)
        return self.known[key]

    def score(self, rules: RuleSet, pairing: Pairing, games: int) -> float:
        """The first army's, with a draw as a half. A field battle is played both ways round."""
        red = army_text(rules, "Red", pairing.armies[0])
        blue = army_text(rules, "Blue", pairing.armies[1])
        terms = (file_text(rules, pairing.house), pairing.seed, games)
        score = self.play(red, blue, *terms)
        return score if rules.is_siege else (score + 1 - self.play(blue, red, *terms)) / 2

    def price(self, rules: RuleSet, army: Army, house: Table) -> int:
        """What the program asks for an army."""
        path = self.write("first", army_text(rules, "Red", army))
        house_path = self.write("house", file_text(rules, house))
        return int(self.program.json(f"import {path} --house {house_path}")["points"])


def fitted(
    amounts: Vector, scores: Vector, rates: Vector, floors: Vector, total: float
) -> tuple[Vector, float]:
    """Fits the log odds of a win to a line in the log of the ratio of two armies' prices.

    `amounts` goes by pairing, side and rate. A rate with a floor of NaN stays as it is, and the
    rest keep the price of all armies at `total`. Gives the rates, and the ratio that is even.
    """
    is_fitted = ~np.isnan(floors)
    overall = amounts.sum(axis=(0, 1))
    line = np.array([1.0, 0.0])
    for _ in range(200):  # Gauss-Newton, in half steps so as not to overshoot.
        prices = amounts @ rates
        lead = np.column_stack([np.log(prices[:, 0] / prices[:, 1]), np.ones(len(scores))])
        chances = 1 / (1 + np.exp(-lead @ line))
        shares = amounts / prices[:, :, None]
        slopes = line[0] * (shares[:, 0] - shares[:, 1])
        is_free = is_fitted & ((rates > floors) | ((scores - chances) @ slopes > 0))
        weights = np.sqrt(chances * (1 - chances))
        rows = np.column_stack([lead, slopes * is_free]) * weights[:, None]
        keep_total = np.concatenate([[0, 0], overall * is_free])
        wanted = np.append((scores - chances) / weights, total - overall @ rates)
        step = np.linalg.lstsq(np.vstack([rows, keep_total]), wanted, rcond=None)[0] / 2
        line += step[:2]
        rates = np.fmax(rates + step[2:] * is_free, floors)
        if np.abs(step).max() < 1e-6:
            return rates, math.exp(-line[1] / line[0])
    sys.exit("The fit does not settle. Two of its rates may always go together.")


def fit(rules: RuleSet, lab: Lab) -> None:
    """Prints the fitted rates, to go in data.toml."""
    pairings = list(pairings_to_fit(rules))
    scores = np.array([lab.score(rules, pairing, rules.games) for pairing in pairings])
    keys = list(rules.data["points"])
    amounts = np.zeros((len(pairings), 2, len(keys)))
    for pairing, sides in zip(pairings, amounts):
        for army, row in zip(pairing.armies, sides):
            for unit in army:
                for key, amount in rules.amounts(unit).items():
                    row[keys.index(key)] += amount
    start = np.array([rules.data["points"][key] for key in keys], dtype=float)
    floors = np.array([rules.floors.get(key, math.nan) for key in keys])
    units = sum(len(army) for pairing in pairings for army in pairing.armies)
    rates, _ = fitted(amounts, scores, start, floors, MEAN_PRICE * units)
    for key, rate, floor in zip(keys, rates, floors):
        if key in rules.floors:
            print(f"{key} = {rate:.2g}{'  # Its floor.' if rate <= floor else ''}")


def even_ratio(rules: RuleSet, lab: Lab, measure: Measure) -> float:
    """How much the first army needs for each 1 of the second's, by the games of the fit."""
    if not rules.is_siege:
        return 1
    pairings = list(pairings_to_fit(rules))
    scores = np.array([lab.score(rules, pairing, rules.games) for pairing in pairings])
    sizes = np.array([[[sum(map(measure, army))] for army in each.armies] for each in pairings])
    return round(fitted(sizes, scores, np.ones(1), np.array([math.nan]), sizes.sum())[1], 2)


def check(rules: RuleSet, lab: Lab) -> Iterator[Figure]:
    """Tries the rates of data.toml on armies that the fit has not seen, beside counting figures."""
    for name, measure in (("points", rules.price), ("baseline, figures", rules.figures)):
        ratio = even_ratio(rules, lab, measure)
        games = GAMES_TO_CHECK if rules.is_siege else GAMES_TO_CHECK // 2
        even, ahead = (
            [100 * lab.score(rules, it, games) for it in pairings_to_check(rules, measure, lead)]
            for lead in (ratio, 1.25 * ratio)
        )
        yield Figure(f"{name}: the ratio taken as even", ratio, "to 1")
        for case, scores in (("even", even), ("a quarter more", ahead)):
            spread = 1.96 * stdev(scores) / len(scores) ** 0.5
            yield Figure(f"{name}: score when {case}", mean(scores), f"% ± {spread:.1f}")
        strays = [abs(score - 50) for score in even]
        yield Figure(f"{name}: mean distance from even", mean(strays), "%")
        yield Figure(f"{name}: pairings within 25-75%", 100 * mean(x <= 25 for x in strays), "%")
    differing = sum(
        lab.price(rules, army, pairing.house) != sum(map(rules.price, army))
        for pairing in islice(pairings_to_fit(rules), 100)
        for army in pairing.armies
    )
    yield Figure("armies that the program prices otherwise", differing, "of 200", most=0)


def main() -> None:
    known = {each.name: each for each in (Successors(), ClassicalHack(), Marnon(), AgeOfMagic())}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder of the release build")
    parser.add_argument("task", choices=("fit", "check"))
    parser.add_argument("--rules", choices=known, help="one rule set (default: all)")
    parser.add_argument("--results", type=Path, help="default BUILD/points.jsonl")
    arguments = parser.parse_args()
    program = Program(arguments.build, None, arguments.results or arguments.build / "points.jsonl")
    missed = False
    with tempfile.TemporaryDirectory() as folder:
        lab = Lab(program, Path(folder))
        for name in [arguments.rules] if arguments.rules else known:
            print(f"# {name}", flush=True)
            if arguments.task == "fit":
                fit(known[name], lab)
                continue
            for figure in check(known[name], lab):
                print(figure, flush=True)
                missed |= figure.misses()
    sys.exit(missed)


if __name__ == "__main__":
    main()
