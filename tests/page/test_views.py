"""Asking and browsing."""

import json

from harness import NOTES, PageTest
from selenium.webdriver.common.keys import Keys

IN_SIGHT = """const box = arguments[0].getBoundingClientRect();
    return arguments[0].contains(document.elementFromPoint(box.left + 2, box.top + box.height / 2));"""
SCROLLED = "return document.querySelector('main').scrollTop"


class Views(PageTest):
    def test_a_conflict_is_counted_and_settled(self) -> None:
        self.open()
        self.decide("fee", "The booking fee is $40", "2026-02-01")
        self.decide("prices", "The booking fee is $45", "2026-03-01")
        self.see("nav a[href='#/conflicts']", "1").click()
        self.see(".pair button", "The later replaces").click()
        self.assertRegex(self.see("dialog .lines").text, r"(?s)Replaced.*\$40.*In force.*\$45")
        self.see("dialog .primary").click()
        self.until(lambda: self.canon("status")["valid_decisions"] == 1, "the link was not approved")

    def test_what_a_meeting_only_said_is_proposed_from_the_answer(self) -> None:
        self.open()
        (self.home / "notes.md").write_text(NOTES)
        self.canon("ingest", "notes.md")
        self.browser.get(self.url + "#/ask/blue")
        self.see(".mentions", "not approved")
        self.see(".mentions button", "Propose this").click()
        self.see(".proposal .statement", "Blue felt right to everyone")

    def in_sight(self, selector: str, text: str) -> bool:
        return bool(self.browser.execute_script(IN_SIGHT, self.see(selector, text)))

    def test_a_quote_leads_to_its_line_and_a_phone_has_a_way_to_the_source(self) -> None:
        self.open()
        filler = "".join(f"Remark number {number} on the weather.\n\n" for number in range(150))
        self.ingest("sync.md", f"# Sync, 2026-07-17\n\n{filler}## Logo\n- Decision: The logo is blue\n  - Why: Taste\n")
        self.resize(360, 560)
        self.see(".proposal button", "Go to the source").click()
        self.assertTrue(self.in_sight(".source mark", "The logo is blue"))
        self.approve_all()
        for size in [(360, 560), (1280, 800)]:
            self.resize(*size)
            self.go("ask/logo")
            self.see(".quotation a").click()
            self.until(lambda: self.in_sight(".source mark", "The logo is blue"), "the quote is out of sight")
        self.resize(360, 560)
        self.go("minutes/minutes%2F2026-07-17-sync.md")
        self.see(".minutes button", "Go to the source").click()
        self.assertTrue(self.in_sight(".source li", "Sync, 2026-07-17"))

    def test_an_earlier_day_outlasts_a_reload_and_back_and_has_nothing_overdue_yet(self) -> None:
        self.open()
        old = self.decide("fee", "The fee is $40", "2026-02-01")
        self.propose(
            [{"kind": "task", "text": "Print the list", "date": "2026-02-01", "due": "2026-03-10", "decision": old}]
        )
        self.decide("fee", "The fee is $45", "2026-04-01", "--supersedes", old)
        self.go("ask/fee")
        self.see(".record h2", "$45")
        self.see("[type=date]").send_keys("03012026")
        self.see(".summary", "Mar 1, 2026")
        self.browser.refresh()
        self.see(".record h2", "$40")
        self.see("nav a", "Tasks").click()
        self.see(".owner", "Overdue")
        self.browser.back()
        self.see(".summary", "Mar 1, 2026")
        self.assertIn("Due Mar 10", self.see(".record", "Print the list").text)
        self.see("[type=date]").send_keys(Keys.BACKSPACE)
        self.see(".summary", "not complete")

    def propose(self, changes: list[dict[str, str]]) -> None:
        (self.home / "changes.json").write_text(json.dumps({"changes": changes}))
        self.canon("approve", self.canon("propose", "changes.json")["proposals"][0]["id"], "--as", "Ana", "--yes")

    def test_every_answer_is_counted_and_the_place_outlasts_back_and_an_update(self) -> None:
        self.open()
        fees = [
            {"kind": "decision", "topic": f"room-{n}", "text": f"Room {n} has a fee", "why": "Cost"} for n in range(95)
        ]
        self.propose(fees)
        self.go("ask/fee")
        self.see(".summary", "95 answers")
        self.see("button.more", "90 left").click()
        self.see("button.more", "40 left")
        self.see("nav a", "Topics").click()
        self.see("input[type=search]").send_keys("room")
        self.see("button.more", "35 left").click()
        self.until(lambda: len(self.all(".rows li")) == 95, "no more came")
        self.browser.execute_script("document.querySelector('main').scrollTo(0, 900)")
        self.decide("room-new", "The attic is let", "2026-01-01")
        self.until(lambda: len(self.all(".rows li")) == 96, "the update cut the list short")
        scrolled = self.browser.execute_script(SCROLLED)
        self.assertAlmostEqual(scrolled, 900, delta=100)
        self.go("tasks")
        self.see(".empty")
        self.browser.back()
        self.until(lambda: self.browser.execute_script(SCROLLED) == scrolled, "the scroll was lost")
        self.assertEqual((len(self.all(".rows li")), self.see("[type=search]").get_property("value")), (96, "room"))
        self.browser.back()
        self.see("button.more", "40 left")

    def test_tasks_are_found_as_overdue_and_by_an_alias_and_a_person_lists_theirs(self) -> None:
        self.open()
        self.canon("person", "add", "Robert King", "--alias", "Bobby")
        self.canon("task", "add", "Order the ink", "--owner", "Robert King", "--due", "2099-01-01")
        self.canon("task", "add", "Pay the rent", "--owner", "Ana", "--due", "2020-01-01")
        self.approve_all()
        for word, task in [("overdue", "Pay the rent"), ("bobby", "Order the ink")]:
            self.go(f"tasks?filter={word}")
            self.see(".owner", task)
            self.assertEqual(len(self.all(".owner li")), 1)
        self.go("people")
        self.assertNotIn("rent", self.see(".tiles .panel", "Order the ink").text)
        self.see(".tiles a", "Robert King").click()
        self.see(".record", "Order the ink")

    def test_a_task_leads_to_its_own_decision_and_not_only_to_the_successor(self) -> None:
        self.open()
        old = self.decide("fee", "The fee is $40", "2026-02-01")
        self.propose([{"kind": "task", "text": "Print the list", "decision": old}])
        self.decide("fee", "The fee is $45", "2026-04-01", "--supersedes", old)
        self.go("tasks")
        self.see(".owner a", "From a decision").click()
        self.see(".record:first-child[data-status=superseded] h2", "$40")
        self.see(".aside li:has([data-status=valid])", "$45")
