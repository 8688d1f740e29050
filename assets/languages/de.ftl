language-tag = de

comma = { ", " }
and = { " und " }
or = { " oder " }
nor-comma = { ", " }
nor = { " oder " }
and-clause = { " und " }
chain-comma = { ", " }
chain-and = { " und " }
semicolon = { "; " }
between-sentences = { " " }
quote-open = „
quote-close = “
more = { $count } weitere

cell = z{ $row }s{ $column }
row-label = z{ $number }
column-label = s{ $number }
row-in-list = { $number }
column-in-list = { $number }
rows = Zeile { $numbers }
columns = Spalte { $numbers }
boxes = Gebiet { $numbers }
regions = Gebiet { $numbers }
diagonals = Diagonale { $numbers }
boxes-at = Gebiet bei { $cells }
diagonal-from = Diagonale ab { $cells }
cage = Käfig { $clue } bei { $cell }
cage-without-clue = Käfig { $cell }
cages-at = die Käfige bei { $cells }
clue-given = die { $digit } in { $cell }
clue-block = das schwarze Feld { $cell }
clue-sum = die Summe { $sum } von { $house }
block = schwarz
blocks = schwarz
both-blocks = beide Schwarzfelder
second-block = das zweite Schwarzfeld

range = die Zahlen 1 bis { $last }
ranges = { $fewer ->
    [0] die Zahlen von 1 bis zur Gittergröße (bei { $size } also 1 bis { $last }, bei { $largest } dann 1 bis { $top })
   *[other] die Zahlen von 1 bis zur Gittergröße minus { $fewer } (bei { $size } also 1 bis { $last }, bei { $largest } dann 1 bis { $top })
}
rule-latin-square = Trage { $range } so ein, dass jede genau einmal in jeder Zeile und in jeder Spalte steht.
rule-listed-numbers = Trage die Zahlen, die unter dem Gitter stehen, so ein, dass jede genau einmal in jeder Zeile und in jeder Spalte steht.
rule-cages = Die dicken Linien begrenzen Käfige. Die Zahlen eines Käfigs müssen mit dem angegebenen Rechenzeichen seine Zielzahl ergeben.
rule-repeats = In einem Käfig darf sich eine Zahl wiederholen, in einer Zeile oder Spalte nicht.
rule-one-cell = Ein Käfig aus einem einzigen Feld enthält einfach seine Zielzahl.
rule-clueless = Ein Käfig ohne Zielzahl stellt keine Bedingung.
rule-uncaged = Ganz grau unterlegte Felder gehören zu keinem Käfig.
rule-larger-first = Beginne beim Subtrahieren und Dividieren mit der größeren Zahl, egal wo sie steht.
rule-zero = Beginne beim Subtrahieren mit der größeren Zahl. Beim Dividieren ist die Reihenfolge frei, aber teile nie durch 0.
rule-long = In Käfigen ab drei Feldern beginnen − und { $divide } mit der größten Zahl: Von ihr werden alle übrigen abgezogen, oder sie wird durch alle übrigen geteilt.
rule-long-zero = In Käfigen ab drei Feldern beginnt − mit der größten Zahl, von der alle übrigen abgezogen werden, und { $divide } mit einer beliebigen Zahl, die durch alle übrigen geteilt wird.
rule-modulo = Bei mod ist die Zielzahl der Rest, der bleibt, wenn man die eine Zahl durch die andere teilt.
rule-power = Bei ^ wird die eine Zahl mit der anderen potenziert. Mehr Zahlen bilden einen Turm, der von oben gerechnet wird. 0^0 ist nicht erlaubt.
rule-or = Bei | hat die Zielzahl im Zweiersystem überall dort eine 1, wo eine der Zahlen eine hat.
rule-hidden = Fehlt einem Käfig aus mehreren Feldern das Rechenzeichen, musst du es herausfinden: { $signs }.
rule-no-long-hidden = Ab drei Feldern ist ein verborgenes Rechenzeichen nie − oder { $divide }.
rule-two-blocks = Schwärze in jeder Zeile und in jeder Spalte genau zwei Felder.
rule-around-blocks = Trage in die übrigen Felder { $range } ein, jede genau einmal pro Zeile und Spalte.
rule-sums = Eine Zahl am Rand ist die Summe der Zahlen zwischen den beiden Schwarzfeldern ihrer Zeile oder Spalte. Bei 0 berühren sich die Schwarzfelder.
rule-unprinted-sums = Wo keine Zahl steht, ist die Summe beliebig.
rule-printed-cells = Zahlen und Schwarzfelder, die schon im Gitter stehen, gehören zur Lösung.
rule-fill = Trage in die leeren Felder { $range } ein.
rule-boxes = Jede Zeile, jede Spalte und jedes dick umrandete Gebiet enthält jede Zahl genau einmal.
rule-irregular = Die Gebiete sind unregelmäßig geformt.
rule-diagonals = Auch jede markierte Diagonale enthält jede Zahl genau einmal.
rule-killer = Die gestrichelten Linien begrenzen Käfige. In einem Käfig wiederholt sich keine Zahl, und seine Zahlen ergeben die Summe in seiner Ecke, falls dort eine steht.
rule-pieces = Teile mit demselben Buchstaben bilden zusammen einen Käfig.

simple-fill = Schreibe { $range } in das Gitter. In jeder Zeile und in jeder Spalte steht jede Zahl einmal.
simple-listed = die Zahlen { $numbers }
simple-below = die Zahlen, die darunter stehen,
simple-cages = Dicke Linien bilden einen Käfig. Seine kleine Zahl ist das Ergebnis.
simple-add = Zähle die Zahlen im Käfig zusammen: { $sum }.
simple-subtract = Rechne die größere Zahl minus die kleinere: { $sum }.
simple-multiply = Nimm die Zahlen im Käfig miteinander mal: { $sum }.
simple-divide = Teile die größere Zahl durch die kleinere: { $sum }.
simple-one-cell = Hat ein Käfig nur ein Feld, schreibe seine Zahl einfach ab.
simple-gap = In dieser Zeile fehlt nur die { $number }.

step = { $reason }. Daraus folgt: { $conclusion }.
step-statement = { $reason }.
step-continued = Ebenso folgt: { $conclusion }.
step-likewise = Entsprechend gilt: { $conclusion }.
step-givens = Trage die Vorgaben ein: { $placed }.
step-many-givens = Trage die { $count } Vorgaben ein.
step-singles = Der Ausschluss geht weiter: { $placed }.
step-last-run = { $count ->
    [one] Ins letzte Feld kommt, was übrig ist.
   *[other] Die letzten { $count } Felder folgen nacheinander, denn es bleibt jeweils nur ein Platz oder eine Möglichkeit.
}
step-then = Durch Ausschluss folgt weiter: { $placed }.
is = { $cell } ist { $digit }
must-be = { $count ->
    [one] { $cells } muss { $digits } sein
   *[other] { $cells } müssen { $digits } sein
}
cannot-be = { $count ->
    [one] { $cells } kann nicht { $digits } sein
   *[other] { $cells } können nicht { $digits } sein
}
digits-in-cell = { $digits } in { $cell }

reason-settled = in { $cell } steht { $digit }, also in keinem Feld, das es sieht
reason-used-up = { $house } enthält schon { $digits }
reason-block-places = { $house } hat nur zwei Plätze für Schwarzfelder
reason-only-place = { $house } hat nur einen Platz für die { $digit }
reason-blocked = { $count ->
    [one] die { $digit } in { $cells } lässt in { $house } nur einen Platz für die { $digit }
   *[other] die { $digit }en in { $cells } lassen in { $house } nur einen Platz für die { $digit }
}
reason-last-cell = in { $house } fehlt nur noch die { $digit }
reason-last-digit = die Felder, die { $cell } sieht, enthalten alle Zahlen bis auf eine
reason-last-in-lines = nur eine Zahl steht weder in der Zeile noch in der Spalte von { $cell }
reason-last-candidate = in { $cell } ist nur noch eine Notiz übrig
reason-naked = in { $house } können { $cells } zusammen nur { $digits } enthalten
reason-hidden = in { $house } passen { $digits } nur in { $cells }
reason-confined = die { $digit } von { $house } muss in { $cells } stehen und ist damit auch die { $digit } von { $other }
reason-needs = { $holder } braucht eine { $digit } in { $cells }; ein Feld, das sie alle sieht, bekommt also keine
reason-each-way-needs = { $holder }, immer mit einer { $digit } in { $cells }
reason-leftovers = in { $lines } stehen dieselben Zahlen wie in { $regions }, also in { $inside } dieselben wie in { $outside }
reason-fish = in { $base } passt die { $digit } nur in { $cover }, wo sie damit vergeben ist
reason-kite = die { $digit } von { $first } steht in { $a } oder { $b }, die von { $second } in { $c } oder { $d }; da { $b } und { $c } sie nicht beide enthalten können, steht sie in { $a } oder { $d }
reason-wing = entweder steht in { $pivot } die { $x } und in { $left } die { $z }, oder in { $pivot } die { $y } und in { $right } die { $z }; ein Feld, das { $left } und { $right } sieht, bekommt also keine { $z }

reason-single-cell = { $cage } besteht aus einem Feld
reason-sets = { $when ->
    [now] { $cage } geht jetzt nur noch als { $sums }
   *[always] { $cage } geht nur als { $sums }
}
reason-many-sets = keine der { $count } Zahlengruppen, die für { $cage } bleiben, enthält { $digits }
reason-fillings = { $when ->
    [now] { $cage } geht jetzt nur noch als { $sums }, in { $cells } als { $ways }
   *[always] { $cage } geht nur als { $sums }, in { $cells } als { $ways }
}
reason-many-fillings = { $cage } lässt sich auf { $count } Arten füllen
reason-none-has = { $fillings }, und keine Anordnung hat { $placings }
reason-must = { $fillings }, und jedes Mal hat { $house } die { $digits } in { $cells }
reason-holds = { $house } hat für { $digits } nur in { $cage } Platz
reason-holds-as = { $house } hat für { $digits } nur in { $cage } Platz, der dann nur als { $sums } geht
reason-bounds = mit jeder anderen Zahl könnten die übrigen Felder die Zielzahl von { $cage } nicht mehr erreichen

reason-sum = die Summe von { $houses } ist { $whole }; die anderen Käfige belegen dort { $fixed }, sodass { $left } für { $parts } bleibt
reason-product = das Produkt von { $houses } ist { $whole }; die anderen Käfige belegen dort die Faktoren { $fixed }, und nach dem Kürzen bleibt { $left } für { $parts }
reason-total-alone = insgesamt ergibt sich in { $houses } { $left }, verteilt auf { $parts }
reason-splits = { $total }; das geht nur als { $splits }
reason-many-splits = { $total }; das geht auf { $count } Arten
reason-others-least = die Summe von { $house } ist { $whole }; die anderen Käfige belegen dort mindestens { $others }, sodass höchstens { $left } für { $part } bleibt
reason-others-most = die Summe von { $house } ist { $whole }; die anderen Käfige belegen dort höchstens { $others }, sodass mindestens { $left } für { $part } bleibt
sum-of-innies = die Summe von { $houses } ist { $whole }; die Käfige, die ganz darin liegen, belegen { $sums }, sodass { $total } für { $cells } bleibt
sum-of-outies = die Käfige, die { $houses } bedecken, ergeben { $sums }, also { $whole } darin und { $total } für { $cells }
sum-recalled = die Summe von { $houses } hat { $total } für { $cells } ergeben
sum-of-open-cells = { $sum }, also { $total } für { $cells }
reason-split = { $sum }. Das teilt { $cage } in zwei, mit { $total } für { $cells }
part-of-cage = { $cells } (in { $cage })
reason-parity = die Summe von { $houses } ist { $whole }, und { $count ->
    [0] jeder andere Käfig steuert dort eine gerade Zahl bei
    [one] von den anderen Käfigen steuert dort nur { $odd } eine ungerade Zahl bei
   *[other] von den anderen Käfigen steuern dort nur { $odd } ungerade Zahlen bei
}; damit ist { $cells } { $parity ->
    [odd] ungerade
   *[even] gerade
}
reason-two-cages = { $first } und { $second } brauchen in { $house } verschiedene Zahlen; das geht nur als { $ways }
set-with-set = { $first } mit { $second }

reason-window-lengths = für die Summe { $sum } von { $house } { $count ->
    [0] müssen sich die Schwarzfelder berühren
    [one] muss 1 Feld zwischen den Schwarzfeldern liegen
   *[other] müssen { $lengths } Felder zwischen den Schwarzfeldern liegen
}
reason-block-ends = { $spacing }; sie passen nur auf { $ends }
reason-one-window = zwischen den Schwarzfeldern von { $house } muss { $cells } die Summe { $sum } ergeben
reason-window-bounds = nach den kleinsten und größten Zahlen, die jedes Feld zulässt, geht die Summe { $sum } von { $house } nur in { $cells }, mit einem Schwarzfeld auf jeder Seite
reason-line = mit den übrigen Notizen geht die Summe { $sum } von { $house } nur { $ways }
reason-line-counted = mit den übrigen Notizen geht die Summe { $sum } von { $house } nur auf { $count } Arten, und die anderen Zahlen müssen daneben Platz finden
reason-misfits = { $line }, und mit { $placings } fänden die anderen Zahlen nicht alle Platz
way-blocks = mit Schwarzfeldern auf { $ends }
way-sums = als { $sums } in { $cells }
empty-window = nichts zwischen { $first } und { $last }

reason-trial = angenommen, { $cell } wäre { $digit }: { $chain }
reason-trial-goes-on = weiter angenommen, { $cell } wäre { $digit }: { $chain }
would-go = für { $digits } bliebe in { $house } nur { $cell }
line-would-make = wegen { $house } bliebe für { $cell } nur { $digits }
line-would-bar = wegen { $house } entfiele { $digits } für { $cell }
would-be = { $cell } wäre { $digits }
could-not-be = { $cell } könnte nicht { $digits } sein
clash = eine Regel wäre verletzt
clash-empty = für { $cell } bliebe keine Zahl
clash-repeated = { $house } hätte die { $digit } doppelt
clash-no-place = { $house } hätte keinen Platz für die { $digit }
clash-cage = { $cage } ließe sich nicht füllen
clash-clue = { $clue } wäre verletzt
clash-sum = { $house } käme nicht auf die Summe { $sum }
clash-line = { $house } könnte nicht zwei Schwarzfelder und jede Zahl einmal enthalten

name-calcudoku = Calcudoku
name-killer = Killer-Sudoku
name-sudoku = Sudoku
name-doppelblock = Doppelblock
name-latin = Lateinisches Quadrat
name-futoshiki = Futoshiki
name-skyscrapers = Hochhäuser
name-kropki = Kropki
name-windoku = Windoku
variant-jigsaw = Chaos-{ $name }
variant-diagonals = Diagonal-{ $name }
variant-mixture = { $name } mit { $clues }
clues-greater = Größer-Zeichen
clues-difference = weißen Punkten
clues-ratio = schwarzen Punkten
clues-sum = Paarsummen
clues-odd = ungeraden Feldern
clues-even = geraden Feldern
clues-thermo = Thermometern
clues-arrow = Pfeilen
clues-whisper = Flüsterlinien
clues-renban = Renban-Linien
clues-palindrome = Palindromen
clues-between = Zwischenlinien
clues-region_sum = Gebietssummenlinien
clues-quad = Eckkreisen
clues-skyscraper = Hochhäusern
clues-sandwich = Sandwichsummen
clues-little_killer = Diagonalsummen
clues-distinct = grauen Gebieten
clues-windoku = Fenstern
clues-anti_knight = Springerregel
clues-anti_king = Königsregel
clues-all_marked_difference = verbotener Differenz
clues-all_marked_ratio = verbotenem Verhältnis
clues-all_marked_sum = verbotener Summe
grade-easy = Leicht
grade-medium = Mittel
grade-hard = Schwer
grade-expert = Sehr schwer
grade-guess = Zum Probieren

count = { $count } Rätsel
summary = { $grades ->
    [one] { $puzzles }, { $easiest }, { $sizes }
    [many] { $puzzles } von { $easiest } bis { $hardest }, { $sizes }
   *[none] { $puzzles }, { $sizes }
}
sizes = { $smallest } bis { $largest }
title-mixed = Zahlenrätsel
volume = Band { $number }
title-and-volume = { $title }, { $volume }
copyright = © { $year } { $author }
rights = Alle Rechte vorbehalten. Kein Teil dieses Buches darf ohne Genehmigung des Verlags vervielfältigt werden.
published-by = Verlag: { $publisher }
isbn = ISBN { $isbn }
promise = Jedes Rätsel hat genau eine Lösung.
promise-fair = Jedes Rätsel hat genau eine Lösung, die sich ohne Raten finden lässt.
contents = Inhalt
chapter = Kapitel { $number }
section-boards = { $name } { $size }
section-graded = { $boards }, { $grade }
puzzles = Rätsel
puzzle-number = Rätsel { $number }
puzzle-range = Rätsel { $first }–{ $last }
puzzle-list = Rätsel { $numbers }
rules-of = { $puzzles }:
how-to-play = So geht { $name }
example = Ein Beispiel
example-range = Dieses kleine Beispiel verwendet nur { $range }.
example-key = Die grauen Felder liefern den Grund, die dunkleren bekommen ihre Zahl.
example-puzzle = Das Rätsel
example-answer = Die Lösung
example-end = Mache so weiter, bis das Gitter voll ist.
lesson-step = Schritt { $number } von { $count }
lesson-key = Die hellen Felder liefern den Grund, die dunkleren bekommen ihre Zahl.
cell-names = Zeilen zählen von oben, Spalten von links: { $cell } ist das Feld in Zeile 2 und Spalte 3.
hints = Tipps
hints-lead = Jeder Tipp gilt der schwersten Stelle seines Rätsels und setzt voraus, was davor leicht geht. Ein Gebiet oder eine Diagonale wird nach dem ersten Feld benannt. Ein Feld „sieht“ die Felder, die nicht dieselbe Zahl enthalten dürfen.
hint-look = Hier lohnt ein Blick: { $places }.
hint-sum-of = die Summe von { $houses }
hint-digit = Daraus folgt: { $placed }.
hint-line = Hier lohnt ein Blick: { $places }. Daraus folgt: { $placed }.
no-hint = Kein Tipp.
answers = Lösungen
answer-key = Lösungsblatt
one-of-several = eine von mehreren
no-answer = keine Lösung
not-known = unbekannt
sheet = Blatt { $number }
pupil = Name
date = Datum

weekday = { $day ->
    [1] Montag
    [2] Dienstag
    [3] Mittwoch
    [4] Donnerstag
    [5] Freitag
    [6] Samstag
   *[7] Sonntag
}
month = { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
}
full-date = { $weekday }, { $day }. { $month } { $year }
yesterday = Lösung von gestern
answer-of-day = Lösung vom { $weekday }
answer-with-number = { $answer } (Nr. { $number })
answer-of-number = Lösung zu Nr. { $number }

techniques = Lösungswege
techniques-lead = Diese Schritte brauchst du für die Rätsel dieses Buches, die leichtesten zuerst; jeder wird mitten in einem davon gezeigt. Kleine Zahlen sind Notizen: was in einem Feld noch möglich ist.
technique-single = Die letzte Zahl
technique-single-how = Betrachte ein Feld und schließe jede Zahl aus, die schon in seiner Zeile, seiner Spalte oder seinem Gebiet steht. Bleibt nur eine übrig, trage sie ein.
technique-hidden = Der einzige Platz
technique-hidden-how = Wähle eine Zahl und frage, wo sie in einer Zeile, einer Spalte oder einem Gebiet stehen kann. Gibt es nur einen Platz, gehört sie dorthin.
technique-cage = Käfige füllen
technique-cage-how = Schreibe auf, wie sich die Zielzahl eines Käfigs bilden lässt, und streiche, was eine Zahl unerlaubt wiederholt. Eine Zahl, die dann nirgends vorkommt, passt nicht in den Käfig.
technique-clue = Was ein Hinweis ausschließt
technique-clue-how = Ein Punkt, ein Zeichen oder eine Linie verbindet Felder. Probiere für jedes die kleinste und die größte Zahl, und streiche jede, die einem anderen Feld keine mehr ließe.
technique-line = Zwei Schwarzfelder pro Reihe
technique-line-how = Jede Zeile und Spalte hat zwei Schwarzfelder und jede Zahl einmal. Sind beide gefunden, enthalten alle anderen Felder Zahlen; bleiben nur zwei Plätze für sie, sind beide schwarz.
technique-scope = Der Abstand der Schwarzfelder
technique-scope-how = Eine kleine Summe braucht wenige Felder, eine große viele. Überlege, wie weit die Schwarzfelder auseinander liegen können, und welche Felder nie schwarz sind.
technique-bounds = Mindestens und höchstens
technique-bounds-how = Addiere, was die Felder zwischen zwei Schwarzfeldern mindestens und höchstens enthalten. Liegt die Summe außerhalb, können die Schwarzfelder dort nicht stehen.
technique-subset = Paare und Dreier
technique-subset-how = Passen in zwei Felder einer Zeile, einer Spalte oder eines Gebiets nur dieselben zwei Zahlen, bekommt sie dort kein anderes Feld. Passen zwei Zahlen nur in dieselben zwei Felder, bekommen diese keine anderen. Das gilt auch für drei oder vier.
technique-totals = Die Summe einer Reihe
technique-totals-how = Jede Zeile und jede Spalte enthält dieselben Zahlen, ihre Summe und ihr Produkt sind also bekannt. Rechne die bekannten Käfige heraus; der Rest gehört den übrigen Feldern.
technique-innies = Felder innen und außen
technique-innies-how = Addiere die Käfige, die einige Zeilen, Spalten oder Gebiete fast genau füllen. Der Unterschied zu deren bekannter Summe ist die Summe der wenigen Felder, die übrig bleiben oder herausragen.
technique-gac = Alle Füllungen einer Reihe
technique-gac-how = Schreibe jede Möglichkeit auf, die Summe einer Reihe zu bilden, bei der die übrigen Zahlen Platz finden. Was keine davon in ein Feld setzt, gehört nicht hinein.
technique-must = Eine Zahl muss hierher
technique-must-how = Eine Zeile, ein Gebiet oder ein Käfig braucht manchmal eine Zahl in einem von wenigen Feldern. In welchem, ist egal: Jedes Feld, das mit keinem davon eine Zahl teilen darf, verliert sie.
technique-holds = Ein Käfig muss eine Zahl aufnehmen
technique-holds-how = Hat eine Zeile, eine Spalte oder ein Gebiet für eine Zahl nur in einem Käfig Platz, bleiben nur die Füllungen des Käfigs, die sie enthalten.
technique-extremes = Was die anderen Käfige übrig lassen
technique-extremes-how = Addiere, was die anderen Käfige einer Reihe mindestens oder höchstens von ihrer Summe belegen. Das setzt den übrigen Feldern eine Grenze.
technique-leftovers = Überstände
technique-leftovers-how = Einige Zeilen oder Spalten enthalten dieselben Zahlen wie ebenso viele Gebiete. Die herausragenden Felder dieser Gebiete enthalten daher dieselben Zahlen wie die Felder, die sie frei lassen.
technique-fish = Der X-Wing
technique-fish-how = Passt eine Zahl in zwei Zeilen nur in dieselben zwei Spalten, ist sie für beide Spalten vergeben. Das gilt auch für drei oder mehr, und mit vertauschten Zeilen und Spalten.
technique-kite = Zwei verbundene Paare
technique-kite-how = Suche eine Zahl mit genau zwei Plätzen in jeder von zwei Reihen oder Gebieten. Schließen sich zwei dieser Plätze aus, steht sie auf einem der beiden anderen, und ein Feld, das sich von beiden unterscheiden muss, verliert sie.
technique-wing = Der XY-Wing
technique-wing-how = Nimm ein Feld mit zwei möglichen Zahlen. Erzwingt jede davon dieselbe dritte Zahl in einem anderen Feld, verliert sie jedes Feld, das sich von diesen beiden unterscheiden muss.
technique-parity = Gerade und ungerade
technique-parity-how = Oft ist die Summe eines Käfigs unbekannt, wohl aber, ob sie gerade oder ungerade ist. Die bekannte Summe einer Reihe verrät das dann auch für die übrigen Felder.
technique-pair = Zwei Käfige zusammen
technique-pair-how = Zwei Käfige in einer Reihe dürfen dort nicht dieselbe Zahl verwenden. Vergleiche ihre Füllungen und streiche jede, die zu keiner des anderen passt.
technique-probe = Was wäre, wenn?
technique-probe-how = Hilft nichts anderes, nimm in einem Feld mit wenigen Möglichkeiten eine Zahl an und denke einige Schritte weiter. Wird eine Regel verletzt, war die Zahl falsch.

play-choose = Rätsel
play-previous = Voriges Rätsel
play-next = Nächstes Rätsel
play-pencil = Notizen
play-erase = Löschen
play-undo = Rückgängig
play-check = Prüfen
play-hint = Tipp
play-restart = Von vorn
play-rules = Regeln
play-keys = Die Pfeiltasten wählen ein Feld, Zahlen tragen ein und Entf löscht. Die Leertaste schaltet Notizen ein und aus. Strg+Z macht rückgängig, Strg+Y stellt wieder her.
play-keys-block = X schwärzt ein Feld.
play-keys-letters = A schreibt 10, B 11, C 12 und so weiter.
play-touch = Tippe auf ein Feld und dann auf eine Zahl. Mit „Notizen“ schreibst du kleine Zahlen zum Merken. „Tipp“ verrät jedes Mal etwas mehr.
play-touch-block = Die Taste ■ schwärzt ein Feld.
play-nothing-yet = Es gibt noch nichts zu prüfen.
play-no-conflict = Bisher ist keine Regel verletzt.
play-erase-first = Lösche zuerst die Zahl, um hier Notizen zu machen.
play-cleared = Das Gitter ist leer. „Rückgängig“ holt alles zurück.
play-onward = Nächstes ungelöstes Rätsel
play-who = Wer bist du?
play-leave = Nicht du?
play-forgetting = Dieser Browser speichert nichts. Beim Schließen oder Neuladen geht deine Arbeit verloren. Erlaube Websitedaten, oder verlasse den privaten Modus.
play-no-scripts = Diese Rätsel brauchen einen Browser mit JavaScript. In einer Vorschau lassen sie sich nicht spielen. Öffne die Datei in einem Browser oder, auf einem iPad oder iPhone, über eine Webadresse.
play-right = Bisher ist alles richtig.
play-wrong = Die markierten Felder sind falsch.
play-wrong-marks = In den markierten Feldern fehlt bei den Notizen die richtige Zahl.
play-conflict = Die markierten Felder verletzen eine Regel.
play-solved = Gelöst. Gut gemacht!

name-of-greater = das Zeichen { $first } > { $last }
name-of-difference = der weiße Punkt zwischen { $first } und { $last }
name-of-ratio = der schwarze Punkt zwischen { $first } und { $last }
name-of-sum = die Summe { $value } zwischen { $first } und { $last }
name-of-odd = der graue Kreis in { $first }
name-of-even = das graue Quadrat in { $first }
name-of-thermo = das Thermometer von { $first } bis { $last }
name-of-arrow = der Pfeil von { $first } bis { $last }
name-of-whisper = die Flüsterlinie von { $first } bis { $last }
name-of-renban = die Renban-Linie von { $first } bis { $last }
name-of-palindrome = das Palindrom von { $first } bis { $last }
name-of-between = die Zwischenlinie von { $first } bis { $last }
name-of-region_sum = die Gebietssummenlinie von { $first } bis { $last }
name-of-quad = der Kreis ({ $values }) zwischen { $first } und { $last }
name-of-skyscraper = die Hochhauszahl { $value } von { $first } nach { $last }
name-of-sandwich = die Sandwichsumme { $value } von { $first } nach { $last }
name-of-little_killer = die Diagonalsumme { $value } von { $first } nach { $last }
name-of-distinct = das graue Gebiet bei { $first }
name-of-anti_knight = die Springerregel
name-of-anti_king = die Königsregel
name-of-all_marked_difference = die Regel „jede Differenz { $value } ist markiert“
name-of-all_marked_ratio = die Regel „jedes Verhältnis { $value } ist markiert“
name-of-all_marked_sum = die Regel „jede Summe { $value } ist markiert“

rule-greater = Ein Zeichen zwischen zwei Feldern öffnet sich zur größeren Zahl.
rule-difference = Die Zahlen an einem leeren weißen Punkt unterscheiden sich um { $value }.
rule-difference-numbered = Eine Zahl in einem weißen Punkt zwischen zwei Feldern ist deren Differenz.
rule-difference-optional = Nicht jeder mögliche weiße Punkt muss eingezeichnet sein.
rule-ratio = Von den Zahlen an einem leeren schwarzen Punkt ist eine das { $value }-Fache der anderen.
rule-ratio-numbered = Eine Zahl in einem schwarzen Punkt gibt an, das Wievielfache das eine Feld vom anderen ist.
rule-ratio-optional = Nicht jeder mögliche schwarze Punkt muss eingezeichnet sein.
rule-sum = { $value ->
    [10] Die Zahlen an einem X ergeben zusammen 10.
   *[5] Die Zahlen an einem V ergeben zusammen 5.
}
rule-sum-numbered = Eine Zahl in einem Kästchen zwischen zwei Feldern ist deren Summe.
rule-sum-optional = Nicht jede solche Summe muss eingezeichnet sein.
rule-odd = Ein Feld mit grauem Kreis enthält eine ungerade Zahl.
rule-even = Ein Feld mit grauem Quadrat enthält eine gerade Zahl.
rule-thermo = Entlang eines Thermometers steigen die Zahlen von der Kugel aus an.
rule-arrow = Die Zahlen entlang eines Pfeils ergeben zusammen die Zahl in seinem Kreis.
rule-whisper = Nachbarn auf einer grau gestrichelten Linie ohne Zahl unterscheiden sich um mindestens { $value }.
rule-whisper-numbered = Nachbarn auf einer grau gestrichelten Linie mit Zahl unterscheiden sich mindestens um diese Zahl.
rule-renban = Eine hohle Linie enthält aufeinanderfolgende Zahlen, jede einmal, in beliebiger Reihenfolge.
rule-palindrome = Die Zahlen auf einer schlichten grauen Linie lesen sich in beide Richtungen gleich.
rule-between = Die Zahlen auf einer Linie zwischen zwei Kreisen liegen echt zwischen den Zahlen in den Kreisen.
rule-region_sum = Die dicken Linien teilen eine gepunktete Linie in Stücke, die alle dieselbe Summe haben.
rule-quad = Jede Zahl in einem Kreis auf einer Ecke steht in den vier Feldern darum, mindestens so oft, wie sie genannt ist.
rule-skyscraper = Eine einfache Zahl am Rand zählt die Zahlen ihrer Zeile oder Spalte, die von dort gesehen größer sind als alle davor.
rule-sandwich = Eine Zahl zwischen zwei Strichen am Rand ist die Summe der Zahlen, die zwischen der kleinsten und der größten ihrer Zeile oder Spalte stehen.
rule-little_killer = Eine Zahl mit Pfeil am Rand ist die Summe der Diagonale, auf die er zeigt. Dort dürfen sich Zahlen wiederholen, soweit es die anderen Regeln erlauben.
rule-distinct = Im grauen Gebiet steht keine Zahl doppelt.
rule-distinct-areas = In keinem grauen Gebiet steht eine Zahl doppelt.
rule-distinct-lettered = In den grauen Feldern mit demselben Großbuchstaben steht keine Zahl doppelt.
rule-anti_knight = Felder, die einen Springerzug voneinander entfernt sind, enthalten verschiedene Zahlen.
rule-anti_king = Felder, die sich an einer Ecke berühren, enthalten verschiedene Zahlen.
rule-all_marked_difference = Felder mit einer gemeinsamen Kante ohne Punkt unterscheiden sich nicht um { $value }.
rule-all_marked_ratio = Von Feldern mit einer gemeinsamen Kante ohne Punkt ist keines das { $value }-Fache des anderen.
rule-all_marked_sum = Felder mit einer gemeinsamen Kante ohne Summenzeichen ergeben zusammen nicht { $value }.

relation-difference = { $cell } und { $other } unterscheiden sich wegen des weißen Punkts um { $value }
relation-ratio = von { $cell } und { $other } ist wegen des schwarzen Punkts eines das { $value }-Fache des anderen
relation-sum = { $cell } und { $other } ergeben wegen des Zeichens dazwischen { $value }
relation-whisper = { $cell } und { $other } unterscheiden sich auf der Flüsterlinie um mindestens { $value }
relation-palindrome = { $cell } und { $other } sind auf dem Palindrom gleich
relation-distinct = { $clue } verlangt verschiedene Zahlen in { $cell } und { $other }
relation-anti_knight = { $cell } ist einen Springerzug von { $other } entfernt
relation-anti_king = { $cell } berührt { $other } an einer Ecke
relation-all_marked_difference = ohne Punkt dazwischen unterscheiden sich { $cell } und { $other } nicht um { $value }
relation-all_marked_ratio = ohne Punkt dazwischen ist von { $cell } und { $other } keines das { $value }-Fache des anderen
relation-all_marked_sum = ohne Zeichen dazwischen ergeben { $cell } und { $other } nicht { $value }
reason-partner-is = { $relation }, und { $other } kann nur { $digits } sein
reason-partner-is-not = { $relation }, und { $other } kann nicht { $digits } sein

reason-greater = { $cell } ist größer als { $other }, wo mindestens { $bound } steht
reason-lesser = { $cell } ist kleiner als { $other }, wo höchstens { $bound } steht
reason-on-clue = { $clue } steigt an: { $reason }
reason-thermo-after = { $count ->
    [one] { $clue } hat 1 Feld nach { $cell }
   *[other] { $clue } hat { $count } Felder nach { $cell }
}
reason-thermo-before = { $count ->
    [one] { $clue } hat 1 Feld vor { $cell }
   *[other] { $clue } hat { $count } Felder vor { $cell }
}
reason-odd = der graue Kreis macht { $cell } ungerade
reason-even = das graue Quadrat macht { $cell } gerade
reason-equation-leaves = { $clue } verlangt { $left } = { $right }, sodass { $least } für { $cell } bleibt
reason-equation-least = { $clue } verlangt { $left } = { $right }, und wegen der anderen Felder ist { $cell } mindestens { $least }
reason-equation-most = { $clue } verlangt { $left } = { $right }, und wegen der anderen Felder ist { $cell } höchstens { $most }
reason-equation-range = { $clue } verlangt { $left } = { $right }, und wegen der anderen Felder liegt { $cell } bei { $least } bis { $most }
reason-equation-sums = { $clue } verlangt { $left } = { $right }, was die anderen Felder mit { $digits } in { $cell } nicht schaffen
reason-renban = { $clue } enthält { $count } aufeinanderfolgende Zahlen, deren kleinste nur { $starts } sein kann
reason-only-place-in-clue = { $clue } braucht die { $digit } und hat dafür nur { $cell }
reason-between-end = { $clue } braucht innen Zahlen, die echt zwischen { $cell } und dem anderen Ende liegen
reason-between-inner = { $clue } verlangt, dass { $cell } echt zwischen beiden Enden liegt
reason-quad = { $clue } braucht { $cell } für Zahlen, die sonst zu wenig Platz haben
reason-skyscraper = mit { $digits } in { $cell } könnte { $clue } nicht genau { $value } sehen
reason-skyscraper-hides = mit { $digits } in { $cell } sähe { $clue } zu wenige
reason-skyscraper-one = { $clue } sieht nur { $cell }, das alle anderen verdecken muss
reason-sandwich = mit { $digits } in { $cell } käme { $clue } zwischen der { $least } und der { $most } nicht zustande
