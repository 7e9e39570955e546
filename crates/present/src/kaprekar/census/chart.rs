//! The census as two bar charts: the basins, and the depths.

use recrea::Natural;
use recrea_document::{Anchor, Paint, Picture, Shape, Style, Text, Tone};

use super::CensusReport;
use crate::Lang;
use crate::kaprekar::writing::{caption, millionths, percentage};

const WIDTH: f64 = 420.0;
const MOST_BASINS: usize = 8;
const MOST_BARS: usize = 100;

pub(super) fn whole(report: &CensusReport, lang: Lang) -> Picture {
    let panels = [basins(report, lang), depths(report, lang)];
    let height = panels[0].size.1.max(panels[1].size.1);
    let title = report.title(lang);
    let mut picture = Picture::new((2.0 * WIDTH + 80.0, height + 76.0), &title);
    picture.push(caption((24.0, 30.0), title.strong(), 18.0, Anchor::Start, Tone::Plain));
    for (left, panel) in [24.0, WIDTH + 56.0].into_iter().zip(panels) {
        picture.push(Shape::moved((left, 58.0), panel.shapes));
    }
    picture
}

fn panel(title: Text, height: f64) -> Picture {
    let mut picture = Picture::new((WIDTH, height), &title);
    picture.push(caption((0.0, 12.0), title.strong(), 14.0, Anchor::Start, Tone::Plain));
    picture
}

fn fraction(part: &Natural, whole: &Natural) -> f64 {
    f64::from(millionths(part, whole)) / 1e6
}

pub(in crate::kaprekar) fn basins(report: &CensusReport, lang: Lang) -> Picture {
    let largest = report.largest(MOST_BASINS);
    let mut bars = Vec::new();
    for (hue, (cycle, basin)) in (0..).zip(&largest) {
        let mut least = cycle.least().to_string();
        if least.len() > 30 {
            least.replace_range(14..least.len() - 14, "…");
        }
        let name = say!(lang, "kaprekar-chart-attractor", least, length = cycle.length());
        let tone = if cycle.is_zero() { Tone::Earth } else { Tone::Hue(hue) };
        bars.push((name, (*basin).clone(), tone));
    }
    let others = report.census.attractors().len() - largest.len();
    let shown: Natural = largest.iter().map(|(_, basin)| *basin).sum();
    if let Some(rest) = report.strings.checked_sub(&shown).filter(|_| others > 0) {
        bars.push((say!(lang, "kaprekar-chart-others", count = others), rest, Tone::Muted));
    }
    let longest = bars.iter().map(|bar| &bar.1).max().unwrap_or(&report.strings);
    let mut picture = panel(say!(lang, "kaprekar-chart-basins"), 36.0 + 42.0 * bars.len() as f64);
    for (row, (name, count, tone)) in bars.iter().enumerate() {
        let top = 36.0 + 42.0 * row as f64;
        let length = (fraction(count, longest) * (WIDTH - 76.0)).max(1.0);
        let (share, fill) =
            (percentage(lang, count, &report.strings), Style::fill(Paint::Strong(*tone)));
        picture
            .push(caption((0.0, top + 6.0), name.clone(), 13.0, Anchor::Start, Tone::Plain))
            .push(Shape::rectangle((0.0, top + 16.0), (length, 14.0), fill))
            .push(caption((length + 6.0, top + 23.0), share, 12.0, Anchor::Start, Tone::Muted));
    }
    picture
}

pub(in crate::kaprekar) fn depths(report: &CensusReport, lang: Lang) -> Picture {
    const LEFT: f64 = 52.0;
    const FLOOR: f64 = 250.0;
    const HEIGHT: f64 = 210.0;
    let per_bar = report.census.depths().len().div_ceil(MOST_BARS);
    let counts = report.census.depths().chunks(per_bar).map(|counts| counts.iter().sum());
    let shares: Vec<f64> =
        counts.map(|count: Natural| 100.0 * fraction(&count, &report.strings)).collect();
    let highest = shares.iter().copied().fold(0.0, f64::max);
    let tick = round_step((highest / 5.0).ceil() as usize);
    let ticks = (highest / tick as f64).ceil().max(1.0) as usize;
    let scale = HEIGHT / (tick * ticks) as f64;

    let mut picture = panel(say!(lang, "kaprekar-chart-depths"), FLOOR + 46.0);
    let rule = Style::stroke(Paint::Soft(Tone::Muted), 1.0);
    for share in (0..=ticks).map(|index| index * tick) {
        let y = FLOOR - share as f64 * scale;
        let label = say!(lang, "kaprekar-percent", share);
        picture.push(Shape::line((LEFT, y), (WIDTH - 8.0, y), rule));
        picture.push(caption((LEFT - 8.0, y), label, 12.0, Anchor::End, Tone::Muted));
    }
    let pitch = (WIDTH - 8.0 - LEFT) / shares.len() as f64;
    let labelled = round_step(shares.len().div_ceil(if per_bar > 1 { 6 } else { 14 }));
    for (index, share) in shares.iter().enumerate() {
        // No depth is empty, so even the rarest shows.
        let (left, height) = (LEFT + pitch * index as f64, (share * scale).max(1.0));
        let (corner, size) = ((left + 0.1 * pitch, FLOOR - height), (0.8 * pitch, height));
        picture.push(Shape::rectangle(corner, size, Style::fill(Paint::Strong(Tone::Hue(0)))));
        if index.is_multiple_of(labelled) {
            let depth = (index * per_bar).to_string();
            picture.push(Shape::label((left + pitch / 2.0, FLOOR + 13.0), depth, 12.0));
        }
    }
    let (axis, middle) = (say!(lang, "kaprekar-chart-axis", per_bar), (LEFT + WIDTH) / 2.0);
    picture.push(caption((middle, FLOOR + 35.0), axis, 12.0, Anchor::Middle, Tone::Muted));
    picture
}

/// The first of 1, 2, 5, 10, 20... that is at least `least`.
fn round_step(least: usize) -> usize {
    let steps = (0..18).flat_map(|zeros| [1, 2, 5].map(|digit| digit * 10usize.pow(zeros)));
    steps.into_iter().find(|&step| step >= least).unwrap_or(least)
}
