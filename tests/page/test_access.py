"""Every view and dialog: at phone width, by keyboard, and as axe-core judges it."""

from collections.abc import Iterator

from harness import CALL, NOTES, TARGET, PageTest
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import Select

AXE = TARGET / "node/node_modules/axe-core/axe.min.js"
# The second look is at the colours alone, in the other theme.
SERIOUS_FAULTS = """const [done] = arguments;
    const look = async (theme, options) => {
        document.documentElement.dataset.theme = theme;
        const {violations} = await axe.run({resultTypes: ["violations"], ...options});
        const serious = violations.filter(({impact}) => ["serious", "critical"].includes(impact));
        return serious.flatMap(({id, nodes}) => nodes.map(({html}) => `${theme} ${id}: ${html.slice(0, 160)}`));
    };
    const colours = {runOnly: ["color-contrast", "link-in-text-block"]};
    look("light", {rules: {"target-size": {enabled: true}}})
        .then(async (light) => done([...light, ...await look("dark", colours)]));"""
TOO_WIDE = """return [...document.querySelectorAll('html, main, dialog, .form-body')]
    .some((it) => it.scrollWidth > it.clientWidth)"""
VIEWS = {
    "home": ".outcome pre",
    "home?report=agenda": ".outcome .prose",
    "home?report=check": ".reports textarea",
    "history": ".verdicts",
    "record/b8038970": ".record",
    "settings": ".settings",
    "queue": ".statement",
    "ask": ".empty",
    "ask/quotes": ".record",
    "topics": ".rows",
    "topics/quote-approval": ".record",
    "conflicts": ".pair",
    "tasks": ".owner",
    "glossary": ".tiles",
    "people": ".tiles",
    "minutes": ".rows",
    "minutes/minutes%2F2026-07-17-weekly.md?lines=10-10": ".source mark",
}
FORMS = [
    ("home", "Add a meeting"),
    ("record/b8038970", "Replace"),
    ("history", "Undo"),
    ("tasks", "Move or hand over"),
    ("topics/quote-approval", "Merge"),
    ("people", "Edit"),
    ("conflicts", "Both hold"),
    ("settings", "Import"),
]


class Access(PageTest):
    maxDiff = None

    def open_example(self) -> None:
        self.canon("init", "--example")
        for topic, fee in [("fee", 40), ("prices", 45)]:
            proposed = self.canon("decide", topic, f"The booking fee is ${fee}", "--why", "Cost")["proposals"][0]
            self.canon("approve", proposed["id"], "--as", "Ana", "--yes")
        self.serve()

    def views(self) -> Iterator[str]:
        for view, selector in VIEWS.items():
            self.go(view)
            self.see(selector)
            yield view

    def dialogs(self) -> Iterator[str]:
        self.go("queue")
        self.drop_all({"call.txt": CALL, "sync.md": NOTES, "logo.png": b"\x89PNG\r\n"})
        self.see(".report .problem")
        self.see(".report a").click()
        self.see(".speaker")
        yield "report"
        for key in "ernc?":
            self.press(key)
            self.see("dialog")
            yield key
            self.press(Keys.ESCAPE)
        for view, label in FORMS:
            self.go(view)
            self.see("main button", label).click()
            self.see("dialog")
            yield label
            self.press(Keys.ESCAPE)

    def test_every_view_has_its_place_in_these_tests(self) -> None:
        self.open()
        tabs = {str(tab.get_attribute("href")).split("#/")[1] for tab in self.all(".bar a[href^='#/']")}
        self.assertEqual(tabs - VIEWS.keys(), set())

    def test_every_view_and_dialog_fits_a_phone_in_every_language(self) -> None:
        self.open_example()
        self.resize(360, 740)
        for language in ("ko", "ja", "en"):
            Select(self.see(".tools select")).select_by_value(language)
            self.see(f"html[lang={language}]")
            self.assertEqual([view for view in self.views() if self.browser.execute_script(TOO_WIDE)], [], language)
        self.assertEqual([name for name in self.dialogs() if self.browser.execute_script(TOO_WIDE)], [])

    def test_axe_finds_nothing_serious_in_light_or_dark(self) -> None:
        self.open_example()
        self.browser.execute_script(AXE.read_text())
        found = {view: self.browser.execute_async_script(SERIOUS_FAULTS) for view in self.views()}
        self.resize(360, 740)
        found |= {f"phone {name}": self.browser.execute_async_script(SERIOUS_FAULTS) for name in self.dialogs()}
        self.assertEqual({place: faults for place, faults in found.items() if faults}, {})

    def tab_to(self, text: str) -> None:
        label = (
            "return (document.activeElement.closest('label') ?? document.activeElement.closest('a, button'))?.innerText"
        )
        for _ in range(80):
            self.press(Keys.TAB)
            if text in (self.browser.execute_script(label) or ""):
                return
        self.fail(f"Tab never reaches {text!r}")

    def test_the_keyboard_alone_adds_a_missed_item_approves_it_and_follows_its_quote(self) -> None:
        self.canon("init")
        self.ingest("sync.md", NOTES)
        self.serve()
        self.see(".source mark")
        self.tab_to("Blue felt right")
        self.press(Keys.SPACE)
        self.tab_to("Add what was missed")
        self.press(Keys.ENTER)
        self.tab_to("Topic")
        self.press("logo", Keys.ENTER)
        self.see(".statement", "Blue felt right")
        self.tab_to("Approve\n")
        self.press(Keys.ENTER)
        self.see(".notice", "Approved")
        self.press("/")
        self.see(".search")
        self.press("logo")
        self.see(".record")
        self.tab_to("sync.md")
        self.press(Keys.ENTER)
        self.see(".source mark", "Blue felt right")
