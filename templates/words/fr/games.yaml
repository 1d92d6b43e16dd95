game_after: Après {move}
import_puzzles: Exercices
import_puzzle: Problème {id}
import_rated: "{title}, classé {rating}"
import_also: "Tout aussi bon : {moves}."
import_avoid: L’erreur est {moves}.
import_find_mistake: Quel coup tentant est une erreur ?
import_mate_in: Mat en {number}.
import_mated_in: Le camp au trait est maté en {number}.
theme_mate_in: mat en {number}
theme_advanced_pawn: pion avancé
theme_attraction: attraction
theme_back_rank_mate: mat du couloir
theme_bishop_endgame: finale de fous
theme_capturing_defender: élimination du défenseur
theme_clearance: dégagement
theme_defensive_move: coup défensif
theme_deflection: déviation
theme_discovered_attack: attaque à la découverte
theme_double_check: échec double
theme_endgame: finale
theme_exposed_king: roi exposé
theme_fork: fourchette
theme_hanging_piece: pièce en prise
theme_interference: interception
theme_intermezzo: coup intermédiaire
theme_kingside_attack: attaque à l’aile roi
theme_knight_endgame: finale de cavaliers
theme_mate: mat
theme_middlegame: milieu de partie
theme_opening: ouverture
theme_pawn_endgame: finale de pions
theme_pin: clouage
theme_promotion: promotion
theme_queen_endgame: finale de dames
theme_queenside_attack: attaque à l’aile dame
theme_quiet_move: coup calme
theme_rook_endgame: finale de tours
theme_sacrifice: sacrifice
theme_skewer: enfilade
theme_smothered_mate: mat à l’étouffée
theme_trapped_piece: pièce enfermée
theme_x_ray_attack: attaque aux rayons X
theme_zugzwang: zugzwang
