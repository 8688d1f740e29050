// What is wrong on a sheet, and which of a puzzle's hints comes next. Each hint rests only on the
// digits of those before it. A stage is a sentence, with the cells that it names and those around.

// The cells that differ from the answer. A page with no answer knows only the digits of its hints,
// and goes by those only if a hint is wanted.
export function mistakes(puzzle, sheet, { isForHint }) {
  const ofHints = isForHint ? puzzle.hints.flatMap(hint => hint.placed) : [];
  const known = puzzle.answer ? [...puzzle.answer.entries()] : ofHints;
  const isWrong = ([cell, right]) => {
    const { digit, marks } = sheet[cell];
    return digit === null ? isForHint && marks.length > 0 && !marks.includes(right) : digit !== right;
  };
  return known.filter(isWrong).map(([cell]) => cell);
}

// Whether the player's digits and marks already leave out these digits, which are one bit each.
function isKnown(sheet, ruledOut) {
  return ruledOut.length > 0 && ruledOut.every(([cell, bits]) => {
    const { digit, marks } = sheet[cell];
    return digit !== null || marks.length > 0 && marks.every(mark => (bits >> mark & 1) === 0);
  });
}

// Where to look, why, and the digit. There are none if no hint is left.
export function stagesOfHint(puzzle, sheet) {
  const isOpen = cell => sheet[cell].digit === null;
  const hint = puzzle.hints.find(({ digit }) => digit.named.some(isOpen));
  if (!hint) {
    // One-cell cages may still be uncopied. That is the first step of the first hint.
    const [first] = puzzle.hints;
    return first?.placed.some(([cell]) => isOpen(cell)) ? first.why.slice(0, 1) : [];
  }
  const news = hint.why.filter((step, place) => place === hint.why.length - 1 || !isKnown(sheet, step.ruledOut));
  return [hint.look, ...news, hint.digit];
}
