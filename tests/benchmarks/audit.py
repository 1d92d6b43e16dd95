"""How many planted errors the audit finds, how many sound puzzles it doubts, and how its findings hold up.

    python -m tests.benchmarks.audit planted SAMPLES FOLDER
    python -m tests.benchmarks.audit deeper PROJECT...

What counts as an error comes from Lichess's puzzles and evaluations, or from the rules of chess.
"""

import csv
import random
import sys
from collections import Counter
from pathlib import Path

import chess
import chess.pgn

from builder.analysis import winning_chances
from builder.audit import rules
from builder.audit.searches import SearchSettings
from builder.commands.audit import audit_project
from builder.diagnostics import Report
from builder.engine.workers import Workers, borrowed_engine
from builder.yaml_writer import write_yaml

SEED, EACH = 1, 25
PLANTED_DROP = 25
DEEPER_DEPTH, DEEPER_COUNT = 22, 30


def puzzles(samples):
    with (samples / "puzzles/lichess-puzzles-500.csv").open(newline="", encoding="utf-8") as file:
        for row in csv.DictReader(file):
            board, (first, *line) = chess.Board(row["FEN"]), map(chess.Move.from_uci, row["Moves"].split())
            board.push(first)
            yield chess.Board(board.fen()), line, row["Themes"].split()


def blunders(samples):
    """Moves that Lichess's own evaluations say lose `PLANTED_DROP` points."""
    with (samples / "games/lichess-rated-1.pgn").open(encoding="utf-8") as file:
        while game := chess.pgn.read_game(file):
            board = game.board()
            for node in game.mainline():
                scores = [each.eval() for each in (node.parent, node)]
                if all(scores):
                    before, after = (
                        winning_chances(s.pov(board.turn).score(mate_score=10_000)) for s in scores
                    )
                    if before - after >= PLANTED_DROP:
                        yield chess.Board(board.fen()), node.move
                board.push(node.move)


def mates(board):
    return [move for move in board.legal_moves if board.gives_checkmate(move)]


def with_second_mate(board, line, chance):
    """The puzzle's last position, with one more piece that can also mate."""
    board = board.copy()
    for move in line[:-1]:
        board.push(move)
    for _ in range(500):
        more, square = (
            chess.Board(board.fen()),
            chance.choice(list(chess.SquareSet(~board.occupied & chess.BB_ALL))),
        )
        more.set_piece_at(
            square, chess.Piece(chance.choice([chess.KNIGHT, chess.ROOK, chess.QUEEN]), board.turn)
        )
        if more.is_valid() and len(mates(more)) > 1:
            return more, mates(more)[:1]
    return None


def with_wrong_move(board, line, chance):
    """A puzzle has only one good move at each turn, apart from a choice of mates."""
    at, end = chance.randrange(0, len(line), 2), board.copy()
    for move in line[:at]:
        end.push(move)
    others = [move for move in end.legal_moves if move != line[at] and not end.gives_checkmate(move)]
    return (board, [*line[:at], chance.choice(others)]) if others else None


def planted_files(samples):
    """By file: the kind of error, the code that should report it, and the file's keys."""
    chance, sound = random.Random(SEED), list(puzzles(samples))
    bad = chance.sample(list(blunders(samples)), 2 * EACH)
    winning = [each for each in sound if {"crushing", "mate"} & set(each[2])]
    mating = chance.sample([each for each in sound if "mate" in each[2]], EACH + 20)

    def game(board, move, sign):
        return {"fen": board.fen(), "moves": board.variation_san([move]) + sign}

    def solved(cases):
        return [{"fen": b.fen(), "solution": b.variation_san(line)} for b, line in filter(None, cases)]

    kinds = {
        "blunder with no sign": ("unmarked-blunder", [game(*each, "") for each in bad[:EACH]]),
        "! on a blunder": ("wrong-sign", [game(*each, "!") for each in bad[EACH:]]),
        "? on the best move": (
            "wrong-sign",
            [game(b, line[0], "?") for b, line, _ in chance.sample(sound, EACH)],
        ),
        "= or the other side's +- in a won position": (
            "wrong-evaluation",
            [
                game(board, line[0], chance.choice([" =", " -+" if board.turn else " +-"]))
                for board, line, _ in chance.sample(winning, EACH)
            ],
        ),
        "wrong move in a solution": (
            "unsound-solution",
            solved(with_wrong_move(b, line, chance) for b, line, _ in chance.sample(sound, EACH + 5))[:EACH],
        ),
        "second mate": (
            "second-solution",
            solved(with_second_mate(b, line, chance) for b, line, _ in mating)[:EACH],
        ),
        "sound puzzle": ("", solved((board, line) for board, line, _ in sound)),
    }
    cases = [(kind, code, keys) for kind, (code, files) in kinds.items() for keys in files]
    return {
        f"{'games' if 'moves' in case[2] else 'positions'}/n{n}.yaml": case for n, case in enumerate(cases)
    }


def planted(samples, folder):
    cases = planted_files(samples)
    files = {name: keys for name, (_, _, keys) in cases.items()}
    files["content/book.yaml"] = {"format": 1, "title": "Planted errors"}
    files["content/editions/v1.yaml"] = {"chapters": ["one"]}
    files["content/chapters/one.yaml"] = {"title": "One"}
    for name, keys in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(write_yaml(keys), encoding="utf-8")
    found = {
        (each.move.span.file, each.code)
        for each in audit_project(folder, (), SearchSettings(), Report()).findings
    }
    doubted = {name for name, _ in found}
    totals = Counter(kind for kind, _, _ in cases.values())
    hits = Counter(
        kind
        for name, (kind, code, _) in cases.items()
        if ((name, code) in found if code else name in doubted)
    )
    for kind, total in totals.items():
        print(f"{kind}: {hits[kind]} of {total} reported")


def holds_deeper(finding):
    board, strict = chess.Board(finding.move.fen), rules.STRICT
    with borrowed_engine(None, 128) as engine:
        own = engine.search(board, DEEPER_DEPTH, moves=[finding.move.move])[0].score
        others = [move for move in board.legal_moves if move != finding.move.move]
        other = engine.search(board, DEEPER_DEPTH, moves=others)[0].score if others else own
    best = max(own, other)
    match finding.kind:
        case "praised":
            holds = rules.is_bad(best, own, strict)
        case "blamed":
            holds = rules.is_best(best, own, strict)
        case "misjudged":
            holds = rules.is_misjudged(finding.nag, own if board.turn else -own, strict)
        case "unsound":
            holds = rules.is_bad(best, own, strict) or rules.misses_mate(best, own, finding.promised)
        case "second":
            holds = rules.is_as_good(own, other, finding.promised, strict)
        case _:
            holds = rules.is_blunder(best, own, strict)
    return holds, own, other


def deeper(folders):
    """An equal share of findings from each project, judged by the same rules after a much deeper search."""
    chance, chosen = random.Random(SEED), {}
    for place, folder in enumerate(folders):
        findings = audit_project(folder, (), SearchSettings(), Report()).findings
        share = (DEEPER_COUNT - len(chosen)) // (len(folders) - place)
        for finding in chance.sample(findings, min(share, len(findings))):
            chosen[f"{folder.name} {finding.move.span} {finding.code}"] = finding
    results = dict(Workers().run(holds_deeper, chosen))
    for name in chosen:
        holds, own, other = results[name]
        print(f"{'real' if holds else 'FALSE'}: {name}: {own} against {other}")
    print(f"{sum(holds for holds, _, _ in results.values())} of {len(results)} hold at depth {DEEPER_DEPTH}")


if __name__ == "__main__":
    paths = [Path(word) for word in sys.argv[2:]]
    planted(*paths) if sys.argv[1] == "planted" else deeper(paths)
