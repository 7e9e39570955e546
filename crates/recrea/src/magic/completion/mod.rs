//! Exact cells, and filling blanks with reasons.
