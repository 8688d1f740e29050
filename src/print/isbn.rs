//! ISBNs, and their barcodes.

use std::fmt;
use std::str::FromStr;

use barcoders::sym::ean13::EAN13;

/// An ISBN whose check digit is right. It displays with its hyphens as they were typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Isbn {
    typed: String,
    /// The 13 digits. An old number of 10 is converted.
    digits: String,
}

impl Isbn {
    pub fn digits(&self) -> &str {
        &self.digits
    }

    /// Whether each module of its EAN-13 is black.
    pub fn bars(&self) -> Vec<bool> {
        let code = EAN13::new(&self.digits[..12]).expect("it has twelve digits");
        code.encode().into_iter().map(|module| module == 1).collect()
    }
}

/// What follows a label such as `ISBN-13:`.
fn without_label(typed: &str) -> &str {
    let Some((_, rest)) = typed.split_at_checked(4).filter(|it| it.0.eq_ignore_ascii_case("isbn"))
    else {
        return typed;
    };
    let labels = ["-13", "-10", " 13:", " 10:", "13:", "10:"];
    let rest = labels.into_iter().find_map(|label| rest.strip_prefix(label)).unwrap_or(rest);
    rest.trim_start_matches([':', ' '])
}

fn weighted_sum(digits: &str, weights: impl IntoIterator<Item = u32>) -> u32 {
    let values = digits.chars().map(|digit| digit.to_digit(10).unwrap_or(10));
    values.zip(weights).map(|(value, weight)| value * weight).sum()
}

impl FromStr for Isbn {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let typed = without_label(typed.trim());
        let own = typed.replace([' ', '-', '‐', '‑', '–'], "");
        let are_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        let (start, is_checked) = match own.len() {
            13 if are_digits(&own) && !own.starts_with("978") && !own.starts_with("979") => {
                return Err("an ISBN of 13 digits starts with 978 or 979");
            }
            13 if are_digits(&own) => {
                (own[..12].to_owned(), weighted_sum(&own, [1, 3].repeat(7)).is_multiple_of(10))
            }
            10 if are_digits(own.strip_suffix(['x', 'X']).unwrap_or(&own)) => {
                (format!("978{}", &own[..9]), weighted_sum(&own, 1..=10).is_multiple_of(11))
            }
            _ => return Err("an ISBN has 13 digits, or 10 if it is an old one"),
        };
        if !is_checked {
            return Err("the ISBN's check digit is wrong, so one of its digits is mistyped");
        }
        let check = (10 - weighted_sum(&start, [1, 3].repeat(6)) % 10) % 10;
        Ok(Self { typed: typed.into(), digits: format!("{start}{check}") })
    }
}

impl fmt::Display for Isbn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.typed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_is_dropped_and_only_true_isbns_are_taken() {
        for typed in ["ISBN-13: 978-0-306-40615-7", "isbn 9780306406157", "ISBN-10: 0-306-40615-2"]
        {
            let isbn: Isbn = typed.parse().unwrap();
            assert_eq!(isbn.digits(), "9780306406157");
            assert!(typed.ends_with(&format!(" {isbn}")));
        }
        assert_eq!("0-8044-2957-X".parse::<Isbn>().unwrap().digits(), "9780804429573");
        for bad in ["978316148410X", "97831614841X0", "4006381333931", "0000000000000", "ISBNé"] {
            assert!(bad.parse::<Isbn>().is_err(), "{bad}");
        }
    }
}
