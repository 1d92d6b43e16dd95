game_after: After {move}
import_puzzles: Puzzles
import_puzzle: Puzzle {id}
import_rated: "{title}, rated {rating}"
import_also: "Just as good: {moves}."
import_avoid: The mistake is {moves}.
import_find_mistake: Which tempting move is a mistake?
import_mate_in: Mate in {number}.
import_mated_in: The side to move is mated in {number}.
theme_mate_in: mate in {number}
theme_advanced_pawn: advanced pawn
theme_attraction: attraction
theme_back_rank_mate: back-rank mate
theme_bishop_endgame: bishop endgame
theme_capturing_defender: removing the defender
theme_clearance: clearance
theme_defensive_move: defensive move
theme_deflection: deflection
theme_discovered_attack: discovered attack
theme_double_check: double check
theme_endgame: endgame
theme_exposed_king: exposed king
theme_fork: fork
theme_hanging_piece: hanging piece
theme_interference: interference
theme_intermezzo: in-between move
theme_kingside_attack: kingside attack
theme_knight_endgame: knight endgame
theme_mate: mate
theme_middlegame: middlegame
theme_opening: opening
theme_pawn_endgame: pawn endgame
theme_pin: pin
theme_promotion: promotion
theme_queen_endgame: queen endgame
theme_queenside_attack: queenside attack
theme_quiet_move: quiet move
theme_rook_endgame: rook endgame
theme_sacrifice: sacrifice
theme_skewer: skewer
theme_smothered_mate: smothered mate
theme_trapped_piece: trapped piece
theme_x_ray_attack: X-ray attack
theme_zugzwang: zugzwang
