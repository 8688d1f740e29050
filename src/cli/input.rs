//! Reading the FILE argument.
