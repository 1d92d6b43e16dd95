puzzle_white_mates: Les Blancs font mat.
puzzle_black_mates: Les Noirs font mat.
puzzle_white_wins: Les Blancs gagnent {what}.
puzzle_black_wins: Les Noirs gagnent {what}.
puzzle_white_queens: Les Blancs font dame.
puzzle_black_queens: Les Noirs font dame.
puzzle_white_crushing: Les Blancs ont une position gagnante.
puzzle_black_crushing: Les Noirs ont une position gagnante.
puzzle_white_advantage: Les Blancs ont un net avantage.
puzzle_black_advantage: Les Noirs ont un net avantage.
puzzle_white_equality: Les Blancs maintiennent l’équilibre.
puzzle_black_equality: Les Noirs maintiennent l’équilibre.
puzzle_for: "{won} contre {lost}"
puzzle_material: du matériel
puzzle_queen_1: la dame
puzzle_rook_1: une tour
puzzle_rook_2: deux tours
puzzle_piece_1: une pièce
puzzle_piece_2: deux pièces
puzzle_exchange_1: la qualité
puzzle_pawn_1: un pion
puzzle_pawn_2: deux pions
puzzle_pawn_3: trois pions
puzzle_mixed: Thèmes variés
puzzle_easy: "{theme} : facile"
puzzle_medium: "{theme} : moyen"
puzzle_hard: "{theme} : difficile"
puzzle_name: Nom
puzzle_date: Date
puzzle_index_note: Les numéros renvoient aux exercices.
