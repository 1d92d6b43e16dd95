game_analysis: "{caption} (analyse)"
game_back_to: "Revenons à {line} :"
game_round: ronde {round}
game_annotator: Commentaires de {name}
page_openings: Index des ouvertures
page_had_white: Le gras indique que le joueur avait les Blancs.
page_game_range: Parties {first} à {last}
tournament_table: Tableau du tournoi
tournament_round: Ronde {round}
tournament_other_games: Autres parties
tournament_counted: d’après les parties de ce livre
tournament_place: Place
tournament_player: Joueur
tournament_rating: Elo
tournament_games: Parties
tournament_points: Pts
tournament_game: Partie
tournament_white: Blancs
tournament_black: Noirs
tournament_result: Résultat
