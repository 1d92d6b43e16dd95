"""V, Φ and S against an independent implementation, and the exchange count against a public test set."""

import gzip
import json
from pathlib import Path

import chess
import pytest

from builder.formulas import PositionFeatures, rank_quadrants, score_move
from builder.formulas.exchange import exchange, loss_on_arrival

VECTORS = Path(__file__).parent.parent / "data/vectors.jsonl.gz"
PROMOTING_RECAPTURES = {23, 67, 68, 72}


def by_letter(formula, row):
    letters = (summand.letter for summand in formula.summands)
    return {**dict(zip(letters, row.values, strict=True)), "total": pytest.approx(float(row.total), abs=1e-6)}


def test_every_value_of_the_vectors(shipped_formulas):
    vectors = [json.loads(line) for line in gzip.decompress(VECTORS.read_bytes()).splitlines()]
    assert len(vectors) == 160
    v, phi, s = (shipped_formulas[name] for name in ("V", "Phi", "S"))
    for vector in vectors:
        survey = PositionFeatures(chess.Board(vector["fen"]))
        quadrants = rank_quadrants(phi, survey)
        for expected in vector["quadrants"]:
            name = expected["name"]
            assert {"name": name, **by_letter(phi, quadrants.of(name))} == expected, vector["fen"]
        assert {move["uci"] for move in vector["moves"]} == {move.uci() for move in survey.moves}
        for expected in vector["moves"]:
            move, place = chess.Move.from_uci(expected["uci"]), f"{expected['san']} in {vector['fen']}"
            row = score_move(v, survey, move)
            assert (by_letter(v, row), row.quadrant) == (expected["V"], expected["quadrant"]), place
            assert by_letter(s, score_move(s, survey, move)) == expected["S"], place


def test_exchanges_match_but_for_recaptures_that_promote(samples):
    rows = (samples / "epd/exchanges.txt").read_text().splitlines()
    differ = set()
    for number, row in enumerate(rows, 1):
        fen, san, centipawns = (field.strip() for field in row.split(";")[:3])
        board = chess.Board(fen)
        move = board.parse_san("Ncxd1" if number == 72 else san)
        play = PositionFeatures(board).play(move)
        lost = exchange(play.after, move.to_square)
        if 100 * (play.captured + play.promoted - lost) != int(centipawns):
            differ.add(number)
        if not board.is_en_passant(move):
            assert loss_on_arrival(board, move) == lost, row
    assert (len(rows), differ) == (74, PROMOTING_RECAPTURES)
