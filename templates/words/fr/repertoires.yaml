repertoire_white_has: Les Blancs ont le choix entre {choices}.
repertoire_black_has: Les Noirs ont le choix entre {choices}.
repertoire_see: Pour {move}, voir {place}.
repertoire_transposes: "transpose : voir {place}"
repertoire_also: Pour cette position, voir aussi {place}.
repertoire_main_line: la ligne principale
repertoire_chapter: chapitre {number}
repertoire_in_chapter: "{label}, {chapter}"
repertoire_index: Index des variantes
repertoire_transposes_sentence: "Cela transpose : voir {place}."
repertoire_note: la note sur {move}
repertoire_note_in: la note sur {move}, {place}
