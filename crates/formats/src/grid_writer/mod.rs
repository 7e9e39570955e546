//! Grids, written a row at a time.
