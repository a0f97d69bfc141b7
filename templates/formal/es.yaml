# Spanish: the labels that differ with formal: true.
# Translated by a model, and not yet read by a native speaker.
rules: Trace una línea continua desde el inicio hasta la meta, sin cruzar ninguna pared. Si llega a un callejón sin salida, retroceda y pruebe otro camino.
answers-hint: ¿Necesita ayuda? Al pie de cada página se indica dónde está la solución.
closing: Ha encontrado la salida. Gracias por jugar con nosotros.
maze-rule: Trace una línea desde el inicio hasta la meta, sin cruzar paredes.
multiples-rule: Pase solo por los múltiplos de {step}. Muévase arriba, abajo, a la izquierda o a la derecha.
counting-rule: Cuente de {step} en {step} desde {from} hasta {to}. Muévase arriba, abajo, a la izquierda o a la derecha.
counting-down-rule: Cuente hacia atrás de {step} en {step} desde {from} hasta {to}. Muévase arriba, abajo, a la izquierda o a la derecha.
alphabet-rule: Siga el abecedario de la {from} a la {to}. Muévase arriba, abajo, a la izquierda o a la derecha.
letter-rule: Pase solo por «{from}». Muévase arriba, abajo, a la izquierda o a la derecha.
words-rule: "Siga estas palabras en orden: {text}. Muévase arriba, abajo, a la izquierda o a la derecha."
word-order-rule: Siga las palabras en orden, desde «{from}» hasta «{to}». Muévase arriba, abajo, a la izquierda o a la derecha.
primes-rule: Pase solo por los números primos. Muévase arriba, abajo, a la izquierda o a la derecha.
factors-rule: Pase solo por los divisores de {text}. Muévase arriba, abajo, a la izquierda o a la derecha.
odd-rule: Pase solo por los números impares. Muévase arriba, abajo, a la izquierda o a la derecha.
even-rule: Pase solo por los números pares. Muévase arriba, abajo, a la izquierda o a la derecha.
equal-values-rule: Pase solo por las casillas que valen {text}. Muévase arriba, abajo, a la izquierda o a la derecha.
sorting-rule: Pase solo por {text}. Muévase arriba, abajo, a la izquierda o a la derecha.
sorting-unnamed-rule: Pase solo por las casillas del mismo grupo que la primera. Muévase arriba, abajo, a la izquierda o a la derecha.
letter-cases-rule: Pase solo por «{from}» y «{to}». Muévase arriba, abajo, a la izquierda o a la derecha.
message-rule: Encuentre el camino. Escriba en las líneas las letras por las que pase.
questions-rule: Responda la pregunta de cada casilla y siga su respuesta hasta la siguiente, hasta llegar a la estrella.
obstacles-rule: Encuentre el único camino a la meta que no pasa por ningún peligro.
collect: Recójalos todos
collect-rule: Recoja todos los tesoros de camino a la meta. No pase dos veces por el mismo sitio.
keys-rule: Consiga cada llave antes de cruzar la puerta que lleva su letra. Puede volver sobre sus pasos.
floors-rule: Cada escalera lleva a la misma letra en el piso contiguo. Suba y baje hasta llegar a la meta.
jumps-rule: "Salte tantas casillas como indique el número en el que está: arriba, abajo, a la izquierda o a la derecha. Llegue a la estrella con el menor número de saltos."
labyrinth-rule: Hay un solo camino, sin desvíos. Sígalo despacio hasta el final.
