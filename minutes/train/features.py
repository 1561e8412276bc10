"""Clauses and their features. `../src/extract/speech/classifier` does the same in Rust, and a test compares the two."""

from __future__ import annotations

import math
import re
from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

MODEL = Path(__file__).resolve().parent.parent / "src" / "extract" / "speech" / "classifier"
CONTENT, EDGE = 0, 1
# A line of the vocabulary is a family of words that are used alike, so that rare ones learn from common ones.
FAMILIES = [line.split() for line in (MODEL / "vocabulary.txt").read_text("utf-8").splitlines()]
VOCABULARY = {word: i for i, word in enumerate((word for family in FAMILIES for word in family), 2)}
FAMILY = [CONTENT, EDGE] + [i for i, family in enumerate(FAMILIES, 2) for _ in family]
FILLERS = {"uh", "um", "er", "erm", "eh", "uhm"}
JOINTS = {"and", "but", "so", "because"}
ASSENT = {VOCABULARY[word] for word in ("yes", "yeah", "yep", "okay", "ok", "sure", "right", "agreed", "mm-hmm")}
MAX_WORDS = 40
NEAR, WIDE = 4, 15
WORD, PAIR, BEFORE, AFTER, AROUND, MEASURE, KIN, KIN_PAIR, KIN_RUN = range(9)


@dataclass
class Clause:
    line: int
    speaker: str
    words: list[int]
    subjects: list[str]
    asks: bool = False
    names_another: bool = False

    def says_something(self) -> bool:
        return len(self.words) >= 4 and bool(self.subjects)


def shape(raw: str, word: str, opens: bool) -> str:
    """What can be told of a word outside the vocabulary without knowing it."""
    if word[0] in "0123456789":
        return "<number>"
    if raw[0].isupper() and not opens:
        return "<name>"
    return next((f"<{ending}>" for ending in ("ing", "ed", "ly", "s") if word.endswith(ending)), "")


def bare(raw: str) -> str:
    return re.sub(r"^[\W_]+|[\W_]+$", "", raw).lower().replace("\u2019", "'")


def clauses(lines: list[str]) -> list[Clause]:
    """Splits `Name: text` lines at full stops, at a comma before a conjunction, and where a clause runs too long."""
    found: list[Clause] = []
    names = {bare(part) for line in lines for part in line.partition(": ")[0].split()}
    for number, line in enumerate(lines, 1):
        speaker, _, text = line.partition(": ")
        others = names - {bare(part) for part in speaker.split()}
        clause, previous = Clause(number, speaker, [], []), ""
        for raw in text.split():
            word = bare(raw)
            joined = previous.endswith(",") and word in JOINTS and len(clause.words) >= 6
            if clause.words and (previous.endswith((".", "?", "!")) or joined or len(clause.words) >= MAX_WORDS):
                found.append(clause)
                clause = Clause(number, speaker, [], [])
            previous = raw
            if word and word not in FILLERS:
                clause.words.append(VOCABULARY.get(word) or VOCABULARY.get(shape(raw, word, not clause.words), CONTENT))
                clause.asks = raw.endswith("?")
                clause.names_another |= word not in VOCABULARY and word in others
                if word not in VOCABULARY and len(word) >= 4:
                    clause.subjects.append(word[:6])
        if clause.words:
            found.append(clause)
    return found


def key(group: int, first: int, second: int = 0) -> int:
    return group << 20 | first << 10 | second


def measures(talk: list[Clause]) -> list[list[tuple[int, list[int]]]]:
    """For each clause, counts that say nothing of the subject, each with the steps at which it is cut."""
    spoken: Counter[str] = Counter()
    said: dict[str, list[int]] = {}
    for i, clause in enumerate(talk):
        spoken[clause.speaker] += len(clause.words)
        for subject in set(clause.subjects):
            said.setdefault(subject, []).append(i)
    total, most = spoken.total(), max(spoken.values())
    rows = []
    for i, clause in enumerate(talk):
        before, after = talk[max(0, i - NEAR) : i], talk[i + 1 : i + 1 + NEAR]
        others = [other for other in after if other.speaker != clause.speaker]
        places = [said[subject] for subject in set(clause.subjects)]
        passage = talk[max(0, i - WIDE) : i + 1 + WIDE]
        rows.append([
            (100 * i // len(talk), [3, 6, 10, 15, 20, 30, 50, 70, 80, 85, 90, 94, 98]),
            (len(talk) - i, [10, 20, 40, 70, 120, 200]),
            (len(clause.words), [2, 4, 6, 9, 13, 20]),
            (len(places), [1, 2, 3, 4, 6]),
            (100 * spoken[clause.speaker] // total, [15, 22, 30, 40]),
            (int(spoken[clause.speaker] == most), [1]),
            (int(clause.speaker == talk[0].speaker), [1]),
            (int(clause.asks), [1]),
            (sum(other.speaker == clause.speaker for other in before), [1, 2, 3, 4]),
            (len(others), [1, 2, 3, 4]),
            (sum(other.words[0] in ASSENT for other in others), [1, 2, 3]),
            (sum(len(at) >= 4 for at in places), [1, 2, 3, 4]),
            (sum(len(at) >= 10 for at in places), [1, 2, 3]),
            (sum(len(at) == 1 for at in places), [1, 2, 3]),
            (sum(at[0] == i and len(at) > 1 for at in places), [1, 2, 3]),
            (sum(at[-1] == i and len(at) > 1 for at in places), [1, 2, 3]),
            (sum(at[0] + 50 < i for at in places), [1, 2, 3]),
            (sum(bisect_right(at, i + WIDE) - bisect_right(at, i - WIDE - 1) > 1 for at in places), [1, 2, 3]),
            (sum(len(set(other.subjects)) for other in before + after), [3, 6, 10, 15, 22]),
            (int(clause.names_another), [1, 1, 1, 1]),
            (sum(other.names_another for other in before[-2:]), [1, 1]),
            (sum(other.names_another for other in before + after), [1, 2, 3]),
            (sum(other.speaker == clause.speaker for other in passage), [6, 10, 15, 20, 25, 29]),
            (sum(spoken[other.speaker] == most for other in passage), [3, 6, 10, 15, 20, 25]),
            (sum(len(other.words) for other in passage), [120, 160, 200, 250, 300]),
            (sum(other.words[0] in ASSENT for other in talk[i + 1 : i + 1 + 2 * NEAR]), [1, 2, 3, 4, 5]),
            (sum(other.asks for other in before), [1, 2]),
        ])  # fmt: skip
    return rows


def features(talk: list[Clause]) -> list[dict[int, float]]:
    def bag(keys: set[int]) -> dict[int, float]:
        return dict.fromkeys(keys, 1 / math.sqrt(len(keys) + 4))

    def words(group: int, start: int, end: int) -> dict[int, float]:
        return bag({key(group, word) for clause in talk[max(0, start) : end] for word in clause.words})

    rows = []
    for i, (clause, counts) in enumerate(zip(talk, measures(talk), strict=True)):
        pairs = zip([EDGE, *clause.words], [*clause.words, EDGE], strict=True)
        row = words(WORD, i, i + 1) | bag({key(PAIR, *pair) for pair in pairs})
        row |= words(BEFORE, i - NEAR, i) | words(AFTER, i + 1, i + 1 + NEAR) | words(AROUND, i - WIDE, i + 1 + WIDE)
        kin = [FAMILY[word] for word in clause.words]
        row |= bag({key(KIN, family) for family in kin})
        row |= bag({key(KIN_PAIR, first, second) for at, first in enumerate(kin) for second in kin[at + 1 :][:NEAR]})
        runs = zip([EDGE, *kin], kin, [*kin[1:], EDGE], strict=False)
        row |= bag({key(KIN_RUN, 0, (first * 100 + second) * 100 + third) for first, second, third in runs})
        for which, (count, steps) in enumerate(counts):
            row |= {key(MEASURE, which, at): 0.25 for at, step in enumerate(steps) if count >= step}
        rows.append(row)
    return rows
