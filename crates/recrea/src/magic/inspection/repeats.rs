//! Which integers a square holds more than once.

/// The repeated values in increasing order, and whether the cells are 1, 2, 3... once each.
pub(super) fn survey<Cell: Copy + Into<i64>>(cells: &[Cell]) -> (Vec<i128>, bool) {
    let count = cells.len() as u64;
    let by_marking_from_one = by_marking(cells, 1, count);
    if let Some(repeated) = by_marking_from_one {
        let normal = repeated.is_empty();
        return (repeated, normal);
    }
    let values = cells.iter().map(|&cell| cell.into());
    let (least, most) = values.fold((i64::MAX, i64::MIN), |(a, b), v| (a.min(v), b.max(v)));
    // Marks are worth it while they take less room than the copy that sorting needs.
    let span = most.abs_diff(least).saturating_add(1);
    let marked = (span / 32 <= count).then(|| by_marking(cells, least, span)).flatten();
    (marked.unwrap_or_else(|| by_sorting(cells)), false)
}

/// One bit for each of the `span` values from `least`. `None` if a cell is not among them.
fn by_marking<Cell: Copy + Into<i64>>(cells: &[Cell], least: i64, span: u64) -> Option<Vec<i128>> {
    let words = usize::try_from(span.div_ceil(64)).ok()?;
    let (mut seen, mut again) = (vec![0_u64; words], Vec::new());
    for &cell in cells {
        let offset = cell.into().wrapping_sub(least) as u64;
        if offset >= span {
            return None;
        }
        let (word, bit) = ((offset / 64) as usize, 1 << (offset % 64));
        if seen[word] & bit != 0 {
            again.resize(words, 0_u64);
            again[word] |= bit;
        }
        seen[word] |= bit;
    }
    let words = again.into_iter().zip((i128::from(least)..).step_by(64));
    let values = words.filter(|&(word, _)| word != 0).flat_map(|(word, first)| {
        (0..64).filter(move |bit| word >> bit & 1 == 1).map(move |bit| first + bit)
    });
    Some(values.collect())
}

fn by_sorting<Cell: Copy + Into<i64>>(cells: &[Cell]) -> Vec<i128> {
    let mut sorted = cells.to_vec();
    sorted.sort_unstable_by_key(|&cell| cell.into());
    let runs = sorted.chunk_by(|&a, &b| a.into() == b.into());
    runs.filter(|run| run.len() > 1).map(|run| i128::from(run[0].into())).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn marking_agrees_with_sorting(
            offsets in prop::collection::vec(0..200_i64, 1..80),
            least in prop::sample::select(vec![i64::MIN, -70, 1, i64::MAX - 199]),
        ) {
            let cells: Vec<i64> = offsets.iter().map(|offset| least + offset).collect();
            prop_assert_eq!(by_marking(&cells, least, 200), Some(by_sorting(&cells)));
            prop_assert_eq!(survey(&cells).0, by_sorting(&cells));
        }
    }
}
