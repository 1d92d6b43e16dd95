"""Seeded properties. VIVEKA_FUZZ=100 runs a hundred times as many cases."""

import os
import random

import chess
import pytest

from builder.diagnostics import Report, Span
from builder.interchange.drafts import draft_game, draft_position
from builder.interchange.pgn import write_game
from builder.interchange.records import ParsedGame
from builder.notation.score import Bracket, Comment, Move
from builder.source.games import read_game
from builder.source.yaml_reader import parse_yaml
from builder.yaml_writer import write_yaml

SCALE = int(os.environ.get("VIVEKA_FUZZ", "1"))
WORDS = [
    "good",
    "1.",
    "*",
    "1-0",
    "(",
    ")",
    ";",
    "%",
    "#",
    '"',
    "\\",
    ": ",
    "é",
    "→",
    "[%cal Ge2e4]",
    "[#]",
    "\n\n",
]
WORDS += ["{x}", "\n", "'", "- ", "$1", "[Event", "\u00a0", "---"]
NOISE = [
    *'{}()[]"\\;%$.*-+#=!?,/ \n\t\r0123456789abcxKNO_',
    "…",
    "½",
    "²",
    "٣",
    "\x04",
    "\x85",
    "\u2028",
    "\ufeff",
]
NOISE += ['\n[Event "x"]\n', " -- ", " 1-0 ", "9" * 30, " bm ", " dm ", "\U0001f600", "\ufffe", "｛"]
FEN = "r3k2r/1P3ppp/8/3pP3/8/2N5/5PPP/R3K2R w KQkq d6 0 20"


def random_game(chance):
    """Movetext, and the moves, symbols, comments and brackets that must be found in it."""
    fen = chance.choice([chess.STARTING_FEN, FEN])
    lines, text, expected = [[None, chess.Board(fen)]], [], []
    for _ in range(chance.randrange(40)):
        (before, board), roll = lines[-1], chance.random()
        if roll < 0.15:
            words = " ".join(["a", *chance.choices(WORDS, k=chance.randrange(40))])
            text.append(f"{{{words}}}")
            expected.append(words.split())
        elif roll < 0.3 and before:
            lines.append([None, before])
            text.append("(")
            expected.append(True)
        elif roll < 0.45 and before and len(lines) > 1:
            lines.pop()
            text.append(")")
            expected.append(False)
        elif legal := [*board.legal_moves, *[chess.Move.null()] * (not board.is_check())]:
            move, nags = (
                chance.choice(legal),
                chance.sample([1, 5, 7, 10, 11, 14, 18, 142, 146, 255], k=roll > 0.7),
            )
            text += [board.san(move), *(f"${nag}" for nag in nags)]
            expected.append((move, nags))
            lines[-1] = [board, board.copy(stack=False)]
            lines[-1][1].push(move)
    while len(lines) > 1:
        lines.pop()
        text.append("{z})")
        expected += [["z"], False]
    return f'[Event "E"]\n[FEN "{fen}"]\n\n{" ".join(text)} *\n\n', expected


def contents(score):
    kinds = {Move: lambda i: (i.move, i.nags), Comment: lambda i: i.text.split(), Bracket: lambda i: i.opens}
    return [kinds[type(item)](item) for item in score.items]


def through_yaml(game):
    report = Report()
    draft = draft_game(game, Span("g"), 1, {})
    source = read_game("g", parse_yaml(write_yaml(draft.fields | {"title": "T"}), "g.yaml", report), report)
    assert not report.failed
    return source.score


def mutated(text, chance):
    for _ in range(chance.randint(1, 4)):
        place = chance.randrange(len(text))
        text = text[:place] + chance.choice([*NOISE, ""]) + text[place + chance.choice([0, 0, 1, 1, 7]) :]
    return text


def test_any_game_survives_import_and_export(read):
    for seed in range(60 * SCALE):
        text, expected = random_game(random.Random(seed))
        (game,), found = read(text)
        assert (contents(game.score), found) == (expected, []), seed
        assert contents(through_yaml(game)) == expected, seed
        assert contents(read(write_game(game))[0][0].score) == expected, seed


def test_damaged_pgn_is_read_or_refused_and_what_is_read_can_be_kept(read):
    for seed in range(200 * SCALE):
        chance = random.Random(seed)
        records, found = read(mutated(random_game(chance)[0], chance) + '\n\n[Event "Last"]\n\n1. e4 *\n')
        assert all(each.span for each in found), seed
        games = [record for record in records if isinstance(record, ParsedGame)]
        assert games and games[-1].tags["Event"] == "Last", seed
        for game in games:
            assert contents(through_yaml(game)) == contents(game.score), seed
            assert contents(read(write_game(game))[0][0].score) == contents(game.score), seed


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.epd", f'{FEN} bm b8=Q+ exd6; am O-O; pv exd6 O-O; dm 7; id "a b"; c0 "words"; hmvc 2;\n'),
        ("a.csv", f'PuzzleId,FEN,Moves,Rating,Themes,Text\n007,{FEN},e5d6 e8g8,900,fork pin,"a, b"\n'),
    ],
)
def test_damaged_positions_are_read_or_refused(read, project, name, text):
    words = project().sources.words
    for seed in range(300 * SCALE):
        records, found = read(mutated(text, random.Random(seed)), name)
        assert records or any(each.severity == "error" for each in found), seed
        for record in (record for record in records if not isinstance(record, ParsedGame)):
            fields, report = draft_position(record, Span("x"), 1, words).fields, Report()
            written = parse_yaml(write_yaml(fields), "p.yaml", report)
            assert (written.get("title", ""), list(report)) == (fields["title"], []), seed
            assert chess.Board(written["fen"]).is_valid(), seed
