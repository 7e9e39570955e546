//! `magic birthday`, `count` and `list`, and the page's gallery of order 4.

mod birthday;
mod count;
mod list;
mod views;

pub(crate) use count::join_count;
use strum::VariantNames;

use crate::{Constant, Topic};

pub(crate) const TOPIC: Topic = Topic {
    folder: "magic/search",
    commands: &[birthday::COMMAND, count::COMMAND, list::COMMAND],
    views: &[views::birthday::ROUTE, views::gallery::ROUTE],
    constants: || vec![Constant::new("PROPERTIES", views::gallery::GalleryFilter::VARIANTS)],
};
