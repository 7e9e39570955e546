//! Formulas and searches agree with the plain search wherever it can follow.

use recrea::hanoi::{Board, Call, Game, Position, Puzzle, Rule, explore};
use recrea::{Natural, Watch};

use crate::{RULES, plain, replayed, towers};

#[test]
fn every_pair_of_positions_is_solved_in_the_fewest_moves() {
    for rule in RULES {
        for (pegs, discs) in [(3, 0), (3, 1), (3, 2), (3, 4), (4, 1), (4, 3), (5, 2), (9, 1)] {
            let board = Board::new(pegs, rule).unwrap();
            for start in plain::positions(board, discs) {
                for (goal, distance) in plain::distances(board, &start) {
                    let puzzle = Puzzle::new(board, start.clone(), goal).unwrap();
                    assert_eq!(replayed(&puzzle).minimum().count, distance, "{puzzle:?}");
                }
            }
        }
    }
}

#[test]
fn searches_that_span_many_words_are_exact() {
    for rule in RULES {
        for (pegs, start) in [(3, "BACCAB"), (4, "DABCCA"), (5, "AEBDA"), (9, "IAC"), (26, "ZB")] {
            let (board, start) =
                (Board::new(pegs, rule).unwrap(), start.parse::<Position>().unwrap());
            let mut goals = Vec::from_iter(plain::distances(board, &start));
            goals.sort();
            for (goal, distance) in goals.iter().step_by(goals.len() / 12 + 1) {
                let puzzle = Puzzle::new(board, start.clone(), goal.clone()).unwrap();
                assert_eq!(replayed(&puzzle).minimum().count, *distance, "{puzzle:?}");
                assert_eq!(puzzle.minimum(&Watch::default()).unwrap().count, *distance);
                assert_eq!(puzzle.prove(&Watch::default()).unwrap().count, *distance);
            }
            assert_eq!(
                explore(board, &start, &Watch::default()).unwrap(),
                plain::levels(board, &start)
            );
        }
    }
}

#[test]
fn every_tower_formula_agrees_with_the_search() {
    for rule in RULES {
        for (pegs, discs) in [(3, 7), (4, 7), (5, 5), (6, 4)] {
            for (from, to) in (0..pegs).flat_map(|from| (0..pegs).map(move |to| (from, to))) {
                let puzzle = towers(pegs, rule, discs, from, to);
                assert_eq!(
                    puzzle.minimum(&Watch::default()),
                    puzzle.prove(&Watch::default()),
                    "{puzzle:?}"
                );
            }
        }
    }
}

#[test]
fn random_access_traces_parts_and_milestones_follow_the_moves() {
    let mut puzzles = vec![towers(4, Rule::Any, 13, 0, 3), towers(7, Rule::Any, 40, 5, 1)];
    puzzles.extend([
        towers(4, Rule::Star, 12, 3, 1),
        towers(4, Rule::Ring, 4, 0, 1),
        towers(26, Rule::Any, 60, 0, 25),
    ]);
    for rule in RULES {
        let (start, goal) = ("ABBCA".parse().unwrap(), "CAABC".parse().unwrap());
        puzzles.extend([
            towers(3, rule, 5, 0, 2),
            Puzzle::new(Board::new(3, rule).unwrap(), start, goal).unwrap(),
        ]);
    }
    for puzzle in puzzles {
        let solution = replayed(&puzzle);
        let moves = Vec::from_iter(solution.moves());
        let (mut game, mut milestones) = (Game::new(&puzzle), Vec::new());
        for &next in &moves {
            game.play_move(next).unwrap();
            assert_eq!(solution.at(&game.count().into()), Some((next, game.position())));
            if milestones.iter().all(|earlier: &recrea::hanoi::Move| earlier.disc < next.disc) {
                milestones.push(next);
            }
        }
        assert_eq!(solution.at(&Natural::ZERO), None);
        assert_eq!(solution.at(&(game.count() + 1).into()), None);
        assert_eq!(solution.milestones(), milestones);
        assert_eq!(Vec::from_iter(solution.parts(9).flat_map(|part| part.moves())), moves);
        let traced = solution
            .trace()
            .filter_map(|(_, call)| if let Call::Move(one) = call { Some(one) } else { None });
        assert_eq!(Vec::from_iter(traced), moves);
    }
}

#[test]
fn long_solutions_split_where_their_length_says() {
    // Far heights are measured by a fresh power, near ones by a step: both must agree.
    for rule in RULES {
        let puzzle = towers(3, rule, 300, 0, 2);
        let solution = puzzle.solve(&Watch::default()).unwrap();
        let number = Natural::from(7u8).pow(100);
        let (_, position) = solution.at(&number).unwrap();
        let rest = Puzzle::new(puzzle.board(), position, puzzle.goal().clone()).unwrap();
        assert_eq!(
            &number + &rest.minimum(&Watch::default()).unwrap().count,
            solution.minimum().count
        );
    }
}

#[test]
fn the_four_peg_exploration_agrees_with_the_plain_one_on_every_kernel() {
    let board = Board::new(4, Rule::Any).unwrap();
    let paths = recrea::Vectors::to_test("Hanoi exploration");
    for discs in 0..=8 {
        let start = Position::tower(discs, 2).unwrap();
        let expected = plain::levels(board, &start);
        for &vectors in &paths {
            assert_eq!(
                explore(board, &start, &Watch::default().with_vectors(vectors)).unwrap(),
                expected
            );
        }
    }
}

#[test]
fn a_solution_gives_its_positions_and_the_discs_that_it_sets_aside() {
    let solution = replayed(&Puzzle::classic(2).unwrap());
    assert!(solution.positions().map(|it| it.to_string()).eq(["AA", "AB", "CB", "CC"]));
    // 49 = 2 × 17 + 15: six discs go and come back, and four cross on three pegs.
    assert_eq!(replayed(&crate::towers(4, Rule::Any, 10, 0, 3)).set_aside(), 6);
    assert_eq!(replayed(&crate::towers(4, Rule::Any, 1, 0, 3)).set_aside(), 0);
}
