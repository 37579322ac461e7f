"""A fresh Windows under Wine, and ways to run astragal.exe in it."""

import json
import os
import pty
import re
import select
import shutil
import subprocess
import tempfile
import termios
import time
import urllib.request
from collections.abc import Callable
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
PATIENCE = 60


def wait_until(is_so: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while not is_so():
        if time.monotonic() > deadline:
            raise TimeoutError(what)
        time.sleep(0.05)


def shell(line: str) -> None:
    subprocess.run(line.split(), check=True)


class Windows:
    """It has nothing but the program, and a browser that only notes each address."""

    def __init__(self) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="astragal-wine-"))
        self.drive = self.folder / "prefix/drive_c"
        os.environ.pop("DISPLAY", None)
        os.environ.pop("NO_COLOR", None)
        os.environ.update(
            HOME=str(self.folder),
            LC_ALL="C.UTF-8",
            WINEPREFIX=str(self.drive.parent),
            WINEDEBUG="-all",
            WINEDLLOVERRIDES="mscoree,mshtml,winebrowser.exe,winemenubuilder.exe=d",
        )
        self.drive.parent.mkdir()
        self._set_up("wineserver", "--persistent")
        self._set_up("wine", "wineboot", "--init")
        handler = r"HKCR\http\shell\open"
        self._set_up("wine", "reg", "delete", handler, "/f")
        stub = r"C:\windows\system32\cmd.exe /c echo %1 >>C:\opened.txt"
        self._set_up("wine", "reg", "add", handler + r"\command", "/ve", "/d", stub, "/f")
        self.program = self.drive / "Παιχνίδια/astragal.exe"
        self.program.parent.mkdir()
        shutil.copy(ROOT / "build/windows/astragal.exe", self.program)

    def _set_up(self, *command: str) -> None:
        # Wine's services would hold a pipe open for ever.
        none = subprocess.DEVNULL
        subprocess.run(command, stdin=none, stdout=none, stderr=none, check=True)

    def close(self) -> None:
        shell("wineserver --kill")
        shell("wineserver --wait")
        shutil.rmtree(self.folder)

    def pages_opened(self) -> list[str]:
        notes = self.drive / "opened.txt"
        return notes.read_text().split() if notes.exists() else []

    def command(self, *arguments: str) -> list[str]:
        return ["wine", str(self.program), *arguments]

    def run(self, *arguments: str, typed: bytes = b"") -> subprocess.CompletedProcess[bytes]:
        command = self.command(*arguments)
        return subprocess.run(command, input=typed, capture_output=True, timeout=PATIENCE)


class Console:
    """A command in a console window. Alone in one, the program is as after a double click."""

    def __init__(self, command: list[str]) -> None:
        self._screen, inside = pty.openpty()
        termios.tcsetwinsize(inside, (50, 250))
        self.process = subprocess.Popen(
            ["setsid", "--ctty", *command], stdin=inside, stdout=inside, stderr=inside
        )
        os.close(inside)
        self.shown = b""

    def _read(self) -> str:
        try:
            while select.select([self._screen], [], [], 0)[0]:
                self.shown += os.read(self._screen, 1 << 16)
        except OSError:
            pass  # The window has closed.
        spaced = re.sub(r"\x1b\[\d*C", " ", self.shown.decode(errors="replace"))
        return re.sub(r"\x1b\[[\d;?]*[A-Za-z]", "", spaced)

    def expect(self, pattern: str) -> str:
        """Waits for the window to show something, and gives it."""
        try:
            wait_until(lambda: re.search(pattern, self._read()), pattern)
        except TimeoutError as error:
            raise AssertionError(f"no {pattern!r} in {self._read()!r}") from error
        return re.findall(pattern, self._read())[0]

    def enter(self, line: str) -> None:
        # Until Wine begins to read, the terminal would turn Enter into another key.
        wait_until(lambda: not termios.tcgetattr(self._screen)[0] & termios.ICRNL, "a read")
        os.write(self._screen, f"{line}\r".encode())

    def press_ctrl_c(self) -> None:
        os.write(self._screen, b"\x03")

    def exit_code(self) -> int:
        wait_until(lambda: self._read() is not None and self.process.poll() is not None, "its end")
        return self.process.returncode

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()


def ask(address: str, line: str, body: object = None) -> Any:
    """Asks the server of a host's address, as its host. `line` is "GET /api/games"."""
    origin, key = address.split("/#host=")
    method, path = line.split()
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(
        origin + path, data, {"Authorization": f"Bearer {key}"}, method=method
    )
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(request, timeout=PATIENCE) as response:
        return json.load(response)
