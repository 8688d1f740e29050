//! The cages of one puzzle as they were typed, and the genre that they make.

use super::clue::add_cage;
use crate::engine::{BoxShape, Cell, Op, Target, Verdict};
use crate::files::formats::account::Taken;
use crate::files::formats::found::Found;
use crate::files::formats::heading::Heading;
use crate::files::formats::lines::{Line, TextError};
use crate::files::formats::reading::Reading;
use crate::files::formats::sketch::Sketch;
use crate::genres::{CALCUDOKU, KILLER};
use crate::setter::typed_clue::Sign;

pub struct TypedCage<'a> {
    pub line: Line<'a>,
    /// They are on the board, and in no other cage.
    pub cells: Vec<Cell>,
    pub clue: Option<(u64, Sign)>,
}

pub struct TypedCages<'a> {
    pub start: Line<'a>,
    pub size: usize,
    pub cages: Vec<TypedCage<'a>>,
    pub readings: Vec<Reading>,
    pub taken: Vec<Taken>,
}

impl<'a> TypedCages<'a> {
    pub fn new(start: Line<'a>, size: usize) -> Self {
        Self { start, size, cages: Vec::new(), readings: Vec::new(), taken: Vec::new() }
    }

    /// As a Calcudoku, until `push_cages` settles the genre.
    pub fn sketch(self, heading: &Heading, found: &Found) -> Result<Sketch, TextError> {
        let sketch = Sketch::under(heading, CALCUDOKU, self.size);
        let mut sketch = sketch.map_err(|why| self.start.fault(why))?;
        found.set_digits(&mut sketch);
        let mark = self.punctuation(&sketch);
        for reading in self.readings.into_iter().chain(mark.map(Reading::Punctuation)) {
            sketch.note(reading);
        }
        for TypedCage { line, cells, clue } in self.cages {
            let is_mark = |sign: Sign| mark.is_some() && sign.op() == mark;
            let clue = clue
                .map(|(target, sign)| (target, if is_mark(sign) { Sign::Missing } else { sign }));
            add_cage(&mut sketch, cells, clue).map_err(|why| line.fault(why))?;
        }
        sketch.taken = self.taken;
        Ok(sketch)
    }

    /// A dash, a colon or a bar that every cage has, though it cannot be their sign.
    fn punctuation(&self, sketch: &Sketch) -> Option<Op> {
        let several = self.cages.iter().filter(|cage| cage.cells.len() > 1);
        let clues = Vec::from_iter(several.filter_map(|cage| cage.clue));
        let is_mark = |op: &Op| matches!(op, Op::Subtract | Op::Divide | Op::Or);
        let mark = clues.first()?.1.op().filter(is_mark)?;
        let digits = sketch.stated.digits.iter().flatten();
        let usual_most = if mark == Op::Or { 2 * self.size } else { self.size } as u64;
        // The sign makes no larger target. One such target may be a slip, but not two.
        let most = digits.map(|it| it.unsigned_abs().saturating_mul(2)).max().unwrap_or(usual_most);
        let is_no_sign =
            sketch.stated.kind == Some(KILLER) || clues.iter().filter(|it| it.0 > most).count() > 1;
        (is_no_sign && clues.iter().all(|it| it.1 == Sign::Shown(mark))).then_some(mark)
    }
}

pub fn may_be_killer(sketch: &Sketch) -> bool {
    let size = sketch.size();
    sketch.cages.iter().all(|it| it.op.is_none_or(|op| op == Op::Add) && it.cells.len() <= size)
        && sketch.stated.digits.is_none()
}

fn as_killer(mut sketch: Sketch) -> Sketch {
    sketch.notes.retain(|&note| note != Reading::HiddenSigns);
    Sketch { kind: KILLER, ..sketch }
}

/// A heading settles the genre. Without one, sums are a Killer if they have givens or regions.
/// They are one too if a remark says so, or if they are bare and add up as the whole board does,
/// unless only the Calcudoku has an answer.
pub fn push_cages(found: &mut Found, start: Line, mut sketch: Sketch) -> Result<(), TextError> {
    let (size, cages) = (sketch.size(), &sketch.cages);
    let has_regions = sketch.regions.is_some() || sketch.stated.shape.is_some();
    let needs_killer = has_regions || sketch.givens.values().iter().any(Option::is_some);
    match sketch.stated.kind {
        Some(kind) if kind == KILLER => return found.push(start, as_killer(sketch)),
        Some(_) if has_regions => return Err(start.fault("a Calcudoku has no regions")),
        Some(_) => return found.push(start, sketch),
        None => {}
    }
    let total: Target = cages.iter().filter_map(|cage| cage.target).sum();
    // In an equation a plus only joins the cells.
    let are_bare = sketch.notes.contains(&Reading::Equations)
        || sketch.notes.contains(&Reading::HiddenSigns) && cages.iter().all(|it| it.op.is_none());
    let adds_up = total == (size * size * (size + 1) / 2) as Target;
    let seems_killer = found.rules.genre.map_or(are_bare && adds_up, |named| named == KILLER);
    let has_boxes = has_regions || BoxShape::usual(size).is_some();
    if !may_be_killer(&sketch) || !has_boxes || !(needs_killer || seems_killer) {
        return found.push(start, sketch);
    }
    let mut killer = as_killer(sketch.clone());
    if needs_killer || killer.verdict() != Verdict::None {
        killer.note(Reading::SumsAsKiller { size });
        return found.push(start, killer);
    }
    let mut sums = sketch.clone();
    for cage in sums.cages.iter_mut().filter(|cage| !cage.is_given()) {
        cage.op = Some(Op::Add);
    }
    if sums.verdict() != Verdict::None {
        sketch = Sketch { notes: killer.notes, ..sums };
        sketch.note(Reading::SumsAsCalcudoku);
    } else if sketch.verdict() == Verdict::None {
        sketch = killer;
        sketch.note(Reading::SumsAsKiller { size });
    }
    found.push(start, sketch)
}
