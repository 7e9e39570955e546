//! The `recrea` command.

fn main() {}
