# Each name holds from its ECO code up to the next.
eco_a00: Irregular Opening
eco_a01: Larsen’s Opening
eco_a02: Bird’s Opening
eco_a04: Réti Opening
eco_a10: English Opening
eco_a40: Queen’s Pawn Game
eco_a43: Old Benoni
eco_a45: Queen’s Pawn Game
eco_a51: Budapest Gambit
eco_a53: Old Indian Defence
eco_a56: Benoni Defence
eco_a57: Benko Gambit
eco_a60: Modern Benoni
eco_a80: Dutch Defence
eco_b00: King’s Pawn Opening
eco_b01: Scandinavian Defence
eco_b02: Alekhine’s Defence
eco_b06: Modern Defence
eco_b07: Pirc Defence
eco_b10: Caro-Kann Defence
eco_b20: Sicilian Defence
eco_c00: French Defence
eco_c20: Open Game
eco_c21: Centre Game
eco_c23: Bishop’s Opening
eco_c25: Vienna Game
eco_c30: King’s Gambit
eco_c40: Open Game
eco_c41: Philidor Defence
eco_c42: Petroff Defence
eco_c44: Open Game
eco_c45: Scotch Game
eco_c46: Three Knights Game
eco_c47: Four Knights Game
eco_c50: Italian Game
eco_c51: Evans Gambit
eco_c53: Italian Game
eco_c55: Two Knights Defence
eco_c60: Ruy Lopez
eco_d00: Queen’s Pawn Game
eco_d06: Queen’s Gambit
eco_d10: Slav Defence
eco_d20: Queen’s Gambit Accepted
eco_d30: Queen’s Gambit Declined
eco_d43: Semi-Slav Defence
eco_d50: Queen’s Gambit Declined
eco_d70: Grünfeld Defence
eco_e00: Queen’s Pawn Game
eco_e01: Catalan Opening
eco_e10: Queen’s Pawn Game
eco_e11: Bogo-Indian Defence
eco_e12: Queen’s Indian Defence
eco_e20: Nimzo-Indian Defence
eco_e60: King’s Indian Defence
