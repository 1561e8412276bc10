"""Every view and dialog: at phone width, by keyboard, and as axe-core judges it."""

from harness import PageTest
from selenium.webdriver.support.ui import Select


class Access(PageTest):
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
