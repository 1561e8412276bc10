#!/usr/bin/env python3
"""Embed the same generated texts with canon's encoder and with sentence-transformers, in one run on the same cores.

Needs sentence-transformers, and the example built by `cargo build --release --example rate`.
"""

from __future__ import annotations

import argparse
import importlib
import json
import math
import os
import subprocess
import tempfile
import time
from pathlib import Path

from bench import HERE, Writer

Vectors = list[list[float]]
DEFAULT = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
# canon embeds a record's sentence, its topic and its reason. These are their lengths in words.
RECORD = (12, 2, 16)


def with_canon(example: Path, model: Path, texts: list[str]) -> tuple[float, Vectors]:
    """Texts a second, and their vectors."""
    with tempfile.TemporaryDirectory() as name:
        lines, vectors = Path(name, "texts.txt"), Path(name, "vectors.json")
        lines.write_text("\n".join(texts), "utf-8")
        figures = json.loads(subprocess.check_output([example, model, lines, vectors]))
        return figures["per_second"], json.loads(vectors.read_text())


def with_peer(model: str, texts: list[str]) -> tuple[float, Vectors]:
    # Imported by name, so that checking this file's types does not need PyTorch.
    importlib.import_module("torch").set_num_threads(len(os.sched_getaffinity(0)))
    peer = importlib.import_module("sentence_transformers").SentenceTransformer(model, device="cpu")
    peer.encode(texts[:9])
    start = time.perf_counter()
    vectors = peer.encode(texts)
    return len(texts) / (time.perf_counter() - start), vectors.tolist()


def cosine(one: list[float], other: list[float]) -> float:
    return sum(a * b for a, b in zip(one, other, strict=True)) / math.hypot(*one) / math.hypot(*other)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path, help="the folder that `canon meaning` names")
    parser.add_argument("--name", default=DEFAULT, help="its name on the hub, as the peer needs more of its files")
    parser.add_argument("--records", type=int, default=1000)
    parser.add_argument("--example", type=Path, default=HERE.parent / "target/release/examples/rate")
    options = parser.parse_args()
    writer = Writer()
    texts = [writer.sentence(length) for _ in range(options.records) for length in RECORD]
    own_rate, own = with_canon(options.example, options.model, texts)
    peer_rate, peer = with_peer(options.name, texts)
    figures = {
        "canon_records_a_second": round(own_rate / len(RECORD), 1),
        "peer_records_a_second": round(peer_rate / len(RECORD), 1),
        "times_as_fast": round(own_rate / peer_rate, 2),
        "least_cosine": round(min(map(cosine, own, peer)), 5),
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
