"""Claims about the board itself. They need no engine and no formula."""

from __future__ import annotations

import re
from collections.abc import Callable

import chess

from builder.compose.prose.board_facts import Material, after_move, bearing_on, pawn_states, pins, surplus
from builder.compose.prose.claims import Verdict, entry
from builder.compose.prose.context import COUNT, MOVE, SIDE, ProseContext, read_count
from builder.diagnostics import Fault, counted
from builder.formulas.exchange import material_balance
from builder.source.located import Scalar

_KIND, _SQUARE = "(?:king|queen|rook|bishop|knight|pawn)", "[a-h][1-8]"
_OWNER = "(?:[Tt]he(?: [Ww]hite| [Bb]lack)?|(?:White|Black)['’]s)"
_PIECE = rf"{_OWNER} (?:{_KIND}(?: on {_SQUARE})?|{_SQUARE}(?:-| ){_KIND}|[a-h]-pawn)"
_TARGET = f"(?:{_PIECE}|{_SQUARE})"
_TARGETS = rf"(?P<targets>{_TARGET}(?:(?:,| and) {_TARGET})*)"
_IS = "is(?P<negated> not)?"
_TIMES = f"once|twice|{COUNT} times"
_PAWN_STATE = "(?P<state>passed|isolated|doubled)"
_AMOUNT = f"(?:the exchange|(?:an?|the|{COUNT}) (?:queen|rook|piece|pawn)s?)"
_AMOUNTS = f"{_AMOUNT}(?: and {_AMOUNT})*"
_FOR = f"(?: for (?P<given>{_AMOUNTS}))?"

Fact = tuple[bool, str]
"""Whether something is so, and a sentence that says how things stand."""


class _NoSuchPiece(Exception):
    """The claim names a piece that is not there, so it is false even if it is a denial."""


def _fact(pattern: str, example: str) -> Callable[[Callable[..., Fact]], Callable[..., Verdict]]:
    """Enter a function of the board as a claim. The group `negated` turns it round."""

    def enter(function: Callable[..., Fact]) -> Callable[..., Verdict]:
        def claim(context: ProseContext, negated: str = "", **groups: str) -> Verdict:
            try:
                holds, truth = function(context.scored.board, **groups)
            except _NoSuchPiece as absent:
                return Verdict(False, str(absent))
            return Verdict(holds != bool(negated), truth)

        return entry(pattern, example)(claim)

    return enter


def _find(board: chess.Board, text: str, side: chess.Color | None = None) -> chess.Square:
    """The square that `text` names. `side` owns a piece that is named by its kind alone."""
    square, file = re.search(_SQUARE, text), re.search("([a-h])-pawn", text)
    if not (kind := re.search(_KIND, text)):
        return chess.parse_square(text)
    colour = re.search("white|black", text.lower())
    side = colour[0] == "white" if colour else None if square else side
    place = square[0] if square else file[1] if file else ""
    found = [
        at
        for at, piece in board.piece_map().items()
        if chess.piece_name(piece.piece_type) == kind[0]
        and side in (None, piece.color)
        and chess.square_name(at).startswith(place)
    ]
    if len(found) > 1:
        hint = f"write '{_name(board, found[0])}', or name another square"
        raise Fault("ambiguous-piece", f"'{text}' could be more than one piece", hint)
    if not found:
        name = " ".join(filter(None, ["" if side is None else chess.COLOR_NAMES[side], kind[0]]))
        raise _NoSuchPiece(f"there is no {name}" + (f" on {place}" + "-file" * bool(file)) * bool(place))
    return found[0]


def _name(board: chess.Board, square: chess.Square) -> str:
    kind = board.piece_type_at(square)
    return (f"the {chess.piece_name(kind)} on " if kind else "") + chess.square_name(square)


def _names(board: chess.Board, squares: chess.SquareSet) -> str:
    return " and ".join(_name(board, square) for square in squares) or "nothing"


def _side(side: chess.Color) -> str:
    return chess.COLOR_NAMES[side].title()


def _reaches(board: chess.Board, piece: str, targets: str, *, own: bool) -> list[Fact]:
    square = _find(board, piece)
    side, verb, facts = bool(board.color_at(square)), "defend" if own else "attack", []
    for text in re.split(r",\s+|\s+and\s+", targets):
        target = _find(board, text, side == own)
        holds = target in board.attacks(square) and board.color_at(target) in (None, side == own)
        does = f"{verb}s" if holds else f"does not {verb}"
        facts.append((holds, f"{_name(board, square)} {does} {_name(board, target)}"))
    return facts


@_fact(
    rf"(?P<piece>{_PIECE}) (?:(?P<attacks>attacks|forks)|defends|protects|guards) {_TARGETS}",
    "the pawn on d4 attacks e5",
)
def _attacks(board: chess.Board, piece: str, targets: str, attacks: str = "") -> Fact:
    return min(_reaches(board, piece, targets, own=not attacks))


@_fact(
    rf"(?P<piece>{_PIECE}) (?P<negated>does not|no longer) (?:(?P<attack>attack)|defend|protect|guard)s?"
    rf" (?P<target>{_TARGET})",
    "the pawn on d6 does not defend e5",
)
def _does_not_attack(board: chess.Board, piece: str, target: str, attack: str = "") -> Fact:
    return _reaches(board, piece, target, own=not attack)[0]


@_fact(
    rf"(?P<piece>{_PIECE}) {_IS} pinned(?: (?:to|against) (?P<to>{_PIECE}))?(?: by (?P<by>{_PIECE}))?",
    "the knight on c6 is pinned",
)
def _pinned(board: chess.Board, piece: str, to: str = "", by: str = "") -> Fact:
    square = _find(board, piece)
    side, found = board.color_at(square), list(pins(board, square))
    behind, attacker = to and _find(board, to, side), by and _find(board, by, not side)
    how = " and ".join(f"to {_name(board, pin.to)} by {_name(board, pin.by)}" for pin in found)
    holds = any(behind in ("", pin.to) and attacker in ("", pin.by) for pin in found)
    return holds, f"{_name(board, square)} is " + (f"pinned {how}" if found else "not pinned")


def _occupied(board: chess.Board, text: str) -> tuple[chess.Square, chess.Color]:
    square = _find(board, text)
    if (side := board.color_at(square)) is None:
        raise _NoSuchPiece(f"nothing stands on {text}")
    return square, side


def _count_on(board: chess.Board, piece: str, state: str, times: str) -> Fact:
    square, side = _occupied(board, piece)
    attacked = state == "attacked"
    found = bearing_on(board, side != attacked, square)
    holds = len(found) == read_count(times.split()[0]) if times else bool(found) != state.startswith("un")
    return (
        holds,
        f"{_name(board, square)} is {'attacked' if attacked else 'defended'} by {_names(board, found)}",
    )


@_fact(
    rf"(?P<piece>{_TARGET}) {_IS} (?P<state>attacked|(?:un)?(?:defended|protected))(?: (?P<times>{_TIMES}))?"
    rf"(?: and (?P<second>attacked|(?:un)?(?:defended|protected))(?: (?P<second_times>{_TIMES}))?)?",
    "the bishop on c4 is undefended",
)
def _defended(
    board: chess.Board, piece: str, state: str, times: str = "", second: str = "", second_times: str = ""
) -> Fact:
    states = [(state, times), *[(second, second_times)] * bool(second)]
    return min(_count_on(board, piece, *each) for each in states)


@_fact(
    rf"(?P<piece>{_PIECE}) {_IS} the only defender of (?P<target>{_TARGET})",
    "the knight on c6 is the only defender of e5",
)
def _only_defender(board: chess.Board, piece: str, target: str) -> Fact:
    square, side = _occupied(board, piece)
    if board.color_at(defended := _find(board, target, side)) == (not side):
        return False, f"{_name(board, defended)} is {_side(not side)}'s"
    found = bearing_on(board, side, defended)
    return list(found) == [square], f"{_name(board, defended)} is defended by {_names(board, found)}"


@_fact(rf"(?P<piece>{_TARGET}) {_IS}(?: an?)? {_PAWN_STATE}(?: pawn)?", "the pawn on d5 is passed")
def _pawn(board: chess.Board, piece: str, state: str) -> Fact:
    square, _ = _occupied(board, piece)
    holds = board.piece_type_at(square) == chess.PAWN and state in pawn_states(board, square)
    return holds, f"{_name(board, square)} is {'not ' * (not holds)}{state}"


@_fact(
    rf"{SIDE} has (?:an?|(?P<negated>no)) {_PAWN_STATE} pawn(?: on (?P<square>{_SQUARE}))?",
    "White has a passed pawn",
)
def _has_pawn(board: chess.Board, side: str, state: str, square: str = "") -> Fact:
    pawns = board.pieces(chess.PAWN, side == "White")
    found = [chess.square_name(pawn) for pawn in pawns if state in pawn_states(board, pawn)]
    truth = f"{side}'s {state} pawns: {', '.join(found)}" if found else f"{side} has no {state} pawn"
    return square in found if square else bool(found), truth


@_fact(
    rf"[Tt]he (?P<file>[a-h])(?:-| )file {_IS} (?:open|(?P<half>half|semi)-open(?: for {SIDE})?)",
    "the d-file is open",
)
def _open_file(board: chess.Board, file: str, half: str = "", side: str = "") -> Fact:
    pawns = board.pawns & chess.BB_FILES[chess.FILE_NAMES.index(file)]
    free = [_side(colour) for colour in chess.COLORS if not pawns & board.occupied_co[colour]]
    holds = len(free) == 1 and side in ("", free[0]) if half else not pawns
    return holds, f"the {file}-file holds " + (_names(board, chess.SquareSet(pawns)) if pawns else "no pawn")


def _amount(text: str) -> Material:
    totals = dict.fromkeys(("queen", "rook", "piece", "pawn"), 0)
    for part in re.split(r"\s+and\s+", text) if text else ():
        number, kind = part.split()
        if kind == "exchange":
            totals["rook"] += 1
            totals["piece"] -= 1
        else:
            totals[kind.removesuffix("s")] += 1 if number in ("a", "an", "the") else read_count(number)
    return Material(*totals.values())


def _balance(board: chess.Board) -> str:
    def extra(side: chess.Color) -> str:
        kinds = zip(surplus(board, side), ("queen", "rook", "piece", "pawn"), strict=True)
        return " and ".join(counted(number, kind) for number, kind in kinds if number > 0)

    white, black = extra(chess.WHITE), extra(chess.BLACK)
    if white and black:
        return f"White has {white} for {black}"
    return f"{_side(bool(white))} is {white or black} up" if white or black else "material is level"


@_fact(rf"{SIDE} is (?P<amount>{_AMOUNTS}) (?P<way>up|ahead|down|behind){_FOR}", "White is a pawn up")
def _material(board: chess.Board, side: str, amount: str, way: str, given: str = "") -> Fact:
    claimed = [won - lost for won, lost in zip(_amount(amount), _amount(given), strict=True)]
    return list(surplus(board, (side == "White") == (way in ("up", "ahead")))) == claimed, _balance(board)


entry(rf"{SIDE} is (?P<way>up|down) (?P<amount>{_AMOUNTS}){_FOR}", "Black is down a piece")(_material)


@_fact(rf"(?:[Tt]he )?[Mm]aterial {_IS} (?:level|equal|even)", "material is level")
def _level(board: chess.Board) -> Fact:
    return material_balance(board, chess.WHITE) == 0, _balance(board)


@_fact(rf"{SIDE} has the (?:bishop pair|two bishops)", "White has the bishop pair")
def _bishop_pair(board: chess.Board, side: str) -> Fact:
    def has_pair(colour: chess.Color) -> bool:
        bishops = board.pieces_mask(chess.BISHOP, colour)
        return bool(bishops & chess.BB_LIGHT_SQUARES and bishops & chess.BB_DARK_SQUARES)

    owners = [_side(colour) for colour in chess.COLORS if has_pair(colour)]
    return owners == [side], f"{' and '.join(owners) or 'neither side'} can count two bishops"


@_fact(rf"{SIDE} {_IS} (?P<state>in check|(?:check)?mated|stalemated)", "Black is in check")
def _in_check(board: chess.Board, side: str, state: str) -> Fact:
    test = {"i": board.is_check, "s": board.is_stalemate}.get(state[0], board.is_checkmate)
    holds = side == _side(board.turn) and test()
    return holds, f"{side} is {'not ' * (not holds)}{' '.join(state.split())}"


_REPLIES = f"(?:only )?(?P<count>{COUNT}|no) legal (?:moves?|reply|replies)"


def _legal_moves(board: chess.Board) -> str:
    moves = sorted(map(board.san, board.legal_moves))
    listed = f": {', '.join(moves)}" if 0 < len(moves) <= 8 else ""
    return f"{_side(board.turn)} has {counted(len(moves), 'legal move')}{listed}"


@_fact(rf"{SIDE} has {_REPLIES}", "Black has two legal moves")
def _has_moves(board: chess.Board, side: str, count: str) -> Fact:
    if side != _side(board.turn):
        hint = f"name a move first, as in {{Qh5+ leaves {count} legal replies}}"
        raise Fault("wrong-side", f"{side} is not to move", hint)
    return board.legal_moves.count() == read_count(count), _legal_moves(board)


@entry(rf"(?P<move>{MOVE}) (?:leaves|allows) {_REPLIES}", "Qh5+ leaves one legal reply")
def _leaves_replies(context: ProseContext, move: Scalar, count: str) -> Verdict:
    board = after_move(context.scored.board, context.move(move))
    return Verdict(board.legal_moves.count() == read_count(count), f"after {move}, {_legal_moves(board)}")


@entry(rf"(?P<move>{MOVE}) is the only legal (?:move|reply)", "Kh8 is the only legal move")
def _only_legal(context: ProseContext, move: Scalar) -> Verdict:
    board = context.scored.board
    return Verdict(list(board.legal_moves) == [context.move(move)], _legal_moves(board))
