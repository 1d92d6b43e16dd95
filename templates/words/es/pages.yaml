page_contents: Índice
page_key: Signos convencionales
page_part: Parte {number}
page_footnotes: Notas
page_chapter: Capítulo {number}
page_solutions: Soluciones
page_players: Índice de jugadores
page_themes: Índice de temas
page_index_note: Los números remiten a las páginas.
page_bibliography: Bibliografía
page_colophon: Colofón
page_draft: Borrador
page_isbn: ISBN {number}
page_typefaces: Compuesto en {text}, con tablas en {labels}.
page_annotations: Jugadas y posiciones
page_in_diagrams: En los diagramas
page_in_tables: En las tablas
page_pick: La elección de la fórmula
page_engine: La elección del módulo
page_agreed: La elección de ambos
page_barred: Descartada, sea cual sea su puntuación
page_games: "Índice de partidas"
page_glossary: "Glosario"
page_stars: "Dificultad: {number} de 5"
page_answer: "Mostrar la respuesta"
page_moved: "Esta posición está en otra edición: {edition}"
