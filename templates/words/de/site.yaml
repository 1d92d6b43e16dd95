# Reading
site_skip: Zum Text springen
site_menu: Dieses Buch
site_edition: Ausgabe
site_library: Alle Ausgaben und Auflagen
site_superseded: "Diese Ausgabe ist ersetzt durch: {edition}"
site_not_in_edition: Was Sie gelesen haben, steht nicht in dieser Ausgabe. Hier ist ihr Inhalt.
site_dark: Dunkle Seite
site_download: Herunterladen
site_begin: Lesen
site_chapters: Kapitel
site_previous: Zurück
site_next: Weiter
site_in_chapter: In diesem Kapitel
site_position: Stellung {number}
site_exercise: Aufgabe {number}
site_game: Partie {number}
site_solution: Lösung
site_cover: Umschlag
site_accessibility: Jedes Diagramm hat einen Text, der seine Figuren aufzählt. Züge und Tabellen sind Text, und es gibt ein Inhaltsverzeichnis.
site_permalink: Dauerhafter Link hierher
site_open_calculator: Im Rechner öffnen
site_open_drill: Im Training lösen
site_needs_script: Diese Seite braucht JavaScript. Die Kapitel sind auch ohne lesbar.

# The board
site_board: Brett
site_board_keys: Die Felder. Pfeiltasten wechseln das Feld, die Eingabetaste nimmt oder setzt einen Stein.
site_reset: Zurück zum Diagramm
site_back: Einen Zug zurück
site_forward: Einen Zug vor
site_flip: Drehen
site_close: Brett schließen
site_white: Weiß
site_black: Schwarz
site_king: König
site_queen: Dame
site_rook: Turm
site_bishop: Läufer
site_knight: Springer
site_pawn: Bauer
site_promote: Umwandeln in

# A term explains itself
site_why_material: "Der Zug gewinnt {won}, dann gewinnt der Gegner {lost} auf {square}: {line}."
site_why_by_count: Die Zählung kennt weder Fesselung noch Schach.
site_why_material_safe: Der Zug gewinnt {won} und lässt dem Gegner keinen lohnenden Abtausch.
site_why_capture: Geschlagen wird {man}, Wert {value}.
site_why_no_capture: Es wird nichts geschlagen.
site_why_check: Der Zug gibt Schach.
site_why_no_check: Der Zug gibt kein Schach.
site_why_safe_check: Die schachgebende Figur ist nicht angegriffen, oder gedeckt und von nichts Billigerem angegriffen.
site_why_unsafe_check: Die schachgebende Figur ist angegriffen und ungedeckt, oder von etwas Billigerem angegriffen.
site_why_development: Springer oder Läufer verlässt sein Ausgangsfeld, oder der König rochiert.
site_why_no_development: Keine Leichtfigur verlässt ihr Ausgangsfeld, und der König rochiert nicht.
site_why_activity: "Angegriffene Felder: jetzt {after}, vorher {before}. Gestrichelt die aufgegebenen."
site_why_king_walk: Der König zieht vor dem Endspiel, ohne zu rochieren.
site_why_no_king_walk: Es zählt nur ein Königszug vor dem Endspiel, die Rochade nicht.
site_why_rings: Von Ring {from} nach Ring {to}. Das Zentrum ist Ring 0, der Rand Ring 3.
site_why_castling: Die Rochade zählt 0.
site_why_castles: Der König rochiert.
site_why_no_castles: Der König rochiert nicht.
site_why_centre_pawn: Ein Bauer rückt auf der c-, d- oder e-Linie vor.
site_why_no_centre_pawn: Kein Bauer rückt auf der c-, d- oder e-Linie vor; Schlagen zählt nicht.
site_why_passed_push: Ein Freibauer zieht.
site_why_no_passed_push: Kein Freibauer zieht.
site_why_active_king: Der König geht im Endspiel zur Mitte.
site_why_no_active_king: Nur ein Königsschritt zur Mitte im Endspiel zählt.
site_why_trade: Der Zug gewinnt {won}, und der Gegner holt dort ebenso viel zurück.
site_why_no_trade: "Der Zug gewinnt {won}, der Gegner holt dort {lost} zurück: kein gleicher Tausch."
site_why_threat: "Angegriffen wird, was ungedeckt oder mehr wert ist: {men}."
site_why_threat_lost: Der Zug greift {men} an, doch der gezogene Stein geht selbst verloren.
site_why_no_threat: Der gezogene Stein greift nichts Ungedecktes oder Wertvolleres an.
site_why_rescue: Der beste Abtausch des Gegners gewinnt vor dem Zug {before}, danach {after}.
site_why_mobility: "Figurenzüge auf Felder, die kein gegnerischer Bauer deckt: jetzt {after}, vorher {before}. Das Brett zeigt die Änderungen."
site_why_resolved: Der Zug gewinnt {won}. Es folgt {line}, und es bleibt {total}.
site_why_resolved_quiet: Der Zug gewinnt {won}, und der Gegner kann nichts mit Gewinn schlagen.
site_why_resolved_mate: "{line} endet mit Matt, und das zählt {total}."
site_why_safe_replies: "Antworten, die auf ihrem Feld nichts verlieren: {count}. Jedes Feld zeigt, wie viele dort enden."
site_why_allows_check: "Der Gegner kann gefahrlos Schach geben: {moves}."
site_why_no_allows_check: Der Gegner hat kein gefahrloses Schach.
site_why_refuted: "{move} widerlegt den Zug: Jede Antwort wird matt oder verliert mindestens zwei Bauern."
site_why_no_refuted: Kein Schach, kein Schlagen und keine Drohung des Gegners erzwingt Matt oder zwei Bauern.
site_why_safety: "Ein Zug fällt durch, wenn dieser Term über 0 liegt: {term}. {description}"
site_why_loss: Der Zug liegt {loss} Bauern hinter dem der Engine ({move}).
site_why_no_loss: Das ist der Zug der Engine.
site_why_at_stake: "Verlöre einen Abtausch: {men}."
site_why_nothing_at_stake: Hier verlöre nichts einen Abtausch.
site_why_moves_into: Jedes Feld zeigt, wie viele legale Züge dort enden.

# Search
site_search: Suche
site_search_for: Ein Wort, ein Spieler, ein Thema oder ein Zug
site_found: "Treffer: {count}"
site_found_many: "Treffer: {count}. Hier die ersten {most}."

# The calculator
site_calculator: Rechner
site_calculator_lead: Stellung einfügen oder Figuren ziehen. Jede Zahl zeigt auf Klick, woher sie kommt.
site_no_formulas: Dieses Buch enthält keine Formeln.
site_fen: Stellung als FEN
site_load: Bewerten
site_undo: Zurück
site_start: Neue Partie
site_arrange: Aufbauen
site_clear: Brett leeren
site_castling_rights: Rochaderechte
site_altered: "Nicht die Gewichte des Buches: {weights}"
site_picks_among: Jede Tabelle ordnet die vier Quadranten oder wählt unter ihren eigenen Kandidaten.
site_diagram: Diagramm
site_rank_by: Ordnen nach
site_points_to: "{formula} weist auf {quadrants}."
site_top_of_all: "Von allen legalen Zügen setzt {formula} an die Spitze: {moves}."
site_top_within: "Von allen Zügen nach {quadrants} setzt {formula} an die Spitze: {moves}."
site_checkmate: "Matt: Es gibt keinen Zug zu bewerten."
site_stalemate: "Patt: Es gibt keinen Zug zu bewerten."
site_lacks: "{formula} lässt sich hier nicht berechnen, denn der Browser zählt diese Terme nicht: {terms}. Die Tabellen des Buches enthalten alles."
site_weights: Gewichte ändern
site_restore: Gewichte des Buches
site_picks_changed: "Geänderte Empfehlungen im Buch: {count} von {total}."
site_mean_change: In den Stellungen des Buches verliert {formula} im Mittel {after} Bauern statt {before}.
site_changed_exercises: "In den Aufgaben: {count} (zeigt ihre Züge)"
site_fen_bad: "Das ist keine FEN. Ein Beispiel: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
site_fen_side: Die FEN sagt nicht, wer am Zug ist. Es fehlt ein Leerzeichen und w oder b.
site_fen_kings: Jede Seite braucht genau einen König.
site_fen_pawns: Ein Bauer steht auf der ersten oder letzten Reihe.
site_fen_check: Die Seite, die nicht am Zug ist, steht im Schach, oder kein Zug konnte dieses Schach geben.
site_fen_material: Eine Seite hat mehr Steine, als Umwandlungen ergeben könnten.
site_fen_castling: Rochaderechte ohne König und Turm auf dem Ausgangsfeld wurden gestrichen.
site_fen_en_passant: Kein Bauer hat soeben das En-passant-Feld überschritten; es wurde gestrichen.

# Drills
site_drills: Training
site_drills_lead: Selbst wählen, dann sehen, was der Zug kostet.
site_no_analysis: Das Training braucht Engine-Analysen, und die Stellungen dieses Buches haben keine.
site_ask_quadrant: Wo würden Sie suchen?
site_q1: Eigene Hälfte, Linien a–d
site_q2: Eigene Hälfte, Linien e–h
site_q3: Gegnerische Hälfte, Linien a–d
site_q4: Gegnerische Hälfte, Linien e–h
site_ask_move: Was würden Sie ziehen?
site_move_hint: Auf dem Brett ziehen oder hier wählen
site_play: Ziehen
site_other_quadrant: Anderer Quadrant
site_pass: Stellung überspringen
site_verdict_best: So gut wie der Zug der Engine
site_verdict_near: Nahe am besten Zug
site_verdict_missed: "Es gab Besseres: Diese Stellung kommt wieder"
site_chooser: Gewählt von
site_you: Ihnen
site_engine: Der Engine
site_method_strong: "{formula}, mit starker Vorauswahl"
site_method_none: "{formula}, ohne Vorauswahl"
site_method_book: "{formula}, wie im Buch"
site_looked: Sie suchten in {yours}. {formula} weist auf {top}, und der Zug der Engine endet in {best}.
site_loss_unit: Der Verlust zählt in Bauern hinter dem Zug der Engine.
site_shortlist: "Die starke Vorauswahl sind die drei besten Züge der Engine, wo {formula} wählen darf, bewertet: {moves}."
site_tie_mean: Bei Gleichstand gilt der mittlere Verlust.
site_from_book: Dem Browser fehlen Terme von {formula}; der Zug stammt daher aus der Tabelle des Buches.
site_not_counted: "Bei so wenigen Steinen gilt die Methode nicht: Der Versuch wird notiert, aber nicht gezählt."
site_next_position: Nächste Stellung
site_read_it: Im Buch nachlesen
site_record: Ihre Bilanz
site_progress: "Versuchte Stellungen: {seen} von {total}. Verfehlt und noch offen: {owed}."
site_mean_loss: Mittlerer Verlust
site_within: Bis {loss}
site_quadrant_record: Der Zug der Engine endete zu {yours} in Ihrem Quadranten und zu {theirs} im ersten von {formula}.
site_first_attempts: "Es zählt nur der erste Versuch an jeder Stellung. Bisher: {count}."
site_kept: Die Bilanz bleibt in diesem Browser und wird nirgendwohin gesendet.
site_not_kept: Dieser Browser speichert die Bilanz nicht. Laden Sie sie herunter, bevor Sie die Seite verlassen.
site_forget: Bilanz löschen
site_forget_sure: Die ganze Trainingsbilanz dieser Ausgabe löschen?
site_opening: Eröffnung
site_middlegame: Mittelspiel
site_endgame: Endspiel
site_choice: Stellungen zum Üben
site_choice_all: Alle Phasen
site_choice_opening: Eröffnungen
site_choice_middlegame: Mittelspiele
site_choice_endgame: Endspiele
site_choice_book: Stellungen des Buches
site_daily: Tagesserie
site_daily_place: Tagesserie, {number} von {total}
site_daily_done: Die Tagesserie ist geschafft
site_more_drills: Weitere Stellungen
site_not_loaded: Die nächste Stellung ließ sich nicht laden
site_name_candidates: Nach meinen drei Kandidaten fragen
site_ask_candidates: "Ihre Kandidaten: {count} von {total}"
site_add: Hinzufügen
site_candidates_done: Keine weiteren
site_method_own: "{formula}, unter Ihren Kandidaten"
site_candidate_record: Der Zug der Engine war in {share} der Fälle unter Ihren Kandidaten.
site_to_review: "Gelöst, kommen an einem späteren Tag wieder: {count}."
site_chart: Verlust in Bauern im Lauf der Zeit, als Mittel Ihrer letzten {count} ersten Versuche.
site_rating: "Ihre Wertungszahl, falls sie notiert werden soll:"
site_load_record: Aufzeichnung laden
site_record_loaded: "Versuche, die hier hinzugekommen sind: {count}."
site_record_bad: Das ist keine vollständige Aufzeichnung. Wählen Sie die heruntergeladene JSON-Datei; CSV lässt sich nicht laden.
site_record_newer: Diese Aufzeichnung stammt von einer neueren Version der Seite.
site_record_other: Diese Aufzeichnung gehört zu {book}, Ausgabe {edition}. Laden Sie sie dort.

site_your_move: Sie sind am Zug.
site_move_to_compare: Ziehen Sie, und vergleichen Sie dann mit der Lösung.
site_right: Richtig.
site_wrong_move: "{move} ist falsch."
site_also_good: "{move} ist auch gut, doch das Buch zieht anders."
site_try_again: Versuchen Sie es noch einmal.
site_not_yet: Das stimmt noch nicht.
site_hint: Tipp
site_hint_man: Ziehen Sie den Stein auf {square}.
site_hint_move: Ziehen Sie {move}.
site_hint_loose: "Gefährdete Steine: {count}."
site_again: Von vorn
site_check: Prüfen
site_mark_loose: Auf dem Brett markieren, dann prüfen.
site_loose_errors: "Noch zu finden: {missing}. Falsch markiert: {extra}."
site_choose_quadrant: Wählen Sie einen Quadranten, auf dem Brett oder hier.
site_type_scores: Geben Sie jeden Wert ein.
site_score_errors: "Noch einmal zählen: {moves}."
site_solved: Gelöst.
site_solved_with_help: Gelöst, mit Hilfe.
site_solved_count: "Gelöst: {count} von {total}"
site_next_exercise: Nächste Aufgabe
site_rehearse_white: Mit Weiß üben
site_rehearse_black: Mit Schwarz üben
site_not_the_books: "{move} ist nicht der Zug des Buches."
site_side_line: "{move} ist eine Nebenvariante. Der Hauptzug ist ein anderer."
site_follow: Ihr folgen
site_other_choice: "Diese Variante folgt einer weiteren Empfehlung des Buches, {move}."
site_mistake_played: "{move} wird für Sie gespielt, da das Buch davon abrät."
site_line_done: Ende der Variante.
site_line_returns: Ende der Variante. Sie kommt wieder.
site_all_lines_done: Sie haben alle Varianten gespielt.
site_lines_done: "Varianten ohne Fehler: {count} von {total}"
site_next_line: Nächste Variante
site_stop: Zurück zum Text
