// Joins the player's touches and keys to the game, and draws after each.
import { buildBoard, drawBoard, focusBoard } from "./board.js";
import { BLOCK, columnOf, glyphs, rowOf, words } from "./data.js";
import { byId } from "./dom.js";
import { catchUp, check, erase, game, hint, moveTo, openPuzzle, restart, write } from "./game.js";
import { chooseInList, list, markInList, nextUnsolved, showPlayer } from "./list.js";
import { buildPanel, drawPanel } from "./panel.js";
import { redo, sheetOf, undo } from "./progress.js";
import { conflicts, isSolved } from "./rules.js";
import { LETTERS, typeKey, typeLetter } from "./typing.js";

// In milliseconds. After so long, a 1 is a 1 and no longer the start of 12. A minus waits for ever.
const TYPING_PAUSE = 2000;
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

let hasKeyboard = !matchMedia("(pointer: coarse)").matches;

function draw() {
  if (byId("game").hidden) return;
  const { puzzle } = game, sheet = sheetOf(puzzle), isDone = isSolved(puzzle, sheet);
  catchUp(sheet);
  const wrong = game.faults.size > 0 ? game.faults : conflicts(puzzle, sheet);
  markInList(puzzle);
  byId("onward").hidden = !isDone || nextUnsolved() < 0;
  byId("board").classList.toggle("solved", isDone);
  // The message comes first, as it can take room from the board.
  drawPanel(sheet, wrong, { isDone, hasKeyboard });
  drawBoard(sheet, wrong);
}

// The action is handed the number that was being typed, if one was.
function act(action) {
  const { pending } = game;
  Object.assign(game, { pending: null, remark: "" });
  action(pending);
  const begun = game.pending;
  if (begun?.isNumber) setTimeout(() => game.pending === begun && act(() => {}), TYPING_PAUSE);
  draw();
}

function start(place) {
  chooseInList(place);
  openPuzzle(list.puzzles[place]);
  buildBoard(game.puzzle, cell => act(() => moveTo(cell)));
  buildPanel(game.puzzle, digit => act(() => write(digit)));
}

function startPlayer() {
  const place = showPlayer();
  game.isPencil = false;
  if (place !== null) act(() => start(place));
}

const BUTTONS = {
  previous: () => start(byId("choose").selectedIndex - 1),
  next: () => start(byId("choose").selectedIndex + 1),
  onward: () => start(nextUnsolved()),
  leave: () => { location.hash = ""; },
  pencil: () => { game.isPencil = !game.isPencil; },
  undo: () => undo(game.puzzle),
  erase,
  check,
  hint,
  restart,
};

function step([down, right]) {
  const { puzzle, cursor } = game, wrapped = line => (line + puzzle.size) % puzzle.size;
  moveTo(wrapped(rowOf(puzzle, cursor) + down) * puzzle.size + wrapped(columnOf(puzzle, cursor) + right));
}

// None for a key that is the browser's, or that works the control which Tab has reached.
function actionOfKey({ key, target, altKey, ctrlKey, metaKey, shiftKey }) {
  const letter = key.toLowerCase(), isInList = target === byId("choose");
  if (altKey) return null;
  if (ctrlKey || metaKey) {
    if (letter === "y" || letter === "z" && shiftKey) return () => redo(game.puzzle);
    return letter === "z" ? BUTTONS.undo : null;
  }
  if (ARROWS[key]) return isInList ? null : () => step(ARROWS[key]);
  if (/^[-0-9]$/.test(key)) return pending => typeKey(key, pending);
  if (letter.length === 1 && LETTERS.includes(letter)) return () => typeLetter(letter);
  if (letter === "x" && game.puzzle.blocks) return () => write(BLOCK);
  if (key === "Delete" || key === "Backspace") return pending => pending?.isNumber === false || erase();
  return key === " " && !target.matches("select, button:not(#cells *)") ? BUTTONS.pencil : null;
}

function onKey(event) {
  const action = byId("game").hidden ? null : actionOfKey(event);
  if (!action) return;
  event.preventDefault();
  hasKeyboard = true;
  act(action);
  focusBoard();
}

// A control that is clicked gives the keys back to the board. One that a key worked keeps them.
function onClick({ target, detail }) {
  if (detail > 0 && target.closest("button")) focusBoard();
}

function onStorage({ key }) {
  const puzzle = list.puzzles.find(each => key?.endsWith(each.key));
  if (puzzle) markInList(puzzle);
  draw();
}

// Not before the first frame: Chromium may cut a page off from storage if it asks while loading.
requestAnimationFrame(() => {
  document.body.insertAdjacentHTML("beforeend", glyphs);
  for (const id of ["previous", "next", "choose"]) byId(id).setAttribute("aria-label", words[id]);
  for (const id of ["pencil", "erase", "undo", "check", "hint", "restart", "rules", "onward", "leave", "who", "forgetting"]) {
    byId(id).textContent = words[id];
  }
  for (const [id, action] of Object.entries(BUTTONS)) byId(id).onclick = () => act(action);
  byId("choose").onchange = () => {
    act(() => start(byId("choose").selectedIndex));
    focusBoard();
  };
  byId("game").addEventListener("click", onClick);
  addEventListener("keydown", onKey);
  addEventListener("storage", onStorage);
  addEventListener("hashchange", startPlayer);
  addEventListener("resize", draw);
  byId("no-scripts").hidden = true;
  startPlayer();
});
