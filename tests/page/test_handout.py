"""The file that `export --format html` writes, opened from the disk."""

from harness import PageTest
from selenium.webdriver.common.keys import Keys


class Handout(PageTest):
    def open_export(self) -> None:
        self.canon("export", "canon.html")
        self.addCleanup(self.leave)
        self.browser.get((self.home / "canon.html").as_uri())

    def search(self, words: str) -> list[str]:
        box = self.see("input")
        box.send_keys(Keys.CONTROL, "a")
        box.send_keys(words)
        return [title.text for title in self.all("article:not([hidden]) h3")]

    def test_a_replaced_decision_is_found_as_replaced_and_leads_to_what_holds(self) -> None:
        self.canon("init", "--example")
        self.open_export()
        self.assertEqual(self.search("WAITED signature"), ["Quotes under $1,000 go out without sign-off"])
        self.assertEqual([it.text for it in self.all("section:not([hidden]) h2")], ["Not in force"])
        self.see("article:not([hidden]) .caveat", "no longer holds")
        self.see("article:not([hidden]) a", "Only quotes over $5,000").click()
        self.see("article.valid:target", "Sign-off added two days")
        self.assertEqual(self.search("Kraft"), [])
        self.see("[role=status]", "No record here")
        self.assertEqual(self.browser.execute_script("return performance.getEntriesByType('resource')"), [])

    def test_korean_and_japanese_are_found_whatever_their_spacing_or_width(self) -> None:
        self.canon("init", "--lang", "ko")
        korean, japanese = "회의실은 예약제로 운영한다", "ｻｰﾊﾞｰはＡＷＳに置く"
        self.decide("사무실", korean, "2026-07-01")
        self.decide("基盤", japanese, "2026-07-02")
        self.open_export()
        self.see("h2", "유효한 결정")
        self.assertEqual(self.search("예약제로운영 회의실"), [korean])
        self.assertEqual(self.search("サーバー aws"), [japanese])

    def test_markup_stays_text_and_long_words_fit_a_phone(self) -> None:
        self.canon("init")
        markup = '</h3></script><script>window.ran=1</script><img src=x onerror="window.ran=1"> &amp; ' + "x" * 200
        self.canon("decide", "site", markup, "--why", markup, "--by", "<b>Ana</b>", "--rejected", "<!--")
        self.canon("approve", "--all", "--as", "Ana", "--yes")
        self.resize(360, 700)
        self.open_export()
        self.assertEqual(self.search("onerror"), [markup])
        self.assertEqual([it.text for it in self.all("dd")], [markup, "<!--", "<b>Ana</b>", "Ana"])
        self.assertIsNone(self.browser.execute_script("return window.ran"))
        self.assertLessEqual(self.browser.execute_script("return document.documentElement.scrollWidth"), 360)

    def test_it_can_be_read_where_scripts_do_not_run(self) -> None:
        self.canon("init", "--example")
        self.browser.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": True})
        self.addCleanup(self.browser.execute_cdp_cmd, "Emulation.setScriptExecutionDisabled", {"value": False})
        self.open_export()
        self.see("article.valid", "Only quotes over $5,000")
        self.assertFalse(self.all("input")[0].is_displayed())
