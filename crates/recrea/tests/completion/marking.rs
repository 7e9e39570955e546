//! The code that tells a pupil that she is wrong.

use recrea::magic::{Line, Mark, Marking, Operation, Puzzle, PuzzleError, Values};

use crate::{grid, puzzle, value};

const EMPTY: &str = "? ? ?; ? ? ?; ? ? ?";

fn marking(puzzle: &Puzzle, entries: &str) -> Marking {
    puzzle.mark(&grid(entries)).unwrap()
}

/// A sign for each cell: `#` given, `.` empty, `v` right, `X` wrong.
fn marks(puzzle: &Puzzle, entries: &str) -> String {
    let sign = |mark: &Mark| match mark {
        Mark::Given => '#',
        Mark::Empty => '.',
        Mark::Right => 'v',
        Mark::Wrong => 'X',
    };
    let marks = marking(puzzle, entries).marks;
    Vec::from_iter(marks.rows().map(|row| String::from_iter(row.iter().map(sign)))).join(" ")
}

#[test]
fn with_one_completion_each_entry_is_compared_with_it() {
    let puzzle = puzzle("8 1 6; ? 5 ?; ? ? ?");
    assert_eq!(marks(&puzzle, "0 ? ?; 4 ? 7; ? 9 3"), "### X#v .vX");
    let wrong = marking(&puzzle, "? ? ?; 4 ? 7; ? 9 3");
    assert_eq!((wrong.first_wrong(), wrong.is_solved()), (Some((1, 0)), false));
    assert_eq!(wrong.wrong_line, Some((Line::Row(1), ["4", "5", "7"].map(value).into())));
    assert!(marking(&puzzle, "? ? ?; 3 ? 7; 4 9 2").is_solved());
    assert!(!marking(&puzzle, "? ? ?; 3 ? 7; 4 9 ?").is_solved());
    assert_eq!(puzzle.mark(&grid("1")), Err(PuzzleError::EntriesOrder(1)));
}

#[test]
fn any_completion_is_right_and_the_hints_go_on_from_it() {
    let normal = puzzle(EMPTY).with_values(Values::Normal);
    for square in ["8 1 6; 3 5 7; 4 9 2", "2 9 4; 7 5 3; 6 1 8", "6 7 2; 1 5 9; 8 3 4"] {
        assert!(marking(&normal, square).is_solved());
    }
    let begun = marking(&normal, "6 7 ?; ? ? ?; ? ? ?").completion.square.unwrap();
    assert_eq!(begun.map(|cell| Some(cell.clone())), grid("6 7 2; 1 5 9; 8 3 4"));
    assert_eq!(marks(&normal, "1 ? ?; ? 5 ?; ? ? ?"), "X.. .v. ...");
    let fives = "5 5 5; 5 5 5; 5 5 5";
    assert!(!marking(&normal, fives).is_solved() && marking(&puzzle(EMPTY), fives).is_solved());
}

#[test]
fn one_slip_is_blamed_alone_wherever_it_stands() {
    for slip in 0..9 {
        let mut cells = ["8", "1", "6", "3", "5", "7", "4", "9", "2"];
        cells[slip] = "20";
        let marking = marking(&puzzle(EMPTY), &cells.join(" "));
        assert_eq!(marking.first_wrong(), Some((slip / 3, slip % 3)));
        assert_eq!(marking.count(Mark::Right), 8);
    }
    assert_eq!(marks(&puzzle(EMPTY), "8 1 6; 3 5 0; 4 0 2"), "vvv vvX vXv");
}

#[test]
fn letters_keep_their_meaning() {
    assert_eq!(marks(&puzzle("8 a 6; b 5 ?; 4 ? ?"), "? 1 ?; 2 ? ?; ? ? ?"), "#v# X#. #..");
    assert_eq!(marks(&puzzle("8 x 6; x 5 x; 4 x 2"), "? 1 ?; 3 ? 7; ? 9 ?"), "#v# v#v #v#");
    // One letter cannot be 8 and 1, though two blanks could.
    assert_eq!(marks(&puzzle("a a ?; ? ? ?; ? ? ?"), "8 1 ?; ? ? ?; ? ? ?"), "vX. ... ...");
    assert!(marking(&puzzle("a a ?; ? ? ?; ? ? ?"), "? ? 6; 3 5 7; 4 9 2").first_wrong().is_some());
    // An entry that holds only for x = 5, or that brings a letter of its own, is wrong.
    let general = puzzle("x+3 ? ?; ? x ?; ? ? ?");
    assert_eq!(marks(&general, "? x-4 6; ? ? ?; ? ? ?"), "#vX .#. ...");
    assert_eq!(marks(&general, "? y ?; ? ? ?; ? ? x-3"), "#X. .#. ..v");
}

#[test]
fn either_sign_of_a_product_is_right() {
    let puzzle = puzzle("2 ? 12; ? ? ?; ? ? 18").with_operation(Operation::Multiply);
    assert!(marking(&puzzle, "? 9 ?; 36 6 1; 3 4 ?").is_solved());
    assert!(marking(&puzzle, "? -9 ?; -36 -6 -1; 3 -4 ?").is_solved());
    assert_eq!(marks(&puzzle, "? 9 ?; 36 -6 1; 3 4 ?"), "#v# vXv vv#");
}

#[test]
fn no_entry_is_judged_without_a_completion() {
    let puzzle = puzzle("8 1 6; 3 5 8; ? ? ?");
    assert_eq!(marks(&puzzle, "? ? ?; ? ? ?; 4 9 2"), "### ### ...");
    assert!(!marking(&puzzle, "? ? ?; ? ? ?; 4 9 2").is_solved());
}
