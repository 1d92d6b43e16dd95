puzzle_white_mates: Las blancas dan mate.
puzzle_black_mates: Las negras dan mate.
puzzle_white_wins: Las blancas ganan {what}.
puzzle_black_wins: Las negras ganan {what}.
puzzle_white_queens: Las blancas coronan.
puzzle_black_queens: Las negras coronan.
puzzle_white_crushing: Las blancas tienen una posición ganadora.
puzzle_black_crushing: Las negras tienen una posición ganadora.
puzzle_white_advantage: Las blancas tienen clara ventaja.
puzzle_black_advantage: Las negras tienen clara ventaja.
puzzle_white_equality: Las blancas mantienen el equilibrio.
puzzle_black_equality: Las negras mantienen el equilibrio.
puzzle_for: "{won} a cambio de {lost}"
puzzle_material: material
puzzle_queen_1: la dama
puzzle_rook_1: una torre
puzzle_rook_2: dos torres
puzzle_piece_1: una pieza
puzzle_piece_2: dos piezas
puzzle_exchange_1: la calidad
puzzle_pawn_1: un peón
puzzle_pawn_2: dos peones
puzzle_pawn_3: tres peones
puzzle_mixed: Temas variados
puzzle_easy: "{theme}: fácil"
puzzle_medium: "{theme}: medio"
puzzle_hard: "{theme}: difícil"
puzzle_name: Nombre
puzzle_date: Fecha
puzzle_index_note: Los números remiten a los ejercicios.
