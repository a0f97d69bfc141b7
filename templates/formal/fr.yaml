# French: the labels that differ with formal: true.
# Translated by a model, and not yet read by a native speaker.
maze-rule: Tracez un chemin du départ à l’arrivée, sans traverser de mur.
multiples-rule: Passez seulement par les multiples de {step}. Allez en haut, en bas, à gauche ou à droite.
counting-rule: Comptez de {step} en {step}, de {from} à {to}. Allez en haut, en bas, à gauche ou à droite.
counting-down-rule: Comptez à rebours de {step} en {step}, de {from} à {to}. Allez en haut, en bas, à gauche ou à droite.
alphabet-rule: Suivez l’alphabet de {from} à {to}. Allez en haut, en bas, à gauche ou à droite.
letter-rule: Passez seulement par « {from} ». Allez en haut, en bas, à gauche ou à droite.
words-rule: "Suivez ces mots dans l’ordre : {text}. Allez en haut, en bas, à gauche ou à droite."
word-order-rule: Suivez les mots dans l’ordre, de « {from} » à « {to} ». Allez en haut, en bas, à gauche ou à droite.
primes-rule: Passez seulement par les nombres premiers. Allez en haut, en bas, à gauche ou à droite.
factors-rule: Passez seulement par les diviseurs de {text}. Allez en haut, en bas, à gauche ou à droite.
odd-rule: Passez seulement par les nombres impairs. Allez en haut, en bas, à gauche ou à droite.
even-rule: Passez seulement par les nombres pairs. Allez en haut, en bas, à gauche ou à droite.
equal-values-rule: Passez seulement par les cases qui valent {text}. Allez en haut, en bas, à gauche ou à droite.
sorting-rule: Passez seulement par {text}. Allez en haut, en bas, à gauche ou à droite.
sorting-unnamed-rule: Passez seulement par les cases de la même famille que la première. Allez en haut, en bas, à gauche ou à droite.
letter-cases-rule: Passez seulement par « {from} » et « {to} ». Allez en haut, en bas, à gauche ou à droite.
message-rule: Trouvez le chemin. Écrivez sur les traits les lettres que vous rencontrez.
questions-rule: Répondez à la question de chaque case et suivez votre réponse vers la case suivante, jusqu’à l’étoile.
obstacles-rule: Trouvez le seul chemin qui mène à l’arrivée sans passer par un danger.
collect: Ramassez-les tous
collect-rule: Ramassez tous les trésors avant l’arrivée. Ne passez jamais deux fois au même endroit.
keys-rule: Allez chercher chaque clé avant de franchir la porte qui a la même lettre. Vous pouvez revenir sur vos pas.
floors-rule: Chaque escalier mène à la même lettre, à l’étage voisin. Montez et descendez jusqu’à l’arrivée.
jumps-rule: "Sautez d’autant de cases que l’indique le nombre où vous êtes : en haut, en bas, à gauche ou à droite. Atteignez l’étoile en un minimum de sauts."
labyrinth-rule: Il n’y a qu’un chemin, sans impasse. Suivez-le lentement jusqu’au bout.
