repertoire_white_has: White has {choices}.
repertoire_black_has: Black has {choices}.
repertoire_see: For {move} see {place}.
repertoire_transposes: transposes to {place}
repertoire_also: This position also arises in {place}.
repertoire_main_line: the main line
repertoire_chapter: Chapter {number}
repertoire_in_chapter: "{label} in {chapter}"
repertoire_index: Index of variations
repertoire_transposes_sentence: This transposes to {place}.
repertoire_note: the note on {move}
repertoire_note_in: the note on {move} in {place}
