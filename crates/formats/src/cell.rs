//! One cell of a grid, as people write it.
