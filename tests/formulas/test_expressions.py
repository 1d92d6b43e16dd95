import pickle
import random

import chess
import pytest

from builder.diagnostics import Fault
from builder.formulas import PositionFeatures, ProjectTerm, parse_expression
from tests.formulas.random_expressions import TERMS, random_boards, random_expression

OUTPOST = "piece == 'knight' and to_rank >= 5 and defenders('pawn') > 0 and attackers('pawn') == 0"
MIDDLEGAME = "r2qk2r/pp3ppp/2np4/4p1B1/4P3/2N5/PPP2PPP/R2QK2R w KQkq - 0 1"


def counted(text, fen=MIDDLEGAME):
    board, expression = chess.Board(fen), parse_expression(text)
    values = {board.san(m): PositionFeatures(board).play(m).evaluate(expression) for m in board.legal_moves}
    return {san: value for san, value in values.items() if value}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (OUTPOST, {"Nd5": 1}),
        (OUTPOST.replace("'knight'", "‘knight’").replace(" and ", "\n  and\u00a0"), {"Nd5": 1}),
        ("captured == 'queen' and to_file == 'd' and to_file == 4 and 'c' < to_file", {"Bxd8": 1}),
        ("captured and capture", {"Bxd8": 1, "Qxd6": 1}),
        ("−2 × (captured in ['queen', 'rook'])", {"Bxd8": -2}),
        ("castling * defenders('rook')", {"O-O": 1}),
    ],
)
def test_what_an_expression_counts(text, expected):
    assert counted(text) == expected


def test_ranks_are_seen_from_the_movers_side():
    assert counted(OUTPOST, chess.Board(MIDDLEGAME).mirror().fen()) == {"Nd4": 1}


def plain_facts(board, move):
    """Worked out the slow way, on the board after the move."""
    after = board.copy()
    after.push(move)

    def bearing(side):
        kinds = [chess.piece_name(after.piece_type_at(at)) for at in after.attackers(side, move.to_square)]
        return lambda kind="": kinds.count(kind) if kind else len(kinds)

    taken = chess.PAWN if board.is_en_passant(move) else board.piece_type_at(move.to_square)
    facts = {"defenders": bearing(board.turn), "attackers": bearing(not board.turn)}
    facts["piece"] = chess.piece_name(board.piece_type_at(move.from_square))
    facts["captured"] = chess.piece_name(taken) if taken else ""
    for end, square in (("from", move.from_square), ("to", move.to_square)):
        facts[f"{end}_rank"] = square // 8 + 1 if board.turn else 8 - square // 8
        facts[f"{end}_file"] = square % 8 + 1
    return facts


def test_random_expressions_count_as_python_would():
    chance = random.Random(16)
    pairs = [random_expression(chance) for _ in range(60)]
    parsed = [(parse_expression(text), compile(plain, "", "eval"), text) for text, plain in pairs]
    for board in random_boards(chance, 5):
        for move in board.legal_moves:
            features = PositionFeatures(board).play(move)
            names = plain_facts(board, move) | {term: features.value(term) for term in TERMS}
            for expression, code, text in parsed:
                assert features.evaluate(expression) == eval(code, names), (text, board.fen(), move)


@pytest.mark.parametrize(
    ("text", "at", "hint"),
    [
        ("check + to_rnak", "to_rnak", "'to_rank'"),
        ("‘é’ == piece", "‘é’", "choose from"),
        ("piece == 'knigth'", "'knigth'", "'knight'"),
        ("piece == knight", "knight", "quotes"),
        ("piece = 'knight'", "=", "=="),
        ("check AND capture", "AND", "small letters"),
        ("check # and capture", "#", "comment"),
        ("defender('pawn')", "defender", "'defenders'"),
        ("defenders > 0", "defenders", "defenders('pawn')"),
        ("defenders(1)", "defenders(1)", "defenders('pawn')"),
        ("to_rank == '5'", "'5'", "only piece"),
        ("to_file == 'i'", "'i'", "choose from"),
        ("captured > 3", "3", "'capture'"),
        ("piece < 'rook'", "'rook'", "piece == "),
        ("2 * captured", "captured", "compare it"),
        ("0.5 * check", "0.5", "weight"),
        ("capture / 2", "capture / 2", "+ - *"),
        ("2 ** 99", "2 ** 99", "+ - *"),
        ("at_stake", "at_stake", "about a move"),
        ("check +", "+", "missing"),
        ("check.__class__", "check.__class__", "+ - *"),
        ("open('x')", "open", "choose from"),
    ],
)
def test_a_slip_is_pointed_at(text, at, hint):
    with pytest.raises(Fault) as raised:
        parse_expression(f"  {text}", locate=lambda start, length: f"  {text}"[start : start + length])
    assert (raised.value.span, hint in raised.value.hint) == (at, True), raised.value.hint


@pytest.mark.parametrize(
    "text",
    [
        "+".join(["1"] * 200),
        "-" * 1500 + "1",
        "1 " * 5000,
        "(1 < " * 60 + "1" + " < 1)" * 60,
        "mobility * " * 4 + "1",
        "(99999999999 > 1)",
    ],
)
def test_an_oversized_expression_is_refused(text):
    with pytest.raises(Fault) as raised:
        parse_expression(text)
    assert raised.value.code == "too-large"


def test_any_text_gives_an_expression_or_a_fault():
    chance, outcomes = random.Random(3), set()
    move = PositionFeatures(chess.Board()).play(chess.Move.from_uci("e2e4"))
    junk = [
        *"()[],'\".:\\\0é ",
        "",
        "",
        " in ",
        " is ",
        "None",
        "lambda",
        "1e9",
        "1j",
        "b''",
        "\ud800",
        "*",
        "if",
    ]
    for _ in range(1500):
        text = random_expression(chance, 1)[0]
        at = chance.randrange(len(text))
        try:
            expression = parse_expression(text[:at] + chance.choice(junk) + text[at + chance.randint(0, 3) :])
            outcomes.add(type(move.evaluate(expression)))
        except Fault:
            outcomes.add(Fault)
    assert outcomes == {int, Fault}


def test_a_term_keeps_its_definition_in_another_process_and_in_a_caches_key():
    first, second = (ProjectTerm("own", "", "", text, parse_expression(text)) for text in ("2", "3"))
    move = PositionFeatures(chess.Board()).play(chess.Move.from_uci("e2e4"))
    assert [move.value(pickle.loads(pickle.dumps(term))) for term in (first, second)] == [2, 3]
    assert repr(first) != repr(second)
