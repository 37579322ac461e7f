"""astragal.exe, as a host and as someone at a terminal use it. scripts/try-on-wine runs these."""

import json
import os
import shutil
import socket
import tempfile
import unittest
import urllib.error
import zipfile
from pathlib import Path

from program import Program
from signature import signature
from wine import ROOT, Console, Windows, ask, shell, wait_until

NAMES = "Στρατός Войско 軍隊 🐘"
ADDRESS = r"http://[\d.:]+/#host=[\w-]{22}"

windows: Windows


def setUpModule() -> None:
    global windows
    shell("ip link set lo up")
    windows = Windows()
    unittest.addModuleCleanup(windows.close)


class InAFolder(unittest.TestCase):
    def setUp(self) -> None:
        os.chdir(tempfile.mkdtemp(prefix=NAMES, dir=windows.drive))

    def output(self, *arguments: str, typed: bytes = b"") -> str:
        done = windows.run(*arguments, typed=typed)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout.decode()

    def refusal(self, *arguments: str, code: int = 2) -> str:
        done = windows.run(*arguments)
        self.assertEqual(done.returncode, code, done.stderr)
        return done.stderr.decode()

    def console(self, command: list[str]) -> Console:
        console = Console(command)
        self.addCleanup(console.kill)
        return console

    def at_a_prompt(self, *arguments: str) -> Console:
        return self.console(["wine", "cmd", "/c", r"C:\Παιχνίδια\astragal.exe", *arguments])


class Files(InAFolder):
    def test_a_save_in_any_script_has_plain_line_ends_and_replays(self) -> None:
        Path(NAMES).mkdir()
        save = rf"{NAMES}\{NAMES}.jsonl"
        told = self.output("play", "crossroads", "--seed", "1", "--save", save)
        self.assertNotIn("\r", told)
        self.assertNotIn(b"\r", Path(NAMES, f"{NAMES}.jsonl").read_bytes())
        self.assertIn(told.splitlines()[-1], self.output("replay", save))
        self.assertIn(f"{save}: the file exists", self.refusal("play", "raphia", "--save", save))

    def test_saves_from_linux_open(self) -> None:
        saves = list((ROOT / "tests/conformance/saves").glob("*.jsonl"))
        self.assertTrue(saves)
        for save in saves:
            self.assertIn("a save of", self.output("check", str(save)))

    def test_a_torn_save_is_cut_and_goes_on_to_the_same_end(self) -> None:
        self.output("play", "crossroads", "--seed", "1", "--save", "whole.jsonl")
        whole = Path("whole.jsonl").read_bytes()
        Path("torn.jsonl").write_bytes(whole[: len(whole) // 2])
        self.output("play", "torn.jsonl")
        self.assertEqual(Path("torn.jsonl").read_bytes(), whole)

    def test_a_save_in_play_can_be_read_but_not_written(self) -> None:
        first = self.at_a_prompt("play", "crossroads", "--players", "human,human", "--save", "a")
        first.expect(">")
        self.assertIn("a save of", self.output("check", "a"))
        self.assertIn("another Astragal is playing", self.refusal("play", "a"))
        first.enter("quit")
        self.assertEqual(first.exit_code(), 0)
        self.assertIn("Conceded by", self.output("play", "a", typed=b"concede\r\n"))

    def test_a_report_replaces_the_last_and_leaves_nothing_else(self) -> None:
        report = Path(f"{NAMES}.html")
        report.write_text("old")
        study = ("balance", "crossroads", "--games", "4")
        self.output(*study, "--report", str(report), "--replays", NAMES)
        self.assertTrue(report.read_text().startswith("<!doctype html>"))
        self.assertEqual(sorted(os.listdir()), [NAMES, str(report)])
        self.assertTrue(os.listdir(NAMES))
        self.assertIn("cannot write", self.refusal(*study, "--report", r"nowhere\a.html"))

    def test_a_full_disk_loses_nothing(self) -> None:
        Path("disk").mkdir()
        shell("mount -t tmpfs -o size=16k tmpfs disk")
        self.addCleanup(shell, "umount --lazy disk")
        Path("disk/old.html").write_text("old")
        failure = self.refusal("play", "crossroads", "--seed", "1", "--save", "disk/a", code=1)
        self.assertIn("cannot write the save", failure)
        self.assertTrue(Path("disk/a").read_bytes().endswith(b"}\n"))
        self.output("check", "disk/a")
        self.refusal("balance", "crossroads", "--games", "1", "--report", "disk/old.html", code=1)
        self.assertEqual(Path("disk/old.html").read_text(), "old")
        self.assertEqual(sorted(os.listdir("disk")), ["a", "old.html"])

    def test_a_spreadsheet_is_read_in_its_encoding_and_named_by_its_file(self) -> None:
        importing = ("import", rf".\{NAMES}.csv", "--rules", "successors", "--json")
        for name, codec, encoding in [
            (NAMES, "utf-8-sig", "utf-8"),
            (NAMES, "utf-16", "utf-16"),
            ("Войско", "cp1251", "windows-1251"),
            ("Élite", "mac-roman", "macintosh"),
        ]:
            sheet = f"name,type,figures\r\n{name},hoplites,12\r\n"
            Path(f"{NAMES}.csv").write_bytes(sheet.encode(codec))
            army = json.loads(self.output(*importing, "--encoding", encoding))
            self.assertEqual((army["name"], army["units"][0]["name"]), (NAMES, name))
        self.assertIn("this is not UTF-8", self.refusal(*importing))

    def test_a_zipped_roster_is_unpacked(self) -> None:
        roster = ROOT / "tests/armies/lists/vexillation-2.03.ros"
        with zipfile.ZipFile("list.rosz", "w", zipfile.ZIP_DEFLATED) as archive:
            archive.write(roster, roster.name)
        zipped = self.output("import", "list.rosz", "--json")
        plain = self.output("import", str(roster), "--json")
        self.assertEqual(json.loads(zipped)["units"], json.loads(plain)["units"])


class Terminal(InAFolder):
    def test_shows_and_reads_any_script(self) -> None:
        console = self.at_a_prompt("play", "crossroads", "--players", "human,human")
        console.expect(">")
        console.enter("Στρατός")
        console.expect("'Στρατός'")
        console.enter("concede")
        console.expect("Conceded by")
        self.assertEqual(console.exit_code(), 0)

    def test_has_colour_and_a_pipe_has_none(self) -> None:
        odds = ("odds", "hail-caesar", "fight", "attacker=warband", "defender=legionaries")
        console = self.at_a_prompt(*odds)
        console.expect("█")
        self.assertIn(b"\x1b[1mending", console.shown)
        self.assertNotIn("\x1b", self.output(*odds))

    def test_with_no_arguments_lists_the_commands(self) -> None:
        console = self.at_a_prompt()
        console.expect("Commands")
        self.assertEqual(console.exit_code(), 0)

    def test_ctrl_c_ends_a_study_with_its_findings(self) -> None:
        console = self.console(windows.command("simulate", "raphia", "--games", "100000000"))
        console.expect(r"\d+ of")
        console.press_ctrl_c()
        self.assertEqual(console.exit_code(), 0)
        console.expect("Ptolemy")

    def test_each_fresh_seed_differs(self) -> None:
        seeds = {json.loads(self.output("play", "crossroads", "--json"))["seed"] for _ in range(3)}
        self.assertEqual(len(seeds), 3)


class DoubleClick(InAFolder):
    def setUp(self) -> None:
        super().setUp()
        (user,) = (windows.drive / "users").glob("*/AppData/Local")
        self.games = user / "Astragal/games"
        shutil.rmtree(self.games.parent, ignore_errors=True)
        (windows.drive / "opened.txt").unlink(missing_ok=True)

    def click(self) -> tuple[Console, str]:
        """Gives the window, and the address that the browser was sent to."""
        before = len(windows.pages_opened())
        window = self.console(windows.command())
        address = window.expect(ADDRESS)
        wait_until(lambda: windows.pages_opened()[before:] == [address], "the browser")
        return window, address

    def test_serves_and_a_second_finds_the_first(self) -> None:
        _, address = self.click()
        self.assertIn("127.0.0.1:8217/", address)
        second, again = self.click()
        self.assertEqual((again, second.exit_code()), (address, 0))
        self.assertEqual(ask(address, "GET /api/games"), [])

    def test_games_outlast_a_kill(self) -> None:
        window, address = self.click()
        game = ask(address, "POST /api/games", {"scenario": "raphia", "mode": "computer"})
        self.output("play", "crossroads", "--save", "found.jsonl")
        shutil.copy("found.jsonl", self.games / f"{NAMES}.jsonl")
        window.kill()

        _, again = self.click()
        self.assertEqual(again, address)
        as_player = address.split("=")[0] + "=" + game["token"]
        self.assertEqual(ask(as_player, "GET /api/table")["title"], game["title"])
        self.assertTrue(ask(as_player, "GET /api/table/replay")["steps"])
        games = ask(address, "GET /api/games")
        (found,) = (each for each in games if each["isUnseated"])
        self.assertAlmostEqual(found["played"], Path("found.jsonl").stat().st_mtime, delta=30)
        ask(address, f"POST /api/games/{found['id']}/seating")
        ask(address, f"DELETE /api/games/{game['id']}")
        removed = {path.stem for path in (self.games / "removed").iterdir()}
        self.assertEqual(removed, {NAMES, game["id"]})

    def test_serves_a_folder_in_any_script(self) -> None:
        serve = ("serve", "--games", NAMES, "--port", "0")
        address = self.console(windows.command(*serve)).expect(ADDRESS)
        game = ask(address, "POST /api/games", {"scenario": "raphia", "mode": "umpire"})
        self.assertTrue(Path(NAMES, game["id"] + ".jsonl").exists())
        self.assertIn(f"{NAMES}: another Astragal is serving", self.refusal(*serve))

    def test_takes_the_next_port_if_its_own_is_held(self) -> None:
        with socket.create_server(("127.0.0.1", 8217)):
            window, address = self.click()
            self.assertIn(":8218/", address)
            window.expect("another program has port 8217")
            self.assertEqual(self.click()[1], address)

    def test_an_error_stays_until_it_is_read(self) -> None:
        self.games.parent.mkdir()
        self.games.write_text("in the way")
        window = self.console(windows.command())
        window.expect(r"(?s)cannot keep games there.*Press Enter")
        self.assertIsNone(window.process.poll())
        window.enter("")
        self.assertEqual(window.exit_code(), 2)

    def test_opens_to_a_network_and_closes_again(self) -> None:
        shell("ip link add name hall type veth peer name router")
        self.addCleanup(shell, "ip link delete hall")
        shell("ip address add 192.168.7.1/24 dev hall")
        shell("ip link set hall up")
        shell("ip link set router up")
        _, address = self.click()
        wait_until(lambda: ask(address, "GET /api/network")["adapters"], "an adapter")
        (adapter,) = ask(address, "GET /api/network")["adapters"]
        self.assertEqual(adapter, {"name": "hall", "address": "192.168.7.1", "kind": "wired"})

        phone = ask(address, "PUT /api/network", adapter)["host"]["url"]
        self.assertIn("192.168.7.1:8217/", phone)
        with socket.create_connection(("192.168.7.1", 8217), timeout=5) as lingering:
            self.assertEqual(ask(phone, "GET /api/games"), [])
            ask(phone, "DELETE /api/network")
            self.assertEqual(lingering.recv(1), b"")
        self.assertRaises(urllib.error.URLError, ask, phone, "GET /api/games")


class Signature(InAFolder):
    def test_is_the_same_as_on_linux(self) -> None:
        wrapper = Path("astragal").absolute()
        wrapper.write_text(f'#!/bin/sh\nexec wine "{windows.program}" "$@"\n')
        wrapper.chmod(0o700)
        (changed,) = signature(Program(wrapper.parent, None, wrapper.parent))
        self.assertEqual(changed.value, 0)
