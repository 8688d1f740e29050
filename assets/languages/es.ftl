language-tag = es

comma = { ", " }
and = { " y " }
or = { " o " }
nor-comma = { ", " }
nor = { " ni " }
and-clause = { " y " }
chain-comma = { "; " }
chain-and = { "; y " }
semicolon = { "; " }
between-sentences = { " " }
quote-open = «
quote-close = »
more = { $count } más

cell = f{ $row }c{ $column }
row-label = f{ $number }
column-label = c{ $number }
row-in-list = { $number }
column-in-list = { $number }
rows = { $count ->
    [one] la fila { $numbers }
   *[other] las filas { $numbers }
}
columns = { $count ->
    [one] la columna { $numbers }
   *[other] las columnas { $numbers }
}
boxes = { $count ->
    [one] la zona { $numbers }
   *[other] las zonas { $numbers }
}
regions = { $count ->
    [one] la zona { $numbers }
   *[other] las zonas { $numbers }
}
diagonals = { $count ->
    [one] la diagonal { $numbers }
   *[other] las diagonales { $numbers }
}
boxes-at = { $count ->
    [one] la zona de { $cells }
   *[other] las zonas de { $cells }
}
diagonal-from = la diagonal desde { $cells }
cage = la jaula { $clue } de { $cell }
cage-without-clue = la jaula de { $cell }
cages-at = las jaulas de { $cells }
clue-given = el { $digit } de { $cell }
clue-block = la casilla negra { $cell }
clue-sum = la suma { $sum } de { $house }
block = negra
blocks = negras
both-blocks = las dos casillas negras
second-block = la segunda casilla negra

range = los números del 1 al { $last }
ranges = { $fewer ->
    [0] los números del 1 al tamaño de la cuadrícula (del 1 al { $last } en { $size }, del 1 al { $top } en { $largest })
   *[other] los números del 1 al tamaño de la cuadrícula menos { $fewer } (del 1 al { $last } en { $size }, del 1 al { $top } en { $largest })
}
rule-latin-square = Rellena la cuadrícula con { $range }, de modo que cada uno aparezca una vez en cada fila y en cada columna.
rule-listed-numbers = Rellena la cuadrícula con los números que figuran debajo, de modo que cada uno aparezca una vez en cada fila y en cada columna.
rule-cages = Las líneas gruesas delimitan jaulas. Los números de una jaula deben dar su resultado con la operación indicada.
rule-repeats = Un número puede repetirse en una jaula, pero no en una fila ni en una columna.
rule-one-cell = Una jaula de una sola casilla contiene su resultado.
rule-clueless = Una jaula sin resultado no impone nada.
rule-uncaged = Las casillas enteramente grises no están en ninguna jaula.
rule-larger-first = Para restar o dividir, empieza por el número mayor, esté donde esté.
rule-zero = Para restar, empieza por el número mayor. Para dividir, empieza por cualquiera, pero nunca dividas entre 0.
rule-long = En una jaula de tres casillas o más, − y { $divide } parten del número mayor y le restan todos los demás, o lo dividen entre ellos.
rule-long-zero = En una jaula de tres casillas o más, − parte del número mayor y le resta todos los demás, y { $divide } parte de un número cualquiera y lo divide entre todos los demás.
rule-modulo = Con mod, el resultado es el resto de dividir un número entre el otro.
rule-power = Con ^, un número se eleva al otro. Con más números se forma una torre, que se calcula desde arriba. No se admite 0^0.
rule-or = Con |, el resultado tiene un 1 en binario allí donde lo tenga alguno de los números.
rule-hidden = Si una jaula de varias casillas no lleva signo, debes descubrirlo: { $signs }.
rule-no-long-hidden = En tres casillas o más, un signo oculto nunca es − ni { $divide }.
rule-two-blocks = Pinta de negro exactamente dos casillas en cada fila y en cada columna.
rule-around-blocks = Rellena las demás casillas con { $range }, cada uno una vez por fila y por columna.
rule-sums = Un número fuera de la cuadrícula es la suma de los números situados entre las dos casillas negras de su fila o columna. Un 0 indica que se tocan.
rule-unprinted-sums = Donde no hay número, la suma puede ser cualquiera.
rule-printed-cells = Los números y las casillas negras ya impresos forman parte de la solución.
rule-fill = Rellena las casillas vacías con { $range }.
rule-boxes = Cada fila, cada columna y cada zona de borde grueso contiene cada número exactamente una vez.
rule-irregular = Las zonas tienen formas irregulares.
rule-diagonals = Cada diagonal marcada también contiene cada número exactamente una vez.
rule-killer = Las líneas discontinuas delimitan jaulas. En una jaula no se repite ningún número, y sus números suman el número de su esquina, si lo hay.
rule-pieces = Las partes marcadas con la misma letra forman una sola jaula.

simple-fill = Escribe { $range } en la cuadrícula. Cada fila y cada columna tiene cada número una vez.
simple-listed = los números { $numbers }
simple-below = los números de abajo
simple-cages = Las líneas gruesas forman una jaula. Su número pequeño es el resultado.
simple-add = Suma los números de la jaula: { $sum }.
simple-subtract = Resta el número menor del mayor: { $sum }.
simple-multiply = Multiplica los números de la jaula: { $sum }.
simple-divide = Divide el número mayor entre el menor: { $sum }.
simple-one-cell = Si una jaula tiene una sola casilla, copia su número.
simple-gap = En esta fila solo falta el { $number }.

step = { $reason }, así que { $conclusion }.
step-statement = { $reason }.
step-continued = Por la misma razón, { $conclusion }.
step-likewise = Del mismo modo, { $conclusion }.
step-givens = Escribe los números dados: { $placed }.
step-many-givens = Escribe los { $count } números dados.
step-singles = El descarte continúa: { $placed }.
step-last-run = { $count ->
    [one] La última casilla lleva lo que falta.
   *[other] Las últimas { $count } casillas salen una a una, cada cual por un único sitio o una única opción.
}
step-then = Después, por descarte, { $placed }.
is = { $cell } es { $digit }
must-be = { $count ->
    [one] { $cells } debe ser { $digits }
   *[other] { $cells } deben ser { $digits }
}
cannot-be = { $count ->
    [one] { $cells } no puede ser { $digits }
   *[other] { $cells } no pueden ser { $digits }
}
digits-in-cell = { $digits } en { $cell }

reason-settled = { $cell } contiene el { $digit }, que no puede estar en las casillas que ve
reason-used-up = { $house } ya tiene { $digits }
reason-block-places = { $house } solo tiene dos sitios para sus casillas negras
reason-only-place = { $house } solo tiene un sitio para el { $digit }
reason-blocked = { $count ->
    [one] el { $digit } de { $cells } deja a { $house } un solo sitio para el { $digit }
   *[other] los { $digit } de { $cells } dejan a { $house } un solo sitio para el { $digit }
}
reason-last-cell = a { $house } solo le falta el { $digit }
reason-last-digit = las casillas que ve { $cell } contienen todos los números menos uno
reason-last-in-lines = solo un número no está ni en la fila ni en la columna de { $cell }
reason-last-candidate = en { $cell } solo queda una anotación
reason-naked = en { $house }, { $cells } solo pueden repartirse { $digits }
reason-hidden = { $house } solo tiene sitio para { $digits } en { $cells }
reason-confined = el { $digit } de { $house } debe estar en { $cells }, con lo que es también el { $digit } de { $other }
reason-needs = { $holder } necesita un { $digit } en { $cells }, lo que deja sin él a toda casilla que las vea todas
reason-each-way-needs = { $holder }, siempre con un { $digit } en { $cells }
reason-leftovers = los números de { $lines } son los de { $regions }, con lo que en { $inside } van los mismos que en { $outside }
reason-fish = en { $base }, el { $digit } solo cabe en { $cover }, lo que agota el { $digit } de esas líneas
reason-kite = el { $digit } de { $first } está en { $a } o { $b } y el de { $second } en { $c } o { $d }, pero { $b } y { $c } no pueden tenerlo a la vez, con lo que queda en { $a } o { $d }
reason-wing = o bien { $pivot } es { $x } y { $left } es { $z }, o bien { $pivot } es { $y } y { $right } es { $z }, lo que deja sin { $z } a toda casilla que vea { $left } y { $right }

reason-single-cell = { $cage } tiene una sola casilla
reason-sets = { $when ->
    [now] { $cage } ya solo puede ser { $sums }
   *[always] { $cage } solo puede ser { $sums }
}
reason-many-sets = ninguno de los { $count } grupos de números que le quedan a { $cage } tiene { $digits }
reason-fillings = { $when ->
    [now] { $cage } ya solo puede ser { $sums }, en { $cells } como { $ways }
   *[always] { $cage } solo puede ser { $sums }, en { $cells } como { $ways }
}
reason-many-fillings = { $cage } puede rellenarse de { $count } maneras
reason-none-has = { $fillings }, y ninguna colocación tiene { $placings }
reason-must = { $fillings }, y en todos los casos { $house } tiene { $digits } en { $cells }
reason-holds = { $house } solo tiene sitio para { $digits } en { $cage }
reason-holds-as = { $house } solo tiene sitio para { $digits } en { $cage }, que debe ser entonces { $sums }
reason-bounds = con cualquier otro número, las demás casillas no alcanzarían el resultado de { $cage }

reason-sum = la suma de { $houses } es { $whole } y las otras jaulas se llevan allí { $fixed }, lo que deja { $left } para { $parts }
reason-product = el producto de { $houses } es { $whole } y las otras jaulas se llevan allí los factores { $fixed }, que al simplificar dejan { $left } para { $parts }
reason-total-alone = el total de { $houses } es { $left }, todo él en { $parts }
reason-splits = { $total }, posible solo como { $splits }
reason-many-splits = { $total }, posible de { $count } maneras
reason-others-least = la suma de { $house } es { $whole } y las otras jaulas se llevan allí al menos { $others }, lo que deja como mucho { $left } para { $part }
reason-others-most = la suma de { $house } es { $whole } y las otras jaulas se llevan allí como mucho { $others }, lo que deja al menos { $left } para { $part }
sum-of-innies = la suma de { $houses } es { $whole } y las jaulas que caben enteras se llevan { $sums }, lo que deja { $total } para { $cells }
sum-of-outies = las jaulas que cubren { $houses } suman { $sums }, es decir, { $whole } dentro y { $total } para { $cells }
sum-recalled = la suma de { $houses } ha dejado { $total } para { $cells }
sum-of-open-cells = { $sum }, y por tanto { $total } para { $cells }
reason-split = { $sum }. Eso parte en dos { $cage }, con { $total } para { $cells }
part-of-cage = { $cells } (en { $cage })
reason-parity = la suma de { $houses } es { $whole } y { $count ->
    [0] todas las demás jaulas aportan allí un número par
    [one] de las demás jaulas solo { $odd } aporta allí un número impar
   *[other] de las demás jaulas solo { $odd } aportan allí números impares
}, con lo que { $cells } es { $parity ->
    [odd] impar
   *[even] par
}
reason-two-cages = { $first } y { $second } deben poner números distintos en { $house }, que solo pueden ser { $ways }
set-with-set = { $first } con { $second }

reason-window-lengths = la suma { $sum } de { $house } exige { $count ->
    [0] que las casillas negras se toquen
    [one] 1 casilla entre las negras
   *[other] { $lengths } casillas entre las negras
}
reason-block-ends = { $spacing }, y estas solo caben en { $ends }
reason-one-window = entre las casillas negras de { $house }, { $cells } debe sumar { $sum }
reason-window-bounds = según lo mínimo y lo máximo que admite cada casilla, la suma { $sum } de { $house } solo se logra en { $cells }, con una casilla negra a cada lado
reason-line = con las anotaciones que quedan, la suma { $sum } de { $house } solo se logra { $ways }
reason-line-counted = con las anotaciones que quedan, la suma { $sum } de { $house } solo se logra de { $count } maneras, y los demás números deben caber alrededor
reason-misfits = { $line }, y los demás números no cabrían todos con { $placings }
way-blocks = con las casillas negras en { $ends }
way-sums = como { $sums } en { $cells }
empty-window = nada entre { $first } y { $last }

reason-trial = si { $cell } fuera { $digit }, { $chain }
reason-trial-goes-on = si seguimos suponiendo que { $cell } es { $digit }, { $chain }
would-go = el { $digits } de { $house } iría en { $cell }
line-would-make = por { $house }, { $cell } sería { $digits }
line-would-bar = por { $house }, { $cell } no sería { $digits }
would-be = { $cell } sería { $digits }
could-not-be = { $cell } no podría ser { $digits }
clash = se rompería una regla
clash-empty = { $cell } se quedaría sin número
clash-repeated = { $house } tendría dos veces el { $digit }
clash-no-place = { $house } no tendría sitio para el { $digit }
clash-cage = { $cage } no podría rellenarse
clash-clue = { $clue } no podría cumplirse
clash-sum = { $house } no podría sumar { $sum }
clash-line = { $house } no podría tener dos casillas negras y cada número una vez

name-calcudoku = Calcudoku
name-killer = Sudoku de sumas
name-sudoku = Sudoku
name-doppelblock = Doppelblock
name-latin = Cuadrado latino
name-futoshiki = Futoshiki
name-skyscrapers = Rascacielos
name-kropki = Kropki
name-windoku = Windoku
variant-jigsaw = { $name } irregular
variant-diagonals = { $name } diagonal
variant-mixture = { $name } con { $clues }
clues-greater = desigualdades
clues-difference = puntos blancos
clues-ratio = puntos negros
clues-sum = sumas de parejas
clues-odd = casillas impares
clues-even = casillas pares
clues-thermo = termómetros
clues-arrow = flechas
clues-whisper = líneas de susurros
clues-renban = líneas renban
clues-palindrome = palíndromos
clues-between = líneas intermedias
clues-region_sum = líneas de sumas iguales
clues-quad = círculos de esquina
clues-skyscraper = rascacielos
clues-sandwich = sándwiches
clues-little_killer = sumas diagonales
clues-distinct = zonas grises
clues-windoku = ventanas
clues-anti_knight = la regla del caballo
clues-anti_king = la regla del rey
clues-all_marked_difference = una diferencia prohibida
clues-all_marked_ratio = una razón prohibida
clues-all_marked_sum = una suma prohibida
grade-easy = Fácil
grade-medium = Medio
grade-hard = Difícil
grade-expert = Experto
grade-guess = Por tanteo

count = { $count ->
    [one] 1 pasatiempo
   *[other] { $count } pasatiempos
}
summary = { $grades ->
    [one] { $puzzles } de nivel { $easiest }, { $sizes }
    [many] { $puzzles } de nivel { $easiest } a { $hardest }, { $sizes }
   *[none] { $puzzles }, { $sizes }
}
sizes = de { $smallest } a { $largest }
title-mixed = Pasatiempos numéricos
volume = Volumen { $number }
title-and-volume = { $title }, { $volume }
copyright = © { $year } { $author }
rights = Todos los derechos reservados. No se permite reproducir ninguna parte de este libro sin permiso de quien lo edita.
published-by = Edita: { $publisher }
isbn = ISBN { $isbn }
promise = Cada pasatiempo tiene una única solución.
promise-fair = Cada pasatiempo tiene una única solución, a la que se llega sin adivinar.
contents = Índice
chapter = Capítulo { $number }
section-boards = { $name } { $size }
section-graded = { $boards }, nivel { $grade }
puzzles = Pasatiempos
puzzle-number = Pasatiempo { $number }
puzzle-range = Pasatiempos { $first }–{ $last }
puzzle-list = Pasatiempos { $numbers }
rules-of = { $puzzles }:
how-to-play = Cómo jugar al { $name }
example = Un ejemplo resuelto
example-range = Este pequeño ejemplo solo usa { $range }.
example-key = Las casillas grises dan el motivo, y las más oscuras reciben su número.
example-puzzle = El pasatiempo
example-answer = La solución
example-end = Sigue del mismo modo hasta completar la cuadrícula.
lesson-step = Paso { $number } de { $count }
lesson-key = Las casillas claras dan el motivo, y las más oscuras reciben su número.
cell-names = Las filas se cuentan desde arriba y las columnas desde la izquierda: { $cell } es la casilla de la fila 2 y la columna 3.
hints = Pistas
hints-lead = Cada pista es para el punto más difícil de su pasatiempo y da por hecho lo que sale antes con facilidad. Una zona o una diagonal se nombra por su primera casilla. Una casilla «ve» las que no pueden llevar el mismo número.
hint-look = Mira { $places }.
hint-sum-of = la suma de { $houses }
hint-digit = Así que { $placed }.
hint-line = Mira { $places }: { $placed }.
no-hint = Sin pista.
answers = Soluciones
answer-key = Solucionario
one-of-several = una de varias
no-answer = sin solución
not-known = se desconoce
sheet = Ficha { $number }
pupil = Nombre
date = Fecha

weekday = { $day ->
    [1] lunes
    [2] martes
    [3] miércoles
    [4] jueves
    [5] viernes
    [6] sábado
   *[7] domingo
}
month = { $month ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
}
full-date = { $weekday }, { $day } de { $month } de { $year }
yesterday = Solución de ayer
answer-of-day = Solución del { $weekday }
answer-with-number = { $answer } (n.º { $number })
answer-of-number = Solución del n.º { $number }

techniques = Técnicas
techniques-lead = Estos son los pasos que piden los pasatiempos de este libro, del más fácil al más difícil, cada uno mostrado en uno de ellos a medio resolver. Los números pequeños son anotaciones: lo que aún cabe en una casilla.
technique-single = El último número
technique-single-how = Mira una casilla y descarta cada número que ya esté en su fila, su columna o su zona. Si solo queda uno, escríbelo.
technique-hidden = El único sitio
technique-hidden-how = Elige un número y pregúntate dónde cabe en una fila, una columna o una zona. Si solo hay un sitio, va ahí.
technique-cage = Formas de llenar una jaula
technique-cage-how = Anota las formas de obtener el resultado de una jaula y tacha las que repitan un número donde no se puede. Un número que no aparezca en ninguna no cabe en la jaula.
technique-clue = Lo que descarta una marca
technique-clue-how = Un punto, un signo o una línea une varias casillas. Prueba el menor y el mayor número que admite cada una, y tacha los que dejarían a otra sin ninguno.
technique-line = Dos negras por línea
technique-line-how = Cada fila y cada columna tiene dos casillas negras y cada número una vez. Halladas las dos, las demás llevan números; si solo les quedan dos sitios, ambos son negros.
technique-scope = El hueco entre las negras
technique-scope-how = Una suma pequeña ocupa pocas casillas, y una grande, muchas. Calcula a qué distancia pueden estar las negras y mira qué casillas nunca lo son.
technique-bounds = Lo mínimo y lo máximo
technique-bounds-how = Suma lo mínimo y lo máximo que admiten las casillas entre dos negras. Si la suma queda fuera de ese margen, las negras no pueden ir ahí.
technique-subset = Parejas y tríos
technique-subset-how = Si dos casillas de una fila, una columna o una zona solo admiten los mismos dos números, ninguna otra de allí los lleva. Si dos números solo caben en las mismas dos casillas, estas no llevan otros. Vale igual para tres o cuatro.
technique-totals = El total de una línea
technique-totals-how = Todas las filas y columnas tienen los mismos números, así que su suma y su producto se conocen. Descuenta las jaulas que conozcas, y el resto corresponde a las casillas que quedan.
technique-innies = Casillas de dentro y de fuera
technique-innies-how = Suma las jaulas que casi llenan unas filas, columnas o zonas. La diferencia con su suma conocida es la suma de las pocas casillas que sobran o que sobresalen.
technique-gac = Todas las formas de una línea
technique-gac-how = Escribe cada forma de lograr la suma de una línea que deje sitio a los demás números. Lo que ninguna pone en una casilla no puede ir en ella.
technique-must = Un número obligado
technique-must-how = A veces una fila, una zona o una jaula necesita un número en una de pocas casillas. No hace falta saber en cuál: lo pierde toda casilla que no pueda coincidir con ninguna de ellas.
technique-holds = Una jaula que debe llevar un número
technique-holds-how = Si una fila, una columna o una zona solo tiene sitio para un número dentro de una jaula, quédate con las formas de llenarla que lo usan.
technique-extremes = Lo que dejan las otras jaulas
technique-extremes-how = Suma lo mínimo, o lo máximo, que las otras jaulas de una línea pueden llevarse de su suma. Eso pone un límite a las casillas que quedan.
technique-leftovers = Los sobrantes
technique-leftovers-how = Unas filas o columnas tienen los mismos números que otras tantas zonas. Por eso las casillas de esas zonas que sobresalen llevan los mismos números que las que dejan sin cubrir.
technique-fish = El ala en X
technique-fish-how = Si en dos filas un número solo cabe en las mismas dos columnas, esas filas lo agotan en ambas. Vale igual para tres o más, y cambiando filas por columnas.
technique-kite = Dos parejas enlazadas
technique-kite-how = Busca un número con solo dos sitios en cada una de dos líneas o zonas. Si un sitio de cada una se excluyen entre sí, va en uno de los otros dos, y lo pierde toda casilla que deba diferir de ambos.
technique-wing = El ala XY
technique-wing-how = Toma una casilla con dos números posibles. Si cada uno obliga a poner el mismo tercer número en otra casilla, lo pierde toda casilla que deba diferir de esas dos.
technique-parity = Pares e impares
technique-parity-how = A veces no sabes cuánto suma una jaula, pero sí si es par o impar. La suma conocida de una línea te dice entonces lo mismo de las casillas que quedan.
technique-pair = Dos jaulas a la vez
technique-pair-how = Dos jaulas de una misma línea no pueden usar en ella el mismo número. Compara sus formas y tacha la que choque con todas las de la otra.
technique-probe = ¿Y si…?
technique-probe-how = Cuando nada más sirva, supón un número en una casilla con pocas opciones y sigue unos pasos de cabeza. Si se rompe una regla, ese número no era.

play-choose = Pasatiempo
play-previous = Pasatiempo anterior
play-next = Pasatiempo siguiente
play-pencil = Lápiz
play-erase = Borrar
play-undo = Deshacer
play-check = Comprobar
play-hint = Pista
play-restart = Reiniciar
play-rules = Reglas
play-keys = Las flechas mueven, los números escriben y Supr borra. La barra espaciadora activa y desactiva el lápiz. Ctrl+Z deshace y Ctrl+Y rehace.
play-keys-block = X pinta una casilla de negro.
play-keys-letters = A escribe 10, B 11, C 12, etc.
play-touch = Toca una casilla y luego un número. Con «Lápiz», los números son notas pequeñas. «Pista» dice algo más cada vez.
play-touch-block = La tecla ■ pinta una casilla de negro.
play-nothing-yet = Aún no hay nada que comprobar.
play-no-conflict = Por ahora no se incumple ninguna regla.
play-erase-first = Borra primero el número para anotar aquí.
play-cleared = La cuadrícula está vacía. «Deshacer» lo recupera todo.
play-onward = Siguiente pasatiempo sin resolver
play-who = ¿Quién eres?
play-leave = ¿No eres tú?
play-forgetting = Este navegador no guarda tu trabajo, y se perderá al cerrar o recargar la página. Permite los datos de sitios o sal del modo privado.
play-no-scripts = Estos pasatiempos necesitan un navegador con JavaScript. No funcionan en una vista previa. Abre el archivo en un navegador o, en un iPad o un iPhone, desde una dirección web.
play-right = Todo correcto por ahora.
play-wrong = Las casillas marcadas están mal.
play-wrong-marks = En las casillas marcadas, las notas omiten el número correcto.
play-conflict = Las casillas marcadas incumplen una regla.
play-solved = ¡Resuelto! Muy bien.

name-of-greater = el signo { $first } > { $last }
name-of-difference = el punto blanco entre { $first } y { $last }
name-of-ratio = el punto negro entre { $first } y { $last }
name-of-sum = la suma { $value } entre { $first } y { $last }
name-of-odd = el disco gris de { $first }
name-of-even = el cuadrado gris de { $first }
name-of-thermo = el termómetro de { $first } a { $last }
name-of-arrow = la flecha de { $first } a { $last }
name-of-whisper = la línea de susurros de { $first } a { $last }
name-of-renban = la línea renban de { $first } a { $last }
name-of-palindrome = el palíndromo de { $first } a { $last }
name-of-between = la línea intermedia de { $first } a { $last }
name-of-region_sum = la línea de sumas iguales de { $first } a { $last }
name-of-quad = el círculo ({ $values }) entre { $first } y { $last }
name-of-skyscraper = la pista de rascacielos { $value } de { $first } a { $last }
name-of-sandwich = el sándwich { $value } de { $first } a { $last }
name-of-little_killer = la suma diagonal { $value } de { $first } a { $last }
name-of-distinct = la zona gris de { $first }
name-of-anti_knight = la regla del caballo
name-of-anti_king = la regla del rey
name-of-all_marked_difference = la regla de marcar toda diferencia de { $value }
name-of-all_marked_ratio = la regla de marcar toda razón de { $value }
name-of-all_marked_sum = la regla de marcar toda suma de { $value }

rule-greater = Un signo entre dos casillas se abre hacia el número mayor.
rule-difference = Los números a ambos lados de un punto blanco vacío difieren en { $value }.
rule-difference-numbered = Un número en un punto blanco entre dos casillas es su diferencia.
rule-difference-optional = Puede que no estén todos los puntos blancos posibles.
rule-ratio = De los números a ambos lados de un punto negro vacío, uno es { $value } veces el otro.
rule-ratio-numbered = Un número en un punto negro indica cuántas veces vale una de sus casillas la otra.
rule-ratio-optional = Puede que no estén todos los puntos negros posibles.
rule-sum = { $value ->
    [10] Los números a ambos lados de una X suman 10.
   *[5] Los números a ambos lados de una V suman 5.
}
rule-sum-numbered = Un número en un recuadro entre dos casillas es su suma.
rule-sum-optional = Puede que no estén marcadas todas esas sumas.
rule-odd = Una casilla con un disco gris contiene un número impar.
rule-even = Una casilla con un cuadrado gris contiene un número par.
rule-thermo = A lo largo de un termómetro, los números crecen desde el bulbo.
rule-arrow = Los números a lo largo de una flecha suman el de su círculo.
rule-whisper = Los vecinos en una línea gris discontinua sin número difieren al menos en { $value }.
rule-whisper-numbered = Los vecinos en una línea gris discontinua con un número difieren al menos en ese número.
rule-renban = Una línea hueca contiene números consecutivos, sin repetir y en cualquier orden.
rule-palindrome = Los números de una línea gris lisa se leen igual en ambos sentidos.
rule-between = Los números de una línea que une dos círculos están estrictamente entre los de los círculos.
rule-region_sum = Los bordes gruesos cortan una línea de puntos en tramos, que tienen todos la misma suma.
rule-quad = Cada número de un círculo en una esquina está en las cuatro casillas que lo rodean, al menos tantas veces como figura.
rule-skyscraper = Un número solo fuera de la cuadrícula cuenta los números de su fila o columna que, vistos desde ahí, son mayores que todos los anteriores.
rule-sandwich = Un número entre dos barras fuera de la cuadrícula es la suma de los números situados entre el menor y el mayor de su fila o columna.
rule-little_killer = Un número con una flecha fuera de la cuadrícula es la suma de la diagonal que señala. En ella pueden repetirse números si las demás reglas lo permiten.
rule-distinct = Ningún número se repite en la zona gris.
rule-distinct-areas = Ningún número se repite dentro de una misma zona gris.
rule-distinct-lettered = Ningún número se repite en las casillas grises que llevan la misma mayúscula.
rule-anti_knight = Las casillas separadas por un salto de caballo contienen números distintos.
rule-anti_king = Las casillas que se tocan por una esquina contienen números distintos.
rule-all_marked_difference = Dos casillas con un lado común sin punto no difieren en { $value }.
rule-all_marked_ratio = De dos casillas con un lado común sin punto, ninguna es { $value } veces la otra.
rule-all_marked_sum = Dos casillas con un lado común sin marca de suma no suman { $value }.

relation-difference = un punto blanco hace que { $cell } y { $other } difieran en { $value }
relation-ratio = un punto negro hace que, de { $cell } y { $other }, una sea { $value } veces la otra
relation-sum = la marca entre { $cell } y { $other } hace que sumen { $value }
relation-whisper = una línea de susurros separa { $cell } y { $other } al menos en { $value }
relation-palindrome = un palíndromo hace que { $cell } sea igual a { $other }
relation-distinct = { $clue } obliga a que { $cell } y { $other } difieran
relation-anti_knight = { $cell } está a un salto de caballo de { $other }
relation-anti_king = { $cell } toca { $other } por una esquina
relation-all_marked_difference = sin punto entre ellas, { $cell } y { $other } no pueden diferir en { $value }
relation-all_marked_ratio = sin punto entre { $cell } y { $other }, ninguna es { $value } veces la otra
relation-all_marked_sum = sin marca entre ellas, { $cell } y { $other } no pueden sumar { $value }
reason-partner-is = { $relation }, y { $other } solo puede ser { $digits }
reason-partner-is-not = { $relation }, y { $other } no puede ser { $digits }

reason-greater = { $cell } es mayor que { $other }, que vale al menos { $bound }
reason-lesser = { $cell } es menor que { $other }, que vale como mucho { $bound }
reason-on-clue = en { $clue }, { $reason }
reason-thermo-after = { $count ->
    [one] { $clue } tiene 1 casilla después de { $cell }
   *[other] { $clue } tiene { $count } casillas después de { $cell }
}
reason-thermo-before = { $count ->
    [one] { $clue } tiene 1 casilla antes de { $cell }
   *[other] { $clue } tiene { $count } casillas antes de { $cell }
}
reason-odd = el disco gris hace que { $cell } sea impar
reason-even = el cuadrado gris hace que { $cell } sea par
reason-equation-leaves = { $clue } exige { $left } = { $right }, lo que deja { $least } para { $cell }
reason-equation-least = { $clue } exige { $left } = { $right }, y por las otras casillas { $cell } vale al menos { $least }
reason-equation-most = { $clue } exige { $left } = { $right }, y por las otras casillas { $cell } vale como mucho { $most }
reason-equation-range = { $clue } exige { $left } = { $right }, y por las otras casillas { $cell } vale de { $least } a { $most }
reason-equation-sums = { $clue } exige { $left } = { $right }, lo que las otras casillas no logran con { $digits } en { $cell }
reason-renban = { $clue } contiene { $count } números consecutivos, el menor de los cuales solo puede ser { $starts }
reason-only-place-in-clue = { $clue } necesita el { $digit } y solo tiene { $cell } para él
reason-between-end = { $clue } necesita dentro números estrictamente entre { $cell } y su otro extremo
reason-between-inner = { $clue } exige que { $cell } esté estrictamente entre sus dos extremos
reason-quad = { $clue } necesita { $cell } para números que no tienen bastante sitio en otras casillas
reason-skyscraper = con { $digits } en { $cell }, { $clue } no podría ver justo { $value }
reason-skyscraper-hides = con { $digits } en { $cell }, { $clue } vería demasiado pocos
reason-skyscraper-one = { $clue } solo ve { $cell }, que debe tapar todas las demás
reason-sandwich = con { $digits } en { $cell }, { $clue } no podría formarse entre el { $least } y el { $most }
