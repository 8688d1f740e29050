//! The studio's work for one frame.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use cagewright::internals::*;
use cpu_time::ThreadTime;
use egui::{
    Context, Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, RawInput, Rect, TouchPhase,
    pos2, vec2,
};

use super::{Benchmark, generate, millis};

pub const ALL: &[Benchmark] = &[("window", window)];

/// The input of each frame, by its number.
type Use<'a> = &'a dyn Fn(usize) -> Vec<Event>;

const PUZZLES: usize = 100_000;
const FRAMES: usize = 300;

/// Layout, painting and tessellation on the window's thread, while the bank is being checked.
fn window() {
    let ctx = Context::default();
    let mut studio = Studio::unattached(&ctx, bank());
    let mut frame = |events: Vec<Event>| {
        let screen_rect = Some(Rect::from_min_max(pos2(0.0, 0.0), pos2(1920.0, 1080.0)));
        let start = ThreadTime::now();
        let mut output = ctx
            .run_ui(RawInput { screen_rect, events, ..RawInput::default() }, |ui| studio.show(ui));
        output.textures_delta.clear();
        drop(ctx.tessellate(output.shapes, output.pixels_per_point));
        millis(start.elapsed())
    };
    let point = |turn: usize| vec![Event::PointerMoved(pos2(600.0 + turn as f32, 400.0))];
    let scroll = |_| {
        let wheel = Event::MouseWheel {
            unit: MouseWheelUnit::Point,
            delta: vec2(0.0, -400.0),
            phase: TouchPhase::Move,
            source: MouseWheelSource::Wheel,
            modifiers: Modifiers::NONE,
        };
        vec![Event::PointerMoved(pos2(100.0, 400.0)), wheel]
    };
    let edit = |_| vec![key(Key::R, Modifiers::NONE)];
    let on_page = |page| move |turn| [vec![key(page, Modifiers::COMMAND)], point(turn)].concat();
    let in_table =
        |turn| [vec![key(Key::B, Modifiers::COMMAND | Modifiers::SHIFT)], scroll(turn)].concat();
    let uses: [(&str, Use); 6] = [
        ("pointing at the board", &point),
        ("scrolling the bank", &scroll),
        ("an edit in every frame", &edit),
        ("the path, with candidates", &on_page(Key::Num3)),
        ("the key clues", &on_page(Key::Num4)),
        ("scrolling the table", &in_table),
    ];
    println!(
        "A 16x16 Calcudoku, a bank of {PUZZLES}, 1920x1080, {FRAMES} frames each. Target: 8 ms."
    );
    println!("{:<28}{:>10}{:>10}", "ms for a frame", "median", "95%");
    for (name, events) in uses {
        frame(events(0));
        // Time for the page's job, so that the frames have its results to draw.
        thread::sleep(Duration::from_secs(3));
        let times: Vec<f64> = (0..FRAMES).map(|turn| frame(events(turn))).collect();
        println!(
            "{name:<28}{:>10.2}{:>10.2}",
            percentile(times.iter().copied(), 50),
            percentile(times.iter().copied(), 95)
        );
    }
}

fn key(key: Key, modifiers: Modifiers) -> Event {
    Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }
}

/// Separate entries over twenty boards, the first of them 16x16.
fn bank() -> Arc<Bank> {
    let board = |seed| generate(CALCUDOKU, &Options::new(if seed == 0 { 16 } else { 9 }), seed);
    let boards: Vec<_> = (0..20).map(board).collect();
    let entries =
        boards.iter().cycle().take(PUZZLES).cloned().map(Entry::new).map(Arc::new).collect();
    Arc::new(Bank { entries, ..Bank::default() })
}
