# French | Français | francais | fr-FR | fr-CA
# Translated by a model, and not yet read by a native speaker.
mazes: Labyrinthes
maze: Labyrinthe
numbered-maze: Labyrinthe {number}
numbered-section: Partie {section-number}
maze-range: Labyrinthes {first} à {last}
answers: Solutions
answer-on-page: Solution page {answer-page}
puzzle-on-page: page {puzzle-page}
start: Départ
finish: Arrivée
preschool: Maternelle
beginner: Débutant
easy: Facile
medium: Moyen
hard: Difficile
expert: Expert
contents: Sommaire
copyright: © {year} {owner}
rights: Tous droits réservés. Aucune partie de ce livre ne peut être reproduite sans autorisation écrite.
picture-credit: "Illustrations : {library}"
belongs-to: Ce livre appartient à
how-to-play: Comment jouer
rules: Tracez une ligne continue du départ à l’arrivée, sans traverser de mur. Dans une impasse, revenez en arrière et essayez un autre chemin.
answers-hint: Besoin d’aide ? Le bas de chaque page indique où trouver la solution.
closing-heading: Bravo !
closing: Vous avez trouvé la sortie. Merci d’avoir joué avec nous.
certificate: Diplôme
certifies: Nous certifions que
certified: a résolu les labyrinthes de
name-line: Nom
date-line: Date
cover-note: "{answer-count} labyrinthes avec solutions"
volume-badge: "Tome {volume}"
ages-badge: "{ages} ans"
large-print: Gros caractères

# Worksheets and lessons.
pupil-maze: "{name} · {number}"
everyone: Tout le monde
quick-key: Corrigé rapide
quick-key-letters: "Les lettres du chemin, dans l’ordre :"
quick-key-dots: "Les lettres des ronds noirs du chemin, dans l’ordre :"
quick-key-jumps: "Les lettres des cases d’arrivée des sauts, dans l’ordre :"
maze-rule: Trace un chemin du départ à l’arrivée, sans traverser de mur.
track: Suis la route
track-rule: Trace un trait sur la route, du départ à l’arrivée.
multiples: Les multiples
multiples-rule: Passe seulement par les multiples de {step}. Va en haut, en bas, à gauche ou à droite.
counting: Compter
counting-rule: Compte de {step} en {step}, de {from} à {to}. Va en haut, en bas, à gauche ou à droite.
counting-down-rule: Compte à rebours de {step} en {step}, de {from} à {to}. Va en haut, en bas, à gauche ou à droite.
alphabet: L’alphabet
alphabet-rule: Suis l’alphabet de {from} à {to}. Va en haut, en bas, à gauche ou à droite.
alphabet-letters: ABCDEFGHIJKLMNOPQRSTUVWXYZ
letter: Chasse à la lettre
letter-rule: Passe seulement par « {from} ». Va en haut, en bas, à gauche ou à droite.
words: Le chemin des mots
words-rule: "Suis ces mots dans l’ordre : {text}. Va en haut, en bas, à gauche ou à droite."
word-order-rule: Suis les mots dans l’ordre, de « {from} » à « {to} ». Va en haut, en bas, à gauche ou à droite.
primes: Les nombres premiers
primes-rule: Passe seulement par les nombres premiers. Va en haut, en bas, à gauche ou à droite.
factors: Les diviseurs
factors-rule: Passe seulement par les diviseurs de {text}. Va en haut, en bas, à gauche ou à droite.
odd: Les nombres impairs
odd-rule: Passe seulement par les nombres impairs. Va en haut, en bas, à gauche ou à droite.
even: Les nombres pairs
even-rule: Passe seulement par les nombres pairs. Va en haut, en bas, à gauche ou à droite.
equal-values: Valeurs égales
equal-values-rule: Passe seulement par les cases qui valent {text}. Va en haut, en bas, à gauche ou à droite.
sorting: Le tri
sorting-rule: Passe seulement par {text}. Va en haut, en bas, à gauche ou à droite.
sorting-unnamed-rule: Passe seulement par les cases de la même famille que la première. Va en haut, en bas, à gauche ou à droite.
letter-cases-rule: Passe seulement par « {from} » et « {to} ». Va en haut, en bas, à gauche ou à droite.
message: Message secret
message-rule: Trouve le chemin. Écris sur les traits les lettres que tu rencontres.
questions: Le chemin des questions
questions-rule: Réponds à la question de chaque case et suis ta réponse vers la case suivante, jusqu’à l’étoile.
decimal-mark: ","
fractions: Fractions
decimals: Nombres décimaux
percents: Pourcentages
negatives: Nombres relatifs
order-of-operations: Priorités opératoires
powers: Puissances et racines
equations: Équations
rounding: Arrondis
time: Lire l’heure
money: La monnaie
rounding-rule: On arrondit au rang du chiffre souligné.
time-rule: Quelle heure est-il ?
share-of: "{from} de {to}"
amount: "{to} {from}"

obstacles: Obstacles
obstacles-rule: Trouve le seul chemin qui mène à l’arrivée sans passer par un danger.
collect: Ramasse-les tous
collect-rule: Ramasse tous les trésors avant l’arrivée. Ne passe jamais deux fois au même endroit.
which-way: Quelle entrée ?
which-way-rule: Une seule des entrées marquées d’une lettre mène à l’arrivée. Laquelle ?
keys: Clés et portes
keys-rule: Va chercher chaque clé avant de franchir la porte qui a la même lettre. Tu peux revenir sur tes pas.
floors: D’étage en étage
floors-rule: Chaque escalier mène à la même lettre, à l’étage voisin. Monte et descends jusqu’à l’arrivée.
floor: Étage
jumps: De saut en saut
jumps-rule: "Saute d’autant de cases que l’indique le nombre où tu es : en haut, en bas, à gauche ou à droite. Atteins l’étoile en un minimum de sauts."
labyrinth: Labyrinthe à voie unique
labyrinth-rule: Il n’y a qu’un chemin, sans impasse. Suis-le lentement jusqu’au bout.

kit: Labyrinthe à bille
kit-parts: Pièces
kit-assembly: Montage
kit-base: Socle
kit-walls: Couche de murs
kit-lid: Couvercle transparent
kit-ball: Bille
kit-screw: Vis et écrou
kit-last-step-with-holes: Glissez la bille par le trou du couvercle et faites-la rouler jusqu’au trou du socle, d’où elle ressort. Tenez les petites pièces hors de portée des jeunes enfants.
kit-trial-step-with-pictures: Posez la bille sur le départ et inclinez l’ensemble pour l’essayer.
kit-last-step-with-pictures: Faites rouler la bille du départ à l’arrivée. Tenez les petites pièces hors de portée des jeunes enfants.
kit-steps: |-
  Découpez toutes les pièces et retirez le film. Le couvercle est en matière transparente.
  Posez le socle, face marquée vers le haut.
  Empilez les couches de murs en suivant les lignes marquées. Collez toute pièce isolée à sa place.
  Posez la bille sur le point et inclinez l’ensemble pour l’essayer.
  Posez le couvercle, mettez les quatre vis et serrez les écrous à la main.
  Faites rouler la bille du point à l’étoile. Tenez les petites pièces hors de portée des jeunes enfants.

story-1: "Aide {who} à trouver {goal} !"
story-2: "{who} cherche {goal}."
story-3: "Aide {who} à atteindre {goal} !"
story-4: "{who} veut retrouver {goal}."
