//! A board of any genre.

use std::any::Any;
use std::fmt::Debug;
use std::ops::Deref;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::{Edit, EditOptions, Modify, Present, Set, Solve, Switch};

/// Every type that has the five traits has this one.
pub trait Genre:
    Solve + Modify + Set + Present + Any + Debug + Send + Sync + RefUnwindSafe
{
    fn equals(&self, other: &Puzzle) -> bool;
}

impl<B> Genre for B
where
    B: Solve + Modify + Set + Present + Any + Debug + Send + Sync + RefUnwindSafe + Eq,
{
    fn equals(&self, other: &Puzzle) -> bool {
        other.downcast() == Some(self)
    }
}

/// Cheap to clone and, while it is unchanged, to compare.
#[derive(Clone, Debug)]
pub struct Puzzle(Arc<dyn Genre>);

impl Puzzle {
    /// The board as its own type, for the code that reads and writes that type.
    pub fn downcast<B: Any>(&self) -> Option<&B> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    /// With every known sign hidden, or shown. A genre that has no signs stays as it is.
    pub fn with_signs_hidden(&self, hidden: bool) -> Self {
        let edit = Edit::Switch(Switch::HideSigns, hidden);
        self.apply(&edit, EditOptions::default()).unwrap_or_else(|_| self.clone())
    }
}

impl<B: Genre> From<B> for Puzzle {
    fn from(board: B) -> Self {
        Self(Arc::new(board))
    }
}

impl Deref for Puzzle {
    type Target = dyn Genre;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.equals(other)
    }
}

impl Eq for Puzzle {}
