//! What the birthday card and the gallery show.

pub(super) mod birthday;
pub(super) mod gallery;
mod pair_picture;
