//! Parallel work whose results are taken in order, so that threads have no say in the outcome.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

/// Works on the items on all threads of the current pool, and hands each result to `take` as soon as
/// those before it have been. The first error ends the work.
pub fn in_order<I: Send, T: Send, E: Send>(
    items: impl Iterator<Item = I> + Send,
    work: impl Fn(I) -> T + Sync,
    take: impl FnMut(T) -> Result<(), E> + Send,
) -> Result<(), E> {
    // The index that is due next, or none after an error; and the results that came early.
    let queue = Mutex::new((Some(0), BTreeMap::new(), take));
    items.enumerate().par_bridge().try_for_each(|(index, item)| {
        let result = work(item);
        let (due, early, take) = &mut *queue.lock().unwrap_or_else(PoisonError::into_inner);
        early.insert(index, result);
        while let Some((index, result)) = due.and_then(|due| early.remove_entry(&due)) {
            *due = None;
            take(result)?;
            *due = Some(index + 1);
        }
        Ok(())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_come_in_order_up_to_the_first_error() {
        let mut taken = Vec::new();
        let take = |number| (number < 900).then(|| taken.push(number)).ok_or(number);
        assert_eq!(in_order(0.., |number: u32| number, take), Err(900));
        assert!(taken.into_iter().eq(0..900));
    }
}
