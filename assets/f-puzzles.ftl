# The English rules that read otherwise at f-puzzles, which draws these clues in its own way.

rule-cages = The dashed lines mark out cages. The numbers in a cage must make its target, using the sign shown.
rule-uncaged = Some cells are in no cage.
rule-whisper = Neighbours on a green line with no number differ by at least { $value }.
rule-whisper-numbered = Neighbours on a green line with a number differ by at least that number.
rule-renban = A pink line holds consecutive numbers, each once, in any order.
rule-region_sum = The heavy lines cut a blue line into pieces, which all have the same sum.
rule-skyscraper = A number in a circle outside the grid counts the numbers of its row or column that, seen from there, are greater than all before them.
rule-sandwich = A plain number outside the grid is the sum of the numbers that stand between the least and the greatest of its row or column.
rule-distinct-areas = No number is twice in the shaded cells whose outlines have the same capital letter.
rule-distinct-lettered = { rule-distinct-areas }
