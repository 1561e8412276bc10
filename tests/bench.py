#!/usr/bin/env python3
"""Time canon beside rg and dd, in one run, on 1,000, 10,000 and 100,000 generated decisions.

Needs hyperfine, GNU time and rg on PATH. The binary is $CANON, else the release build.
"""

from __future__ import annotations

import argparse
import itertools
import json
import os
import random
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
import timeit
from dataclasses import dataclass, field
from datetime import date, timedelta
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

HERE = Path(__file__).resolve().parent
CANON = os.path.abspath(os.environ.get("CANON", HERE.parent / "target/release/canon"))
FILLERS = ("the", "a", "of", "to", "and", "in", "for", "is", "we", "on", "that", "with")
VOCABULARY_SIZE = 30_000
KEYWORD = "kubernetes"
QUESTION = "why did we replace the nightly backup storage for customer invoices?"
# The size at which the targets are set.
COMPARED = 10_000
# It has no word of any record, so only meaning can say what is nearest.
REWORDED = "고객에게 보낸 청구서는 어디에 보관하나요?"
RATIOS = (
    ("hook before an edit", "query a word"),
    ("query a word", "rg"),
    ("query a question", "rg"),
    ("query a word, meaning on", "rg"),
    ("approve one", "copy and sync the log"),
    ("first query after it", "query a word"),
)


class Writer:
    """Sentences whose words follow Zipf's law: common real words, then a long tail of made-up ones."""

    def __init__(self) -> None:
        self.random = random.Random(1)
        syllables = [start + vowel + end for start in "bcdfghklmnprstvw" for vowel in "aeiou" for end in ("", "n", "r")]
        self.words = list(dict.fromkeys((HERE / "words.txt").read_text().split()))
        while len(self.words) < VOCABULARY_SIZE:
            self.words.append("".join(self.random.choices(syllables, k=self.random.randint(2, 4))))
        self.weights = list(itertools.accumulate(1 / (rank + 10) for rank in range(len(self.words))))

    def sentence(self, length: int) -> str:
        words = self.random.choices(self.words, cum_weights=self.weights, k=length)
        mixed = (self.random.choice(FILLERS) if n and self.random.random() < 0.3 else w for n, w in enumerate(words))
        return " ".join(mixed).capitalize()


def write_adrs(folder: Path, count: int) -> None:
    """adr-tools' ADRs of about 400 bytes. Every tenth supersedes an earlier one, and as many name a folder."""
    writer = Writer()
    folder.mkdir(parents=True)
    titles = [writer.sentence(7) for _ in range(count)]
    names = [f"{n + 1:04}-{'-'.join(title.lower().split()[:4])}.md" for n, title in enumerate(titles)]
    for n, title in enumerate(titles):
        link = f"\n\nSupersedes [{n - 6}. {titles[n - 7]}]({names[n - 7]})" if n % 10 == 9 else ""
        place = f" in `src/part{n // 20}/`" if n % 10 == 4 else ""
        (folder / names[n]).write_text(
            f"# {n + 1}. {title}\n\nDate: {date(2016, 1, 1) + timedelta(days=n * 3650 // count)}\n\n"
            f"## Status\n\nAccepted{link}\n\n## Context\n\n{writer.sentence(16)}.\n\n"
            f"## Decision\n\n{writer.sentence(12)}{place}.\n\n## Consequences\n\n{writer.sentence(10)}.\n"
        )


@dataclass
class Bench:
    folder: Path
    figures: dict[str, float] = field(default_factory=dict)

    def run(self, *command: str) -> str:
        done = subprocess.run(command, check=False, cwd=self.folder, capture_output=True, text=True)
        # 1 is an answer too: nothing was found.
        if done.returncode > 1:
            raise SystemExit(done.stderr)
        return done.stdout

    def once(self, name: str, *command: str) -> None:
        """Time and peak memory of a command that cannot be repeated."""
        report = self.folder / "time.txt"
        self.run("time", "--format=%e %M", f"--output={report}", *command)
        seconds, kilobytes = report.read_text().split()[-2:]
        self.figures.setdefault(f"{name}, ms", float(seconds) * 1000)
        self.figures[f"{name}, MB"] = int(kilobytes) / 1000

    def median(self, name: str, runs: int, *command: str, prepare: str = "true", given: str = "") -> None:
        report = self.folder / "hyperfine.json"
        options = ["--ignore-failure", "--output=pipe", "--warmup=3", f"--runs={runs}", f"--prepare={prepare}"]
        # Only a shell can feed it a file. hyperfine takes the shell's own time off.
        line = [f"exec {shlex.join(command)} <{given}"] if given else ["-N", shlex.join(command)]
        self.run("hyperfine", *options, f"--export-json={report}", *line)
        self.figures[f"{name}, ms"] = json.loads(report.read_text())["results"][0]["median"] * 1000


def before_an_edit(bench: Bench) -> None:
    """The hook on a governed file. Each run is a session's first edit, so it has decisions to give."""
    event, edit = bench.folder / "event.json", {"file_path": str(bench.folder / "src/part7/main.rs")}
    event.write_text(json.dumps({"hook_event_name": "PreToolUse", "tool_name": "Edit", "tool_input": edit}))
    if "govern" not in bench.run("sh", "-c", f"{shlex.quote(CANON)} hook claude <event.json"):
        raise SystemExit("the hook gave no decision")
    forget = "find canon/.work/sessions -type f -delete"
    bench.median("hook before an edit", 200, CANON, "hook", "claude", prepare=forget, given=event.name)


def with_meaning(bench: Bench, model: str) -> None:
    bench.once("turn meaning on", CANON, "meaning", "on", "--model", model)
    bench.median("query a word, meaning on", 200, CANON, "query", KEYWORD)
    bench.median("query by meaning", 5, CANON, "query", REWORDED)
    bench.once("query by meaning", CANON, "query", REWORDED)
    command = (CANON, "serve", "--no-open", "--json")
    with subprocess.Popen(command, cwd=bench.folder, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as server:
        assert server.stdout
        url = json.loads(server.stdout.readline())["url"] + "api/query?" + urlencode({"text": REWORDED})
        opener = build_opener(ProxyHandler({}), HTTPCookieProcessor())
        times = timeit.repeat(lambda: opener.open(url).read(), repeat=21, number=1)
        bench.figures["query by meaning in serve, ms"] = statistics.median(times) * 1000
        server.terminate()
    bench.run(CANON, "meaning", "off")
    # What is measured next starts from a warm cache.
    bench.run(CANON, "query", KEYWORD)


def measure(folder: Path, count: int, model: str | None, page: bool) -> dict[str, float]:
    write_adrs(folder / "doc/adr", count)
    for part in range(count // 20 + 1):
        (folder / f"src/part{part}").mkdir(parents=True)
    os.environ["CANON_CONFIG"] = str(folder / "config.toml")
    os.environ["CANON_CACHE"] = str(folder / "cache")
    os.environ["CANON"] = CANON
    bench, approve = Bench(folder), (CANON, "approve", "--all", "--as", "bench", "--yes")
    bench.run(CANON, "init")
    bench.once("import", CANON, "import", "doc/adr")
    bench.once("approve the import", *approve)
    bench.once("build the index", CANON, "query", KEYWORD)
    bench.figures["decisions.md, MB"] = (folder / "canon/decisions.md").stat().st_size / 1e6
    os.sync()

    bench.median("query a word", 200, CANON, "query", KEYWORD)
    bench.median("query a question", 200, CANON, "query", QUESTION, "--json")
    bench.once("query a question", CANON, "query", QUESTION, "--json")
    bench.median("context", 100, CANON, "context")
    before_an_edit(bench)
    bench.median("rg", 100, "rg", "--ignore-case", KEYWORD, "canon/decisions.md")

    if page:
        bench.figures |= json.loads(bench.run(sys.executable, str(HERE / "page/opening.py")))
    if model and count <= COMPARED:
        with_meaning(bench, model)
    bench.median("verify", 5, CANON, "verify")
    decide = shlex.join((CANON, "decide", "lunch", "Lunch is at noon", "--why", "People are hungry"))
    bench.median("approve one", 9, *approve, prepare=decide)
    bench.median("copy and sync the log", 9, "dd", "if=canon/decisions.md", "of=copy.md", "bs=1M", "conv=fsync")
    bench.once("first query after it", CANON, "query", KEYWORD)
    return bench.figures


def print_table(results: dict[int, dict[str, float]]) -> None:
    print("| |", " | ".join(f"{count:,}" for count in results), "|\n|---|" + "--:|" * len(results))
    for name in next(iter(results.values())):
        cells = (f"{figures[name]:,.1f}" if name in figures else "" for figures in results.values())
        print(f"| {name} |", " | ".join(cells), "|")
    print()
    for count, figures in results.items():
        for name, base in RATIOS:
            if f"{name}, ms" in figures:
                print(f"At {count:,}, {name} takes {figures[f'{name}, ms'] / figures[f'{base}, ms']:.2f} times {base}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", type=int, default=[1000, 10_000, 100_000])
    parser.add_argument("--keep", type=Path, help="build the stores in this new folder, and leave them for profiling")
    parser.add_argument("--meaning", metavar="MODEL", help="also measure with this embedding model, by name or folder")
    parser.add_argument(
        "--page", action="store_true", help="also open each view of the page; needs selenium and Chromium"
    )
    options = parser.parse_args()
    root = options.keep or Path(tempfile.mkdtemp())
    try:
        print_table(
            {
                count: measure(root.resolve() / str(count), count, options.meaning, options.page)
                for count in options.sizes
            }
        )
    finally:
        if not options.keep:
            shutil.rmtree(root)


if __name__ == "__main__":
    main()
