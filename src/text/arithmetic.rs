//! Sums and products, written out.

use super::words::joined;
use crate::engine::{ClueKind, Notation, Number, Op, Ops};

/// "{1, 6}".
pub fn set(numbers: &[Number]) -> String {
    format!("{{{}}}", joined(numbers, ", "))
}

/// "3×3×4", with a negative number in brackets.
pub fn terms<N: Into<i128>>(numbers: impl IntoIterator<Item = N>, sign: &str) -> String {
    let term = |number: i128| if number < 0 { format!("({number})") } else { number.to_string() };
    joined(numbers.into_iter().map(Into::into).map(term), sign)
}

/// How some rising numbers meet a cage's clue, where their order is plain.
pub fn working(numbers: &[Number], clue: ClueKind, notation: Notation) -> Option<String> {
    let ClueKind::Cage { target: Some(target), op } = clue else { return None };
    let mut ops = op.into_iter().chain([Op::Add, Op::Multiply]).chain(Ops::BASIC.iter());
    Some(match ops.find(|op| op.reaches(numbers, target)) {
        Some(Op::DistinctSum) => terms(numbers.iter().copied(), "+"),
        Some(op @ (Op::Add | Op::Multiply | Op::Or)) => {
            terms(numbers.iter().copied(), notation.sign(op))
        }
        Some(op @ (Op::Subtract | Op::Divide)) if op == Op::Subtract || numbers[0] > 0 => {
            terms(numbers.iter().rev().copied(), notation.sign(op))
        }
        _ => return None,
    })
}

/// "2⁴×3²×5", for a product of small positive numbers.
pub fn prime_factors(mut product: i128, notation: Notation) -> String {
    const LARGEST_FACTOR: i128 = 99;
    let raised = |digit: u8| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(usize::from(digit - b'0'));
    let mut factors = Vec::new();
    for prime in 2..=LARGEST_FACTOR {
        let mut times = 0_u32;
        while product > 1 && product % prime == 0 {
            (product, times) = (product / prime, times + 1);
        }
        match times {
            0 => {}
            1 => factors.push(prime.to_string()),
            _ => {
                let exponent = String::from_iter(times.to_string().bytes().filter_map(raised));
                factors.push(format!("{prime}{exponent}"));
            }
        }
    }
    if factors.is_empty() { product.to_string() } else { factors.join(notation.sign(Op::Multiply)) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_working_of_a_hidden_sign_shows_the_sign() {
        let hidden = ClueKind::Cage { target: Some(3), op: None };
        let shown = [[1, 2], [1, 3], [2, 5], [2, 6], [-1, 4]]
            .map(|pair| working(&pair, hidden, Notation::Dots).unwrap());
        assert_eq!(shown, ["1+2", "1·3", "5−2", "6:2", "(-1)+4"]);
        assert_eq!(prime_factors(1_625_702_400, Notation::Usual), "2¹⁴×3⁴×5²×7²");
    }
}
