// The browser's storage. What it refuses is held until the page closes.

const PREFIX = "cagewright ";
const unstored = new Map();

export const isForgetting = () => unstored.size > 0;

export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unstored.delete(key);
  } catch {
    unstored.set(key, JSON.stringify(value));
  }
}

export function recall(key) {
  try {
    return JSON.parse(unstored.get(key) ?? localStorage.getItem(PREFIX + key));
  } catch {
    return null;
  }
}
