"""A slip of the hand approves nothing unread, and a verdict that fails is not taken for one that was given."""

import signal

from harness import NOTES, PageTest

# The second press comes the moment that another item is in hand, however slow this machine is.
AS_SOON_AS_IT_CHANGES = """const [acts, done] = arguments;
    const act = acts === "key"
        ? () => document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "a", bubbles: true}))
        : () => document.querySelector(".actions .primary").click();
    const title = () => document.querySelector(".statement")?.textContent;
    const first = title();
    const watcher = new MutationObserver(() => {
        if (title() === first) return;
        watcher.disconnect();
        act();
        done(document.querySelector(".notices").textContent);
    });
    watcher.observe(document.querySelector("main"), {childList: true, subtree: true});
    if (first) act();"""


class Slips(PageTest):
    def open_with(self, *titles: str) -> None:
        self.canon("init")
        self.ingest("sync.md", "# Sync, 2026-07-17\n\n" + "".join(f"- Decision: {title}\n" for title in titles))
        self.serve()
        self.see(".statement", titles[0])

    def test_a_second_press_or_click_does_not_approve_the_next_item(self) -> None:
        self.open_with("The logo is blue", "Lunch is at noon", "Rent is paid monthly")
        for act, left in [("key", 2), ("click", 1)]:
            self.see(".actions .primary")
            self.assertIn("Read it first", self.browser.execute_async_script(AS_SOON_AS_IT_CHANGES, act))
            self.catch_up()
            self.assertEqual(len(self.waiting()), left)

    def test_an_item_that_arrives_by_itself_takes_no_verdict_at_once(self) -> None:
        self.open()
        self.see(".empty")
        self.stop_following()
        self.ingest("sync.md", NOTES)
        script = f"import('./js/live.js').then((live) => live.sync()); {AS_SOON_AS_IT_CHANGES}"
        self.assertIn("Read it first", self.browser.execute_async_script(script, "key"))
        self.assertEqual(len(self.waiting()), 2)

    def test_a_meeting_that_is_added_leaves_the_item_in_hand(self) -> None:
        self.open("--example")
        self.see(".statement", "Kraft board")
        self.drop("sync.md", NOTES)
        self.press("a")
        self.see(".notice", "Approved: Kraft board")
        self.go("glossary")
        self.drop("next.md", "# Sync, 2026-07-24\n\n- Decision: The logo is blue\n")
        self.see("h1", "Glossary")

    def test_an_item_stays_until_the_server_answers(self) -> None:
        self.open_with("The logo is blue", "Lunch is at noon", "Rent is paid monthly")
        self.server.send_signal(signal.SIGSTOP)
        self.press("aaa")
        self.see(".notice", "Nothing is recorded yet for: The logo is blue")
        self.see(".statement", "The logo is blue")
        self.assertEqual(len(self.all(".waiting .row")), 3)
        self.server.send_signal(signal.SIGCONT)
        self.see(".statement", "Lunch is at noon")
        self.assertEqual(len(self.waiting()), 2)

    def test_a_refused_approval_stays_in_hand_and_is_named_by_its_words(self) -> None:
        self.open()
        old = self.decide("fee", "The fee is $40", "2026-02-01")
        rivals = [
            self.canon("decide", "fee", f"The fee is ${fee}", "--why", "Cost", "--supersedes", old) for fee in (45, 50)
        ]
        self.canon("decide", "logo", "The logo is blue", "--why", "Taste")
        self.see(".waiting button", "$45").click()
        self.stop_following()
        self.canon("approve", rivals[1]["proposals"][0]["id"], "--as", "Ana", "--yes")
        self.press("a")
        self.assertNotRegex(self.see(".notice.problem", "“The fee is $45”").text, r"[QD]-\d|--")
        self.see(".hesitations", "cannot be applied")
        self.see(".after .statement", "$45")
