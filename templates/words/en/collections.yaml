game_analysis: "{caption} (analysis)"
game_back_to: "Back to {line}:"
game_round: round {round}
game_annotator: Notes by {name}
page_openings: Index of openings
page_had_white: Bold means that the player had White.
page_game_range: Games {first}–{last}
tournament_table: Tournament table
tournament_round: Round {round}
tournament_other_games: Other games
tournament_counted: from the games in this book
tournament_place: Place
tournament_player: Player
tournament_rating: Elo
tournament_games: Games
tournament_points: Pts
tournament_game: Game
tournament_white: White
tournament_black: Black
tournament_result: Result
