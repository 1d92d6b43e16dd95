repertoire_white_has: Weiß hat die Wahl zwischen {choices}.
repertoire_black_has: Schwarz hat die Wahl zwischen {choices}.
repertoire_see: Zu {move} siehe {place}.
repertoire_transposes: "führt mit Zugumstellung zu: {place}"
repertoire_also: "Diese Stellung entsteht auch hier: {place}."
repertoire_main_line: Hauptvariante
repertoire_chapter: Kapitel {number}
repertoire_in_chapter: "{label} in {chapter}"
repertoire_index: Variantenverzeichnis
repertoire_transposes_sentence: "Das führt mit Zugumstellung zu: {place}."
repertoire_note: Anmerkung zu {move}
repertoire_note_in: Anmerkung zu {move} in {place}
