"""What the page's tests share: a store, its server and a headless browser. The binary is $CANON.

Run them with `python -m unittest discover -s tests/page`, and add `-k NAME` for some.
"""

import atexit
import functools
import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import WebDriverWait

CANON = os.path.abspath(os.environ.get("CANON", Path(__file__).parents[2] / "target/debug/canon"))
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


def start_browser(profile):
    programs = [shutil.which(name) for name in ("chromium", "chromedriver")]
    if not all(programs):
        raise SystemExit("install chromium and chromium-driver, as .ci/run does")
    options = webdriver.ChromeOptions()
    options.binary_location = programs[0]
    for flag in [*FLAGS.split(), f"--user-data-dir={profile}/data", *(["--no-sandbox"] if os.geteuid() == 0 else [])]:
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    service = webdriver.ChromeService(programs[1], env={"PATH": os.environ["PATH"], "HOME": profile})
    return webdriver.Chrome(options, service)


@functools.cache
def shared_browser():
    profile = tempfile.mkdtemp()
    atexit.register(shutil.rmtree, profile, ignore_errors=True)
    browser = start_browser(profile)
    atexit.register(browser.quit)
    return browser


class PageTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.browser = shared_browser()

    def setUp(self):
        self.home = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.home)
        env = {"PATH": os.environ["PATH"], "HOME": str(self.home), "CANON_USER": "Ana", "CANON_DETECT": "off"}
        self.place = {"cwd": self.home, "env": env, "text": True, "stdin": subprocess.DEVNULL}
        self.resize(1280, 800)

    def canon(self, *words):
        return json.loads(subprocess.check_output([CANON, *words, "--json"], stderr=subprocess.DEVNULL, **self.place))

    def open(self, *init):
        self.canon("init", *init)
        command = [CANON, "serve", "--no-open", "--json"]
        server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, **self.place)
        self.addCleanup(server.communicate)
        self.addCleanup(server.kill)
        self.addCleanup(self.leave)
        self.url = json.loads(server.stdout.readline())["url"]
        self.browser.get(self.url)
        self.see("main", "")

    def leave(self):
        """No script may have failed, nor broken the security policy. Refused requests are expected."""
        self.browser.delete_all_cookies()
        self.browser.get("about:blank")
        self.assertEqual([entry for entry in self.browser.get_log("browser") if entry["source"] != "network"], [])

    def resize(self, width, height):
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)

    def until(self, condition, description):
        wait = WebDriverWait(self.browser, 30, 0.1, [StaleElementReferenceException])
        return wait.until(lambda _: condition(), description)

    def all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def see(self, selector, text=""):
        def find():
            return next((found for found in self.all(selector) if text in found.text), None)

        return self.until(find, f"no {selector} says {text!r}")

    def press(self, *keys):
        webdriver.ActionChains(self.browser).send_keys(*keys).perform()

    def submit(self, **values):
        for name, value in values.items():
            field = self.see(f"dialog [name={name}]")
            field.clear()
            field.send_keys(value)
        self.press(Keys.ENTER)
        self.until(lambda: not self.all("dialog"), "the dialog stays open")

    def drop(self, name, text, notice="from {}"):
        script = """const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([arguments[1]], arguments[0]));
            document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));"""
        self.browser.execute_script(script, name, text)
        if notice:
            self.see(".notice", notice.format(name))

    def log(self, name):
        return (self.home / "canon" / name).read_text()

    def waiting(self):
        return self.canon("queue")["proposals"]

    def decide(self, topic, text, day):
        self.canon("decide", topic, text, "--why", "Cost", "--date", day)
        return self.canon("approve", "--all", "--as", "Ana", "--yes")["records"][0]["id"]
