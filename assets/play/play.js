"use strict";
// A digit is a place in the puzzle's list of values, from 1, or 0 for a block.
const { title, language, words, rules, glyphs, puzzles } = JSON.parse(document.getElementById("data").textContent);
const $ = id => document.getElementById(id);
const element = (tag, text, more) => Object.assign(document.createElement(tag), { textContent: text }, more);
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

// Whether the values of its cells meet a further clue, by its type. The types are added below this script.
const holds = {};

let puzzle, sheet, undoStack, cursor, asked, typed;
const isPencil = () => $("pencil").getAttribute("aria-pressed") === "true";
const symbol = digit => digit === 0 ? "■" : String(puzzle.values[digit - 1]);
const digits = () => [...(puzzle.blocks ? [0] : []), ...puzzle.values.map((_, place) => place + 1)];
const blank = () => puzzle.givens.map(digit => ({ digit, marks: [] }));

// A browser may refuse storage; the page then works, but forgets.
function remember(key, value) {
  try { localStorage.setItem("cagewright " + key, JSON.stringify(value)); } catch {}
}
function recall(key) {
  try { return JSON.parse(localStorage.getItem("cagewright " + key)); } catch { return null; }
}

function conflicts() {
  const found = new Set(), at = cell => sheet[cell].digit;
  const add = cells => cells.forEach(cell => found.add(cell));
  const isFull = cells => cells.every(cell => at(cell) !== null);
  const numbers = cells => cells.map(cell => BigInt(puzzle.values[at(cell) - 1]));
  const line = (first, step) => Array.from({ length: puzzle.size }, (_, place) => first + place * step);
  const lines = line(0, 1).flatMap(number => [line(number * puzzle.size, 1), line(number, puzzle.size)]);
  for (const cells of [...lines, ...puzzle.distinct]) {
    for (const digit of digits()) {
      const holding = cells.filter(cell => at(cell) === digit);
      if (holding.length > (digit === 0 ? puzzle.blocks : 1)) add(holding);
    }
  }
  for (const [cells, target, signs] of puzzle.cages) {
    if (isFull(cells) && ![...signs].some(sign => makes[sign](numbers(cells), BigInt(target)))) add(cells);
  }
  for (const [cells, target] of puzzle.sums) {
    const blocks = cells.filter(cell => at(cell) === 0);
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

// The cells that differ from the answer. A page with no answer goes by the rules, and by its hints if one is wanted.
function mistakes({ withMarks = false } = {}) {
  const known = puzzle.answer ? [...puzzle.answer.entries()] : withMarks ? puzzle.hints.flatMap(hint => hint.placed) : [];
  const isWrong = ([cell, right]) => {
    const { digit, marks } = sheet[cell];
    return digit === null ? withMarks && marks.length > 0 && !marks.includes(right) : digit !== right;
  };
  return new Set([...known.filter(isWrong).map(([cell]) => cell), ...(puzzle.answer ? [] : conflicts())]);
}

// Whether the player's digits and marks already leave out these digits, which are one bit each.
function isKnown(ruledOut) {
  return ruledOut.length > 0 && ruledOut.every(([cell, bits]) => {
    const { digit, marks } = sheet[cell];
    return digit !== null || marks.length > 0 && marks.every(mark => (bits >> mark & 1) === 0);
  });
}

function draw({ message, wrong = conflicts(), hinted = [] } = {}) {
  const isSolved = wrong.size === 0 && sheet.every(cell => cell.digit !== null);
  sheet.forEach(({ digit, marks }, cell) => {
    const button = $("cells").children[cell];
    const text = digit === null ? marks.map(symbol).join(" ") : symbol(digit);
    const name = words.cell.replace("{row}", Math.floor(cell / puzzle.size) + 1).replace("{column}", cell % puzzle.size + 1);
    button.textContent = puzzle.givens[cell] === null ? text : "";
    button.classList.toggle("marks", digit === null);
    button.classList.toggle("hinted", hinted.includes(cell));
    const further = puzzle.further.filter(clue => clue.cells.includes(cell)).map(clue => `, ${clue.name}`);
    button.setAttribute("aria-label", `${name} ${puzzle.clues[cell] ?? ""} ${text}${further.join("")}`);
    button.setAttribute("aria-invalid", wrong.has(cell));
    button.setAttribute("aria-current", cell === cursor);
    button.tabIndex = cell === cursor ? 0 : -1;
  });
  $("board").classList.toggle("solved", isSolved);
  $("status").textContent = isSolved ? words.solved : message ?? (wrong.size ? words.conflict : "");
}

function show(next) {
  sheet = next;
  remember(puzzle.key, sheet);
  draw();
}

function change(next) {
  undoStack.push(sheet);
  show(next);
}

function write(digit) {
  if (puzzle.givens[cursor] !== null) return;
  let { digit: held, marks } = sheet[cursor];
  if (digit === null) [held, marks] = [null, held === null ? [] : marks];
  else if (isPencil()) [held, marks] = [null, digits().filter(it => marks.includes(it) !== (it === digit))];
  else held = digit;
  change(sheet.map((cell, place) => place === cursor ? { digit: held, marks } : cell));
}

// A key that goes on with the last, as the 2 of 12 does, takes back what that one wrote.
function type(key) {
  const starts = text => puzzle.values.some(value => String(value).startsWith(text));
  const goesOn = typed.text && typed.sheet === sheet && performance.now() - typed.time < 1500 && starts(typed.text + key);
  const text = goesOn ? typed.text + key : key, place = puzzle.values.map(String).indexOf(text);
  if (goesOn && typed.before !== sheet) sheet = undoStack.pop();
  const before = sheet;
  if (place >= 0) write(place + 1);
  typed = { text, before, sheet, time: performance.now() };
}

function select(cell) {
  [cursor, typed] = [cell, {}];
  $("cells").children[cell].focus({ preventScroll: true });
  draw();
}

// The sample is a drawing of ours, and never holds a user's text.
function ruleLine([text, sample]) {
  const line = element("p", text);
  line.insertAdjacentHTML("afterbegin", sample);
  return line;
}

function start(index) {
  $("choose").selectedIndex = index;
  remember("last " + puzzles[0].key, index);
  [puzzle, undoStack, cursor, asked, typed] = [puzzles[index], [], 0, {}, {}];
  sheet = recall(puzzle.key) ?? blank();
  const [left, top, width, height] = puzzle.grid.map(share => share + "%");
  Object.assign($("cells").style, { left, top, width, height, gridTemplate: `repeat(${puzzle.size}, minmax(0, 1fr)) / repeat(${puzzle.size}, minmax(0, 1fr))` });
  $("cells").style.setProperty("--size", puzzle.size);
  $("cells").className = puzzle.cages.length ? "" : "centred";
  $("cells").replaceChildren(...sheet.map((_, cell) => element("button", "", { onclick: () => select(cell) })));
  $("picture").innerHTML = puzzle.picture;
  $("keys").replaceChildren(...digits().map(digit => element("button", symbol(digit), { onclick: () => write(digit) })));
  $("rule-list").replaceChildren(...[...puzzle.rules.map(rule => rules[rule]), [words.keys, ""]].map(ruleLine));
  $("hint").disabled = puzzle.hints.length === 0;
  $("previous").disabled = index === 0;
  $("next").disabled = index === puzzles.length - 1;
  draw();
}

const actions = {
  previous: () => start($("choose").selectedIndex - 1),
  next: () => start($("choose").selectedIndex + 1),
  pencil: () => $("pencil").setAttribute("aria-pressed", !isPencil()),
  erase: () => write(null),
  undo: () => undoStack.length && show(undoStack.pop()),
  restart: () => change(blank()),
  check() {
    const wrong = mistakes();
    draw({ message: wrong.size ? words.wrong : words.right, wrong });
  },
  // A mistake comes first. Then each press tells more: where to look, why, and the digit.
  hint() {
    const wrong = mistakes({ withMarks: true });
    if (wrong.size) return draw({ message: words.wrong, wrong });
    const hint = puzzle.hints.find(({ placed }) => placed.some(([cell]) => sheet[cell].digit === null));
    if (!hint) return draw({ message: words.stuck });
    const told = hint.why.filter(([, , ruledOut], place) => place === hint.why.length - 1 || !isKnown(ruledOut));
    const stages = [[hint.look, hint.cells], ...told, [hint.digit, hint.placed.map(([cell]) => cell)]];
    asked = { hint, stage: asked.hint === hint ? (asked.stage + 1) % stages.length : 0 };
    const [text, hinted] = stages[asked.stage];
    draw({ message: `${asked.stage + 1}/${stages.length} ${text}`, hinted });
  },
};

function press(event) {
  const { key, target } = event, { size } = puzzle;
  const move = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[key];
  if (target === $("choose") || event.altKey) return;
  if (event.ctrlKey || event.metaKey) {
    if (key.toLowerCase() !== "z") return;
    actions.undo();
  } else if (move) select((Math.floor(cursor / size) + move[0] + size) % size * size + (cursor + move[1] + size) % size);
  else if (/^[-0-9]$/.test(key)) type(key);
  else if (key.toLowerCase() === "x" && puzzle.blocks) write(0);
  else if (key === "Delete" || key === "Backspace") write(null);
  else if (key === " " && !target.closest("aside, nav")) actions.pencil();
  else return;
  event.preventDefault();
}

// Not before the first frame: Chromium may cut a page off from storage if it asks while loading.
requestAnimationFrame(() => {
  document.documentElement.lang = language;
  document.title = document.querySelector("h1").textContent = title;
  document.body.insertAdjacentHTML("beforeend", glyphs);
  for (const [id, action] of Object.entries(actions)) $(id).onclick = action;
  for (const id of ["previous", "next", "choose"]) $(id).setAttribute("aria-label", words[id]);
  for (const id of ["pencil", "erase", "undo", "check", "hint", "restart", "rules"]) $(id).textContent = words[id];
  puzzles.forEach(({ name }) => $("choose").append(element("option", name)));
  $("choose").onchange = () => start($("choose").selectedIndex);
  document.addEventListener("keydown", press);
  start(Math.min(recall("last " + puzzles[0].key) ?? 0, puzzles.length - 1));
});
