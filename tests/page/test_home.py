"""The home view, its reports, and the history."""

from harness import PageTest
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import Select


class Home(PageTest):
    def test_the_page_opens_on_what_waits_is_overdue_and_conflicts(self) -> None:
        self.open()
        self.decide("fee", "The booking fee is $40", "2026-02-01")
        self.decide("prices", "The booking fee is $45", "2026-03-01")
        self.canon("task", "add", "Call the bank", "--due", "2020-01-06")
        self.approve_all()
        self.canon("task", "add", "Order paper")
        self.browser.get(self.url)
        self.see("[data-of=conflicts]", "1 pair of decisions")
        self.see("[data-of=tasks]", "Call the bank")
        self.see("[data-of=tasks] button", "Finish").click()
        self.submit()
        self.see("[data-of=tasks]", "Nothing")
        self.see("[data-of=queue] a", "Order paper").click()
        self.see(".statement", "Order paper")

    def test_what_changed_is_counted_from_the_last_visit_even_in_an_earlier_run(self) -> None:
        self.open()
        self.decide("pets", "Dogs are welcome", "2026-02-01")
        self.go("home")
        self.see("[data-of=history]", "Dogs are welcome")
        self.browser.refresh()
        self.see("[data-of=history]", "Dogs are welcome")
        self.server.kill()
        # Approvals are timed to the second.
        self.browser.execute_async_script("setTimeout(arguments[0], 1100)")
        self.decide("lunch", "Lunch is at noon", "2026-02-02")
        self.serve()
        self.go("home")
        self.assertNotIn("Dogs", self.see("[data-of=history]", "Lunch is at noon").text)
        self.see("button", "Mark as seen").click()
        self.see("[data-of=history]", "Nothing")

    def test_the_digest_is_that_of_the_command_and_the_agenda_links_its_ids(self) -> None:
        self.open("--example")
        self.go("home")
        self.see("[name=since]").send_keys("07012026")
        self.see(".outcome", "→ Now: Only quotes over $5,000 need sign-off.")
        Select(self.see("[name=format]")).select_by_value("slack")
        self.see(".outcome", "*Decisions*")
        self.browser.refresh()
        self.see(".outcome", "*Decisions*")
        self.see(".reports button", "Next agenda").click()
        self.see(".outcome", "Should repeat customers get a lower MOQ?")
        self.see(".outcome a", "30e17034").click()
        self.see(".record h2", "Spot-check ten small quotes")

    def test_a_pasted_draft_is_checked_and_kept(self) -> None:
        self.open("--example")
        self.go("home?report=check")
        self.see(".reports textarea").send_keys("Dear Jonas,\nEvery quote needs sign-off.", Keys.TAB, Keys.ENTER)
        self.assertIn("Only quotes over $5,000", self.see(".outcome li", "Line 2").text)
        self.browser.refresh()
        self.until(lambda: "Dear Jonas" in str(self.see(".reports textarea").get_property("value")), "the text is lost")


class History(PageTest):
    def test_rejections_have_their_reasons_and_requests_their_verdicts(self) -> None:
        self.open()
        (self.home / "mail.md").write_text("The boxes ship on Monday.\n")
        for words, why in [(["decide", "pets", "Cats are welcome", "--why", "Mice"], "Ben is allergic")] + [
            (["request", "email", "--to", "Press", "--file", "mail.md"], "Not before the launch")
        ]:
            self.canon("reject", self.canon(*words)["proposals"][0]["id"], "--why", why, "--as", "Ben", "--yes")
        [request] = self.canon("request", "email", "--to", "Jonas", "--file", "mail.md")["proposals"]
        self.canon("approve", request["id"], "--as", "Ana", "--yes")

        self.go("history/rejections")
        self.assertRegex(self.see(".verdicts li", "Cats are welcome").text, "(?s)Ben is allergic.*Rejected by Ben")
        self.see(".switcher a", "Requests").click()
        self.see(".verdicts li", "Approved to go out")
        self.see(".verdicts li", "Not before the launch")
        self.assertEqual(len(self.all(".verdicts li")), 2)
        self.see(".verdicts a", "Jonas").click()
        self.see(".record pre", "The boxes ship on Monday.")

    def test_every_id_leads_to_what_it_names(self) -> None:
        self.open("--example")
        self.go("topics/quote-approval")
        self.see(".record footer a", "ec3e6dfd").click()
        self.see("h1 + .results .record[data-status=superseded] h2", "Every quote needs sign-off")
        self.see(".aside a", "Quotes under $1,000").click()
        self.see(".record h2", "Quotes under $1,000")
        self.go("record/30e17034")
        self.see(".facts a", "b8038970").click()
        self.see(".record h2", "Only quotes over $5,000")
        self.go("minutes/minutes%2F2026-07-17-weekly.md")
        self.see(".prose a", "Q-2026-07-17-0b87dd47").click()
        self.see(".statement", "Kraft board")
        self.go("record/ffffffff")
        self.see(".empty", "cannot be shown")

    def test_long_lists_come_a_part_at_a_time_and_are_filtered_whole(self) -> None:
        self.open()
        rows = "".join(f"topic{number},Rule number {number} holds\n" for number in range(130))
        (self.home / "rules.csv").write_text(f"topic,decision\n{rows}")
        self.canon("import", "rules.csv")
        self.approve_all()
        self.catch_up()
        for view, selector in [("history", ".verdicts > li"), ("topics", ".rows > li")]:
            self.go(view)
            self.see(selector)
            self.see(".more", "70 left").click()
            self.see(f"{selector}:nth-child(61):focus")
            self.browser.refresh()
            self.see(".more", "10 left")
            self.see("[type=search]").send_keys("topic129")
            self.see(f"{selector}:only-child", "129")
