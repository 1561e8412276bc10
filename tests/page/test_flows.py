"""The main flows, from end to end, in Chromium and in Firefox."""

from harness import CALL, NOTES, PageTest
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys


class Flows(PageTest):
    def test_a_meeting_goes_from_a_dropped_file_to_an_answer(self) -> None:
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
        self.press(Keys.TAB, "01012020")
        self.see(".empty", "No decision was found")
        self.assertIn("[database] Use Postgres 16 for orders", self.log("decisions.md"))
        self.assertIn("by Ana, via page", self.log("decisions.md"))
        self.assertIn("- why: Nobody drinks it", self.log("verdicts.md"))
        self.assertNotIn("coffee", self.log("tasks.md"))

    def test_it_follows_the_files_and_a_supersession_shows_old_beside_new(self) -> None:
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

    def test_a_speaker_is_named_once_and_unflagged_items_are_approved_together(self) -> None:
        self.open("--example")
        self.drop("2026-07-20-call.txt", CALL)
        self.see(".report a", "Review").click()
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

    def test_selected_lines_become_a_proposal(self) -> None:
        self.open()
        self.drop("sync.md", NOTES)
        self.see(".source label", "Blue felt right").click()
        self.see(".source button", "Add what was missed").click()
        self.submit(text="The logo is blue", topic="logo")
        self.see(".statement", "The logo is blue")
        self.see(".source mark", "Blue felt right to everyone.")

    def test_a_request_is_shown_whole_and_its_errors_take_a_reason(self) -> None:
        self.open("--example")
        (self.home / "reply.md").write_text("Dear Jonas, every quote needs sign-off.\n")
        self.canon("request", "email", "--to", "Jonas", "--file", "reply.md")
        self.see(".waiting button", "Request to send").click()
        self.see(".proposal pre", "Dear Jonas, every quote needs sign-off.")
        self.see(".proposal .facts", "Jonas")
        self.press("a")
        self.see("dialog", "cannot be called back")
        self.see("dialog button", "Approve").click()
        self.assertNotIn("Dear Jonas", self.log("verdicts.md"))
        self.submit(why="It quotes the old rule")
        self.assertIn("It quotes the old rule", self.log("verdicts.md"))


class FlowsInFirefox(Flows):
    in_firefox = True
