"""Adding meetings from files."""

from harness import KOREAN_NOTES, PageTest


class Files(PageTest):
    def test_a_file_in_another_encoding_is_asked_about(self):
        self.open()
        notes = self.home / "2026-07-17-notes.md"
        notes.write_bytes(KOREAN_NOTES.encode("cp949"))
        self.all("input[type=file]")[0].send_keys(str(notes))
        self.see("dialog", "How was it saved?")
        self.see("dialog button", "Add a meeting").click()
        self.see(".waiting .text", "새 서버")
