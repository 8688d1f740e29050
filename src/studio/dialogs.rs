//! The dialogs over the window.

use egui::Context;

use super::actions::{Controls, Palette};
use super::command::Command;
use super::generator::{Generated, Generator};
use super::new_board::Order;
use super::publish::{self, Publisher};
use super::widgets::Tone;
use super::{aims, help};
use crate::genres::puzzle::Kind;

/// A dialog that forgets everything when it closes.
pub enum Passing {
    NewBoard(Order),
    Palette(Palette),
    Aims,
    Shortcuts,
    Rules(Kind),
    Welcome,
}

#[derive(Default)]
pub struct Dialogs {
    pub passing: Option<Passing>,
    pub generator: Generator,
    pub publisher: Publisher,
}

impl Dialogs {
    pub fn show(&mut self, ctx: &Context, controls: &mut Controls) {
        let closed = self.passing.take_if(|passing| match passing {
            Passing::NewBoard(order) => order.show(ctx, controls.queue),
            Passing::Palette(palette) => palette.show(ctx, controls),
            Passing::Aims => aims::show(ctx, controls),
            Passing::Shortcuts => help::shortcuts(ctx),
            Passing::Rules(kind) => help::rules(ctx, kind),
            Passing::Welcome => help::welcome(ctx, controls.queue),
        });
        if closed.is_some() {
            ctx.request_repaint();
        }
        let bank = controls.now.document.bank();
        controls.queue.extend(self.generator.show(ctx, bank).into_iter().flat_map(added));
        match self.publisher.show(ctx) {
            Some(publish::Event::Notice(text)) => {
                controls.queue.push(Command::tell(Tone::Plain, text))
            }
            Some(publish::Event::Generated(generated)) => controls.queue.extend(added(generated)),
            None => {}
        }
    }
}

fn added(Generated { entries, recipe, notice }: Generated) -> [Command; 2] {
    [
        Command::Append { label: "Generate".into(), entries, recipe },
        Command::tell(Tone::Plain, notice),
    ]
}
