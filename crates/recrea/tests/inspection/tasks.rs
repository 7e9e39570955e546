use std::collections::HashSet;

use recrea::Watch;
use recrea::magic::{AnswerFault, GenerateError, Generator, Puzzle, Square, Task, Value, Values};

use crate::published::square;

fn tasks(order: usize, blanks: usize, is_normal: bool, count: usize) -> Vec<Task> {
    let generator = Generator::new(order, Some(blanks), is_normal, 1, &Watch::default());
    generator.unwrap().take(count).map(Result::unwrap).collect()
}

#[test]
fn the_solver_finds_each_tasks_one_completion() {
    for (order, is_normal) in [3, 4, 5, 6, 8].into_iter().flat_map(|it| [(it, false), (it, true)]) {
        let most = Generator::most_blanks(order, is_normal);
        for blanks in [1, 2 * order, most] {
            for task in tasks(order, blanks, is_normal, 2) {
                assert_eq!(task.grid.cells().iter().filter(|cell| cell.is_none()).count(), blanks);
                let completion = task.puzzle().counting_to(2).solve().unwrap();
                assert!(completion.is_unique(), "{task:?}");
                assert_eq!(completion.square, Some(task.solution.map(|&cell| cell.into())));
            }
        }
        let refused = Generator::new(order, Some(most + 1), is_normal, 1, &Watch::default());
        assert_eq!(refused.err(), Some(GenerateError::Blanks(most)));
    }
}

#[test]
fn no_task_repeats_while_others_remain() {
    // 8 squares, each with 9 cells to rub out.
    let grids = Vec::from_iter(tasks(3, 1, true, 73).into_iter().map(|task| task.grid));
    assert_eq!(HashSet::<_>::from_iter(&grids[..72]).len(), 72);
}

#[test]
fn an_answer_gets_its_first_fault() {
    let grid =
        |rows| -> Square<_> { square(rows).map(|&cell| (cell != 0).then(|| Value::from(cell))) };
    let centre = || Puzzle::new(grid("0 0 0; 0 5 0; 0 0 0"));
    let fault = |puzzle: Puzzle, rows| puzzle.judge(&grid(rows)).unwrap().fault;
    let (lo_shu, fives) = ("8 1 6; 3 5 7; 4 9 2", "5 5 5; 5 5 5; 5 5 5");
    assert_eq!(fault(centre(), fives), None);
    assert_eq!(fault(centre().with_values(Values::Normal), "2 7 6; 9 5 1; 4 3 8"), None);
    assert_eq!(fault(centre().with_values(Values::from_iter(1..=12)), lo_shu), None);
    assert_eq!(
        fault(centre().with_values(Values::from_iter(2..=12)), lo_shu),
        Some(AnswerFault::Values)
    );
    assert_eq!(fault(centre().with_values(Values::Normal), fives), Some(AnswerFault::Values));
    assert_eq!(fault(centre().with_constant(Value::from(18)), lo_shu), Some(AnswerFault::Sum));
    assert_eq!(fault(centre(), "8 1 6; 3 5 7; 4 9 3"), Some(AnswerFault::NotMagic));
    assert_eq!(fault(centre(), "8 1 6; 3 5 7; 4 9 0"), Some(AnswerFault::Blank));
    assert_eq!(fault(centre(), "6 6 6; 6 6 6; 6 6 6"), Some(AnswerFault::Givens));
    assert_eq!(fault(centre(), "5"), Some(AnswerFault::Order));
}
