//! Opening, saving and remembering.
