"""A temporary home, for tests that hand canon's files to the programs that read them. The binary is $CANON.

Run them with `python -m unittest discover -s tests/outside`.
"""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

CANON = os.path.abspath(os.environ.get("CANON", Path(__file__).parents[2] / "target/debug/canon"))


class HomeTest(unittest.TestCase):
    def setUp(self) -> None:
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()
        self.folder = self.home
        self.env = {"PATH": os.environ["PATH"], "HOME": str(self.home), "CANON_USER": "Ana", "CANON_DETECT": "off"}
        self.env["LANG"] = "C.UTF-8"

    def run_here(self, *command: str, code: int = 0) -> bytes:
        done = subprocess.run(command, cwd=self.folder, env=self.env, input=b"", capture_output=True, check=False)
        self.assertEqual(done.returncode, code, done)
        return done.stdout

    def canon(self, *words: str) -> bytes:
        return self.run_here(CANON, *words)

    def record(self, *words: str) -> str:
        """Proposes and approves, and returns the record's id."""
        self.canon(*words)
        return str(json.loads(self.canon("approve", "--all", "--as", "Ana", "--yes", "--json"))["records"][0]["id"])
