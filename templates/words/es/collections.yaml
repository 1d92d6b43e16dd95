game_analysis: "{caption} (análisis)"
game_back_to: "Volviendo a {line}:"
game_round: ronda {round}
game_annotator: Comentarios de {name}
page_openings: Índice de aperturas
page_had_white: La negrita indica que el jugador llevaba blancas.
page_game_range: Partidas {first}–{last}
tournament_table: Tabla del torneo
tournament_round: Ronda {round}
tournament_other_games: Otras partidas
tournament_counted: según las partidas de este libro
tournament_place: Puesto
tournament_player: Jugador
tournament_rating: Elo
tournament_games: Partidas
tournament_points: Pts.
tournament_game: Partida
tournament_white: Blancas
tournament_black: Negras
tournament_result: Resultado
