// Numbers that take more than one key, such as 12 and -2.
import { game, write } from "./game.js";
import { undo } from "./progress.js";

// Letters stand for the numbers from 10, as A to F do in hexadecimal.
export const LETTERS = "abcdefghijk";

const digitFor = text => game.puzzle.values.map(String).indexOf(text) + 1;

const startsNumber = text => game.puzzle.values.some(value => String(value).startsWith(text));

const startsLongerNumber = text => game.puzzle.values.some(value => String(value).startsWith(text) && String(value) !== text);

// With the pencil, a 1 and a 2 are two marks. Anywhere else they are 12, if the puzzle has that.
function goesOn(pending, key) {
  if (!pending || !startsNumber(pending.text + key)) return false;
  return !(game.isPencil && digitFor(pending.text) && digitFor(key));
}

// `pending` is what the key before this one left.
export function typeKey(key, pending) {
  const isLonger = goesOn(pending, key), text = isLonger ? pending.text + key : key;
  if (isLonger && pending.hasWritten) undo(game.puzzle);
  const hasWritten = digitFor(text) > 0 && write(digitFor(text));
  if (startsLongerNumber(text)) game.pending = { text, hasWritten, isNumber: digitFor(text) > 0 };
}

export function typeLetter(letter) {
  const digit = digitFor(String(10 + LETTERS.indexOf(letter)));
  if (digit) write(digit);
}
