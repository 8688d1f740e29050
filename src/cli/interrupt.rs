//! Ctrl-C, SIGTERM and SIGHUP: the first stops the work in hand in good order, and a second ends the program.

use std::sync::{Mutex, Once, PoisonError};

use crate::engine::Cancel;

const INTERRUPTED: i32 = 130;

static IN_HAND: Mutex<Option<Cancel>> = Mutex::new(None);

/// The flag that the next of them raises.
pub fn watch() -> Cancel {
    static LISTEN: Once = Once::new();
    // Without a handler a signal ends the program at once, which harms no file.
    LISTEN.call_once(|| drop(ctrlc::set_handler(interrupt)));
    IN_HAND.lock().unwrap_or_else(PoisonError::into_inner).insert(Cancel::default()).clone()
}

fn interrupt() {
    match IN_HAND.lock().unwrap_or_else(PoisonError::into_inner).take() {
        Some(cancel) => cancel.cancel(),
        None => std::process::exit(INTERRUPTED),
    }
}
