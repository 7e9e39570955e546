//! Writing a grid in every format.
