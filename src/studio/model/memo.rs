//! A cache of one value.

/// A value that is worked out again only when what it depends on has changed.
pub struct Memo<K, T>(Option<(K, T)>);

impl<K, T> Default for Memo<K, T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K: Clone + PartialEq, T> Memo<K, T> {
    pub fn get(&mut self, key: &K, make: impl FnOnce(&K) -> T) -> &mut T {
        self.0.take_if(|(known, _)| known != key);
        &mut self.0.get_or_insert_with(|| (key.clone(), make(key))).1
    }

    /// Whatever it was made for.
    pub fn value(&mut self) -> Option<&mut T> {
        self.0.as_mut().map(|(_, value)| value)
    }

    pub fn peek(&self, key: &K) -> Option<&T> {
        self.0.as_ref().filter(|(known, _)| known == key).map(|(_, value)| value)
    }
}
