//! Lists of Hanoi moves.
