language-tag = de

comma = { ", " }
and = { " und " }
or = { " oder " }
semicolon = { "; " }
between-sentences = { " " }
more = { $count } weitere

cell = z{ $row }s{ $column }
row-label = z{ $number }
column-label = s{ $number }
rows = Zeile { $numbers }
columns = Spalte { $numbers }
boxes = Kasten { $numbers }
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
both-blocks = beide Schwarzfelder
second-block = das zweite Schwarzfeld

range = die Zahlen 1 bis { $last }
ranges = bei { $size } die Zahlen 1 bis { $last } und so weiter bis zu 1 bis { $top } bei { $largest }
rule-latin-square = Trage { $range } so ein, dass jede genau einmal in jeder Zeile und in jeder Spalte steht.
rule-listed-numbers = Trage die Zahlen, die unter dem Gitter stehen, so ein, dass jede genau einmal in jeder Zeile und in jeder Spalte steht.
rule-cages = Die dicken Linien begrenzen Käfige. Die Zahlen eines Käfigs müssen mit dem angegebenen Rechenzeichen seine Zielzahl ergeben.
rule-repeats = In einem Käfig darf sich eine Zahl wiederholen, in einer Zeile oder Spalte nicht.
rule-one-cell = Ein Käfig aus einem einzigen Feld enthält einfach seine Zielzahl.
rule-clueless = Ein Käfig ohne Zielzahl stellt keine Bedingung.
rule-uncaged = Ganz grau unterlegte Felder gehören zu keinem Käfig.
rule-larger-first = Beginne beim Subtrahieren und Dividieren mit der größeren Zahl, egal wo sie steht.
rule-zero = Beginne beim Subtrahieren mit der größeren Zahl. Beim Dividieren ist die Reihenfolge frei, aber teile nie durch 0.
rule-long = In Käfigen ab drei Feldern beginnen − und { $divide } mit der größten Zahl; alle übrigen werden abgezogen oder herausgeteilt.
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
rule-diagonals = Auch jede markierte Diagonale enthält jede Zahl genau einmal.
rule-killer = Die gestrichelten Linien begrenzen Käfige. In einem Käfig wiederholt sich keine Zahl, und seine Zahlen ergeben die Summe in seiner Ecke, falls dort eine steht.
rule-pieces = Teile mit demselben Buchstaben bilden zusammen einen Käfig.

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
reason-blocked = die { $digit } in { $cells } lässt in { $house } nur einen Platz für die { $digit }
reason-last-cell = in { $house } fehlt nur noch die { $digit }
reason-last-digit = die Felder, die { $cell } sieht, enthalten alle Zahlen bis auf eine
reason-last-candidate = in { $cell } ist nur noch eine Notiz übrig
reason-naked = in { $house } können { $cells } zusammen nur { $digits } enthalten
reason-hidden = in { $house } passen { $digits } nur in { $cells }
reason-confined = die { $digit } von { $house } muss in { $cells } stehen und ist damit auch die { $digit } von { $other }
reason-needs = { $holder } braucht eine { $digit } in { $cells }; ein Feld, das sie alle sieht, bekommt also keine
reason-each-way-needs = { $holder }, immer mit einer { $digit } in { $cells }
reason-leftovers = in { $lines } stehen dieselben Zahlen wie in { $regions }, also in { $inside } dieselben wie in { $outside }
reason-fish = in { $base } passt die { $digit } nur in { $cover }, wo sie damit vergeben ist
reason-kite = die { $digit } von { $first } steht in { $a } oder { $b }, die von { $second } in { $c } oder { $d }; da { $b } und { $c } sie nicht beide enthalten können, steht sie in { $a } oder { $d }
reason-wing = entweder ist { $pivot } { $x } und { $left } { $z }, oder { $pivot } ist { $y } und { $right } { $z }; ein Feld, das { $left } und { $right } sieht, bekommt also keine { $z }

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
reason-must = { $fillings }, und jedes Mal stehen { $digits } von { $house } in { $cells }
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
line-would-make = wegen { $house } wäre { $cell } { $digits }
line-would-bar = wegen { $house } wäre { $cell } nicht { $digits }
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
copyright = © { $year } { $author }
published-by = Verlag: { $publisher }
isbn = ISBN { $isbn }
promise = Jedes Rätsel hat genau eine Lösung.
promise-fair = Jedes Rätsel hat genau eine Lösung, die sich ohne Raten finden lässt.
contents = Inhalt
chapter = Kapitel { $number }
puzzles = Rätsel
puzzle-number = Rätsel { $number }
puzzle-range = Rätsel { $first }–{ $last }
puzzle-list = Rätsel { $numbers }
rules-of = { $puzzles }:
how-to-play = So geht { $name }
example = Ein Beispiel
example-range = Dieses kleine Beispiel verwendet nur { $range }.
example-puzzle = Das Rätsel
example-begun = Nach Schritt { $number }
example-answer = Die Lösung
example-end = Mache so weiter, bis das Gitter voll ist.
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
yesterday = Lösung von gestern

play-choose = Rätsel
play-previous = Voriges Rätsel
play-next = Nächstes Rätsel
play-pencil = Notizen
play-erase = Löschen
play-undo = Zurück
play-check = Prüfen
play-hint = Tipp
play-restart = Von vorn
play-rules = Regeln
play-keys = Die Pfeiltasten wählen ein Feld, Zahlen tragen ein, X schwärzt und Entf löscht. Die Leertaste schaltet Notizen ein und aus, Strg+Z macht rückgängig.
play-right = Bisher ist alles richtig.
play-wrong = Die markierten Felder sind falsch.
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
