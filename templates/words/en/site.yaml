# Reading
site_skip: Skip to the text
site_menu: This book
site_edition: Edition
site_library: All editions and printings
site_superseded: "This edition is superseded by: {edition}"
site_not_in_edition: What you were reading is not in this edition. These are its contents.
site_dark: Dark page
site_download: Download
site_begin: Start reading
site_chapters: Chapters
site_previous: Previous
site_next: Next
site_in_chapter: In this chapter
site_position: Position {number}
site_exercise: Exercise {number}
site_game: Game {number}
site_solution: Solution
site_cover: Cover
site_accessibility: Every diagram has a text that lists its pieces. Moves and tables are text, and there is a table of contents.
site_permalink: A lasting link to this
site_open_calculator: Open in the calculator
site_open_drill: Try it as a drill
site_needs_script: This page needs JavaScript. The chapters can be read without it.

# The board
site_board: Board
site_board_keys: The squares. Arrow keys move among them, and Enter takes or places a piece.
site_reset: Back to the diagram
site_back: One move back
site_forward: One move forward
site_flip: Flip
site_close: Close the board
site_white: White
site_black: Black
site_king: King
site_queen: Queen
site_rook: Rook
site_bishop: Bishop
site_knight: Knight
site_pawn: Pawn
site_promote: Promote to

# A term explains itself
site_why_material: "It takes {won}, and the opponent then wins {lost} on {square}: {line}."
site_why_by_count: The count ignores pins and checks.
site_why_material_safe: It takes {won}, and leaves the opponent no exchange to win.
site_why_capture: It captures {man}, worth {value}.
site_why_no_capture: It captures nothing.
site_why_check: It gives check.
site_why_no_check: It does not give check.
site_why_safe_check: It checks with a piece that is not attacked, or is defended and attacked by nothing cheaper.
site_why_unsafe_check: It checks, but with a piece that is attacked and undefended, or attacked by something cheaper.
site_why_development: A knight or bishop leaves home, or the king castles.
site_why_no_development: No knight or bishop leaves home, and the king does not castle.
site_why_activity: "Squares attacked: {after} now, {before} before. Broken circles are those given up."
site_why_king_walk: The king moves without castling, before the endgame.
site_why_no_king_walk: Only a king move before the endgame counts, and castling does not.
site_why_rings: From ring {from} to ring {to}. The centre is ring 0 and the edge ring 3.
site_why_castling: Castling counts 0.
site_why_castles: The king castles.
site_why_no_castles: The king does not castle.
site_why_centre_pawn: A pawn advances on the c-, d- or e-file.
site_why_no_centre_pawn: No pawn advances on the c-, d- or e-file, and a capture does not count.
site_why_passed_push: A passed pawn moves.
site_why_no_passed_push: No passed pawn moves.
site_why_active_king: The king steps towards the centre in an endgame.
site_why_no_active_king: Only a king’s step towards the centre in an endgame counts.
site_why_trade: It takes {won}, and the opponent wins back just as much there.
site_why_no_trade: "It takes {won}, and the opponent wins back {lost} there: not an even trade."
site_why_threat: "It attacks what is undefended or worth more: {men}."
site_why_threat_lost: It attacks {men}, but the moved piece can itself be won.
site_why_no_threat: The moved piece attacks nothing that is undefended or worth more.
site_why_rescue: The opponent’s best exchange wins {before} before the move, and {after} after it.
site_why_mobility: "Piece moves to squares that no enemy pawn guards: {after} now, {before} before. The board shows the changes."
site_why_resolved: It takes {won}. Then come {line}, which leaves {total}.
site_why_resolved_quiet: It takes {won}, and the opponent has no capture that pays.
site_why_resolved_mate: "{line} ends in mate, which counts {total}."
site_why_safe_replies: "Replies that lose nothing on their square: {count}. Each square shows how many end on it."
site_why_allows_check: "The opponent can check safely: {moves}."
site_why_no_allows_check: The opponent has no safe check.
site_why_refuted: "{move} refutes it: every answer is mated or ends at least two pawns down."
site_why_no_refuted: No check, capture or threat of the opponent’s mates or wins two pawns by force.
site_why_safety: "A move fails the check if this term is above 0: {term}. {description}"
site_why_loss: It is {loss} pawns behind the engine’s move ({move}).
site_why_no_loss: It is the engine’s move.
site_why_at_stake: "Would lose an exchange: {men}."
site_why_nothing_at_stake: Nothing here would lose an exchange.
site_why_moves_into: Each square shows how many legal moves end on it.

# Search
site_search: Search
site_search_for: A word, a player, a theme or a move
site_found: "Found: {count}"
site_found_many: "Found: {count}. These are the first {most}."

# The calculator
site_calculator: Calculator
site_calculator_lead: Paste a position or move the pieces. Choose any figure to see where it comes from.
site_no_formulas: This book has no formulas to calculate.
site_fen: Position, as a FEN
site_load: Score
site_undo: Undo
site_start: New game
site_arrange: Set up
site_clear: Empty the board
site_castling_rights: Castling rights
site_altered: "Not the book’s weights: {weights}"
site_picks_among: Each table ranks the four quadrants, or chooses among its own candidates.
site_diagram: Diagram
site_rank_by: Rank by
site_points_to: "{formula} points to {quadrants}."
site_top_of_all: "Of all legal moves, {formula} puts first: {moves}."
site_top_within: "Of all moves into {quadrants}, {formula} puts first: {moves}."
site_checkmate: "Checkmate: there is no move to score."
site_stalemate: "Stalemate: there is no move to score."
site_lacks: "{formula} cannot be worked out on this page, since the browser does not count these terms: {terms}. The book’s tables have it in full."
site_weights: Change the weights
site_restore: Back to the book’s weights
site_picks_changed: "Picks in the book that change: {count} of {total}."
site_mean_change: On the book’s positions, {formula} loses {after} pawns on average, against {before} as printed.
site_changed_exercises: "Among the exercises: {count} (this shows their moves)"
site_fen_bad: This is not a FEN. One looks like rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
site_fen_side: The FEN does not say whose move it is. Add a space, then w or b.
site_fen_kings: Each side needs exactly one king.
site_fen_pawns: A pawn stands on the first or last rank.
site_fen_check: The side that is not to move is in check, or no move could have given this check.
site_fen_material: A side has more pieces than promotions could give it.
site_fen_castling: Castling rights without their king and rook at home were cleared.
site_fen_en_passant: No pawn has just passed the en passant square, so it was cleared.

# Drills
site_drills: Drills
site_drills_lead: Choose for yourself, then see what your move costs.
site_no_analysis: Drills need engine analysis, and this book’s positions have none.
site_ask_quadrant: Where would you look?
site_q1: Own half, files a–d
site_q2: Own half, files e–h
site_q3: Their half, files a–d
site_q4: Their half, files e–h
site_ask_move: What would you play?
site_move_hint: Make any move on the board, or choose it here
site_play: Play
site_other_quadrant: Another quadrant
site_pass: Skip this position
site_verdict_best: As good as the engine’s move
site_verdict_near: Close to the best
site_verdict_missed: "There was better: this one will come back"
site_chooser: Chosen by
site_you: You
site_engine: The engine
site_method_strong: "{formula}, with a strong shortlist"
site_method_none: "{formula}, with no shortlist"
site_method_book: "{formula}, as in the book"
site_looked: You looked in {yours}. {formula} points to {top}, and the engine’s move lands in {best}.
site_loss_unit: Loss is in pawns behind the engine’s move.
site_shortlist: "The strong shortlist is the engine’s best three where {formula} may choose, scored: {moves}."
site_tie_mean: Where moves tie, the loss is their mean.
site_from_book: The browser lacks terms of {formula}, so its move is the one in the book’s table.
site_not_counted: "With so few pieces the method does not apply: this is recorded, and kept out of your figures."
site_next_position: Next position
site_read_it: Read it in the book
site_record: Your record
site_progress: "Positions tried: {seen} of {total}. Missed and still to solve: {owed}."
site_mean_loss: Mean loss
site_within: Within {loss}
site_quadrant_record: Your quadrant held the engine’s move {yours} of the time, and the first choice of {formula} {theirs}.
site_first_attempts: "These figures count only your first attempt at a position. So far: {count}."
site_kept: The record stays in this browser, and is sent nowhere.
site_not_kept: This browser will not store the record. Download it before you leave the page.
site_forget: Erase the record
site_forget_sure: Erase your whole record of drills for this edition?
site_opening: Opening
site_middlegame: Middlegame
site_endgame: Endgame
site_choice: Positions to drill
site_choice_all: Every phase
site_choice_opening: Openings
site_choice_middlegame: Middlegames
site_choice_endgame: Endgames
site_choice_book: The book’s positions
site_daily: Today’s set
site_daily_place: Today’s set, {number} of {total}
site_daily_done: Today’s set is done
site_more_drills: More positions
site_not_loaded: The next position could not be loaded
site_name_candidates: Ask for my three candidates
site_ask_candidates: "Your candidates: {count} of {total}"
site_add: Add
site_candidates_done: No more
site_method_own: "{formula}, among your candidates"
site_candidate_record: Your candidates held the engine’s move {share} of the time.
site_to_review: "Solved, and to come back on a later day: {count}."
site_chart: Loss in pawns over time, as the mean of your last {count} first attempts.
site_rating: "Your rating, if you want it recorded:"
site_load_record: Load a record
site_record_loaded: "Attempts added to this browser’s record: {count}."
site_record_bad: This is not a whole record of drills. Choose the file from “Download JSON”; a CSV cannot be loaded.
site_record_newer: This record comes from a newer version of the site.
site_record_other: This record belongs to {book}, edition {edition}. Load it there.

# Solving and rehearsing
site_your_move: Your move.
site_move_to_compare: Make your move, then compare it with the solution.
site_right: Right.
site_wrong_move: "{move} is wrong."
site_also_good: "{move} is good too, but the book’s move is another."
site_try_again: Try again.
site_not_yet: That is not right yet.
site_hint: Hint
site_hint_man: Move the piece on {square}.
site_hint_move: Play {move}.
site_hint_loose: "Loose pieces: {count}."
site_again: Start again
site_check: Check
site_mark_loose: Mark them on the board, then check.
site_loose_errors: "Still to find: {missing}. Marked wrongly: {extra}."
site_choose_quadrant: Choose a quadrant, on the board or here.
site_type_scores: Type each score.
site_score_errors: "Count again: {moves}."
site_solved: Solved.
site_solved_with_help: Solved, with help.
site_solved_count: "Solved: {count} of {total}"
site_next_exercise: Next exercise
site_rehearse_white: Rehearse as White
site_rehearse_black: Rehearse as Black
site_not_the_books: "{move} is not the book’s move."
site_side_line: "{move} is a side line. The book’s main move is another."
site_follow: Follow it
site_other_choice: "This line takes another of the book’s choices, {move}."
site_mistake_played: "{move} is played for you, since the book disapproves of it."
site_line_done: End of the line.
site_line_returns: End of the line. It will come back.
site_all_lines_done: You have played every line.
site_lines_done: "Lines played without a mistake: {count} of {total}"
site_next_line: Next line
site_stop: Back to the text
