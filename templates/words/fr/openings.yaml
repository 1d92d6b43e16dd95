# Each name holds from its ECO code up to the next.
eco_a00: Début irrégulier
eco_a01: Début Larsen
eco_a02: Début Bird
eco_a04: Début Réti
eco_a10: Ouverture anglaise
eco_a40: Début du pion dame
eco_a43: Vieille Benoni
eco_a45: Début du pion dame
eco_a51: Gambit de Budapest
eco_a53: Défense vieille-indienne
eco_a56: Défense Benoni
eco_a57: Gambit Benko
eco_a60: Benoni moderne
eco_a80: Défense hollandaise
eco_b00: Début du pion roi
eco_b01: Défense scandinave
eco_b02: Défense Alekhine
eco_b06: Défense moderne
eco_b07: Défense Pirc
eco_b10: Défense Caro-Kann
eco_b20: Défense sicilienne
eco_c00: Défense française
eco_c20: Début ouvert
eco_c21: Partie du centre
eco_c23: Début du fou
eco_c25: Partie viennoise
eco_c30: Gambit du roi
eco_c40: Début ouvert
eco_c41: Défense Philidor
eco_c42: Défense russe
eco_c44: Début ouvert
eco_c45: Partie écossaise
eco_c46: Partie des trois cavaliers
eco_c47: Partie des quatre cavaliers
eco_c50: Partie italienne
eco_c51: Gambit Evans
eco_c53: Partie italienne
eco_c55: Défense des deux cavaliers
eco_c60: Partie espagnole
eco_d00: Début du pion dame
eco_d06: Gambit dame
eco_d10: Défense slave
eco_d20: Gambit dame accepté
eco_d30: Gambit dame refusé
eco_d43: Défense semi-slave
eco_d50: Gambit dame refusé
eco_d70: Défense Grünfeld
eco_e00: Début du pion dame
eco_e01: Ouverture catalane
eco_e10: Début du pion dame
eco_e11: Défense bogo-indienne
eco_e12: Défense ouest-indienne
eco_e20: Défense nimzo-indienne
eco_e60: Défense est-indienne
