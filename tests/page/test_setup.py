"""The first start, the settings, importing, mending a meeting, and bookmarks."""

import os
import unittest
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from harness import NOTES, PageTest
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import Select

UNDATED = "# Sync\n\n- Decision: Use Postgres for orders\n- Action: Mina to order paper by Friday\n"


class Setup(PageTest):
    def change(self, setting: str) -> None:
        self.see(f"[aria-label='{setting}'] button").click()

    def test_a_folder_without_a_store_is_offered_one(self) -> None:
        self.serve()
        self.see("h1", "Welcome")
        self.assertFalse((self.home / "canon").exists())
        self.see("[name=name]").send_keys(" Kim")
        Select(self.see("[name=language]")).select_by_value("ko")
        self.see("h1", "환영")
        zone = self.see("[name=timezone]")
        zone.clear()
        zone.send_keys("Seoul", Keys.ENTER)
        self.see(".form-problem", "Seoul")
        zone.send_keys(Keys.HOME, "Asia/", Keys.ENTER)
        self.see("html[lang=ko] nav a", "홈")
        self.assertRegex(self.log("canon.toml"), '(?s)"ko".*"Asia/Seoul"')
        self.go("settings")
        self.see(".settings", "Ana Kim")

    def test_the_name_is_saved_and_stands_on_verdicts_here_and_in_the_terminal(self) -> None:
        del self.place["env"]["CANON_USER"]
        self.open("--example")
        self.see(".gear").click()
        self.change("Your name")
        self.submit(name="박민아")
        self.go("queue")
        self.see(".actions button", "Approve").click()
        self.see(".notice", "Approved")
        self.assertIn("by 박민아, via page", self.log("decisions.md"))
        self.assertEqual(self.canon("task", "add", "Order paper")["proposals"][0]["proposed"]["by"], "박민아")

    def test_the_teams_language_and_zone_change_and_the_store_stays_sound(self) -> None:
        self.open("--example")
        config = self.home / "canon/canon.toml"
        config.write_text(f"# Ours\n{config.read_text()}")
        self.go("settings")
        self.change("Time zone")
        Select(self.see("dialog [name=language]")).select_by_value("ja")
        self.submit(timezone="asia/tokyo")
        self.see(".settings", "Asia/Tokyo")
        self.assertRegex(config.read_text(), '(?s)^# Ours.*"ja".*"Asia/Tokyo"')
        self.assertEqual(self.canon("verify")["findings"], [])

    def test_the_model_and_meaning_are_offered_in_the_settings(self) -> None:
        self.open()
        self.go("settings")
        self.change("Language model")
        self.see("dialog", "Read meetings with a language model")
        self.press(Keys.ESCAPE)
        self.change("Comparing by meaning")
        self.see("dialog", "downloads a model")
        self.press(Keys.ESCAPE)

    @unittest.skipUnless("CANON_TEST_MODEL" in os.environ, "it needs an embedding model, as .ci/run gives it")
    def test_meaning_is_turned_off(self) -> None:
        self.open()
        self.canon("meaning", "on", "--model", os.environ["CANON_TEST_MODEL"])
        self.go("settings")
        self.see(".settings button", "Turn off").click()
        self.see(".settings button", "Turn on")
        self.assertFalse(self.canon("meaning")["on"])

    def test_a_folder_is_imported_with_its_links_and_what_is_left_out_is_told(self) -> None:
        self.open()
        files = {
            "0001-mysql.md": "# 1. Use MySQL\n\nDate: 2020-01-06\n\n## Status\n\nAccepted\n",
            "0002-pg.md": "# 2. Use Postgres\n\nDate: 2021-01-06\n\n## Status\n\nAccepted\n\n"
            "Supersedes [1. Use MySQL](0001-mysql.md)\n",
            "logo.png": "x",
        }
        (self.home / "adr").mkdir()
        for name, text in files.items():
            (self.home / "adr" / name).write_text(text)
        self.go("settings")
        self.change("Import a folder")
        self.see("dialog [type=file]").send_keys(str(self.home / "adr"))
        self.until(lambda: self.all("dialog [type=file]:valid"), "the folder was not taken")
        self.see("dialog .primary").click()
        self.assertIn("logo.png", self.see("dialog", "2 records wait").text)
        self.see("dialog .primary", "Review").click()
        self.see(".proposal", "Use Postgres")
        self.approve_all()
        self.assertEqual([it["status"] for it in self.canon("log")["records"]], ["superseded", "valid"])
        self.assertEqual(self.canon("import", "adr")["unchanged"], 2)

    def test_a_spreadsheet_from_korean_excel_is_imported_once_its_encoding_is_chosen(self) -> None:
        self.open()
        (self.home / "list.csv").write_bytes("할 일,담당자,기한\r\n명함 주문,박민수,2031-01-15\r\n".encode("cp949"))
        self.go("settings")
        self.change("Import a spreadsheet")
        self.see("dialog [type=file]").send_keys(str(self.home / "list.csv"))
        self.see("dialog .primary").click()
        self.assertNotIn("--", self.see(".form-problem", "list.csv").text)
        Select(self.see("[name=encoding]")).select_by_value("euc-kr")
        self.see("dialog .primary").click()
        self.see("dialog", "1 record waits")
        self.assertEqual([(it["title"], it["owner"]) for it in self.approve_all()], [("명함 주문", "박민수")])


class Mending(PageTest):
    def open_minutes(self) -> None:
        self.go("minutes")
        self.see(".rows a").click()

    def test_a_corrected_date_moves_the_items_and_counts_their_deadlines_again(self) -> None:
        self.open()
        self.ingest("sync.md", UNDATED)
        self.open_minutes()
        self.see("button", "Correct the date").click()
        self.submit(date="07142026")
        self.see(".prose", "Date: 2026-07-14")
        changes = {it["changes"][0]["kind"]: it["changes"][0] for it in self.waiting()}
        self.assertEqual((changes["decision"]["date"], changes["task"]["due"]), ("2026-07-14", "2026-07-17"))
        self.assertNotIn("no date", str([it["hesitations"] for it in self.waiting()]))
        self.approve_all()
        self.assertEqual(self.canon("verify")["findings"], [])

    def test_a_meeting_is_removed_only_while_nothing_from_it_is_approved(self) -> None:
        self.open()
        self.canon("task", "add", "Call the bank")
        self.ingest("sync.md", NOTES)
        self.open_minutes()
        self.see("button", "Remove the meeting").click()
        self.see("dialog .danger").click()
        self.see(".empty", "No meetings yet")
        self.assertEqual([it["title"] for it in self.waiting()], ["Call the bank"])
        self.assertEqual([path for path in (self.home / "canon").glob("*/*") if "sync" in path.name], [])

        self.ingest("sync.md", NOTES)
        self.approve_all()
        self.open_minutes()
        self.see("button", "Remove the meeting").click()
        self.see("dialog .danger").click()
        self.see(".form-problem", "was approved from it")
        self.assertTrue(list((self.home / "canon/sources").glob("*sync*")))


class Bookmarks(PageTest):
    def restart(self) -> None:
        self.server.kill()
        self.server.wait()
        self.serve()
        self.see("nav")

    def test_a_bookmark_outlasts_restarts_in_a_browser_that_was_let_in(self) -> None:
        self.open("--example")
        bookmark = f"{self.url}#/tasks"
        for _ in range(2):
            self.restart()
            self.browser.get(bookmark)
            self.see(".owner", "Spot-check")
            self.assertEqual(self.browser.current_url, f"{self.url}#/tasks")

    def test_it_lets_in_no_other_browser_program_or_link(self) -> None:
        self.open("--example")
        old = self.url
        self.restart()
        secret, opener = self.url.split("/")[3], build_opener(ProxyHandler({}))
        for address in (old, f"{old}api/state"):
            with self.assertRaises(HTTPError) as refused:
                opener.open(Request(address, headers={"Sec-Fetch-Site": "none", "Accept": "text/html"}))
            with refused.exception as reply:
                self.assertEqual(reply.code, 403)
                self.assertNotIn(secret, f"{reply.url} {reply.headers} {reply.read()!r}")

        self.browser.execute_script("location.assign('/')")
        self.until(lambda: secret not in self.browser.current_url and self.all("h1"), "the link was not followed")
        self.assertEqual(self.all("script, nav"), [])

        self.browser.execute_script("localStorage.clear()")
        self.browser.get(old)
        self.see("main", "canon serve")
        self.assertNotIn(secret, self.browser.current_url)


class BookmarksInFirefox(Bookmarks):
    in_firefox = True
