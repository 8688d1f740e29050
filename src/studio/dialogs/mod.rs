//! The dialogs over the window.

mod compare;
mod generator;
pub mod help;
mod keep_numbers;
mod limits;
mod new_board;
mod publish;

pub use compare::Comparison;
pub use keep_numbers::KeepNumbers;

use egui::Context;

use self::generator::Generator;
use self::publish::Publisher;
use super::actions::{Controls, Palette};
use super::files::{Picked, Picker};
use super::model::NewBoard;
use super::widgets::set_covered;
use crate::engine::Kind;

/// A dialog that forgets everything when it closes.
pub enum Modal {
    NewBoard(NewBoard),
    Palette(Palette),
    KeepNumbers(Box<KeepNumbers>),
    Compare(Box<Comparison>),
    Limits,
    Shortcuts,
    Rules(Kind),
    Welcome,
}

#[derive(Default)]
pub struct Dialogs {
    pub modal: Option<Modal>,
    pub generator: Generator,
    pub publisher: Publisher,
}

impl Dialogs {
    /// Call it before anything reads the keys.
    pub fn take_keys(&mut self, ctx: &Context) {
        match &mut self.modal {
            Some(Modal::Palette(palette)) => palette.take_keys(ctx, 0),
            Some(_) => {}
            None => self.modal = Palette::summoned(ctx).map(Modal::Palette),
        }
        set_covered(ctx, self.modal.is_some());
    }

    pub fn show(&mut self, ctx: &Context, controls: &mut Controls) {
        let closed = self.modal.take_if(|modal| match modal {
            Modal::NewBoard(order) => new_board::show(order, ctx, controls.queue),
            Modal::Palette(palette) => palette.show(ctx, controls),
            Modal::KeepNumbers(dialog) => dialog.show(ctx, controls),
            Modal::Compare(comparison) => comparison.show(ctx, controls),
            Modal::Limits => limits::show(ctx, controls),
            Modal::Shortcuts => help::shortcuts(ctx),
            Modal::Rules(kind) => help::rules(ctx, kind),
            Modal::Welcome => help::welcome(ctx, controls.queue),
        });
        if closed.is_some() {
            ctx.request_repaint();
        }
        let bank = controls.now.document.bank();
        controls.queue.extend(self.generator.show(ctx, bank));
        controls.queue.extend(self.publisher.show(ctx));
    }
}

/// Shows the picker in the slot, and empties the slot once it has an answer.
fn picked(slot: &mut Option<Picker>, ctx: &Context) -> Option<Picked> {
    let picked = slot.as_mut()?.show(ctx)?;
    *slot = None;
    Some(picked)
}
