//! Doppelblock: digits and two blocks in each line, and the sums between the blocks.
