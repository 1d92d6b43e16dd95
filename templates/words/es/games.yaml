game_after: Tras {move}
import_puzzles: Ejercicios
import_puzzle: Problema {id}
import_rated: "{title}, nivel {rating}"
import_also: "Igual de bueno: {moves}."
import_avoid: El error es {moves}.
import_find_mistake: ¿Qué jugada tentadora es un error?
import_mate_in: Mate en {number}.
import_mated_in: El bando que mueve recibe mate en {number}.
theme_mate_in: mate en {number}
theme_advanced_pawn: peón avanzado
theme_attraction: atracción
theme_back_rank_mate: mate del pasillo
theme_bishop_endgame: final de alfiles
theme_capturing_defender: eliminación del defensor
theme_clearance: despeje
theme_defensive_move: jugada defensiva
theme_deflection: desviación
theme_discovered_attack: ataque a la descubierta
theme_double_check: jaque doble
theme_endgame: final
theme_exposed_king: rey expuesto
theme_fork: ataque doble
theme_hanging_piece: pieza colgada
theme_interference: interferencia
theme_intermezzo: jugada intermedia
theme_kingside_attack: ataque en el flanco de rey
theme_knight_endgame: final de caballos
theme_mate: mate
theme_middlegame: medio juego
theme_opening: apertura
theme_pawn_endgame: final de peones
theme_pin: clavada
theme_promotion: coronación
theme_queen_endgame: final de damas
theme_queenside_attack: ataque en el flanco de dama
theme_quiet_move: jugada tranquila
theme_rook_endgame: final de torres
theme_sacrifice: sacrificio
theme_skewer: enfilada
theme_smothered_mate: mate de la coz
theme_trapped_piece: pieza atrapada
theme_x_ray_attack: ataque de rayos X
theme_zugzwang: zugzwang
