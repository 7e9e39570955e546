//! The Towers of Hanoi against a plain breadth-first search and the published values.

mod game;
mod plain;
mod published;
mod small_boards;
mod solutions;

use recrea::Watch;
use recrea::hanoi::{Board, Game, Position, Puzzle, Rule, Solution};

const RULES: [Rule; 5] = [Rule::Any, Rule::Linear, Rule::Cyclic, Rule::Ring, Rule::Star];

fn towers(pegs: u8, rule: Rule, discs: u32, from: u8, to: u8) -> Puzzle {
    let tower = |peg| Position::tower(discs, peg).unwrap();
    Puzzle::new(Board::new(pegs, rule).unwrap(), tower(from), tower(to)).unwrap()
}

/// Solves a puzzle and replays the solution, which must be legal, complete and of the stated length.
fn replayed(puzzle: &Puzzle) -> Solution {
    let solution = puzzle.solve(&Watch::default()).unwrap();
    let mut game = Game::new(puzzle);
    for next in solution.moves() {
        game.play_move(next).unwrap_or_else(|fault| panic!("{puzzle:?}: {next}: {fault}"));
    }
    assert!(game.is_solved(), "{puzzle:?}");
    assert_eq!(solution.minimum().count, game.count(), "{puzzle:?}");
    solution
}
