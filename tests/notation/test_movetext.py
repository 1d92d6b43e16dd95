import chess
import pytest

from builder.diagnostics import Fault, Report, Span
from builder.notation.comments import ArrowOrMark, read_remark
from builder.notation.movetext import MAX_DEPTH, read_movetext
from builder.notation.transcript import lay_out_movetext, write_movetext

PROMOTING = "4k3/P7/8/8/8/8/8/4K3 w - - 0 1"


def read(text, fen=chess.STARTING_FEN, notation="en", report=None):
    def locate(offset, length):
        return Span("game", 1, offset + 1, length, text)

    return read_movetext(text, chess.Board(fen), locate, Report() if report is None else report, notation)


def written(*arguments, **options):
    return " ".join(write_movetext(read(*arguments, **options)).split())


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("1. d4 d5 2. ♘f3 ♞f6", "1. d4 d5 2. Nf3 Nf6 *"),
        ("1.e4 1…d5 2.e×d5 ½-½", "1. e4 d5 2. exd5 1/2-1/2"),
        ("1 e4 e5 2 Nf3 1–0", "1. e4 e5 2. Nf3 1-0"),
        ("1. e4 1. ... e5 2.Ng1-f3 b8c6 0:1", "1. e4 e5 2. Nf3 Nc6 0-1"),
        ("1. Nf3 ± d5 +- 2. g3 = c5 ∞ 3. Bg2 !?", "1. Nf3 $16 d5 $18 2. g3 $10 c5 $13 3. Bg2 $5 *"),
        ("1. Nf3!± d5?!+- 2. g3= c5N 3. Bg2+=", "1. Nf3 $1 $16 d5 $6 $18 2. g3 $10 c5 $146 3. Bg2 $14 *"),
        ("1. e4 f5 2. Qh5+=", "1. e4 f5 2. Qh5+ $10 *"),
        ("1. e4 f5 2. Qh5+-", "1. e4 f5 2. Qh5+ $18 *"),
        ("1. e4 f5 2. Qh5 + g6", "1. e4 f5 2. Qh5+ g6 *"),
        ("1. e4 (⌓1. d4) ($142 1. c4) e5", "1. e4 (1. d4 $142) (1. c4 $142) 1... e5 *"),
        ("1. e4 a6 2. e5 d5 3. exd6 e.p. Z0 4. -- *", "1. e4 a6 2. e5 d5 3. exd6 -- 4. -- *"),
        ("1. e4 {a} $1 () ; b }\ne5", "1. e4 $1 {a} {b ｝} 1... e5 *"),
        ("1. e4 (1. d4 1-0) e5 0-1 {Time.}", "1. e4 (1. d4 {1-0}) 1... e5 {Time.} 0-1"),
        (
            "1. c4 {AAA} ({BBB} 1. g3 {CCC}) {DDD} 1... e5",
            "1. c4 {AAA} ({BBB} 1. g3 {CCC}) {DDD} 1... e5 *",
        ),
    ],
)
def test_movetext_is_read_as_it_was_meant(typed, meant):
    report = Report()
    assert written(typed, report=report) == meant
    assert not list(report)
    assert written(meant) == meant
    assert written(f"{lay_out_movetext(read(typed))} {meant.split()[-1]}") == meant


@pytest.mark.parametrize("spelt", ["O-O", "O–O", "o-o", "0-0", "0–0", "OO"])
def test_castling(spelt):
    assert written(f"1. {spelt}!", "4k3/8/8/8/8/8/8/4K2R w K - 0 1") == "1. O-O $1 *"


@pytest.mark.parametrize("spelt", ["a8=N", "a8N", "a8(N)", "a8/N", "a7a8n", "a8=♘"])
def test_promotion(spelt):
    assert written(spelt, PROMOTING) == "1. a8=N *"


def test_national_letters_are_read_only_when_asked_for():
    assert written("1. d4 d5 2. Sf3 Sf6", notation="de") == "1. d4 d5 2. Nf3 Nf6 *"
    assert written("1. e4 e5 2. Re2", notation="fr") == "1. e4 e5 2. Ke2 *"
    assert written("1. a8=D+", PROMOTING, "de") == "1. a8=Q+ *"
    with pytest.raises(Fault) as refusal:
        read("1. d4 d5 2. Sf3 Sf6")
    assert "--notation de" in refusal.value.hint


@pytest.mark.parametrize(
    ("text", "code", "culprit"),
    [
        ("1. c4 e5 2. Nc3 Nf6 3. Bg2 d5", "illegal-move", "Bg2"),
        ("1. e4 e5 2. Nf9 Nc6", "bad-move", "Nf9"),
        ("1. e4 e5 2. Nxf3", "false-sign", "Nxf3"),
        ("1. e4 e5 2. Nf3+", "false-sign", "Nf3+"),
        ("1. e4 f5 2. Qh5#", "false-sign", "Qh5#"),
        ("1. e4 f5 2. Qh5+ -- 3. Qxe8", "null-in-check", "--"),
        ("1. e4 good e5", "bad-move", "good"),
        ("1. e4e5", "illegal-move", "e4e5"),
        ("1. e4 e5 2. N f3", "bad-move", "N"),
        ("1. e4 N f6", "ambiguous-move", "f6"),
        ("1. e4 {open", "unclosed-comment", "{"),
        ("1. e4 } e5", "stray-bracket", "}"),
        ("1. e4 ) e5", "stray-bracket", ")"),
        ("1. e4 (1. d4 d5 *", "unclosed-variation", "("),
        ("(1. d4) 1. e4", "misplaced-variation", "("),
        ("1. e4 $256", "bad-nag", "256"),
        ("1. e4 1-0 e5", "after-result", "e5"),
    ],
)
def test_what_is_not_understood_is_an_error_at_its_place(text, code, culprit):
    with pytest.raises(Fault) as refusal:
        read(text)
    span = refusal.value.span
    assert (refusal.value.code, text[span.column - 1 :][: span.length]) == (code, culprit)
    assert refusal.value.hint


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("1. e4 e5 3. Nf3", "move-number"),
        ("1. e4 e5 2.", "move-number"),
        ("1. e4 {open 1... e5 2. Nf3 {closed} Nc6", "brace-in-comment"),
        ("1. e4 {[%cal Ge2e9]}", "bad-shape"),
        ("$14 *", "stray-symbol"),
    ],
)
def test_doubts_are_warnings(text, code):
    read(text, report=(report := Report()))
    assert [(found.severity, found.code) for found in report] == [("warning", code)]


def test_the_moves_own_numbers_replace_a_fens_default():
    assert written("23. a8=Q+", PROMOTING) == "23. a8=Q+ *"


@pytest.mark.parametrize(
    ("comment", "paragraphs", "diagram"),
    [
        ("[%clk 0:09:58] [%eval 0.1] [%evp 0,3] Calm.", ("Calm.",), None),
        ("Before [#] after", ("Before", "after"), 1),
        ("#", (), 0),
        ("#The bind.", ("The bind.",), 0),
        ("Diagram #", (), 0),
        ("#3 follows", ("#3 follows",), None),
        ("Diagram 4 shows why", ("Diagram 4 shows why",), None),
        ("One\n\ntwo [sic]", ("One", "two [sic]"), None),
    ],
)
def test_a_comment_is_taken_apart(comment, paragraphs, diagram):
    remark = read_remark(comment)
    assert (remark.paragraphs, remark.diagram) == (paragraphs, diagram)


def test_arrows_of_lichess_chessbase_and_chess_com():
    remark = read_remark("[%csl Rg8, Yh1][%cal Ba1a8] [%c_arrow e2e4;keyPressed;none;from;e2;to;e4]")
    assert remark.shapes == (
        ArrowOrMark("red", "g8", "g8"),
        ArrowOrMark("yellow", "h1", "h1"),
        ArrowOrMark("blue", "a1", "a8"),
        ArrowOrMark("green", "e2", "e4"),
    )


def test_depth_has_a_limit_and_needs_no_recursion():
    def nested(depth):
        return "1. e4" + " (1. d4" * depth + ")" * depth

    assert max(move.depth for _, move in read(lay_out_movetext(read(nested(MAX_DEPTH)))).moves()) == MAX_DEPTH
    with pytest.raises(Fault, match="nested more than 200"):
        read(nested(50_000))


def test_too_many_moves_are_refused_before_any_is_played():
    # The first move is illegal, so playing it would give another error.
    with pytest.raises(Fault) as raised:
        read_movetext("Ke4 " * 100_001, chess.Board(), lambda *_: Span("a.pgn"), Report())
    assert raised.value.code == "too-many-moves"
