"""For tests/bench.py: prints as JSON how long each view of the store in the working directory takes to open."""

import json
import subprocess
import tempfile
from typing import Any

from harness import CANON, start_chromium

RUNS = 5
# Resolves to the milliseconds from the change of address until the view's content is painted.
OPEN = """const [hash, selector, done] = arguments, start = performance.now();
    const look = () => document.querySelector(`main :is(${selector})`)
        ? setTimeout(() => done(performance.now() - start)) : requestAnimationFrame(look);
    document.querySelector("main").replaceChildren();
    location.hash = hash;
    requestAnimationFrame(look);"""


def views(record: dict[str, Any]) -> dict[str, tuple[str, str]]:
    """Each one's address, and what shows that it is there."""
    return {
        "queue": ("queue", ".statement, .empty"),
        "home": ("home", ".board section"),
        "home with the digest": ("home?report=digest", ".outcome pre"),
        "home with the agenda": ("home?report=agenda", ".outcome .prose"),
        "ask": ("ask", ".empty"),
        "an answer": (f"ask/{record['title']}", ".record"),
        "topics": ("topics", ".rows"),
        "a topic": (f"topics/{record['topic']}", ".record"),
        "a record": (f"record/{record['id']}", ".record"),
        "conflicts": ("conflicts", ".pair, .empty"),
        "tasks": ("tasks", ".owner, .empty"),
        "glossary": ("glossary", ".tiles, .empty"),
        "people": ("people", ".tiles, .empty"),
        "minutes": ("minutes", ".rows, .empty"),
        "history": ("history", ".verdicts"),
        "settings": ("settings", ".settings"),
    }


def measure(url: str, profile: str) -> dict[str, float]:
    log = json.loads(subprocess.check_output([CANON, "log", "--kind", "decision", "--json"]))
    wanted, times = views(log["records"][-1]), dict[str, list[float]]()
    with start_chromium(profile) as browser:
        browser.set_script_timeout(600)
        browser.implicitly_wait(600)
        browser.get(f"{url}#/settings")
        browser.find_element("css selector", ".settings")
        for _ in range(RUNS):
            for name, (address, selector) in wanted.items():
                times.setdefault(name, []).append(browser.execute_async_script(OPEN, f"#/{address}", selector))
                # So that the next does not wait for what this one still loads.
                if name == "home":
                    browser.find_element("css selector", ".outcome pre")
    return {f"page: {name}, slowest of {RUNS}, ms": max(all) for name, all in times.items()}


def main() -> None:
    command = (CANON, "serve", "--no-open", "--json")
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
                print(json.dumps(measure(json.loads(server.stdout.readline())["url"], profile)))
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
