# Reading
site_skip: Aller au texte
site_menu: Ce livre
site_edition: Édition
site_library: Toutes les éditions et tous les tirages
site_superseded: "Cette édition est remplacée par : {edition}"
site_not_in_edition: Ce que vous lisiez ne figure pas dans cette édition. Voici son sommaire.
site_dark: Page sombre
site_download: Télécharger
site_begin: Commencer la lecture
site_chapters: Chapitres
site_previous: Précédent
site_next: Suivant
site_in_chapter: Dans ce chapitre
site_position: Position {number}
site_exercise: Exercice {number}
site_game: Partie {number}
site_solution: Solution
site_cover: Couverture
site_accessibility: Chaque diagramme a un texte qui énumère ses pièces. Les coups et les tableaux sont du texte, et il y a une table des matières.
site_permalink: Lien permanent
site_open_calculator: Ouvrir dans le calculateur
site_open_drill: Essayer à l’entraînement
site_needs_script: Cette page demande JavaScript. Les chapitres se lisent sans lui.

# The board
site_board: Échiquier
site_board_keys: Les cases. Les flèches changent de case, Entrée prend ou pose une pièce.
site_reset: Retour au diagramme
site_back: Coup précédent
site_forward: Coup suivant
site_flip: Retourner
site_close: Fermer l’échiquier
site_white: Blancs
site_black: Noirs
site_king: Roi
site_queen: Dame
site_rook: Tour
site_bishop: Fou
site_knight: Cavalier
site_pawn: Pion
site_promote: Promouvoir en

# A term explains itself
site_why_material: "Le coup gagne {won}, puis l’adversaire gagne {lost} en {square} : {line}."
site_why_by_count: Le compte ignore clouages et échecs.
site_why_material_safe: Le coup gagne {won} et ne laisse aucun échange gagnant à l’adversaire.
site_why_capture: Il prend {man}, qui vaut {value}.
site_why_no_capture: Il ne prend rien.
site_why_check: Il fait échec.
site_why_no_check: Il ne fait pas échec.
site_why_safe_check: La pièce qui fait échec n’est pas attaquée, ou elle est défendue et rien de moins cher ne l’attaque.
site_why_unsafe_check: La pièce qui fait échec est attaquée sans défense, ou attaquée par moins cher qu’elle.
site_why_development: Un cavalier ou un fou quitte sa case de départ, ou le roi roque.
site_why_no_development: Aucune pièce mineure ne quitte sa case de départ, et le roi ne roque pas.
site_why_activity: "Cases attaquées : {after} maintenant, {before} avant. En pointillé, les cases abandonnées."
site_why_king_walk: Le roi bouge sans roquer, avant la finale.
site_why_no_king_walk: Seul compte un coup de roi avant la finale, roque excepté.
site_why_rings: De l’anneau {from} à l’anneau {to}. Le centre est l’anneau 0, le bord l’anneau 3.
site_why_castling: Le roque compte 0.
site_why_castles: Le roi roque.
site_why_no_castles: Le roi ne roque pas.
site_why_centre_pawn: Un pion avance sur la colonne c, d ou e.
site_why_no_centre_pawn: Aucun pion n’avance sur la colonne c, d ou e ; une prise ne compte pas.
site_why_passed_push: Un pion passé avance.
site_why_no_passed_push: Aucun pion passé n’avance.
site_why_active_king: Le roi se rapproche du centre en finale.
site_why_no_active_king: Seul compte un pas du roi vers le centre en finale.
site_why_trade: Le coup gagne {won}, et l’adversaire y reprend autant.
site_why_no_trade: "Le coup gagne {won}, et l’adversaire y reprend {lost} : l’échange n’est pas égal."
site_why_threat: "Il attaque ce qui est sans défense ou vaut plus : {men}."
site_why_threat_lost: Il attaque {men}, mais la pièce jouée peut être gagnée.
site_why_no_threat: La pièce jouée n’attaque rien qui soit sans défense ou plus cher.
site_why_rescue: Le meilleur échange adverse gagne {before} avant le coup, et {after} après.
site_why_mobility: "Coups de pièce vers des cases qu’aucun pion adverse ne garde : {after} maintenant, {before} avant. L’échiquier montre les écarts."
site_why_resolved: Le coup gagne {won}. Suit {line}, ce qui laisse {total}.
site_why_resolved_quiet: Le coup gagne {won}, et l’adversaire n’a aucune prise rentable.
site_why_resolved_mate: "{line} finit par un mat, qui compte {total}."
site_why_safe_replies: "Réponses qui ne perdent rien sur leur case : {count}. Chaque case montre combien y arrivent."
site_why_allows_check: "L’adversaire peut faire échec sans risque : {moves}."
site_why_no_allows_check: L’adversaire n’a aucun échec sans risque.
site_why_refuted: "{move} le réfute : toute réponse se fait mater ou perd au moins deux pions."
site_why_no_refuted: Aucun échec, prise ou menace adverse ne mate ni ne gagne deux pions de force.
site_why_safety: "Un coup échoue au contrôle si ce terme dépasse 0 : {term}. {description}"
site_why_loss: Il est à {loss} pion du coup du moteur ({move}).
site_why_no_loss: C’est le coup du moteur.
site_why_at_stake: "Perdrait un échange : {men}."
site_why_nothing_at_stake: Rien ici ne perdrait un échange.
site_why_moves_into: Chaque case indique combien de coups légaux y arrivent.

# Search
site_search: Recherche
site_search_for: Un mot, un joueur, un thème ou un coup
site_found: "Résultats : {count}"
site_found_many: "Résultats : {count}. Voici les {most} premiers."

# The calculator
site_calculator: Calculateur
site_calculator_lead: Collez une position ou déplacez les pièces. Choisissez un nombre pour voir d’où il vient.
site_no_formulas: Ce livre n’a aucune formule à calculer.
site_fen: Position, en FEN
site_load: Calculer
site_undo: Annuler
site_start: Au départ
site_arrange: Placer
site_clear: Vider l’échiquier
site_castling_rights: Droits de roque
site_altered: "Ce ne sont pas les poids du livre : {weights}"
site_picks_among: Chaque tableau classe les quatre quadrants, ou choisit parmi ses propres candidats.
site_diagram: Diagramme
site_rank_by: Classer par
site_points_to: "{formula} désigne {quadrants}."
site_top_of_all: "De tous les coups légaux, {formula} place en tête : {moves}."
site_top_within: "De tous les coups vers {quadrants}, {formula} place en tête : {moves}."
site_checkmate: "Mat : il n’y a aucun coup à noter."
site_stalemate: "Pat : il n’y a aucun coup à noter."
site_lacks: "{formula} ne peut pas être calculé ici, car le navigateur ne compte pas ces termes : {terms}. Les tableaux du livre le donnent en entier."
site_weights: Modifier les poids
site_restore: Revenir aux poids du livre
site_picks_changed: "Choix du livre qui changent : {count} sur {total}."
site_mean_change: Sur les positions du livre, {formula} perd en moyenne {after} pion, contre {before} à l’origine.
site_changed_exercises: "Dans les exercices : {count} (leurs coups seront montrés)"
site_fen_bad: "Ce n’est pas une FEN. Exemple : rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
site_fen_side: La FEN ne dit pas qui a le trait. Ajoutez une espace, puis w ou b.
site_fen_kings: Il faut exactement un roi dans chaque camp.
site_fen_pawns: Un pion se trouve sur la première ou la dernière rangée.
site_fen_check: Le camp qui n’a pas le trait est en échec, ou aucun coup n’a pu donner cet échec.
site_fen_material: Un camp a plus de pièces que les promotions ne le permettent.
site_fen_castling: Les droits de roque sans roi et tour à leur place ont été retirés.
site_fen_en_passant: Aucun pion ne vient de franchir la case en passant ; elle a été retirée.

# Drills
site_drills: Entraînement
site_drills_lead: Choisissez, puis voyez ce que coûte votre coup.
site_no_analysis: L’entraînement demande l’analyse d’un moteur, et les positions de ce livre n’en ont pas.
site_ask_quadrant: Où chercheriez-vous ?
site_q1: Votre moitié, colonnes a–d
site_q2: Votre moitié, colonnes e–h
site_q3: Moitié adverse, colonnes a–d
site_q4: Moitié adverse, colonnes e–h
site_ask_move: Que joueriez-vous ?
site_move_hint: Jouez sur l’échiquier, ou choisissez ici
site_play: Jouer
site_other_quadrant: Autre quadrant
site_pass: Passer cette position
site_verdict_best: Aussi bon que le coup du moteur
site_verdict_near: Proche du meilleur coup
site_verdict_missed: "Il y avait mieux : cette position reviendra"
site_chooser: Choisi par
site_you: Vous
site_engine: Le moteur
site_method_strong: "{formula}, avec une bonne présélection"
site_method_none: "{formula}, sans présélection"
site_method_book: "{formula}, comme dans le livre"
site_looked: Vous avez cherché en {yours}. {formula} désigne {top}, et le coup du moteur arrive en {best}.
site_loss_unit: La perte se compte en pions, par rapport au coup du moteur.
site_shortlist: "La bonne présélection réunit les trois meilleurs coups du moteur là où {formula} peut choisir, notés : {moves}."
site_tie_mean: En cas d’égalité, la perte est la moyenne.
site_from_book: Il manque au navigateur des termes de {formula} ; son coup vient donc du tableau du livre.
site_not_counted: "Avec si peu de pièces la méthode ne s’applique pas : l’essai est noté, mais pas compté."
site_next_position: Position suivante
site_read_it: Lire dans le livre
site_record: Votre bilan
site_progress: "Positions essayées : {seen} sur {total}. Manquées et à revoir : {owed}."
site_mean_loss: Perte moyenne
site_within: À {loss} près
site_quadrant_record: Le coup du moteur était dans votre quadrant {yours} du temps, et dans le premier de {formula} {theirs}.
site_first_attempts: "Seul compte le premier essai sur chaque position. Jusqu’ici : {count}."
site_kept: Le bilan reste dans ce navigateur et n’est envoyé nulle part.
site_not_kept: Ce navigateur ne conserve pas le bilan. Téléchargez-le avant de quitter la page.
site_forget: Effacer le bilan
site_forget_sure: Effacer tout votre bilan pour cette édition ?
site_opening: Ouverture
site_middlegame: Milieu de partie
site_endgame: Finale
site_choice: Positions à travailler
site_choice_all: Toutes les phases
site_choice_opening: Ouvertures
site_choice_middlegame: Milieux de partie
site_choice_endgame: Finales
site_choice_book: Positions du livre
site_daily: Série du jour
site_daily_place: Série du jour, {number} sur {total}
site_daily_done: La série du jour est terminée
site_more_drills: D’autres positions
site_not_loaded: La position suivante n’a pas pu être chargée
site_name_candidates: Demander mes trois candidats
site_ask_candidates: "Vos candidats : {count} sur {total}"
site_add: Ajouter
site_candidates_done: C’est tout
site_method_own: "{formula}, parmi vos candidats"
site_candidate_record: Le coup du moteur était parmi vos candidats dans {share} des cas.
site_to_review: "Résolues, qui reviendront un autre jour : {count}."
site_chart: Perte en pions au fil du temps, en moyenne sur vos {count} derniers premiers essais.
site_rating: "Votre classement, si vous voulez le noter :"
site_load_record: Charger un relevé
site_record_loaded: "Essais ajoutés au relevé de ce navigateur : {count}."
site_record_bad: Ceci n’est pas un relevé complet. Choisissez le fichier JSON téléchargé ; un CSV ne peut pas être chargé.
site_record_newer: Ce relevé vient d’une version plus récente du site.
site_record_other: Ce relevé appartient à {book}, édition {edition}. Chargez-le là-bas.

site_your_move: À vous de jouer.
site_move_to_compare: Jouez votre coup, puis comparez-le à la solution.
site_right: Exact.
site_wrong_move: "{move} est incorrect."
site_also_good: "{move} est bon aussi, mais le livre joue un autre coup."
site_try_again: Essayez encore.
site_not_yet: Ce n’est pas encore cela.
site_hint: Indice
site_hint_man: Jouez la pièce en {square}.
site_hint_move: Jouez {move}.
site_hint_loose: "Pièces en prise : {count}."
site_again: Recommencer
site_check: Vérifier
site_mark_loose: Marquez-les sur l’échiquier, puis vérifiez.
site_loose_errors: "Encore à trouver : {missing}. Marquées à tort : {extra}."
site_choose_quadrant: Choisissez un quadrant, sur l’échiquier ou ici.
site_type_scores: Saisissez chaque note.
site_score_errors: "Recomptez : {moves}."
site_solved: Résolu.
site_solved_with_help: Résolu, avec de l’aide.
site_solved_count: "Résolus : {count} sur {total}"
site_next_exercise: Exercice suivant
site_rehearse_white: Réviser avec les Blancs
site_rehearse_black: Réviser avec les Noirs
site_not_the_books: "{move} n’est pas le coup du livre."
site_side_line: "{move} est une variante. Le coup principal est un autre."
site_follow: La suivre
site_other_choice: "Cette ligne suit un autre choix du livre, {move}."
site_mistake_played: "{move} est joué pour vous, car le livre le déconseille."
site_line_done: Fin de la ligne.
site_line_returns: Fin de la ligne. Elle reviendra.
site_all_lines_done: Vous avez joué toutes les lignes.
site_lines_done: "Lignes jouées sans faute : {count} sur {total}"
site_next_line: Ligne suivante
site_stop: Retour au texte
