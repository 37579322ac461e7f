"""A server on loopback, as its host sees it."""

import json
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

from program import Program


def fetch(url: str, headers: dict[str, str], body: bytes | None = None) -> bytes:
    with build_opener(ProxyHandler({})).open(Request(url, body, headers)) as response:
        return bytes(response.read())


@dataclass(frozen=True)
class Host:
    origin: str
    key: str
    pid: int

    def post(self, path: str, body: bytes = b"") -> Any:
        return json.loads(fetch(self.origin + path, {"Authorization": f"Bearer {self.key}"}, body))

    def get(self, path: str, token: str) -> bytes:
        return fetch(self.origin + path, {"Authorization": f"Bearer {token}"})


@contextmanager
def serve(program: Program, folder: str) -> Iterator[Host]:
    command = [program.build / "astragal", "serve", "--port=0", f"--games={folder}/games"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout is not None
            origin, key = process.stdout.readline().split()[1].split("/#host=")
            yield Host(origin, key, process.pid)
        finally:
            process.kill()
