language-tag = ja

comma = 、
and = と
or = か
nor-comma = も
nor = も
and-clause = 、
chain-comma = →
chain-and = →
semicolon = 。
between-sentences = { "" }
quote-open = 「
quote-close = 」
more = ほか{ $count }マス

cell = { $row }行{ $column }列
row-label = { $number }行
column-label = { $number }列
row-in-list = { $number }行目
column-in-list = { $number }列目
rows = { $numbers }
columns = { $numbers }
boxes = ブロック{ $numbers }
regions = エリア{ $numbers }
diagonals = 対角線{ $numbers }
boxes-at = { $cells }のあるブロック
diagonal-from = { $cells }からの対角線
cage = { $cell }の「{ $clue }」の枠
cage-without-clue = { $cell }の枠
cages-at = { $cells }の枠
clue-given = { $cell }の{ $digit }
clue-block = { $cell }の黒マス
clue-sum = { $house }の合計{ $sum }
block = 黒マス
blocks = 黒マス
both-blocks = 2つの黒マス
second-block = 2つ目の黒マス

range = 1から{ $last }までの数
ranges = { $fewer ->
    [0] 1から盤面の大きさまでの数（{ $size }なら1から{ $last }、{ $largest }なら1から{ $top }）
   *[other] 1から盤面の大きさより{ $fewer }小さい数まで（{ $size }なら1から{ $last }、{ $largest }なら1から{ $top }）
}
rule-latin-square = どの行にもどの列にも同じ数が入らないように、{ $range }をマスに入れます。
rule-listed-numbers = どの行にもどの列にも同じ数が入らないように、盤面の下に書かれた数をマスに入れます。
rule-cages = 太線で囲まれた部分を枠と呼びます。枠の中の数を示された記号で計算すると、左上の数になります。
rule-repeats = 行や列が違えば、同じ枠に同じ数が入ってもかまいません。
rule-one-cell = 1マスだけの枠には、左上の数がそのまま入ります。
rule-clueless = 左上に数のない枠には、計算の条件はありません。
rule-uncaged = 全体が灰色のマスはどの枠にも属しません。
rule-larger-first = 引き算と割り算は、位置に関係なく大きい数から計算します。
rule-zero = 引き算は大きい数から計算します。割り算はどちらからでもかまいませんが、0で割ることはできません。
rule-long = 3マス以上の枠の−と{ $divide }は、いちばん大きい数から残りのすべてを引くか、残りのすべてで割ります。
rule-long-zero = 3マス以上の枠では、−はいちばん大きい数から残りのすべてを引き、{ $divide }はどれか1つの数を残りのすべてで割ります。
rule-modulo = modは、一方の数をもう一方で割った余りです。
rule-power = ^は、一方の数をもう一方の数だけ累乗します。3つ以上のときは a^(b^c) のように計算します。並べる順は自由です。0^0は使えません。
rule-or = |は、2進数でどれかの数が1になっている桁をすべて1にした数です。
rule-hidden = 2マス以上の枠に記号がないときは、{ $signs }のどれなのかも考えます。
rule-no-long-hidden = 3マス以上の枠の隠れた記号が−や{ $divide }になることはありません。
rule-two-blocks = どの行、どの列でも、ちょうど2マスを黒く塗ります。
rule-around-blocks = 残りのマスには、どの行にもどの列にも1つずつ、{ $range }を入れます。
rule-sums = 盤面の外の数は、その行や列の2つの黒マスにはさまれた数の合計です。0は黒マスが隣り合うことを表します。
rule-unprinted-sums = 数が書かれていないところの合計は、いくつでもかまいません。
rule-printed-cells = 最初から盤面にある数と黒マスは、答えの一部です。
rule-fill = 空いているマスに、{ $range }を入れます。
rule-boxes = どの行、どの列、太線で囲まれたどのブロックにも、それぞれの数が1つずつ入ります。
rule-irregular = ブロックの形は不規則です。
rule-diagonals = 印のついた対角線にも、それぞれの数が1つずつ入ります。
rule-killer = 点線で囲まれた部分を枠と呼びます。1つの枠に同じ数は入らず、左上に数があれば、それが枠の中の数の合計です。
rule-pieces = 同じ文字がついた部分は、合わせて1つの枠です。

simple-fill = マスに{ $range }を書きます。たてにもよこにも、同じ数は1回だけです。
simple-listed = { $numbers }
simple-below = 下に書かれた数
simple-cages = 太い線でかこまれた部分が枠です。小さい数は計算の答えです。
simple-add = 枠の中の数をたします。{ $sum }
simple-subtract = 大きい数から小さい数をひきます。{ $sum }
simple-multiply = 枠の中の数をかけます。{ $sum }
simple-divide = 大きい数を小さい数でわります。{ $sum }
simple-one-cell = 1マスだけの枠には、小さい数をそのまま書きます。
simple-gap = この行に足りないのは{ $number }だけです。

step = { $reason }。したがって、{ $conclusion }。
step-statement = { $reason }。
step-continued = 同じ理由で、{ $conclusion }。
step-likewise = 同様に、{ $conclusion }。
step-givens = まず、決まっている数を書き入れます（{ $placed }）。
step-many-givens = まず、決まっている{ $count }個の数を書き入れます。
step-singles = さらに消去法で{ $placed }。
step-last-run = 残りの{ $count }マスは、入る場所か入る数が1つしかないので、順に決まります。
step-then = 続いて、消去法で{ $placed }。
is = { $cell }は{ $digit }
must-be = { $cells }は{ $digits }
cannot-be = { $choices ->
    [1] { $cells }に{ $digits }は入りません
   *[other] { $cells }には{ $digits }も入りません
}
digits-in-cell = { $cell }に{ $digits }

reason-settled = { $cell }が{ $digit }なので、そこから見えるマスに{ $digit }は入りません
reason-used-up = { $house }にはすでに{ $digits }があります
reason-block-places = { $house }で黒マスにできる場所は2つだけです
reason-only-place = { $house }で{ $digit }が入る場所は1つだけです
reason-blocked = { $cells }に{ $digit }があるので、{ $house }で{ $digit }が入る場所は1つだけです
reason-last-cell = { $house }に足りないのは{ $digit }だけです
reason-last-digit = { $cell }から見えるマスには、1つを除いてすべての数があります
reason-last-in-lines = { $cell }の行と列にない数は1つだけです
reason-last-candidate = { $cell }の候補は1つしか残っていません
reason-naked = { $house }の{ $cells }には、{ $digits }しか入りません
reason-hidden = { $house }で{ $digits }が入るのは{ $cells }だけです
reason-confined = { $house }の{ $digit }は{ $cells }に入り、それが{ $other }の{ $digit }にもなります
reason-needs = { $holder }には{ $cells }に{ $digit }が必要なので、そのすべてから見えるマスには入りません
reason-each-way-needs = { $holder }。どの場合も{ $cells }に{ $digit }が入ります
reason-leftovers = { $lines }と{ $regions }には同じ数が入るので、{ $inside }と{ $outside }にも同じ数が入ります
reason-fish = { $base }で{ $digit }が入るのは{ $cover }だけなので、そこの{ $digit }は使い切られます
reason-kite = { $first }の{ $digit }は{ $a }か{ $b }、{ $second }の{ $digit }は{ $c }か{ $d }に入りますが、{ $b }と{ $c }の両方には入らないので、{ $a }か{ $d }に入ります
reason-wing = { $pivot }が{ $x }なら{ $left }が{ $z }、{ $y }なら{ $right }が{ $z }なので、{ $left }と{ $right }の両方から見えるマスに{ $z }は入りません

reason-single-cell = { $cage }は1マスだけです
reason-sets = { $when ->
    [now] { $cage }に残る組み合わせは{ $sums }だけです
   *[always] { $cage }の組み合わせは{ $sums }だけです
}
reason-many-sets = { $cage }に残る{ $count }通りの組み合わせには、{ $digits }を含むものがありません
reason-fillings = { $when ->
    [now] { $cage }に残る組み合わせは{ $sums }だけで、{ $cells }の並びは{ $ways }です
   *[always] { $cage }の組み合わせは{ $sums }だけで、{ $cells }の並びは{ $ways }です
}
reason-many-fillings = { $cage }の入れ方は{ $count }通りです
reason-none-has = { $fillings }。{ $placings }が入る並びはありません
reason-must = { $fillings }。どの場合も、{ $house }の{ $digits }は{ $cells }に入ります
reason-holds = { $house }で{ $digits }が入るのは{ $cage }の中だけです
reason-holds-as = { $house }で{ $digits }が入るのは{ $cage }の中だけなので、その組み合わせは{ $sums }です
reason-bounds = ほかの数では、残りのマスで{ $cage }の数を作れません

reason-sum = { $houses }の合計は{ $whole }で、ほかの枠が{ $fixed }を占めるので、{ $parts }には{ $left }が残ります
reason-product = { $houses }の積は{ $whole }で、ほかの枠の{ $fixed }を約分すると、{ $parts }には{ $left }が残ります
reason-total-alone = { $houses }の全体は{ $left }で、それを{ $parts }だけで作ります
reason-splits = { $total }。その分け方は{ $splits }だけです
reason-many-splits = { $total }。その分け方は{ $count }通りです
reason-others-least = { $house }の合計は{ $whole }で、ほかの枠が少なくとも{ $others }を占めるので、{ $part }は{ $left }以下です
reason-others-most = { $house }の合計は{ $whole }で、ほかの枠は多くても{ $others }なので、{ $part }は{ $left }以上です
sum-of-innies = { $houses }の合計は{ $whole }で、その中に収まる枠が{ $sums }を占めるので、{ $cells }は{ $total }です
sum-of-outies = { $houses }をおおう枠の合計は{ $sums }で、中が{ $whole }なので、{ $cells }は{ $total }です
sum-recalled = { $houses }の合計から、{ $cells }は{ $total }でした
sum-of-open-cells = { $sum }。つまり{ $cells }は{ $total }です
reason-split = { $sum }。これで{ $cage }は2つに分かれ、{ $cells }は{ $total }です
part-of-cage = { $cells }（{ $cage }）
reason-parity = { $houses }の合計は{ $whole }で、{ $count ->
    [0] ほかの枠の分はすべて偶数
   *[other] ほかの枠のうち奇数になるのは{ $odd }だけ
}なので、{ $cells }は{ $parity ->
    [odd] 奇数
   *[even] 偶数
}です
reason-two-cages = { $first }と{ $second }は{ $house }に別々の数を入れるので、ありうるのは{ $ways }だけです
set-with-set = { $first }と{ $second }

reason-window-lengths = { $house }の合計が{ $sum }なので、{ $count ->
    [0] 黒マスは隣り合います
   *[other] 黒マスの間は{ $lengths }マスです
}
reason-block-ends = { $spacing }。黒マスを置けるのは{ $ends }だけです
reason-one-window = { $house }の黒マスの間にある{ $cells }の合計は{ $sum }です
reason-window-bounds = 各マスに入る最小と最大の数から考えると、{ $house }の合計{ $sum }を作れるのは{ $cells }だけで、その両隣が黒マスです
reason-line = 残った候補で{ $house }の合計{ $sum }を作れるのは、{ $ways }場合だけです
reason-line-counted = 残った候補で{ $house }の合計{ $sum }を作る方法は{ $count }通りだけで、ほかの数もそのまわりに入らなければなりません
reason-misfits = { $line }。{ $placings }を入れると、ほかの数が入り切りません
way-blocks = { $ends }を黒マスにする
way-sums = { $cells }に{ $sums }を入れる
empty-window = { $first }と{ $last }の間

reason-trial = { $cell }が{ $digit }だとすると、順に{ $chain }となります
reason-trial-goes-on = 引き続き{ $cell }が{ $digit }だとすると、順に{ $chain }となります
would-go = 「{ $house }の{ $digits }は{ $cell }」
line-would-make = 「{ $house }より{ $cell }は{ $digits }」
line-would-bar = { $choices ->
    [1] 「{ $house }より{ $cell }は{ $digits }以外」
   *[other] 「{ $house }より{ $cell }には{ $digits }も入らない」
}
would-be = 「{ $cell }は{ $digits }」
could-not-be = { $choices ->
    [1] 「{ $cell }は{ $digits }以外」
   *[other] 「{ $cell }には{ $digits }も入らない」
}
clash = 「ルールに反する」
clash-empty = 「{ $cell }に入る数がない」
clash-repeated = 「{ $house }に{ $digit }が2つ」
clash-no-place = 「{ $house }に{ $digit }の場所がない」
clash-cage = 「{ $cage }を埋められない」
clash-clue = 「{ $clue }が成り立たない」
clash-sum = 「{ $house }の合計{ $sum }を作れない」
clash-line = 「{ $house }に黒マス2つとすべての数を入れられない」

name-calcudoku = カルクドク
name-killer = サムナンプレ
name-sudoku = ナンプレ
name-doppelblock = ドッペルブロック
name-latin = ラテン方陣
name-futoshiki = 不等号パズル
name-skyscrapers = ビルディングパズル
name-kropki = クロプキ
name-windoku = ウィンドク
variant-jigsaw = ジグソー{ $name }
variant-diagonals = 対角線{ $name }
variant-mixture = { $name }（{ $clues }）
clues-greater = 不等号
clues-difference = 白丸
clues-ratio = 黒丸
clues-sum = 2マスの和
clues-odd = 奇数マス
clues-even = 偶数マス
clues-thermo = 温度計
clues-arrow = 矢印
clues-whisper = ささやき線
clues-renban = 連番線
clues-palindrome = 回文線
clues-between = はさみ線
clues-region_sum = 等和線
clues-quad = 角の丸
clues-skyscraper = ビル
clues-sandwich = サンドイッチ
clues-little_killer = 斜めの和
clues-distinct = 灰色の領域
clues-windoku = 窓
clues-anti_knight = ナイトの規則
clues-anti_king = キングの規則
clues-all_marked_difference = 差の禁止
clues-all_marked_ratio = 比の禁止
clues-all_marked_sum = 和の禁止
grade-easy = 初級
grade-medium = 中級
grade-hard = 上級
grade-expert = 最上級
grade-guess = 試行錯誤

count = 全{ $count }問
summary = { $grades ->
    [one] { $easiest } { $puzzles }（{ $sizes }）
    [many] { $easiest }から{ $hardest }まで { $puzzles }（{ $sizes }）
   *[none] { $puzzles }（{ $sizes }）
}
sizes = { $smallest }〜{ $largest }
title-mixed = 数字パズル
volume = 第{ $number }巻
title-and-volume = { $title } { $volume }
copyright = © { $year } { $author }
rights = 本書の無断転載・複製を禁じます。
published-by = 発行：{ $publisher }
isbn = ISBN { $isbn }
promise = どの問題も答えはただ1つです。
promise-fair = どの問題も答えはただ1つで、当てずっぽうなしで解けます。
contents = 目次
chapter = 第{ $number }章
section-boards = { $name } { $size }
section-graded = { $boards } { $grade }
puzzles = 問題
puzzle-number = 第{ $number }問
puzzle-range = 第{ $first }問〜第{ $last }問
puzzle-list = 問題{ $numbers }
rules-of = { $puzzles }：
how-to-play = { $name }の遊び方
example = 解き方の例
example-range = この小さな例では、{ $range }だけを使います。
example-key = 薄い灰色のマスが根拠で、濃い灰色のマスに数が入ります。
example-puzzle = 問題
example-answer = 答え
example-end = 同じようにして、すべてのマスを埋めます。
lesson-step = 手順{ $number }／{ $count }
lesson-key = 色のうすいマスが理由で、こいマスに数が入ります。
cell-names = 行は上から、列は左から数えます。{ $cell }は、上から2番目、左から3番目のマスです。
hints = ヒント
hints-lead = ヒントは、それぞれの問題のいちばん難しい場面についてのもので、そこまでの簡単なマスは埋まっているものとします。ブロックと対角線は、その最初のマスで呼びます。「見える」マスとは、同じ数を入れられないマスのことです。
hint-look = { $places }に注目しましょう。
hint-sum-of = { $houses }の合計
hint-digit = したがって、{ $placed }。
hint-line = { $places }に注目すると、{ $placed }。
no-hint = ヒントはありません。
answers = 答え
answer-key = 解答
one-of-several = 答えの一例
no-answer = 答えなし
not-known = 不明
sheet = プリント{ $number }
pupil = 名前
date = 日付

weekday = { $day ->
    [1] 月曜日
    [2] 火曜日
    [3] 水曜日
    [4] 木曜日
    [5] 金曜日
    [6] 土曜日
   *[7] 日曜日
}
month = { $month }月
full-date = { $year }年{ $month }{ $day }日 { $weekday }
yesterday = 昨日の答え
answer-of-day = { $weekday }の答え
answer-with-number = { $answer }（第{ $number }問）
answer-of-number = 第{ $number }問の答え

techniques = 解き方のコツ
techniques-lead = この本の問題に必要な考え方を、やさしい順に、解いている途中の盤面で示します。小さな数は候補で、そのマスにまだ入りうる数です。
technique-single = 最後の数
technique-single-how = 1つのマスに注目し、同じ行・列・ブロックにすでにある数を除きます。残りが1つなら、それを書き入れます。
technique-hidden = ただ1つの場所
technique-hidden-how = 数を1つ選び、ある行・列・ブロックのどこに入れられるかを調べます。場所が1つしかなければ、そこに入ります。
technique-cage = 枠の組み合わせ
technique-cage-how = 枠の数になる組み合わせを書き出し、同じ数が重なってはいけない場所で重なるものを消します。どの組み合わせにもない数は、その枠に入りません。
technique-clue = 記号から除ける数
technique-clue-how = 丸や記号や線は、マスどうしを結びつけます。各マスの最小と最大の数を試し、ほかのマスに入る数がなくなるものを消します。
technique-line = 1列に黒マス2つ
technique-line-how = どの行・列にも、黒マスが2つと各数が1つずつ入ります。黒マスが2つ決まれば残りは数で、置ける場所が2つだけなら両方が黒マスです。
technique-scope = 黒マスの間隔
technique-scope-how = 合計が小さければマスは少なく、大きければ多く必要です。黒マスの間隔を考え、黒マスになれないマスを探します。
technique-bounds = 最小と最大
technique-bounds-how = 2つの黒マスの間に入る数の最小と最大の合計を求めます。示された合計がその範囲になければ、そこに黒マスは置けません。
technique-subset = ペアとトリプル
technique-subset-how = 行・列・ブロックの2マスに同じ2つの数しか入らないなら、そのほかのマスにその数は入りません。2つの数が同じ2マスにしか入らないなら、そのマスにほかの数は入りません。3つや4つでも同じです。
technique-totals = 1列の合計
technique-totals-how = どの行・列にも同じ数が入るので、その合計と積はわかっています。わかっている枠の分を除けば、残りのマスの分が求まります。
technique-innies = はみ出すマス
technique-innies-how = いくつかの行・列・ブロックをほぼ埋める枠を合計します。わかっている合計との差が、余ったマスやはみ出したマスの合計です。
technique-gac = 1列のすべての入れ方
technique-gac-how = その列の合計になり、ほかの数も入る入れ方をすべて書き出します。どの入れ方でも入らないものは、そのマスに入りません。
technique-must = 必ず入る数
technique-must-how = 行やブロックや枠で、ある数の入る場所が数マスに限られることがあります。どのマスかわからなくても、そのすべてから見えるマスにその数は入りません。
technique-holds = 枠に入ると決まる数
technique-holds-how = 行・列・ブロックで、ある数が1つの枠の中にしか入らないなら、その数を使う組み合わせだけを残します。
technique-extremes = ほかの枠の残り
technique-extremes-how = その列のほかの枠が合計のうち最小でいくつ、最大でいくつを占めるかを求めます。それで残りのマスの範囲が決まります。
technique-leftovers = 余りの法則
technique-leftovers-how = いくつかの行や列には、同じ個数のブロックと同じ数が入ります。そのため、ブロックのはみ出したマスと、おおわれていないマスには同じ数が入ります。
technique-fish = Xウィング
technique-fish-how = 2つの行である数が同じ2つの列にしか入らないなら、その2列のほかのマスにその数は入りません。3つ以上でも、行と列を入れかえても同じです。
technique-kite = つながった2組
technique-kite-how = 2つの列やブロックで、それぞれ場所が2つしかない数を探します。片方ずつの場所に同時には入らないなら、残る2か所のどちらかに入るので、その両方から見えるマスには入りません。
technique-wing = XYウィング
technique-wing-how = 候補が2つのマスに注目します。どちらを入れても別のマスに同じ第3の数が入るなら、その2マスの両方から見えるマスにその数は入りません。
technique-parity = 偶数と奇数
technique-parity-how = 枠の合計がわからなくても、偶数か奇数かはわかることがあります。すると列の合計から、残りのマスの偶奇もわかります。
technique-pair = 2つの枠を合わせる
technique-pair-how = 同じ列にある2つの枠は、その列で同じ数を使えません。組み合わせを並べ、相手のどれとも両立しないものを消します。
technique-probe = 仮に置いてみる
technique-probe-how = ほかに手がないときは、候補の少ないマスに数を仮に置き、数手先まで考えます。ルールに反すれば、その数は誤りです。

play-choose = 問題
play-previous = 前の問題
play-next = 次の問題
play-pencil = メモ
play-erase = 消す
play-undo = 戻す
play-check = 確かめる
play-hint = ヒント
play-restart = 最初から
play-rules = ルール
play-keys = 矢印キーで移動、数字で入力、Deleteで消去します。スペースでメモを切り替え、Ctrl+Zで元に戻し、Ctrl+Yでやり直します。
play-keys-block = Xで黒マスにします。
play-keys-letters = Aで10、Bで11、Cで12のように入力できます。
play-touch = マスをタップしてから、数をタップします。「メモ」を押すと小さく書けます。「ヒント」は押すたびに詳しくなります。
play-touch-block = ■のキーで黒マスにします。
play-nothing-yet = まだ何も書かれていません。
play-no-conflict = ここまでルールに反するマスはありません。
play-erase-first = メモを書くには、先に数を消してください。
play-cleared = 盤面を消しました。「戻す」で元に戻せます。
play-onward = まだ解いていない次の問題へ
play-who = 名前をえらんでください
play-leave = ほかの人
play-forgetting = このブラウザーは途中経過を保存していません。閉じたり再読み込みしたりすると消えます。サイトデータの保存を許可するか、プライベートモードを終了してください。
play-no-scripts = この問題を解くには、JavaScriptが使えるブラウザーが必要です。プレビューでは遊べません。ブラウザーで開くか、iPadやiPhoneではウェブのアドレスから開いてください。
play-right = ここまではすべて正解です。
play-wrong = 印のついたマスが間違っています。
play-wrong-marks = 印のついたマスのメモに、正しい数がありません。
play-conflict = 印のついたマスがルールに反しています。
play-solved = 完成です。おめでとう！

name-of-greater = 不等号 { $first } > { $last }
name-of-difference = { $first }と{ $last }の間の白丸
name-of-ratio = { $first }と{ $last }の間の黒丸
name-of-sum = { $first }と{ $last }の間の和{ $value }
name-of-odd = { $first }の灰色の丸
name-of-even = { $first }の灰色の四角
name-of-thermo = { $first }から{ $last }への温度計
name-of-arrow = { $first }から{ $last }への矢印
name-of-whisper = { $first }から{ $last }へのささやき線
name-of-renban = { $first }から{ $last }への連番線
name-of-palindrome = { $first }から{ $last }への回文線
name-of-between = { $first }から{ $last }へのはさみ線
name-of-region_sum = { $first }から{ $last }への等和線
name-of-quad = { $first }と{ $last }の間の丸（{ $values }）
name-of-skyscraper = { $first }から{ $last }へのビルの数{ $value }
name-of-sandwich = { $first }から{ $last }へのサンドイッチ{ $value }
name-of-little_killer = { $first }から{ $last }への斜めの和{ $value }
name-of-distinct = { $first }の灰色の領域
name-of-anti_knight = ナイトの規則
name-of-anti_king = キングの規則
name-of-all_marked_difference = 差が{ $value }の組をすべて示す規則
name-of-all_marked_ratio = 比が{ $value }の組をすべて示す規則
name-of-all_marked_sum = 和が{ $value }の組をすべて示す規則

rule-greater = マスの間の不等号は、大きい数の側に開いています。
rule-difference = 数のない白丸をはさむ2つの数の差は{ $value }です。
rule-difference-numbered = 2つのマスの間の白丸の中の数は、その2つの数の差です。
rule-difference-optional = 置ける白丸がすべて示されているとは限りません。
rule-ratio = 数のない黒丸をはさむ2つの数は、一方が他方の{ $value }倍です。
rule-ratio-numbered = 黒丸の中の数は、一方のマスの数が他方の何倍かを表します。
rule-ratio-optional = 置ける黒丸がすべて示されているとは限りません。
rule-sum = { $value ->
    [10] Xをはさむ2つの数の和は10です。
   *[5] Vをはさむ2つの数の和は5です。
}
rule-sum-numbered = 2つのマスの間の四角の中の数は、その2つの数の和です。
rule-sum-optional = そのような和がすべて示されているとは限りません。
rule-odd = 灰色の丸のマスには奇数が入ります。
rule-even = 灰色の四角のマスには偶数が入ります。
rule-thermo = 温度計の上の数は、丸い端から順に大きくなります。
rule-arrow = 矢印の上の数の合計は、その丸の中の数になります。
rule-whisper = 数のない灰色の破線の上で隣り合う数の差は{ $value }以上です。
rule-whisper-numbered = 数のある灰色の破線の上で隣り合う数の差は、その数以上です。
rule-renban = 白抜きの線には、連続する数が1つずつ、順不同で入ります。
rule-palindrome = 灰色の実線の上の数は、どちらの端から読んでも同じです。
rule-between = 2つの丸を結ぶ線の上の数は、一方の丸の数より大きく、他方の丸の数より小さくなります。
rule-region_sum = 丸い点の線は太線で区切られ、どの区間も数の合計が同じです。
rule-quad = 角の丸の中の数は、書かれた個数以上、まわりの4マスに入ります。
rule-skyscraper = 盤面の外の印のない数は、そこから見て、手前のどの数よりも大きい数がその行や列にいくつあるかを表します。
rule-sandwich = 盤面の外の2本線にはさまれた数は、その行や列で最小の数と最大の数の間に並ぶ数の合計です。
rule-little_killer = 盤面の外の矢印つきの数は、矢印が指す斜めの列の合計です。ほかのルールに反しなければ、同じ数が入ってもかまいません。
rule-distinct = 灰色の領域に同じ数は入りません。
rule-distinct-areas = 1つの灰色の領域に同じ数は入りません。
rule-distinct-lettered = 同じ大文字のついた灰色のマスに同じ数は入りません。
rule-anti_knight = チェスのナイトの動きで移れる2つのマスに同じ数は入りません。
rule-anti_king = 角で接する2つのマスに同じ数は入りません。
rule-all_marked_difference = 丸のない辺で隣り合う2つの数の差は{ $value }になりません。
rule-all_marked_ratio = 丸のない辺で隣り合う2つの数は、一方が他方の{ $value }倍になりません。
rule-all_marked_sum = 和の印のない辺で隣り合う2つの数の和は{ $value }になりません。

relation-difference = 白丸により{ $cell }と{ $other }の差は{ $value }です
relation-ratio = 黒丸により{ $cell }と{ $other }は一方が他方の{ $value }倍です
relation-sum = 間の印により{ $cell }と{ $other }の和は{ $value }です
relation-whisper = ささやき線により{ $cell }と{ $other }の差は{ $value }以上です
relation-palindrome = 回文線により{ $cell }と{ $other }は同じ数です
relation-distinct = { $clue }により{ $cell }と{ $other }は違う数です
relation-anti_knight = { $cell }は{ $other }からナイトの動きで移れます
relation-anti_king = { $cell }は{ $other }と角で接しています
relation-all_marked_difference = 間に丸がないので{ $cell }と{ $other }の差は{ $value }になりません
relation-all_marked_ratio = 間に丸がないので{ $cell }と{ $other }は一方が他方の{ $value }倍になりません
relation-all_marked_sum = 間に印がないので{ $cell }と{ $other }の和は{ $value }になりません
reason-partner-is = { $relation }。{ $other }に入るのは{ $digits }だけです
reason-partner-is-not = { $relation }。{ $other }に{ $digits }は入りません

reason-greater = { $cell }は{ $other }（{ $bound }以上）より大きい数です
reason-lesser = { $cell }は{ $other }（{ $bound }以下）より小さい数です
reason-on-clue = { $clue }では、{ $reason }
reason-thermo-after = { $clue }には{ $cell }の先に{ $count }マスあります
reason-thermo-before = { $clue }には{ $cell }の手前に{ $count }マスあります
reason-odd = 灰色の丸により{ $cell }は奇数です
reason-even = 灰色の四角により{ $cell }は偶数です
reason-equation-leaves = { $clue }により{ $left } = { $right }で、{ $cell }には{ $least }が残ります
reason-equation-least = { $clue }により{ $left } = { $right }で、ほかのマスから{ $cell }は{ $least }以上です
reason-equation-most = { $clue }により{ $left } = { $right }で、ほかのマスから{ $cell }は{ $most }以下です
reason-equation-range = { $clue }により{ $left } = { $right }で、ほかのマスから{ $cell }は{ $least }以上{ $most }以下です
reason-equation-sums = { $clue }により{ $left } = { $right }で、{ $cell }が{ $digits }ではほかのマスで合わせられません
reason-renban = { $clue }には連続する{ $count }個の数が入り、その最小は{ $starts }に限られます
reason-only-place-in-clue = { $clue }には{ $digit }が必要で、入るのは{ $cell }だけです
reason-between-end = { $clue }の途中の数は、{ $cell }ともう一方の端の数の間になければなりません
reason-between-inner = { $clue }では、{ $cell }は両端の数の間になければなりません
reason-quad = { $clue }の数のうち、ほかに場所の足りない数に{ $cell }が必要です
reason-skyscraper = { $cell }が{ $digits }だと、{ $clue }からちょうど{ $value }個は見えません
reason-skyscraper-hides = { $cell }が{ $digits }だと、{ $clue }から見える数が足りません
reason-skyscraper-one = { $clue }から見えるのは{ $cell }だけで、ほかはすべて隠れます
reason-sandwich = { $cell }が{ $digits }だと、{ $least }と{ $most }の間で{ $clue }が作れません
