//! Pages and books, as PDF, PNG and SVG.
