puzzle_white_mates: Weiß setzt matt.
puzzle_black_mates: Schwarz setzt matt.
puzzle_white_wins: Weiß gewinnt {what}.
puzzle_black_wins: Schwarz gewinnt {what}.
puzzle_white_queens: Weiß bekommt eine neue Dame.
puzzle_black_queens: Schwarz bekommt eine neue Dame.
puzzle_white_crushing: Weiß steht auf Gewinn.
puzzle_black_crushing: Schwarz steht auf Gewinn.
puzzle_white_advantage: Weiß hat klaren Vorteil.
puzzle_black_advantage: Schwarz hat klaren Vorteil.
puzzle_white_equality: Weiß hält das Gleichgewicht.
puzzle_black_equality: Schwarz hält das Gleichgewicht.
puzzle_for: "{won} für {lost}"
puzzle_material: Material
puzzle_queen_1: die Dame
puzzle_rook_1: einen Turm
puzzle_rook_2: zwei Türme
puzzle_piece_1: eine Figur
puzzle_piece_2: zwei Figuren
puzzle_exchange_1: die Qualität
puzzle_pawn_1: einen Bauern
puzzle_pawn_2: zwei Bauern
puzzle_pawn_3: drei Bauern
puzzle_mixed: Gemischte Motive
puzzle_easy: "{theme}: leicht"
puzzle_medium: "{theme}: mittel"
puzzle_hard: "{theme}: schwer"
puzzle_name: Name
puzzle_date: Datum
puzzle_index_note: Die Zahlen verweisen auf die Aufgaben.
