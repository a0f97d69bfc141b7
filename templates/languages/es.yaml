# Spanish | Español | espanol | es-ES | es-MX
# Translated by a model, and not yet read by a native speaker.
mazes: Laberintos
maze: Laberinto
numbered-maze: Laberinto {number}
numbered-section: Parte {section-number}
maze-range: Laberintos {first} a {last}
answers: Soluciones
answer-on-page: Solución en la página {answer-page}
puzzle-on-page: página {puzzle-page}
start: Inicio
finish: Meta
beginner: Inicial
easy: Fácil
medium: Medio
hard: Difícil
expert: Experto
contents: Índice
copyright: © {year} {owner}
rights: Todos los derechos reservados. Ninguna parte de este libro puede reproducirse sin permiso por escrito.
belongs-to: Este libro pertenece a
how-to-play: Cómo se juega
rules: Traza una línea continua desde el inicio hasta la meta, sin cruzar ninguna pared. Si llegas a un callejón sin salida, retrocede y prueba otro camino.
answers-hint: ¿Necesitas ayuda? Al pie de cada página se indica dónde está la solución.
closing-heading: ¡Muy bien!
closing: Has encontrado la salida. Gracias por jugar con nosotros.
certificate: Diploma
certifies: Se certifica que
certified: ha resuelto los laberintos de
name-line: Nombre
date-line: Fecha
cover-note: "{answer-count} laberintos con soluciones"
large-print: Letra grande
