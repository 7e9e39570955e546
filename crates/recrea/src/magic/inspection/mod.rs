//! Checking a square, and making others from it.
