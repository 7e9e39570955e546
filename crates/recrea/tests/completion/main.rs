//! Completing grids: school exercises worked by hand, and random grids against plain elimination.

mod algebra;
mod marking;
mod oracle;
mod placing;
mod properties;
mod school;

use recrea::magic::{Completion, Deduction, Line, Operation, Puzzle, Square, Value};

fn value(text: &str) -> Value {
    text.parse().unwrap()
}

fn grid(text: &str) -> Square<Option<Value>> {
    let cells = text.split([' ', ';']).filter(|cell| !cell.is_empty());
    Square::from_cells(cells.map(|cell| (cell != "?").then(|| value(cell))).collect()).unwrap()
}

fn puzzle(text: &str) -> Puzzle {
    Puzzle::new(grid(text))
}

fn assert_magic(completion: &Completion, operation: Operation) {
    let square = completion.square.as_ref().unwrap();
    for line in Line::all(square.order()) {
        assert_eq!(operation.total(square.line(line)), completion.constant, "{square:?}");
    }
    for (forced, cell) in completion.forced.cells().iter().zip(square.cells()) {
        assert!(forced.as_ref().is_none_or(|forced| forced == cell));
    }
    completion.steps.iter().chain(&completion.choices).for_each(|s| assert_sound(s, operation));
}

/// The arithmetic that a step shows is true.
fn assert_sound(step: &Deduction, operation: Operation) {
    let equation = &step.equation;
    if equation.times != 0 {
        let total = |terms: &[(recrea::Natural, Value)]| {
            let copies =
                terms.iter().flat_map(|(n, term)| vec![term; n.to_u64().unwrap() as usize]);
            operation.total(copies).unwrap()
        };
        assert_eq!(total(&equation.left), equation.left_total);
        assert_eq!(total(&equation.right), equation.right_total);
        let whole = [&equation.left[..], &[(equation.times.clone(), step.value.clone())]].concat();
        assert_eq!(total(&whole), equation.right_total, "{step:?}");
    }
}

fn distinct(completion: &Completion) -> usize {
    std::collections::HashSet::<_>::from_iter(completion.square.as_ref().unwrap().cells()).len()
}
