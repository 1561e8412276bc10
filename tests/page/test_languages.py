"""The page in Korean and Japanese."""

import re

from harness import KOREAN_NOTES, PageTest
from selenium.webdriver.support.ui import Select

# Ids, file names and the program's own name are the same in every language.
NOT_WORDS = re.compile(
    r"[A-Z]-\d{4}-\d\d-\d\d-[0-9a-f]+|\b[0-9a-f]{8}\b|\S+\.(?:md|txt)\S*|canon(?: \w+)?|[Ee]nglish|UTF-8"
)


class Languages(PageTest):
    def assert_no_english(self, selector: str, text: str = "") -> None:
        self.see(selector, text)
        shown = self.see("body").text.replace(self.home.name, "")
        self.assertEqual(re.findall("[A-Za-z]{3,}", NOT_WORDS.sub("", shown.replace("Ana", ""))), [], shown)

    def test_a_korean_store_shows_no_english(self) -> None:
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
        self.assert_no_english(".report .problem", "비어")

    def test_the_menu_outranks_the_language_that_the_server_was_started_in(self) -> None:
        self.place["env"]["CANON_LANG"] = "ja"
        self.open("--lang", "ko")
        self.canon("decide", "db", "Use Postgres", "--why", "We run it")
        self.see("html[lang=ja] .hesitations", "出典")
        Select(self.see(".tools select")).select_by_value("en")
        self.see(".hesitations", "It has no source.")
        self.browser.refresh()
        self.see("html[lang=en] .hesitations", "It has no source.")
