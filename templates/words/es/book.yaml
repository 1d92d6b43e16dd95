quotes: «»“”
decimal_mark: ","
thousands_mark: "."
white_to_move: Juegan las blancas
black_to_move: Juegan las negras
list_and: "{first} y {last}"
list_or: "{first} o {last}"
list_more: "{number} más"
board_alt: "{name}. {turn}. Blancas: {white}. Negras: {black}."
board_diagram: Diagrama de ajedrez
board_arrows: "Flechas: {arrows}."
board_no_men: ninguna
exercises_heading: Ejercicios
exercise_alt: Ejercicio {number}
refer_position: posición {number}
refer_exercise: ejercicio {number}
refer_game: partida {number}
refer_part: parte {number}
refer_page: página {number}
refer_on: en la
refer_solution: solución del {exercise}
refer_chapter: capítulo {number}
equation_where: "{equation}, donde {constants}"
arrow_pick: elección de {formula}
arrow_engine: módulo
arrow_agreed: "{formula} y módulo"
head_move: Jugada
head_quadrant: Cuadrante
head_lands: "En"
head_lands_title: El cuadrante al que llega la jugada
head_scan: Patrones
head_safety: Segura
head_safety_title: Supera el control de seguridad
head_loss: Pérdida
head_loss_title: Peones por debajo de la mejor jugada del módulo
head_letter: Letra
head_term: Término
head_weight: Peso
head_meaning: Qué se cuenta
cell_passed: "sí"
cell_failed: "no"
verdict_picks: "{formula} elige {move}."
verdict_agreed: "{formula} elige {move}, igual que el módulo."
verdict_ties: "{formula} da un empate entre {moves}."
verdict_none: "{formula} no tiene candidata que elegir."
verdict_engine: El módulo juega {move}.
verdict_equal: El módulo juega {move}, pero valora igual la elección.
verdict_cost: El módulo juega {move}; la elección cuesta {loss}.
verdict_tie_cost: El módulo juega {move}; el empate cuesta {loss} de media.
verdict_misses_mate: El módulo da mate con {move}.
verdict_allows_mate: Eso permite mate; el módulo juega {move}.
verdict_unaided: Entre todas las jugadas legales, {formula} elegiría {moves}, con un coste de {loss}.
verdict_points: "{formula} señala {first} y después {rest}."
verdict_points_only: "{formula} señala {first}."
verdict_quadrant_tie: "{formula} da un empate entre {quadrants}; va primero el número menor."
verdict_lands: La jugada del módulo llega a {quadrant}.
verdict_lands_outside: La jugada del módulo llega a otra parte, a {quadrant}.
loss_in_pawns: "{number} peones"
loss_capped: "{number} peones o más"
remark_outside: Una jugada fuera de {quadrants} no puede ser elegida.
remark_unscanned: Una jugada sin patrón no puede ser elegida.
remark_unsafe: Se descarta la jugada que no supera el control de seguridad.
remark_unlisted: La jugada del módulo sirve de comparación; no es candidata.
remark_few_men: El método no se aplica con menos de {number} piezas.
symbol_1: buena jugada
symbol_2: error
symbol_3: jugada brillante
symbol_4: error grave
symbol_5: jugada interesante
symbol_6: jugada dudosa
symbol_7: jugada única
symbol_10: posición igualada
symbol_13: posición incierta
symbol_14: ligera ventaja blanca
symbol_15: ligera ventaja negra
symbol_16: clara ventaja blanca
symbol_17: clara ventaja negra
symbol_18: ventaja blanca decisiva
symbol_19: ventaja negra decisiva
symbol_22: zugzwang
symbol_26: con ventaja de espacio
symbol_32: ventaja de desarrollo
symbol_36: con iniciativa
symbol_40: con ataque
symbol_44: con compensación
symbol_132: con contrajuego
symbol_138: apuros de tiempo
symbol_140: con la idea
symbol_141: dirigido contra
symbol_142: es mejor
symbol_143: es peor
symbol_144: es equivalente
symbol_145: nota de la redacción
symbol_146: novedad
symbol_check: jaque
symbol_mate: mate
symbol_capture: captura
symbol_short: enroque corto
symbol_long: enroque largo
symbol_K: rey
symbol_Q: dama
symbol_R: torre
symbol_B: alfil
symbol_N: caballo
library_read: Leer en línea
library_latest: La última edición
library_latest_printing: Última impresión
library_superseded: "Sustituida por: {edition}"
library_printing: Impresión {number}
library_web: Edición web
library_outdated: "Desactualizado y sin enlace hasta que se vuelva a generar: {files}"
library_site: Edición web (zip)
library_sources: Fuentes (zip)
library_corrections: Correcciones
position_alt: "Posición {number}"
ask_what: "¿Qué jugaría usted?"
ask_where: "¿En qué cuadrante buscaría primero?"
ask_where_and_what: "¿Dónde buscaría y qué jugaría?"
ask_among: "¿Jugaría usted {moves}?"
ask_loose: "Encuentre todas las piezas colgadas, de ambos colores."
ask_quadrant: "¿Qué cuadrante pone {formula} en primer lugar?"
ask_scores: "Calcule {formula} para {moves}."
ask_choice: "¿Elige {formula} {moves}?"
ask_choice_of_them: "¿Cuál elige?"
answer_loose: "Cuelgan: {pieces}."
answer_none_loose: "No cuelga nada."
answer_quadrant: "{quadrant}, con {formula} = {sum}."
answer_scores: "{formula} da {scores}."
remark_no_moves: "Un cuadrante al que no llega ninguna jugada legal va el último, sea cual sea su total."
loose_P: "el peón blanco de {square}"
loose_p: "el peón negro de {square}"
loose_N: "el caballo blanco de {square}"
loose_n: "el caballo negro de {square}"
loose_B: "el alfil blanco de {square}"
loose_b: "el alfil negro de {square}"
loose_R: "la torre blanca de {square}"
loose_r: "la torre negra de {square}"
loose_Q: "la dama blanca de {square}"
loose_q: "la dama negra de {square}"
