//! Histograms and averages. An average of nothing is NaN, which tables show as a blank.

use std::collections::BTreeMap;

use crate::engine::Candidates;

/// A fair sample strays further than this many standard errors about once in 370 times.
pub const SIGNIFICANT: f64 = 3.0;
/// With fewer draws, the normal curve says too little.
pub const ENOUGH: u64 = 10;

/// What a difference shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difference {
    TooFewDraws,
    WithinNoise,
    Lower,
    Higher,
}

impl Difference {
    /// `errors` is in standard errors; `draws` is the size of the smaller sample.
    pub fn of(errors: f64, draws: u64) -> Self {
        match errors {
            _ if draws < ENOUGH || errors.is_nan() => Self::TooFewDraws,
            _ if errors < -SIGNIFICANT => Self::Lower,
            _ if errors > SIGNIFICANT => Self::Higher,
            _ => Self::WithinNoise,
        }
    }
}

/// By how many standard errors the first group's share exceeds the second's: the two-proportion
/// z-test.
pub fn errors_between<T: Copy>(first: &[T], second: &[T], holds: impl Fn(T) -> bool + Copy) -> f64 {
    let pooled = share(first.iter().chain(second).copied(), holds);
    let variance = pooled * (1.0 - pooled) * (1.0 / first.len() as f64 + 1.0 / second.len() as f64);
    (share(first.iter().copied(), holds) - share(second.iter().copied(), holds)) / variance.sqrt()
}

/// How often each value came up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Histogram(pub BTreeMap<usize, u64>);

impl Histogram {
    pub fn add(&mut self, value: usize, times: u64) {
        *self.0.entry(value).or_default() += times;
    }

    pub fn total(&self) -> u64 {
        self.0.values().sum()
    }

    pub fn count(&self, value: usize) -> u64 {
        self.0.get(&value).copied().unwrap_or(0)
    }

    pub fn share(&self, value: usize) -> f64 {
        self.count(value) as f64 / self.total() as f64
    }

    pub fn highest(&self) -> usize {
        self.0.keys().next_back().copied().unwrap_or(0)
    }

    fn average(&self, of: impl Fn(f64) -> f64) -> f64 {
        let weighted = self.0.iter().map(|(&value, &times)| of(value as f64) * times as f64);
        weighted.sum::<f64>() / self.total() as f64
    }

    pub fn mean(&self) -> f64 {
        self.average(|value| value)
    }

    /// The standard error of the mean of so many draws from this distribution.
    pub fn error_of(&self, draws: u64) -> f64 {
        let mean = self.mean();
        (self.average(|value| (value - mean) * (value - mean)) / draws as f64).sqrt()
    }

    /// How many standard errors a sample's mean lies above the mean of this distribution.
    pub fn errors_to(&self, sample: &Self) -> f64 {
        (sample.mean() - self.mean()) / self.error_of(sample.total())
    }

    /// Total variation: the share of draws that would have to move to make the two alike.
    pub fn distance(&self, other: &Self) -> f64 {
        let values = 0..=self.highest().max(other.highest());
        values.map(|value| (self.share(value) - other.share(value)).abs()).sum::<f64>() / 2.0
    }
}

impl FromIterator<usize> for Histogram {
    fn from_iter<I: IntoIterator<Item = usize>>(values: I) -> Self {
        let mut histogram = Self::default();
        for value in values {
            histogram.add(value, 1);
        }
        histogram
    }
}

pub fn mean<T>(items: impl IntoIterator<Item = T>, value: impl Fn(T) -> f64) -> f64 {
    let add = |(sum, count), item| (sum + value(item), count + 1.0);
    let (sum, count) = items.into_iter().fold((0.0, 0.0), add);
    sum / count
}

pub fn share<T>(items: impl IntoIterator<Item = T>, holds: impl Fn(T) -> bool) -> f64 {
    mean(items, |item| f64::from(holds(item)))
}

/// The value that `percent` of the values do not exceed.
pub fn percentile(values: impl IntoIterator<Item = f64>, percent: usize) -> f64 {
    let mut sorted: Vec<f64> = values.into_iter().collect();
    sorted.sort_by(f64::total_cmp);
    let place = (sorted.len() * percent).div_ceil(100).saturating_sub(1);
    sorted.get(place).copied().unwrap_or(f64::NAN)
}

/// The share of cells that have one candidate left.
pub fn pinned(candidates: &Candidates) -> f64 {
    share(candidates.values(), |digits| !digits.is_open())
}

pub fn is_finished(candidates: &Candidates) -> bool {
    candidates.values().iter().all(|digits| !digits.is_open())
}
