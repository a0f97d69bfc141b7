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
preschool: Preescolar
beginner: Inicial
easy: Fácil
medium: Medio
hard: Difícil
expert: Experto
contents: Índice
copyright: © {year} {owner}
rights: Todos los derechos reservados. Ninguna parte de este libro puede reproducirse sin permiso por escrito.
picture-credit: "Ilustraciones: {library}"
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
volume-badge: "Libro {volume}"
ages-badge: "{ages} años"
large-print: Letra grande

# Worksheets and lessons.
pupil-maze: "{name} · {number}"
everyone: Todos
quick-key: Clave rápida
quick-key-letters: "Las letras del camino, en orden:"
quick-key-dots: "Las letras de los círculos negros del camino, en orden:"
quick-key-jumps: "Las letras de las casillas pisadas, en orden:"
maze-rule: Traza una línea desde el inicio hasta la meta, sin cruzar paredes.
track: Sigue el camino
track-rule: Traza una línea por el camino, desde el inicio hasta la meta.
multiples: Múltiplos
multiples-rule: Pasa solo por los múltiplos de {step}. Muévete arriba, abajo, a la izquierda o a la derecha.
counting: A contar
counting-rule: Cuenta de {step} en {step} desde {from} hasta {to}. Muévete arriba, abajo, a la izquierda o a la derecha.
counting-down-rule: Cuenta hacia atrás de {step} en {step} desde {from} hasta {to}. Muévete arriba, abajo, a la izquierda o a la derecha.
alphabet: El abecedario
alphabet-rule: Sigue el abecedario de la {from} a la {to}. Muévete arriba, abajo, a la izquierda o a la derecha.
alphabet-letters: ABCDEFGHIJKLMNÑOPQRSTUVWXYZ
letter: Busca la letra
letter-rule: Pasa solo por «{from}». Muévete arriba, abajo, a la izquierda o a la derecha.
words: Camino de palabras
words-rule: "Sigue estas palabras en orden: {text}. Muévete arriba, abajo, a la izquierda o a la derecha."
word-order-rule: Sigue las palabras en orden, desde «{from}» hasta «{to}». Muévete arriba, abajo, a la izquierda o a la derecha.
primes: Números primos
primes-rule: Pasa solo por los números primos. Muévete arriba, abajo, a la izquierda o a la derecha.
factors: Divisores
factors-rule: Pasa solo por los divisores de {text}. Muévete arriba, abajo, a la izquierda o a la derecha.
odd: Números impares
odd-rule: Pasa solo por los números impares. Muévete arriba, abajo, a la izquierda o a la derecha.
even: Números pares
even-rule: Pasa solo por los números pares. Muévete arriba, abajo, a la izquierda o a la derecha.
equal-values: Valores iguales
equal-values-rule: Pasa solo por las casillas que valen {text}. Muévete arriba, abajo, a la izquierda o a la derecha.
sorting: Clasificación
sorting-rule: Pasa solo por {text}. Muévete arriba, abajo, a la izquierda o a la derecha.
sorting-unnamed-rule: Pasa solo por las casillas del mismo grupo que la primera. Muévete arriba, abajo, a la izquierda o a la derecha.
letter-cases-rule: Pasa solo por «{from}» y «{to}». Muévete arriba, abajo, a la izquierda o a la derecha.
message: Mensaje secreto
message-rule: Encuentra el camino. Escribe en las líneas las letras por las que pases.
questions: Camino de preguntas
questions-rule: Responde la pregunta de cada casilla y sigue tu respuesta hasta la siguiente, hasta llegar a la estrella.
decimal-mark: ","
fractions: Fracciones
decimals: Decimales
percents: Porcentajes
negatives: Números negativos
order-of-operations: Operaciones combinadas
powers: Potencias y raíces
equations: Ecuaciones
rounding: Redondeo
time: La hora
money: El dinero
rounding-rule: Se redondea a la cifra subrayada.
time-rule: ¿Qué hora es?
share-of: "{from} de {to}"
amount: "{to} {from}"

obstacles: Obstáculos
obstacles-rule: Encuentra el único camino a la meta que no pasa por ningún peligro.
collect: Recógelos todos
collect-rule: Recoge todos los tesoros de camino a la meta. No pases dos veces por el mismo sitio.
which-way: ¿Qué entrada?
which-way-rule: Solo una de las entradas con letra lleva a la meta. ¿Cuál es?
keys: Llaves y puertas
keys-rule: Consigue cada llave antes de cruzar la puerta que lleva su letra. Puedes volver sobre tus pasos.
floors: Arriba y abajo
floors-rule: Cada escalera lleva a la misma letra en el piso contiguo. Sube y baja hasta llegar a la meta.
floor: Piso
jumps: Saltos numéricos
jumps-rule: "Salta tantas casillas como indique el número en el que estás: arriba, abajo, a la izquierda o a la derecha. Llega a la estrella con el menor número de saltos."
labyrinth: Laberinto de un solo camino
labyrinth-rule: Hay un solo camino, sin desvíos. Síguelo despacio hasta el final.

kit: Laberinto de canica
kit-parts: Piezas
kit-assembly: Montaje
kit-base: Base
kit-walls: Capa de paredes
kit-lid: Tapa transparente
kit-ball: Bola
kit-screw: Tornillo y tuerca
kit-last-step-with-holes: Mete la bola por el agujero de la tapa y llévala hasta el agujero de la base, por donde sale. Mantén las piezas pequeñas lejos de los niños pequeños.
kit-trial-step-with-pictures: Pon la bola en la salida e inclina el conjunto para probarlo.
kit-last-step-with-pictures: Lleva la bola de la salida a la meta. Mantén las piezas pequeñas lejos de los niños pequeños.
kit-steps: |-
  Corta todas las piezas y retira la película. La tapa es de material transparente.
  Coloca la base con la cara marcada hacia arriba.
  Apila las capas de paredes siguiendo las líneas marcadas. Pega en su sitio las piezas sueltas.
  Pon la bola en el punto e inclina el conjunto para probarlo.
  Coloca la tapa, pon los cuatro tornillos y aprieta las tuercas a mano.
  Lleva la bola del punto a la estrella. Mantén las piezas pequeñas lejos de los niños pequeños.

story-1: "{who} busca {goal}."
story-2: "¿Podrá {who} encontrar {goal}?"
story-3: "¡{who} quiere encontrar {goal}!"
story-4: "¿Cómo puede {who} alcanzar {goal}?"
