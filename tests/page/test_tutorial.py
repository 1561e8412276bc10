"""Walks the numbered steps of each tutorial, as the page itself gives them.

In a step, **bold** names something to press or a field, `code` is typed into that field, and “quoted” text must be on the
screen. With CANON_PICTURES=1 the pictures in the steps are taken again, which needs pngquant and CJK fonts.
"""

import os
import re
import subprocess
import textwrap
from pathlib import Path

from harness import PageTest
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.ui import Select

DOCS = Path(__file__).resolve().parents[2] / "docs"
STEP = re.compile(r"^\d+\. .*(?:\n(?: .*)?$)*", re.MULTILINE)
INSTRUCTION = re.compile(
    r"```text\n(?P<pasted>.*?)\n *```|`(?P<typed>.+?)`|\*\*(?P<named>.+?)\*\*"
    r"|[“「](?P<shown>.+?)[”」]|!\[.*?\]\((?P<picture>.+?)\)",
    re.DOTALL,
)
# In the queue only the item in hand counts, since its list shows them all.
ON_SCREEN = "main:not(:has(.verdict)), .statement, .notice"
# What a reader would take for that name: in the open dialog if there is one, and apart from any count or key beside it.
NAMED = """const [name] = arguments, within = document.querySelector("dialog[open]") ?? document;
    const says = (it) => [...it.childNodes].some((part) => part.textContent.trim() === name);
    const found = [...within.querySelectorAll("a, button, label, [placeholder]")].find(
        (it) => it.checkVisibility() && (says(it) || it.placeholder === name));
    return found?.matches("[aria-disabled]") ? null : (found?.control ?? found);"""


class Tutorial(PageTest):
    def named(self, name: str) -> WebElement:
        found: WebElement = self.until(lambda: self.browser.execute_script(NAMED, name), f"nothing is named {name!r}")
        return found

    def press_named(self, name: str) -> None:
        def pressed() -> bool:
            self.named(name).click()
            return True

        self.until(pressed, f"{name!r} cannot be pressed")
        self.until(lambda: not self.all("form[aria-busy]"), "the form is not sent")

    def fill(self, name: str, text: str) -> None:
        field = self.named(name)
        if field.tag_name == "select":
            Select(field).select_by_visible_text(text)
        else:
            field.clear()
            field.send_keys(text)

    def take_picture(self, path: Path) -> None:
        self.until(lambda: not self.all(".notice, .verdict[aria-disabled]"), "the page does not come to rest")
        picture = self.browser.get_screenshot_as_png()
        path.write_bytes(subprocess.check_output(["pngquant", "--nofs", "48", "-"], input=picture))

    def follow(self, page: str) -> None:
        steps = "\n".join(STEP.findall((DOCS / page).read_text()))
        instructions = [(it.lastgroup, it[it.lastgroup or 0]) for it in INSTRUCTION.finditer(steps)]
        name = ""
        for (kind, text), (next_kind, _) in zip(instructions, [*instructions[1:], (None, "")]):
            if kind == "named" and next_kind in ("typed", "pasted"):
                name = text
            elif kind == "named":
                self.press_named(text)
            elif kind == "shown":
                self.see(ON_SCREEN, text)
            elif kind != "picture":
                self.fill(name, textwrap.dedent(text))
            elif "CANON_PICTURES" in os.environ:
                self.take_picture(DOCS / text)

    def check(self, page: str, language: str) -> None:
        self.resize(1280, 720)
        self.serve()
        self.follow(page)

        self.assertIn(f'language = "{language}"', self.log("canon.toml"))
        records = self.canon("log")["records"]
        decisions = sorted(it["status"] for it in records if it["kind"] == "decision")
        self.assertEqual(decisions, ["superseded", "valid", "valid"])
        self.assertTrue(all(it["why"] for it in records if it["kind"] == "decision"))
        [task] = [it for it in records if it["kind"] == "task"]
        self.assertTrue(task["owner"])
        self.assertEqual((self.waiting(), self.canon("verify")["findings"]), ([], []))

    def test_in_english(self) -> None:
        self.check("tutorial.md", "en")

    def test_in_korean(self) -> None:
        self.check("tutorial.ko.md", "ko")

    def test_in_japanese(self) -> None:
        self.check("tutorial.ja.md", "ja")
