"""The launcher for Linux, checked by desktop-file-validate and started by GLib, as a desktop starts it."""

import json
import os
import shutil
import signal
import subprocess
import urllib.request
from pathlib import Path

from home import CANON, HomeTest

AWKWARD = 'Ana\'s "우리 팀" $HOME `id` \\ 100%f a=b'


class Launcher(HomeTest):
    def stand_in(self, name: str, script: str) -> None:
        path = self.home / "bin" / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(f"#!/bin/sh\n{script}\n")
        path.chmod(0o700)

    def test_it_is_valid_and_opens_the_page_of_its_store(self) -> None:
        self.folder = self.home / AWKWARD
        self.folder.mkdir()
        program = shutil.copy(CANON, self.folder / "the program")
        self.canon("init", "--example")
        # There is no screen here. Newer GLibs ask for the first terminal, and older ones for the second.
        self.stand_in("xdg-terminal-exec", 'exec "$@"')
        self.stand_in("gnome-terminal", 'shift; exec "$@"')
        self.stand_in("xdg-open", 'echo "$1" >"$HOME/opened"')
        os.mkfifo(self.home / "opened")
        self.env["PATH"] = f"{self.home}/bin:{self.env['PATH']}"

        entry = json.loads(self.run_here(str(program), "launcher", "install", "--json"))["path"]
        self.assertEqual(Path(entry).parent, self.home / ".local/share/applications")
        self.assertEqual(self.run_here("desktop-file-validate", entry), b"")

        desktop = subprocess.Popen(
            ["gio", "launch", entry],
            cwd="/",
            env=self.env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        self.addCleanup(desktop.communicate)
        assert desktop.stdout
        address = desktop.stdout.readline().decode().strip()
        self.assertTrue(address.startswith("http://127.0.0.1:"), address)
        self.addCleanup(os.killpg, desktop.pid, signal.SIGTERM)
        opened = subprocess.check_output(["cat", self.home / "opened"], text=True, timeout=120)
        self.assertEqual(opened.split("/")[2], address.split("/")[2])
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{address}api/queue") as reply:
            self.assertIn(b"Kraft board", reply.read())

        self.canon("launcher", "uninstall")
        self.assertFalse(Path(entry).exists())
