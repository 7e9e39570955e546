//! The number of shortest solutions.

use recrea::hanoi::{Board, Error, Puzzle, Rule};
use recrea::{Status, Stopped, Watch};

use crate::{RULES, plain, towers};

#[test]
fn the_count_agrees_with_the_plain_one_on_every_kind_of_board() {
    let watch = Watch::default();
    for (pegs, discs, every) in [(3, 4, 5), (4, 4, 85), (5, 3, 31), (9, 2, 40)] {
        for board in RULES.map(|rule| Board::new(pegs, rule).unwrap()) {
            for start in plain::positions(board, discs).into_iter().step_by(every) {
                let distances = plain::distances(board, &start);
                for (goal, count) in plain::path_counts(board, &start) {
                    let puzzle = Puzzle::new(board, start.clone(), goal).unwrap();
                    let found = puzzle.count_solutions(&watch).unwrap();
                    assert_eq!(found.count, count, "{puzzle:?}");
                    assert_eq!(found.minimum.count, distances[puzzle.goal()], "{puzzle:?}");
                }
            }
        }
    }
}

#[test]
fn four_pegs_follow_oeis_a143807_and_go_past_it() {
    let published = [1, 2, 2, 22, 40, 18, 2468, 11698, 11426, 2178, 74_056_628];
    for (discs, count) in (1..).zip(published.into_iter().chain([1_617_066_802, 2_937_460_402])) {
        let found = towers(4, Rule::Any, discs, 0, 3).count_solutions(&Watch::default()).unwrap();
        assert_eq!(found.count, count, "{discs} discs");
    }
}

#[test]
fn counting_proves_a_conjectured_minimum_or_is_refused() {
    let (puzzle, watch) = (towers(5, Rule::Any, 8, 0, 4), Watch::default());
    let minimum = puzzle.count_solutions(&watch).unwrap().minimum;
    assert_eq!((minimum.count.to_u64(), minimum.status), (Some(23), Status::Proved));
    // The wave alone takes 100,000 bytes, so the second limit is met by the levels.
    for bytes in [1000, 101_000] {
        let refused = puzzle.count_solutions(&watch.clone().with_memory(bytes));
        assert!(matches!(refused, Err(Error::TooLarge { .. })));
    }
    assert_eq!(puzzle.count_solutions(&watch.stop_when(|| true)), Err(Error::Stopped(Stopped)));
}
