repertoire_white_has: Weiß hat die Wahl zwischen {choices}.
repertoire_black_has: Schwarz hat die Wahl zwischen {choices}.
repertoire_see: Zu {move} siehe {place}.
repertoire_transposes: "führt mit Zugumstellung zu: {place}"
repertoire_also: "Diese Stellung entsteht auch hier: {place}."
repertoire_main_line: Hauptvariante
repertoire_note_in: Anmerkung in {place}
repertoire_note_above: Anmerkung weiter oben
repertoire_note_below: Anmerkung weiter unten
repertoire_chapter: Kapitel {number}
repertoire_in_chapter: "{label} in {chapter}"
repertoire_index: Variantenverzeichnis
repertoire_transposes_sentence: "Das führt mit Zugumstellung zu: {place}."
