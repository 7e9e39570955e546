//! What the page that builds squares shows.

pub(super) mod lesson;
pub(super) mod methods;
