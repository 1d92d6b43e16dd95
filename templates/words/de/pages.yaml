page_contents: Inhalt
page_key: Zeichenerklärung
page_part: Teil {number}
page_footnotes: Anmerkungen
page_chapter: Kapitel {number}
page_solutions: Lösungen
page_players: Spielerverzeichnis
page_themes: Themenverzeichnis
page_index_note: Die Zahlen verweisen auf Seiten.
page_bibliography: Literatur
page_colophon: Kolophon
page_draft: Entwurf
page_isbn: ISBN {number}
page_typefaces: Gesetzt aus der {text}, die Tabellen aus der {labels}.
page_annotations: Züge und Stellungen
page_in_diagrams: In den Diagrammen
page_in_tables: In den Tabellen
page_pick: Die Wahl der Formel
page_engine: Die Wahl der Engine
page_agreed: Die Wahl beider
page_barred: Ausgeschlossen, unabhängig vom Wert
page_games: "Partienverzeichnis"
page_glossary: "Glossar"
page_stars: "Schwierigkeit: {number} von 5"
page_answer: "Antwort zeigen"
page_moved: "Diese Stellung steht in einer anderen Auflage: {edition}"
