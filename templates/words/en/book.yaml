quotes: “”‘’
decimal_mark: .
thousands_mark: ","
white_to_move: White to move
black_to_move: Black to move
list_and: "{first} and {last}"
list_or: "{first} or {last}"
list_more: "{number} others"
board_alt: "{name}. {turn}. White: {white}. Black: {black}."
board_diagram: Chess diagram
board_arrows: "Arrows: {arrows}."
board_no_men: none
exercises_heading: Exercises
exercise_alt: Exercise {number}
refer_position: position {number}
refer_exercise: exercise {number}
refer_game: game {number}
refer_part: part {number}
refer_page: page {number}
refer_on: "on"
refer_solution: the solution to {exercise}
refer_chapter: chapter {number}
equation_where: "{equation}, where {constants}"
arrow_pick: "{formula}’s pick"
arrow_engine: engine
arrow_agreed: "{formula} and engine"
head_move: Move
head_quadrant: Quadrant
head_lands: In
head_lands_title: The quadrant that the move lands in
head_scan: Scan
head_safety: Safe
head_safety_title: Passes the safety check
head_loss: Loss
head_loss_title: Pawns behind the engine’s best move
head_letter: Letter
head_term: Term
head_weight: Weight
head_meaning: What to count
cell_passed: "yes"
cell_failed: "no"
verdict_picks: "{formula} picks {move}."
verdict_agreed: "{formula} picks {move}, and the engine agrees."
verdict_ties: "{formula} ties {moves}."
verdict_none: "{formula} has no candidate to pick."
verdict_engine: The engine plays {move}.
verdict_equal: The engine plays {move} but rates the pick as highly.
verdict_cost: The engine plays {move}; the pick costs {loss}.
verdict_tie_cost: The engine plays {move}; the tie costs {loss} on average.
verdict_misses_mate: The engine mates with {move}.
verdict_allows_mate: That allows mate; the engine plays {move}.
verdict_unaided: Left to all legal moves, {formula} would choose {moves}, at a cost of {loss}.
verdict_points: "{formula} points to {first}, then {rest}."
verdict_points_only: "{formula} points to {first}."
verdict_quadrant_tie: "{formula} ties {quadrants}; the lower number goes first."
verdict_lands: The engine’s move is in {quadrant}.
verdict_lands_outside: The engine’s move is elsewhere, in {quadrant}.
loss_in_pawns: "{number} pawns"
loss_capped: "{number} pawns or more"
remark_outside: A move outside {quadrants} cannot be the pick.
remark_unscanned: A move that the scan misses cannot be the pick.
remark_unsafe: A move that fails the safety check is struck out.
remark_unlisted: The engine’s move is shown for comparison; it is not a candidate.
remark_few_men: The method does not apply with fewer than {number} pieces.
symbol_1: a good move
symbol_2: a mistake
symbol_3: a brilliant move
symbol_4: a blunder
symbol_5: an interesting move
symbol_6: a dubious move
symbol_7: the only move
symbol_10: the position is level
symbol_13: the position is unclear
symbol_14: White is slightly better
symbol_15: Black is slightly better
symbol_16: White is clearly better
symbol_17: Black is clearly better
symbol_18: White is winning
symbol_19: Black is winning
symbol_22: zugzwang
symbol_26: with more space
symbol_32: a lead in development
symbol_36: with the initiative
symbol_40: with an attack
symbol_44: with compensation
symbol_132: with counterplay
symbol_138: time trouble
symbol_140: with the idea
symbol_141: aimed against
symbol_142: better is
symbol_143: worse is
symbol_144: as good is
symbol_145: an editor’s remark
symbol_146: a new move
symbol_check: check
symbol_mate: checkmate
symbol_capture: captures
symbol_short: castles kingside
symbol_long: castles queenside
symbol_K: king
symbol_Q: queen
symbol_R: rook
symbol_B: bishop
symbol_N: knight
library_read: Read online
library_latest: The latest edition
library_latest_printing: Latest printing
library_superseded: "Superseded by: {edition}"
library_printing: Printing {number}
library_web: Web edition
library_outdated: "Out of date, so not linked until built again: {files}"
library_site: Web edition (zip)
library_sources: Sources (zip)
library_corrections: Corrections
position_alt: "Position {number}"
ask_what: "What would you play?"
ask_where: "In which quadrant would you look first?"
ask_where_and_what: "Where would you look, and what would you play?"
ask_among: "Would you play {moves}?"
ask_loose: "Find every loose piece, of either colour."
ask_quadrant: "Which quadrant does {formula} put first?"
ask_scores: "Work out {formula} for {moves}."
ask_choice: "Does {formula} pick {moves}?"
ask_choice_of_them: "Which does it pick?"
answer_loose: "Loose: {pieces}."
answer_none_loose: "Nothing is loose."
answer_quadrant: "{quadrant}, where {formula} = {sum}."
answer_scores: "{formula} gives {scores}."
remark_no_moves: "A quadrant that no legal move lands in comes last, whatever its total."
loose_P: "White’s pawn on {square}"
loose_p: "Black’s pawn on {square}"
loose_N: "White’s knight on {square}"
loose_n: "Black’s knight on {square}"
loose_B: "White’s bishop on {square}"
loose_b: "Black’s bishop on {square}"
loose_R: "White’s rook on {square}"
loose_r: "Black’s rook on {square}"
loose_Q: "White’s queen on {square}"
loose_q: "Black’s queen on {square}"
