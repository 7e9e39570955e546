//! A real class: groups, tests, rising sheets, and exercises that stay put.

use std::collections::BTreeSet;

use recrea::exercise::{Class, Error, Exercise, Kind, Level, Numbers, Picks, Worksheet};
use recrea::magic::{Square, Value};

use crate::first_copy;

const SQUARES: [Kind; 3] = [Kind::MagicComplete, Kind::MagicPlace, Kind::MagicCheck];

fn copies(worksheet: &Worksheet, count: usize) -> Vec<Vec<Exercise>> {
    worksheet.copies().unwrap().take(count).map(Result::unwrap).collect()
}

fn full_square(exercise: &Exercise) -> &Square<Value> {
    match exercise {
        Exercise::MagicComplete(it) => &it.solution,
        Exercise::MagicPlace(it) => &it.solution,
        Exercise::MagicCheck(it) => &it.magic,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_change_of_count_or_of_another_part_leaves_an_exercise_alone() {
    for &kind in Kind::ALL.iter().filter(|&&kind| kind != Kind::HanoiPython) {
        let sheet =
            |count| copies(&Worksheet::new([kind], 4).with_class(Class::Ce2).with_count(count), 5);
        for (short, long) in sheet(2).iter().zip(sheet(5)) {
            assert_eq!(short[..], long[..2]);
        }
    }
    let mut worksheet = Worksheet::new(SQUARES, 4).with_class(Class::Ce2).with_count(4);
    let before = copies(&worksheet, 28);
    (worksheet.parts[0].seed, worksheet.parts[0].count) = (5, Some(6));
    for (before, after) in before.iter().zip(copies(&worksheet, 28)) {
        assert!(before[4..] == after[6..] && before[..4] != after[..4]);
    }
}

#[test]
fn one_exercise_is_redrawn_moved_or_removed() {
    let mut worksheet = Worksheet::new([Kind::KaprekarSteps], 2).with_count(4);
    let before = first_copy(&worksheet);
    worksheet.parts[0].picks = Some(Picks { steps: vec![0, 1, 2, 3, 1], shown: vec![3, 4, 0] });
    let after = first_copy(&worksheet);
    assert_eq!([&after[0], &after[2]], [&before[3], &before[0]]);
    assert!(after.len() == 3 && !before.contains(&after[1]));
}

#[test]
fn nothing_comes_twice_in_disguise() {
    for copy in copies(&Worksheet::new(SQUARES, 1).with_class(Class::Ce2).with_count(6), 28) {
        assert_eq!(
            BTreeSet::from_iter(
                copy.iter().map(|it| full_square(it).standard_form().cells().to_vec())
            )
            .len(),
            18
        );
    }
    let kinds = [Kind::KaprekarSteps, Kind::HanoiCount, Kind::HanoiKit];
    for copy in copies(&Worksheet::new(kinds, 1).with_class(Class::Ce2).with_count(4), 28) {
        let trait_of = |exercise: &Exercise| match exercise {
            Exercise::KaprekarSteps(it) => it.subtractions[0].difference.to_string(),
            Exercise::HanoiCount(it) => {
                assert!(it.asked.1.max(it.hidden.1) <= 10_000);
                format!("{:?}", it.counts)
            }
            Exercise::HanoiKit(it) => {
                assert!(it.puzzle.start().tower_peg().is_some() && it.moves.len() == 7);
                format!("{:?}", it.puzzle)
            }
            other => panic!("{other:?}"),
        };
        assert_eq!(BTreeSet::from_iter(copy.iter().map(trait_of)).len(), 12);
    }
}

#[test]
fn groups_have_their_sizes_or_take_turns() {
    let mut worksheet = Worksheet::new([Kind::MagicComplete], 1);
    worksheet.levels = vec![Level::One, Level::Two, Level::Four];
    let levels = |it: &Worksheet| {
        Vec::from_iter(it.handouts().unwrap().take(6).map(|it| it.unwrap().level.number()))
    };
    assert_eq!(levels(&worksheet), [1, 2, 4, 1, 2, 4]);
    worksheet.sizes = vec![1, 3, 2];
    assert_eq!(levels(&worksheet), [1, 2, 2, 2, 4, 4]);
}

#[test]
fn a_class_starts_easy_and_keeps_its_signs() {
    let worksheet = Worksheet::new([Kind::MagicComplete], 1).with_class(Class::Cinquieme);
    let entries = worksheet.handouts().unwrap().next().unwrap().unwrap().entries;
    assert_eq!(Vec::from_iter(entries.iter().map(|it| it.level.number())), [1, 2, 2, 3, 3, 3]);
    let opening = full_square(&entries[0].exercise);
    assert!(opening.order() == 3 && opening.cells().iter().all(Value::is_integer));
    for exercise in first_copy(&worksheet.with_numbers([Numbers::Fractions])) {
        assert!(full_square(&exercise).cells().iter().any(Value::is_negative));
    }
}

#[test]
fn the_versions_of_a_test_take_equal_work() {
    let kinds = [Kind::KaprekarSteps, Kind::HanoiMoves, Kind::MagicComplete];
    for level in Level::ALL {
        let mut worksheet = Worksheet::new(kinds, 3).with_level(level).with_count(4);
        worksheet.test = true;
        let work = |exercise: &Exercise| match exercise {
            Exercise::KaprekarSteps(it) => it.subtractions.len(),
            Exercise::HanoiMoves(it) => it.moves.len(),
            other => other.expected().len(),
        };
        let all = copies(&worksheet, 6);
        assert!(
            all[1..]
                .iter()
                .all(|it| *it != all[0] && it.iter().map(work).eq(all[0].iter().map(work)))
        );
    }
}

#[test]
fn a_test_keeps_to_equal_work_or_says_how_many_versions_it_has() {
    let mut steps = Worksheet::new([Kind::KaprekarSteps], 1).with_level(Level::One).with_count(2);
    steps.test = true;
    let work = |copy: &Vec<Exercise>| {
        Vec::from_iter(copy.iter().map(|it| match it {
            Exercise::KaprekarSteps(it) => (it.start.as_slice().len(), it.subtractions.len()),
            other => panic!("{other:?}"),
        }))
    };
    assert_eq!(BTreeSet::from_iter(copies(&steps, 200).iter().map(work)).len(), 1);

    let mut count = Worksheet::new([Kind::HanoiCount], 1).with_level(Level::One);
    count.test = true;
    let (made, error) =
        (0..).zip(count.copies().unwrap()).find_map(|(at, it)| Some((at, it.err()?))).unwrap();
    assert!(made >= 2 && error == Error::Unequal(made), "{error}");
}

#[test]
fn exercises_move_among_parts() {
    let mut worksheet = Worksheet::new([Kind::MagicComplete, Kind::HanoiMoves], 1).with_count(2);
    let before = first_copy(&worksheet);
    (worksheet.parts[0].places, worksheet.parts[1].places) = (vec![1, 3], vec![2, 4]);
    assert_eq!(first_copy(&worksheet), [0, 2, 1, 3].map(|at| before[at].clone()));
}

#[test]
fn a_class_reaches_its_level_within_a_side() {
    for kind in [Kind::MagicPlace, Kind::KaprekarSteps, Kind::KaprekarNumbers, Kind::HanoiMoves] {
        for class in [Class::Cm1, Class::Cinquieme, Class::Troisieme] {
            let copy = Worksheet::new([kind], 1).with_class(class).handouts().unwrap().next();
            let levels = Vec::from_iter(copy.unwrap().unwrap().entries.iter().map(|it| it.level));
            assert!(
                levels[0] <= Level::Two && levels.last() == Some(&class.level()),
                "{kind} {class}"
            );
        }
    }
}

#[test]
fn the_largest_cell_is_neither_passed_nor_far_off() {
    for (level, max) in [
        (Level::One, 9),
        (Level::Two, 20),
        (Level::Three, 12),
        (Level::Three, 30),
        (Level::Five, 5000),
    ] {
        let mut worksheet = Worksheet::new(SQUARES, 1).with_level(level).with_count(3);
        worksheet.parts.iter_mut().for_each(|part| part.max = Some(max));
        for exercise in copies(&worksheet, 3).concat() {
            let cells = Vec::from_iter(
                full_square(&exercise).cells().iter().map(|it| it.to_i64().unwrap()),
            );
            let (least, most) = (cells.iter().min().unwrap(), *cells.iter().max().unwrap());
            assert!(*least > 0 && (max / 2..=max).contains(&(most as u32)), "{exercise:?}");
        }
    }
}

#[test]
fn no_number_is_squared_twice_on_a_side() {
    for level in Level::ALL {
        for copy in copies(&Worksheet::new([Kind::KaprekarNumbers], 1).with_level(level), 28) {
            let numbers = copy.iter().flat_map(|exercise| match exercise {
                Exercise::KaprekarNumbers(all) => all.iter().map(|it| it.number),
                other => panic!("{other:?}"),
            });
            assert_eq!(BTreeSet::from_iter(numbers).len(), 12);
        }
    }
}
