//! The looks that a document can have. Boards are drawn alike in all.

use std::sync::LazyLock;

use super::{Colour, Font};
use crate::engine::{Align, Weight};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Classic,
    Modern,
    Children,
}

#[derive(Clone)]
pub struct Family {
    pub regular: Font,
    pub bold: Font,
    pub italic: Font,
}

impl Family {
    /// Regular, bold and italic.
    fn bundled(files: [&'static [u8]; 3]) -> Self {
        let [regular, bold, italic] =
            files.map(|file| Font::new(file, 0).expect("the bundled fonts are valid"));
        Self { regular, bold, italic }
    }

    /// DejaVu Sans, in which boards are measured.
    pub fn boards() -> &'static Self {
        static DEJAVU: LazyLock<Family> = LazyLock::new(|| {
            Family::bundled([
                Weight::Regular.font_data(),
                Weight::Bold.font_data(),
                dejavu::sans::oblique(),
            ])
        });
        &DEJAVU
    }

    pub fn upright(&self, weight: Weight) -> &Font {
        if weight == Weight::Bold { self.bold.at(weight) } else { &self.regular }
    }
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Modern, Self::Children];

    pub const fn key(self) -> &'static str {
        ["classic", "modern", "children"][self as usize]
    }

    pub(super) fn family(self) -> &'static Family {
        static LIBERTINUS: LazyLock<Family> = LazyLock::new(|| {
            Family::bundled([
                include_bytes!("../../assets/fonts/LibertinusSerif-Regular.otf"),
                include_bytes!("../../assets/fonts/LibertinusSerif-Bold.otf"),
                include_bytes!("../../assets/fonts/LibertinusSerif-Italic.otf"),
            ])
        });
        static ROBOTO: LazyLock<Family> = LazyLock::new(|| {
            Family::bundled([
                include_bytes!("../../assets/fonts/Roboto-Regular.ttf"),
                include_bytes!("../../assets/fonts/Roboto-Bold.ttf"),
                include_bytes!("../../assets/fonts/Roboto-Italic.ttf"),
            ])
        });
        match self {
            Self::Classic => &LIBERTINUS,
            Self::Modern => &ROBOTO,
            Self::Children => Family::boards(),
        }
    }

    /// A factor for the sizes of type. A serif face looks small, and children want large type.
    pub(super) const fn scale(self) -> f32 {
        [1.17, 1.05, 1.08][self as usize]
    }

    /// How titles and headings are placed.
    pub(super) const fn align(self) -> Align {
        if matches!(self, Self::Modern) { Align::Left } else { Align::Centre }
    }

    /// The ground of the cover.
    pub(super) const fn colour(self) -> Colour {
        Colour([[104, 22, 36], [14, 66, 104], [222, 88, 28]][self as usize])
    }
}
