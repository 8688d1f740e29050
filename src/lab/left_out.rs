//! Leave-one-out runs over a ladder's techniques.

use crate::engine::Technique;

/// What each run leaves out: first nothing, then each technique in turn.
pub fn left_out(techniques: &[Technique]) -> impl Iterator<Item = Option<Technique>> {
    [None].into_iter().chain(techniques.iter().copied().map(Some))
}

pub fn without(techniques: &[Technique], gone: Option<Technique>) -> Vec<Technique> {
    techniques.iter().copied().filter(|&technique| Some(technique) != gone).collect()
}
