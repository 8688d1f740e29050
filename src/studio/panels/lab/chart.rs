//! A plot on the screen. Each series has a shape of its own as well as a colour.

use egui::{Color32, RichText, Ui};
use egui_plot::{Bar, BarChart, GridMark, HoverPosition, Line, MarkerShape, PlotUi, Points};

use crate::lab::{Figure, Plot, Series, Style};
use crate::studio::theme::Colours;
use crate::studio::widgets::bold;

const HEIGHT: f32 = 250.0;
/// The room that one character of a label under the plot needs.
const LETTER_WIDTH: f32 = 7.0;
const Y_AXIS_WIDTH: f32 = 80.0;
const NARROWEST: f32 = 460.0;

/// Each marker, and the character that stands for it in the legend.
const MARKS: [(MarkerShape, char); 6] = [
    (MarkerShape::Circle, '●'),
    (MarkerShape::Square, '■'),
    (MarkerShape::Up, '▲'),
    (MarkerShape::Diamond, '◆'),
    (MarkerShape::Down, '▼'),
    (MarkerShape::Cross, '✕'),
];

#[derive(Clone, Copy)]
struct Dress {
    colour: Color32,
    marker: MarkerShape,
    sign: char,
}

fn dresses(plot: &Plot, colours: &Colours) -> Vec<Dress> {
    let purple = colours.accent.lerp_to_gamma(colours.bad, 0.5);
    let inks = [colours.accent, colours.warning, colours.good, colours.bad, purple, colours.text];
    let mut marks = inks.into_iter().zip(MARKS).cycle();
    let dress = |style| match style {
        // Bars behind other series stand back.
        Style::Bars if plot.series.len() > 1 => (colours.weak, (MarkerShape::Square, '▮')),
        Style::Bars => (colours.accent, (MarkerShape::Square, '▮')),
        Style::Line | Style::Marks => marks.next().expect("the cycle is endless"),
    };
    let styles = plot.series.iter().map(|series| series.style);
    styles.map(dress).map(|(colour, (marker, sign))| Dress { colour, marker, sign }).collect()
}

pub fn show(ui: &mut Ui, plot: &Plot) {
    let colours = Colours::of(ui);
    let dresses = dresses(plot, colours);
    ui.label(bold(&plot.title));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for (series, dress) in plot.series.iter().zip(&dresses) {
            ui.label(RichText::new(dress.sign).color(dress.colour));
            ui.label(&series.name);
            ui.add_space(8.0);
        }
    });
    let values = plot.series.iter().flat_map(|series| &series.values);
    let highest = values.filter_map(Figure::number).fold(0.0, f64::max);
    let top = if highest > 0.0 { highest * 1.08 } else { 1.0 };
    ui.visuals_mut().extreme_bg_color = colours.sheet;
    axes(plot, top, ui.available_width()).grid_color(colours.border).show(ui, |canvas| {
        canvas.set_plot_bounds_x(-0.6..=plot.places.len() as f64 - 0.4);
        canvas.set_plot_bounds_y(-0.04 * top..=top);
        for (index, dress) in dresses.into_iter().enumerate() {
            draw(canvas, plot, index, dress);
        }
    });
}

/// A frame that stays still, so that the page scrolls over it.
fn axes(plot: &Plot, top: f64, width: f32) -> egui_plot::Plot<'_> {
    let mut values = plot.series.iter().flat_map(|series| &series.values);
    let in_shares = values.any(|figure| matches!(figure, Figure::Share(_)));
    let every = (labels_width(plot) / (width - Y_AXIS_WIDTH).max(1.0)).ceil().max(1.0) as usize;
    egui_plot::Plot::new(&plot.title)
        .height(HEIGHT)
        .x_axis_label(plot.x_label.as_str())
        .y_axis_label(plot.y_label.as_str())
        .y_axis_min_width(52.0)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .show_crosshair(false)
        .show_grid([false, true])
        .x_grid_spacer(move |_| marks((0..plot.places.len()).step_by(every).map(|x| x as f64)))
        .y_grid_spacer(move |_| marks(round_steps(top)))
        .x_axis_formatter(|mark, _| {
            plot.places.get(mark.value as usize).cloned().unwrap_or_default()
        })
        .y_axis_formatter(move |mark, _| {
            if in_shares {
                format!("{}%", trimmed(mark.value * 100.0))
            } else {
                trimmed(mark.value)
            }
        })
        .label_formatter(|hover| readout(plot, hover))
}

fn draw(canvas: &mut PlotUi, plot: &Plot, index: usize, Dress { colour, marker, .. }: Dress) {
    let Series { name, style, values } = &plot.series[index];
    // Lone marks stand side by side, so that equal ones do not hide each other.
    let lone =
        |series: &[Series]| series.iter().filter(|one| one.style == Style::Marks).count() as f64;
    let (before, all) = (lone(&plot.series[..index]), lone(&plot.series));
    let spread = (plot.places.len() as f64 / 40.0).min(0.8 / all);
    let shift = if *style == Style::Marks { (before - (all - 1.0) / 2.0) * spread } else { 0.0 };
    let point = |(x, figure): (usize, &Figure)| Some([x as f64 + shift, figure.number()?]);
    let points: Vec<[f64; 2]> = values.iter().enumerate().filter_map(point).collect();
    match style {
        Style::Bars => {
            let bar = |&[x, y]: &[f64; 2]| {
                Bar::new(x, y).width(0.8).fill(colour.gamma_multiply(0.35)).stroke((1.0, colour))
            };
            let bars = BarChart::new(name, points.iter().map(bar).collect());
            return canvas.bar_chart(bars.allow_hover(false));
        }
        Style::Line => canvas.line(Line::new(name, points.clone()).color(colour).width(1.5)),
        Style::Marks => {}
    }
    let radius = if plot.places.len() > 20 { 4.0 } else { 5.5 };
    // The other shapes are drawn inside the circle, and would look smaller.
    let radius = if marker == MarkerShape::Circle { radius * 0.8 } else { radius * 1.1 };
    canvas.points(Points::new(name, points).color(colour).shape(marker).radius(radius));
}

/// The width in which no word under the plot need be left out. Numbers may be.
pub fn least_width(plot: &Plot) -> f32 {
    let has_words = plot.places.iter().any(|place| place.contains(char::is_alphabetic));
    if has_words { NARROWEST.max(labels_width(plot) + Y_AXIS_WIDTH) } else { NARROWEST }
}

fn labels_width(plot: &Plot) -> f32 {
    let longest = plot.places.iter().map(|place| place.chars().count()).max().unwrap_or(0);
    plot.places.len() as f32 * (longest as f32 * LETTER_WIDTH + 8.0)
}

/// Marks that are all drawn in full, however close they stand.
fn marks(values: impl Iterator<Item = f64>) -> Vec<GridMark> {
    values.map(|value| GridMark { value, step_size: f64::from(f32::MAX).sqrt() }).collect()
}

/// From 0 to `top` in about five round steps.
fn round_steps(top: f64) -> impl Iterator<Item = f64> {
    let unit = 10_f64.powf((top / 6.0).log10().floor());
    let step =
        [1.0, 2.0, 5.0].into_iter().find(|times| times * unit * 6.0 >= top).unwrap_or(10.0) * unit;
    (0..).map(move |count| f64::from(count) * step).take_while(move |&value| value <= top)
}

fn trimmed(value: f64) -> String {
    format!("{value:.4}").trim_end_matches('0').trim_end_matches('.').into()
}

/// Every series at the place under the pointer.
fn readout(plot: &Plot, hover: &HoverPosition) -> Option<String> {
    let (HoverPosition::NearDataPoint { position, .. } | HoverPosition::Elsewhere { position }) =
        hover;
    let place = position.x.round() as usize;
    let head = format!("{}: {}", plot.x_label, plot.places.get(place)?);
    let lines =
        plot.series.iter().map(|series| format!("\n{}: {}", series.name, series.values[place]));
    Some([head].into_iter().chain(lines).collect())
}
