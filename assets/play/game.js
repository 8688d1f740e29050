// The open puzzle, and what a player can do to it.
import { digitsOf, words } from "./data.js";
import { mistakes, stagesOfHint } from "./hints.js";
import { blankSheet, change, cursorOf, hasWork, isSame, keepCursor, sheetOf } from "./progress.js";
import { conflicts } from "./rules.js";

export const game = {
  puzzle: null,
  cursor: 0,
  isPencil: false,
  // The contents of each cell that a check found wrong. It stays marked while it has those.
  faults: new Map(),
  // The stages of the hint that is being told, and the place of the one in sight.
  stages: [],
  stage: 0,
  // The start of a number that the next key may go on with.
  pending: null,
  // Stands until the next thing that the player does.
  remark: "",
};

export function openPuzzle(puzzle) {
  Object.assign(game, { puzzle, cursor: cursorOf(puzzle), faults: new Map(), stages: [], pending: null });
}

export function moveTo(cell) {
  game.cursor = cell;
  keepCursor(game.puzzle, cell);
}

// Forgets the faults that are mended, and a hint that has been taken. While faults are marked in
// place of conflicts, the wrong digits of a new conflict join them.
export function catchUp(sheet) {
  for (const [cell, contents] of game.faults) {
    if (!isSame(sheet[cell], contents)) game.faults.delete(cell);
  }
  const clashing = game.faults.size > 0 ? conflicts(game.puzzle, sheet) : new Set();
  for (const cell of mistakes(game.puzzle, sheet, { isForHint: false })) {
    if (clashing.has(cell)) game.faults.set(cell, sheet[cell]);
  }
  const wanted = game.stages[game.stages.length - 1]?.named ?? [];
  if (wanted.every(cell => sheet[cell].digit !== null)) game.stages = [];
}

// Says whether the board changed.
export function write(digit) {
  const { puzzle, cursor } = game, held = sheetOf(puzzle)[cursor];
  if (puzzle.givens[cursor] !== null) return false;
  if (!game.isPencil) return change(puzzle, [[cursor, { digit, marks: held.marks }]]);
  if (held.digit !== null) {
    game.remark = words["erase-first"];
    return false;
  }
  const marks = digitsOf(puzzle).filter(other => held.marks.includes(other) !== (other === digit));
  return change(puzzle, [[cursor, { digit: null, marks }]]);
}

// The digit goes first, and then the marks.
export function erase() {
  const { puzzle, cursor } = game, { digit, marks } = sheetOf(puzzle)[cursor];
  if (puzzle.givens[cursor] === null) change(puzzle, [[cursor, { digit: null, marks: digit === null ? [] : marks }]]);
}

export function restart() {
  game.stages = [];
  if (change(game.puzzle, [...blankSheet(game.puzzle).entries()])) game.remark = words.cleared;
}

// Says whether the board is in order.
function findFaults(sheet, purpose) {
  game.faults = new Map(mistakes(game.puzzle, sheet, purpose).map(cell => [cell, sheet[cell]]));
  const isInOrder = game.faults.size === 0 && conflicts(game.puzzle, sheet).size === 0;
  if (!isInOrder) game.stages = [];
  return isInOrder;
}

export function check() {
  const { puzzle } = game, sheet = sheetOf(puzzle);
  if (!findFaults(sheet, { isForHint: false })) return;
  const hasDigits = hasWork(puzzle, sheet.map(({ digit }) => ({ digit, marks: [] })));
  game.remark = !hasDigits ? words["nothing-yet"] : puzzle.answer ? words.right : words["no-conflict"];
}

// A mistake comes first. Then each press tells more.
export function hint() {
  const sheet = sheetOf(game.puzzle);
  if (!findFaults(sheet, { isForHint: true })) return;
  const stages = stagesOfHint(game.puzzle, sheet);
  const later = stages.indexOf(game.stages[game.stage]) + 1;
  Object.assign(game, { stages, stage: later < stages.length ? later : 0 });
  if (stages.length === 0) game.remark = words.stuck;
}
