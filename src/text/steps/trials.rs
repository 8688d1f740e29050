//! The reason of a trial: an assumption, what follows from it, and the rule that then breaks.

use super::Explainer;
use crate::engine::{Cell, Claim, Contradiction, Digit, Link, Via};
use crate::text::Sentence;
use crate::text::language::tell;

impl Explainer<'_> {
    pub(super) fn trial(
        self,
        id: &str,
        (cell, digit): (Cell, Digit),
        links: &[Link],
        ending: Option<Sentence>,
    ) -> Sentence {
        let chain = self.language.list(
            links.iter().map(|link| self.link(link)).chain(ending),
            ["chain-comma", "chain-and"],
        );
        tell!(self.language, id, cell = self.cell(cell), digit = self.symbol(digit), chain)
    }

    fn link(self, &Link { cell, claim, via }: &Link) -> Sentence {
        let (id, house) = match (via, claim) {
            (Via::OnlyPlace(house), Claim::OneOf(_)) => ("would-go", self.house(house)),
            (Via::Line(house), Claim::OneOf(_)) => ("line-would-make", self.house(house)),
            (Via::Line(house), Claim::NoneOf(_)) => ("line-would-bar", self.house(house)),
            (_, Claim::OneOf(_)) => ("would-be", Sentence::default()),
            (_, Claim::NoneOf(_)) => ("could-not-be", Sentence::default()),
        };
        let (digits, choices) = self.claimed(claim, 1);
        tell!(self.language, id, house, cell = self.cell(cell), digits, choices)
    }

    pub(super) fn contradiction(self, contradiction: Option<&Contradiction>) -> Sentence {
        let language = self.language;
        match contradiction {
            None => tell!(language, "clash"),
            Some(&Contradiction::EmptyCell(cell)) => {
                tell!(language, "clash-empty", cell = self.cell(cell))
            }
            Some(&Contradiction::Repeated(house, digit)) => {
                self.in_house("clash-repeated", house, digit)
            }
            Some(&Contradiction::NoPlace(house, digit)) => {
                self.in_house("clash-no-place", house, digit)
            }
            Some(Contradiction::NoFilling(cage)) => {
                tell!(language, "clash-cage", cage = self.clue(cage))
            }
            Some(Contradiction::Broken(clue)) => {
                tell!(language, "clash-clue", clue = self.clue(clue))
            }
            Some(&Contradiction::SumMissed(house, sum)) => {
                tell!(language, "clash-sum", house = self.house(house), sum = sum.to_string())
            }
            Some(&Contradiction::LineUnfillable(house)) => {
                tell!(language, "clash-line", house = self.house(house))
            }
        }
    }
}
