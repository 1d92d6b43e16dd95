page_contents: Contents
page_key: Key to symbols
page_part: Part {number}
page_footnotes: Notes
page_chapter: Chapter {number}
page_solutions: Solutions
page_players: Index of players
page_themes: Index of themes
page_index_note: Numbers refer to pages.
page_bibliography: Bibliography
page_colophon: Colophon
page_draft: Draft
page_isbn: ISBN {number}
page_typefaces: Set in {text}, with tables in {labels}.
page_annotations: Moves and positions
page_in_diagrams: In the diagrams
page_in_tables: In the tables
page_pick: The formula’s choice
page_engine: The engine’s choice
page_agreed: The choice of both
page_barred: Ruled out, whatever its score
page_games: "Index of games"
page_glossary: "Glossary"
page_stars: "Difficulty: {number} of 5"
page_answer: "Show the answer"
page_moved: "This position is in another edition: {edition}"
