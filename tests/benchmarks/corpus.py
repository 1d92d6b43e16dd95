"""The benchmark's book: the bundled positions and analysis, with seeded prose of a real annotation's length.

Prose of its own keeps the figures comparable while the real book is edited, and lets the book be any size.
No two paragraphs are alike, so no tool gains by remembering one.
"""

import random
import re
import shutil
from pathlib import Path

import chess
import yaml

from builder.analysis import Analysis

EDITION = "v3"
PER_CHAPTER = 10
VOCABULARY = re.findall(r"\b[a-z]+\b", (Path(__file__).parents[2] / "LICENSE").read_text("utf-8"))
"""Drawn from a text that does not change, so that words are as long and as varied as in real prose."""


def write_book(folder: Path, source: Path, count: int) -> list[Path]:
    """Write a project of `count` positions, repeating `source`'s as needed, and list their files."""
    stored = sorted((source / "positions/analysis").glob("*.json"))
    shutil.copytree(source / "content/formulas", folder / "content/formulas")
    (folder / "positions/analysis").mkdir(parents=True)
    dice, files = random.Random(0), []
    for number in range(count):
        analysis = stored[number % len(stored)]
        original = yaml.load((source / f"positions/{analysis.stem}.yaml").read_bytes(), yaml.CBaseLoader)
        files.append(folder / f"positions/p{number}.yaml")
        _write(files[-1], _position(original, Analysis.loads(analysis.read_text("utf-8")), dice))
        shutil.copy(analysis, folder / f"positions/analysis/p{number}.json")

    chapters = []
    for first in range(0, count, PER_CHAPTER):
        chapters.append(f"c{first}")
        text = "\n\n".join(_sentences(dice, 7) for _ in range(8))
        body = [{"text": text}, {"positions": [file.stem for file in files[first : first + PER_CHAPTER]]}]
        _write(folder / f"content/chapters/c{first}.yaml", {"title": _words(dice, 3), "body": body})
    edition = {"chapters": chapters, "formulas": "Phi, S", "beside": "V"}
    _write(folder / f"content/editions/{EDITION}.yaml", edition)
    _write(folder / "content/book.yaml", {"format": 1, "title": "Benchmark"})
    return files


def edit(file: Path) -> None:
    """Add a sentence to a position's text."""
    position = yaml.safe_load(file.read_bytes())
    _write(file, position | {"text": "Look again. " + position["text"]})


def _position(original: dict, analysis: Analysis, dice: random.Random) -> dict:
    board = chess.Board(analysis.fen)
    lines = [
        board.variation_san(map(chess.Move.from_uci, variation.moves[:length]))
        for variation, length in zip(analysis.variations, (4, 3, 1), strict=False)
    ]
    return {key: original[key] for key in ("title", "game", "themes") if key in original} | {
        "fen": analysis.fen,
        "text": " ".join(f"{_sentences(dice, 2)} {_words(dice, 5)} `{line}`." for line in lines),
        "notes": {"Phi": _sentences(dice, 2), "S": f"{_sentences(dice, 2)} It gives {{pick(S)}}."},
    }


def _words(dice: random.Random, count: int) -> str:
    words = " ".join(dice.choices(VOCABULARY, k=count))
    return words[0].upper() + words[1:]


def _sentences(dice: random.Random, count: int) -> str:
    return " ".join(f"{_words(dice, dice.randint(8, 16))}." for _ in range(count))


def _write(path: Path, data: dict) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(yaml.dump(data, Dumper=yaml.CSafeDumper, allow_unicode=True), "utf-8")
