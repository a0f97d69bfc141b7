# German | Deutsch | de-DE | de-AT | de-CH
# Translated by a model, and not yet read by a native speaker.
mazes: Labyrinthe
maze: Labyrinth
numbered-maze: Labyrinth {number}
numbered-section: Teil {section-number}
maze-range: Labyrinthe {first} bis {last}
answers: Lösungen
answer-on-page: Lösung auf Seite {answer-page}
puzzle-on-page: Seite {puzzle-page}
start: Start
finish: Ziel
preschool: Vorschule
beginner: Anfänger
easy: Leicht
medium: Mittel
hard: Schwer
expert: Profi
contents: Inhalt
copyright: © {year} {owner}
rights: Alle Rechte vorbehalten. Kein Teil dieses Buches darf ohne schriftliche Genehmigung vervielfältigt werden.
picture-credit: "Bilder: {library}"
belongs-to: Dieses Buch gehört
how-to-play: So geht’s
rules: Beginne am Start und ziehe eine durchgehende Linie bis zum Ziel, ohne eine Wand zu kreuzen. In einer Sackgasse kehrst du um und versuchst einen anderen Weg.
answers-hint: Du kommst nicht weiter? Unten auf jeder Seite steht, wo die Lösung ist.
closing-heading: Gut gemacht!
closing: Du hast den Weg gefunden. Danke fürs Miträtseln.
certificate: Urkunde
certifies: "Hiermit wird bestätigt:"
certified: hat die Labyrinthe gelöst in
name-line: Name
date-line: Datum
cover-note: "{answer-count} Labyrinthe mit Lösungen"
volume-badge: "Band {volume}"
ages-badge: "{ages} Jahre"
large-print: Großdruck

# Worksheets and lessons.
pupil-maze: "{name} · {number}"
everyone: Alle
quick-key: Lösungscodes
quick-key-letters: "Die Buchstaben auf dem Weg, der Reihe nach:"
quick-key-dots: "Die Buchstaben in den schwarzen Punkten auf dem Weg, der Reihe nach:"
quick-key-jumps: "Die Buchstaben der Landefelder, der Reihe nach:"
maze-rule: Zeichne eine Linie vom Start zum Ziel, ohne eine Wand zu kreuzen.
track: Folge dem Weg
track-rule: Zeichne eine Linie auf dem Weg, vom Start bis zum Ziel.
multiples: Vielfache
multiples-rule: Betritt nur Vielfache von {step}. Gehe nach oben, unten, links oder rechts.
counting: Zählen
counting-rule: Zähle in {step}er-Schritten von {from} bis {to}. Gehe nach oben, unten, links oder rechts.
counting-down-rule: Zähle in {step}er-Schritten rückwärts von {from} bis {to}. Gehe nach oben, unten, links oder rechts.
alphabet: Das Alphabet
alphabet-rule: Folge dem Alphabet von {from} bis {to}. Gehe nach oben, unten, links oder rechts.
alphabet-letters: ABCDEFGHIJKLMNOPQRSTUVWXYZ
letter: Buchstabenjagd
letter-rule: Betritt nur „{from}“. Gehe nach oben, unten, links oder rechts.
words: Wörterpfad
words-rule: "Folge diesen Wörtern der Reihe nach: {text}. Gehe nach oben, unten, links oder rechts."
word-order-rule: Folge den Wörtern der Reihe nach, von „{from}“ bis „{to}“. Gehe nach oben, unten, links oder rechts.
primes: Primzahlen
primes-rule: Betritt nur Primzahlen. Gehe nach oben, unten, links oder rechts.
factors: Teiler
factors-rule: Betritt nur Teiler von {text}. Gehe nach oben, unten, links oder rechts.
odd: Ungerade Zahlen
odd-rule: Betritt nur ungerade Zahlen. Gehe nach oben, unten, links oder rechts.
even: Gerade Zahlen
even-rule: Betritt nur gerade Zahlen. Gehe nach oben, unten, links oder rechts.
equal-values: Gleiche Werte
equal-values-rule: Betritt nur Felder mit dem Wert {text}. Gehe nach oben, unten, links oder rechts.
sorting: Was gehört dazu?
sorting-rule: Betritt nur {text}. Gehe nach oben, unten, links oder rechts.
sorting-unnamed-rule: Betritt nur Felder, die zum ersten passen. Gehe nach oben, unten, links oder rechts.
letter-cases-rule: Betritt nur „{from}“ und „{to}“. Gehe nach oben, unten, links oder rechts.
message: Geheime Botschaft
message-rule: Finde den Weg. Schreibe die Buchstaben, an denen du vorbeikommst, unten auf die Linien.
questions: Aufgabenpfad
questions-rule: Löse die Aufgabe in jedem Kasten und folge deiner Antwort zum nächsten, bis du den Stern erreichst.
decimal-mark: ","
fractions: Brüche
decimals: Dezimalzahlen
percents: Prozente
negatives: Negative Zahlen
order-of-operations: Punkt vor Strich
powers: Potenzen und Wurzeln
equations: Gleichungen
rounding: Runden
time: Die Uhrzeit
money: Geld
rounding-rule: Gerundet wird auf die unterstrichene Stelle.
time-rule: Wie spät ist es?
share-of: "{from} von {to}"
amount: "{to} {from}"

obstacles: Hindernisse
obstacles-rule: Finde den einzigen Weg zum Ziel, auf dem keine Gefahr liegt.
collect: Sammle alles ein
collect-rule: Sammle auf dem Weg zum Ziel alle Schätze ein. Betritt keine Stelle zweimal.
which-way: Welcher Eingang?
which-way-rule: Nur einer der Eingänge mit Buchstaben führt zum Ziel. Welcher ist es?
keys: Schlüssel und Türen
keys-rule: Hole jeden Schlüssel, bevor du durch die Tür mit seinem Buchstaben gehst. Du darfst umkehren.
floors: Treppauf, treppab
floors-rule: Jede Treppe führt zum gleichen Buchstaben in der nächsten Etage. Steige auf und ab, bis du das Ziel erreichst.
floor: Etage
jumps: Zahlensprünge
jumps-rule: "Springe genau so viele Felder weit, wie die Zahl unter dir angibt: nach oben, unten, links oder rechts. Erreiche den Stern mit möglichst wenigen Sprüngen."
labyrinth: Labyrinth
labyrinth-rule: Es gibt nur einen Weg und keine Sackgasse. Folge ihm langsam bis zum Ende.

kit: Kugellabyrinth
kit-parts: Teile
kit-assembly: Zusammenbau
kit-base: Grundplatte
kit-walls: Wandschicht
kit-lid: Klarer Deckel
kit-ball: Kugel
kit-screw: Schraube und Mutter
kit-last-step-with-holes: Die Kugel durch das Loch im Deckel einwerfen und zum Loch in der Grundplatte rollen, wo sie herausfällt. Kleinteile von kleinen Kindern fernhalten.
kit-trial-step-with-pictures: Die Kugel auf den Start legen und den Stapel zur Probe kippen.
kit-last-step-with-pictures: Die Kugel vom Start zum Ziel rollen. Kleinteile von kleinen Kindern fernhalten.
kit-steps: |-
  Alle Teile schneiden und die Schutzfolie abziehen. Der Deckel ist aus klarem Material.
  Die Grundplatte mit der geritzten Seite nach oben hinlegen.
  Die Wandschichten passend zu den geritzten Linien darauf stapeln. Lose Teile an ihren Platz kleben.
  Die Kugel auf den Punkt legen und den Stapel zur Probe kippen.
  Den Deckel auflegen, die vier Schrauben einsetzen und die Muttern von Hand anziehen.
  Die Kugel vom Punkt zum Stern rollen. Kleinteile von kleinen Kindern fernhalten.

story-1: "{who} sucht {goal}."
story-2: "Kann {who} {goal} erreichen?"
story-3: "{who} möchte {goal} finden."
story-4: "Wie findet {who} {goal}?"
