"""Nothing that was typed is lost, or taken for something else."""

from harness import NOTES, PageTest
from selenium.webdriver.common.keys import Keys


class Typing(PageTest):
    def setUp(self) -> None:
        super().setUp()
        self.canon("init")
        self.ingest("sync.md", NOTES)
        self.serve()
        self.see(".statement", "Postgress")

    def click(self, label: str) -> None:
        self.see("button, dialog label", label).click()

    def test_an_edit_outlasts_escape_and_a_restart_until_it_is_saved(self) -> None:
        self.click("Edit")
        self.type(text="Use Postgres 16 for orders")
        self.until(lambda: any("16 for orders" in it.read_text() for it in self.home.rglob("unsent/[!.]*")), "not kept")
        self.server.kill()
        self.press(Keys.ENTER)
        self.see(".form-problem", "comes back when you open this form")
        self.serve()
        for _ in range(2):
            self.press(Keys.ESCAPE)
            self.click("Edit")
            self.see(".form-note", "typed earlier is back")
        self.submit()
        self.see(".statement", "Use Postgres 16 for orders")
        self.until(lambda: not list(self.home.rglob("unsent/*")), "it is still kept")

    def test_an_edit_is_saved_on_top_of_one_that_was_made_elsewhere(self) -> None:
        self.click("Edit")
        self.type(why="It is what we know")
        self.canon("edit", self.waiting()[0]["id"], "--text", "Use Postgres 17 for orders")
        self.press(Keys.ENTER)
        self.see(".form-problem", "Postgres 17")
        self.assertEqual(self.typed("text"), "Use Postgres 17 for orders")
        self.submit()
        change = self.waiting()[0]["changes"][0]
        self.assertEqual((change["title"], change["why"]), ("Use Postgres 17 for orders", "It is what we know"))

    def test_a_note_alone_is_kept(self) -> None:
        self.click("Edit")
        self.submit(note="Checked with the vendor")
        self.see(".proposal .facts", "Checked with the vendor")
        self.approve_all()
        self.assertIn("Checked with the vendor", self.log("decisions.md"))

    def test_a_usual_reason_is_added_to_the_typed_one(self) -> None:
        self.click("Reject")
        self.type(why="Bo was against it")
        self.click("It was not agreed")
        self.see(".notice", "Rejected")
        self.assertIn("- why: It was not agreed: Bo was against it", self.log("verdicts.md"))

    def test_another_kind_keeps_the_fields(self) -> None:
        self.see(".source label", "Blue felt right").click()
        self.click("Add what was missed")
        self.type(text="Paint the door", topic="door", why="It peels")
        for kind in ("Task", "Decision"):
            self.see(".kinds label", kind).click()
        self.assertEqual(self.typed("topic"), "door")
        self.see(".kinds label", "Task").click()
        self.submit(owner="Bo")
        change = next(it["changes"][0] for it in self.waiting() if it["title"] == "Paint the door")
        self.assertEqual((change["kind"], change["why"], change["owner"]), ("task", "It peels", "Bo"))

    def test_a_year_of_two_digits_is_refused_without_naming_a_flag(self) -> None:
        self.see(".waiting button", "coffee").click()
        self.click("Edit")
        self.type(due="011527")
        self.press(Keys.ENTER)
        self.assertNotIn("--", self.see(".form-problem", "four digits").text)
        self.submit(due="01152027")
        self.assertEqual(self.waiting()[1]["changes"][0]["due"], "2027-01-15")
