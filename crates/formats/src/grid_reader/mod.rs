//! Grids as people bring them.
