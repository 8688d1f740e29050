//! A cage's target as files hold it.

use std::fmt;

use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::engine::Target;

/// Any whole number of 64 bits, signed or not.
#[derive(Clone, Copy, Debug)]
pub struct SavedTarget(pub Target);

impl Serialize for SavedTarget {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        if self.0 < 0 { to.serialize_i64(self.0 as i64) } else { to.serialize_u64(self.0 as u64) }
    }
}

impl<'de> Deserialize<'de> for SavedTarget {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(Self(0))
    }
}

impl Visitor<'_> for SavedTarget {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a whole number of at most 64 bits")
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Self, E> {
        Ok(Self(number.into()))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Self, E> {
        Ok(Self(number.into()))
    }
}
