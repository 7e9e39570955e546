//! Large integers as people type them.
