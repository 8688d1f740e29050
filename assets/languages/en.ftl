# Every word that Cagewright prints, in Fluent syntax: https://projectfluent.org/fluent/guide/
# A file of your own needs only the messages that it changes.

# Picks the rules for plurals, and the forms of characters.
language-tag = en

## Lists

comma = { ", " }
and = { " and " }
or = { " or " }
semicolon = { "; " }
between-sentences = { " " }
more = { $count } more

## The parts of a board

cell = r{ $row }c{ $column }
row-label = r{ $number }
column-label = c{ $number }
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
cage = the { $clue } cage at { $cell }
cage-without-clue = the cage at { $cell }
clue-given = the { $digit } at { $cell }
clue-block = the block at { $cell }
clue-sum = the sum { $sum } of { $house }
block = a block
both-blocks = both blocks
second-block = the second block

## Rules

range = the numbers 1 to { $last }
ranges = the numbers 1 to { $last } at { $size }, and so on up to 1 to { $top } at { $largest }
rule-latin-square = Fill the grid with { $range }, so that each appears once in every row and once in every column.
rule-listed-numbers = Fill the grid with the numbers listed below it, so that each appears once in every row and once in every column.
rule-cages = The heavy lines mark out cages. The numbers in a cage must make its target, using the sign shown.
rule-repeats = A number may repeat in a cage, but not in a row or a column.
rule-one-cell = A cage of one cell simply holds its target.
rule-clueless = A cage with no target may hold any numbers.
rule-uncaged = Shaded cells are in no cage, and may hold any numbers.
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
rule-diagonals = Each long diagonal that is marked also holds each number exactly once.
rule-killer = The dashed lines mark out cages. No number repeats in a cage, and its numbers add up to any sum in its corner.
rule-pieces = Pieces that are marked with the same letter make one cage.

## Steps. Each is one of the reasons below, and what follows from it.

step = { $reason }, so { $conclusion }.
step-givens = Write in the givens: { $placed }.
step-singles = The rest goes cell by cell, each the last that fits: { $placed }.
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
reason-last-candidate = one pencil mark is left in { $cell }
reason-naked = in { $house }, { $cells } can hold only { $digits } between them
reason-hidden = in { $house }, { $digits } fit only in { $cells }
reason-confined = the { $digit } of { $house } must be in { $cells }, which makes it the { $digit } of { $other } too
reason-fish = in { $base }, { $digit } fits only in { $cover }, which uses up the { $digit }s of those lines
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
reason-bounds = any other number would put the target of { $cage } out of reach of its other cells

reason-sum = the sum of { $houses } is { $whole }, and the other cages there take { $fixed }, which leaves { $left } for { $parts }
reason-product = the product of { $houses } is { $whole }, and the other cages there take the factors { $fixed }, which cancel to leave { $left } for { $parts }
reason-total-alone = the whole of { $houses } makes { $left }, all of it in { $parts }
reason-splits = { $total }, possible only as { $splits }
reason-many-splits = { $total }, possible in { $count } ways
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
reason-misfits = { $line }, and the other numbers would not all fit with { $placings }
way-blocks = with blocks at { $ends }
way-sums = as { $sums } in { $cells }
empty-window = nothing between { $first } and { $last }

reason-trial = if { $cell } were { $digit }, { $chain }
would-go = the { $digits } of { $house } would go in { $cell }
line-would-make = { $house } would make { $cell } { $digits }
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
copyright = © { $year } { $author }
published-by = Published by { $publisher }
isbn = ISBN { $isbn }
promise = Every puzzle has exactly one answer.
promise-fair = Every puzzle has exactly one answer, which can be reached without guessing.
contents = Contents
chapter = Chapter { $number }
puzzles = Puzzles
puzzle-number = Puzzle { $number }
puzzle-range = Puzzles { $first }–{ $last }
puzzle-list = Puzzles { $numbers }
rules-of = { $puzzles }:
how-to-play = How to play { $name }
example = A worked example
example-range = This small example uses only { $range }.
example-puzzle = The puzzle
example-begun = After step { $number }
example-answer = The answer
example-end = Go on in the same way until the grid is full.
cell-names = Rows count from the top and columns from the left: { $cell } is the cell in row 2 and column 3.
hints = Hints
hints-lead = Each hint is for the hardest point of its puzzle. The grid shows what can be written in by then, and shades where to look.
no-hint = No hint.
answers = Answers
answer-key = Answer key
one-of-several = one of several
no-answer = no answer
not-known = not known
sheet = Sheet { $number }
pupil = Name
date = Date
yesterday = Yesterday's answer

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
play-keys = The arrow keys move, numbers write, X shades a block and Delete erases. Space switches to the pencil and back, and Ctrl+Z undoes.
play-right = All correct so far.
play-wrong = The marked cells are wrong.
play-conflict = The marked cells break a rule.
play-solved = Solved. Well done!

## Further clues. Each type has a name, a rule and its reasons.

clue-greater = the sign { $greater } > { $lesser }
rule-greater = A sign between two cells opens towards the greater number.
reason-greater = { $cell } is greater than { $other }, which is at least { $bound }
reason-lesser = { $cell } is less than { $other }, which is at most { $bound }
