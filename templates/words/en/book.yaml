white_to_move: White to move
black_to_move: Black to move
