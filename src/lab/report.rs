//! What an experiment found: tables, plots of them, and what it means.

use std::fmt;

use serde::{Serialize, Serializer};
use serde_json::{Map, Value};

use super::stats::Histogram;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    /// What the result means for a setter.
    pub meaning: String,
    pub plots: Vec<Plot>,
    pub tables: Vec<Table>,
    /// Clock times, kept apart because no seed repeats them.
    pub timings: Vec<Table>,
    /// The figures that scripts read.
    pub headline: Map<String, Value>,
}

impl Report {
    pub(super) fn set(&mut self, key: &str, figure: impl Serialize) {
        self.headline.insert(key.into(), serde_json::json!(figure));
    }
}

/// One cell of a table.
#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    Text(String),
    Count(u64),
    /// To so many decimal places.
    Real(f64, usize),
    /// From 0 to 1, shown as a percentage.
    Share(f64),
}

impl Figure {
    pub const BLANK: Self = Self::Real(f64::NAN, 0);

    /// The number as shown: rounded, so that it is the same on every machine.
    pub fn number(&self) -> Option<f64> {
        let (value, places) = match *self {
            Self::Text(_) => return None,
            Self::Count(count) => (count as f64, 0),
            Self::Real(value, places) => (value, places),
            Self::Share(share) => (share, 3),
        };
        let scale = 10_u64.pow(places as u32) as f64;
        // Adding zero turns -0 into 0.
        value.is_finite().then(|| (value * scale).round() / scale + 0.0)
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self, self.number()) {
            (Self::Text(text), _) => f.write_str(text),
            (_, None) => f.write_str("–"),
            (Self::Count(count), _) => {
                let digits = count.to_string();
                let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
                f.write_str(&groups.collect::<Vec<_>>().join(","))
            }
            (Self::Real(_, places), Some(value)) => write!(f, "{value:.places$}"),
            (Self::Share(_), Some(share)) => write!(f, "{:.1}%", share * 100.0),
        }
    }
}

impl Serialize for Figure {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Text(text) => text.serialize(to),
            Self::Count(count) => count.serialize(to),
            Self::Real(..) | Self::Share(_) => self.number().serialize(to),
        }
    }
}

impl From<&str> for Figure {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Figure {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<u64> for Figure {
    fn from(count: u64) -> Self {
        Self::Count(count)
    }
}

impl From<usize> for Figure {
    fn from(count: usize) -> Self {
        Self::Count(count as u64)
    }
}

/// A row of figures, from anything that turns into one.
macro_rules! row {
    ($($figure:expr),* $(,)?) => {
        vec![$($crate::lab::Figure::from($figure)),*]
    };
}

pub(super) use row;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Table {
    pub title: String,
    pub columns: Vec<String>,
    pub rows: Vec<Vec<Figure>>,
}

impl Table {
    pub(super) fn new(title: impl Into<String>, columns: &[&str]) -> Self {
        let columns = columns.iter().map(ToString::to_string).collect();
        Self { title: title.into(), columns, rows: Vec::new() }
    }

    pub(super) fn push(&mut self, row: Vec<Figure>) {
        assert_eq!(row.len(), self.columns.len(), "a row of {:?}", self.title);
        self.rows.push(row);
    }

    /// Whether the column holds words, which are set to the left.
    pub fn is_text(&self, column: usize) -> bool {
        self.rows.iter().any(|row| matches!(row[column], Figure::Text(_)))
    }

    /// The named columns against the first.
    pub(super) fn plot(&self, title: &str, y_label: &str, style: Style, columns: &[&str]) -> Plot {
        let series = |&name: &&str| {
            let column = self.columns.iter().position(|known| known == name);
            let column = column.expect("the table has the columns that are plotted");
            let values = self.rows.iter().map(|row| row[column].clone()).collect();
            Series { name: name.into(), style, values }
        };
        Plot {
            title: title.into(),
            x_label: self.columns[0].clone(),
            y_label: y_label.into(),
            places: self.rows.iter().map(|row| row[0].to_string()).collect(),
            series: columns.iter().map(series).collect(),
        }
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.rows.iter().map(|row| row.iter().map(Figure::to_string).collect());
        let mut lines: Vec<Vec<String>> = [self.columns.clone()].into_iter().chain(rows).collect();
        let widest = |column: usize| lines.iter().map(|line| line[column].chars().count()).max();
        let widths: Vec<usize> = (0..self.columns.len()).filter_map(widest).collect();
        lines.insert(1, widths.iter().map(|&width| "-".repeat(width)).collect());
        writeln!(f, "{}", self.title)?;
        for line in lines {
            let padded = line.iter().zip(&widths).enumerate().map(|(column, (text, &width))| {
                if self.is_text(column) {
                    format!("{text:width$}")
                } else {
                    format!("{text:>width$}")
                }
            });
            writeln!(f, "{}", padded.collect::<Vec<_>>().join("  ").trim_end())?;
        }
        Ok(())
    }
}

/// The tables, then the meaning.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const WIDTH: usize = 88;
        self.tables.iter().chain(&self.timings).try_for_each(|table| writeln!(f, "{table}"))?;
        let mut line = String::new();
        for word in self.meaning.split(' ') {
            if line.chars().count() + word.chars().count() > WIDTH {
                writeln!(f, "{}", std::mem::take(&mut line).trim_end())?;
            }
            line.extend([word, " "]);
        }
        writeln!(f, "{}", line.trim_end())
    }
}

/// Series over evenly spaced, named places.
#[derive(Clone, Debug, PartialEq)]
pub struct Plot {
    pub title: String,
    pub x_label: String,
    pub y_label: String,
    pub places: Vec<String>,
    pub series: Vec<Series>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub name: String,
    pub style: Style,
    /// One for each place.
    pub values: Vec<Figure>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// For one series of a plot at most: two could be told apart by colour alone.
    Bars,
    /// Marks, joined.
    Line,
    /// Marks alone, where nothing lies between the places.
    Marks,
}

impl Plot {
    /// The shares of each value: the first tally as bars, the others as marks over it.
    pub(super) fn of_histograms(
        title: String,
        axes: [&str; 2],
        histograms: &[(&str, &Histogram)],
    ) -> Self {
        let is_seen =
            |value: &usize| histograms.iter().any(|(_, histogram)| histogram.count(*value) > 0);
        let highest =
            histograms.iter().map(|(_, histogram)| histogram.highest()).max().unwrap_or(0);
        let values = (0..=highest).find(is_seen).unwrap_or(0)..=highest;
        let share = |histogram: &Histogram, value| {
            if is_seen(&value) { Figure::Share(histogram.share(value)) } else { Figure::BLANK }
        };
        let series = histograms.iter().enumerate().map(|(index, &(name, histogram))| Series {
            name: name.into(),
            style: if index == 0 { Style::Bars } else { Style::Marks },
            values: values.clone().map(|value| share(histogram, value)).collect(),
        });
        let [x_label, y_label] = axes.map(String::from);
        let places = values.clone().map(|value| value.to_string()).collect();
        Self { title, x_label, y_label, places, series: series.collect() }
    }
}
