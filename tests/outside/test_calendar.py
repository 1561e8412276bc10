"""`export --format ics`, as the icalendar package reads it."""

import shutil
from datetime import date
from typing import Any

from home import CANON, HomeTest
from icalendar import Calendar


class Export(HomeTest):
    def setUp(self) -> None:
        super().setUp()
        self.canon("init")

    def events(self, *flags: str) -> list[Any]:
        file = self.canon("export", "--format", "ics", *flags)
        for line in file.removesuffix(b"\r\n").split(b"\r\n"):
            self.assertLessEqual(len(line), 75)
            self.assertNotIn("\n", line.decode())
        calendar = Calendar.from_ical(file)
        self.assertEqual(calendar["VERSION"], "2.0")
        self.assertEqual([error for part in calendar.walk() for error in part.errors], [])
        events = calendar.walk("VEVENT")
        self.assertEqual(len({event["UID"] for event in events}), len(events))
        self.assertTrue(all(event.decoded("DTSTAMP").tzname() == "UTC" for event in events))
        return list(events)

    def test_any_text_comes_back_whole(self) -> None:
        title = "견적서, 見積書; a\\b: " + "가나다😀" * 30
        why = "One\nEND:VEVENT\nBEGIN:VEVENT\nSUMMARY:Forged"
        self.record("task", "add", title, "--due", "2999-12-31", "--owner", "민수", "--why", why)
        self.record("task", "add", "Some day")
        (event,) = self.events()
        self.assertEqual(event["SUMMARY"], f"{title} (민수)")
        self.assertIn(why, event["DESCRIPTION"])
        self.assertEqual((event.start, event.end), (date(2999, 12, 31), date(3000, 1, 1)))

    def test_a_task_stays_one_event_through_every_change(self) -> None:
        task = self.record("task", "add", "Order tape", "--due", "2999-01-01")
        (last,) = self.events()
        for change, summary, status in [
            (["task", "change", task, "--due", "2999-02-01"], "Order tape", "CONFIRMED"),
            (["task", "change", task, "--text", "Order glue"], "Order glue", "CONFIRMED"),
            (["task", "done", task], "(done) Order glue", "CANCELLED"),
            (["undo"], "Order glue", "CONFIRMED"),
            (["task", "cancel", task], "(cancelled) Order glue", "CANCELLED"),
        ]:
            self.record(*change)
            (event,) = self.events()
            self.assertEqual((event["UID"], event["SUMMARY"], event["STATUS"]), (last["UID"], summary, status))
            self.assertEqual(event.start, date(2999, 2, 1))
            self.assertGreater(event["SEQUENCE"], last["SEQUENCE"])
            last = event

    def test_the_review_of_a_replaced_decision_is_taken_back(self) -> None:
        old = self.record("decide", "office", "Rent the loft", "--why", "Cost", "--review-by", "2999-01-01")
        (before,) = self.events()
        self.record("decide", "office", "Rent the barn", "--why", "Room", "--supersedes", old)
        (after,) = self.events()
        self.assertEqual((before["STATUS"], after["STATUS"], after["UID"]), ("CONFIRMED", "CANCELLED", before["UID"]))
        self.assertGreater(after["SEQUENCE"], before["SEQUENCE"])

    def test_each_side_of_a_contested_task_is_tentative(self) -> None:
        task = self.record("task", "add", "Order tape", "--due", "2999-01-01")
        (before,) = self.events()
        shutil.copytree(self.home / "canon", self.home / "other/canon")
        for folder, due in [(self.home / "other", "2999-02-01"), (self.home, "2999-03-01")]:
            self.folder = folder
            self.record("task", "change", task, "--due", due)
        shutil.copy(self.home / "other/canon/tasks.md", self.home / "canon/tasks (conflicted copy).md")
        self.run_here(CANON, "resolve", code=1)
        events = self.events()
        self.assertEqual(
            [(it["SUMMARY"], it["STATUS"]) for it in events], [("(contested) Order tape", "TENTATIVE")] * 2
        )
        self.assertIn(before["UID"], [event["UID"] for event in events])
