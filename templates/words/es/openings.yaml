# Each name holds from its ECO code up to the next.
eco_a00: Apertura irregular
eco_a01: Apertura Larsen
eco_a02: Apertura Bird
eco_a04: Apertura Réti
eco_a10: Apertura inglesa
eco_a40: Apertura de peón de dama
eco_a43: Benoni antigua
eco_a45: Apertura de peón de dama
eco_a51: Gambito Budapest
eco_a53: Defensa india antigua
eco_a56: Defensa Benoni
eco_a57: Gambito Volga
eco_a60: Benoni moderna
eco_a80: Defensa holandesa
eco_b00: Apertura de peón de rey
eco_b01: Defensa escandinava
eco_b02: Defensa Alekhine
eco_b06: Defensa moderna
eco_b07: Defensa Pirc
eco_b10: Defensa Caro-Kann
eco_b20: Defensa siciliana
eco_c00: Defensa francesa
eco_c20: Apertura abierta
eco_c21: Apertura del centro
eco_c23: Apertura de alfil
eco_c25: Apertura vienesa
eco_c30: Gambito de rey
eco_c40: Apertura abierta
eco_c41: Defensa Philidor
eco_c42: Defensa Petrov
eco_c44: Apertura abierta
eco_c45: Apertura escocesa
eco_c46: Apertura de los tres caballos
eco_c47: Apertura de los cuatro caballos
eco_c50: Apertura italiana
eco_c51: Gambito Evans
eco_c53: Apertura italiana
eco_c55: Defensa de los dos caballos
eco_c60: Apertura española
eco_d00: Apertura de peón de dama
eco_d06: Gambito de dama
eco_d10: Defensa eslava
eco_d20: Gambito de dama aceptado
eco_d30: Gambito de dama rehusado
eco_d43: Defensa semieslava
eco_d50: Gambito de dama rehusado
eco_d70: Defensa Grünfeld
eco_e00: Apertura de peón de dama
eco_e01: Apertura catalana
eco_e10: Apertura de peón de dama
eco_e11: Defensa bogoindia
eco_e12: Defensa india de dama
eco_e20: Defensa nimzoindia
eco_e60: Defensa india de rey
