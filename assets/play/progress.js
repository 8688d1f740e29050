// A player's work on a puzzle. Each step reads it from storage afresh, so two tabs share one board.
// A sheet has a digit or null, and the pencil marks, for each cell. An edit is a list of
// [cell, its new contents].
import { recall, remember } from "./storage.js";

const MOST_UNDONE = 100;

export const blankSheet = puzzle => puzzle.givens.map(digit => ({ digit, marks: [] }));

// Pages of every release keep it under this key, in this form.
export function sheetOf(puzzle) {
  const stored = recall(puzzle.key);
  return stored?.length === puzzle.givens.length ? stored : blankSheet(puzzle);
}

export const hasWork = (puzzle, sheet) => sheet.some(({ digit, marks }, cell) => digit !== puzzle.givens[cell] || marks.length > 0);

export const cursorOf = puzzle => recall("cursor " + puzzle.key) ?? 0;

export const keepCursor = (puzzle, cell) => remember("cursor " + puzzle.key, cell);

export const historyOf = puzzle => recall("history " + puzzle.key) ?? { undo: [], redo: [] };

export const isSame = (first, second) => first.digit === second.digit && first.marks.join() === second.marks.join();

// Gives the edit that takes it back, which is empty if nothing changed.
function applyEdit(puzzle, edit) {
  const sheet = sheetOf(puzzle);
  const changes = edit.filter(([cell, contents]) => !isSame(sheet[cell], contents));
  const inverse = changes.map(([cell]) => [cell, sheet[cell]]);
  for (const [cell, contents] of changes) sheet[cell] = contents;
  remember(puzzle.key, sheet);
  return inverse;
}

// Says whether anything changed.
export function change(puzzle, edit) {
  const inverse = applyEdit(puzzle, edit);
  if (inverse.length === 0) return false;
  remember("history " + puzzle.key, { undo: [...historyOf(puzzle).undo, inverse].slice(-MOST_UNDONE), redo: [] });
  return true;
}

function replay(puzzle, from, to) {
  const history = historyOf(puzzle);
  if (history[from].length === 0) return;
  history[to].push(applyEdit(puzzle, history[from].pop()));
  remember("history " + puzzle.key, history);
}

export const undo = puzzle => replay(puzzle, "undo", "redo");

export const redo = puzzle => replay(puzzle, "redo", "undo");
