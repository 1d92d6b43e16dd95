import json
import random
import textwrap
from pathlib import Path

import pytest

from builder.document import Claim, Line, Link, Listing, Paragraph, Ply, Position, Table, find_all, plain

DATA = Path(__file__).parent.parent / "data"
GAMBIT = "after: 1. d4 d5 2. c4 dxc4\ncandidates: Nf3, e3, Qa4+\n"
SCHOLAR = "after: 1. e4 e5 2. Bc4 Nc6 3. Qh5\n"
BERLIN = "fen: r1bqk2r/ppp2ppp/2p2n2/2b1p3/4P3/3P1N2/PPP2PPP/RNBQK2R w KQkq - 0 6\nplayed: h3\n"


@pytest.fixture
def write(project):
    """A position's text in, the composed position and the findings out."""

    def compose(text, board=GAMBIT, formulas="Phi, S"):
        analysis = {SCHOLAR: "scholar", BERLIN: "berlin"}.get(board)
        opened = project(
            {
                "positions/gambit.yaml": f"{board}text: |\n{textwrap.indent(text, '  ')}\n",
                "positions/analysis/gambit.json": analysis and (DATA / f"{analysis}.json").read_bytes(),
                "content/editions/v1.yaml": f"formulas: {formulas}\nchapters: one\n",
            }
        )
        return next(find_all(opened.compose("v1"), Position)), list(opened.report)

    return compose


def printed(position):
    return " ".join(plain(p.children) for p in find_all(position.text, Paragraph)).replace("\u00a0", " ")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("`Qa4`", "Qa4+"),
        ("`♘f3 ♞f6`", "Nf3 Nf6"),
        ("`3.Qa4+ Nc6\n4.Nf3`", "3.Qa4+ Nc6 4.Nf3"),
        ("`3. e3 e5 Bxc4` or `3... Nf6` and `4. Bxc4`", "3.e3 e5 4.Bxc4 or 3...Nf6 and 4.Bxc4"),
        ("`3. e3 b5` `3. e4` `3…e5`", "3.e3 b5 3.e4 3...e5"),
        ("`3. e4` `3. ... e5`", "3.e4 3...e5"),
        ("`-- Qxd4`", "...Qxd4"),
        ("`3. e3` `-- e5` `3... b5`", "3.e3 ...e5 3...b5"),
        ("`3. e3 -- 4. Bxc4`", "3.e3 -- 4.Bxc4"),
        ("{S.alpha} {S.α} {V.W} {Φ.T} {V.M at 3} {Φ.N at 7}", "1.25 1.25 −5 1.5 30 3.12"),
        ("{S(Nf3)} {V(Nf3)} {S.M(Qa4+)} {Φ(Q1)} {Phi.N(Q1)}", "0.50 10 −1 4.06 14"),
        ("{sum V(Nf3)}; {pick(S)}; {quadrant(Qa4)}; {count moves}", "5 + 5 = 10; Nf3; Q1; 29"),
        ("{equation V}", "V = 10·M + 2·C + 10·K + 5·D + A − 5·W"),
        ("{equation Φ}", "Φ = U + T·ln(1 + N)"),
        ("{Position gambit} of {count positions}, {chapter one}", "Position 1 of 1, chapter 1"),
        ("{S picks 3. Nf3}, [and why not]{S prefers\nNf3 to e3}?", "S picks 3.Nf3, and why not?"),
        ('"It\'s <b>&</b>" \\{\\{ 7*7 \\}\\} [sic]', "“It’s <b>&</b>” {{ 7*7 }} [sic]"),
    ],
)
def test_what_prints(write, text, expected):
    position, found = write(text)
    assert (printed(position), found) == (expected, [])


@pytest.mark.parametrize(
    ("text", "code", "mark"),
    [
        ("Fine.\nThen `3. Qa4+ Nf6` loses.", "illegal-move", "Nf6"),
        ("`e3` then `3. e3 e6 4. e3`", "illegal-move", "e3"),
        ("`Nd2 e5 Nf3`", "ambiguous-move", "Nf3"),
        ("`Qa4+=`", "ambiguous-move", "Qa4+="),
        ("`Nxf3`", "false-sign", "Nxf3"),
        ("`Qa4#`", "false-sign", "Qa4#"),
        ("`Sf3`", "bad-move", "Sf3"),
        ("`7. Nf3`", "wrong-move-number", "7."),
        ("`3. e3 e5 5. Bxc4`", "wrong-move-number", "5."),
        ("`...e5`", "wrong-move-number", "..."),
        ("`3. Qa4+ --`", "null-in-check", "--"),
        ("> a `e3`\n> and {S likes Nf3}", "unknown-phrase", "{S likes Nf3}"),
        ("[x]{S(Nf3)}", "unknown-phrase", "{S(Nf3)}"),
        ("{X(Nf3)}", "unknown-formula", "X"),
        ("{S.gamma}", "unknown-weight", "{S.gamma}"),
        ("{Φ picks Nf3}", "wrong-formula", "{Φ picks Nf3}"),
        ("{Φ(Q5)}", "bad-quadrant", "{Φ(Q5)}"),
        ("{Qa4 wins a pawn}", "needs-analysis", "{Qa4 wins a pawn}"),
        ("{data heldout.S.mean_loss}", "no-data", "{data heldout.S.mean_loss}"),
        ("\\{ so `e3 and", "unclosed-mark", "`"),
        ("{S picks e3", "unclosed-mark", "{"),
        ("[see](#gambti)", "bad-link", "#gambti"),
        ("![a](../../etc/passwd)", "outside-project", "../../etc/passwd"),
        ("![a](none.png)", "missing-image", "none.png"),
        ("|a|b|\n|-|-|\n|1|2|3|", "ragged-table", "|1|2|3|"),
        ("Then Nf3 is good.", "unmarked-move", "Nf3"),
        ("It scores 0.5 here.", "typed-score", "scores 0.5"),
    ],
)
def test_a_slip_is_marked_where_it_stands(write, text, code, mark):
    _, (found,) = write(text)
    span = found.span
    assert (found.code, span.source_line[span.column - 1 :][: span.length]) == (code, mark)
    assert span.column - 1 == span.source_line.rindex(mark)


@pytest.mark.parametrize(
    ("board", "true", "false"),
    [
        (GAMBIT, "S picks Nf3", "S picks e3"),
        (GAMBIT, "S picks Nf3", "S picks Nf3 from all moves"),
        (GAMBIT, "S ties Nf3 with Nc3", "S prefers Nf3 to Nc3"),
        (GAMBIT, "V prefers Nf3 to e4", "V ties Nf3 with e4"),
        (GAMBIT, "Φ points to Q1 and Q2", "Φ points to Q2"),
        (GAMBIT, "Φ prefers Q4 to Q3", "Φ points to Q1 and Q3"),
        (GAMBIT, "S.alpha > 1", "V.M(Qa4) = 0"),
        (BERLIN, "the engine prefers O-O", "the engine prefers Nxe5"),
        (BERLIN, "the engine prefers h3 to Nxe5", "the engine prefers Nxe5 to h3"),
        (BERLIN, "the engine disagrees with V", "the engine agrees"),
        (BERLIN, "Nxe5 loses a piece", "Nxe5 loses a rook"),
        # By the exchange count the pawn is free; a claim goes by the engine's line.
        (BERLIN, "V.M(Nxe5) = 1", "Nxe5 wins a pawn"),
        (BERLIN, "Nxe5 is a blunder", "h3 is a blunder"),
        (BERLIN, "Nxe5 leaves Black winning", "h3 leaves White better"),
        (BERLIN, "h3 keeps the game level", "Black threatens Qe7"),
        (SCHOLAR, "White threatens mate", "White threatens Qxe5"),
        (SCHOLAR, "White threatens Qxf7", "g6 allows mate"),
        (SCHOLAR, "Nf6 allows mate in one", "Nf6 allows mate in 2"),
        ("after: 1. e4 e5 2. Bc4 Nc6\n", "Qh5 threatens mate", "Qg4 threatens mate"),
    ],
)
def test_each_claim_can_hold_and_can_fail(write, board, true, false):
    position, found = write(f"{{{true}}} and {{{false}}}", board)
    assert [claim.holds for claim in find_all(position, Claim)] == [True, False]
    assert [(each.severity, each.code) for each in found] == [("error", "false-claim")]


def test_engine_values(write):
    position, found = write("{best} {played} {loss(Nxe5)} {eval(Nxe5)} {exchange(e5)}", BERLIN)
    assert (printed(position), found) == ("O-O h3 3.51 −3.47 1", [])


def test_symbols_promotions_and_bold(write):
    position, found = write("**`60. a8=N!? Kg6 +-`** `a8=Q 1-0`", "fen: 8/P6k/8/8/8/8/8/K7 w - - 0 60\n")
    main, side = find_all(position.text, Line)
    assert [(ply.uci, ply.nags) for ply in main.plies] == [("a7a8n", (5,)), ("h7g6", (18,))]
    assert (main.main, side.main, side.result, found) == (True, False, "1-0", [])


def test_markdown_blocks(write):
    position, found = write("2. `e3`\n3. [here](#one)\n\n|a|b|\n|-|-:|\n|x|{V.M}|")
    listing, table = position.text
    assert (type(listing), listing.start, len(listing.items), found) == (Listing, 2, 2, [])
    assert [link.target for link in find_all(listing, Link)] == ["#chapter-one"]
    assert (type(table), table.align, plain(table.rows[0][1])) == (Table, ("left", "right"), "10")


def test_a_jump_in_a_lists_numbers_is_kept(write):
    position, found = write("12. h3 is slow.\n\n15. So is this.\n16. And this.\n\nThen:\n\n1. a\n1. b")
    assert [(each.start, len(each.items)) for each in find_all(position, Listing)] == [
        (12, 1),
        (15, 2),
        (1, 2),
    ]
    assert [each.code for each in found] == ["unmarked-move"]


def test_a_solution_that_the_engine_refutes_is_questioned(project):
    def codes(move):
        analysis = (DATA / "berlin.json").read_bytes()
        opened = project(
            {
                "positions/gambit.yaml": f"{BERLIN}solution: {move}\n",
                "positions/analysis/gambit.json": analysis,
            }
        )
        opened.compose("v1")
        return [found.code for found in opened.report]

    assert (codes("6. Nxe5"), codes("6. h3")) == (["doubtful-solution"], [])


def test_random_prose_never_raises_and_prints_only_legal_moves(project):
    import chess

    pieces = [
        *"`{}[]()*_|>#!\\\n\n  ",
        "3.",
        "...",
        "Nf3",
        "e5",
        "--",
        "S picks ",
        "V(",
        "{S.alpha}",
        "`e4`",
        "- ",
        "![",
        " = ",
    ]
    dice, moves = random.Random(2), 0
    for _ in range(12):
        texts = ["".join(dice.choices(pieces, k=dice.randint(1, 25))) for _ in range(100)]
        body = "".join(f"  - text: {json.dumps(text)}\n" for text in texts)
        book = project({"content/chapters/one.yaml": f"title: T\nbody:\n{body}"}).compose("v1")
        for ply in find_all(book, Ply):
            moves += 1
            assert ply.san == "--" or chess.Board(ply.fen).parse_san(ply.san).uci() == ply.uci
    assert moves > 100
