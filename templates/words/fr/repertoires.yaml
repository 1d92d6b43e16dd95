repertoire_white_has: Les Blancs ont le choix entre {choices}.
repertoire_black_has: Les Noirs ont le choix entre {choices}.
repertoire_see: Pour {move}, voir {place}.
repertoire_transposes: "transpose : voir {place}"
repertoire_also: Pour cette position, voir aussi {place}.
repertoire_main_line: la ligne principale
repertoire_note_in: une note ({place})
repertoire_note_above: une note plus haut
repertoire_note_below: une note plus bas
repertoire_chapter: chapitre {number}
repertoire_in_chapter: "{label}, {chapter}"
repertoire_index: Index des variantes
repertoire_transposes_sentence: "Cela transpose : voir {place}."
