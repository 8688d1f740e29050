//! Experiments on Latin squares.

mod census;
mod samplers;

pub use census::{census, latin_squares};
pub use samplers::noise_floor;

use super::Experiment;
use super::report::Plot;
use super::stats::Histogram;

pub const ALL: &[Experiment] = &[census::CENSUS, samplers::SAMPLERS];

/// The largest order whose squares can be counted while somebody waits.
pub const MAX_CENSUS: usize = 7;

pub fn plot_intercalates(order: usize, histograms: &[(&str, &Histogram)]) -> Plot {
    let title = format!("Intercalates at order {order}");
    Plot::of_histograms(title, ["Intercalates in a square", "Share of squares"], histograms)
}
