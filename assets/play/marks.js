// Sets pencil marks as large as the free part of their cell allows.

// In pixels. Marks that would be smaller end in an ellipsis, and the keys show them all.
const SMALLEST_MARK = 9;
// From this size up there is room to part single digits.
const SPACED_MARK = 11;
const MARK_LEADING = 0.95;

const ruler = document.createElement("canvas").getContext("2d");
ruler.font = "100px system-ui, sans-serif";

// Gives null if they do not fit.
function wrap(marks, separator, size, room) {
  const fits = line => ruler.measureText(line).width * size / 100 <= room.width, lines = [];
  for (const mark of marks) {
    const longer = lines[lines.length - 1] + separator + mark;
    if (lines.length > 0 && fits(longer)) lines[lines.length - 1] = longer;
    else lines.push(mark);
  }
  const mostLines = Math.max(Math.floor(room.height / (size * MARK_LEADING)), size > SMALLEST_MARK ? 0 : 1);
  return lines.length <= mostLines && lines.every(fits) ? lines.join("\n") : null;
}

// Where some number has two characters, commas part the marks, so that 1 and 2 never read as 12.
export function fitMarks(marks, hasLongNumbers, room) {
  const separator = size => hasLongNumbers ? "," : size >= SPACED_MARK ? " " : "";
  for (let size = Math.floor(room.cell * 0.32); size > SMALLEST_MARK; size--) {
    const text = wrap(marks, separator(size), size, room);
    if (text !== null) return { text, size };
  }
  for (let count = marks.length; count > 0; count--) {
    const shown = marks.slice(0, count);
    if (count < marks.length) shown[count - 1] += "…";
    const text = wrap(shown, separator(SMALLEST_MARK), SMALLEST_MARK, room);
    if (text !== null) return { text, size: SMALLEST_MARK };
  }
  return { text: "…", size: SMALLEST_MARK };
}
