//! The code that tells a pupil that she is wrong.

use recrea::exercise::{
    Exercise, Expected, Finding, GapMark, Kind, Level, Response, SquareToComplete, Worksheet,
};
use recrea::hanoi::Fault;
use recrea::magic::{Operation, Square, Value};

use crate::first_copy;

fn first(kind: Kind, level: Level) -> Exercise {
    first_copy(&Worksheet::new([kind], 1).with_level(level)).remove(0)
}

fn right_responses(exercise: &Exercise) -> Vec<Response> {
    if let Exercise::HanoiMoves(it) | Exercise::HanoiKit(it) = exercise {
        return it.moves.iter().map(|step| Response::Move(step.from, step.to)).collect();
    }
    let response = |expected| match expected {
        Expected::Value(value) => Response::Value(value),
        Expected::Tick(true) => Response::Tick,
        _ => Response::Blank,
    };
    exercise.expected().into_iter().map(response).collect()
}

#[test]
fn the_key_is_right_and_each_slip_is_found_where_it_is() {
    for level in Level::ALL {
        for exercise in first_copy(&Worksheet::new(Kind::ALL.iter().copied(), 5).with_level(level))
        {
            let right = right_responses(&exercise);
            assert_eq!(exercise.mark(&right).finding, Finding::Solved, "{exercise:?}");
            for (gap, response) in right.iter().enumerate() {
                let Response::Value(value) = response else { continue };
                for (slip, mark, finding) in [
                    (Response::Value(value + &Value::ONE), GapMark::Wrong, Finding::Wrong(1)),
                    (Response::Calculation, GapMark::Wrong, Finding::Calculation(gap)),
                    (Response::Blank, GapMark::Missing, Finding::Missing(1)),
                ] {
                    let mut responses = right.clone();
                    responses[gap] = slip;
                    let marking = exercise.mark(&responses);
                    assert_eq!((marking.marks[gap], marking.finding), (mark, finding));
                }
            }
        }
    }
}

#[test]
fn yes_and_no_together_are_no_answer() {
    let marking = first(Kind::MagicCheck, Level::One).mark(&[Response::Tick, Response::Tick]);
    assert_eq!(marking.marks, [GapMark::Wrong; 2]);
}

#[test]
fn a_move_is_right_only_while_the_goal_comes_nearer() {
    let game = first(Kind::HanoiKit, Level::One);
    let play = |moves: &str| {
        let moves = moves.split(' ').map(str::as_bytes);
        let marking =
            game.mark(&Vec::from_iter(moves.map(|it| Response::Move(it[0] - b'A', it[1] - b'A'))));
        (marking.marks.iter().filter(|&&mark| mark == GapMark::Right).count(), marking.finding)
    };
    assert_eq!(play("AB BA AB BA"), (0, Finding::Detour(0)));
    assert_eq!(play("AC CA"), (1, Finding::Detour(1)));
    assert_eq!(play("AC AB"), (2, Finding::Unfinished));
    assert_eq!(play("AC BA"), (1, Finding::Illegal(1, Fault::EmptyPeg)));
    assert_eq!(play("AB BC AB CB AC BA BC AC"), (0, Finding::TooLong(1)));
}

#[test]
fn any_completion_of_the_teachers_square_is_right() {
    let grid = Square::from_rows([[0, 0, 0], [0, 5, 0], [0, 0, 0]]).unwrap();
    let grid = grid.map(|&cell| (cell > 0).then(|| Value::from(cell)));
    let own = SquareToComplete::new(grid, None, Operation::Add, true).unwrap();
    assert!(!own.unique);
    let mark = |cells: [i64; 9]| {
        Exercise::MagicComplete(own.clone())
            .mark(&cells.map(|it| Response::Value(it.into())))
            .finding
    };
    assert_eq!(mark([2, 7, 6, 9, 1, 4, 3, 8, 15]), Finding::Solved);
    assert_eq!(mark([8, 1, 6, 3, 7, 4, 9, 2, 15]), Finding::Solved);
    assert_eq!(mark([8, 1, 6, 3, 7, 4, 9, 2, 16]), Finding::Wrong(1));
    assert_eq!(mark([8, 1, 6, 3, 7, 4, 9, 3, 15]), Finding::Wrong(1));
}
