"""Who spoke, reading a meeting again, and what became of its tasks."""

import json

from harness import PageTest
from selenium.webdriver.common.keys import Keys

TALK = """Speaker 1: Good morning, Hana and Mina.
Speaker 2: I will send the brochure to the printer by Friday.
Mina: I will book the venue tomorrow.
Speaker 1: Fourteen days would be safer for returns.
Mina: Fine by me.
"""
RETURNS = {"line": 4, "quote": "Fourteen days would be safer", "kind": "decision", "text": "Returns take 14 days"}
SEND = {
    "line": 2,
    "quote": "I will send the brochure",
    "kind": "task",
    "text": "Send the brochure",
    "owner": "Speaker 2",
}
REPLY = {"items": [RETURNS, SEND], "speakers": [{"label": "Speaker 2", "name": "Hana"}]}
REVIEW = """Ana: Bo, where are we with the office kettle?
Bo: Ask me another time.
Ana: And what about the window blinds, Bo?
Bo: Hmm, well.
Ana: The parking permits, Bo?
Bo: Right, those.
Ana: Last, the fire drill, Bo?
Bo: Ah, yes.
"""


class Meetings(PageTest):
    def open_with_talk(self) -> None:
        self.canon("init")
        self.ingest("2026-07-20-talk.txt", TALK)
        self.serve()

    def tasks(self) -> dict[str, tuple[str, str]]:
        """By what each is about: its owner, and who said it."""
        changes = [proposal["changes"][0] for proposal in self.waiting()]
        about = [(word, it) for it in changes for word in ("brochure", "venue") if word in it["title"]]
        return {word: (it["owner"], it["source"]["said_by"]) for word, it in about}

    def test_correcting_a_speakers_name_leaves_their_namesake_alone(self) -> None:
        self.open_with_talk()
        self.see(".waiting button", "brochure").click()
        self.press("n")
        self.submit(right="Mina")
        self.see(".named li", "Speaker 2 is Mina")
        self.see(".waiting button", "venue").click()
        self.press("n")
        self.see("dialog label", "Only Speaker 2")
        self.submit(right="Hana")
        self.assertEqual(self.tasks(), {"brochure": ("Hana", "Hana"), "venue": ("Mina", "Mina")})
        self.see(".named button", "Change").click()
        self.submit(right="Yuki")
        self.assertEqual(self.tasks(), {"brochure": ("Yuki", "Yuki"), "venue": ("Mina", "Mina")})

    def test_a_chat_windows_reply_is_checked_and_its_speakers_are_confirmed(self) -> None:
        self.open_with_talk()
        self.go("minutes/minutes%2F2026-07-20-talk.md")
        self.see("button", "Read it in a chat window").click()
        self.assertIn("Fourteen days", str(self.see("dialog [readonly]").get_property("value")))
        self.type(reply="Sorry, I cannot.")
        self.press(Keys.ENTER)
        self.see(".form-problem", "whole answer")
        self.submit(reply=json.dumps(REPLY))
        self.see(".report a", "Review").click()
        self.see(".waiting button", "Returns take 14 days")
        self.see(".speaker", "Speaker 2 = Hana")
        self.assertEqual(self.tasks()["brochure"][0], "Speaker 2")
        self.see(".speaker button", "That is right").click()
        self.see(".named li", "Speaker 2 is Hana")
        self.assertEqual(self.tasks()["brochure"][0], "Hana")

    def test_reading_again_without_a_model_names_no_command_and_offers_one(self) -> None:
        self.open_with_talk()
        self.go("minutes/minutes%2F2026-07-20-talk.md")
        self.see("button", "Read again with my model").click()
        self.assertNotRegex(self.see(".report .problem", "no language model").text, "--|`")
        self.see("dialog", "Read meetings with a language model")

    def test_each_task_that_came_up_is_closed_out_with_one_key(self) -> None:
        self.canon("init")
        self.canon("person", "add", "Bo")
        self.canon("person", "add", "Ana")
        for title in (
            "Repair the office kettle",
            "Order window blinds",
            "Renew parking permits",
            "Plan the fire drill",
        ):
            self.canon("task", "add", title, "--owner", "Bo")
        self.approve_all()
        self.ingest("review.txt", REVIEW)
        self.serve()
        self.see(".came-up article:first-child", "Ask me another time")
        self.press("dd")
        self.see(".came-up article:first-child", "blinds")
        self.press("n")
        self.submit(due="01152099")
        self.see(".came-up article:first-child", "permits")
        self.press("o")
        self.submit(owner="Ana")
        self.see(".came-up article:first-child", "drill")
        self.press("s")
        self.see(".empty", "Nothing is waiting")
        tasks = [task for task in self.canon("log", "--kind", "task")["records"] if task["status"] != "superseded"]
        self.assertEqual(
            {task["title"].split()[-1]: (task["status"], task["owner"], task.get("due")) for task in tasks},
            {
                "kettle": ("done", "Bo", None),
                "blinds": ("open", "Bo", "2099-01-15"),
                "permits": ("open", "Ana", None),
                "drill": ("open", "Bo", None),
            },
        )
