//! Turns the list of genres into the enums and the matches over them.

/// Takes a `$` first, which the macros that it defines need for their own variables.
macro_rules! genres {
    ($d:tt $($Name:ident => $Board:path,)*) => {
        /// A genre.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Kind {
            $($Name,)*
        }

        impl Kind {
            pub const ALL: &[Self] = &[$(Self::$Name,)*];
        }

        /// A board of any genre. Cheap to clone and, while it is unchanged, to compare.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Puzzle {
            $($Name(std::sync::Arc<$Board>),)*
        }

        impl Puzzle {
            pub fn kind(&self) -> Kind {
                match *self {
                    $(Self::$Name(_) => Kind::$Name,)*
                }
            }
        }

        $(impl From<$Board> for Puzzle {
            fn from(board: $Board) -> Self {
                Self::$Name(std::sync::Arc::new(board))
            }
        })*

        /// Evaluates the body with `board` bound to a reference to the puzzle's own board.
        macro_rules! with_board {
            ($d puzzle:expr, $d board:ident => $d body:expr) => {
                match *$d puzzle {
                    $(Puzzle::$Name(ref shared) => {
                        let $d board: &$Board = shared;
                        $d body
                    })*
                }
            };
        }

        /// Evaluates the body with `G` naming the kind's board type.
        macro_rules! with_genre {
            ($d kind:expr, $d G:ident => $d body:expr) => {
                match $d kind {
                    $(Kind::$Name => {
                        type $d G = $Board;
                        $d body
                    })*
                }
            };
        }

        pub(super) use {with_board, with_genre};
    };
}

pub(super) use genres;
