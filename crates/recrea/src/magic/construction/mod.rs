//! Building squares by named methods.
