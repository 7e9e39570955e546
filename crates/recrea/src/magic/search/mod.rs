//! Searching among squares: a set of values, birthdays, counts and lists.
