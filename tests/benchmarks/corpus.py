"""The benchmark's books: a copy of the real one, and a collection of seeded games of any size."""

import random
import re
import shutil
from pathlib import Path

import chess
import chess.pgn
import yaml

from builder.files import bundled_root

EDITION = "v3"
VOCABULARY = re.findall(r"\b[a-z]+\b", (Path(__file__).parents[2] / "LICENSE").read_text("utf-8"))
"""Drawn from a text that does not change, so that words are as long and as varied as in real prose."""


def copy_real_book(folder: Path) -> Path:
    for name in ("content", "positions", "games"):
        shutil.copytree(bundled_root() / name, folder / name)
    return folder


def edit(file: Path, sentence: str) -> None:
    """Put a sentence before the text that the edition prints."""
    source = file.read_text("utf-8")
    position = yaml.load(source, yaml.CBaseLoader)
    text = position.get("editions", {}).get(EDITION, {}).get("text") or position["text"]
    start = source.rindex(text.splitlines()[0])
    file.write_text(f"{source[:start]}{sentence} {source[start:]}", "utf-8")


def games(count: int) -> str:
    """PGN. Each has up to 40 moves, a comment at every tenth half-move, three sidelines and two diagrams."""
    dice = random.Random(0)
    return "\n\n".join(str(_game(dice, number)) for number in range(count))


def _game(dice: random.Random, number: int) -> chess.pgn.Game:
    game = node = chess.pgn.Game({"White": f"White {number}", "Black": f"Black {number}", "Result": "*"})
    board = chess.Board()
    while board.ply() < 80 and (moves := list(board.legal_moves)):
        move, *others = dice.sample(moves, min(2, len(moves)))
        parent, node = node, node.add_variation(move)
        if others and board.ply() % 24 == 19:
            side = parent.add_variation(others[0], comment=_sentences(dice, 1))
            after = side.board()
            while after.ply() < board.ply() + 5 and (replies := list(after.legal_moves)):
                side = side.add_variation(dice.choice(replies))
                after.push(side.move)
        board.push(move)
        if board.ply() % 10 == 0:
            node.comments = [_sentences(dice, 2) + " [#]" * (board.ply() in (30, 60))]
    return game


def _sentences(dice: random.Random, count: int) -> str:
    sentences = (" ".join(dice.choices(VOCABULARY, k=dice.randint(8, 16))) for _ in range(count))
    return " ".join(f"{each.capitalize()}." for each in sentences)
