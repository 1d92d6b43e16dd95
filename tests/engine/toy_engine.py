"""A UCI engine for tests. It scores a move by its place in the alphabet.

Usage: toy_engine.py [FLAW [MARKER]]. With a marker file, the flaw shows only until that file exists.
"""

import os
import sys
import time
from pathlib import Path

import chess

flaw = sys.argv[1] if len(sys.argv) > 1 else ""
if len(sys.argv) > 2:
    flaw = "" if Path(sys.argv[2]).exists() else flaw
    Path(sys.argv[2]).touch()
board, lines = chess.Board(), 1
for command in sys.stdin:
    words = command.split()
    if words == ["uci"]:
        print("id name Toy")
        if flaw != "single":
            print("option name MultiPV type spin default 1 min 1 max", 2 if flaw == "narrow" else 500)
        print("uciok")
    elif words == ["isready"]:
        print("readyok")
    elif words[:3] == ["setoption", "name", "MultiPV"]:
        lines = int(words[-1])
    elif words[0] == "position":
        start, _, moves = command.partition(" moves ")
        board = chess.Board(start.partition("fen ")[2] or chess.STARTING_FEN)
        for move in moves.split():
            board.push_uci(move)
    elif words[0] == "go":
        if flaw == "dies":
            sys.exit(1)
        if flaw == "hangs":
            Path(sys.argv[2]).write_text(str(os.getpid()))
            time.sleep(600)
        legal = sorted(move.uci() for move in board.legal_moves)
        allowed = [move for move in legal if "searchmoves" not in words or move in words]
        for rank, move in enumerate(allowed[: 0 if flaw == "mute" else lines], 1):
            score = (19_999 if flaw == "tablebase" else int(words[2])) - 10 * legal.index(move)
            depth = 1 if flaw == "shallow" else words[2]
            print(f"info depth {depth} multipv {rank} score cp {score} pv {move} a1a1")
        print("info string score cp 999 pv", allowed[-1])
        print("bestmove", "zz99" if flaw == "illegal" else allowed[0], "ponder", "zz99")
    elif words == ["quit"]:
        break
    sys.stdout.flush()
