"""Typing records, and acting on those that are shown."""

import shutil
import subprocess
from typing import Any

from harness import CALL, CANON, NOTES, PageTest
from selenium.webdriver.common.keys import Keys


class Recording(PageTest):
    def records(self, kind: str, status: str) -> list[Any]:
        return [it for it in self.canon("log", "--kind", kind)["records"] if it["status"] == status]

    def holding(self) -> list[str]:
        return [it["title"] for it in self.records("decision", "valid")]

    def start_new(self, kind: str) -> None:
        self.see(".tools button", "New").click()
        self.see(".kinds label", kind).click()

    def test_a_decision_is_typed_by_keyboard_from_any_view_and_holds_at_once(self) -> None:
        self.open()
        self.go("glossary")
        self.see("h1", "Glossary")
        self.press("c")
        self.see("dialog [name=text]:focus")
        self.press("Lunch is at noon", Keys.TAB, "lunch", Keys.TAB, "People are hungry", Keys.ENTER)
        self.see(".notice", "Recorded")
        [record] = self.records("decision", "valid")
        self.assertEqual((record["topic"], record["why"]), ("lunch", "People are hungry"))
        self.assertEqual((record["approved"]["by"], record["approved"]["via"]), ("Ana", "page"))
        self.assertEqual((self.waiting(), self.browser.current_url), ([], f"{self.url}#/glossary"))

    def test_the_nearest_decisions_show_while_typing_and_one_is_ticked_as_replaced(self) -> None:
        self.open()
        self.decide("fee", "The booking fee is $40", "2026-02-01")
        self.start_new("Decision")
        self.type(text="The booking fee is $45")
        self.see(".near label", "The booking fee is $40").click()
        self.submit(topic="fee")
        self.assertEqual(self.holding(), ["The booking fee is $45"])

    def test_a_decision_names_its_files_and_is_pinned_and_its_successor_keeps_both(self) -> None:
        self.open()
        (self.home / "db").mkdir()
        (self.home / "schema.sql").touch()
        self.start_new("Decision")
        self.see("dialog summary").click()
        self.type(paths="db/**\nschema.sql", text="Use MySQL")
        self.see("dialog .tick").click()
        self.submit(topic="db")
        self.go("topics/db")
        self.see(".facts", "schema.sql")
        self.see(".acts button", "Replace").click()
        self.submit(text="Use Postgres")
        [record] = self.records("decision", "valid")
        self.assertEqual(
            (record["title"], record["paths"], record["pinned"]), ("Use Postgres", ["db/**", "schema.sql"], True)
        )
        self.see(".acts button", "Correct").click()
        self.see("dialog summary").click()
        self.see("dialog .tick").click()
        self.submit(text="Use Postgres")
        self.assertNotIn("pinned", self.records("decision", "valid")[0])

    def test_what_seems_to_clash_waits_until_it_is_looked_at(self) -> None:
        self.open()
        self.decide("fee", "The booking fee is $40", "2026-02-01")
        self.start_new("Decision")
        self.type(text="The booking fee is $45", topic="fee")
        self.see(".near label", "$40")
        self.submit()
        self.see(".hesitations", "The booking fee is $40")
        self.assertEqual(self.holding(), ["The booking fee is $40"])

    def test_a_second_decision_on_a_topic_takes_one_step_once_the_first_was_shown(self) -> None:
        self.open()
        self.decide("office", "Dogs are welcome", "2026-02-01")
        self.start_new("Decision")
        self.type(text="Heating goes off at seven", topic="office")
        self.see(".near label", "Dogs are welcome")
        self.submit()
        self.assertEqual(len(self.holding()), 2)

    def test_a_task_a_term_and_a_person_are_typed_and_no_text_is_lost_between_kinds(self) -> None:
        self.open()
        self.start_new("Person")
        self.type(text="Mina Park", alias="Mina\n박민아")
        self.submit(role="Sales")
        self.start_new("Decision")
        self.type(text="Order paper", why="We ran out")
        self.see(".kinds label", "Task").click()
        self.type(due="01152031", owner="박민아")
        self.see(".kinds label", "Decision").click()
        self.assertEqual(self.typed("why"), "We ran out")
        self.see(".kinds label", "Task").click()
        self.submit(owner="박민아")
        [task] = self.records("task", "open")
        self.assertEqual((task["title"], task["owner"], task["due"]), ("Order paper", "Mina Park", "2031-01-15"))

        self.start_new("Term")
        self.submit(text="MOQ", definition="The smallest order")
        self.start_new("Term")
        self.type(text="moq", definition="Something else")
        self.press(Keys.ENTER)
        self.see(".form-problem", "listed already")
        self.assertEqual(self.records("term", "valid")[0]["definition"], "The smallest order")

    def test_an_unsent_form_outlasts_escape_and_a_restart(self) -> None:
        self.open()
        self.start_new("Task")
        self.type(text="Call the bank", owner="Ben")
        self.press(Keys.ESCAPE)
        self.start_new("Task")
        self.until(lambda: self.typed("owner") == "Ben", "the text was lost")
        self.server.kill()
        self.serve()
        self.press("c")
        self.until(lambda: self.typed("text") == "Call the bank", "the text was lost")
        self.see("dialog [name=owner]:enabled").send_keys(Keys.ENTER)
        self.see(".notice", "Recorded")
        self.assertEqual(self.records("task", "open")[0]["owner"], "Ben")

    def test_where_the_policy_does_not_let_the_page_approve_it_only_proposes(self) -> None:
        self.open()
        self.canon("policy", "terminal")
        self.see(".banners", "cannot approve")
        self.start_new("Task")
        self.see("dialog .primary", "Send for approval")
        self.submit(text="Order paper")
        self.see(".notice", "waits for approval")
        self.assertEqual((len(self.waiting()), self.records("task", "open")), (1, []))

    def test_pasted_notes_and_a_pasted_transcript_become_meetings(self) -> None:
        self.open()
        for name, text, found in [("Sync", NOTES, "Postgress"), ("Call", CALL, "brochure")]:
            self.start_new("Meeting")
            self.type(notes=text, held="07202026")
            self.submit(meeting=name)
            self.see(".report li", name)
            self.assertIn(found, str([it["title"] for it in self.waiting()]))
        self.assertEqual({it["changes"][0]["date"] for it in self.waiting()}, {"2026-07-17", "2026-07-20"})

    def test_a_decision_is_corrected_replaced_and_withdrawn_and_that_is_undone(self) -> None:
        self.open()
        self.go(f"record/{self.decide('lunch', 'Lunch is at non', '2026-02-01')}")
        self.see(".acts button", "Correct").click()
        self.submit(text="Lunch is at noon")
        self.see(".record[data-status=valid] h2", "Lunch is at noon")
        self.see(".acts button", "Replace").click()
        self.submit(text="Lunch is at one", why="Shorter queue")
        self.see(".record[data-status=valid] h2", "Lunch is at one")
        self.assertEqual(self.holding(), ["Lunch is at one"])
        self.see(".acts button", "Withdraw").click()
        self.submit(why="Everyone eats when they like")
        self.see(".record[data-status=retracted]", "Everyone eats when they like")
        self.assertEqual((self.holding(), self.all(".record .acts")), ([], []))

        self.go("home")
        self.see("button", "Undo the last approval").click()
        self.see("dialog", "Withdrawal")
        self.submit(why="Wrong card")
        self.assertEqual(self.holding(), ["Lunch is at one"])

    def test_undo_takes_back_what_it_showed_and_not_a_later_approval(self) -> None:
        self.open()
        self.decide("pets", "Dogs are welcome", "2026-02-01")
        self.go("history")
        self.see("button", "Undo the last approval").click()
        self.see("dialog", "Dogs are welcome")
        self.decide("lunch", "Lunch is at noon", "2026-02-02")
        self.submit(why="Allergies")
        self.assertEqual(self.holding(), ["Lunch is at noon"])

    def test_a_task_is_moved_handed_over_and_finished(self) -> None:
        self.open("--example")
        self.go("tasks")
        self.see(".owner button", "Move or hand over").click()
        self.submit(due="02032031", owner="Mina")
        self.assertIn("Feb 3, 2031", self.see(".owner", "Spot-check").text)
        self.assertEqual([it["owner"] for it in self.records("task", "open")], ["Mina Park"])
        self.see(".owner button", "Finish").click()
        self.submit(why="All ten were fine")
        self.assertEqual((self.records("task", "open"), len(self.records("task", "done"))), ([], 2))

    def test_a_term_and_a_person_are_edited_with_their_aliases(self) -> None:
        self.open()
        self.canon("term", "add", "MOQ", "The smallest order", "--alias", "minimum", "--avoid", "min qty")
        self.canon("person", "add", "Mina Park", "--role", "Sales", "--alias", "Mina")
        self.approve_all()
        self.go("glossary")
        self.see(".tiles button", "Edit").click()
        self.type(alias="")
        self.submit(definition="The fewest boxes that we print")
        [term] = self.records("term", "valid")
        self.assertEqual((term.get("aliases"), term["avoid"]), (None, ["min qty"]))
        self.go("people")
        self.see(".tiles", "Sales")
        self.see(".tiles button", "Edit").click()
        self.type(alias="Mina\nPark, Mina")
        self.submit(role="Director")
        self.see(".tiles", "Director")
        self.assertEqual(self.records("person", "valid")[0]["aliases"], ["Mina", "Park, Mina"])

    def test_topics_are_renamed_and_merged(self) -> None:
        self.open()
        self.decide("pets", "Dogs are welcome", "2026-02-01")
        self.decide("office", "Heating goes off at seven", "2026-02-02")
        self.go("topics/pets")
        self.see(".acts button", "Rename").click()
        self.submit(name="animals")
        self.see("h1", "animals")
        self.see(".acts button", "Merge").click()
        self.type(into="ofice")
        self.press(Keys.ENTER)
        self.see(".form-problem", "There is no topic")
        self.submit(into="office")
        self.see("h1", "office")
        self.assertEqual([(it["name"], it["valid"]) for it in self.canon("topics")["topics"]], [("office", 2)])

    def test_of_two_rival_successors_one_is_kept(self) -> None:
        self.open()
        old = self.decide("db", "Use MySQL", "2026-01-01")
        log, copy = self.home / "canon/decisions.md", self.home / "elsewhere"
        shutil.copytree(self.home / "canon", copy / "canon")
        self.canon("-C", "elsewhere", "decide", "db", "Use SQLite", "--why", "Size", "--supersedes", old)
        self.canon("-C", "elsewhere", "approve", "--all", "--as", "Ben", "--yes")
        self.decide("db", "Use Postgres", "2026-02-01", "--supersedes", old)
        shutil.copy(copy / "canon/decisions.md", log.with_name("decisions (Ben's conflicted copy).md"))
        subprocess.run([CANON, "resolve"], check=False, capture_output=True, **self.place)
        self.go("home")
        self.see("[data-of=conflicts] a", "Use SQLite").click()
        self.see(".record[data-status=contested]", "Use Postgres")
        self.see(".acts button", "Keep this one").click()
        self.see("dialog .primary").click()
        self.see(".record[data-status=valid]", "Size")
        self.assertEqual((self.holding(), self.records("decision", "contested")), (["Use SQLite"], []))
