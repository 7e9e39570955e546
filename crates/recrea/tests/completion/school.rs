use recrea::Watch;
use recrea::magic::Operation::{Add, Multiply};
use recrea::magic::Reason::*;
use recrea::magic::{Letters, Outcome, PuzzleError, Reason, Unknown};

use super::*;

fn assert_unique(puzzle: Puzzle, operation: Operation, first: &[Reason], solution: &str) {
    let completion = puzzle.with_operation(operation).solve().unwrap();
    assert_eq!((completion.outcome, &completion.forced), (Outcome::Unique, &grid(solution)));
    let reasons = Vec::from_iter(completion.steps.iter().map(|step| step.reason));
    assert_eq!(&reasons[..first.len()], first);
    assert_magic(&completion, operation);
}

#[test]
fn the_easiest_reason_comes_first() {
    let lo_shu = "8 1 6; 3 5 7; 4 9 2";
    let fifteen = |text| puzzle(text).with_constant(value("15"));
    assert_unique(puzzle("8 1 6; ? 5 ?; ? ? ?"), Add, &[FullLine, OneBlank], lo_shu);
    assert_unique(fifteen("8 1 ?; ? 5 ?; ? ? ?"), Add, &[OneBlank; 6], lo_shu);
    assert_unique(puzzle("8 1 ?; ? ? 7; ? ? ?"), Add, &[TwoLines, TwoLines], lo_shu);
    assert_unique(puzzle("8 1 6; ? ? ?; ? ? ?"), Add, &[FullLine, Centre, OneBlank], lo_shu);
    assert_unique(puzzle("? 1 ?; 3 ? ?; ? 9 ?"), Add, &[TwoLines], lo_shu);
    assert_unique(puzzle("7"), Add, &[FullLine], "7");
    assert_unique(puzzle("3 ?; ? ?"), Add, &[TwoLines], "3 3; 3 3");
    assert_eq!(puzzle("8 1 6; ? ? ?; ? ? ?").solve_by(TwoLines), None);
    assert_eq!(puzzle("8 1 6; ? ? ?; ? ? ?").solve_by(Centre).unwrap().len(), 7);
}

#[test]
fn elimination_finds_that_the_corners_of_order_4_make_the_sum() {
    let corners = puzzle("16 ? ? 13; ? ? ? ?; ? ? ? ?; 4 ? ? ?").with_constant(value("34"));
    let completion = corners.solve().unwrap();
    let [step] = &completion.steps[..] else { panic!("{:?}", completion.steps) };
    assert_eq!((step.reason, step.unknown), (Elimination, Unknown::Cell((3, 3))));
    assert_eq!((&step.value, step.lines.len()), (&Value::ONE, 6));
    assert_eq!((completion.outcome, completion.freedom), (Outcome::Many, 4));
    assert_eq!(completion.choices.iter().filter(|step| step.reason == Choice).count(), 4);
    assert_eq!(distinct(&completion), 16);
}

#[test]
fn fractions_and_expressions_are_exact() {
    let sixths = "4/3 1/6 1; 1/2 5/6 7/6; 2/3 3/2 1/3";
    assert_unique(puzzle("4/3 1/6 1; ? ? ?; ? ? ?"), Add, &[FullLine], sixths);
    // Lucas's formula for order 3.
    let lucas = "c-b c+a+b c-a; c-a+b c c+a-b; c+a c-a-b c+b";
    assert_unique(puzzle("c-b ? c-a; ? c ?; ? ? ?"), Add, &[], lucas);
}

#[test]
fn letters_are_unknowns_parameters_or_blanks() {
    let lo_shu = "8 1 6; 3 5 7; 4 9 2";
    let named = puzzle("8 a 6; b 5 ?; 4 ? ?").solve().unwrap();
    assert_eq!(named.unknowns, [('a'.into(), value("1")), ('b'.into(), value("3"))].into());
    assert_unique(puzzle("x+3 1 6; ? x ?; 4 ? x-3"), Add, &[FullLine, Equation], lo_shu);

    let crosses = puzzle("8 x 6; x 5 x; 4 x a");
    let relaxed = crosses.solve().unwrap();
    assert_eq!((relaxed.blanks, relaxed.forced), (vec!['x'.into()], grid(lo_shu)));
    assert_eq!(crosses.with_letters(Letters::Unknowns).solve().unwrap().outcome, Outcome::None);

    let open = puzzle("x+3 ? x+1; ? x ?; ? ? ?");
    assert_eq!(open.solve().unwrap().outcome, Outcome::Unique);
    let numbers = open.with_letters(Letters::Unknowns).solve().unwrap();
    assert_eq!((numbers.outcome, numbers.freedom, distinct(&numbers)), (Outcome::Many, 1, 9));
    assert!(numbers.square.unwrap().cells().iter().all(Value::is_number));

    let general = puzzle("a b c; ? ? ?; ? ? ?").with_letters(Letters::Parameters).solve().unwrap();
    assert_eq!(general.forced[(1, 1)], Some(value("a/3+b/3+c/3")));
}

#[test]
fn a_clash_names_its_lines() {
    let clash = puzzle("8 1 6; 3 5 8; ? ? ?").solve().unwrap().clash.unwrap();
    assert_eq!(clash.lines, [Line::Row(1), Line::Row(0)]);
    assert_eq!((clash.equation.left_total, clash.equation.right_total), (value("16"), value("15")));
    let corners = puzzle("1 ? ? 2; ? ? ? ?; ? ? ? ?; 3 ? ? 4").with_constant(value("34"));
    assert_eq!(corners.solve().unwrap().clash.unwrap().reason, Elimination);
}

#[test]
fn products_mind_roots_signs_and_zeros() {
    let solution = "-2 9 -12; 36 6 1; -3 4 -18";
    assert_unique(puzzle("-2 9 -12; ? ? ?; ? ? ?"), Multiply, &[FullLine, Centre], solution);
    let solve = |puzzle: Puzzle| puzzle.with_operation(Multiply).solve().unwrap();
    assert_eq!(solve(puzzle("1 2 5; ? ? ?; ? ? ?")).clash.unwrap().equation.times, 3);

    // The centre is 6 or -6.
    let signs = solve(puzzle("2 ? 12; ? ? ?; ? ? 18"));
    assert_eq!((signs.outcome, signs.freedom, signs.count), (Outcome::Many, 0, Some(2u8.into())));
    assert_eq!(signs.square.unwrap()[(1, 1)], value("6"));

    let whole = solve(puzzle("? ? ?; ? ? ?; ? ? ?").with_constant(value("216")));
    assert_eq!(distinct(&whole), 9);
    assert!(whole.square.unwrap().cells().iter().all(Value::is_integer));

    assert_unique(puzzle("0 1 2; 3 ? 4; 5 6 ?"), Multiply, &[Zero; 3], "0 1 2; 3 0 4; 5 6 0");
    assert_magic(&solve(puzzle("0 ? ?; ? ? ?; ? ? 1")), Multiply);
    assert_eq!(solve(puzzle("0 ? ?; 1 2 3; ? ? ?")).outcome, Outcome::None);
    assert_eq!(solve(puzzle("0 ?; ? ?").with_constant(Value::ONE)).outcome, Outcome::None);
    let expression = puzzle("1 x+2; ? ?").with_operation(Multiply).solve();
    assert_eq!(expression, Err(PuzzleError::Expression(Some((0, 1)))));
}

#[test]
fn an_empty_grid_is_filled_without_repeats_up_to_the_limit() {
    let empty = |order: usize| puzzle(&"? ".repeat(order * order));
    for (order, operation) in [(3, Add), (4, Add), (5, Multiply), (30, Add), (12, Multiply)] {
        let completion = empty(order).with_operation(operation).solve().unwrap();
        assert_eq!(completion.freedom, order * order - 2 * order);
        assert_eq!(distinct(&completion), order * order);
        assert_magic(&completion, operation);
    }
    assert_eq!(empty(31).solve(), Err(PuzzleError::Order(31)));
    let stopped = empty(5).with_watch(Watch::default().stop_when(|| true)).solve();
    assert!(matches!(stopped, Err(PuzzleError::Stopped(_))));
}

#[test]
fn a_choice_looks_like_the_givens() {
    for (text, sum) in [("? ? ?; ? 5 ?; ? ? ?", "15"), ("1 ? ? ?; ? 9 ? ?; ? ? ? 4; ? ? ? ?", "50")]
    {
        let square = puzzle(text).with_constant(value(sum)).solve().unwrap().square.unwrap();
        assert!(square.cells().iter().all(|cell| cell.to_i64() > Some(0)), "{square:?}");
    }
}
