//! Squares to complete: one solution, the reasons of the level, a teacher's numbers.

use recrea::exercise::{Class, Exercise, Kind, Level, Numbers, SquareToComplete, Worksheet};
use recrea::magic::{Operation, Reason, Value};

use crate::oracle::{blanks, by_easy_steps, is_determined, is_magic};
use crate::{every_recipe, first_copy};

fn squares(worksheet: &Worksheet) -> Vec<SquareToComplete> {
    let square = |exercise| match exercise {
        Exercise::MagicComplete(square) => square,
        other => panic!("{other:?}"),
    };
    first_copy(worksheet).into_iter().map(square).collect()
}

#[test]
fn over_a_thousand_have_one_solution_at_their_level() {
    let mut solved = 0;
    for (worksheet, order) in every_recipe(Kind::MagicComplete) {
        let level = worksheet.level();
        for it in squares(&worksheet.with_count(4)) {
            let (operation, full) =
                (it.arithmetic.operation, it.solution.map(|cell| Some(cell.clone())));
            assert_eq!(it.grid.order(), order);
            assert!(is_magic(&it.solution, operation, &it.constant), "{it:?}");
            assert!(it.grid.cells().iter().zip(full.cells()).all(|(a, b)| a.is_none() || a == b));
            assert!(is_determined(&it.grid, it.stated, 1_000_003), "{it:?}");
            assert!(operation == Operation::Add || is_determined(&it.grid, it.stated, 2), "{it:?}");

            let easy =
                by_easy_steps(it.grid.clone(), operation, it.stated.then(|| it.constant.clone()));
            assert_eq!(easy == full, level <= Level::Three, "{it:?}");
            let hard = it.steps.iter().filter(|step| step.reason > Reason::OneBlank).count();
            let open = blanks(&it.grid).len();
            assert!(match level {
                Level::One => it.stated && open <= order + 2,
                Level::Two => !it.stated && open <= order + 2,
                Level::Three => open > order + 2,
                Level::Four => hard == 1,
                Level::Five => hard >= 2,
            });

            let mut grid = it.grid.clone();
            for (place, value) in it.steps.iter().flat_map(|step| &step.cells) {
                assert_eq!(grid[*place].replace(value.clone()), None);
            }
            assert_eq!(grid, full);
            assert_teacher_would_choose(&it);
            solved += 1;
        }
    }
    assert_eq!(solved, 1280);
}

fn assert_teacher_would_choose(it: &SquareToComplete) {
    let (cells, numbers) = (it.solution.cells(), it.arithmetic.numbers);
    let denominators =
        Vec::from_iter(cells.iter().map(|it| it.denominator().to_u64().unwrap_or(0)));
    let signed = match numbers {
        Numbers::Powers => denominators.iter().any(|&it| it != 1),
        _ => cells.iter().flat_map(Value::terms).any(|(_, term)| term.is_negative()),
    };
    assert_eq!(signed, it.arithmetic.negatives, "{it:?}");
    assert!(match numbers {
        Numbers::Whole => cells.iter().all(|it| it.to_i64().is_some_and(|it| it.abs() < 2000)),
        Numbers::Decimals => denominators.iter().all(|it| 100 % it == 0),
        Numbers::Fractions => denominators.iter().all(|&it| it <= 12),
        Numbers::Expressions => cells.iter().any(|it| !it.is_number()),
        _ => it.arithmetic.base.is_some(),
    });
}

#[test]
fn classes_follow_the_programme() {
    for &class in Class::ALL {
        let all = squares(&Worksheet::new([Kind::MagicComplete], 1).with_class(class));
        let any = |test: fn(&SquareToComplete) -> bool| all.iter().any(test);
        assert_eq!(
            any(|it| it.solution.cells().iter().any(Value::is_negative)),
            class >= Class::Cinquieme
        );
        assert_eq!(
            any(|it| it.constant.is_number() && it.arithmetic.base.is_some()),
            class >= Class::Quatrieme
        );
        assert_eq!(
            any(|it| it.arithmetic.operation == Operation::Multiply),
            class >= Class::Quatrieme
        );
        assert_eq!(any(|it| !it.constant.is_number()), class >= Class::Troisieme);
    }
}

#[test]
fn orders_grow_with_the_level() {
    let orders = Level::ALL.map(|level| {
        let all = squares(&Worksheet::new([Kind::MagicComplete], 1).with_level(level));
        all.iter().map(|it| it.grid.order()).max().unwrap()
    });
    assert_eq!(orders, [3, 3, 4, 4, 5]);
}
