repertoire_white_has: Las blancas pueden jugar {choices}.
repertoire_black_has: Las negras pueden jugar {choices}.
repertoire_see: Para {move}, véase {place}.
repertoire_transposes: "transpone: véase {place}"
repertoire_also: Para esta posición, véase también {place}.
repertoire_main_line: la línea principal
repertoire_chapter: capítulo {number}
repertoire_in_chapter: "{label}, {chapter}"
repertoire_index: Índice de variantes
repertoire_transposes_sentence: "Esto transpone: véase {place}."
repertoire_note: la nota sobre {move}
repertoire_note_in: la nota sobre {move}, {place}
