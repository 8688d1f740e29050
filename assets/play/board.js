// Shows the board: the puzzle's picture, the player's digits under it, and what is lit.
import { columnOf, rowOf, symbol, words } from "./data.js";
import { byId, element } from "./dom.js";
import { game } from "./game.js";
import { fitMarks } from "./marks.js";

const percent = share => `${share * 100}%`;

export function buildBoard(puzzle, onChoose) {
  const [left, top, width, height] = puzzle.grid.map(percent);
  const labels = id => Array.from({ length: puzzle.size }, (_, line) => element("span", words[id].replace("{number}", line + 1)));
  byId("board").style.setProperty("--aspect", puzzle.grid[3] / puzzle.grid[2]);
  byId("board").style.setProperty("--size", puzzle.size);
  byId("picture").innerHTML = puzzle.picture;
  Object.assign(byId("rows").style, { top, height });
  byId("rows").replaceChildren(...labels("row"));
  Object.assign(byId("columns").style, { left, width });
  byId("columns").replaceChildren(...labels("column"));
  Object.assign(byId("cells").style, { left, top, width, height });
  byId("cells").classList.toggle("caged", puzzle.cages.length > 0);
  byId("cells").replaceChildren(...puzzle.givens.map((_, cell) => element("button", "", { onclick: () => onChoose(cell) })));
}

export const focusBoard = () => byId("cells").children[game.cursor].focus({ preventScroll: true });

// They keep clear of the cell's clue, and of dashes and dots on its edges. `side` is in pixels.
function marksIn(cell, marks, side) {
  const { puzzle } = game, top = Math.max(puzzle.inset, puzzle.tops[cell] ?? 0);
  const room = { cell: side, width: side * (1 - 2 * puzzle.inset), height: side * (1 - top - puzzle.inset) };
  const { text, size } = fitMarks(marks, puzzle.values.some(value => String(value).length > 1), room);
  const box = element("span", text, { className: "marks" });
  Object.assign(box.style, { inset: percent(puzzle.inset), top: percent(top), fontSize: `${size}px` });
  return box;
}

function contentsOf(cell, { digit, marks }, side) {
  const { puzzle, pending } = game, symbols = marks.map(mark => symbol(puzzle, mark));
  const begun = cell === game.cursor && pending ? pending.text + "_" : null;
  if (puzzle.givens[cell] !== null) return "";
  if (begun && !game.isPencil) return begun;
  if (digit !== null) return symbol(puzzle, digit);
  if (begun && !pending.isNumber) symbols.unshift(begun);
  return symbols.length > 0 ? marksIn(cell, symbols, side) : "";
}

// For a screen reader: its name, what it holds, and every clue that speaks of it.
function describe(cell, { digit, marks }) {
  const { puzzle } = game;
  const name = words.cell.replace("{row}", rowOf(puzzle, cell) + 1).replace("{column}", columnOf(puzzle, cell) + 1);
  const symbols = (digit === null ? marks : [digit]).map(each => symbol(puzzle, each)).join(" ");
  const held = digit === null && symbols ? `${words.pencil} ${symbols}` : symbols;
  const clues = puzzle.clues.filter(([, cells]) => cells.includes(cell)).map(([clue]) => clue);
  return [name, held, ...clues].filter(Boolean).join(", ");
}

export function drawBoard(sheet, wrong) {
  const { puzzle } = game, { around = [], named = [] } = game.stages[game.stage] ?? {};
  const side = byId("cells").getBoundingClientRect().width / puzzle.size;
  sheet.forEach((contents, cell) => {
    const button = byId("cells").children[cell];
    button.replaceChildren(contentsOf(cell, contents, side));
    button.className = named.includes(cell) ? "named" : around.includes(cell) ? "around" : "";
    button.setAttribute("aria-label", describe(cell, contents));
    button.setAttribute("aria-invalid", wrong.has(cell));
    button.setAttribute("aria-current", cell === game.cursor);
    button.tabIndex = cell === game.cursor ? 0 : -1;
  });
  for (const [id, lineOf] of [["rows", rowOf], ["columns", columnOf]]) {
    const lines = named.map(cell => lineOf(puzzle, cell));
    [...byId(id).children].forEach((label, line) => label.classList.toggle("named", lines.includes(line)));
  }
}
