quotes: «»‹›
decimal_mark: ","
thousands_mark: " "
white_to_move: Trait aux Blancs
black_to_move: Trait aux Noirs
list_and: "{first} et {last}"
list_or: "{first} ou {last}"
list_more: "{number} autres"
board_alt: "{name}. {turn}. Blancs : {white}. Noirs : {black}."
board_diagram: Diagramme d’échecs
board_arrows: "Flèches : {arrows}."
board_no_men: aucune pièce
exercises_heading: Exercices
exercise_alt: Exercice {number}
refer_position: position {number}
refer_exercise: exercice {number}
refer_game: partie {number}
refer_part: partie {number}
refer_page: page {number}
refer_on: à la
refer_solution: solution de l’{exercise}
refer_chapter: chapitre {number}
equation_where: "{equation}, où {constants}"
arrow_pick: choix de {formula}
arrow_engine: moteur
arrow_agreed: "{formula} et moteur"
head_move: Coup
head_quadrant: Quadrant
head_lands: "En"
head_lands_title: Le quadrant où arrive le coup
head_scan: Motifs
head_safety: Sûr
head_safety_title: Passe le contrôle de sécurité
head_loss: Perte
head_loss_title: Écart en pions avec le meilleur coup du moteur
head_letter: Lettre
head_term: Terme
head_weight: Poids
head_meaning: Ce que l’on compte
cell_passed: oui
cell_failed: non
verdict_picks: "{formula} choisit {move}."
verdict_agreed: "{formula} choisit {move}, comme le moteur."
verdict_ties: "{formula} met {moves} à égalité."
verdict_none: "{formula} n’a aucun candidat à choisir."
verdict_engine: Le moteur joue {move}.
verdict_equal: Le moteur joue {move} mais juge ce choix aussi bon.
verdict_cost: Le moteur joue {move} ; ce choix coûte {loss}.
verdict_tie_cost: Le moteur joue {move} ; l’égalité coûte en moyenne {loss}.
verdict_misses_mate: Le moteur mate par {move}.
verdict_allows_mate: Cela permet un mat ; le moteur joue {move}.
verdict_unaided: Parmi tous les coups légaux, {formula} choisirait {moves}, ce qui coûte {loss}.
verdict_points: "{formula} désigne {first}, puis {rest}."
verdict_points_only: "{formula} désigne {first}."
verdict_quadrant_tie: "{formula} met {quadrants} à égalité ; le plus petit numéro passe d’abord."
verdict_lands: Le coup du moteur arrive en {quadrant}.
verdict_lands_outside: Le coup du moteur arrive ailleurs, en {quadrant}.
loss_in_pawns: "{number} pion(s)"
loss_capped: "{number} pions ou plus"
remark_outside: Un coup hors de {quadrants} ne peut pas être choisi.
remark_unscanned: Un coup sans motif ne peut pas être choisi.
remark_unsafe: Un coup qui échoue au contrôle de sécurité est rayé.
remark_unlisted: Le coup du moteur sert de comparaison ; il n’est pas candidat.
remark_few_men: La méthode ne s’applique pas avec moins de {number} pièces.
symbol_1: bon coup
symbol_2: erreur
symbol_3: coup brillant
symbol_4: gaffe
symbol_5: coup intéressant
symbol_6: coup douteux
symbol_7: seul coup
symbol_10: position égale
symbol_13: position incertaine
symbol_14: léger avantage blanc
symbol_15: léger avantage noir
symbol_16: net avantage blanc
symbol_17: net avantage noir
symbol_18: avantage décisif des Blancs
symbol_19: avantage décisif des Noirs
symbol_22: zugzwang
symbol_26: avec un avantage d’espace
symbol_32: avance de développement
symbol_36: avec initiative
symbol_40: avec attaque
symbol_44: avec compensation
symbol_132: avec contre-jeu
symbol_138: crise de temps
symbol_140: avec l’idée
symbol_141: dirigé contre
symbol_142: meilleur est
symbol_143: moins bon est
symbol_144: équivalent est
symbol_145: note de la rédaction
symbol_146: nouveauté
symbol_check: échec
symbol_mate: mat
symbol_capture: prend
symbol_short: petit roque
symbol_long: grand roque
symbol_K: roi
symbol_Q: dame
symbol_R: tour
symbol_B: fou
symbol_N: cavalier
library_read: Lire en ligne
library_latest: La dernière édition
library_latest_printing: Dernier tirage
library_superseded: "Remplacée par : {edition}"
library_printing: Tirage {number}
library_web: Édition web
library_outdated: "Périmé, et sans lien jusqu’à la prochaine génération : {files}"
library_site: Édition web (zip)
library_sources: Sources (zip)
library_corrections: Corrections
position_alt: "Position {number}"
ask_what: "Que joueriez-vous ?"
ask_where: "Dans quel quadrant chercheriez-vous d’abord ?"
ask_where_and_what: "Où chercheriez-vous, et que joueriez-vous ?"
ask_among: "Joueriez-vous {moves} ?"
ask_loose: "Trouvez toutes les pièces en prise, des deux couleurs."
ask_quadrant: "Quel quadrant {formula} place-t-il en tête ?"
ask_scores: "Calculez {formula} pour {moves}."
ask_choice: "{formula} choisit-il {moves} ?"
ask_choice_of_them: "Lequel choisit-il ?"
answer_loose: "En prise : {pieces}."
answer_none_loose: "Rien n’est en prise."
answer_quadrant: "{quadrant}, où {formula} = {sum}."
answer_scores: "{formula} donne {scores}."
remark_no_moves: "Un quadrant où n’arrive aucun coup légal vient en dernier, quel que soit son total."
loose_P: "le pion blanc en {square}"
loose_p: "le pion noir en {square}"
loose_N: "le cavalier blanc en {square}"
loose_n: "le cavalier noir en {square}"
loose_B: "le fou blanc en {square}"
loose_b: "le fou noir en {square}"
loose_R: "la tour blanche en {square}"
loose_r: "la tour noire en {square}"
loose_Q: "la dame blanche en {square}"
loose_q: "la dame noire en {square}"
