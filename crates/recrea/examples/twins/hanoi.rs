use recrea::Watch;
use recrea::hanoi::{Board, Position, Puzzle, Rule, explore};

#[allow(dead_code)]
#[path = "../../tests/hanoi/plain.rs"]
mod plain;

pub fn run() {
    let (watch, tower) = (Watch::default(), |peg| Position::tower(10, peg).unwrap());
    let board = Board::new(4, Rule::Any).unwrap();
    crate::compare(
        "Every position of 10 discs on 4 pegs",
        || explore(board, &tower(0), &watch).unwrap(),
        || plain::levels(board, &tower(0)),
    );
    let board = Board::new(4, Rule::Linear).unwrap();
    crate::compare(
        "10 discs along a row of 4 pegs",
        || Puzzle::new(board, tower(0), tower(3)).unwrap().minimum(&watch).unwrap().count.to_u64(),
        || plain::distances(board, &tower(0)).remove(&tower(3)),
    );
}
