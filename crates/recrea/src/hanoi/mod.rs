//! The Towers of Hanoi.
