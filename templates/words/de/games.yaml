game_after: Nach {move}
import_puzzles: Aufgaben
import_puzzle: Aufgabe {id}
import_rated: "{title}, Wertung {rating}"
import_also: "Ebenso gut: {moves}."
import_avoid: Der Fehler ist {moves}.
import_find_mistake: Welcher verlockende Zug ist ein Fehler?
import_mate_in: Matt in {number}.
import_mated_in: Die Seite am Zug wird in {number} mattgesetzt.
theme_mate_in: Matt in {number}
theme_advanced_pawn: vorgerückter Bauer
theme_attraction: Hinlenkung
theme_back_rank_mate: Grundreihenmatt
theme_bishop_endgame: Läuferendspiel
theme_capturing_defender: Beseitigung des Verteidigers
theme_clearance: Räumung
theme_defensive_move: Verteidigungszug
theme_deflection: Ablenkung
theme_discovered_attack: Abzugsangriff
theme_double_check: Doppelschach
theme_endgame: Endspiel
theme_exposed_king: offener König
theme_fork: Gabel
theme_hanging_piece: hängende Figur
theme_interference: Unterbrechung
theme_intermezzo: Zwischenzug
theme_kingside_attack: Angriff am Königsflügel
theme_knight_endgame: Springerendspiel
theme_mate: Matt
theme_middlegame: Mittelspiel
theme_opening: Eröffnung
theme_pawn_endgame: Bauernendspiel
theme_pin: Fesselung
theme_promotion: Umwandlung
theme_queen_endgame: Damenendspiel
theme_queenside_attack: Angriff am Damenflügel
theme_quiet_move: stiller Zug
theme_rook_endgame: Turmendspiel
theme_sacrifice: Opfer
theme_skewer: Spieß
theme_smothered_mate: ersticktes Matt
theme_trapped_piece: gefangene Figur
theme_x_ray_attack: Röntgenangriff
theme_zugzwang: Zugzwang
