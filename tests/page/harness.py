"""What the page's tests share: a store, its server and a headless browser. The binary is $CANON.

Run them with `python -m unittest discover -s tests/page`, and add `-k NAME` for some. `.ci/run` installs what they need.
"""

import atexit
import base64
import functools
import json
import os
import shutil
import subprocess
import tempfile
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal, TypeVar

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.ui import WebDriverWait

TARGET = Path(__file__).parents[2] / "target"
CANON = os.path.abspath(os.environ.get("CANON", TARGET / "debug/canon"))
FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync"""

NOTES = """# Weekly sync, 2026-07-17

## Database
- Decision: Use Postgress for orders
  - Why: We already run it

## Office
- Action: Look into a coffee machine

Blue felt right to everyone.
"""

CALL = """Speaker 1: Let us start with the brochure.
Speaker 2: I will send the brochure to the printer by Friday.
Speaker 1: Good. And the venue?
Speaker 2: I will book the venue tomorrow.
Speaker 1: Thanks.
"""

KOREAN_NOTES = """# 주간 회의

## 데이터베이스
- 결정: 주문 데이터는 새 서버로 옮긴다
  - 이유: 지금 서버가 너무 느리다

## 사무실
- 결정: 회의실은 예약제로 운영한다
- 할 일: 커피 머신 알아보기 (담당: 박민수, 기한: 다음 주)

## 지난주 할 일 점검
- [ ] 명함 주문
"""


Found = TypeVar("Found")


def program(name: str) -> str:
    found = shutil.which(name, path=f"{os.environ['PATH']}{os.pathsep}{TARGET}/geckodriver/bin")
    if not found:
        raise SystemExit(f"install {name}, as .ci/run does")
    return found


def start_chromium(profile: str) -> WebDriver:
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium")
    for flag in [*FLAGS.split(), f"--user-data-dir={profile}/data", *(["--no-sandbox"] if os.geteuid() == 0 else [])]:
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    service = webdriver.ChromeService(program("chromedriver"), env={"PATH": os.environ["PATH"], "HOME": profile})
    return webdriver.Chrome(options, service)


def start_firefox(profile: str) -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = os.path.realpath(program("firefox-esr"))
    options.add_argument("--headless")
    service = webdriver.FirefoxService(program("geckodriver"), env={"PATH": os.environ["PATH"], "HOME": profile})
    return webdriver.Firefox(options, service)


@functools.cache
def shared_browser(in_firefox: bool) -> WebDriver:
    profile = tempfile.mkdtemp()
    atexit.register(shutil.rmtree, profile, ignore_errors=True)
    browser = start_firefox(profile) if in_firefox else start_chromium(profile)
    atexit.register(browser.quit)
    return browser


class PageTest(unittest.TestCase):
    in_firefox = False
    browser: Any

    @classmethod
    def setUpClass(cls) -> None:
        cls.browser = shared_browser(cls.in_firefox)

    def setUp(self) -> None:
        self.home = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.home)
        env = {"PATH": os.environ["PATH"], "HOME": str(self.home), "CANON_USER": "Ana", "CANON_DETECT": "off"}
        self.place: dict[str, Any] = {"cwd": self.home, "env": env, "text": True, "stdin": subprocess.DEVNULL}
        self.resize(1280, 800)

    def canon(self, *words: str) -> Any:
        return json.loads(subprocess.check_output([CANON, *words, "--json"], stderr=subprocess.DEVNULL, **self.place))

    def open(self, *init: str) -> None:
        self.canon("init", *init)
        self.serve()

    def serve(self) -> None:
        command = [CANON, "serve", "--no-open", "--json"]
        self.server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, **self.place)
        self.addCleanup(self.server.communicate)
        self.addCleanup(self.server.kill)
        self.addCleanup(self.leave)
        assert self.server.stdout
        self.url = json.loads(self.server.stdout.readline())["url"]
        self.go("queue")
        self.see("main", "")

    def leave(self) -> None:
        """No script may have failed, nor broken the security policy. Refused requests are expected."""
        self.browser.delete_all_cookies()
        self.browser.get("about:blank")
        if not self.in_firefox:
            self.assertEqual([entry for entry in self.browser.get_log("browser") if entry["source"] != "network"], [])

    def resize(self, width: int, height: int) -> None:
        if self.in_firefox:
            self.browser.set_window_size(width, height)
            return
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)

    def until(self, condition: Callable[[], Found | Literal[False] | None], description: str) -> Found:
        wait = WebDriverWait(self.browser, 30, 0.1, [StaleElementReferenceException])
        return wait.until(lambda _: condition() or False, description)

    def all(self, selector: str) -> list[WebElement]:
        return list(self.browser.find_elements(By.CSS_SELECTOR, selector))

    def see(self, selector: str, text: str = "") -> WebElement:
        """Waits for it, and for a verdict's button until the page has given time to read."""

        def find() -> WebElement | None:
            ready = self.all(f":is({selector}):not([aria-disabled])")
            return next((found for found in ready if text in found.text), None)

        return self.until(find, f"no {selector} says {text!r}")

    def go(self, view: str) -> None:
        self.browser.get(f"{self.url}#/{view}")

    def catch_up(self) -> None:
        """Returns once the page shows the files as they are."""
        self.browser.execute_async_script("import('./js/live.js').then((live) => live.sync()).then(arguments[0])")

    def stop_following(self) -> None:
        """A hidden tab does not follow the files."""
        self.browser.execute_script("Object.defineProperty(document, 'hidden', {value: true})")
        self.catch_up()

    def press(self, *keys: str) -> None:
        """As someone who has read what is on the screen."""
        self.until(lambda: not self.all("body:not(:has(dialog)) .verdict[aria-disabled]"), "verdicts stay held")
        webdriver.ActionChains(self.browser).send_keys(*keys).perform()

    def type(self, **values: str) -> None:
        for name, value in values.items():
            field = self.see(f"dialog [name={name}]")
            field.clear()
            field.send_keys(value)

    def typed(self, name: str) -> Any:
        return self.see(f"dialog [name={name}]").get_property("value")

    def submit(self, **values: str) -> None:
        self.type(**values)
        self.press(Keys.ENTER)
        self.until(lambda: not self.all("dialog"), "the dialog stays open")

    def drop(self, name: str, text: str | bytes, notice: str | None = "from {}") -> None:
        self.drop_all({name: text})
        if notice:
            self.see(".report li", notice.format(name))

    def drop_all(self, files: dict[str, str | bytes]) -> None:
        script = """const dataTransfer = new DataTransfer();
            for (const [name, bytes] of arguments[0])
                dataTransfer.items.add(new File([Uint8Array.from(atob(bytes), (it) => it.charCodeAt(0))], name));
            const drop = new Event("drop", {bubbles: true, cancelable: true});
            document.body.dispatchEvent(Object.assign(drop, {dataTransfer}));"""
        contents = (text.encode() if isinstance(text, str) else text for text in files.values())
        self.browser.execute_script(
            script, [[name, base64.b64encode(it).decode()] for name, it in zip(files, contents)]
        )

    def log(self, name: str) -> str:
        return (self.home / "canon" / name).read_text()

    def waiting(self) -> Any:
        return self.canon("queue")["proposals"]

    def approve_all(self) -> Any:
        return self.canon("approve", "--all", "--as", "Ana", "--yes")["records"]

    def decide(self, topic: str, text: str, day: str, *more: str) -> str:
        self.canon("decide", topic, text, "--why", "Cost", "--date", day, *more)
        return str(self.approve_all()[0]["id"])

    def ingest(self, name: str, text: str) -> None:
        (self.home / name).write_text(text)
        self.canon("ingest", name)
