"""What it costs to refuse a file past a limit, and to read one of ten times the usual size."""

import io
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path

from program import Figure, Program

MEGABYTE = 1 << 20
IMPORT = "import --rules hail-caesar"
HEADINGS = "name,troop,clash,save,special\n"
STATS = "Clash=7,Sustained=7,Short Range=3,Long Range=0,Morale Save=4+,Stamina=6"


def spreadsheet(units: int) -> str:
    return HEADINGS + "".join(f"Band {n},warband,8,4+,Woad\n" for n in range(units))


def roster(units: int) -> str:
    pairs = (pair.split("=") for pair in STATS.split(","))
    stats = "".join(f'<characteristic name="{k}">{v}</characteristic>\n' for k, v in pairs)
    selections = "".join(
        f'<selection id="s{n}" name="Heavy infantry {n}" type="unit"><profiles><profile id="p{n}">'
        f"<characteristics>{stats}</characteristics></profile></profiles></selection>\n"
        for n in range(units)
    )
    return f"<roster><forces><force><selections>{selections}</selections></force></forces></roster>"


def table_rows(units: int, row: str, cell: str) -> str:
    lines = (line.split(",") for line in spreadsheet(units).splitlines())
    return "".join(row.format("".join(map(cell.format, cells))) for cells in lines)


def web_page(units: int) -> str:
    return f"<html><table>{table_rows(units, '<tr>{}</tr>', '<td>{}</td>')}</table></html>"


def workbook(units: int) -> bytes:
    """An .ods file, less the parts that are not read."""
    cell = "<table:table-cell><text:p>{}</text:p></table:table-cell>"
    rows = table_rows(units, "<table:table-row>{}</table:table-row>", cell)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr(
            "content.xml",
            "<office:document-content><office:body><office:spreadsheet>"
            f"<table:table>{rows}</table:table>"
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return packed.getvalue()


def army(units: int) -> str:
    entries = "".join(f'{{ name = "Band {n}", troop = "warband" }},\n' for n in range(units))
    return f'rules = "hail-caesar"\nunits = [\n{entries}]\n'


def scenario(units: int) -> str:
    def side(name: str, edge: str, y: int) -> str:
        entries = "".join(
            f'{{ troop = "hoplites", figures = 8, at = [{5 + 5 * n}, {y}] }},\n'
            for n in range(units // 2)
        )
        return f'[[sides]]\nname = "{name}"\nedge = "{edge}"\nunits = [\n{entries}]\n'

    top = 'rules = "successors"\ntitle = "Lines"\ntable = { width = 1200, depth = 48 }\n'
    return top + side("Red", "south", 6) + side("Blue", "north", 42)


def zip_of_spaces(megabytes: int) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        with archive.open("list.ros", "w") as member:
            for _ in range(megabytes):
                member.write(b" " * MEGABYTE)
    return packed.getvalue()


# Each has its command, and a word that the refusal must hold.
PAST_A_LIMIT: dict[str, tuple[str, str, Callable[[], str | bytes]]] = {
    "a ZIP that unpacks to 1 GB": (IMPORT, "8 MB", lambda: zip_of_spaces(1024)),
    "a list of 100 MB": (IMPORT, "8 MB", lambda: "a," * 50 * MEGABYTE),
    "XML 200,000 deep": (IMPORT, "64", lambda: "<a>" * 200_000 + "</a>" * 200_000),
    "HTML 200,000 deep": (IMPORT, "limit", lambda: "<html><table><tr><td>" + "<div>" * 200_000),
    "2 million XML tags": (IMPORT, "tags", lambda: "<a/>" * 2_000_000),
    "a roster of 6,000 units": (IMPORT, "entries", lambda: roster(6000)),
    "4 million cells": (IMPORT, "cells", lambda: HEADINGS + "a\n" * 4_000_000),
    "a sheet of 4,999 units": (IMPORT, "2000", lambda: spreadsheet(4999)),
    "TOML 300,000 deep": ("check", "depth", lambda: "a = " + "[\n" * 300_000),
    "a TOML key of 400,000 parts": ("check", "limit", lambda: "a." * 400_000 + "a = 1"),
    "TOML of 100 MB": ("check", "MB", lambda: "a = 1\n" * 17 * MEGABYTE),
    "a scenario of 4,000 units": ("check", "500", lambda: scenario(4000)),
    "a save a million deep": ("check", "deep", lambda: '{"format":' + "[" * MEGABYTE + "\n"),
    "a save with a 100 MB line": ("check", "MB", lambda: '{"a":[' + "0," * 50 * MEGABYTE + "0]}\n"),
    "a save of 40 million lines": ("check", "header", lambda: "{}\n" * 40_000_000),
    "a save of 300 MB": ("check", "128 MB", lambda: "{}\n" * 100 * MEGABYTE),
}

USUAL_UNITS = 40
SIZED: dict[str, tuple[str, Callable[[int], str | bytes]]] = {
    "spreadsheet": (IMPORT, spreadsheet),
    "workbook": (IMPORT, workbook),
    "web page": (IMPORT, web_page),
    "roster": (IMPORT, roster),
    "army": ("check", army),
    "scenario": ("check", scenario),
}


def write(file: Path, contents: str | bytes) -> Path:
    file.write_bytes(contents.encode() if isinstance(contents, str) else contents)
    return file


def limits(program: Program) -> Iterator[Figure]:
    """Refusing a file past a limit, and the instructions for ten times the usual units"""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "file")
        for name, (verb, cause, make) in PAST_A_LIMIT.items():
            command = [str(program.build / "astragal"), *verb.split(), str(write(file, make()))]
            done = subprocess.run(
                ["time", "--format=%U %S %M", *command], capture_output=True, text=True
            )
            message, figures = done.stderr.split("Command exited")[0], done.stderr.split()[-3:]
            if done.returncode != 2 or cause not in message:
                sys.exit(f"{name} was not refused by its limit:\n{done.stderr}")
            user, system, kibibytes = map(float, figures)
            yield Figure(f"{name}: processor time", user + system, "s", most=2)
            yield Figure(f"{name}: memory", kibibytes * 1024 / 1e6, "MB", most=256)
        for name, (verb, sized) in SIZED.items():
            fewest, usual, tenfold = (
                program.instructions(f"{verb} {write(file, sized(units))}")
                for units in (2, 2 + USUAL_UNITS, 2 + 10 * USUAL_UNITS)
            )
            yield Figure(f"{name}, tenfold", (tenfold - fewest) / (usual - fewest), "times", most=12)
