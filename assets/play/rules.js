// Which cells of a sheet break a rule.
import { BLOCK, digitsOf } from "./data.js";

const sum = numbers => numbers.reduce((all, it) => all + it, 0n);
const product = numbers => numbers.reduce((all, it) => all * it, 1n);
const without = (numbers, place) => numbers.filter((_, other) => other !== place);

// Every value that some order of the numbers gives as a tower. All those past 64 bits count as one.
function towers(numbers, known = new Map()) {
  const key = numbers.toSorted().join(), huge = 2n ** 65n;
  if (numbers.length === 1) return numbers;
  if (!known.has(key)) {
    const raised = (base, power) => base > 1n && power > 64n ? huge : power === huge ? base : base ** power;
    const all = numbers.flatMap((base, place) =>
      towers(without(numbers, place), known).filter(power => base || power).map(power => raised(base, power)));
    known.set(key, [...new Set(all.map(value => value < huge ? value : huge))]);
  }
  return known.get(key);
}

const makes = {
  "+": (numbers, target) => sum(numbers) === target,
  "*": (numbers, target) => product(numbers) === target,
  "-": (numbers, target) => 2n * numbers.reduce((a, b) => a > b ? a : b) - sum(numbers) === target,
  "/": (numbers, target) => numbers.some((top, place) => {
    const rest = product(without(numbers, place));
    return rest !== 0n && top === target * rest;
  }),
  "%": ([a, b], target) => (b !== 0n && a % b === target) || (a !== 0n && b % a === target),
  "^": (numbers, target) => towers(numbers).includes(target),
  "|": (numbers, target) => numbers.reduce((a, b) => a | b) === target,
};

// Whether the values of its cells meet a further clue, by its type. Each type adds its own.
export const holds = {};

export function conflicts(puzzle, sheet) {
  const found = new Set(), at = cell => sheet[cell].digit;
  const add = cells => cells.forEach(cell => found.add(cell));
  const isFull = cells => cells.every(cell => at(cell) !== null);
  const numbers = cells => cells.map(cell => BigInt(puzzle.values[at(cell) - 1]));
  const line = (first, step) => Array.from({ length: puzzle.size }, (_, place) => first + place * step);
  const lines = line(0, 1).flatMap(number => [line(number * puzzle.size, 1), line(number, puzzle.size)]);
  for (const cells of [...lines, ...puzzle.distinct]) {
    for (const digit of digitsOf(puzzle)) {
      const holding = cells.filter(cell => at(cell) === digit);
      if (holding.length > (digit === BLOCK ? puzzle.blocks : 1)) add(holding);
    }
  }
  for (const [cells, target, signs] of puzzle.cages) {
    if (isFull(cells) && ![...signs].some(sign => makes[sign](numbers(cells), BigInt(target)))) add(cells);
  }
  for (const [cells, target] of puzzle.sums) {
    const blocks = cells.filter(cell => at(cell) === BLOCK);
    const between = cells.filter(cell => cell > blocks[0] && cell < blocks[1]);
    if (blocks.length === 2 && isFull(between) && sum(numbers(between)) !== BigInt(target)) add([...blocks, ...between]);
  }
  for (const { type, values, groups, regions } of puzzle.further) {
    for (const cells of groups.filter(isFull)) {
      if (!holds[type](numbers(cells).map(Number), values, regions)) add(cells);
    }
  }
  return found;
}

export const isSolved = (puzzle, sheet) => sheet.every(({ digit }) => digit !== null) && conflicts(puzzle, sheet).size === 0;
