"""Reviewing what waits."""

from harness import NOTES, PageTest


class Queue(PageTest):
    def test_a_sound_item_takes_one_key_under_a_korean_layout_and_no_scrolling(self):
        self.open("--example")
        self.see(".source mark", "Kraft board")
        script = """const card = document.querySelector(".proposal .scroller");
            const parts = [...document.querySelectorAll(".actions, .quotation, mark")];
            return card.scrollHeight <= card.clientHeight
                && parts.map((part) => part.getBoundingClientRect()).every((box) => box.top >= 0 && box.bottom <= 800);"""
        self.assertTrue(self.browser.execute_script(script))
        self.browser.execute_cdp_cmd("Input.dispatchKeyEvent", {"type": "keyDown", "key": "ㅁ", "code": "KeyA"})
        self.see(".notice", "Approved")
        self.assertIn("Kraft board comes from two suppliers", self.log("decisions.md"))

    def test_a_key_that_is_held_down_approves_once(self):
        self.open()
        self.drop("sync.md", NOTES)
        self.see(".statement", "Postgress")
        for repeat in (False, True, True):
            key = {"type": "keyDown", "key": "a", "code": "KeyA", "autoRepeat": repeat}
            self.browser.execute_cdp_cmd("Input.dispatchKeyEvent", key)
        self.see(".notice", "Approved")
        self.see(".statement", "coffee machine")
        self.assertEqual(len(self.waiting()), 1)

    def test_a_misheard_name_is_fixed_and_proposed_as_an_alias(self):
        self.open("--example")
        self.canon("task", "add", "Order the ink", "--owner", "Meena")
        self.see(".waiting button", "Order the ink").click()
        self.see(".hesitations button", "Fix a name").click()
        self.submit(right="Mina Park")
        changes = {proposal["title"]: proposal["changes"][0] for proposal in self.waiting()}
        self.assertEqual(changes["Order the ink"]["owner"], "Mina Park")
        self.assertIn("Meena", changes["Mina Park"]["misheard"])

    def test_one_key_says_that_a_proposal_replaces_its_nearest(self):
        self.open()
        old = self.decide("billing", "Use MySQL for billing", "2026-02-01")
        self.canon("decide", "database", "Use Postgres for billing", "--why", "Speed")
        self.see(".nearest", "Use MySQL for billing")
        self.see(".nearest .offer", "Only words were compared")
        self.press("p")
        self.see(".compare .before", "Use MySQL for billing")
        change = self.canon("queue")["proposals"][0]["changes"][0]
        self.assertEqual((change["topic"], change["supersedes"]), ("billing", [old]))

    def test_a_possibly_is_promoted(self):
        self.open()
        self.drop("sync.md", f"{NOTES}\n## Review of last week's action items\n- Bo to renew the certificate\n")
        doubtful = self.canon("promote")["proposals"][0]
        self.see(".possibly summary").click()
        self.see(".possibly button").click()
        self.see(".statement", doubtful["title"])
        self.assertIn(doubtful["id"], [proposal["id"] for proposal in self.waiting()])
