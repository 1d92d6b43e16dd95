"""Exercises from PGN: a puzzle, a gamebook chapter, or a training question inside a game."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

import chess

from builder.interchange.drafts import Draft, digest, main_line
from builder.interchange.prose import count_marked, with_moves_marked
from builder.interchange.records import ParsedGame
from builder.notation import SYMBOLS, move_number
from builder.notation.comments import FenDiagram, questions_in, read_remark, without_questions, write_shapes
from builder.notation.questions import in_language
from builder.notation.score import START, Move
from builder.notation.transcript import lay_out_movetext
from builder.notation.tree import MoveNode, excerpt, score_of, tree_of
from builder.yaml_writer import BlockText, YamlValue

_SHORT_LINE = 12


def looks_like_puzzle(draft: Draft) -> bool:
    return draft.kind == "game" and bool(draft.fields["fen"]) and 0 < draft.line.count(" ") <= _SHORT_LINE


def with_exercises(draft: Draft, game: ParsedGame, language: str, *, asked: bool = False) -> list[Draft]:
    """The exercise that `game` is, or the game after an exercise for each question in it.

    If `asked`, a game from a set position is an exercise, and so is each marked diagram in any other.
    """
    score, tags = game.score, game.tags
    gamebook = tags.get("ChapterMode") == "gamebook"
    meant = gamebook or tags.get("ContentType") == "Exercise" or (asked and score.is_set_up)
    if not draft.moves or not (meant or asked or "[%tqu" in str(draft.fields["moves"])):
        return [draft]
    nodes = tree_of(score)
    root = nodes[START]
    if meant or (score.is_set_up and _has_question(root)):
        solver, (first, *rivals) = tags.get("Orientation", "").lower(), root.children
        opponent_starts = gamebook and solver == chess.COLOR_NAMES[not score.start.turn]
        if opponent_starts and first.move and first.children and not rivals:
            played = (
                move_number(score.start)
                + first.move.san
                + "".join(SYMBOLS.get(n, "") for n in first.move.nags)
            )
            opening = MoveNode(after=[*root.after, played, *first.after], children=first.children)
            return [replace(_exercise(draft, first.move.board, opening, language), game=draft)]
        return [replace(_exercise(draft, score.start, root, language), game=draft)]
    exercises = []
    for index, node in nodes.items():
        marked = asked and node.move and not node.move.depth and _has_diagram(node)
        if node.children and (_has_question(node) or marked):
            board, part = score.board_after(index), excerpt(node)
            part.after = [text for text in node.after if questions_in(text)]
            exercise = _exercise(draft, board, part, language, f" at {board.board_fen()}")
            exercises.append(replace(exercise, name=f"{draft.name or 'game'} move {board.fullmove_number}"))
    return [*exercises, draft]


def _has_question(node: MoveNode) -> bool:
    return any(questions_in(text) for text in node.after)


def _has_diagram(node: MoveNode) -> bool:
    return any(read_remark(text).diagram is not None for text in node.after)


def _exercise(draft: Draft, board: chess.Board, root: MoveNode, language: str, part: str = "") -> Draft:
    """The comments at `root` are the task. Their arrows, which may give it away, open the solution."""
    task: list[str] = []
    kept: list[str] = []
    root = MoveNode(after=root.after, children=[replace(child) for child in root.children])
    for text in root.after:
        remark = read_remark(without_questions(text))
        task += [words for words in remark.paragraphs if not isinstance(words, FenDiagram)]
        kept += [f"@@StartFEN@@{fen}@@EndFEN@@" for fen in remark.paragraphs if isinstance(fen, FenDiagram)]
        kept += [write_shapes(list(remark.shapes))] * bool(remark.shapes)
        for question in (in_language(versions, language) for versions in questions_in(text)):
            task += question.words
            kept += _place_answers(question.answers, root, board)
    root.after = kept
    solution = score_of(board, root)
    moves = lay_out_movetext(solution)
    words = with_moves_marked(" ".join(" ".join(task).split()), board)
    fields: dict[str, YamlValue] = {
        key: value for key, value in draft.fields.items() if key not in ("moves", "tags")
    }
    fields |= {
        "fen": board.fen(),
        "task": words,
        "solution": BlockText(moves) if "{" in moves else moves,
        "tags": draft.tags,
    }
    identity = digest(draft.fingerprint.partition("-")[0], "exercise", part)
    return replace(
        draft,
        kind="exercise",
        fingerprint=f"{identity}-{digest(words, moves)}",
        fields=fields,
        moves=sum(1 for _ in solution.moves()) + count_marked(words),
        address=draft.address and draft.address + part,
        line=f"{board.board_fen()} {main_line(solution)}" if part else draft.line,
    )


def _place_answers(answers: list[tuple[str, str]], root: MoveNode, board: chess.Board) -> Iterator[str]:
    """Put each answer's words after its move, which becomes a variation if need be. Yields any left over."""
    for uci, words in answers:
        node = next((each for each in root.children if each.move and each.move.move.uci() == uci), None)
        if node is None:
            with suppress(ValueError):
                after = board.copy(stack=False)
                move = after.parse_uci(uci)
                node = MoveNode(Move(move, after.san_and_push(move), after, START, 1))
                root.children.append(node)
        if node and words:
            node.after = [words, *node.after]
        elif words:
            yield f"{uci}: {words}"
