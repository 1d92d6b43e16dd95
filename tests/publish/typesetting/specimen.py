"""A hand-made book with every kind of node, at the lengths that real ones have."""

from dataclasses import replace
from decimal import Decimal
from itertools import cycle, islice

import chess
import yaml

from builder import document as d
from builder.diagnostics import Span
from builder.files import bundled_root
from builder.formulas import Formula, Summand

SPAN = Span("content/book.yaml", 1)
FEN = "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R2QKB1R w KQ - 0 19"
SENTENCES = (
    "Black has just castled and the pawn on d5 is attacked twice and defended three times. "
    "It is tempting to release the tension at once, but the exchange opens a diagonal for the bishop "
    "and leaves White with an isolated pawn to look after. Count before you capture, and then count again."
)
MOVES = ("cxd5", "Ne5", "Qa4", "Rc1", "Nxd5")


def formula(symbol, name, term="material"):
    return Formula(symbol, symbol, (Summand("M", term, Decimal(1)),), name)


def line(sans="cxd5 Nxd5 Qb3 Nxc3", main=False, nags=()):
    board, plies = chess.Board(FEN), []
    for san in sans.split():
        number = f"{board.fullmove_number}." if board.turn else ""
        plies.append(d.Ply(number, san, board.parse_san(san).uci(), board.fen(), nags))
        board.push_san(san)
    return d.Line(tuple(plies), "board", main)


def prose(words):
    """About so many words, with a line of moves in every forty."""
    source, pieces = cycle(SENTENCES.split()), []
    while words > 0:
        pieces += [d.Text(" ".join(islice(source, min(words, 36))) + " "), line(), d.Text(" ")]
        words -= 40
    return tuple(pieces[:-1])


def text(*lengths):
    return tuple(d.Paragraph(prose(words)) for words in lengths)


def board(name):
    return d.Board(f"board-{name}", FEN, "A position", arrows=(d.Arrow("c4", "d5", "pick"),))


def table(formula, heads, cells, subjects):
    columns = tuple(d.Column(head, role, f"What {head} counts", head.lower()) for head, role in heads)
    rows = tuple(
        d.ScoreRow(subject, cells, pick=n == 0, engine=n == 1, bar="outside" if n == 3 else "")
        for n, subject in enumerate(subjects)
    )
    remarks = () if formula.ranks_quadrants else ("Rc1 lands outside the top two quadrants.",)
    return d.ScoreTable(formula, "board", columns, rows, prose(22), ("cxd5",), 12, remarks)


def tables(edition, moves=5):
    plies = [line(san).plies[0] for san in MOVES[:moves]]
    move, loss = ("Move", "subject"), ("Loss", "loss")
    terms = [(letter, "term") for letter in "MCKDAWPRTHF"]
    if edition == "v1":
        heads = [move, *terms[:6], ("V", "total"), loss]
        return (table(formula("V", "The score"), heads, ("−3", *"10210", "−27", "1.25"), plies),)
    if edition == "v2":
        heads = [move, ("Scan", "scan"), *terms, ("V2", "total"), ("Safety", "safety"), loss]
        cells = ("capture, check, attacks a loose piece", "−3", *"1021001200", "−27.5", "safe", "1.25")
        return (table(formula("V2", "Scan, score, check"), heads, cells, plies),)
    if edition == "v3":
        where = [("Quadrant", "subject"), ("U", "term"), ("N", "term"), ("Φ", "total")]
        what = [move, ("Q", "quadrant"), *terms[:3], ("S", "total"), ("V", "beside"), loss]
        quadrants = ("Q1", "Q2", "Q3", "Q4")
        return (
            table(formula("Φ", "Where to look", "at_stake"), where, ("3", "12", "6.85"), quadrants),
            table(formula("S", "What to play"), what, ("Q3", "−3", "0", "1", "−2.75", "−27", "1.25"), plies),
        )
    return ()


def position(number, edition="v3", words=110, notes=35, moves=4):
    scores = tables(edition, moves)
    return d.Position(
        f"p{number}", f"position-{number}", number, "A capture that can wait", board(number), "White to move",
        Span(f"positions/p{number}.yaml", 1),
        d.GameDetails("Tal", "Smyslov", "Tal – Smyslov", "Candidates, Bled 1959"), ("tension",),
        text(words), scores, tuple(d.Note(t.formula.id, t.formula.symbol, text(notes)) for t in scores),
        (("pick", "the formula’s pick"), ("engine", "the engine’s move")) if scores else (),
    )  # fmt: skip


def exercises(first, count, edition="v3"):
    numbers = range(first, first + count)
    solutions = [replace(position(n, edition, 45, moves=3), notes=()) for n in numbers]
    items = (d.Exercise(f"exercise-{s.number}", board(f"x{s.number}"), (), s) for s in solutions)
    return d.Exercises(tuple(items), "Exercises")


def game(number=1, turns=4):
    body = []
    for turn in range(turns):
        body += [d.Paragraph((line(main=True, nags=(5,)),)), *text(45), d.Paragraph(prose(20), depth=2)]
        body += [d.Diagram(board(f"g{number}-{turn}"), SPAN)] if turn % 2 else []
    details = position(0).game
    return d.Game("g", f"game-{number}", number, "The long way", details, board("g"), tuple(body), SPAN)


def teaching():
    word = (d.Text("Opening"),)
    point = d.Point(3, "3.0")
    marked = (
        d.Styled("variable", (d.Text("S"),)), d.Text(" is "), d.Styled("value", (d.Text("1.25"),)), d.Break(),
        d.Styled("emphasis", word), d.Styled("strong", word), d.Link("#chapter-1", word),
        d.Link("https://example.org/?a=1&b=2", word), d.Claim(word, "S picks e4", True, True, SPAN),
    )  # fmt: skip
    return (
        *text(90, 70), d.Heading(2, (d.Text("Counting an exchange"),)), *text(60),
        d.Diagram(board("small"), SPAN, (d.Text("White to move"),), text(70, 50)),
        d.Equation(formula("S", "What to play"), "S = M"), d.Paragraph(marked), d.Tip("Advice", text(40)),
        d.Heading(3, word), d.Listing((text(20), text(12)), 1), d.Listing((text(8),)), d.Quotation(text(20)),
        d.Table((word, word), ((word, (d.Text("12.5"),)),) * 3, ("left", "right"), (d.Text("Mean loss"),)),
        d.Chart("chart", "bar", ("S", "V"), (d.Series("Loss", (point, point)),), "Loss", "A chart", word),
        d.Diagram(board("alone"), SPAN, word),
    )  # fmt: skip


def chapter(number, *body, kind="chapter"):
    numbered = number if kind == "chapter" else None
    span = Span(f"content/chapters/c{number}.yaml", 1)
    return d.Chapter(f"c{number}", f"chapter-{number}", "What a check is worth", body, span, kind, numbered)


def words(language="en"):
    files = sorted((bundled_root() / "templates/words" / language).glob("*.yaml"))
    return {key: word for file in files for key, word in yaml.safe_load(file.read_bytes()).items()}


def book(*chapters, **settings):
    design = {key: settings.pop(key) for key in list(settings) if hasattr(d.Design(), key)}
    settings.setdefault("title", "Viveka")
    return d.Book(
        slug="viveka", edition="v3", chapters=chapters, words=words(), span=SPAN, design=d.Design(**design),
        **settings,
    )  # fmt: skip
