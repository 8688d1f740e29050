//! The saved games of Gauguin, a Calcudoku for Android. The player's digits are left.

use serde::Deserialize;
use serde_json::Value;

use crate::engine::{Cage, Number, Op};
use crate::files::formats::sketch::Sketch;
use crate::genres::CALCUDOKU;
use crate::text::words::excerpt;

#[derive(Deserialize)]
struct Game {
    variant: Variant,
    cells: Vec<GameCell>,
    cages: Vec<GameCage>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Variant {
    grid_size: Size,
    options: Options,
}

#[derive(Deserialize)]
struct Size {
    width: usize,
    height: usize,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Options {
    show_operators: bool,
    digit_setting: String,
}

#[derive(Deserialize)]
struct GameCell {
    value: Number,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct GameCage {
    action: String,
    result: i64,
    cell_numbers: Vec<u64>,
}

pub fn read(save: &Value) -> Result<Sketch, String> {
    let game = Game::deserialize(save)
        .map_err(|why| format!("in this Gauguin game: {}", excerpt(&why.to_string())))?;
    let Variant { grid_size: Size { width, height }, options } = game.variant;
    if width != height {
        return Err(format!("this Gauguin game is {width} by {height}, but a Calcudoku is square"));
    }
    let mut sketch = Sketch::new(CALCUDOKU, width)?;
    let from = |first: i64| Vec::from_iter((first..).take(width));
    let mut digits = match options.digit_setting.as_str() {
        "FIRST_DIGIT_ONE" => from(1),
        "FIRST_DIGIT_ZERO" => from(0),
        "FIRST_DIGIT_MINUS_TWO" => from(-2),
        "FIRST_DIGIT_MINUS_FIVE" => from(-5),
        "PRIME_NUMBERS" => vec![1, 2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31],
        "FIBONACCI_SEQUENCE" => vec![1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233],
        "PADOVAN_SEQUENCE" => vec![1, 2, 3, 4, 5, 7, 9, 12, 16, 21, 28, 37],
        other => {
            return Err(format!(
                "this Gauguin game has the digits {}, which we do not know",
                excerpt(other)
            ));
        }
    };
    digits.truncate(width);
    sketch.stated.digits = Some(digits);
    for GameCage { action, result, cell_numbers } in game.cages {
        let op = match action.as_str() {
            "ACTION_NONE" => None,
            "ACTION_ADD" => Some(Op::Add),
            "ACTION_SUBTRACT" => Some(Op::Subtract),
            "ACTION_MULTIPLY" => Some(Op::Multiply),
            "ACTION_DIVIDE" => Some(Op::Divide),
            other => {
                return Err(format!(
                    "this Gauguin game has the operation {}, which we lack",
                    excerpt(other)
                ));
            }
        };
        let cells = cell_numbers.iter().map(|it| sketch.cell(it / width as u64, it % width as u64));
        let cage = Cage::new(cells.collect::<Result<Vec<_>, _>>()?, op, Some(result.into()));
        sketch.cages.push(Cage { hidden: !options.show_operators && cage.op.is_some(), ..cage });
    }
    sketch.answer = Some(game.cells.iter().map(|cell| cell.value).collect());
    Ok(sketch)
}
