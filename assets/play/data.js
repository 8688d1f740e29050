// What the file holds. A digit is a place in a puzzle's list of values, from 1, or 0 for a block.
// Cells are numbered from 0 in reading order.

export const { title, words, rules, glyphs, pupils, puzzles } = JSON.parse(document.getElementById("data").textContent);

export const BLOCK = 0;

export const symbol = (puzzle, digit) => digit === BLOCK ? "■" : String(puzzle.values[digit - 1]);

export const digitsOf = puzzle => [...(puzzle.blocks ? [BLOCK] : []), ...puzzle.values.map((_, place) => place + 1)];

export const rowOf = (puzzle, cell) => Math.floor(cell / puzzle.size);

export const columnOf = (puzzle, cell) => cell % puzzle.size;
