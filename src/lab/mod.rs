//! Experiments on the engine.
