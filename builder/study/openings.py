"""The 63 openings that self-play starts from. The papers do not list theirs, so these are our choice."""

from __future__ import annotations

import random

import chess

OPENINGS = {
    "Ruy Lopez, Closed": "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7",
    "Ruy Lopez, Berlin": "e4 e5 Nf3 Nc6 Bb5 Nf6",
    "Ruy Lopez, Exchange": "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6",
    "Italian Game": "e4 e5 Nf3 Nc6 Bc4 Bc5",
    "Two Knights": "e4 e5 Nf3 Nc6 Bc4 Nf6",
    "Evans Gambit": "e4 e5 Nf3 Nc6 Bc4 Bc5 b4 Bxb4",
    "Scotch Game": "e4 e5 Nf3 Nc6 d4 exd4 Nxd4",
    "Four Knights": "e4 e5 Nf3 Nc6 Nc3 Nf6",
    "Petroff": "e4 e5 Nf3 Nf6",
    "Philidor": "e4 e5 Nf3 d6",
    "Vienna Game": "e4 e5 Nc3 Nf6",
    "King's Gambit": "e4 e5 f4 exf4",
    "Bishop's Opening": "e4 e5 Bc4 Nf6 d3 c6",
    "Sicilian, Najdorf": "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6",
    "Sicilian, Dragon": "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 g6",
    "Sicilian, Sveshnikov": "e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 Nf6 Nc3 e5",
    "Sicilian, Taimanov": "e4 c5 Nf3 e6 d4 cxd4 Nxd4 Nc6",
    "Sicilian, Accelerated Dragon": "e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 g6",
    "Sicilian, Rossolimo": "e4 c5 Nf3 Nc6 Bb5",
    "Sicilian, Alapin": "e4 c5 c3",
    "Sicilian, Closed": "e4 c5 Nc3 Nc6 g3",
    "French, Winawer": "e4 e6 d4 d5 Nc3 Bb4",
    "French, Classical": "e4 e6 d4 d5 Nc3 Nf6",
    "French, Tarrasch": "e4 e6 d4 d5 Nd2",
    "French, Advance": "e4 e6 d4 d5 e5 c5",
    "Caro-Kann, Classical": "e4 c6 d4 d5 Nc3 dxe4 Nxe4 Bf5",
    "Caro-Kann, Advance": "e4 c6 d4 d5 e5 Bf5",
    "Caro-Kann, Panov": "e4 c6 d4 d5 exd5 cxd5 c4",
    "Scandinavian": "e4 d5 exd5 Qxd5",
    "Alekhine": "e4 Nf6 e5 Nd5",
    "Pirc": "e4 d6 d4 Nf6 Nc3 g6",
    "Modern": "e4 g6 d4 Bg7",
    "Queen's Gambit Declined": "d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7",
    "Queen's Gambit, Exchange": "d4 d5 c4 e6 Nc3 Nf6 cxd5 exd5",
    "Queen's Gambit Accepted": "d4 d5 c4 dxc4",
    "Tarrasch": "d4 d5 c4 e6 Nc3 c5",
    "Slav": "d4 d5 c4 c6 Nf3 Nf6 Nc3 dxc4",
    "Semi-Slav": "d4 d5 c4 c6 Nf3 Nf6 Nc3 e6",
    "Chigorin": "d4 d5 c4 Nc6",
    "London System": "d4 d5 Bf4 Nf6 e3",
    "Colle System": "d4 d5 Nf3 Nf6 e3 e6 Bd3",
    "Catalan": "d4 Nf6 c4 e6 g3 d5 Bg2",
    "Nimzo-Indian, Rubinstein": "d4 Nf6 c4 e6 Nc3 Bb4 e3",
    "Nimzo-Indian, Classical": "d4 Nf6 c4 e6 Nc3 Bb4 Qc2",
    "Queen's Indian": "d4 Nf6 c4 e6 Nf3 b6",
    "Bogo-Indian": "d4 Nf6 c4 e6 Nf3 Bb4+",
    "King's Indian, Classical": "d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Nf3 O-O",
    "King's Indian, Sämisch": "d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 f3",
    "Grünfeld": "d4 Nf6 c4 g6 Nc3 d5",
    "Modern Benoni": "d4 Nf6 c4 c5 d5 e6",
    "Benko Gambit": "d4 Nf6 c4 c5 d5 b5",
    "Budapest Gambit": "d4 Nf6 c4 e5",
    "Trompowsky": "d4 Nf6 Bg5",
    "Torre Attack": "d4 Nf6 Nf3 e6 Bg5",
    "Dutch, Leningrad": "d4 f5 g3 Nf6 Bg2 g6",
    "Dutch, Stonewall": "d4 f5 g3 Nf6 Bg2 e6 c4 d5",
    "English, Reversed Sicilian": "c4 e5 Nc3 Nf6",
    "English, Symmetrical": "c4 c5 Nc3 Nc6",
    "English, Mikenas": "c4 Nf6 Nc3 e6 e4",
    "Réti": "Nf3 d5 c4",
    "King's Indian Attack": "Nf3 d5 g3 Nf6 Bg2",
    "Bird": "f4 d5 Nf3",
    "Nimzo-Larsen": "b3 e5 Bb2 Nc6",
}


def opening_board(name: str) -> chess.Board:
    board = chess.Board()
    for move in OPENINGS[name].split():
        board.push_san(move)
    return board


def split_openings(seed: int) -> dict[str, str]:
    """Each opening's set, in shuffled order with every third held out: 42 `training` to 21 `heldout`."""
    names = list(OPENINGS)
    random.Random(seed).shuffle(names)
    return {name: "heldout" if place % 3 == 2 else "training" for place, name in enumerate(names)}
