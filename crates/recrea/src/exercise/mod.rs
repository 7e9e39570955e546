//! Seeded school exercises.
