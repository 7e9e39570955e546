//! OEIS b-files.
