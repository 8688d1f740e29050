language-tag = fr

comma = { ", " }
and = { " et " }
or = { " ou " }
nor-comma = { ", " }
nor = { " ni " }
and-clause = { " et " }
chain-comma = { "\u00A0; " }
chain-and = { "\u00A0; et " }
semicolon = { "\u00A0; " }
between-sentences = { " " }
quote-open = { "«\u00A0" }
quote-close = { "\u00A0»" }
more = { $count } autres

cell = L{ $row }C{ $column }
row-label = L{ $number }
column-label = C{ $number }
row-in-list = { $number }
column-in-list = { $number }
rows = { $count ->
    [one] la ligne { $numbers }
   *[other] l’ensemble des lignes { $numbers }
}
columns = { $count ->
    [one] la colonne { $numbers }
   *[other] l’ensemble des colonnes { $numbers }
}
boxes = { $count ->
    [one] la région { $numbers }
   *[other] la réunion des régions { $numbers }
}
regions = { boxes }
diagonals = la diagonale { $numbers }
boxes-at = { $count ->
    [one] la région en { $cells }
   *[other] la réunion des régions en { $cells }
}
diagonal-from = la diagonale partant de { $cells }
cage = la cage { $clue } en { $cell }
cage-without-clue = la cage en { $cell }
cages-at = les cages en { $cells }
clue-given = le { $digit } en { $cell }
clue-block = la case noire { $cell }
clue-sum = la somme { $sum } de { $house }
block = noire
blocks = noires
both-blocks = les deux cases noires
second-block = la seconde case noire

range = les nombres de 1 à { $last }
ranges = { $fewer ->
    [0] les nombres de 1 à la taille de la grille (de 1 à { $last } en { $size }, de 1 à { $top } en { $largest })
   *[other] les nombres de 1 à la taille de la grille moins { $fewer } (de 1 à { $last } en { $size }, de 1 à { $top } en { $largest })
}
rule-latin-square = Remplissez la grille avec { $range }, de sorte que chacun figure une fois dans chaque ligne et dans chaque colonne.
rule-listed-numbers = Remplissez la grille avec les nombres indiqués dessous, de sorte que chacun figure une fois dans chaque ligne et dans chaque colonne.
rule-cages = Les traits épais délimitent des cages. Les nombres d’une cage doivent donner son résultat avec l’opération indiquée.
rule-repeats = Un nombre peut se répéter dans une cage, mais pas dans une ligne ni dans une colonne.
rule-one-cell = Une cage d’une seule case contient simplement son résultat.
rule-clueless = Une cage sans résultat n’impose rien.
rule-uncaged = Les cases entièrement grisées ne sont dans aucune cage.
rule-larger-first = Pour soustraire ou diviser, partez du plus grand nombre, où qu’il soit.
rule-zero = Pour soustraire, partez du plus grand nombre. Pour diviser, partez de l’un ou de l’autre, mais ne divisez jamais par 0.
rule-long = Dans une cage de trois cases ou plus, − et { $divide } partent du plus grand nombre, dont on retire tous les autres, ou que l’on divise par eux.
rule-long-zero = Dans une cage de trois cases ou plus, − part du plus grand nombre, dont on retire tous les autres, et { $divide } part de n’importe quel nombre, que l’on divise par tous les autres.
rule-modulo = Avec mod, le résultat est le reste de la division d’un nombre par l’autre.
rule-power = Avec ^, un nombre est élevé à la puissance de l’autre. Davantage de nombres forment une tour, calculée depuis le haut. 0^0 est interdit.
rule-or = Avec |, le résultat a un 1 en binaire partout où l’un des nombres en a un.
rule-hidden = Quand une cage de plusieurs cases n’a pas de signe, à vous de le trouver{"\u00A0"}: { $signs }.
rule-no-long-hidden = Sur trois cases ou plus, un signe caché n’est jamais ni − ni { $divide }.
rule-two-blocks = Noircissez exactement deux cases dans chaque ligne et dans chaque colonne.
rule-around-blocks = Remplissez les autres cases avec { $range }, chacun une fois par ligne et par colonne.
rule-sums = Un nombre hors de la grille est la somme des nombres situés entre les deux cases noires de sa ligne ou de sa colonne. Un 0 signifie qu’elles se touchent.
rule-unprinted-sums = Là où rien n’est indiqué, la somme est libre.
rule-printed-cells = Les nombres et les cases noires déjà imprimés font partie de la solution.
rule-fill = Remplissez les cases vides avec { $range }.
rule-boxes = Chaque ligne, chaque colonne et chaque région au contour épais contient chaque nombre exactement une fois.
rule-irregular = Les régions ont des formes irrégulières.
rule-diagonals = Chaque diagonale marquée contient aussi chaque nombre exactement une fois.
rule-killer = Les pointillés délimitent des cages. Les nombres d’une cage sont tous différents, et leur somme est celle qui figure dans son coin, s’il y en a une.
rule-pieces = Les morceaux marqués de la même lettre forment une seule cage.

simple-fill = Écris { $range } dans la grille. Chaque ligne et chaque colonne contient chaque nombre une fois.
simple-listed = les nombres { $numbers }
simple-below = les nombres indiqués dessous
simple-cages = Les traits épais forment une cage. Son petit nombre est le résultat.
simple-add = Additionne les nombres de la cage{"\u00A0"}: { $sum }.
simple-subtract = Enlève le plus petit nombre du plus grand{"\u00A0"}: { $sum }.
simple-multiply = Multiplie les nombres de la cage{"\u00A0"}: { $sum }.
simple-divide = Divise le plus grand nombre par le plus petit{"\u00A0"}: { $sum }.
simple-one-cell = Si une cage n’a qu’une case, recopie son nombre.
simple-gap = Dans cette ligne, il ne manque que le { $number }.

step = { $reason }, donc { $conclusion }.
step-statement = { $reason }.
step-continued = Pour la même raison, { $conclusion }.
step-likewise = De même, { $conclusion }.
step-givens = Inscrivez les nombres donnés{"\u00A0"}: { $placed }.
step-many-givens = Inscrivez les { $count } nombres donnés.
step-singles = L’élimination continue{"\u00A0"}: { $placed }.
step-last-run = { $count ->
    [one] La dernière case reçoit ce qui manque.
   *[other] Les { $count } dernières cases viennent une à une, chacune par une seule place ou un seul choix possible.
}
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
reason-blocked = { $count ->
    [one] le { $digit } en { $cells } ne laisse à { $house } qu’une place pour son { $digit }
   *[other] les { $digit } en { $cells } ne laissent à { $house } qu’une place pour son { $digit }
}
reason-last-cell = il ne manque à { $house } que son { $digit }
reason-last-digit = les cases que voit { $cell } contiennent tous les nombres sauf un
reason-last-in-lines = un seul nombre n’est ni dans la ligne ni dans la colonne de { $cell }
reason-last-candidate = il ne reste qu’une annotation en { $cell }
reason-naked = dans { $house }, { $cells } ne peuvent se partager que { $digits }
reason-hidden = { $house } n’a de place pour { $digits } qu’en { $cells }
reason-confined = le { $digit } de { $house } est forcément en { $cells }, ce qui en fait aussi le { $digit } de { $other }
reason-needs = { $holder } a besoin d’un { $digit } en { $cells }, ce qui en prive toute case qui les voit toutes
reason-each-way-needs = { $holder }, toujours avec un { $digit } en { $cells }
reason-leftovers = les nombres de { $lines } sont ceux de { $regions }, ce qui met en { $inside } les mêmes qu’en { $outside }
reason-fish = dans { $base }, le { $digit } ne va que dans { $cover }, où il ne peut figurer nulle part ailleurs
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
reason-holds = { $house } n’a de place pour { $digits } que dans { $cage }
reason-holds-as = { $house } n’a de place pour { $digits } que dans { $cage }, qui doit alors être { $sums }
reason-bounds = avec tout autre nombre, les autres cases n’atteindraient pas le résultat de { $cage }

reason-sum = la somme de { $houses } est { $whole } et les autres cages y prennent { $fixed }, ce qui laisse { $left } pour { $parts }
reason-product = le produit de { $houses } est { $whole } et les autres cages y prennent les facteurs { $fixed }, ce qui laisse après simplification { $left } pour { $parts }
reason-total-alone = le total de { $houses } est { $left }, tout entier dans { $parts }
reason-splits = { $total }, possible seulement comme { $splits }
reason-many-splits = { $total }, possible de { $count } façons
reason-others-least = la somme de { $house } est { $whole } et les autres cages y prennent au moins { $others }, ce qui laisse au plus { $left } pour { $part }
reason-others-most = la somme de { $house } est { $whole } et les autres cages y prennent au plus { $others }, ce qui laisse au moins { $left } pour { $part }
sum-of-innies = la somme de { $houses } est { $whole } et les cages qui y tiennent en entier prennent { $sums }, ce qui laisse { $total } pour { $cells }
sum-of-outies = les cages qui couvrent { $houses } font { $sums }, soit { $whole } dedans et { $total } pour { $cells }
sum-recalled = la somme de { $houses } a laissé { $total } pour { $cells }
sum-of-open-cells = { $sum }, et donc { $total } pour { $cells }
reason-split = { $sum }. Cela coupe en deux { $cage }, avec { $total } pour { $cells }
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
reason-block-ends = { $spacing }{"\u00A0"}; elles ne peuvent être qu’en { $ends }
reason-one-window = entre les cases noires de { $house }, { $cells } doit faire { $sum }
reason-window-bounds = d’après le moins et le plus que chaque case admet, la somme { $sum } de { $house } ne s’obtient qu’en { $cells }, avec une case noire de chaque côté
reason-line = avec les annotations qui restent, la somme { $sum } de { $house } s’obtient seulement { $ways }
reason-line-counted = avec les annotations qui restent, la somme { $sum } de { $house } ne s’obtient que de { $count } façons, et les autres nombres doivent tenir autour
reason-misfits = { $line }, et les autres nombres ne tiendraient pas tous avec { $placings }
way-blocks = avec les cases noires en { $ends }
way-sums = par { $sums } en { $cells }
empty-window = rien entre { $first } et { $last }

reason-trial = si { $cell } était { $digit }, { $chain }
reason-trial-goes-on = toujours si { $cell } était { $digit }, { $chain }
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
name-killer = Sudoku killer
name-sudoku = Sudoku
name-doppelblock = Doppelblock
name-latin = Carré latin
name-futoshiki = Futoshiki
name-skyscrapers = Gratte-ciel
name-kropki = Kropki
name-windoku = Windoku
variant-jigsaw = { $name } irrégulier
variant-diagonals = { $name } diagonal
variant-mixture = { $name } avec { $clues }
clues-greater = inégalités
clues-difference = points blancs
clues-ratio = points noirs
clues-sum = sommes de paires
clues-odd = cases impaires
clues-even = cases paires
clues-thermo = thermomètres
clues-arrow = flèches
clues-whisper = lignes de murmures
clues-renban = lignes renban
clues-palindrome = palindromes
clues-between = lignes d’encadrement
clues-region_sum = lignes de sommes égales
clues-quad = cercles d’angle
clues-skyscraper = gratte-ciel
clues-sandwich = sandwichs
clues-little_killer = sommes diagonales
clues-distinct = zones grises
clues-windoku = fenêtres
clues-anti_knight = la règle du cavalier
clues-anti_king = la règle du roi
clues-all_marked_difference = un écart interdit
clues-all_marked_ratio = un rapport interdit
clues-all_marked_sum = une somme interdite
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
    [many] { $puzzles } du niveau { $easiest } au niveau { $hardest }, { $sizes }
   *[none] { $puzzles }, { $sizes }
}
sizes = de { $smallest } à { $largest }
title-mixed = Jeux de nombres
volume = Volume { $number }
title-and-volume = { $title }, { $volume }
copyright = © { $year } { $author }
rights = Tous droits réservés. Aucune partie de ce livre ne peut être reproduite sans l’autorisation de son éditeur.
published-by = Publié par { $publisher }
isbn = ISBN { $isbn }
promise = Chaque grille a une solution unique.
promise-fair = Chaque grille a une solution unique, que l’on trouve sans deviner.
contents = Sommaire
chapter = Chapitre { $number }
section-boards = { $name } { $size }
section-graded = { $boards }, niveau { $grade }
puzzles = Grilles
puzzle-number = Grille { $number }
puzzle-range = Grilles { $first }–{ $last }
puzzle-list = Grilles { $numbers }
rules-of = { $puzzles }{"\u00A0"}:
how-to-play = Comment jouer au { $name }
example = Un exemple résolu
example-range = Ce petit exemple n’utilise que { $range }.
example-key = Les cases grisées donnent la raison, et les plus sombres reçoivent leur nombre.
example-puzzle = La grille
example-answer = La solution
example-end = Continuez ainsi jusqu’à ce que la grille soit pleine.
lesson-step = Étape { $number } sur { $count }
lesson-key = Les cases claires donnent la raison, et les plus sombres reçoivent leur nombre.
cell-names = Les lignes se comptent depuis le haut et les colonnes depuis la gauche{"\u00A0"}: { $cell } est la case de la ligne 2 et de la colonne 3.
hints = Indices
hints-lead = Chaque indice porte sur le passage le plus difficile de sa grille et suppose acquis ce qui vient facilement avant. Une région ou une diagonale est désignée par sa première case. Une case voit celles qui ne peuvent pas porter le même nombre.
hint-look = Regardez { $places }.
hint-sum-of = la somme de { $houses }
hint-digit = Donc { $placed }.
hint-line = Regardez { $places }{"\u00A0"}: { $placed }.
no-hint = Pas d’indice.
answers = Solutions
answer-key = Corrigé
one-of-several = une parmi d’autres
no-answer = sans solution
not-known = inconnue
sheet = Fiche { $number }
pupil = Nom
date = Date

weekday = { $day ->
    [1] lundi
    [2] mardi
    [3] mercredi
    [4] jeudi
    [5] vendredi
    [6] samedi
   *[7] dimanche
}
month = { $month ->
    [1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
   *[12] décembre
}
full-date = { $weekday } { $day ->
    [1] 1er
   *[other] { $day }
} { $month } { $year }
yesterday = Solution d’hier
answer-of-day = Solution de { $weekday }
answer-with-number = { $answer } (nº { $number })
answer-of-number = Solution du nº { $number }

techniques = Méthodes
techniques-lead = Voici les étapes que demandent les grilles de ce livre, des plus simples aux plus ardues, chacune montrée au cours de l’une d’elles. Les petits nombres sont des annotations{"\u00A0"}: ce qu’une case admet encore.
technique-single = Le dernier nombre
technique-single-how = Regardez une case et écartez chaque nombre déjà présent dans sa ligne, sa colonne ou sa région. S’il n’en reste qu’un, inscrivez-le.
technique-hidden = La seule place
technique-hidden-how = Choisissez un nombre et cherchez où il peut aller dans une ligne, une colonne ou une région. S’il n’a qu’une place, c’est la sienne.
technique-cage = Remplir une cage
technique-cage-how = Notez les façons d’obtenir le résultat d’une cage, et barrez celles qui répètent un nombre là où c’est interdit. Un nombre absent de toutes n’entre pas dans la cage.
technique-clue = Ce qu’un repère exclut
technique-clue-how = Un point, un signe ou un trait relie des cases. Essayez le plus petit et le plus grand nombre que chacune admet, et barrez ceux qui n’en laisseraient aucun à une autre.
technique-line = Deux cases noires par rangée
technique-line-how = Chaque ligne et chaque colonne a deux cases noires et chaque nombre une fois. Une fois les deux trouvées, les autres cases portent des nombres{"\u00A0"}; s’il ne leur reste que deux places, les deux sont noires.
technique-scope = L’écart entre les cases noires
technique-scope-how = Une petite somme demande peu de cases, une grande beaucoup. Calculez l’écart possible entre les cases noires, et voyez quelles cases ne le sont jamais.
technique-bounds = Au moins et au plus
technique-bounds-how = Additionnez le moins et le plus que peuvent contenir les cases entre deux cases noires. Si la somme sort de cet intervalle, elles ne vont pas là.
technique-subset = Paires et triplets
technique-subset-how = Si deux cases d’une ligne, d’une colonne ou d’une région n’admettent que les deux mêmes nombres, aucune autre case ne les y reçoit. Si deux nombres ne vont que dans les deux mêmes cases, elles n’en reçoivent pas d’autres. De même pour trois ou quatre.
technique-totals = Le total d’une rangée
technique-totals-how = Toutes les lignes et colonnes ont les mêmes nombres{"\u00A0"}: leur somme et leur produit sont connus. Retirez les cages que vous connaissez, et le reste revient aux autres cases.
technique-innies = Cases en dedans et en dehors
technique-innies-how = Additionnez les cages qui remplissent presque quelques lignes, colonnes ou régions. L’écart avec leur somme connue est la somme des rares cases qui restent ou qui dépassent.
technique-gac = Toutes les façons de remplir une rangée
technique-gac-how = Écrivez chaque façon d’obtenir la somme d’une rangée en laissant leur place aux autres nombres. Ce qu’aucune ne met dans une case ne peut y aller.
technique-must = Un nombre obligé
technique-must-how = Une ligne, une région ou une cage a parfois besoin d’un nombre dans l’une de quelques cases. Peu importe laquelle{"\u00A0"}: toute case qui doit différer de chacune d’elles le perd.
technique-holds = Une cage qui doit prendre un nombre
technique-holds-how = Si une ligne, une colonne ou une région n’a de place pour un nombre que dans une cage, ne gardez que les façons de la remplir qui l’emploient.
technique-extremes = Ce que laissent les autres cages
technique-extremes-how = Additionnez le moins, ou le plus, que les autres cages d’une rangée prennent de sa somme. Cela fixe une limite aux cases restantes.
technique-leftovers = Les restes
technique-leftovers-how = Quelques lignes ou colonnes ont les mêmes nombres qu’autant de régions. Les cases de ces régions qui dépassent portent donc les mêmes nombres que celles qu’elles laissent découvertes.
technique-fish = Le X-wing
technique-fish-how = Si, dans deux lignes, un nombre ne va que dans les deux mêmes colonnes, il ne figure nulle part ailleurs dans ces colonnes. De même pour trois ou plus, et en échangeant lignes et colonnes.
technique-kite = Deux paires liées
technique-kite-how = Cherchez un nombre qui n’a que deux places dans chacune de deux rangées ou régions. Si deux de ces places s’excluent, il est dans l’une des deux autres, et toute case qui doit différer des deux le perd.
technique-wing = Le XY-wing
technique-wing-how = Prenez une case à deux nombres possibles. Si chacun impose un même troisième nombre dans une autre case, toute case qui doit différer de ces deux-là le perd.
technique-parity = Pair et impair
technique-parity-how = On ignore parfois la somme d’une cage, tout en sachant si elle est paire ou impaire. La somme connue d’une rangée le dit alors aussi des cases restantes.
technique-pair = Deux cages ensemble
technique-pair-how = Deux cages d’une même rangée ne peuvent y employer le même nombre. Comparez leurs remplissages, et barrez celui qui se heurte à tous ceux de l’autre.
technique-probe = Et si…
technique-probe-how = Quand rien d’autre n’aide, supposez un nombre dans une case qui en admet peu, et suivez quelques étapes de tête. Si une règle est enfreinte, ce nombre était faux.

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
play-keys = Les flèches déplacent, les chiffres écrivent et Suppr efface. Espace prend ou pose le crayon. Ctrl+Z annule, et Ctrl+Y rétablit.
play-keys-block = X noircit une case.
play-keys-letters = A écrit 10, B 11, C 12, et ainsi de suite.
play-touch = Touchez une case, puis un nombre. Avec le crayon, les nombres sont de petites notes. L’indice en dit plus à chaque fois.
play-touch-block = La touche ■ noircit une case.
play-nothing-yet = Il n’y a encore rien à vérifier.
play-no-conflict = Aucune règle n’est enfreinte pour l’instant.
play-erase-first = Effacez d’abord le nombre pour noter ici.
play-cleared = La grille est vidée. Annuler rétablit votre travail.
play-onward = Prochaine grille à résoudre
play-who = Qui es-tu{"\u00A0"}?
play-leave = Ce n’est pas toi{"\u00A0"}?
play-forgetting = Ce navigateur ne garde pas votre travail, qui sera perdu si la page est fermée ou rechargée. Autorisez les données de sites, ou quittez la navigation privée.
play-no-scripts = Ces grilles demandent un navigateur avec JavaScript. Un aperçu du fichier ne suffit pas. Ouvrez le fichier dans un navigateur ou, sur un iPad ou un iPhone, depuis une adresse web.
play-right = Tout est juste pour l’instant.
play-wrong = Les cases marquées sont fausses.
play-wrong-marks = Dans les cases marquées, les notes oublient le bon nombre.
play-conflict = Les cases marquées enfreignent une règle.
play-solved = Résolu. Bravo{"\u00A0"}!

name-of-greater = le signe { $first } > { $last }
name-of-difference = le point blanc entre { $first } et { $last }
name-of-ratio = le point noir entre { $first } et { $last }
name-of-sum = la somme { $value } entre { $first } et { $last }
name-of-odd = le disque gris en { $first }
name-of-even = le carré gris en { $first }
name-of-thermo = le thermomètre de { $first } à { $last }
name-of-arrow = la flèche de { $first } à { $last }
name-of-whisper = la ligne de murmures de { $first } à { $last }
name-of-renban = la ligne renban de { $first } à { $last }
name-of-palindrome = le palindrome de { $first } à { $last }
name-of-between = la ligne d’encadrement de { $first } à { $last }
name-of-region_sum = la ligne de sommes égales de { $first } à { $last }
name-of-quad = le cercle ({ $values }) entre { $first } et { $last }
name-of-skyscraper = l’indice de gratte-ciel { $value } de { $first } à { $last }
name-of-sandwich = le sandwich { $value } de { $first } à { $last }
name-of-little_killer = la somme diagonale { $value } de { $first } à { $last }
name-of-distinct = la zone grise en { $first }
name-of-anti_knight = la règle du cavalier
name-of-anti_king = la règle du roi
name-of-all_marked_difference = la règle qui marque tout écart de { $value }
name-of-all_marked_ratio = la règle qui marque tout rapport de { $value }
name-of-all_marked_sum = la règle qui marque toute somme de { $value }

rule-greater = Un signe entre deux cases s’ouvre vers le plus grand nombre.
rule-difference = Les nombres de part et d’autre d’un point blanc vide diffèrent de { $value }.
rule-difference-numbered = Un nombre dans un point blanc entre deux cases est leur écart.
rule-difference-optional = Tous les points blancs possibles ne sont pas forcément indiqués.
rule-ratio = De part et d’autre d’un point noir vide, un nombre vaut { $value } fois l’autre.
rule-ratio-numbered = Un nombre dans un point noir indique combien de fois l’une de ses cases vaut l’autre.
rule-ratio-optional = Tous les points noirs possibles ne sont pas forcément indiqués.
rule-sum = { $value ->
    [10] Les nombres de part et d’autre d’un X ont pour somme 10.
   *[5] Les nombres de part et d’autre d’un V ont pour somme 5.
}
rule-sum-numbered = Un nombre encadré entre deux cases est leur somme.
rule-sum-optional = Toutes ces sommes ne sont pas forcément indiquées.
rule-odd = Une case à disque gris contient un nombre impair.
rule-even = Une case à carré gris contient un nombre pair.
rule-thermo = Le long d’un thermomètre, les nombres croissent à partir du réservoir.
rule-arrow = Les nombres le long d’une flèche ont pour somme celui de son cercle.
rule-whisper = Deux voisins sur une ligne grise en tirets sans nombre diffèrent d’au moins { $value }.
rule-whisper-numbered = Deux voisins sur une ligne grise en tirets portant un nombre diffèrent d’au moins ce nombre.
rule-renban = Une ligne creuse contient des nombres consécutifs, chacun une fois, dans un ordre quelconque.
rule-palindrome = Les nombres d’une ligne grise unie se lisent de même dans les deux sens.
rule-between = Les nombres d’une ligne qui relie deux cercles sont strictement compris entre ceux des cercles.
rule-region_sum = Les traits épais coupent une ligne de points en tronçons, qui ont tous la même somme.
rule-quad = Chaque nombre d’un cercle placé sur un coin figure dans les quatre cases voisines, au moins autant de fois qu’il est écrit.
rule-skyscraper = Un nombre seul hors de la grille compte les nombres de sa ligne ou de sa colonne qui, vus de là, dépassent tous ceux qui les précèdent.
rule-sandwich = Un nombre entre deux barres hors de la grille est la somme des nombres placés entre le plus petit et le plus grand de sa ligne ou de sa colonne.
rule-little_killer = Un nombre fléché hors de la grille est la somme de la diagonale qu’il désigne. Un nombre peut s’y répéter si les autres règles le permettent.
rule-distinct = Aucun nombre ne se répète dans la zone grise.
rule-distinct-areas = Aucun nombre ne se répète dans une même zone grise.
rule-distinct-lettered = Aucun nombre ne se répète dans les cases grises qui portent la même majuscule.
rule-anti_knight = Deux cases séparées par un saut de cavalier contiennent des nombres différents.
rule-anti_king = Deux cases qui se touchent par un coin contiennent des nombres différents.
rule-all_marked_difference = Deux cases dont le côté commun ne porte pas de point ne diffèrent pas de { $value }.
rule-all_marked_ratio = De deux cases dont le côté commun ne porte pas de point, aucune ne vaut { $value } fois l’autre.
rule-all_marked_sum = Deux cases dont le côté commun ne porte pas de somme n’ont pas pour somme { $value }.

relation-difference = un point blanc impose un écart de { $value } entre { $cell } et { $other }
relation-ratio = un point noir impose un rapport de { $value } entre { $cell } et { $other }
relation-sum = la marque entre { $cell } et { $other } leur donne pour somme { $value }
relation-whisper = une ligne de murmures écarte { $cell } et { $other } d’au moins { $value }
relation-palindrome = un palindrome donne la même valeur à { $cell } et à { $other }
relation-distinct = { $clue } impose à { $cell } et à { $other } des nombres différents
relation-anti_knight = { $cell } est à un saut de cavalier de { $other }
relation-anti_king = { $cell } touche { $other } par un coin
relation-all_marked_difference = sans point entre elles, { $cell } et { $other } ne peuvent différer de { $value }
relation-all_marked_ratio = sans point entre { $cell } et { $other }, aucune ne vaut { $value } fois l’autre
relation-all_marked_sum = sans marque entre elles, { $cell } et { $other } ne peuvent avoir pour somme { $value }
reason-partner-is = { $relation }, et { $other } ne peut valoir que { $digits }
reason-partner-is-not = { $relation }, et { $other } ne peut valoir { $digits }

reason-greater = { $cell } est plus grand que { $other }, qui vaut au moins { $bound }
reason-lesser = { $cell } est plus petit que { $other }, qui vaut au plus { $bound }
reason-on-clue = sur { $clue }, { $reason }
reason-thermo-after = { $count ->
    [one] { $clue } a 1 case après { $cell }
   *[other] { $clue } a { $count } cases après { $cell }
}
reason-thermo-before = { $count ->
    [one] { $clue } a 1 case avant { $cell }
   *[other] { $clue } a { $count } cases avant { $cell }
}
reason-odd = le disque gris impose un nombre impair en { $cell }
reason-even = le carré gris impose un nombre pair en { $cell }
reason-equation-leaves = { $clue } impose { $left } = { $right }, ce qui laisse { $least } pour { $cell }
reason-equation-least = { $clue } impose { $left } = { $right }, et les autres cases portent { $cell } à { $least } au moins
reason-equation-most = { $clue } impose { $left } = { $right }, et les autres cases limitent { $cell } à { $most } au plus
reason-equation-range = { $clue } impose { $left } = { $right }, et les autres cases tiennent { $cell } de { $least } à { $most }
reason-equation-sums = { $clue } impose { $left } = { $right }, ce que les autres cases ne permettent pas avec { $digits } en { $cell }
reason-renban = { $clue } contient { $count } nombres consécutifs, dont le plus petit ne peut être que { $starts }
reason-only-place-in-clue = { $clue } a besoin du { $digit } et n’a que { $cell } pour lui
reason-between-end = { $clue } doit avoir ses nombres intérieurs strictement entre { $cell } et son autre bout
reason-between-inner = { $clue } exige que { $cell } soit strictement entre ses deux bouts
reason-quad = { $clue } a besoin de { $cell } pour des nombres qui manquent de place ailleurs
reason-skyscraper = avec { $digits } en { $cell }, { $clue } ne pourrait en voir exactement { $value }
reason-skyscraper-hides = avec { $digits } en { $cell }, { $clue } en verrait trop peu
reason-skyscraper-one = { $clue } ne voit que { $cell }, qui doit cacher toutes les autres
reason-sandwich = avec { $digits } en { $cell }, { $clue } ne pourrait se former entre le { $least } et le { $most }
