//! The 880 squares of order 4, a shelf at a time, by property and by Dudeney's type.

use std::collections::BTreeSet;

use recrea::magic::{CellPattern, Enumeration, PairPattern, Property, Square, SquareKind};
use recrea_document::render::{html, svg};
use recrea_document::{Cell, Text, Tone};
use serde::Serialize;
use strum::VariantArray;
use ts_rs::TS;

use super::pair_picture::pair_picture;
use crate::shared::square_picture;
use crate::{Call, Choice, Lang, Param, Problem, View, ViewRoute};

const SHELF: usize = 12;

const PROPERTY: Param<GalleryFilter> = Param::option("property", "", |it| it.variant()).or("any");
const PATTERN: Param<usize> = Param::option("pattern", "", |it| it.integer(1..=12));
const SQUARE: Param<usize> = Param::option("square", "", |it| it.integer(1..=880));

pub(crate) const ROUTE: ViewRoute =
    ViewRoute::to::<GalleryView>("magic gallery", &[&[PROPERTY.spec, PATTERN.spec, SQUARE.spec]]);

#[derive(Clone, Copy, strum::IntoStaticStr, VariantArray, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum GalleryFilter {
    Any,
    Quarters,
    Associative,
    Pandiagonal,
}

impl GalleryFilter {
    fn keeps(self, square: &Square) -> bool {
        match self {
            Self::Any => true,
            Self::Quarters => CellPattern::Quarters.holds(square),
            Self::Associative => square.check().has(Property::Associative),
            Self::Pandiagonal => square.check().has(Property::Pandiagonal),
        }
    }
}

/// A square is known by its line in the sorted list, from 1.
#[derive(Serialize, TS)]
struct GalleryView {
    meaning: String,
    pattern: Option<usize>,
    patterns: Vec<PairPatternView>,
    shelf: Vec<Thumbnail>,
    range: String,
    earlier: Option<usize>,
    later: Option<usize>,
    previous: Option<usize>,
    next: Option<usize>,
    chosen: Portrait,
}

#[derive(Serialize, TS)]
struct PairPatternView {
    count: usize,
    svg: String,
}

#[derive(Serialize, TS)]
struct Thumbnail {
    number: usize,
    label: String,
    cells: Vec<i64>,
}

/// One square, large, with each complementary pair in its own colour.
#[derive(Serialize, TS)]
struct Portrait {
    number: usize,
    title: String,
    svg: String,
    pairs: String,
    facts: Vec<String>,
    rows: String,
}

impl View for GalleryView {
    /// A pattern or a square that the other filters leave out gives way to them.
    fn of(call: &Call) -> Result<Self, Problem> {
        let (lang, filter, wanted) = (call.lang(), PROPERTY.get(call)?, SQUARE.given(call)?);
        let all = Enumeration::new(4, SquareKind::Magic).into_iter().flat_map(Enumeration::squares);
        let typed = |(number, square)| Some((number, PairPattern::dudeney_type(&square)?, square));
        let mut shown = Vec::from_iter((1..).zip(all).filter_map(typed));
        let types = Vec::from_iter(BTreeSet::from_iter(shown.iter().map(|it| it.1)));
        shown.retain(|it| filter.keeps(&it.2));
        let patterns = Vec::from_iter((1_usize..).zip(&types).map(|(index, &pattern)| {
            let count = shown.iter().filter(|it| it.1 == pattern).count();
            let label = say!(lang, "gallery-pattern", index, count);
            PairPatternView { count, svg: svg::element(&pair_picture(pattern, label)) }
        }));
        let pattern = PATTERN.given(call)?.filter(|index| patterns[index - 1].count > 0);
        shown.retain(|it| pattern.is_none_or(|index| it.1 == types[index - 1]));

        let at = shown.iter().position(|it| Some(it.0) == wanted).unwrap_or(0);
        let (start, count) = (at - at % SHELF, shown.len());
        let (last, number_at) = (count.min(start + SHELF), |at: usize| Some(shown.get(at)?.0));
        let thumbnails = shown[start..last].iter().map(|&(number, _, ref square)| {
            let label = say!(lang, "gallery-square", number).to_string();
            Thumbnail { number, label, cells: square.cells().to_vec() }
        });
        let range = say!(lang, "gallery-range", first = start + 1, last, count);
        Ok(Self {
            meaning: say!(lang, "gallery-meaning", property = Choice(filter.into())).to_string(),
            pattern,
            patterns,
            shelf: thumbnails.collect(),
            range: range.to_string(),
            earlier: start.checked_sub(SHELF).and_then(number_at),
            later: number_at(start + SHELF),
            previous: at.checked_sub(1).and_then(number_at),
            next: number_at(at + 1),
            chosen: Portrait::new(shown[at].0, &shown[at].2, lang),
        })
    }
}

impl Portrait {
    fn new(number: usize, square: &Square, lang: Lang) -> Self {
        let toned = |&it: &i64| Cell::toned(it.to_string(), Tone::Hue(it.min(17 - it) as u8 - 1));
        let rows = square.rows().map(|row| Text::join(row.iter().map(i64::to_string), " "));
        let held = GalleryFilter::VARIANTS.iter().filter(|filter| filter.keeps(square));
        let facts = held.map(|it| say!(lang, "gallery-fact", property = Choice(it.into())));
        let pairs = |pattern| svg::element(&pair_picture(pattern, say!(lang, "gallery-pairs")));
        Self {
            number,
            title: say!(lang, "gallery-square", number).to_string(),
            svg: svg::element(&square_picture(&square.map(toned), Text::join(rows.clone(), ", "))),
            pairs: PairPattern::of(square).map(pairs).unwrap_or_default(),
            facts: facts.map(|fact| html::text(&fact)).collect(),
            rows: Vec::from_iter(rows.map(|row| row.to_string())).join("\n"),
        }
    }
}
