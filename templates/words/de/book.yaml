quotes: „“‚‘
decimal_mark: ","
thousands_mark: "."
white_to_move: Weiß am Zug
black_to_move: Schwarz am Zug
list_and: "{first} und {last}"
list_or: "{first} oder {last}"
list_more: "{number} weitere"
board_alt: "{name}. {turn}. Weiß: {white}. Schwarz: {black}."
board_diagram: Schachdiagramm
board_arrows: "Pfeile: {arrows}."
board_no_men: keine
exercises_heading: Aufgaben
exercise_alt: Aufgabe {number}
refer_position: Stellung {number}
refer_exercise: Aufgabe {number}
refer_game: Partie {number}
refer_part: Teil {number}
refer_page: Seite {number}
refer_on: auf
refer_solution: Lösung zu {exercise}
refer_chapter: Kapitel {number}
equation_where: "{equation}, mit {constants}"
arrow_pick: Wahl von {formula}
arrow_engine: Engine
arrow_agreed: "{formula} und Engine"
head_move: Zug
head_quadrant: Quadrant
head_lands: "In"
head_lands_title: Der Quadrant, in dem der Zug endet
head_scan: Muster
head_safety: Sicher
head_safety_title: Besteht die Sicherheitsprüfung
head_loss: Verlust
head_loss_title: Rückstand auf den besten Zug der Engine, in Bauern
head_letter: Zeichen
head_term: Term
head_weight: Gewicht
head_meaning: Was gezählt wird
cell_passed: "ja"
cell_failed: nein
verdict_picks: "{formula} wählt {move}."
verdict_agreed: "{formula} wählt {move}, ebenso die Engine."
verdict_ties: "{formula} bewertet {moves} gleich."
verdict_none: "{formula} hat keinen Kandidaten zur Wahl."
verdict_engine: Die Engine spielt {move}.
verdict_equal: Die Engine spielt {move}, hält die Wahl aber für ebenso gut.
verdict_cost: Die Engine spielt {move}; die Wahl kostet {loss}.
verdict_tie_cost: Die Engine spielt {move}; der Gleichstand kostet im Mittel {loss}.
verdict_misses_mate: Die Engine setzt mit {move} matt.
verdict_allows_mate: Das lässt ein Matt zu; die Engine spielt {move}.
verdict_unaided: Unter allen legalen Zügen würde {formula} {moves} wählen, was {loss} kostet.
verdict_points: "{formula} weist auf {first}, dann auf {rest}."
verdict_points_only: "{formula} weist auf {first}."
verdict_quadrant_tie: "{formula} bewertet {quadrants} gleich; die kleinere Nummer geht vor."
verdict_lands: Der Zug der Engine endet in {quadrant}.
verdict_lands_outside: Der Zug der Engine endet anderswo, in {quadrant}.
loss_in_pawns: "{number} Bauern"
loss_capped: "{number} Bauern oder mehr"
remark_outside: Ein Zug außerhalb von {quadrants} steht nicht zur Wahl.
remark_unscanned: Ein Zug ohne Muster steht nicht zur Wahl.
remark_unsafe: Ein Zug, der die Sicherheitsprüfung nicht besteht, wird gestrichen.
remark_unlisted: Der Zug der Engine dient zum Vergleich; er ist kein Kandidat.
remark_few_men: Mit weniger als {number} Steinen gilt die Methode nicht.
symbol_1: guter Zug
symbol_2: Fehler
symbol_3: glänzender Zug
symbol_4: grober Fehler
symbol_5: interessanter Zug
symbol_6: zweifelhafter Zug
symbol_7: einziger Zug
symbol_10: ausgeglichene Stellung
symbol_13: unklare Stellung
symbol_14: Weiß steht etwas besser
symbol_15: Schwarz steht etwas besser
symbol_16: Weiß steht klar besser
symbol_17: Schwarz steht klar besser
symbol_18: Weiß steht auf Gewinn
symbol_19: Schwarz steht auf Gewinn
symbol_22: Zugzwang
symbol_26: mit Raumvorteil
symbol_32: Entwicklungsvorsprung
symbol_36: mit Initiative
symbol_40: mit Angriff
symbol_44: mit Kompensation
symbol_132: mit Gegenspiel
symbol_138: Zeitnot
symbol_140: mit der Idee
symbol_141: gerichtet gegen
symbol_142: besser ist
symbol_143: schwächer ist
symbol_144: gleichwertig ist
symbol_145: Anmerkung der Redaktion
symbol_146: Neuerung
symbol_check: Schach
symbol_mate: Matt
symbol_capture: schlägt
symbol_short: kurze Rochade
symbol_long: lange Rochade
symbol_K: König
symbol_Q: Dame
symbol_R: Turm
symbol_B: Läufer
symbol_N: Springer
library_read: Online lesen
library_latest: Die neueste Ausgabe
library_latest_printing: Neuester Druck
library_superseded: "Ersetzt durch: {edition}"
library_printing: Druck {number}
library_web: Webausgabe
library_outdated: "Veraltet und bis zur nächsten Erstellung nicht verlinkt: {files}"
library_site: Webausgabe (zip)
library_sources: Quellen (zip)
library_corrections: Korrekturen
position_alt: "Stellung {number}"
ask_what: "Was würden Sie spielen?"
ask_where: "In welchem Quadranten würden Sie zuerst suchen?"
ask_where_and_what: "Wo würden Sie suchen, und was würden Sie spielen?"
ask_among: "Würden Sie {moves} spielen?"
ask_loose: "Finden Sie alle hängenden Steine beider Farben."
ask_quadrant: "Welchen Quadranten setzt {formula} an die erste Stelle?"
ask_scores: "Berechnen Sie {formula} für {moves}."
ask_choice: "Wählt {formula} {moves}?"
ask_choice_of_them: "Welcher Zug wird gewählt?"
answer_loose: "Es hängen: {pieces}."
answer_none_loose: "Nichts hängt."
answer_quadrant: "{quadrant}, mit {formula} = {sum}."
answer_scores: "{formula} ergibt {scores}."
remark_no_moves: "Ein Quadrant, in dem kein legaler Zug endet, steht trotz seiner Summe zuletzt."
loose_P: "der weiße Bauer auf {square}"
loose_p: "der schwarze Bauer auf {square}"
loose_N: "der weiße Springer auf {square}"
loose_n: "der schwarze Springer auf {square}"
loose_B: "der weiße Läufer auf {square}"
loose_b: "der schwarze Läufer auf {square}"
loose_R: "der weiße Turm auf {square}"
loose_r: "der schwarze Turm auf {square}"
loose_Q: "die weiße Dame auf {square}"
loose_q: "die schwarze Dame auf {square}"
