#!/usr/bin/env python3
"""Fit the model for English speech to the features that Rust computes.

Prints cross-validated figures for each threshold, then writes the weights and the scores that the tests expect.
"""

from __future__ import annotations

import argparse
import json
import os
import struct
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np  # type: ignore[import-not-found, unused-ignore]
from sklearn.feature_extraction import DictVectorizer  # type: ignore[import-not-found, import-untyped, unused-ignore]
from sklearn.linear_model import LogisticRegression  # type: ignore[import-not-found, import-untyped, unused-ignore]

CRATE = Path(__file__).resolve().parent.parent
WEIGHTS = CRATE / "src" / "extract" / "speech" / "classifier" / "weights.bin"
PROBE = CRATE / "tests" / "fixtures" / "rambling.txt"
SCORES = PROBE.with_suffix(".scores.tsv")
# The inverse of the regularisation for each kind of label, and how far each group of features is let off it.
LOOSENESS = {"decisions": 0.06, "actions": 0.25}
SCALE = {"Word": 0.5, "Pair": 0.5, "Before": 0.6, "After": 0.6, "Measure": 0.7, "KinPair": 2.2, "KinRun": 1.5}
# How many clauses on each side a peak silences. Tasks are often handed out in a row.
REACH = {"decisions": 1, "actions": 0}
# What a line beside a labelled one is worth: a decision takes a few lines to make, a task only one.
BESIDE = {"decisions": 0.1, "actions": 0.0}
LABEL_WEIGHT = 10
FOLDS = 4
SLACK = 2


@dataclass
class Meeting:
    series: str
    labels: dict[str, list[set[int]]]
    places: list[int]
    lines: list[int]
    rows: list[dict[int, float]]
    scales: dict[int, float]


def clauses_of(texts: list[Path]) -> list[str]:
    """For each transcript, its clauses and their features as a line of JSON."""
    run = [os.environ.get("CARGO", "cargo"), "run", "--quiet", "--package", "canon-minutes", "--features", "train"]
    run += ["--example", "features", "--", *(str(text.resolve()) for text in texts)]
    return subprocess.run(run, cwd=CRATE, check=True, stdout=subprocess.PIPE, text=True).stdout.splitlines()


def read(text: Path, printed: str, gold: Any) -> Meeting:
    clauses = json.loads(printed)
    groups = [clause["groups"] for clause in clauses]
    return Meeting(
        # One team's meetings differ in the last letter, and stay in one fold.
        series=text.stem[:-1],
        labels={kind: [set(label["lines"]) for label in gold.get(kind, []) if label["lines"]] for kind in LOOSENESS},
        places=[clause["place"] for clause in clauses],
        lines=[clause["line"] for clause in clauses],
        rows=[{key: group["value"] for group in row for key in group["keys"]} for row in groups],
        scales={key: SCALE.get(group["name"], 1.0) for row in groups for group in row for key in group["keys"]},
    )


def worth_of(line: int, label: set[int], kind: str) -> float:
    """A label that is spread over many lines says less about each."""
    distance = min(abs(line - labelled) for labelled in label)
    return float(len(label) ** -0.75) * (1 if distance == 0 else BESIDE[kind] if distance <= SLACK else 0)


def fit(matrix: Any, worth: Any, kind: str) -> Any:
    model = LogisticRegression(C=LOOSENESS[kind], solver="liblinear", intercept_scaling=10, random_state=0)
    return model.fit(matrix, worth > 0, sample_weight=np.where(worth > 0, worth * LABEL_WEIGHT, 1))


def report(meetings: list[Meeting], scores: list[Any], kind: str) -> None:
    """Picks peaks as the extractor does, and gives each the first free label within reach."""
    picked: list[tuple[float, bool]] = []
    for meeting, score in zip(meetings, scores, strict=True):
        free, taken = list(meeting.labels[kind]), set[int]()
        for i in np.argsort(-score):
            if taken.isdisjoint(range(meeting.places[i] - REACH[kind], meeting.places[i] + REACH[kind] + 1)):
                taken.add(meeting.places[i])
                near = [label for label in free if any(abs(line - meeting.lines[i]) <= SLACK for line in label)]
                picked.append((score[i], bool(near)))
                if near:
                    free.remove(near[0])
    labelled = sum(len(meeting.labels[kind]) for meeting in meetings)
    for threshold in np.arange(-1, 1.3, 0.125):
        kept = [right for score, right in picked if score >= threshold]
        precision, recall = sum(kept) / max(1, len(kept)), sum(kept) / labelled
        f1 = 2 * sum(kept) / (len(kept) + labelled)
        print(f"{kind} at {threshold:5.2f}: precision {precision:.2f}, recall {recall:.2f}, F1 {f1:.3f}")


def write(weights: dict[int, list[float]], biases: list[float], probe: Meeting, folder: Path | None) -> None:
    """Rows of a key and two weights, sorted by key. The biases are under the last key."""
    rows = [*sorted(weights.items()), (0xFFFFFFFF, biases)]
    weights_file, scores_file = (folder / path.name if folder else path for path in (WEIGHTS, SCORES))
    weights_file.write_bytes(b"".join(struct.pack("<Iff", key, *pair) for key, pair in rows))
    with scores_file.open("w", encoding="utf-8") as out:
        for line, row in zip(probe.lines, probe.rows, strict=True):
            scores = np.array(biases) + sum(np.array(weights.get(key, [0, 0])) * value for key, value in row.items())
            print(line, *(f"{1 / (1 + np.exp(-score)):.4f}" for score in scores), sep="\t", file=out)


def main(folder: Path, out: Path | None) -> None:
    texts = sorted(folder.glob("*.txt"))
    if len({text.stem[:-1] for text in texts}) < FOLDS:
        raise SystemExit(f"{folder} must hold the meetings of at least {FOLDS} teams")
    *printed, probe = clauses_of([*texts, PROBE])
    golds = [json.loads(text.with_suffix(".gold.json").read_text("utf-8")) for text in texts]
    meetings = [read(*each) for each in zip(texts, printed, golds, strict=True)]
    columns = DictVectorizer()
    matrix = columns.fit_transform(row for meeting in meetings for row in meeting.rows)
    scales = {key: scale for meeting in meetings for key, scale in meeting.scales.items()}
    scale = np.array([scales[key] for key in columns.feature_names_])
    matrix.data *= scale[matrix.indices]
    matrix.indices, matrix.indptr = matrix.indices.astype(np.int32), matrix.indptr.astype(np.int32)
    series = sorted({meeting.series for meeting in meetings})
    fold = np.array([series.index(meeting.series) % FOLDS for meeting in meetings for _ in meeting.lines])
    models = []
    for kind in LOOSENESS:
        worth = np.array([
            max((worth_of(line, label, kind) for label in meeting.labels[kind]), default=0.0)
            for meeting in meetings
            for line in meeting.lines
        ])  # fmt: skip
        scores = np.zeros(len(worth))
        for held in (fold == number for number in range(FOLDS)):
            scores[held] = fit(matrix[~held], worth[~held], kind).decision_function(matrix[held])
        report(meetings, np.split(scores, np.cumsum([len(meeting.lines) for meeting in meetings])[:-1]), kind)
        models.append(fit(matrix, worth, kind))
    weights = np.array([model.coef_[0] * scale for model in models]).T.tolist()
    biases = [model.intercept_[0] for model in models]
    write(dict(zip(columns.feature_names_, weights, strict=True)), biases, read(PROBE, probe, {}), out)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds NAME.txt and NAME.gold.json for each meeting")
    parser.add_argument("--out", type=Path, help="an existing folder to write to, in place of the source tree")
    arguments = parser.parse_args()
    main(arguments.folder, arguments.out)
