//! A cell's value, in JSON and in words.
