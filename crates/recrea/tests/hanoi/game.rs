//! Illegal moves, bad positions and limits.

use recrea::hanoi::{
    Board, Error, Fault, Game, Move, ParsePositionError, Position, Puzzle, Rule, explore,
};
use recrea::{Stopped, Watch};

use crate::{RULES, plain, replayed, towers};

#[test]
fn each_illegal_move_has_its_reason_and_changes_nothing() {
    let mut game = Game::new(&towers(3, Rule::Linear, 3, 0, 2));
    game.play(0, 1).unwrap();
    assert_eq!(game.play(0, 3), Err(Fault::NoSuchPeg));
    assert_eq!(game.play(255, 0), Err(Fault::NoSuchPeg));
    assert_eq!(game.play(1, 1), Err(Fault::SamePeg));
    assert_eq!(game.play(2, 1), Err(Fault::EmptyPeg));
    assert_eq!(game.play(0, 2), Err(Fault::ForbiddenByRule));
    assert_eq!(game.play(0, 1), Err(Fault::LargerOnSmaller { disc: 2, under: 1 }));
    assert_eq!(
        game.play_move(Move { disc: 2, from: 1, to: 2 }),
        Err(Fault::WrongDisc { named: 2, top: 1 })
    );
    assert_eq!((game.count(), game.position().to_string()), (1, "AAB".into()));
}

#[test]
fn undo_goes_back_to_the_start_under_any_rule_and_with_large_discs() {
    for puzzle in [towers(3, Rule::Cyclic, 4, 0, 2), towers(6, Rule::Any, 70, 0, 5)] {
        let moves = Vec::from_iter(replayed(&puzzle).moves());
        let mut game = Game::new(&puzzle);
        assert!(moves.iter().all(|&next| game.play_move(next).is_ok()));
        assert!(std::iter::from_fn(|| game.undo()).eq(moves.into_iter().rev()));
        assert_eq!((game.count(), &game.position()), (0, puzzle.start()));
    }
    let mut game = Game::without_undo(&Puzzle::classic(1).unwrap());
    assert!(game.play(0, 1).is_ok() && game.undo().is_none());
}

#[test]
fn the_best_moves_are_all_those_that_come_nearer() {
    let watch = Watch::default();
    for (pegs, rule) in [3, 4].into_iter().flat_map(|pegs| RULES.map(|rule| (pegs, rule))) {
        let (board, goal) = (Board::new(pegs, rule).unwrap(), "CAB".parse::<Position>().unwrap());
        let distance = |from: &Position| plain::distances(board, from)[&goal];
        for start in plain::positions(board, 3).into_iter().step_by(3) {
            let game = Game::new(&Puzzle::new(board, start.clone(), goal.clone()).unwrap());
            let (left, mut nearer) = (distance(&start), board.neighbours(&start));
            assert_eq!(game.legal_moves().len(), nearer.len());
            nearer.retain(|(_, next)| distance(next) < left);
            assert!(game.best_moves(&watch).unwrap().iter().eq(nearer.iter().map(|it| &it.0)));
            assert_eq!(game.remaining(&watch).unwrap().count, left);
        }
    }
}

#[test]
fn discs_beyond_the_sixty_fourth_move_too() {
    assert_eq!(replayed(&towers(6, Rule::Any, 100, 0, 5)).minimum().count, 1729);
}

#[test]
fn positions_are_read_in_three_forms() {
    for text in ["3,2/1/", " 3 2 / 1 / ", "[[3,2],[1],[]]", "[ [3, 2], [1], [] ]", "AAB", "aab"] {
        assert_eq!(text.parse(), Ok(Position::from_pegs(vec![1, 0, 0]).unwrap()), "{text}");
    }
    let error = |text: &str| text.parse::<Position>().unwrap_err();
    assert_eq!(error("3,1//"), ParsePositionError::Missing(2));
    assert_eq!(error("2,1/1/"), ParsePositionError::Repeated(1));
    assert_eq!(error("1,2//"), ParsePositionError::LargerOnSmaller { disc: 2, under: 1 });
    assert_eq!(error(&"/".repeat(26)), ParsePositionError::TooLarge);
    for text in ["0//", "A1", "[[1]", "[1,2]", "[[[1]]]", "é", "99999999999//"] {
        assert_eq!(error(text), ParsePositionError::Syntax, "{text}");
    }
}

#[test]
fn limits_hold_on_both_sides() {
    let watch = Watch::default();
    assert!(Board::new(26, Rule::Any).is_ok());
    assert_eq!(Board::new(27, Rule::Any), Err(Error::PegCount(27)));
    assert_eq!(Board::new(2, Rule::Any), Err(Error::PegCount(2)));
    assert_eq!(
        Puzzle::classic(10_000_000).unwrap().minimum(&watch).unwrap().count.bits(),
        10_000_000
    );
    assert_eq!(Puzzle::classic(10_000_001), Err(Error::TooManyDiscs { limit: 10_000_000 }));
    for rule in [Rule::Any, Rule::Star] {
        let solution = towers(4, rule, 100_000, 1, 2).solve(&watch).unwrap();
        assert_eq!(solution.at(&solution.minimum().count).unwrap().1.tower_peg(), Some(2));
        assert_eq!(
            towers(4, rule, 100_001, 1, 2).minimum(&watch),
            Err(Error::TooManyDiscs { limit: 100_000 })
        );
    }
}

#[test]
fn a_search_is_refused_before_it_starts_or_stopped_without_an_answer() {
    let puzzle = towers(4, Rule::Linear, 10, 0, 3);
    let small = Watch::default().with_memory(1000);
    assert_eq!(puzzle.minimum(&small), Err(Error::TooLarge { needed: 1 << 20, allowed: 1000 }));
    assert_eq!(puzzle.minimum(&Watch::default().stop_when(|| true)), Err(Error::Stopped(Stopped)));
    for (pegs, discs) in [(3, 40), (4, 25), (4, 1000), (26, 100_000)] {
        let (board, start) =
            (Board::new(pegs, Rule::Any).unwrap(), Position::tower(discs, 0).unwrap());
        assert!(matches!(explore(board, &start, &Watch::default()), Err(Error::TooLarge { .. })));
    }
}
