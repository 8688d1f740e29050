language-tag = fr

comma = { ", " }
and = { " et " }
or = { " ou " }
semicolon = { "\u00A0; " }
between-sentences = { " " }
more = { $count } autres

cell = L{ $row }C{ $column }
row-label = L{ $number }
column-label = C{ $number }
rows = { $count ->
    [one] la ligne { $numbers }
   *[other] la bande des lignes { $numbers }
}
columns = { $count ->
    [one] la colonne { $numbers }
   *[other] la bande des colonnes { $numbers }
}
boxes = { $count ->
    [one] la région { $numbers }
   *[other] la réunion des régions { $numbers }
}
regions = { boxes }
diagonals = la diagonale { $numbers }
cage = la cage { $clue } en { $cell }
cage-without-clue = la cage en { $cell }
clue-given = le { $digit } en { $cell }
clue-block = la case noire { $cell }
clue-sum = la somme { $sum } de { $house }
block = noire
both-blocks = les deux cases noires
second-block = la seconde case noire

range = les nombres de 1 à { $last }
ranges = les nombres de 1 à { $last } en { $size }, et ainsi de suite jusqu’à ceux de 1 à { $top } en { $largest }
rule-latin-square = Remplissez la grille avec { $range }, de sorte que chacun figure une fois dans chaque ligne et dans chaque colonne.
rule-listed-numbers = Remplissez la grille avec les nombres indiqués dessous, de sorte que chacun figure une fois dans chaque ligne et dans chaque colonne.
rule-cages = Les traits épais délimitent des cages. Les nombres d’une cage doivent donner son résultat avec l’opération indiquée.
rule-repeats = Un nombre peut se répéter dans une cage, mais pas dans une ligne ni dans une colonne.
rule-one-cell = Une cage d’une seule case contient simplement son résultat.
rule-clueless = Une cage sans résultat peut contenir n’importe quels nombres.
rule-uncaged = Les cases grises ne sont dans aucune cage et peuvent contenir n’importe quels nombres.
rule-larger-first = Pour soustraire ou diviser, partez du plus grand nombre, où qu’il soit.
rule-zero = Pour soustraire, partez du plus grand nombre. Pour diviser, partez de l’un ou de l’autre, mais ne divisez jamais par 0.
rule-long = Dans une cage de trois cases ou plus, − et { $divide } partent du plus grand nombre, dont on retire tous les autres, ou que l’on divise par eux.
rule-long-zero = Dans une cage de trois cases ou plus, − part du plus grand nombre, dont on retire tous les autres, et { $divide } part de n’importe quel nombre, que l’on divise par tous les autres.
rule-modulo = Avec mod, le résultat est le reste de la division d’un nombre par l’autre.
rule-power = Avec ^, un nombre est élevé à la puissance de l’autre. Davantage de nombres forment une tour, calculée depuis le haut. 0^0 est interdit.
rule-or = Avec |, le résultat a un 1 en binaire partout où l’un des nombres en a un.
rule-hidden = Quand une cage de plusieurs cases n’a pas de signe, à vous de le trouver{"\u00A0"}: { $signs }.
rule-no-long-hidden = Sur trois cases ou plus, un signe caché n’est jamais − ni { $divide }.
rule-two-blocks = Noircissez exactement deux cases dans chaque ligne et dans chaque colonne.
rule-around-blocks = Remplissez les autres cases avec { $range }, chacun une fois par ligne et par colonne.
rule-sums = Un nombre hors de la grille est la somme des nombres situés entre les deux cases noires de sa ligne ou de sa colonne. Un 0 signifie qu’elles se touchent.
rule-unprinted-sums = Là où rien n’est indiqué, la somme est libre.
rule-printed-cells = Les nombres et les cases noires déjà imprimés font partie de la solution.
rule-fill = Remplissez les cases vides avec { $range }.
rule-boxes = Chaque ligne, chaque colonne et chaque région au contour épais contient chaque nombre exactement une fois.
rule-diagonals = Chaque diagonale marquée contient aussi chaque nombre exactement une fois.
rule-killer = Les pointillés délimitent des cages. Aucun nombre ne se répète dans une cage, et leur somme est celle qui figure dans son coin, s’il y en a une.
rule-pieces = Les morceaux marqués de la même lettre forment une seule cage.

step = { $reason }, donc { $conclusion }.
step-givens = Inscrivez les nombres donnés{"\u00A0"}: { $placed }.
step-singles = Le reste vient case par case, avec le seul choix possible{"\u00A0"}: { $placed }.
step-then = Puis, par élimination, { $placed }.
is = { $cell } est { $digit }
must-be = { $count ->
    [one] { $cells } doit être { $digits }
   *[other] { $cells } doivent être { $digits }
}
cannot-be = { $count ->
    [one] { $cells } ne peut pas être { $digits }
   *[other] { $cells } ne peuvent pas être { $digits }
}
digits-in-cell = { $digits } en { $cell }

reason-settled = { $cell } contient le { $digit }, exclu des cases qu’elle voit
reason-used-up = { $house } a déjà { $digits }
reason-block-places = { $house } n’a que deux places pour ses cases noires
reason-only-place = { $house } n’a qu’une place pour son { $digit }
reason-blocked = le { $digit } en { $cells } ne laisse à { $house } qu’une place pour son { $digit }
reason-last-cell = il ne manque à { $house } que son { $digit }
reason-last-digit = les cases que voit { $cell } contiennent tous les nombres sauf un
reason-last-candidate = il ne reste qu’une annotation en { $cell }
reason-naked = dans { $house }, { $cells } ne peuvent se partager que { $digits }
reason-hidden = dans { $house }, { $digits } ne vont qu’en { $cells }
reason-confined = le { $digit } de { $house } est forcément en { $cells }, ce qui en fait aussi le { $digit } de { $other }
reason-fish = dans { $base }, le { $digit } ne va que dans { $cover }, dont il épuise les { $digit }
reason-kite = le { $digit } de { $first } est en { $a } ou { $b } et celui de { $second } en { $c } ou { $d }, mais { $b } et { $c } ne peuvent l’avoir toutes deux, ce qui le laisse en { $a } ou { $d }
reason-wing = soit { $pivot } est { $x } et { $left } est { $z }, soit { $pivot } est { $y } et { $right } est { $z }, ce qui prive de { $z } toute case qui voit { $left } et { $right }

reason-single-cell = { $cage } n’a qu’une case
reason-sets = { $when ->
    [now] { $cage } ne peut plus être que { $sums }
   *[always] { $cage } ne peut être que { $sums }
}
reason-many-sets = aucun des { $count } groupes de nombres restant pour { $cage } ne contient { $digits }
reason-fillings = { $when ->
    [now] { $cage } ne peut plus être que { $sums }, soit { $ways } en { $cells }
   *[always] { $cage } ne peut être que { $sums }, soit { $ways } en { $cells }
}
reason-many-fillings = { $cage } se remplit de { $count } façons
reason-none-has = { $fillings }, et aucune disposition n’a { $placings }
reason-must = { $fillings }, et dans tous les cas { $house } a { $digits } en { $cells }
reason-bounds = avec tout autre nombre, les autres cases n’atteindraient pas le résultat de { $cage }

reason-sum = la somme de { $houses } est { $whole } et les autres cages y prennent { $fixed }, ce qui laisse { $left } pour { $parts }
reason-product = le produit de { $houses } est { $whole } et les autres cages y prennent les facteurs { $fixed }, ce qui laisse après simplification { $left } pour { $parts }
reason-total-alone = le total de { $houses } est { $left }, tout entier dans { $parts }
reason-splits = { $total }, possible seulement comme { $splits }
reason-many-splits = { $total }, possible de { $count } façons
part-of-cage = { $cells } (dans { $cage })
reason-parity = la somme de { $houses } est { $whole } et { $count ->
    [0] toutes les autres cages y apportent un nombre pair
    [one] parmi les autres cages seule { $odd } y apporte un nombre impair
   *[other] parmi les autres cages seules { $odd } y apportent des nombres impairs
}, ce qui rend { $cells } { $parity ->
    [odd] impair
   *[even] pair
}
reason-two-cages = { $first } et { $second } doivent placer des nombres différents dans { $house }, qui ne peuvent être que { $ways }
set-with-set = { $first } avec { $second }

reason-window-lengths = la somme { $sum } de { $house } exige { $count ->
    [0] que les cases noires se touchent
    [one] 1 case entre les cases noires
   *[other] { $lengths } cases entre les cases noires
}
reason-block-ends = { $spacing }, qui ne vont qu’en { $ends }
reason-one-window = entre les cases noires de { $house }, { $cells } doit faire { $sum }
reason-window-bounds = d’après le moins et le plus que chaque case admet, la somme { $sum } de { $house } ne s’obtient qu’en { $cells }, avec une case noire de chaque côté
reason-line = avec les annotations qui restent, la somme { $sum } de { $house } s’obtient seulement { $ways }
reason-misfits = { $line }, et les autres nombres ne tiendraient pas tous avec { $placings }
way-blocks = avec les cases noires en { $ends }
way-sums = par { $sums } en { $cells }
empty-window = rien entre { $first } et { $last }

reason-trial = si { $cell } était { $digit }, { $chain }
would-go = le { $digits } de { $house } irait en { $cell }
line-would-make = d’après { $house }, { $cell } serait { $digits }
line-would-bar = d’après { $house }, { $cell } ne serait pas { $digits }
would-be = { $cell } serait { $digits }
could-not-be = { $cell } ne pourrait pas être { $digits }
clash = une règle serait enfreinte
clash-empty = il ne resterait aucun nombre pour { $cell }
clash-repeated = { $house } aurait deux { $digit }
clash-no-place = { $house } n’aurait pas de place pour son { $digit }
clash-cage = { $cage } ne pourrait être remplie
clash-clue = { $clue } ne pourrait être respecté
clash-sum = { $house } ne pourrait faire sa somme { $sum }
clash-line = { $house } ne pourrait contenir deux cases noires et chaque nombre une fois

name-calcudoku = Calcudoku
name-killer = Sudoku à sommes
name-sudoku = Sudoku
name-doppelblock = Doppelblock
grade-easy = Facile
grade-medium = Moyen
grade-hard = Difficile
grade-expert = Très difficile
grade-guess = Par essais

count = { $count ->
    [one] { $count } grille
   *[other] { $count } grilles
}
summary = { $grades ->
    [one] { $puzzles } de niveau { $easiest }, { $sizes }
    [many] { $puzzles } de { $easiest } à { $hardest }, { $sizes }
   *[none] { $puzzles }, { $sizes }
}
sizes = de { $smallest } à { $largest }
copyright = © { $year } { $author }
published-by = Publié par { $publisher }
isbn = ISBN { $isbn }
promise = Chaque grille a une solution unique.
promise-fair = Chaque grille a une solution unique, que l’on trouve sans deviner.
contents = Sommaire
chapter = Chapitre { $number }
puzzles = Grilles
puzzle-number = Grille { $number }
puzzle-range = Grilles { $first }–{ $last }
puzzle-list = Grilles { $numbers }
rules-of = { $puzzles }{"\u00A0"}:
how-to-play = Comment jouer au { $name }
example = Un exemple résolu
example-range = Ce petit exemple n’utilise que { $range }.
example-puzzle = La grille
example-begun = Après l’étape { $number }
example-answer = La solution
example-end = Continuez ainsi jusqu’à ce que la grille soit pleine.
cell-names = Les lignes se comptent depuis le haut et les colonnes depuis la gauche{"\u00A0"}: { $cell } est la case de la ligne 2 et de la colonne 3.
hints = Indices
hints-lead = Chaque indice porte sur le passage le plus difficile de sa grille. Le schéma montre ce que l’on peut avoir écrit jusque-là et grise l’endroit où chercher.
no-hint = Pas d’indice.
answers = Solutions
answer-key = Corrigé
one-of-several = une parmi d’autres
no-answer = sans solution
not-known = inconnue
sheet = Fiche { $number }
pupil = Nom
date = Date
yesterday = Solution d’hier

play-choose = Grille
play-previous = Grille précédente
play-next = Grille suivante
play-pencil = Crayon
play-erase = Effacer
play-undo = Annuler
play-check = Vérifier
play-hint = Indice
play-restart = Recommencer
play-rules = Règles
play-keys = Les flèches déplacent, les chiffres écrivent, X noircit et Suppr efface. Espace prend ou pose le crayon, et Ctrl+Z annule.
play-right = Tout est juste pour l’instant.
play-wrong = Les cases marquées sont fausses.
play-conflict = Les cases marquées enfreignent une règle.
play-solved = Résolu. Bravo{"\u00A0"}!

clue-greater = le signe { $greater } > { $lesser }
rule-greater = Un signe entre deux cases s’ouvre vers le plus grand nombre.
reason-greater = { $cell } est plus grand que { $other }, qui vaut au moins { $bound }
reason-lesser = { $cell } est plus petit que { $other }, qui vaut au plus { $bound }
