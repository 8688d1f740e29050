//! Calcudoku as text: Keen IDs, label maps, cage lists and links.
