# Every word that Cagewright prints, in Fluent syntax: https://projectfluent.org/fluent/guide/
# A file of your own needs only the messages that it changes.

# Picks the rules for plurals, and the forms of characters.
language-tag = en

## Lists

comma = { ", " }
and = { " and " }
or = { " or " }
# Between things that are all ruled out, between clauses, and between the links of a trial.
nor-comma = { ", " }
nor = { " or " }
and-clause = { " and " }
chain-comma = { ", " }
chain-and = { " and " }
semicolon = { "; " }
between-sentences = { " " }
quote-open = “
quote-close = ”
more = { $count } more

## The parts of a board

cell = r{ $row }c{ $column }
row-label = r{ $number }
column-label = c{ $number }
# One of the numbers in "rows" or "columns".
row-in-list = { $number }
column-in-list = { $number }
rows = { $count ->
    [one] row { $numbers }
   *[other] rows { $numbers }
}
columns = { $count ->
    [one] column { $numbers }
   *[other] columns { $numbers }
}
boxes = { $count ->
    [one] box { $numbers }
   *[other] boxes { $numbers }
}
regions = { $count ->
    [one] region { $numbers }
   *[other] regions { $numbers }
}
diagonals = { $count ->
    [one] diagonal { $numbers }
   *[other] diagonals { $numbers }
}
boxes-at = { $count ->
    [one] the box at { $cells }
   *[other] the boxes at { $cells }
}
diagonal-from = the diagonal from { $cells }
cage = the { $clue } cage at { $cell }
cage-without-clue = the cage at { $cell }
cages-at = the cages at { $cells }
clue-given = the { $digit } at { $cell }
clue-block = the block at { $cell }
clue-sum = the sum { $sum } of { $house }
block = a block
# What several cells each are.
blocks = a block
both-blocks = both blocks
second-block = the second block

## Rules

range = the numbers 1 to { $last }
ranges = { $fewer ->
    [0] the numbers from 1 to the grid's size (1 to { $last } for { $size }, 1 to { $top } for { $largest })
   *[other] the numbers from 1 to the grid's size less { $fewer } (1 to { $last } for { $size }, 1 to { $top } for { $largest })
}
rule-latin-square = Fill the grid with { $range }, so that each appears once in every row and once in every column.
rule-listed-numbers = Fill the grid with the numbers listed below it, so that each appears once in every row and once in every column.
rule-cages = The heavy lines mark out cages. The numbers in a cage must make its target, using the sign shown.
rule-repeats = A number may repeat in a cage, but not in a row or a column.
rule-one-cell = A cage of one cell simply holds its target.
rule-clueless = A cage with no target asks nothing of its numbers.
rule-uncaged = Cells that are shaded all over are in no cage.
rule-larger-first = To subtract or divide, start from the larger number, wherever it stands.
rule-zero = To subtract, start from the larger number. To divide, start from either, but never divide by 0.
rule-long = In a cage of three cells or more, − and { $divide } start from the largest number and subtract, or divide by, all the others.
rule-long-zero = In a cage of three cells or more, − starts from the largest number and subtracts all the others, and { $divide } starts from any one number and divides by all the others.
rule-modulo = With mod, the target is the remainder when one number is divided by the other.
rule-power = With ^, one number is raised to the power of the other. More numbers make a tower, worked from the top. 0^0 is not allowed.
rule-or = With |, the target has a 1 in binary wherever any of the numbers has one.
rule-hidden = Where a cage of several cells shows no sign, you must find it: { $signs }.
rule-no-long-hidden = A hidden sign on three or more cells is never − or { $divide }.
rule-two-blocks = Shade exactly two cells in every row and every column: these are the blocks.
rule-around-blocks = Fill the other cells with { $range }, each once in every row and every column.
rule-sums = A number outside the grid is the sum of the numbers between the two blocks of its row or column. A 0 means that the blocks touch.
rule-unprinted-sums = Where no number is printed, the sum may be anything.
rule-printed-cells = Numbers and blocks printed in the grid are part of the answer.
rule-fill = Fill the empty cells with { $range }.
rule-boxes = Every row, every column and every outlined box holds each number exactly once.
rule-irregular = The boxes are irregular in shape.
rule-diagonals = Each long diagonal that is marked also holds each number exactly once.
rule-killer = The dashed lines mark out cages. No number repeats in a cage, and its numbers add up to any sum in its corner.
rule-pieces = Pieces that are marked with the same letter make one cage.

# For children, on the sheets of a class. A sum is an example such as 2 + 3 = 5.
simple-fill = Write { $range } in the grid. Every row and every column has each number once.
simple-listed = the numbers { $numbers }
simple-below = the numbers shown below
simple-cages = Thick lines make a cage. Its small number tells you the result.
simple-add = Add the numbers in the cage: { $sum }.
simple-subtract = Take the smaller number from the larger: { $sum }.
simple-multiply = Multiply the numbers in the cage: { $sum }.
simple-divide = Divide the larger number by the smaller: { $sum }.
simple-one-cell = If a cage is one cell, just copy its number.
simple-gap = In this row, only the { $number } is missing.

## Steps. Each is one of the reasons below, and what follows from it.

step = { $reason }, so { $conclusion }.
step-statement = { $reason }.
step-continued = For the same reason, { $conclusion }.
step-likewise = Likewise { $conclusion }.
step-givens = Write in the givens: { $placed }.
step-many-givens = Write in the { $count } givens.
step-singles = Elimination goes on: { $placed }.
step-last-run = { $count ->
    [one] The last cell takes what is left.
   *[other] The last { $count } cells follow one by one, each as the only place for a digit or the only way to fill it.
}
step-then = Then by elimination { $placed }.
is = { $cell } is { $digit }
must-be = { $cells } must be { $digits }
cannot-be = { $cells } cannot be { $digits }
digits-in-cell = { $digits } in { $cell }

reason-settled = { $cell } holds { $digit }, which no cell that it sees can
reason-used-up = { $house } already has { $digits }
reason-block-places = { $house } has only two places for its blocks
reason-only-place = { $house } has only one place for its { $digit }
reason-blocked = { $count ->
    [one] the { $digit } at { $cells } leaves { $house } one place for its { $digit }
   *[other] the { $digit }s at { $cells } leave { $house } one place for its { $digit }
}
reason-last-cell = { $house } lacks only its { $digit }
reason-last-digit = the cells that { $cell } sees hold every number but one
reason-last-in-lines = only one number is in neither the row nor the column of { $cell }
reason-last-candidate = one pencil mark is left in { $cell }
reason-naked = in { $house }, { $cells } can hold only { $digits } between them
reason-hidden = { $house } has room for { $digits } only at { $cells }
reason-confined = the { $digit } of { $house } must be in { $cells }, which makes it the { $digit } of { $other } too
reason-needs = { $holder } needs a { $digit } in { $cells }, which leaves none for a cell that sees them all
reason-each-way-needs = { $holder }, always with a { $digit } in { $cells }
reason-leftovers = the numbers of { $lines } are those of { $regions }, which makes the numbers in { $inside } the same as those in { $outside }
reason-fish = the { $digit }s of { $base } fit only in { $cover }, which uses up the { $digit }s of those lines
reason-kite = the { $digit } of { $first } is in { $a } or { $b } and the { $digit } of { $second } is in { $c } or { $d }, but { $b } and { $c } cannot both hold it, which leaves it in { $a } or { $d }
reason-wing = either { $pivot } is { $x } and { $left } is { $z }, or { $pivot } is { $y } and { $right } is { $z }, which leaves no { $z } for a cell that sees both { $left } and { $right }

# $when is "now" if earlier steps have ruled out other ways.
reason-single-cell = { $cage } is a single cell
reason-sets = { $when ->
    [now] { $cage } can now only be { $sums }
   *[always] { $cage } can only be { $sums }
}
reason-many-sets = none of the { $count } sets of numbers left for { $cage } has { $digits }
reason-fillings = { $when ->
    [now] { $cage } can now only be { $sums }, in { $cells } as { $ways }
   *[always] { $cage } can only be { $sums }, in { $cells } as { $ways }
}
reason-many-fillings = { $cage } can be filled in { $count } ways
reason-none-has = { $fillings }, and no way of placing the numbers has { $placings }
reason-must = { $fillings }, and each way puts { $house }'s { $digits } in { $cells }
reason-holds = { $house } has room for its { $digits } only in { $cage }
reason-holds-as = { $house } has room for its { $digits } only in { $cage }, which must then be { $sums }
reason-bounds = any other number would put the target of { $cage } out of reach of its other cells

reason-sum = the sum of { $houses } is { $whole }, and the other cages there take { $fixed }, which leaves { $left } for { $parts }
reason-product = the product of { $houses } is { $whole }, and the other cages there take the factors { $fixed }, which cancel to leave { $left } for { $parts }
reason-total-alone = the whole of { $houses } makes { $left }, all of it in { $parts }
reason-splits = { $total }, possible only as { $splits }
reason-many-splits = { $total }, possible in { $count } ways
reason-others-least = the sum of { $house } is { $whole }, and the other cages there take at least { $others }, which leaves at most { $left } for { $part }
reason-others-most = the sum of { $house } is { $whole }, and the other cages there take at most { $others }, which leaves at least { $left } for { $part }
sum-of-innies = the sum of { $houses } is { $whole }, and the cages wholly inside take { $sums }, which leaves { $total } for { $cells }
sum-of-outies = the cages that cover { $houses } add up to { $sums }, which is { $whole } inside and { $total } for { $cells }
sum-recalled = the sum of { $houses } has left { $total } for { $cells }
sum-of-open-cells = { $sum }, and so { $total } for { $cells }
reason-split = { $sum }. That splits { $cage } in two, with { $total } for { $cells }
part-of-cage = { $cells } (in { $cage })
reason-parity = the sum of { $houses } is { $whole }, and { $count ->
    [0] every other cage there adds an even number
    [one] of the other cages there only { $odd } adds an odd number
   *[other] of the other cages there only { $odd } add odd numbers
}, which makes { $cells } { $parity ->
    [odd] odd
   *[even] even
}
reason-two-cages = { $first } and { $second } must put different numbers in { $house }, which can only be { $ways }
set-with-set = { $first } with { $second }

reason-window-lengths = the sum { $sum } of { $house } needs { $count ->
    [0] its blocks side by side
    [one] 1 cell between its blocks
   *[other] { $lengths } cells between its blocks
}
reason-block-ends = { $spacing }, and the blocks can stand only at { $ends }
reason-one-window = between the blocks of { $house }, { $cells } must make { $sum }
reason-window-bounds = going by the least and the most that each cell can hold, the sum { $sum } of { $house } can be made only in { $cells }, with a block on either side
reason-line = with the pencil marks that are left, the sum { $sum } of { $house } can be made only { $ways }
reason-line-counted = with the pencil marks that are left, the sum { $sum } of { $house } can be made in only { $count } ways, and the other numbers must fit around them
reason-misfits = { $line }, and the other numbers would not all fit with { $placings }
way-blocks = with blocks at { $ends }
way-sums = as { $sums } in { $cells }
empty-window = nothing between { $first } and { $last }

reason-trial = if { $cell } were { $digit }, { $chain }
reason-trial-goes-on = still supposing that { $cell } is { $digit }: { $chain }
would-go = the { $digits } of { $house } would go in { $cell }
line-would-make = { $house } would put { $digits } in { $cell }
line-would-bar = { $house } would keep { $digits } out of { $cell }
would-be = { $cell } would be { $digits }
could-not-be = { $cell } could not be { $digits }
clash = a rule would break
clash-empty = { $cell } would have no number left
clash-repeated = { $house } would have two { $digit }s
clash-no-place = { $house } would have no place for its { $digit }
clash-cage = { $cage } could not be filled
clash-clue = { $clue } could not hold
clash-sum = { $house } could not make its sum { $sum }
clash-line = { $house } could not hold two blocks and each number once

## Genres and grades

name-calcudoku = Calcudoku
name-killer = Killer
name-sudoku = Sudoku
name-doppelblock = Doppelblock
name-latin = Latin square
name-futoshiki = Futoshiki
name-skyscrapers = Skyscrapers
name-kropki = Kropki
name-windoku = Windoku
variant-jigsaw = Jigsaw { $name }
variant-diagonals = Diagonal { $name }
variant-mixture = { $name } with { $clues }
clues-greater = greater-than signs
clues-difference = white dots
clues-ratio = black dots
clues-sum = pair sums
clues-odd = odd cells
clues-even = even cells
clues-thermo = thermometers
clues-arrow = arrows
clues-whisper = whisper lines
clues-renban = renban lines
clues-palindrome = palindromes
clues-between = between lines
clues-region_sum = region sum lines
clues-quad = corner circles
clues-skyscraper = skyscrapers
clues-sandwich = sandwiches
clues-little_killer = diagonal sums
clues-distinct = shaded areas
clues-windoku = windows
clues-anti_knight = the knight's rule
clues-anti_king = the king's rule
clues-all_marked_difference = a forbidden difference
clues-all_marked_ratio = a forbidden ratio
clues-all_marked_sum = a forbidden sum
grade-easy = Easy
grade-medium = Medium
grade-hard = Hard
grade-expert = Expert
grade-guess = Trial and error

## Pages

count = { $count ->
    [one] 1 puzzle
   *[other] { $count } puzzles
}
summary = { $grades ->
    [one] { $puzzles }, { $easiest }, { $sizes }
    [many] { $puzzles } from { $easiest } to { $hardest }, { $sizes }
   *[none] { $puzzles }, { $sizes }
}
sizes = { $smallest } to { $largest }
title-mixed = Number Puzzles
volume = Volume { $number }
title-and-volume = { $title }, { $volume }
copyright = © { $year } { $author }
rights = All rights reserved. No part of this book may be reproduced without the permission of its publisher.
published-by = Published by { $publisher }
isbn = ISBN { $isbn }
promise = Every puzzle has exactly one answer.
promise-fair = Every puzzle has exactly one answer, which can be reached without guessing.
contents = Contents
chapter = Chapter { $number }
# A section's name. The grade comes in lower case, and a name that starts with it gets a capital.
section-boards = { $size } { $name }
section-graded = { $grade } { $boards }
puzzles = Puzzles
puzzle-number = Puzzle { $number }
puzzle-range = Puzzles { $first }–{ $last }
puzzle-list = Puzzles { $numbers }
rules-of = { $puzzles }:
how-to-play = How to play { $name }
example = A worked example
example-range = This small example uses only { $range }.
example-key = The shaded cells give the reason, and the darker ones get their numbers.
example-puzzle = The puzzle
example-answer = The answer
example-end = Go on in the same way until the grid is full.
lesson-step = Step { $number } of { $count }
lesson-key = The pale cells give the reason, and the darker ones get their numbers.
cell-names = Rows count from the top and columns from the left: { $cell } is the cell in row 2 and column 3.
hints = Hints
hints-lead = Each hint is for the point where its puzzle is hardest, and takes for granted what comes easily before it. A box or a diagonal is named by its first cell. A cell “sees” those that may not hold the same number.
hint-look = Look at { $places }.
hint-sum-of = the sum of { $houses }
hint-digit = So { $placed }.
hint-line = Look at { $places }: { $placed }.
no-hint = No hint.
answers = Answers
answer-key = Answer key
one-of-several = one of several
no-answer = no answer
not-known = not known
sheet = Sheet { $number }
pupil = Name
date = Date

## Dailies

weekday = { $day ->
    [1] Monday
    [2] Tuesday
    [3] Wednesday
    [4] Thursday
    [5] Friday
    [6] Saturday
   *[7] Sunday
}
month = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}
full-date = { $weekday } { $day } { $month } { $year }
yesterday = Yesterday's answer
answer-of-day = { $weekday }'s answer
answer-with-number = { $answer } (no. { $number })
answer-of-number = Answer to no. { $number }

## Techniques. Each has a name, and a few words on how to use it.

techniques = Techniques
techniques-lead = These are the steps that the puzzles of this book call for, the easiest first, each shown part of the way through one of them. Small numbers are pencil marks: what a cell could still hold.
technique-single = The last number
technique-single-how = Look at one cell, and rule out each number that a cell in line with it, or in a box with it, already holds. If just one is left, write it in.
technique-hidden = The only place
technique-hidden-how = Pick a number, and ask where it can go in one row, column or box. If there is only one place, it goes there.
technique-cage = Ways to fill a cage
technique-cage-how = List the ways to make a cage's target, and cross out those that would repeat a number where it may not repeat. A number that no way uses cannot go in the cage.
technique-clue = What a clue rules out
technique-clue-how = A dot, a sign or a line ties cells together. Try the least and the greatest number that each can hold, and cross out any that would leave another cell with none.
technique-line = Two blocks to a line
technique-line-how = Each row and column has two blocks and each number once. When both blocks are found, all other cells hold numbers; when only two places are left for them, both are blocks.
technique-scope = The gap between the blocks
technique-scope-how = A small sum needs few cells, and a large one many. Work out how far apart the blocks can be, and see which cells can never be one.
technique-bounds = The least and the most
technique-bounds-how = Add up the least and the most that the cells between two blocks could hold. Where the sum lies outside that range, the blocks cannot stand.
technique-subset = Pairs and triples
technique-subset-how = If two cells of a row, column or box can hold only the same two numbers, no other cell there gets them. If two numbers fit only in the same two cells, those cells get no others. The same goes for three or four.
technique-totals = The total of a line
technique-totals-how = Every row and every column holds the same numbers, so its sum and its product are known. Take away the cages that you know, and the rest belongs to the cells that are left.
technique-innies = Cells inside and outside
technique-innies-how = Add up the cages that nearly fill some rows, columns or boxes. The difference from their known sum is the sum of the few cells that are left over, or that stick out.
technique-gac = Every way to fill a line
technique-gac-how = Write out each way to make a line's sum that leaves room for the other numbers. What no way puts in a cell cannot go there.
technique-must = A number that must be here
technique-must-how = A row, a box or a cage may need a number in one of a few cells. You need not know which: any cell that could share a number with none of them loses it.
technique-holds = A cage that must hold a number
technique-holds-how = If a row, column or box has room for a number only inside one cage, keep only those ways to fill the cage that use it.
technique-extremes = What the other cages leave
technique-extremes-how = Add up the least, or the most, that the other cages of a line can take from its sum. That sets a limit for the cells that are left.
technique-leftovers = Leftovers
technique-leftovers-how = Some rows or columns hold the same numbers as the same count of boxes. So the cells of those boxes that stick out hold the same numbers as the cells that they leave uncovered.
technique-fish = The X-wing
technique-fish-how = If a number fits two rows only in the same two columns, those rows use it up for both columns. The same goes for three or more, and with rows and columns exchanged.
technique-kite = Two linked pairs
technique-kite-how = Find a number with just two places in each of two lines or boxes. If one place of each cannot both hold it, one of the other two must, and a cell that could share a number with neither loses it.
technique-wing = The XY-wing
technique-wing-how = Take a cell with two numbers left. If each of them would force the same third number into another cell, then a cell that could share a number with neither of those loses it.
technique-parity = Odd and even
technique-parity-how = You may not know what a cage adds up to, and still know whether that is odd or even. The known sum of a line then tells the same of the cells that are left.
technique-pair = Two cages together
technique-pair-how = Two cages in one line may not use the same number there. Set their ways side by side, and cross out any that clashes with every way of the other.
technique-probe = What if?
technique-probe-how = When nothing else helps, suppose a number in a cell that has few left, and follow a few steps in your head. If a rule breaks, that number was wrong.

## The page to play

play-choose = Puzzle
play-previous = Previous puzzle
play-next = Next puzzle
play-pencil = Pencil
play-erase = Erase
play-undo = Undo
play-check = Check
play-hint = Hint
play-restart = Start again
play-rules = Rules
play-keys = The arrow keys move, numbers write and Delete erases. Space switches to the pencil and back. Ctrl+Z undoes, and Ctrl+Y redoes.
play-keys-block = X shades a block.
play-keys-letters = A writes 10, B 11, C 12, and so on.
play-touch = Tap a cell, then a number. With Pencil on, the numbers are small notes. Hint tells more each time you tap it.
play-touch-block = The key ■ shades a block.
play-nothing-yet = There is nothing to check yet.
play-no-conflict = No rule is broken so far.
play-erase-first = Erase the number first, to make notes here.
play-cleared = The grid is cleared. Undo brings your work back.
play-onward = Next unsolved puzzle
play-who = Who are you?
play-leave = Not you?
play-forgetting = This browser is not keeping your work, so closing or reloading the page will lose it. Let it store site data, or leave private browsing.
play-no-scripts = These puzzles need a web browser with JavaScript. A preview of the file cannot play them. Open the file in a browser or, on an iPad or an iPhone, from a web address.
play-right = All correct so far.
play-wrong = The marked cells are wrong.
play-wrong-marks = The pencil marks in the marked cells leave out the right number.
play-conflict = The marked cells break a rule.
play-solved = Solved. Well done!

## Further clues. Each type has a name, a rule and its reasons.

name-of-greater = the sign { $first } > { $last }
name-of-difference = the white dot between { $first } and { $last }
name-of-ratio = the black dot between { $first } and { $last }
name-of-sum = the sum { $value } between { $first } and { $last }
name-of-odd = the grey disc at { $first }
name-of-even = the grey square at { $first }
name-of-thermo = the thermometer from { $first } to { $last }
name-of-arrow = the arrow from { $first } to { $last }
name-of-whisper = the whisper line from { $first } to { $last }
name-of-renban = the renban line from { $first } to { $last }
name-of-palindrome = the palindrome from { $first } to { $last }
name-of-between = the between line from { $first } to { $last }
name-of-region_sum = the region sum line from { $first } to { $last }
name-of-quad = the circle ({ $values }) between { $first } and { $last }
name-of-skyscraper = the skyscraper clue { $value } from { $first } to { $last }
name-of-sandwich = the sandwich { $value } from { $first } to { $last }
name-of-little_killer = the diagonal sum { $value } from { $first } to { $last }
name-of-distinct = the shaded area at { $first }
name-of-anti_knight = the knight's move rule
name-of-anti_king = the king's move rule
name-of-all_marked_difference = the rule that every difference of { $value } is marked
name-of-all_marked_ratio = the rule that every ratio of { $value } is marked
name-of-all_marked_sum = the rule that every sum of { $value } is marked

rule-greater = A sign between two cells opens towards the greater number.
rule-difference = The numbers on either side of an empty white dot differ by { $value }.
rule-difference-numbered = A number in a white dot between two cells is their difference.
rule-difference-optional = Not every possible white dot need be shown.
rule-ratio = Of the numbers on either side of an empty black dot, one is { $value } times the other.
rule-ratio-numbered = A number in a black dot says that one of its two cells is so many times the other.
rule-ratio-optional = Not every possible black dot need be shown.
rule-sum = { $value ->
    [10] The numbers on either side of an X add up to 10.
   *[5] The numbers on either side of a V add up to 5.
}
rule-sum-numbered = A boxed number between two cells is their sum.
rule-sum-optional = Not every such sum need be shown.
rule-odd = A cell with a grey disc holds an odd number.
rule-even = A cell with a grey square holds an even number.
rule-thermo = Along a thermometer, the numbers rise from the bulb.
rule-arrow = The numbers along an arrow add up to the one in its circle.
rule-whisper = Neighbours on a dashed grey line with no number differ by at least { $value }.
rule-whisper-numbered = Neighbours on a dashed grey line with a number differ by at least that number.
rule-renban = A hollow line holds consecutive numbers, each once, in any order.
rule-palindrome = The numbers on a plain grey line read the same both ways.
rule-between = The numbers on a line that joins two circles lie strictly between those in the circles.
rule-region_sum = The heavy lines cut a dotted line into pieces, which all have the same sum.
rule-quad = Each number in a circle on a corner is in the four cells around it, as often as it is listed or more.
rule-skyscraper = A plain number outside the grid counts the numbers of its row or column that, seen from there, are greater than all before them.
rule-sandwich = A number between two bars outside the grid is the sum of the numbers that stand between the least and the greatest of its row or column.
rule-little_killer = A number with an arrow outside the grid is the sum of the diagonal that it points along. Numbers may repeat there if the other rules allow.
rule-distinct = No number is twice in the shaded area.
rule-distinct-areas = No number is twice in one shaded area.
rule-distinct-lettered = No number is twice in the shaded cells that have the same capital letter.
rule-anti_knight = Cells that are a chess knight's move apart hold different numbers.
rule-anti_king = Cells that touch at a corner hold different numbers.
rule-all_marked_difference = Cells that share an edge with no dot on it do not differ by { $value }.
rule-all_marked_ratio = Of cells that share an edge with no dot on it, neither is { $value } times the other.
rule-all_marked_sum = Cells that share an edge with no sum marked on it do not add up to { $value }.

# How two cells stand to each other. It is a reason alone, or with what the other cell can hold.
relation-difference = a white dot makes { $cell } and { $other } differ by { $value }
relation-ratio = a black dot makes one of { $cell } and { $other } { $value } times the other
relation-sum = the mark between { $cell } and { $other } makes them add up to { $value }
relation-whisper = a whisper line keeps { $cell } and { $other } at least { $value } apart
relation-palindrome = a palindrome makes { $cell } the same as { $other }
relation-distinct = { $clue } keeps { $cell } different from { $other }
relation-anti_knight = { $cell } is a knight's move from { $other }
relation-anti_king = { $cell } touches { $other } at a corner
relation-all_marked_difference = with no dot between them, { $cell } and { $other } cannot differ by { $value }
relation-all_marked_ratio = with no dot between them, neither of { $cell } and { $other } is { $value } times the other
relation-all_marked_sum = with no mark between them, { $cell } and { $other } cannot add up to { $value }
reason-partner-is = { $relation }, and { $other } can only be { $digits }
reason-partner-is-not = { $relation }, and { $other } cannot be { $digits }

reason-greater = { $cell } is greater than { $other }, which is at least { $bound }
reason-lesser = { $cell } is less than { $other }, which is at most { $bound }
reason-on-clue = on { $clue }, { $reason }
reason-thermo-after = { $count ->
    [one] { $clue } has 1 cell after { $cell }
   *[other] { $clue } has { $count } cells after { $cell }
}
reason-thermo-before = { $count ->
    [one] { $clue } has 1 cell before { $cell }
   *[other] { $clue } has { $count } cells before { $cell }
}
reason-odd = the grey disc makes { $cell } odd
reason-even = the grey square makes { $cell } even
reason-equation-leaves = { $clue } makes { $left } = { $right }, which leaves { $least } for { $cell }
reason-equation-least = { $clue } makes { $left } = { $right }, and the other cells make { $cell } at least { $least }
reason-equation-most = { $clue } makes { $left } = { $right }, and the other cells make { $cell } at most { $most }
reason-equation-range = { $clue } makes { $left } = { $right }, and the other cells keep { $cell } from { $least } to { $most }
reason-equation-sums = { $clue } makes { $left } = { $right }, which the other cells cannot do with { $digits } in { $cell }
reason-renban = { $clue } holds { $count } consecutive numbers, the least of which can only be { $starts }
reason-only-place-in-clue = { $clue } needs its { $digit }, and has only { $cell } for it
reason-between-end = { $clue } must have its inner numbers strictly between { $cell } and its other end
reason-between-inner = { $clue } must have { $cell } strictly between its two ends
reason-quad = { $clue } needs { $cell } for numbers that have too few other places
reason-skyscraper = with { $digits } in { $cell }, { $clue } could not see just { $value }
reason-skyscraper-hides = with { $digits } in { $cell }, { $clue } would see too few
reason-skyscraper-one = { $clue } sees only { $cell }, which must hide all the others
reason-sandwich = with { $digits } in { $cell }, { $clue } could not be made between the { $least } and the { $most }
