# Figures printed in the source texts, under the keys of our own measurements. Cite one as {data published.KEY}.
# Their data is not ours: Stockfish 19 at depth 14 (v1), at depths 15 and 22 (v3), or at depth 8 (the trial).
format: 1
the v1 paper:
  engine.positions: 19,070
  engine.groups: 63
  training.positions: 6,000
  training.groups: 42
  heldout.positions: 3,000
  heldout.groups: 21
  human.positions: 2,100
  test.positions: 5,100  # The held-out and the human positions together.
  heldout.depth: 14
  heldout.captures_first.mean_loss: 364 cp
  heldout.captures_first.median_loss: 325 cp
  heldout.captures_first.chances_lost: 21.98
  heldout.captures_first.within_50: 35%
  heldout.captures_first.blunders: 51.0%
  heldout.captures_first.best_move: 14%
  heldout.captures_first.best_in_top3: 29%
  heldout.random.mean_loss: 345 cp
  heldout.random.median_loss: 283 cp
  heldout.random.chances_lost: 20.73
  heldout.random.within_50: 30%
  heldout.random.blunders: 46.9%
  heldout.random.best_move: 6%
  heldout.random.best_in_top3: 17%
  heldout.one_step.mean_loss: 129 cp
  heldout.one_step.median_loss: 70 cp
  heldout.one_step.chances_lost: 8.71
  heldout.one_step.within_50: 54%
  heldout.one_step.blunders: 18.6%
  heldout.one_step.best_move: 19%
  heldout.one_step.best_in_top3: 37%
  heldout.Quick.mean_loss: 87 cp
  heldout.Quick.median_loss: 43 cp
  heldout.Quick.chances_lost: 6.00
  heldout.Quick.within_50: 63%
  heldout.Quick.blunders: 11.3%
  heldout.Quick.best_move: 24%
  heldout.Quick.best_in_top3: 43%
  heldout.V.mean_loss: 74 cp
  heldout.V.median_loss: 22 cp
  heldout.V.chances_lost: 5.12
  heldout.V.within_50: 69%
  heldout.V.blunders: 9.6%
  heldout.V.best_move: 28%
  heldout.V.best_in_top3: 51%
  heldout.V.refit.mean_loss: 73 cp
  heldout.V.refit.median_loss: 20 cp
  heldout.V.refit.chances_lost: 5.04
  heldout.V.refit.within_50: 70%
  heldout.V.refit.blunders: 9.4%
  heldout.V.refit.best_move: 28%
  heldout.V.refit.best_in_top3: 52%
  heldout.ceiling.mean_loss: 72 cp
  heldout.ceiling.median_loss: 15 cp
  heldout.ceiling.chances_lost: 4.90
  heldout.ceiling.within_50: 70%
  heldout.ceiling.blunders: 9.4%
  heldout.ceiling.best_move: 30%
  heldout.ceiling.best_in_top3: 56%
  heldout.depth1.mean_loss: 45 cp
  heldout.depth1.median_loss: 4 cp
  heldout.depth1.chances_lost: 2.87
  heldout.depth1.within_50: 84%
  heldout.depth1.blunders: 4.5%
  heldout.depth1.best_move: 43%
  heldout.depth1.best_in_top3: 74%
  heldout.depth4.mean_loss: 27 cp
  heldout.depth4.median_loss: 2 cp
  heldout.depth4.chances_lost: 1.67
  heldout.depth4.within_50: 90%
  heldout.depth4.blunders: 2.2%
  heldout.depth4.best_move: 47%
  heldout.depth4.best_in_top3: 78%
  human.captures_first.mean_loss: 373 cp
  human.captures_first.median_loss: 330 cp
  human.captures_first.chances_lost: 22.72
  human.captures_first.within_50: 33%
  human.captures_first.blunders: 50.8%
  human.captures_first.best_move: 16%
  human.captures_first.best_in_top3: 30%
  human.random.mean_loss: 387 cp
  human.random.median_loss: 316 cp
  human.random.chances_lost: 23.14
  human.random.within_50: 24%
  human.random.blunders: 51.2%
  human.random.best_move: 5%
  human.random.best_in_top3: 15%
  human.one_step.mean_loss: 149 cp
  human.one_step.median_loss: 82 cp
  human.one_step.chances_lost: 9.70
  human.one_step.within_50: 51%
  human.one_step.blunders: 20.8%
  human.one_step.best_move: 21%
  human.one_step.best_in_top3: 38%
  human.Quick.mean_loss: 107 cp
  human.Quick.median_loss: 49 cp
  human.Quick.chances_lost: 6.87
  human.Quick.within_50: 59%
  human.Quick.blunders: 13.7%
  human.Quick.best_move: 26%
  human.Quick.best_in_top3: 44%
  human.V.mean_loss: 99 cp
  human.V.median_loss: 26 cp
  human.V.chances_lost: 6.24
  human.V.within_50: 65%
  human.V.blunders: 12.5%
  human.V.best_move: 28%
  human.V.best_in_top3: 49%
  human.V.refit.mean_loss: 100 cp
  human.V.refit.median_loss: 25 cp
  human.V.refit.chances_lost: 6.25
  human.V.refit.within_50: 65%
  human.V.refit.blunders: 12.6%
  human.V.refit.best_move: 28%
  human.V.refit.best_in_top3: 50%
  human.ceiling.mean_loss: 96 cp
  human.ceiling.median_loss: 22 cp
  human.ceiling.chances_lost: 6.15
  human.ceiling.within_50: 65%
  human.ceiling.blunders: 12.1%
  human.ceiling.best_move: 30%
  human.ceiling.best_in_top3: 53%
  human.depth1.mean_loss: 42 cp
  human.depth1.median_loss: 1 cp
  human.depth1.chances_lost: 2.54
  human.depth1.within_50: 83%
  human.depth1.blunders: 4.3%
  human.depth1.best_move: 50%
  human.depth1.best_in_top3: 77%
  human.depth4.mean_loss: 30 cp
  human.depth4.median_loss: 1 cp
  human.depth4.chances_lost: 1.73
  human.depth4.within_50: 88%
  human.depth4.blunders: 2.1%
  human.depth4.best_move: 51%
  human.depth4.best_in_top3: 80%
  human.played.mean_loss: 23 cp
  human.played.median_loss: 0 cp
  human.played.chances_lost: 1.26
  human.played.within_50: 90%
  human.played.blunders: 1.3%
  human.played.best_move: 58%
  human.V.as_played: 30%
  human.best.as_played: 55%
  heldout.calm.V.mean_loss: 52 cp
  heldout.critical.V.mean_loss: 174 cp
  heldout.critical.V.best_move: 62%
  heldout.V.random2.best_move: 81%
  heldout.random.random2.best_move: 51%
  heldout.V.random2.mean_loss: 25 cp
  heldout.V.random3.best_move: 69%
  heldout.random.random3.best_move: 34%
  heldout.V.random3.mean_loss: 42 cp
  heldout.V.random4.best_move: 62%
  heldout.random.random4.best_move: 26%
  heldout.V.random4.mean_loss: 46 cp
  heldout.V.random5.best_move: 56%
  heldout.random.random5.best_move: 21%
  heldout.V.random5.mean_loss: 52 cp
  heldout.V.plausible2.best_move: 68%
  heldout.random.plausible2.best_move: 52%
  heldout.V.plausible2.mean_loss: 23 cp
  heldout.V.plausible3.best_move: 54%
  heldout.random.plausible3.best_move: 35%
  heldout.V.plausible3.mean_loss: 31 cp
  heldout.V.plausible4.best_move: 46%
  heldout.random.plausible4.best_move: 27%
  heldout.V.plausible4.mean_loss: 36 cp
  heldout.V.plausible5.best_move: 40%
  heldout.random.plausible5.best_move: 23%
  heldout.V.plausible5.mean_loss: 37 cp
  human.V.random2.best_move: 81%
  human.random.random2.best_move: 50%
  human.V.random2.mean_loss: 35 cp
  human.V.random3.best_move: 69%
  human.random.random3.best_move: 34%
  human.V.random3.mean_loss: 54 cp
  human.V.random4.best_move: 63%
  human.random.random4.best_move: 26%
  human.V.random4.mean_loss: 60 cp
  human.V.random5.best_move: 57%
  human.random.random5.best_move: 21%
  human.V.random5.mean_loss: 69 cp
  human.V.plausible2.best_move: 67%
  human.random.plausible2.best_move: 51%
  human.V.plausible2.mean_loss: 30 cp
  human.V.plausible3.best_move: 53%
  human.random.plausible3.best_move: 35%
  human.V.plausible3.mean_loss: 42 cp
  human.V.plausible4.best_move: 45%
  human.random.plausible4.best_move: 26%
  human.V.plausible4.mean_loss: 47 cp
  human.V.plausible5.best_move: 40%
  human.random.plausible5.best_move: 22%
  human.V.plausible5.mean_loss: 50 cp
  test.V.without_M.added_loss: 197.7 cp
  test.V.without_M.added_chances: 11.26
  test.V.without_C.added_loss: 2.8 cp
  test.V.without_C.added_chances: 0.23
  test.V.without_K.added_loss: 6.9 cp
  test.V.without_K.added_chances: 0.39
  test.V.without_D.added_loss: 3.2 cp
  test.V.without_D.added_chances: 0.31
  test.V.without_A.added_loss: 4.7 cp
  test.V.without_A.added_chances: 0.33
  test.V.without_W.added_loss: 1.0 cp
  test.V.without_W.added_chances: 0.06
  training.V.fitted_C: 2.0
  training.V.fitted_K: 10.9
  training.V.fitted_D: 6.2
  training.V.fitted_A: 0.5
  training.V.fitted_W: -7.4
  test.V.over_100: 21%
  test.V.missed_win: 18%
  test.V.walked_into: 28%
  test.V.missed_and_walked: 27%
  test.V.quiet_error: 27%
  engine.value_knight: 2.94
  engine.value_bishop: 2.92
  engine.value_rook: 4.56
  engine.value_queen: 10.05
  engine.value_bishop_pair: 0.29
  engine.value_fit: 0.446
  engine.quiet_positions: 13,513
  engine.imbalances: 6,699
  engine.opening.equal_material.correlation.centre_control: 0.51
  engine.opening.equal_material.correlation.activity: 0.49
  engine.middlegame.term.recapture.best_when_available: 74%
the v3 paper:
  training.eight_men.positions: 12,141
  heldout.eight_men.positions: 5,587
  training.eight_men.lands_Q1: 35%
  training.eight_men.lands_Q2: 36%
  training.eight_men.lands_Q3: 16%
  training.eight_men.lands_Q4: 13%
  training.eight_men.nothing_at_stake: 62%
  training.eight_men.term.loose_material.top1.keeps_best: 43%
  training.eight_men.term.hanging_material.top1.keeps_best: 40%
  heldout.eight_men.mean_moves: 32
  heldout.Phi.top1.keeps_best: 48%
  heldout.Phi.top2.keeps_best: 78%
  heldout.Phi.top1.kept_moves: 13
  heldout.Phi.top2.kept_moves: 24
  heldout.Phi.top2.kept_share: 77%
  heldout.Phi.top2.mean_loss: 13 cp
  training.S.good.top2.mean_loss: 51.1 cp
  heldout.S.strong.top2.mean_loss: 36 cp
  heldout.S.strong.top3.mean_loss: 26 cp
  heldout.S.good.top3.mean_loss: 37 cp
  heldout.S.good.top4.mean_loss: 33 cp
  heldout.S.club.top4.mean_loss: 81 cp
  heldout.S.strong.top2.within_30: 79%
  heldout.S.strong.top2.over_100: 8.1%
  heldout.S.strong.top3.within_30: 84%
  heldout.S.strong.top3.over_100: 5.6%
  heldout.opening.S.good.top2.mean_loss: 29 cp
  heldout.middlegame.S.good.top2.mean_loss: 62 cp
  heldout.endgame.S.good.top2.mean_loss: 52 cp
  heldout.random.strong.top2.mean_loss: 72 cp
  heldout.V.strong.top2.mean_loss: 35 cp
  heldout.depth1.strong.top2.mean_loss: 28 cp
  heldout.best.strong.top2.mean_loss: 14 cp
  heldout.S.mean_loss: 93 cp
  heldout.eight_men.random.mean_loss: 359 cp
  # These two are of the original v2, whose weights are not available. Our V2 is a reconstruction.
  heldout.eight_men.V2.mean_loss: 65 cp
  heldout.V2.strong.top2.mean_loss: 33 cp
the mistakes paper:
  rated.games: 3,412
  rated.900.total: 229
  rated.1300.total: 188
  rated.1700.total: 173
  rated.2100.total: 137
  rated.2500.total: 108
  rated.1300.endgame: 42
  trial.900.placebo.games: 1,000
  trial.900.gives_away.total: 227
  trial.900.hold_the_win.elo: 111
  trial.900.punish_it.elo: 67
  trial.900.opening.elo: 70
  trial.900.endgame.elo: 45
  trial.900.after_a_blunder.elo: 26
  trial.1300.placebo.games: 1,000
  trial.1300.gives_away.total: 182
  trial.1300.gives_away.endgame: 20
  trial.1300.punish_it.elo: 41
  trial.1300.opening.elo: 53
  trial.1300.endgame.elo: 29
  trial.1300.after_a_blunder.elo: 12
  trial.1300.over_900.games: 400
  trial.1300.over_900.elo: 109
  trial.1700.placebo.games: 1,000
  trial.1700.gives_away.total: 171
  trial.1700.punish_it.elo: 49
  trial.1700.opening.elo: 16
  trial.1700.endgame.elo: 29
  trial.1700.after_a_blunder.elo: 34
  trial.1700.over_1300.games: 400
  trial.1700.over_1300.elo: 1
  trial.2100.placebo.games: 1,000
  trial.2100.gives_away.total: 145
  trial.2100.punish_it.elo: 16
  trial.2100.opening.elo: 0
  trial.2100.endgame.elo: 50
  trial.2100.after_a_blunder.elo: 3
  trial.2100.over_1700.games: 400
  trial.2100.over_1700.elo: 72
  trial.2500.placebo.games: 1,000
  trial.2500.gives_away.total: 102
  trial.2500.gives_away.punish_it: 4
  trial.2500.gives_away.opening: 23
  trial.2500.hold_the_win.elo: 95
  trial.2500.punish_it.elo: 13
  trial.2500.opening.elo: 27
  trial.2500.endgame.elo: 72
  trial.2500.after_a_blunder.elo: 1
  trial.2500.over_2100.games: 400
  trial.2500.over_2100.elo: 272
  # For these the paper gives only the range over its five levels, or the pooled result.
  trial.all.placebo.elo: 3
  trial.least.threat_check.elo: 107
  trial.most.threat_check.elo: 140
  trial.least.small_slips.elo: 95
  trial.most.small_slips.elo: 131
  trial.least.hold_the_win.elo: 82
  trial.most.hold_the_win.elo: 128
MATH-Sigma:
  sigma.branching: 35
  sigma.effective_branching: 7.4
  sigma.tempo: 78
  sigma.window: 30
  sigma.original.elo: 2,200
  sigma.original.elo_margin: 200
  sigma.original.match_games: 8
