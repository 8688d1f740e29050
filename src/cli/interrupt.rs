//! Ctrl-C, SIGTERM and SIGHUP: the first stops the work in hand in good order, and a second ends
//! the program.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::engine::Cancel;
use crate::files::disk;

const INTERRUPTED: i32 = 130;
/// Signals closer together than this count as one, because `timeout` and some shells send each twice.
const REPEAT_WINDOW: Duration = Duration::from_millis(500);

struct Signals {
    in_hand: Option<Cancel>,
    last: Option<Instant>,
}

static SIGNALS: Mutex<Signals> = Mutex::new(Signals { in_hand: None, last: None });

/// Call this before any file is written, and before any thread is started.
pub fn listen() {
    if ctrlc::try_set_handler(interrupt).is_err() {
        // Our parent has us ignore a signal, as `nohup` does with SIGHUP. The handler takes all
        // three or none, so SIGHUP is blocked instead, here and in every later thread.
        #[cfg(unix)]
        let _ = nix::sys::signal::SigSet::from(nix::sys::signal::SIGHUP).thread_block();
        // Without a handler a signal ends the program at once, which harms no saved file.
        let _ = ctrlc::set_handler(interrupt);
    }
}

/// The flag that the next signal raises.
pub fn watch() -> Cancel {
    let cancel = Cancel::default();
    SIGNALS.lock().unwrap_or_else(PoisonError::into_inner).in_hand = Some(cancel.clone());
    cancel
}

fn interrupt() {
    let mut signals = SIGNALS.lock().unwrap_or_else(PoisonError::into_inner);
    if signals.last.is_some_and(|last| last.elapsed() < REPEAT_WINDOW) {
        return;
    }
    signals.last = Some(Instant::now());
    match signals.in_hand.take() {
        Some(cancel) => cancel.cancel(),
        None => disk::exit_without_temporaries(INTERRUPTED),
    }
}
