page_contents: Table des matières
page_key: Symboles
page_part: Partie {number}
page_footnotes: Notes
page_chapter: Chapitre {number}
page_solutions: Solutions
page_players: Index des joueurs
page_themes: Index des thèmes
page_index_note: Les numéros renvoient aux pages.
page_bibliography: Bibliographie
page_colophon: Colophon
page_draft: Épreuve
page_isbn: ISBN {number}
page_typefaces: Composé en {text}, les tableaux en {labels}.
page_annotations: Coups et positions
page_in_diagrams: Dans les diagrammes
page_in_tables: Dans les tableaux
page_pick: Le choix de la formule
page_engine: Le choix du moteur
page_agreed: Le choix des deux
page_barred: Écarté, quel que soit son score
page_games: "Index des parties"
page_glossary: "Glossaire"
page_stars: "Difficulté : {number} sur 5"
page_answer: "Voir la réponse"
page_moved: "Cette position se trouve dans une autre édition : {edition}"
