// The pupils of a class, and the list of one player's puzzles.
import { pupils, puzzles, title } from "./data.js";
import { byId, element } from "./dom.js";
import { hasWork, sheetOf } from "./progress.js";
import { isSolved } from "./rules.js";
import { recall, remember } from "./storage.js";

const MARKS = { solved: "✓ ", started: "◐ ", fresh: "" };

// The player's puzzles, and how far each has come.
export const list = { puzzles: [], states: [] };

function stateOf(puzzle) {
  const sheet = sheetOf(puzzle);
  return isSolved(puzzle, sheet) ? "solved" : hasWork(puzzle, sheet) ? "started" : "fresh";
}

export function markInList(puzzle) {
  const place = list.puzzles.indexOf(puzzle);
  list.states[place] = stateOf(puzzle);
  byId("choose").options[place].textContent = MARKS[list.states[place]] + puzzle.name;
}

// The pupil is in the address, and not in storage: a reload keeps them, and the next one to open
// the file is asked. Gives the place of the puzzle to start with, or null while nobody is chosen.
export function showPlayer() {
  const pupil = Number(location.hash.slice(1)) - 1, name = pupils[pupil];
  const isAsking = pupils.length > 0 && name === undefined;
  byId("class").hidden = !isAsking;
  byId("game").hidden = isAsking;
  byId("leave").hidden = name === undefined;
  for (const heading of document.querySelectorAll("h1")) heading.textContent = name ?? title;
  if (isAsking) {
    byId("pupils").replaceChildren(...pupils.map(pupilButton));
    return null;
  }
  list.puzzles = puzzles.filter(puzzle => name === undefined || puzzle.pupil === pupil);
  list.states = list.puzzles.map(stateOf);
  byId("choose").replaceChildren();
  list.puzzles.forEach((puzzle, place) => byId("choose").append(element("option", MARKS[list.states[place]] + puzzle.name)));
  return Math.min(recall("last " + list.puzzles[0].key) ?? 0, list.puzzles.length - 1);
}

const pupilButton = (name, place) => element("button", name, { dir: "auto", onclick: () => { location.hash = place + 1; } });

export function chooseInList(place) {
  remember("last " + list.puzzles[0].key, place);
  byId("choose").selectedIndex = place;
  byId("previous").disabled = place === 0;
  byId("next").disabled = place === list.puzzles.length - 1;
}

// The place of the next puzzle that is not solved, going round to the first; or -1.
export function nextUnsolved() {
  const isUnsolved = state => state !== "solved";
  const later = list.states.findIndex((state, place) => place > byId("choose").selectedIndex && isUnsolved(state));
  return later >= 0 ? later : list.states.findIndex(isUnsolved);
}
