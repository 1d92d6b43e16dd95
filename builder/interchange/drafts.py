"""Turning what was read into the files that an author would have written."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

import chess

from builder.diagnostics import Span
from builder.interchange.headers import address_of, split_header
from builder.interchange.prose import count_marked, with_moves_marked
from builder.interchange.puzzle_solutions import main_themes, outcome, stars_for, with_key_sign
from builder.interchange.records import ParsedGame, ParsedPosition
from builder.notation import spellings
from builder.notation.comments import read_remark, split_words_before_move, tidy
from builder.notation.score import START, Comment, Item, Move, Score
from builder.notation.transcript import lay_out_movetext
from builder.notation.tree import score_of, tree_of
from builder.yaml_writer import BlockText, YamlValue

Kind = Literal["game", "prose", "exercise", "position"]
"""How a chapter places a file. Prose is a game file that holds only words."""

FOLDERS = {"game": "games", "prose": "games", "exercise": "positions", "position": "positions"}

# These Lichess themes tell the length, the source or the size of the win, not the idea.
_NOT_MOTIFS = {
    "advantage", "crushing", "equality", "oneMove", "short", "long", "veryLong", "master", "masterVsMaster",
    "superGM",
}  # fmt: skip
_UNKNOWN = re.compile(r"[?.\s*-]*")


@dataclass(slots=True)
class Draft:
    """A file to be. Its `fingerprint` has a part for the headers and main line, and one for the notes.

    `address` is what the source calls it for good, if anything, and `line` its start and main line.
    `game` is the draft that an exercise was made from, and `chapter` the source's own chapter for it.
    """

    kind: Kind
    span: Span
    number: int
    fingerprint: str
    fields: dict[str, YamlValue]
    name: str = ""
    tags: dict[str, str] = field(default_factory=dict)
    details: dict[str, str] = field(default_factory=dict)
    moves: int = 0
    address: str = ""
    line: str = ""
    chapter: str = ""
    game: Draft | None = None


def draft_game(game: ParsedGame, span: Span, number: int, context: Mapping[str, str]) -> Draft:
    """`context` has the tags that follow from the rest of the file, such as its study's name."""
    score = game.score
    tags = {name: value for name, value in game.tags.items() if not _UNKNOWN.fullmatch(value)}
    fen, line = score.start.fen() if score.is_set_up else "", main_line(score)
    known_by = [tags.get(name, "") for name in ("White", "Black", "Date", "Round", "Event")]
    fingerprint = f"{digest(*known_by, fen, line)}-{content_digest(score)}"
    game.score = score = _in_plain_spelling(score)
    tags |= context
    for implied in ("Variant", "PlyCount", "CurrentPosition"):
        tags.pop(implied, None)
    address, chapter = address_of(tags), tags.pop("ChapterTitle", "")
    title, details, name = split_header(tags)
    details["result"] = score.result.strip("*")
    fields: dict[str, YamlValue] = {
        "title": title,
        "game": details,
        "fen": fen,
        "teaching": game.teaching or None,
        "orientation": "black" if tags.pop("Orientation", "").lower() == "black" else "",
        "themes": tags.pop("Themes", ""),
        "moves": BlockText(lay_out_movetext(score)),
        "tags": tags,
    }
    count = sum(1 for _ in score.moves())
    is_game = count or fen or details["result"] or ("white" in details and not has_words(score))
    kind: Kind = "game" if is_game else "prose"
    if kind == "prose" and not title:
        fields["title"] = " – ".join(filter(None, [details.get("white"), details.get("black")]))
    line = f"{score.start.board_fen()} {line}".strip()
    return Draft(kind, span, number, fingerprint, fields, name, tags, details, count, address, line, chapter)


def main_line(score: Score) -> str:
    return " ".join(move.san for _, move in score.main_line())


def has_words(score: Score) -> bool:
    return any(isinstance(item, Comment) and read_remark(item.text).paragraphs for item in score.items)


def _in_plain_spelling(score: Score) -> Score:
    """Undo the spellings that can only be understood with the whole game in view."""
    comments = [item for item in score.items if isinstance(item, Comment)]
    if any(re.search(spellings.CHESSABLE_MARK, comment.text) for comment in comments):
        for comment in comments:
            comment.text = tidy(re.sub(spellings.CHESSABLE_STYLE, r"\2", comment.text))
    if not any("[%" in each.text and split_words_before_move(each.text)[0] for each in comments):
        return score
    nodes = tree_of(score)
    for node in (node for node in nodes.values() if node.move):
        parts = [split_words_before_move(text) for text in node.after]
        node.before += [words for words, _ in parts if words]
        node.after = [rest for _, rest in parts if rest]
    return score_of(score.start, nodes[START], score.result)


def draft_position(position: ParsedPosition, span: Span, number: int, words: Mapping[str, str]) -> Draft:
    board, tags = position.board, dict(position.tags)
    title, name = position.title or position.name, position.name or position.title
    if "PuzzleId" in tags:
        ideas = ", ".join(_motifs(main_themes(position.themes) or position.themes[:2], words))
        title, name = position.title or ideas[:1].upper() + ideas[1:], f"puzzle {name}"
    if position.name and "PuzzleId" not in tags:
        tags["id"] = position.name
    if position.also:
        tags["bm"] = " ".join(position.solution[:1] + position.also)
    tags |= {"am": " ".join(position.avoid), "dm": str(position.mate_in or "")}
    mate = words["import_mate_in" if position.mate_in > 0 else "import_mated_in"].format(
        number=abs(position.mate_in)
    )
    task = mate if position.mate_in and position.solution else ""
    sentences = [
        words[key].format(moves=", ".join(f"`{move}`" for move in moves))
        for key, moves in (("import_also", position.also), ("import_avoid", position.avoid))
        if moves
    ] + [mate] * bool(position.mate_in and not task)
    paragraphs = [" ".join(sentences), *(with_moves_marked(text, board) for text in position.comments)]
    played = _played(position)
    line = solution = board.variation_san(played)
    # Only a table in Lichess's form is sure to give one best move, and the line to its end.
    if position.last_move and played:
        solution = with_key_sign(board, played)
        paragraphs += [] if position.comments else [outcome(board, played, position.themes, words)]
    fields: dict[str, YamlValue] = {
        "title": title,
        "fen": board.fen(),
        "last_move": position.last_move,
        "teaching": position.teaching or None,
        "themes": ", ".join(_motifs(position.themes, words)),
        "task": task or (words["import_find_mistake"] if position.avoid and not position.solution else ""),
        "stars": str(stars_for(tags.get("Rating", "")) or "") * position.is_exercise,
        "solution": solution,
        "text": BlockText("\n\n".join(filter(None, paragraphs))),
        "tags": tags,
    }
    content = digest(line, *position.also, "", *position.avoid, position.title, *position.comments)
    fingerprint = f"{digest(board.epd(), position.name)}-{content}"
    kind: Kind = "exercise" if position.is_exercise else "position"
    count = len(position.solution) + count_marked("\n".join(paragraphs))
    address = f"id {position.name}" if position.name else ""
    return Draft(kind, span, number, fingerprint, fields, name, tags, {}, count, address, board.board_fen())


def _played(position: ParsedPosition) -> list[chess.Move]:
    board = position.board.copy(stack=False)
    return [board.push_san(san) for san in position.solution]


def theme_name(theme: str, words: Mapping[str, str]) -> str:
    """A Lichess theme such as `backRankMate`, in the book's words. Any other stays as it is."""
    if mate := re.fullmatch(r"mateIn(\d)", theme):
        return words["theme_mate_in"].format(number=mate[1])
    if not re.fullmatch("[a-z][A-Za-z0-9]*", theme):
        return theme
    parts = re.sub("(?=[A-Z])", " ", theme).lower()
    return words.get("theme_" + parts.replace(" ", "_"), parts)


def _motifs(themes: Sequence[str], words: Mapping[str, str]) -> list[str]:
    implied = {"mate"} if any(theme.startswith("mateIn") for theme in themes) else set()
    return [theme_name(theme, words) for theme in themes if theme not in _NOT_MOTIFS | implied]


def content_digest(score: Score) -> str:
    return digest(*map(_essence, score.items), score.result.strip("*"))


def _essence(item: Item) -> str:
    if isinstance(item, Move):
        return f"{item.move.uci()} {item.nags}"
    return "{" + " ".join(item.text.split()) if isinstance(item, Comment) else "()"[not item.opens]


def digest(*parts: str) -> str:
    """Files keep these for ever, so what goes into one must never change."""
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:10]
