import json
import random
import textwrap

import chess
import pytest

from builder.analysis import Variation
from builder.compose.prose.board_facts import pins
from builder.document import Line, Paragraph, Position, find_all, plain
from builder.source.scores import SearchKey, StoredScore, position_key, write_scores

SPANISH = "after: 1. e4 e5 2. Nf3 Nc6 3. Bb5 d6 4. d4\n"
GAMBIT = "after: 1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. Bg5\n"
ENDING = "fen: 3r2k1/p4ppp/8/3P4/8/1P6/1P1R2PP/3R2K1 w - - 0 30\n"
SCHOLAR = "after: 1. e4 e5 2. Bc4 Nc6 3. Qh5\n"
GAME = SCHOLAR + "played: Nf6\ncontinued: 4. Qxf7# 1-0\n"
TWO_MATES = "fen: 6k1/5ppp/8/8/8/8/8/RR4K1 w - - 0 1\n"
STALEMATE = "fen: 7k/8/5K2/8/8/8/8/6Q1 w - - 0 1\n"


@pytest.fixture
def write(project):
    def compose(text, board, files=None):
        own = {"positions/gambit.yaml": f"{board}tables: false\ntext: |\n{textwrap.indent(text, '  ')}\n"}
        opened = project(own | (files or {}))
        return next(find_all(opened.compose("v1"), Position)), list(opened.report)

    return compose


def codes(result):
    return [found.code for found in result[1]]


def printed(position):
    return " ".join(plain(p.children) for p in find_all(position.text, Paragraph))


def scores(*searches):
    """The store's file for the position, from (FEN, moves left out, line, score)."""
    stored = {
        SearchKey(position_key(fen), without): StoredScore(
            Variation((*line.split(),), score, 18), 18, True, "E"
        )
        for fen, without, line, score in searches
    }
    return {"content/scores/positions/gambit.jsonl": write_scores(stored)}


def fen_after(moves):
    board = chess.Board()
    for san in moves.split():
        board.push_san(san)
    return board.fen()


@pytest.mark.parametrize(
    ("board", "true", "false"),
    [
        (SPANISH, "the knight on c6 is pinned", "the knight on f3 is pinned"),
        (
            SPANISH,
            "Black's c6-knight is pinned to the king by the bishop on b5",
            "the white knight on c6 is pinned",
        ),
        (SPANISH, "the pawn on d6 is not pinned", "the knight on f6 is not pinned"),
        (GAMBIT, "the knight on f6 is pinned to the queen", "the knight on f6 is pinned to the king"),
        (GAMBIT, "after 4...Be7 the knight on f6 is not pinned", "after 4...Be7, the knight on f6 is pinned"),
        (SPANISH, "the pawn on d4 attacks e5", "the pawn on d4 attacks d5"),
        (SPANISH, "The knight on f3 attacks the pawn on e5", "the knight on f3 attacks d4"),
        (SPANISH, "the pawn on d6 defends e5", "the pawn on d4 defends e5"),
        (SPANISH, "the knight on c6 defends e5 and a7", "the knight on c6 defends e5 and b7"),
        (SPANISH, "the bishop on b5 does not attack the king", "the bishop on b5 does not attack c6"),
        (SPANISH, "the bishop on b5 is undefended", "the pawn on d4 is undefended"),
        (SPANISH, "e5 is attacked twice and defended twice", "e5 is attacked twice and defended once"),
        (SPANISH, "the pawn on b7 is the only defender of c6", "the pawn on d6 is the only defender of e5"),
        (ENDING, "the pawn on d5 is defended twice", "the rook on d2 is the only defender of d5"),
        (ENDING, "the pawn on d5 is passed", "the pawn on a7 is passed"),
        (ENDING, "the d-pawn is isolated", "the pawn on g2 is isolated"),
        (ENDING, "b3 is a doubled pawn", "the rook on d2 is doubled"),
        (ENDING, "Black has no passed pawn", "White has a passed pawn on b3"),
        (ENDING, "the e-file is open", "the d-file is open"),
        (ENDING, "the d-file is half-open for Black", "the d-file is half-open for White"),
        (ENDING, "White is a rook and a pawn up", "White is a pawn up"),
        (SPANISH, "after 4...exd4 Black is a pawn up", "after 4...exd4 White is a pawn up"),
        (SPANISH, "after 4...a6 5. Bxc6+, Black is down a piece", "after 4...a6 5. Bxc6+ material is level"),
        (SPANISH, "after 4...a6 5. Nxe5 dxe5 Black is a piece up for a pawn", "White is the exchange up"),
        (SPANISH, "after 4...a6 5. Bxc6+ bxc6 Black has the bishop pair", "Black has the bishop pair"),
        (SCHOLAR, "after 3...a6 4. Bxf7+ Black has one legal move", "Black has 3 legal moves"),
        (SCHOLAR, "after 3...a6, Bxf7+ leaves one legal reply", "after 3...a6, Qxf7# leaves one legal reply"),
        (SCHOLAR, "after 3...a6 4. Bxf7+, Ke7 is the only legal move", "g6 is the only legal move"),
        (SCHOLAR, "after 3...Nf6 4. Qxf7# Black is mated", "Black is in check"),
        (SCHOLAR, "after 3...Nf6 4. Qxf7# White is winning", "after 3...Nf6 4. Qxf7# the game is level"),
        (TWO_MATES, "Ra8 mates in 1", "Ra8 mates in 0"),
        (GAME, "the game went 3...Nf6 4. Qxf7# 1-0", "the game went 3...g6"),
        (GAME, "the game ended 3...Nf6 4. Qxf7#", "the game ended 3...Nf6"),
        (GAME, "the game went Nf6", "the game went 3...Nf6 4. Qxe5+"),
        (GAME, "after 3...Nf6 the game went 4. Qxf7#", "after 3...a6 the game went 4. Qxf7#"),
        (GAME, "the game continued `3...Nf6`", "the game went 3...Nf6 1-0"),
        (GAMBIT, "S.C decides for Be7 over a6", "S.C decides for a6 over Be7"),
        (SPANISH, "S.M decides between Qg5 and a6", "S.K decides between Qg5 and a6"),
    ],
)
def test_a_true_claim_passes_and_a_false_one_fails(write, board, true, false):
    found = write(f"{{{true}}}\n{{{false}}}", board)[1]
    assert [(each.code, each.span.source_line.strip()) for each in found] == [("false-claim", f"{{{false}}}")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "{After 4... a6 5. Bxc6, Black's king is attacked}.",
            "After 4...a6 5.Bxc6+, Black’s king is attacked.",
        ),
        ("`4...exd4`; {now Black is a pawn up}.", "4...exd4; now Black is a pawn up."),
        ("`4...exd4`, but {material is level}.", "4...exd4, but material is level."),
        (
            "`4...Bd7`, and {then the knight on c6 is not pinned}",
            "4...Bd7, and the knight on c6 is not pinned",
        ),
        ("[`4...Bd7` unpins]{then the knight on c6 is not pinned}", "4...Bd7 unpins"),
        (
            "`4...exd4 5. Nxd4` {S.M(5. Nxd4)}, {S prefers 5. Nxd4 to a3}",
            "4...exd4 5.Nxd4 1, S prefers 5.Nxd4 to a3",
        ),
    ],
)
def test_a_claim_can_stand_anywhere_in_a_line(write, text, expected):
    position, found = write(text, SPANISH)
    assert (printed(position), found) == (expected, [])


def test_a_false_claim_says_what_is_so(write):
    found = write("{the pawn on e5 is undefended} {the rook on e5 attacks d4} {White is a pawn up}", SPANISH)[
        1
    ]
    assert [each.message for each in found] == [
        "the pawn on e5 is defended by the knight on c6 and the pawn on d6",
        "there is no rook on e5",
        "material is level",
    ]
    assert codes(write("{the knight is pinned} {White has 3 legal moves}", SPANISH)) == [
        "ambiguous-piece",
        "wrong-side",
    ]


def test_pins_to_the_king_are_those_of_the_rules():
    dice, board, pinned = random.Random(3), chess.Board(), 0
    for _ in range(1500):
        board = chess.Board() if board.is_game_over() or board.ply() > 80 else board
        board.push(dice.choice(list(board.legal_moves)))
        for square in chess.SquareSet(board.occupied & ~board.kings):
            side = board.color_at(square)
            if (truth := board.is_pinned(side, square)) or dice.random() < 0.05:
                assert any(pin.to == board.king(side) for pin in pins(board, square)) == truth
                pinned += truth
    assert pinned > 50


def test_of_two_mates_the_engine_prefers_neither(write):
    board = chess.Board(TWO_MATES[5:])
    rows = [
        {"score": 9999 if board.gives_checkmate(m) else 900, "depth": 9, "line": m.uci()}
        for m in board.legal_moves
    ]
    analysis = {"format": 1, "fen": board.fen(), "engine": "E", "threat": None}
    analysis["moves"] = sorted(rows, key=lambda row: (-row["score"], row["line"]))
    files = {"positions/analysis/gambit.json": json.dumps(analysis)}
    true = "{the engine prefers Ra8 to Ra7} {White mates in 1} {White is winning}"
    false = "{the engine prefers Ra8 to Rb8} {Ra8 is the only move} {Ra8 is the only win} {Black mates}"
    found = write(f"{true}\n{false}", TWO_MATES, files)[1]
    assert [(each.code, each.span.line) for each in found] == [("false-claim", 5)] * 4


def test_engine_claims_deep_in_a_line_use_the_store(write):
    text = "`3...g6 4. Qf3` {then the position is level}; {4...Nf6 is the only move}."
    assert codes(write(text, SCHOLAR)) == ["needs-analysis"] * 2
    fen = fen_after("e4 e5 Bc4 Nc6 Qh5 g6 Qf3")
    for second, expected in ((-600, []), (0, ["false-claim"])):
        stored = scores((fen, (), "g8f6", 20), (fen, ("g8f6",), "d8e7", second))
        assert codes(write(text, SCHOLAR, stored)) == expected


@pytest.mark.parametrize(
    ("board", "text", "expected"),
    [
        (GAME, "`3...g6` held. **`3...Nf6`** and **`4. Qxf7# 1-0`**", []),
        (GAME, "**`3...Nf6 4. Qxe5+`**", ["not-the-game"]),
        (GAME, "`3...a6` **`4. Qxf7#`**", ["not-the-game"]),
        (GAME + "solution: g6\n", "", []),
        (SCHOLAR + "played: Nf6\n", "**`3...g6`** {the game went 3...Nf6}", []),
        (SCHOLAR + "played: Nf6\n", "{the game went 3...Nf6 4. Qxf7#}", ["missing-key"]),
        (SCHOLAR + "played: g6\ncontinued: 1-0\n", "**`3...g6 4. Qf3`**", ["not-the-game"]),
        (SCHOLAR + "played: Nf6\ncontinued: 3... Nf6 4.Qxf7#\n", "{the game went Nf6 Qxf7}", []),
        (SCHOLAR + "continued: Nf6 Qxf7\n", "{played} {the game went Nf6 Qxf7}", []),
        (SCHOLAR + "played: g6\ncontinued: 3...Nf6\n", "", ["other-position"]),
        (SCHOLAR + "played: Nf6\ncontinued: 4. Qxf8\n", "{the game went Nf6} {played}", ["illegal-move"]),
        (TWO_MATES + "played: Kh1\ncontinued: 30... h6 31. Kg1\n", "**`1. Kh1 h6`** **`2. Kg1`**", []),
        (GAME + "game: {result: 0-1}\n", "", ["two-results"]),
        (GAME.replace("1-0", "0-1"), "", ["wrong-result"]),
        (TWO_MATES + "played: Ra8\ngame: {result: ½-½}\n", "", ["wrong-result"]),
        (TWO_MATES, "`1. Ra8# 0-1`, `1. Rb8# 1-0`, `1. Kh1 0-1`", ["wrong-result"]),
        (STALEMATE, "`1. Qg6 1-0`, `1. Qg6 ½-½`", ["wrong-result"]),
    ],
)
def test_the_game_is_told_from_analysis(write, board, text, expected):
    assert codes(write(text, board)) == expected


def test_the_rest_of_the_game_prints_in_bold(write):
    position, _ = write("{continued}", GAME)
    (line,) = find_all(position.text, Line)
    assert (printed(position), line.main, line.result) == ("3...Nf6 4.Qxf7#", True, "1-0")
    (found,) = write("**`3...Nf6 4. Qxe5+`**", GAME)[1]
    assert (found.severity, found.message) == ("warning", "the game went 4.Qxf7#, not 4.Qxe5+")
    assert found.span.source_line[found.span.column - 1 :].startswith("Qxe5")


@pytest.mark.parametrize(
    ("text", "alarms"),
    [
        ("The knight on f6 is strong.", 1),
        ("The knight on f6 comes by `4...Nf6`.", 0),
        ("The knight on c6, the bishop on b5 and White's\npawns on d4 and e4.", 0),
        ("The white knight on c6, the e5-bishop, and his pawns on d6 and d5.", 3),
        ("A knight on d5 is good; he puts the rook on e1 and the bishop on e3.", 0),
        ("The rook on e1 would help.", 0),
    ],
)
def test_a_piece_that_is_nowhere_gets_a_warning(write, text, alarms):
    found = write(text, SPANISH)[1]
    assert [(each.severity, each.code) for each in found] == [("warning", "no-such-piece")] * alarms


def test_export_gives_the_rest_of_the_game(project, viveka):
    pgn = viveka("-C", project({"positions/gambit.yaml": GAME}).root, "export").stdout
    assert '[Result "1-0"]' in pgn
    assert " ".join(pgn.split()).endswith("3... Nf6 4. Qxf7# 1-0")


@pytest.mark.parametrize(
    ("claim", "holds"),
    [
        ("The knight on c6 is pinned.", True),
        ("The knight on f3 is pinned,", False),
        ("black's knight on c6 is pinned", True),
        ("white is a pawn up.", False),
    ],
)
def test_a_claim_may_hold_its_stop_and_a_side_in_small_letters(write, claim, holds):
    result = write(f"{{{claim}}}", SPANISH)
    assert (codes(result), printed(result[0])) == (["false-claim"] * (not holds), claim.replace("'", "’"))
