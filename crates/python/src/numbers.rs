//! Exact numbers, between Python and the engine's text. Python's own `int(text)` stops at 4300 digits.

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyInt};
use recrea::Natural;
use recrea::kaprekar::{Digits, Error};
use recrea_formats::cell;

use crate::work::{exception, language};

pub fn to_int<'py>(py: Python<'py>, number: &Natural) -> PyResult<Bound<'py, PyAny>> {
    match number.to_u64() {
        Some(small) => Ok(small.into_pyobject(py)?.into_any()),
        None => {
            let bytes = PyBytes::new(py, &number.to_le_bytes());
            py.get_type::<PyInt>().call_method1("from_bytes", (bytes, "little"))
        }
    }
}

fn refused(error: Error) -> PyErr {
    exception(&error.into(), language())
}

/// The value of digits in a base.
#[pyfunction]
pub fn integer<'py>(py: Python<'py>, digits: &str, base: u32) -> PyResult<Bound<'py, PyAny>> {
    let decimal = (base == 10).then(|| py.detach(|| digits.parse().ok())).flatten();
    let in_base = || Digits::parse(digits, base).map(|digits| digits.value()).map_err(refused);
    to_int(py, &decimal.map_or_else(in_base, Ok)?)
}

/// The digits of an integer in a base, after its sign.
#[pyfunction]
pub fn digits(number: &Bound<PyAny>, base: u32) -> PyResult<String> {
    let (sign, size) = (if number.lt(0)? { "-" } else { "" }, number.abs()?);
    let bits: usize = size.call_method0("bit_length")?.extract()?;
    let bytes = size.call_method1("to_bytes", (bits.div_ceil(8), "little"))?;
    let size = Natural::from_le_bytes(bytes.extract()?);
    Ok(match base {
        10 => format!("{sign}{size}"),
        _ => format!("{sign}{}", Digits::from_value(&size, base).map_err(refused)?),
    })
}

type Ratio<'py> = (Bound<'py, PyAny>, Bound<'py, PyAny>);

/// The numerator and denominator of a cell, if it is rational.
#[pyfunction]
pub fn ratio<'py>(py: Python<'py>, text: &str) -> PyResult<Option<Ratio<'py>>> {
    let value = cell::read(text).ok().and_then(|(value, _)| value);
    let Some(value) = value.filter(|value| value.is_rational()) else { return Ok(None) };
    let numerator = to_int(py, &value.numerator())?;
    let numerator = if value.is_negative() { numerator.neg()? } else { numerator };
    Ok(Some((numerator, to_int(py, &value.denominator())?)))
}
