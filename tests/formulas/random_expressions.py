"""Seeded expressions and positions, for the tests that hold two ways of counting equal."""

import chess

PIECES = ["pawn", "knight", "bishop", "rook", "queen", "king"]
# Random play from these soon castles, promotes and captures in passing.
STARTS = (
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 b kq - 0 1",
    "3rk3/8/8/2PpP3/8/8/8/3RK3 w - d6 0 1",
)
TERMS = ("material", "capture", "check", "activity", "centralisation", "mobility", "threat")


def random_boards(chance, plies):
    for start in STARTS:
        board = chess.Board(start)
        for _ in range(plies):
            if moves := list(board.legal_moves):
                yield board.copy(stack=False)
                board.push(chance.choice(moves))


def random_expression(chance, depth=3):
    """Its text, and Python that should give the same number."""
    pick = chance.choice
    if depth == 0 or chance.random() < 0.1:
        text = pick(
            [
                str(chance.randint(0, 6)),
                pick(TERMS),
                pick(["from_rank", "to_rank", "from_file", "to_file"]),
                f"{pick(['defenders', 'attackers'])}({pick(['', *map(repr, PIECES)])})",
                f"({pick(['piece', 'captured'])} {pick(['==', '!='])} {pick(['', *PIECES])!r})",
                f"(piece {pick(['in', 'not in'])} {tuple(chance.sample(PIECES, 2))})",
            ]
        )
        return text, text
    (a, plain_a), (b, plain_b), (c, plain_c) = (random_expression(chance, depth - 1) for _ in range(3))
    sign = pick(
        ["+", "-", "*", "+", "-", "<", "<=", ">", ">=", "==", "!=", "and", "or", "not", "minus", "chain"]
    )
    if sign in ("and", "or"):
        a, b = (f"+{each}" if each.isdigit() else each for each in (a, b))  # A bare number is refused here.
        return f"({a} {sign} {b})", f"bool({plain_a} {sign} {plain_b})"
    form = {"not": "(not {0})", "minus": "(-{0})", "chain": "({0} < {1} <= {2})"}.get(
        sign, f"({{}} {sign} {{}})"
    )
    return form.format(a, b, c), form.format(plain_a, plain_b, plain_c)
