//! `recrea._engine`, on which the Python package stands. Its types are in `recrea/_engine.pyi`.
//!
//! A function of the package is a command of `present`, so it has the command line's limits and
//! messages. Only what must keep a state or be fast calls the library directly.

mod cells;
mod hanoi;
mod numbers;
mod request;
mod work;

use pyo3::prelude::*;

#[pymodule]
mod _engine {
    use std::ffi::OsString;
    use std::path::PathBuf;

    use pyo3::prelude::*;

    #[pymodule_export]
    use super::{
        cells::Cells,
        hanoi::{Game, draw_position, score},
        numbers::{digits, integer, ratio},
        request::{Request, Stream},
        work::{GaveUp, InputError, Remark},
    };

    #[pymodule_export]
    #[allow(non_upper_case_globals)]
    const __version__: &str = env!("CARGO_PKG_VERSION");

    /// Runs a command line, and gives its exit code.
    #[pyfunction]
    fn main(py: Python, python: PathBuf, args: Vec<OsString>) -> u8 {
        // `-P` keeps a `recrea.py` in the current folder from being taken for the package.
        recrea_cli::set_launcher(python, ["-P", "-m", "recrea"].map(Into::into).into());
        py.detach(|| recrea_cli::run(args))
    }
}
