//! Calcudoku as text: Keen IDs, label maps, cage lists and links.

impl crate::genre::forms::Forms for super::Calcudoku {}
