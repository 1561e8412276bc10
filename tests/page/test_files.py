"""Adding meetings from files."""

import json

from harness import CALL, KOREAN_NOTES, NOTES, PageTest

PRICES = "Price list\n\nKraft board: $4.20 a sheet\nBlue ink: $12 a litre\nDelivery: $30\n"
SLACK_DAY = json.dumps(
    [
        {"type": "message", "user": "U0BMYT2FL", "ts": "1784278800.000100", "text": "I will book the venue tomorrow."},
        {"type": "message", "user": "U0CKZX9QA", "ts": "1784278860.000200", "text": "Thanks, that helps a lot."},
    ]
)
SLACK_USERS = json.dumps(
    [{"id": id, "profile": {"real_name": name}} for id, name in [("U0BMYT2FL", "Mina Park"), ("U0CKZX9QA", "Bo Lind")]]
)


class Files(PageTest):
    def setUp(self) -> None:
        super().setUp()
        self.open()

    def sources(self) -> list[str]:
        return sorted(path.name for path in self.home.glob("canon/sources/[!.]*"))

    def test_an_encoding_is_chosen_by_how_the_text_reads(self) -> None:
        notes = self.home / "2026-07-17-notes.md"
        notes.write_bytes(KOREAN_NOTES.encode("cp949"))
        self.all("input[type=file]")[0].send_keys(str(notes))
        self.see("dialog button", "Add a meeting").click()
        self.assertEqual(self.sources(), [])
        self.see("dialog label", "주간 회의").click()
        self.see("dialog button", "Add a meeting").click()
        self.see(".waiting .text", "새 서버")

    def test_each_of_several_files_is_reported(self) -> None:
        self.drop_all({"sync.md": NOTES, "call.txt": CALL, "copy.md": NOTES})
        self.see(".report li", "Nothing new to review in copy.md")
        self.see(".report li", "2 items to review from sync.md")
        self.see(".report li", "to review from call.txt")

    def test_what_is_no_meeting_is_called_what_it_is(self) -> None:
        video = self.home / "call.mp4"
        video.write_bytes(b"\0\0\0\x20ftypisom".ljust(21_000_000, b"\0"))
        long = self.home / "long.txt"
        long.write_text("We talked.\n" * 2_000_000)
        self.all("input[type=file]")[0].send_keys(f"{video}\n{long}")
        self.drop_all(
            {"logo.png": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "data.bin": bytes(range(256)), "prices.txt": PRICES}
        )
        advice = {"call.mp4": "transcribe it", "long.txt": "split it", "logo.png": "a picture", "data.bin": "not text"}
        for name, words in (advice | {"prices.txt": "was not added"}).items():
            self.assertIn(name, self.see(".report .problem", words).text)
        self.assertNotIn("--", self.see(".report").text)
        self.assertEqual((self.all("dialog"), self.sources()), ([], []))
        self.see(".report button", "Add it all the same").click()
        self.until(self.sources, "it was not added")

    def test_a_folder_gives_its_files(self) -> None:
        (self.home / "notes/older").mkdir(parents=True)
        for name, text in {"sync.md": NOTES, "older/call.txt": CALL, ".DS_Store": "x"}.items():
            (self.home / "notes" / name).write_text(text)
        data = {"items": [], "files": [str(self.home / "notes")], "dragOperationsMask": 1}
        for kind in ("dragEnter", "dragOver", "drop"):
            self.browser.execute_cdp_cmd("Input.dispatchDragEvent", {"type": kind, "x": 400, "y": 300, "data": data})
        self.see("dialog", "holds 2 files")
        self.see("dialog button", "Add a meeting").click()
        self.see(".report li", "from sync.md")
        self.assertEqual(len(self.sources()), 2)

    def test_a_day_from_slack_waits_for_the_list_of_its_people(self) -> None:
        self.drop("2026-07-17.json", SLACK_DAY, "Drop users.json")
        self.assertEqual(self.waiting(), [])
        self.drop("users.json", SLACK_USERS, "from 2026-07-17.json")
        self.assertIn("Mina Park", [proposal["changes"][0].get("owner") for proposal in self.waiting()])
        self.assertNotIn("U0BMYT2FL", str(self.waiting()))

    def test_a_date_in_the_name_and_the_title_is_read_whole_and_takes_a_missed_item(self) -> None:
        header = "---\n# Copyright: 2021-2024 The Board\n---\n\n# Board meeting October 27th 2021\n"
        self.drop("board-2021-10-27.md", header + NOTES.split("\n", 1)[1])
        self.see(".waiting h2", "Oct 27, 2021")
        self.see(".source label", "Blue felt right").click()
        self.see(".source button", "Add what was missed").click()
        self.submit(text="The logo is blue", topic="logo")
        self.see(".statement", "The logo is blue")
        self.assertEqual({proposal["changes"][0]["date"] for proposal in self.waiting()}, {"2021-10-27"})
