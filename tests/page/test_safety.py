"""What docs/page.md promises under Safety."""

from harness import PageTest
from selenium.webdriver.common.keys import Keys


class Safety(PageTest):
    def test_script_in_a_transcript_stays_text_in_every_view(self) -> None:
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

    def test_a_stale_tab_applies_nothing_and_then_catches_up(self) -> None:
        self.open("--example")
        self.see(".statement", "Kraft board")
        self.stop_following()
        self.canon("edit", self.waiting()[0]["id"], "--text", "Buy from one supplier")
        self.press("a")
        self.assertIn("Kraft board", self.see(".notice.problem", "changed after it was shown").text)
        self.see(".statement", "Buy from one supplier")
        self.assertNotIn("supplier", self.log("decisions.md"))

    def test_a_refusal_by_the_policy_is_not_taken_for_a_dead_address(self) -> None:
        self.open("--example")
        self.see(".statement", "Kraft board")
        self.press("r")
        self.see("dialog [name=why]").send_keys("Too dear")
        self.canon("policy", "terminal")
        self.press(Keys.ENTER)
        self.see(".form-problem", "started from a terminal")
        self.browser.execute_script("history.replaceState(null, '', '/an-earlier-secret/')")
        self.see(".banners", "canon has stopped")

    def test_an_old_address_is_explained_in_words(self) -> None:
        self.open()
        self.see("nav")
        self.browser.execute_script("localStorage.clear()")
        self.browser.get(self.url.rsplit("/", 2)[0] + "/an-earlier-secret/")
        self.assertNotIn("{", self.see("main", "earlier start of canon").text)
