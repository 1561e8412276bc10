"""Asking and browsing."""

from harness import NOTES, PageTest


class Views(PageTest):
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
