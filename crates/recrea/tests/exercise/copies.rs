//! Copies: different, repeatable, and refused when they cannot be made.

use std::collections::BTreeSet;

use recrea::exercise::{Class, Error, Exercise, Kind, Level, Numbers, Worksheet};
use recrea::magic::{Method, Operation};
use sha2::{Digest, Sha256};

use crate::first_copy;

fn different<T: std::fmt::Debug>(all: &[T]) -> usize {
    BTreeSet::from_iter(all.iter().map(|it| format!("{it:?}"))).len()
}

#[test]
fn the_smallest_pools_fill_the_limits() {
    let products = Worksheet::new([Kind::MagicComplete], 3).with_operation(Operation::Multiply);
    let drawn = Kind::ALL.iter().filter(|kind| !kind.is_investigation());
    for worksheet in drawn.map(|&kind| Worksheet::new([kind], 3)).chain([products]) {
        let worksheet = worksheet.with_level(Level::One);
        assert_eq!(different(&first_copy(&worksheet.clone().with_count(100))), 100);
        let wanted = if worksheet.parts[0].kind.is_common() { 1 } else { 1000 };
        let copies = worksheet.with_count(1).copies().unwrap().take(1000);
        assert_eq!(different(&copies.collect::<Result<Vec<_>, _>>().unwrap()), wanted);
    }
}

/// What a pupil sees, in a form that no change to a `Debug` output moves.
fn statement(exercise: &Exercise) -> String {
    fn list<T: ToString>(cells: &[Option<T>]) -> String {
        Vec::from_iter(cells.iter().map(|it| it.as_ref().map_or("_".into(), T::to_string)))
            .join(" ")
    }
    match exercise {
        Exercise::MagicComplete(it) => list(it.grid.cells()),
        Exercise::MagicPlace(it) => list(it.grid.cells()),
        Exercise::MagicCheck(it) => list(it.square.map(|cell| Some(cell.clone())).cells()),
        Exercise::MagicBuild(it) => list(it.grid.cells()),
        Exercise::KaprekarSteps(it) => it.start.to_string(),
        Exercise::KaprekarNumbers(all) => {
            list(&Vec::from_iter(all.iter().map(|it| Some(it.number))))
        }
        Exercise::HanoiMoves(it) | Exercise::HanoiKit(it) => {
            format!("{} {}", it.puzzle.start(), it.puzzle.goal())
        }
        Exercise::HanoiCount(it) => format!("{} {}", it.asked.0, it.hidden.0),
        other => panic!("{other:?} is not of the first edition"),
    }
}

/// Printed seeds and pupils' links rely on this.
#[test]
fn a_seed_gives_the_same_copies_for_good() {
    // Named, so that a new kind leaves the digests alone.
    let kinds = "magic-complete magic-place magic-check magic-build kaprekar-steps \
        kaprekar-numbers hanoi-moves hanoi-kit hanoi-count";
    for (first_edition, wanted) in [(true, "11189426cf8aac4c"), (false, "ced2241971643d44")] {
        let mut digest = Sha256::new();
        for &class in &Class::ALL[..7] {
            let mut worksheet =
                Worksheet::new(kinds.split(' ').map(|it| it.parse().unwrap()), 2026);
            worksheet.first_edition = first_edition;
            let worksheet = worksheet.with_class(class).with_count((!first_edition).then_some(6));
            let exercises = worksheet.copies().unwrap().take(2).flat_map(Result::unwrap);
            exercises.for_each(|exercise| digest.update(statement(&exercise) + "\n"));
        }
        let digest: String =
            digest.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect();
        assert_eq!(digest, wanted);
    }
}

#[test]
fn impossible_recipes_are_refused() {
    let base = || Worksheet::new([Kind::MagicBuild], 0);
    let error = |worksheet: Worksheet| worksheet.copies().err();
    assert_eq!(error(base().with_count(0)), Some(Error::Count(0)));
    assert_eq!(error(base().with_count(101)), Some(Error::Count(101)));
    assert_eq!(error(base().with_order(2)), Some(Error::Order(2)));
    assert_eq!(error(base().with_order(7)), Some(Error::Order(7)));
    assert_eq!(
        error(base().with_order(4).with_method(Method::Lux)),
        Some(Error::Method(Method::Lux, 4))
    );
    let added = base().with_operation(Operation::Add);
    assert_eq!(error(added.clone().with_class(Class::Troisieme)), None);
    assert_eq!(
        error(added.with_numbers([Numbers::Powers])),
        Some(Error::Operation(Numbers::Powers, Operation::Add))
    );
}
