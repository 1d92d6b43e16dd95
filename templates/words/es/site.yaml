# Reading
site_skip: Ir al texto
site_menu: Este libro
site_edition: Edición
site_library: Todas las ediciones e impresiones
site_superseded: "Esta edición ha sido sustituida por: {edition}"
site_not_in_edition: Lo que leías no está en esta edición. Este es su contenido.
site_dark: Página oscura
site_download: Descargar
site_begin: Empezar a leer
site_chapters: Capítulos
site_previous: Anterior
site_next: Siguiente
site_in_chapter: En este capítulo
site_position: Posición {number}
site_exercise: Ejercicio {number}
site_game: Partida {number}
site_solution: Solución
site_cover: Cubierta
site_accessibility: Cada diagrama tiene un texto que enumera sus piezas. Las jugadas y las tablas son texto, y hay un índice.
site_permalink: Enlace permanente
site_open_calculator: Abrir en la calculadora
site_open_drill: Probar en el entrenamiento
site_needs_script: Esta página necesita JavaScript. Los capítulos se leen sin él.

# The board
site_board: Tablero
site_board_keys: Las casillas. Las flechas cambian de casilla e Intro toma o deja una pieza.
site_reset: Volver al diagrama
site_back: Jugada anterior
site_forward: Jugada siguiente
site_flip: Girar
site_close: Cerrar el tablero
site_white: Blancas
site_black: Negras
site_king: Rey
site_queen: Dama
site_rook: Torre
site_bishop: Alfil
site_knight: Caballo
site_pawn: Peón
site_promote: Coronar en

# A term explains itself
site_why_material: "La jugada gana {won} y el rival gana luego {lost} en {square}: {line}."
site_why_by_count: La cuenta ignora clavadas y jaques.
site_why_material_safe: La jugada gana {won} y no deja al rival ningún cambio ventajoso.
site_why_capture: Captura {man}, que vale {value}.
site_why_no_capture: No captura nada.
site_why_check: Da jaque.
site_why_no_check: No da jaque.
site_why_safe_check: La pieza que da jaque no está atacada, o está defendida y no la ataca nada de menor valor.
site_why_unsafe_check: La pieza que da jaque está atacada e indefensa, o la ataca algo de menor valor.
site_why_development: Un caballo o un alfil sale de su casilla inicial, o el rey se enroca.
site_why_no_development: Ninguna pieza menor sale de su casilla inicial y el rey no se enroca.
site_why_activity: "Casillas atacadas: {after} ahora, {before} antes. En trazo discontinuo, las abandonadas."
site_why_king_walk: El rey se mueve sin enrocarse, antes del final.
site_why_no_king_walk: Solo cuenta una jugada de rey antes del final, salvo el enroque.
site_why_rings: Del anillo {from} al anillo {to}. El centro es el anillo 0 y el borde el 3.
site_why_castling: El enroque cuenta 0.
site_why_castles: El rey se enroca.
site_why_no_castles: El rey no se enroca.
site_why_centre_pawn: Un peón avanza por la columna c, d o e.
site_why_no_centre_pawn: Ningún peón avanza por la columna c, d o e; una captura no cuenta.
site_why_passed_push: Mueve un peón pasado.
site_why_no_passed_push: No mueve ningún peón pasado.
site_why_active_king: El rey se acerca al centro en un final.
site_why_no_active_king: Solo cuenta un paso del rey hacia el centro en un final.
site_why_trade: La jugada gana {won} y el rival recupera allí lo mismo.
site_why_no_trade: "La jugada gana {won} y el rival recupera allí {lost}: no es un cambio igualado."
site_why_threat: "Ataca lo que está indefenso o vale más: {men}."
site_why_threat_lost: Ataca {men}, pero la pieza movida se pierde.
site_why_no_threat: La pieza movida no ataca nada indefenso ni de más valor.
site_why_rescue: El mejor cambio del rival gana {before} antes de la jugada y {after} después.
site_why_mobility: "Jugadas de pieza a casillas sin peón rival que las vigile: {after} ahora, {before} antes. El tablero muestra los cambios."
site_why_resolved: La jugada gana {won}. Sigue {line}, y queda {total}.
site_why_resolved_quiet: La jugada gana {won} y el rival no tiene ninguna captura rentable.
site_why_resolved_mate: "{line} acaba en mate, que cuenta {total}."
site_why_safe_replies: "Respuestas que no pierden nada en su casilla: {count}. Cada casilla muestra cuántas terminan en ella."
site_why_allows_check: "El rival puede dar jaque sin riesgo: {moves}."
site_why_no_allows_check: El rival no tiene ningún jaque seguro.
site_why_refuted: "{move} la refuta: toda respuesta recibe mate o pierde al menos dos peones."
site_why_no_refuted: Ningún jaque, captura o amenaza del rival da mate ni gana dos peones por fuerza.
site_why_safety: "Una jugada no pasa el control si este término supera 0: {term}. {description}"
site_why_loss: Queda {loss} peones por detrás de la jugada del motor ({move}).
site_why_no_loss: Es la jugada del motor.
site_why_at_stake: "Perdería un cambio: {men}."
site_why_nothing_at_stake: Aquí nada perdería un cambio.
site_why_moves_into: Cada casilla indica cuántas jugadas legales terminan en ella.

# Search
site_search: Buscar
site_search_for: Una palabra, un jugador, un tema o una jugada
site_found: "Resultados: {count}"
site_found_many: "Resultados: {count}. Estos son los {most} primeros."

# The calculator
site_calculator: Calculadora
site_calculator_lead: Pega una posición o mueve las piezas. Elige una cifra para ver de dónde sale.
site_no_formulas: Este libro no tiene fórmulas que calcular.
site_fen: Posición, en FEN
site_load: Calcular
site_undo: Deshacer
site_start: Inicio
site_arrange: Colocar
site_clear: Vaciar el tablero
site_castling_rights: Derechos de enroque
site_altered: "No son los pesos del libro: {weights}"
site_picks_among: Cada tabla ordena los cuatro cuadrantes o elige entre sus propias candidatas.
site_diagram: Diagrama
site_rank_by: Ordenar por
site_points_to: "{formula} señala {quadrants}."
site_top_of_all: "De todas las jugadas legales, {formula} pone primero: {moves}."
site_top_within: "De todas las jugadas hacia {quadrants}, {formula} pone primero: {moves}."
site_checkmate: "Jaque mate: no hay jugada que puntuar."
site_stalemate: "Ahogado: no hay jugada que puntuar."
site_lacks: "{formula} no se puede calcular aquí, porque el navegador no cuenta estos términos: {terms}. Las tablas del libro lo dan completo."
site_weights: Cambiar los pesos
site_restore: Volver a los pesos del libro
site_picks_changed: "Elecciones del libro que cambian: {count} de {total}."
site_mean_change: En las posiciones del libro, {formula} pierde {after} peones de media, frente a {before}.
site_changed_exercises: "En los ejercicios: {count} (se verán sus jugadas)"
site_fen_bad: "Esto no es un FEN. Un ejemplo: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
site_fen_side: El FEN no dice a quién le toca. Añade un espacio y luego w o b.
site_fen_kings: Cada bando necesita exactamente un rey.
site_fen_pawns: Hay un peón en la primera o la última fila.
site_fen_check: El bando que no mueve está en jaque, o ninguna jugada pudo dar este jaque.
site_fen_material: Un bando tiene más piezas de las que permiten las coronaciones.
site_fen_castling: Se quitaron los derechos de enroque sin rey y torre en su sitio.
site_fen_en_passant: Ningún peón acaba de cruzar la casilla al paso; se ha quitado.

# Drills
site_drills: Entrenamiento
site_drills_lead: Elige y mira después lo que cuesta tu jugada.
site_no_analysis: El entrenamiento necesita análisis de motor, y las posiciones de este libro no lo tienen.
site_ask_quadrant: ¿Dónde buscarías?
site_q1: Mitad propia, columnas a–d
site_q2: Mitad propia, columnas e–h
site_q3: Mitad rival, columnas a–d
site_q4: Mitad rival, columnas e–h
site_ask_move: ¿Qué jugarías?
site_move_hint: Mueve en el tablero o elige aquí
site_play: Jugar
site_other_quadrant: Otro cuadrante
site_pass: Saltar esta posición
site_verdict_best: Tan buena como la jugada del motor
site_verdict_near: Cerca de la mejor
site_verdict_missed: "Había algo mejor: esta posición volverá"
site_chooser: Elegida por
site_you: Ti
site_engine: El motor
site_method_strong: "{formula}, con una buena preselección"
site_method_none: "{formula}, sin preselección"
site_method_book: "{formula}, como en el libro"
site_looked: Buscaste en {yours}. {formula} señala {top} y la jugada del motor termina en {best}.
site_loss_unit: La pérdida se mide en peones respecto a la jugada del motor.
site_shortlist: "La buena preselección son las tres mejores del motor donde {formula} puede elegir, puntuadas: {moves}."
site_tie_mean: Si hay empate, la pérdida es la media.
site_from_book: Al navegador le faltan términos de {formula}; su jugada es la de la tabla del libro.
site_not_counted: "Con tan pocas piezas el método no se aplica: el intento se anota, pero no cuenta."
site_next_position: Siguiente posición
site_read_it: Leer en el libro
site_record: Tu historial
site_progress: "Posiciones intentadas: {seen} de {total}. Falladas y pendientes: {owed}."
site_mean_loss: Pérdida media
site_within: Hasta {loss}
site_quadrant_record: La jugada del motor estaba en tu cuadrante el {yours} de las veces, y en el primero de {formula} el {theirs}.
site_first_attempts: "Solo cuenta el primer intento en cada posición. Hasta ahora: {count}."
site_kept: El historial se queda en este navegador y no se envía a ningún sitio.
site_not_kept: Este navegador no guarda el historial. Descárgalo antes de salir de la página.
site_forget: Borrar el historial
site_forget_sure: ¿Borrar todo tu historial de esta edición?
site_opening: Apertura
site_middlegame: Medio juego
site_endgame: Final
site_choice: Posiciones para entrenar
site_choice_all: Todas las fases
site_choice_opening: Aperturas
site_choice_middlegame: Medios juegos
site_choice_endgame: Finales
site_choice_book: Posiciones del libro
site_daily: Serie de hoy
site_daily_place: Serie de hoy, {number} de {total}
site_daily_done: Has terminado la serie de hoy
site_more_drills: Más posiciones
site_not_loaded: No se pudo cargar la siguiente posición
site_name_candidates: Preguntar por mis tres candidatas
site_ask_candidates: "Tus candidatas: {count} de {total}"
site_add: Añadir
site_candidates_done: Ninguna más
site_method_own: "{formula}, entre tus candidatas"
site_candidate_record: La jugada del motor estaba entre tus candidatas el {share} de las veces.
site_to_review: "Resueltas, que volverán otro día: {count}."
site_chart: Pérdida en peones con el tiempo, como media de tus últimos {count} primeros intentos.
site_rating: "Tu Elo, si quieres anotarlo:"
site_load_record: Cargar un registro
site_record_loaded: "Intentos añadidos al registro de este navegador: {count}."
site_record_bad: Esto no es un registro completo. Elige el archivo JSON descargado; un CSV no se puede cargar.
site_record_newer: Este registro procede de una versión más reciente del sitio.
site_record_other: Este registro es de {book}, edición {edition}. Cárgalo allí.

site_your_move: Te toca.
site_move_to_compare: Haz tu jugada y compárala con la solución.
site_right: Correcto.
site_wrong_move: "{move} no es correcto."
site_also_good: "{move} también es buena, pero la del libro es otra."
site_try_again: Inténtalo de nuevo.
site_not_yet: Aún no es correcto.
site_hint: Pista
site_hint_man: Mueve la pieza de {square}.
site_hint_move: Juega {move}.
site_hint_loose: "Piezas en peligro: {count}."
site_again: Empezar de nuevo
site_check: Comprobar
site_mark_loose: Márcalas en el tablero y comprueba.
site_loose_errors: "Por encontrar: {missing}. Mal marcadas: {extra}."
site_choose_quadrant: Elige un cuadrante, en el tablero o aquí.
site_type_scores: Escribe cada puntuación.
site_score_errors: "Vuelve a contar: {moves}."
site_solved: Resuelto.
site_solved_with_help: Resuelto, con ayuda.
site_solved_count: "Resueltos: {count} de {total}"
site_next_exercise: Siguiente ejercicio
site_rehearse_white: Ensayar con blancas
site_rehearse_black: Ensayar con negras
site_not_the_books: "{move} no es la jugada del libro."
site_side_line: "{move} es una variante secundaria. La jugada principal es otra."
site_follow: Seguirla
site_other_choice: "Esta línea sigue otra opción del libro, {move}."
site_mistake_played: "{move} se juega sola, porque el libro la desaconseja."
site_line_done: Fin de la línea.
site_line_returns: Fin de la línea. Volverá a salir.
site_all_lines_done: Has jugado todas las líneas.
site_lines_done: "Líneas sin errores: {count} de {total}"
site_next_line: Siguiente línea
site_stop: Volver al texto
