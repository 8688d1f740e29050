//! Iterating over the set bits of a word.

/// The positions of the bits that are set, rising.
#[derive(Clone, Copy, Debug)]
pub struct Ones<Word>(pub Word);

macro_rules! iterate {
    ($($Word:ty),*) => {$(
        impl Iterator for Ones<$Word> {
            type Item = usize;

            #[inline]
            fn next(&mut self) -> Option<usize> {
                let position = std::num::NonZero::new(self.0)?.trailing_zeros();
                self.0 &= self.0 - 1;
                Some(position as usize)
            }
        }

        impl DoubleEndedIterator for Ones<$Word> {
            #[inline]
            fn next_back(&mut self) -> Option<usize> {
                let position = self.0.checked_ilog2()?;
                self.0 ^= 1 << position;
                Some(position as usize)
            }
        }
    )*};
}

iterate!(u32, u64, u128);
