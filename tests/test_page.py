"""The review page in headless Chromium. The binary is $CANON; chromium and chromedriver are found on PATH."""

import json
import os
import re
import shutil
import subprocess
import tempfile
import threading
import unittest
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import Select, WebDriverWait

CANON = os.path.abspath(os.environ.get("CANON", Path(__file__).parent.parent / "target/debug/canon"))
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

# Ids, file names and the program's own name are the same in every language.
NOT_WORDS = re.compile(
    r"[A-Z]-\d{4}-\d\d-\d\d-[0-9a-f]+|\b[0-9a-f]{8}\b|\S+\.(?:md|txt)\S*|canon(?: \w+)?|[Ee]nglish|UTF-8"
)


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


class Ollama(BaseHTTPRequestHandler):
    """A stand-in with one model. Only one of its two quotes is in any meeting."""

    def do_GET(self):
        self.answer({"models": [{"name": "qwen3:8b"}]})

    def do_POST(self):
        self.rfile.read(int(self.headers["content-length"]))
        found = [(4, "make it once a month", "The newsletter goes monthly"), (4, "book the venue", "Meet at a venue")]
        items = [{"line": line, "quote": quote, "kind": "decision", "text": text} for line, quote, text in found]
        self.answer({"message": {"content": json.dumps({"items": items})}})

    def answer(self, body):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


class PageTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        profile = tempfile.mkdtemp()
        cls.addClassCleanup(shutil.rmtree, profile, ignore_errors=True)
        cls.browser = start_browser(profile)
        cls.addClassCleanup(cls.browser.quit)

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

    def open_beside_a_model(self):
        ollama = HTTPServer(("127.0.0.1", 0), Ollama)
        threading.Thread(target=ollama.serve_forever).start()
        self.addCleanup(ollama.server_close)
        self.addCleanup(ollama.shutdown)
        address = f"127.0.0.1:{ollama.server_port}"
        found = {"CANON_DETECT": "on", "OLLAMA_HOST": address, "CANON_LLAMA_HOST": address, "PATH": str(self.home)}
        self.place["env"].update(found)
        self.open()

    def test_the_first_spoken_meeting_offers_a_model(self):
        self.open_beside_a_model()
        self.drop("call.txt", CALL, None)
        self.assertIn("stays on this computer", self.see("dialog label", "qwen3:8b").text)
        self.see("dialog button", "Try it").click()
        self.see("dialog .subject", "The newsletter goes monthly")
        self.assertEqual((self.canon("extractor")["provider"], self.waiting()), ("builtin", []))
        self.see("dialog button", "Use this model").click()
        self.see(".statement", "Meet at a venue")

    def test_a_model_that_was_declined_is_not_offered_again(self):
        self.open_beside_a_model()
        self.drop("call.txt", CALL, None)
        self.see("dialog button", "Go on without a model").click()
        self.see(".notice", "from call.txt")
        self.drop("next.txt", CALL.replace("brochure", "poster"))
        self.assertEqual(self.canon("extractor")["provider"], "builtin")

    def test_a_meeting_goes_from_a_dropped_file_to_an_answer(self):
        self.open()
        self.see(".empty", "Nothing is waiting")
        self.drop("sync.md", NOTES)
        self.see(".source mark", "Use Postgress for orders")
        self.press("e")
        self.submit(text="Use Postgres 16 for orders")
        self.see(".statement", "Use Postgres 16 for orders")
        self.press("a")
        self.see(".notice", "Approved")
        self.see(".statement", "coffee machine")
        self.press("r")
        self.submit(why="Nobody drinks it")
        self.see(".empty", "Nothing is waiting")

        self.press("/")
        self.see(".search")
        self.press("postgres orders")
        self.assertIn("We already run it", self.see(".record", "Use Postgres 16 for orders").text)
        self.see("[type=date]").send_keys("01012020")
        self.see(".empty", "No decision was found")
        self.assertIn("[database] Use Postgres 16 for orders", self.log("decisions.md"))
        self.assertIn("by Ana, via page", self.log("decisions.md"))
        self.assertIn("- why: Nobody drinks it", self.log("verdicts.md"))
        self.assertNotIn("coffee", self.log("tasks.md"))

    def test_a_sound_item_takes_one_key_under_a_korean_layout_and_no_scrolling(self):
        self.open("--example")
        self.see(".source mark", "Kraft board")
        script = """const card = document.querySelector(".proposal .scroller");
            const parts = [...document.querySelectorAll(".actions, .quotation, mark")];
            return card.scrollHeight <= card.clientHeight
                && parts.map((part) => part.getBoundingClientRect()).every((box) => box.top >= 0 && box.bottom <= 800);"""
        self.assertTrue(self.browser.execute_script(script))
        self.browser.execute_cdp_cmd("Input.dispatchKeyEvent", {"type": "keyDown", "key": "ㅁ", "code": "KeyA"})
        self.see(".notice", "Approved")
        self.assertIn("Kraft board comes from two suppliers", self.log("decisions.md"))

    def test_a_key_that_is_held_down_approves_once(self):
        self.open()
        self.drop("sync.md", NOTES)
        self.see(".statement", "Postgress")
        for repeat in (False, True, True):
            key = {"type": "keyDown", "key": "a", "code": "KeyA", "autoRepeat": repeat}
            self.browser.execute_cdp_cmd("Input.dispatchKeyEvent", key)
        self.see(".notice", "Approved")
        self.see(".statement", "coffee machine")
        self.assertEqual(len(self.waiting()), 1)

    def test_script_in_a_transcript_stays_text_in_every_view(self):
        self.open()
        attack = "<script>window.ran=1</script><svg onload=window.ran=1>"
        self.drop("x.md", f"# {attack}, 2026-07-17\n\n## Site\n- Decision: Keep `{attack}` out\n  - Why: `{attack}`\n")
        for selector in (".statement", ".waiting .text", ".source mark"):
            self.see(selector, attack)
        self.press("a")
        self.see(".notice", "Approved")
        for view, selector in [
            ("ask/site", ".record"),
            ("topics/site", ".timeline"),
            ("minutes/minutes%2F2026-07-17-x.md", ".prose"),
        ]:
            self.browser.get(f"{self.url}#/{view}")
            self.see(selector, attack)
            self.assertEqual(self.all("body script, body svg"), [])
        self.assertIsNone(self.browser.execute_script("return window.ran"))

    def test_a_stale_tab_applies_nothing_and_then_catches_up(self):
        self.open("--example")
        self.see(".statement", "Kraft board")
        # A hidden tab stops following the files.
        self.browser.execute_script("Object.defineProperty(document, 'hidden', {value: true})")
        self.browser.execute_async_script("import('./js/live.js').then((live) => live.sync()).then(arguments[0])")
        self.canon("edit", self.waiting()[0]["id"], "--text", "Buy from one supplier")
        self.press("a")
        self.see(".notice.problem", "changed after it was shown")
        self.see(".statement", "Buy from one supplier")
        self.assertNotIn("supplier", self.log("decisions.md"))

    def test_it_follows_the_files_and_a_supersession_shows_old_beside_new(self):
        self.open("--example")
        self.canon("decide", "quote-approval", "No quote needs sign-off", "--why", "Margins held")
        self.see(".waiting button", "No quote needs sign-off").click()
        self.see(".hesitations", "is in force on this topic")
        self.press("e")
        self.see(".choices label", "Only quotes over $5,000").click()
        self.submit(note="It replaces the threshold")
        self.see(".before", "Only quotes over $5,000")
        self.see(".after", "No quote needs sign-off")
        self.see(".actions button", "Approve").click()
        self.see(".notice", "Approved")
        self.browser.get(f"{self.url}#/topics/quote-approval")
        self.see(".timeline > li:first-child[data-status=valid]", "No quote needs sign-off")
        self.assertEqual(len(self.all(".timeline > li[data-status=superseded]")), 3)

    def test_a_speaker_is_named_once_and_unflagged_items_are_approved_together(self):
        self.open("--example")
        self.drop("2026-07-20-call.txt", CALL)
        self.see(".speaker", "Who was Speaker 2?")
        self.press("n")
        self.submit(right="Mina")
        self.press("t")
        self.see(".together li", "Kraft board").find_element(By.TAG_NAME, "input").click()
        self.see("dialog button", "Approve the ticked").click()
        self.see(".notice", "Approved 2 items")
        self.assertEqual([left["title"][:11] for left in self.waiting()], ["Kraft board"])
        self.see("nav a", "Tasks").click()
        self.assertRegex(self.see(".owner", "Mina Park").text, "(?s)venue.*brochure")

    def test_a_misheard_name_is_fixed_and_proposed_as_an_alias(self):
        self.open("--example")
        self.canon("task", "add", "Order the ink", "--owner", "Meena")
        self.see(".waiting button", "Order the ink").click()
        self.see(".hesitations button", "Fix a name").click()
        self.submit(right="Mina Park")
        changes = {proposal["title"]: proposal["changes"][0] for proposal in self.waiting()}
        self.assertEqual(changes["Order the ink"]["owner"], "Mina Park")
        self.assertIn("Meena", changes["Mina Park"]["misheard"])

    def test_selected_lines_become_a_proposal(self):
        self.open()
        self.drop("sync.md", NOTES)
        self.see(".source label", "Blue felt right").click()
        self.see(".source button", "Add what was missed").click()
        self.submit(text="The logo is blue", topic="logo")
        self.see(".statement", "The logo is blue")
        self.see(".source mark", "Blue felt right to everyone.")

    def decide(self, topic, text, day):
        self.canon("decide", topic, text, "--why", "Cost", "--date", day)
        return self.canon("approve", "--all", "--as", "Ana", "--yes")["records"][0]["id"]

    def test_one_key_says_that_a_proposal_replaces_its_nearest(self):
        self.open()
        old = self.decide("billing", "Use MySQL for billing", "2026-02-01")
        self.canon("decide", "database", "Use Postgres for billing", "--why", "Speed")
        self.see(".nearest", "Use MySQL for billing")
        self.see(".nearest .offer", "Only words were compared")
        self.press("p")
        self.see(".compare .before", "Use MySQL for billing")
        change = self.canon("queue")["proposals"][0]["changes"][0]
        self.assertEqual((change["topic"], change["supersedes"]), ("billing", [old]))

    def test_a_conflict_is_counted_and_settled(self):
        self.open()
        self.decide("fee", "The booking fee is $40", "2026-02-01")
        self.decide("prices", "The booking fee is $45", "2026-03-01")
        self.see("nav a[href='#/conflicts']", "1").click()
        self.see(".pair button", "The later replaces").click()
        self.see(".actions button", "Approve").click()
        self.until(lambda: self.canon("status")["valid_decisions"] == 1, "the link was not approved")

    def test_what_a_meeting_only_said_is_proposed_from_the_answer(self):
        self.open()
        (self.home / "notes.md").write_text(NOTES)
        self.canon("ingest", "notes.md")
        self.browser.get(self.url + "#/ask/blue")
        self.see(".mentions", "not approved")
        self.see(".mentions button", "Propose this").click()
        self.see(".proposal .statement", "Blue felt right to everyone")

    def test_a_possibly_is_promoted(self):
        self.open()
        self.drop("sync.md", f"{NOTES}\n## Review of last week's action items\n- Bo to renew the certificate\n")
        doubtful = self.canon("promote")["proposals"][0]
        self.see(".possibly summary").click()
        self.see(".possibly button").click()
        self.see(".statement", doubtful["title"])
        self.assertIn(doubtful["id"], [proposal["id"] for proposal in self.waiting()])

    def test_a_request_is_shown_whole_and_its_errors_take_a_reason(self):
        self.open("--example")
        (self.home / "reply.md").write_text("Dear Jonas, every quote needs sign-off.\n")
        self.canon("request", "email", "--to", "Jonas", "--file", "reply.md")
        self.see(".waiting button", "Request to send").click()
        self.see(".proposal pre", "Dear Jonas, every quote needs sign-off.")
        self.see(".proposal .facts", "Jonas")
        self.press("a")
        self.see("dialog", "cannot be called back")
        self.see("dialog button", "Approve").click()
        self.see("dialog [name=why]")
        self.assertNotIn("Dear Jonas", self.log("verdicts.md"))
        self.submit(why="It quotes the old rule")
        self.assertIn("It quotes the old rule", self.log("verdicts.md"))

    def assert_no_english(self, selector, text=""):
        self.see(selector, text)
        shown = self.see("body").text.replace(self.home.name, "")
        self.assertEqual(re.findall("[A-Za-z]{3,}", NOT_WORDS.sub("", shown.replace("Ana", ""))), [], shown)

    def test_a_korean_store_shows_no_english(self):
        self.open("--lang", "ko")
        self.drop("주간.md", KOREAN_NOTES, "{}에서")
        self.see(".possibly summary").click()
        for row in range(len(self.waiting())):
            self.all(".waiting .row")[row].click()
            self.assert_no_english(".hesitations li")
        self.see(".waiting button", "새 서버").click()
        self.press("a")
        self.see(".notice", "승인했습니다")
        self.browser.get(f"{self.url}#/ask/주문 데이터")
        self.assert_no_english(".record", "너무 느리다")
        self.see("nav a", "회의록").click()
        self.see(".rows a").click()
        self.assert_no_english(".prose", "커피 머신")
        self.drop("빈 파일.md", " ", "{}")
        self.assert_no_english(".notice.problem", "비어")

    def test_the_menu_outranks_the_language_that_the_server_was_started_in(self):
        self.place["env"]["CANON_LANG"] = "ja"
        self.open("--lang", "ko")
        self.canon("decide", "db", "Use Postgres", "--why", "We run it")
        self.see("html[lang=ja] .hesitations", "出典")
        Select(self.see(".tools select")).select_by_value("en")
        self.see(".hesitations", "It has no source.")
        self.browser.refresh()
        self.see("html[lang=en] .hesitations", "It has no source.")

    def test_a_refusal_by_the_policy_is_not_taken_for_a_dead_address(self):
        self.open("--example")
        self.see(".statement", "Kraft board")
        self.press("r")
        self.see("dialog [name=why]").send_keys("Too dear")
        self.canon("policy", "terminal")
        self.press(Keys.ENTER)
        self.see(".form-problem", "started from a terminal")
        self.browser.execute_script("history.replaceState(null, '', '/an-earlier-secret/')")
        self.see(".banners", "canon has stopped")

    def test_a_file_in_another_encoding_is_asked_about(self):
        self.open()
        notes = self.home / "2026-07-17-notes.md"
        notes.write_bytes(KOREAN_NOTES.encode("cp949"))
        self.all("input[type=file]")[0].send_keys(str(notes))
        self.see("dialog", "How was it saved?")
        self.see("dialog button", "Add a meeting").click()
        self.see(".waiting .text", "새 서버")

    def test_every_view_fits_a_phone_in_every_language_and_names_its_controls(self):
        self.open("--example")
        self.resize(360, 740)
        views = {"queue": ".statement", "ask/quotes": ".record", "topics": ".rows", "topics/quote-approval": ".record"}
        views |= {"tasks": ".owner", "glossary": ".tiles", "people": ".tiles", "minutes": ".rows"}
        views |= {"minutes/minutes%2F2026-07-17-weekly.md": ".prose"}
        too_wide = "return [...document.querySelectorAll('html, main')].some((it) => it.scrollWidth > it.clientWidth)"
        for language, tab in [("ko", "대기열"), ("ja", "承認待ち"), ("en", "Queue")]:
            Select(self.see(".tools select")).select_by_value(language)
            self.see(f"html[lang={language}] nav a", tab)
            for view, selector in views.items():
                with self.subTest(language=language, view=view):
                    self.browser.get(f"{self.url}#/{view}")
                    self.see(selector)
                    self.assertFalse(self.browser.execute_script(too_wide))
                    nodes = self.browser.execute_cdp_cmd("Accessibility.getFullAXTree", {})["nodes"]
                    roles = ("button", "link", "checkbox", "searchbox", "combobox")
                    controls = [node for node in nodes if node.get("role", {}).get("value") in roles]
                    self.assertTrue(controls and all(node["name"]["value"] for node in controls))


if __name__ == "__main__":
    unittest.main()
