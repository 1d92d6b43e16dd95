puzzle_white_mates: White mates.
puzzle_black_mates: Black mates.
puzzle_white_wins: White wins {what}.
puzzle_black_wins: Black wins {what}.
puzzle_white_queens: White gets a new queen.
puzzle_black_queens: Black gets a new queen.
puzzle_white_crushing: White has a winning position.
puzzle_black_crushing: Black has a winning position.
puzzle_white_advantage: White has a clear advantage.
puzzle_black_advantage: Black has a clear advantage.
puzzle_white_equality: White holds the balance.
puzzle_black_equality: Black holds the balance.
puzzle_for: "{won} for {lost}"
puzzle_material: material
puzzle_queen_1: the queen
puzzle_rook_1: a rook
puzzle_rook_2: two rooks
puzzle_piece_1: a piece
puzzle_piece_2: two pieces
puzzle_exchange_1: the exchange
puzzle_pawn_1: a pawn
puzzle_pawn_2: two pawns
puzzle_pawn_3: three pawns
puzzle_mixed: Mixed themes
puzzle_easy: "{theme}: easy"
puzzle_medium: "{theme}: medium"
puzzle_hard: "{theme}: hard"
puzzle_name: Name
puzzle_date: Date
puzzle_index_note: Numbers refer to exercises.
