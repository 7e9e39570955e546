//! Reading a call's grid.
