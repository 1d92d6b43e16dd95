# Each name holds from its ECO code up to the next.
eco_a00: Unregelmäßige Eröffnung
eco_a01: Larsen-System
eco_a02: Bird-Eröffnung
eco_a04: Réti-Eröffnung
eco_a10: Englisch
eco_a40: Damenbauernspiel
eco_a43: Alt-Benoni
eco_a45: Damenbauernspiel
eco_a51: Budapester Gambit
eco_a53: Altindisch
eco_a56: Benoni
eco_a57: Wolga-Gambit
eco_a60: Modernes Benoni
eco_a80: Holländisch
eco_b00: Königsbauernspiel
eco_b01: Skandinavisch
eco_b02: Aljechin-Verteidigung
eco_b06: Moderne Verteidigung
eco_b07: Pirc-Verteidigung
eco_b10: Caro-Kann
eco_b20: Sizilianisch
eco_c00: Französisch
eco_c20: Offene Spiele
eco_c21: Mittelgambit
eco_c23: Läuferspiel
eco_c25: Wiener Partie
eco_c30: Königsgambit
eco_c40: Offene Spiele
eco_c41: Philidor-Verteidigung
eco_c42: Russisch
eco_c44: Offene Spiele
eco_c45: Schottisch
eco_c46: Dreispringerspiel
eco_c47: Vierspringerspiel
eco_c50: Italienisch
eco_c51: Evans-Gambit
eco_c53: Italienisch
eco_c55: Zweispringerspiel
eco_c60: Spanisch
eco_d00: Damenbauernspiel
eco_d06: Damengambit
eco_d10: Slawisch
eco_d20: Angenommenes Damengambit
eco_d30: Abgelehntes Damengambit
eco_d43: Halbslawisch
eco_d50: Abgelehntes Damengambit
eco_d70: Grünfeld-Indisch
eco_e00: Damenbauernspiel
eco_e01: Katalanisch
eco_e10: Damenbauernspiel
eco_e11: Bogoljubow-Indisch
eco_e12: Damenindisch
eco_e20: Nimzowitsch-Indisch
eco_e60: Königsindisch
