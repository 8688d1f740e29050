// Shorthands for the page's elements.

export const byId = id => document.getElementById(id);

export const element = (tag, text, properties) => Object.assign(document.createElement(tag), { textContent: text }, properties);
