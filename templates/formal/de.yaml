# German: the labels that differ with formal: true.
# Translated by a model, and not yet read by a native speaker.
rules: Beginnen Sie am Start und ziehen Sie eine durchgehende Linie bis zum Ziel, ohne eine Wand zu kreuzen. In einer Sackgasse kehren Sie um und versuchen einen anderen Weg.
answers-hint: Sie kommen nicht weiter? Unten auf jeder Seite steht, wo die Lösung ist.
closing: Sie haben den Weg gefunden. Danke fürs Miträtseln.
maze-rule: Zeichnen Sie eine Linie vom Start zum Ziel, ohne eine Wand zu kreuzen.
multiples-rule: Betreten Sie nur Vielfache von {step}. Gehen Sie nach oben, unten, links oder rechts.
counting-rule: Zählen Sie in {step}er-Schritten von {from} bis {to}. Gehen Sie nach oben, unten, links oder rechts.
counting-down-rule: Zählen Sie in {step}er-Schritten rückwärts von {from} bis {to}. Gehen Sie nach oben, unten, links oder rechts.
alphabet-rule: Folgen Sie dem Alphabet von {from} bis {to}. Gehen Sie nach oben, unten, links oder rechts.
letter-rule: Betreten Sie nur „{from}“. Gehen Sie nach oben, unten, links oder rechts.
words-rule: "Folgen Sie diesen Wörtern der Reihe nach: {text}. Gehen Sie nach oben, unten, links oder rechts."
word-order-rule: Folgen Sie den Wörtern der Reihe nach, von „{from}“ bis „{to}“. Gehen Sie nach oben, unten, links oder rechts.
primes-rule: Betreten Sie nur Primzahlen. Gehen Sie nach oben, unten, links oder rechts.
factors-rule: Betreten Sie nur Teiler von {text}. Gehen Sie nach oben, unten, links oder rechts.
odd-rule: Betreten Sie nur ungerade Zahlen. Gehen Sie nach oben, unten, links oder rechts.
even-rule: Betreten Sie nur gerade Zahlen. Gehen Sie nach oben, unten, links oder rechts.
equal-values-rule: Betreten Sie nur Felder mit dem Wert {text}. Gehen Sie nach oben, unten, links oder rechts.
sorting-rule: Betreten Sie nur {text}. Gehen Sie nach oben, unten, links oder rechts.
sorting-unnamed-rule: Betreten Sie nur Felder, die zum ersten passen. Gehen Sie nach oben, unten, links oder rechts.
letter-cases-rule: Betreten Sie nur „{from}“ und „{to}“. Gehen Sie nach oben, unten, links oder rechts.
message-rule: Finden Sie den Weg. Schreiben Sie die Buchstaben, an denen Sie vorbeikommen, unten auf die Linien.
questions-rule: Lösen Sie die Aufgabe in jedem Kasten und folgen Sie Ihrer Antwort zum nächsten, bis Sie den Stern erreichen.
obstacles-rule: Finden Sie den einzigen Weg zum Ziel, auf dem keine Gefahr liegt.
collect: Sammeln Sie alles ein
collect-rule: Sammeln Sie auf dem Weg zum Ziel alle Schätze ein. Betreten Sie keine Stelle zweimal.
keys-rule: Holen Sie jeden Schlüssel, bevor Sie durch die Tür mit seinem Buchstaben gehen. Sie dürfen umkehren.
floors-rule: Jede Treppe führt zum gleichen Buchstaben in der nächsten Etage. Steigen Sie auf und ab, bis Sie das Ziel erreichen.
jumps-rule: "Springen Sie genau so viele Felder weit, wie die Zahl unter Ihnen angibt: nach oben, unten, links oder rechts. Erreichen Sie den Stern mit möglichst wenigen Sprüngen."
labyrinth-rule: Es gibt nur einen Weg und keine Sackgasse. Folgen Sie ihm langsam bis zum Ende.
