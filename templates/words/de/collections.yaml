game_analysis: "{caption} (Analyse)"
game_back_to: "Zurück zu {line}:"
game_round: Runde {round}
game_annotator: Anmerkungen von {name}
page_openings: Eröffnungsverzeichnis
page_had_white: Fett bedeutet, dass der Spieler Weiß hatte.
page_game_range: Partien {first}–{last}
tournament_table: Turniertabelle
tournament_round: Runde {round}
tournament_other_games: Weitere Partien
tournament_counted: nach den Partien in diesem Buch
tournament_place: Platz
tournament_player: Spieler
tournament_rating: Elo
tournament_games: Partien
tournament_points: Pkt.
tournament_game: Partie
tournament_white: Weiß
tournament_black: Schwarz
tournament_result: Ergebnis
