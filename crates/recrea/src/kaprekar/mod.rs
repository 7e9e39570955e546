//! Kaprekar's routine and numbers.
