// Shows what stands beside the board: the keys, the tools, the message, the rules and the help.
import { digitsOf, rules, symbol, words } from "./data.js";
import { byId, element } from "./dom.js";
import { game } from "./game.js";
import { hasWork, historyOf } from "./progress.js";
import { isForgetting } from "./storage.js";
import { LETTERS } from "./typing.js";

const MOST_KEYS_ACROSS = 9;

// The sample is a drawing of ours, and never holds a user's text.
function ruleLine([text, sample]) {
  const line = element("p", text);
  line.insertAdjacentHTML("afterbegin", sample);
  return line;
}

export function buildPanel(puzzle, onKey) {
  const digits = digitsOf(puzzle), keyRows = Math.ceil(digits.length / MOST_KEYS_ACROSS);
  byId("keys").style.setProperty("--across", Math.ceil(digits.length / keyRows));
  byId("keys").replaceChildren(...digits.map(digit => element("button", symbol(puzzle, digit), { onclick: () => onKey(digit) })));
  byId("rule-list").replaceChildren(...puzzle.rules.map(rule => ruleLine(rules[rule])));
}

function help(puzzle, hasKeyboard) {
  if (!hasKeyboard) return [words.touch, puzzle.blocks ? words["touch-block"] : ""];
  const hasLetters = puzzle.values.some(value => LETTERS[value - 10]);
  return [words.keys, puzzle.blocks ? words["keys-block"] : "", hasLetters ? words["keys-letters"] : ""];
}

function message(wrong, isDone) {
  const stage = game.stages[game.stage];
  if (isDone) return words.solved;
  if (game.remark) return game.remark;
  if (game.faults.size > 0) return [...game.faults.values()].some(({ digit }) => digit !== null) ? words.wrong : words["wrong-marks"];
  if (stage) return `${game.stage + 1}/${game.stages.length} ${stage.text}`;
  return wrong.size > 0 ? words.conflict : "";
}

// A screen reader says a message again whenever it is set, even to the same words.
function say(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

export function drawPanel(sheet, wrong, { isDone, hasKeyboard }) {
  const { puzzle } = game, { digit, marks } = sheet[game.cursor];
  digitsOf(puzzle).forEach((each, place) => {
    byId("keys").children[place].classList.toggle("marked", digit === null && marks.includes(each));
  });
  byId("pencil").setAttribute("aria-pressed", game.isPencil);
  byId("undo").disabled = historyOf(puzzle).undo.length === 0;
  byId("restart").disabled = !hasWork(puzzle, sheet);
  byId("hint").disabled = puzzle.hints.length === 0 || isDone;
  byId("forgetting").hidden = !isForgetting();
  say("status", message(wrong, isDone));
  say("help", help(puzzle, hasKeyboard).join(" ").trim());
}
