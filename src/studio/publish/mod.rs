//! The dialog that exports pages and pictures.
