"""One position of a game as a position file, with the move played and the rest of the game."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Mapping
from itertools import takewhile
from urllib.parse import urlsplit

from builder.diagnostics import Fault
from builder.interchange.drafts import Draft, draft_game
from builder.interchange.records import FileEntry, Parsed, ParsedGame, read_rating
from builder.notation import move_number
from builder.notation.score import START, Move, Score
from builder.notation.transcript import lay_out_movetext
from builder.yaml_writer import BlockText, YamlValue

_MOVE_NUMBER = re.compile(r"([0-9]{1,4}) ?(?:(\.\.\.?|\.?…|b(?:lack)?)|\.|w(?:hite)?)?", re.IGNORECASE)


def read_ply(text: str) -> int:
    """`34` or `34.` is White's 34th move, and `34...` or `34b` is Black's. White's first is ply 0."""
    if not (found := _MOVE_NUMBER.fullmatch(text.strip())) or not int(found[1]):
        raise ValueError(f"'{text}' is not a move number such as 34, or 34... for Black")
    return 2 * (int(found[1]) - 1) + bool(found[2])


def played_moves(score: Score) -> list[Move]:
    """The main line, up to any null move: what follows one is analysis."""
    return list(takewhile(lambda move: move.move, (move for _, move in score.main_line())))


def draft_game_position(
    game: Parsed, ply: int, entry: FileEntry, words: Mapping[str, str], *, anonymous: bool = False
) -> Draft:
    """The position before the move at `ply`. An `anonymous` one has ratings instead of names."""
    if not isinstance(game, ParsedGame):
        raise Fault("no-such-move", "this is a position, with no moves to choose from", "leave out --at")
    span, number = entry.span, entry.number
    score, moves = game.score, played_moves(game.score)
    boards, place = [score.start, *(move.board for move in moves)], ply - score.start.ply()
    if not 0 <= place < len(boards):
        hint = f"its positions run from {move_number(boards[0])} to {move_number(boards[-1])}"
        raise Fault("no-such-move", f"game {number} has no move {ply // 2 + 1}{'...' * (ply % 2)}", hint)
    board, whole = boards[place], draft_game(game, span, number, {})
    details, name = whole.details, whole.name
    if anonymous:
        details, name = _without_names(game, details, words)
    fields: dict[str, YamlValue] = {
        "fen": board.fen(),
        "teaching": game.teaching or None,
        "game": details,
        "played": moves[place].san if place < len(moves) else "",
        "continued": _continuation(moves[place:]),
    }
    identity = hashlib.sha256(board.epd().encode()).hexdigest()[:10]
    name = f"{name[:48]} move {board.fullmove_number}" if name.strip() else ""
    return Draft(
        "position", span, number, f"{identity}-game", fields, name, details=details, line=board.board_fen()
    )


def _continuation(moves: list[Move]) -> BlockText:
    """All but the first, without the annotator's signs and comments."""
    if len(moves) < 2:
        return BlockText("")
    rest = Score(moves[0].board)
    rest.items += (Move(m.move, m.san, m.board, START + place, 0) for place, m in enumerate(moves[1:]))
    return BlockText(lay_out_movetext(rest))


def _without_names(
    game: ParsedGame, details: Mapping[str, str], words: Mapping[str, str]
) -> tuple[dict[str, str], str]:
    """The details and the id's stem. A game's address would lead to the names, so only its host is kept."""
    ratings = [read_rating(game.tags.get(tag, "")) for tag in ("WhiteElo", "BlackElo")]
    rated = "–".join(str(rating or "?") for rating in ratings) if any(ratings) else ""
    event = re.sub(r"^Rated |\s*https?://\S+", "", details.get("event", ""))
    event = event[:1].upper() + event[1:]
    site = game.tags.get("Site", "")
    site = (
        urlsplit(site).hostname or ""
        if re.fullmatch(r"https?://[\w.-]+(/\S*)?", site)
        else details.get("site", "")
    )
    if rated:
        event = words["import_rated"].format(title=event, rating=rated).lstrip(", ")
    kept = {key: details.get(key, "") for key in ("year", "result")}
    return {"event": event, "site": site} | kept, f"rated {rated.replace('–', ' ')}" if rated else "game"
