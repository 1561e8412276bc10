"""Reviewing what waits."""

from harness import NOTES, PageTest


class Queue(PageTest):
    def test_a_sound_item_takes_one_key_under_a_korean_layout_and_no_scrolling(self) -> None:
        self.open("--example")
        self.see(".source mark", "Kraft board")
        script = """const card = document.querySelector(".proposal .scroller");
            const parts = [...document.querySelectorAll(".actions, .quotation, mark")];
            return card.scrollHeight <= card.clientHeight
                && parts.map((part) => part.getBoundingClientRect()).every((box) => box.top >= 0 && box.bottom <= 800);"""
        self.assertTrue(self.browser.execute_script(script))
        self.see(".actions .primary")
        self.browser.execute_cdp_cmd("Input.dispatchKeyEvent", {"type": "keyDown", "key": "ㅁ", "code": "KeyA"})
        self.see(".notice", "Approved")
        self.assertIn("Kraft board comes from two suppliers", self.log("decisions.md"))

    def test_a_key_that_is_held_down_approves_once(self) -> None:
        self.open()
        self.drop("sync.md", NOTES)
        self.see(".statement", "Postgress")
        self.see(".actions .primary")
        for repeat in (False, True, True):
            key = {"type": "keyDown", "key": "a", "code": "KeyA", "autoRepeat": repeat}
            self.browser.execute_cdp_cmd("Input.dispatchKeyEvent", key)
        self.see(".notice", "Approved")
        self.see(".statement", "coffee machine")
        self.assertEqual(len(self.waiting()), 1)

    def test_a_misheard_name_is_fixed_and_proposed_as_an_alias(self) -> None:
        self.open("--example")
        self.canon("task", "add", "Order the ink", "--owner", "Meena")
        self.see(".waiting button", "Order the ink").click()
        self.see(".hesitations button", "Fix a name").click()
        self.submit(right="Mina Park")
        changes = {proposal["title"]: proposal["changes"][0] for proposal in self.waiting()}
        self.assertEqual(changes["Order the ink"]["owner"], "Mina Park")
        self.assertIn("Meena", changes["Mina Park"]["misheard"])

    def test_one_key_says_that_a_proposal_replaces_its_nearest(self) -> None:
        self.open()
        old = self.decide("billing", "Use MySQL for billing", "2026-02-01")
        self.canon("decide", "database", "Use Postgres for billing", "--why", "Speed")
        self.see(".nearest", "Use MySQL for billing")
        self.see(".nearest .offer", "Only words were compared")
        self.press("p")
        self.see(".compare .before", "Use MySQL for billing")
        change = self.canon("queue")["proposals"][0]["changes"][0]
        self.assertEqual((change["topic"], change["supersedes"]), ("billing", [old]))

    def test_a_possibly_is_promoted(self) -> None:
        self.open()
        self.drop("sync.md", f"{NOTES}\n## Review of last week's action items\n- Bo to renew the certificate\n")
        doubtful = self.canon("promote")["proposals"][0]
        self.see(".possibly summary").click()
        self.see(".possibly button").click()
        self.see(".statement", doubtful["title"])
        self.assertIn(doubtful["id"], [proposal["id"] for proposal in self.waiting()])

    def test_a_possibly_outlasts_the_last_item_of_its_meeting(self) -> None:
        self.open()
        self.drop("sync.md", f"{NOTES}\n## Review of last week's action items\n- Bo to renew the certificate\n")
        self.canon("decide", "logo", "The logo is blue", "--why", "Taste")
        self.canon("approve", *(it["id"] for it in self.waiting() if it["minutes"]), "--as", "Ana", "--yes")
        self.see(".statement", "The logo is blue")
        self.see(".waiting .possibly")
        self.approve_all()
        self.see(".leftovers .possibly li", "renew the certificate")
        self.see(".possibly button").click()
        self.see(".statement", "the certificate")

    def test_a_request_has_no_edit_and_its_dialog_shows_every_error(self) -> None:
        self.open("--example")
        lines = ["Every quote needs sign-off."] * 4
        (self.home / "reply.md").write_text("\n\n".join(lines))
        request = self.canon("request", "email", "--to", "Jonas", "--file", "reply.md")["proposals"][0]
        errors = [doubt for doubt in request["doubts"] if doubt["code"] == "doubt-request-error"]
        self.see(".waiting button", "Request to send").click()
        self.assertNotIn("Edit", self.see(".actions").text)
        self.press("e")
        self.see(".notice", "exactly as written")
        self.press("a")
        self.see("dialog [name=why]")
        self.assertEqual((len(self.all("dialog li")), len(errors)), (4, 4))

    def test_what_can_no_longer_be_applied_cannot_be_approved(self) -> None:
        self.open()
        old = self.decide("fee", "The fee is $40", "2026-02-01")
        rivals = [
            self.canon("decide", "fee", f"The fee is ${fee}", "--why", "Cost", "--supersedes", old) for fee in (45, 50)
        ]
        self.canon("approve", rivals[0]["proposals"][0]["id"], "--as", "Ana", "--yes")
        self.assertNotIn(old, self.see(".hesitations", "has been replaced since").text)
        self.assertFalse(self.see(".actions .primary").is_enabled())
        self.press("a")
        self.see(".notice", "can no longer be approved")
        self.assertEqual(len(self.waiting()), 1)
