"""The server, with a large club's evening of games."""

import json
import re
import statistics
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from host import Host, fetch, serve
from program import Figure, Program, run

GAMES = 200
SECONDS = 30


def unfinished_saves(program: Program, folder: Path) -> Iterator[bytes]:
    """Drill games of both big battles, cut off evenly from their start to four fifths through."""
    for game in range(GAMES):
        save = folder / f"{game}.jsonl"
        scenario = ("raphia", "watling-street")[game % 2]
        program.run(f"play {scenario} --seed {game} --save {save} --json")
        lines = save.read_bytes().splitlines(keepends=True)
        yield b"".join(lines[: 1 + int(0.8 * len(lines) * game / GAMES)])


def seat_friends(host: Host, save: bytes) -> str:
    """Gives the tokens of both seats."""
    game = host.post("/api/uploads/friend/0", save)
    link = host.post(f"/api/games/{game['id']}/invitations/second")["url"]
    return f"{game['token']} {link.rpartition('/')[2]}"


def page_bytes(origin: str, pages: Path) -> int:
    """Every file of the client, though no one screen needs them all."""
    files = [each for each in pages.rglob("*") if each.is_file() and each.suffix != ".gz"]
    urls = [f"{origin}/{each.relative_to(pages)}" for each in files]
    return sum(len(fetch(url, {"Accept-Encoding": "gzip"})) for url in urls)


def server(program: Program) -> Iterator[Figure]:
    """Server: 200 games on loopback, each with two seats and a command a second."""
    with tempfile.TemporaryDirectory(dir=program.build) as folder, serve(program, folder) as host:
        saves = unfinished_saves(program, Path(folder))
        tokens = "\n".join(seat_friends(host, save) for save in saves)
        load = [str(program.build / "bench/load"), host.origin.rpartition(":")[2], str(SECONDS)]
        games = json.loads(run(load, input=tokens, stdout=subprocess.PIPE).stdout)
        status = Path(f"/proc/{host.pid}/status").read_text()
        page = page_bytes(host.origin, program.build / "pages")

    for kind, name, most in (("commands", "command", 50), ("baseline", "baseline: no work", None)):
        times = [1000 * seconds for game in games for seconds in game[kind]]
        yield Figure(f"{name}: median of {len(times)}", statistics.median(times), "ms")
        yield Figure(f"{name}: 99th percentile", statistics.quantiles(times, n=100)[-1], "ms", most)
    kibibytes = int(re.findall(r"VmHWM:\s+(\d+)", status)[0])
    yield Figure("peak memory", kibibytes * 1024 / 1e6, "MB", most=500)
    yield Figure("the whole client, compressed", page / 1e3, "kB", most=300)
