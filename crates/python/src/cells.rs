//! The cells of a built square, in memory that NumPy can share.

use memmap2::MmapMut;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict};
use recrea_present::{Problem, requested_square};

use crate::request::Request;
use crate::work::interruptible;

/// Integers of 4 or 8 bytes, in reading order.
#[pyclass(frozen, module = "recrea._engine")]
pub struct Cells {
    memory: MmapMut,
    #[pyo3(get)]
    order: usize,
    #[pyo3(get)]
    itemsize: usize,
}

#[pymethods]
impl Cells {
    /// Those of a request of `magic build` that renumbers nothing.
    #[new]
    fn new(py: Python, request: &Request) -> PyResult<Self> {
        interruptible(py, |watch| {
            let built = requested_square(&request.call(watch))?.0.construction;
            let (order, itemsize) = (built.order(), if built.is_narrow() { 4 } else { 8 });
            let size = (order as u128).pow(2) * itemsize as u128;
            let too_large = || Problem::memory(size, watch.memory());
            let fits = usize::try_from(size).ok().filter(|_| size <= watch.memory().into());
            let mut memory =
                MmapMut::map_anon(fits.ok_or_else(too_large)?).map_err(|_| too_large())?;
            // Page faults are most of the cost. A system that refuses this is only slower.
            #[cfg(target_os = "linux")]
            let _ = memory.advise(memmap2::Advice::HugePage);
            let filled = match itemsize {
                4 => built.fill_narrow(bytemuck::cast_slice_mut(&mut memory), watch),
                _ => built.fill(bytemuck::cast_slice_mut(&mut memory), watch),
            };
            filled.map_err(|_| recrea::Stopped)?;
            Ok(Self { memory, order, itemsize })
        })
    }

    /// NumPy's way to read them in place.
    #[getter]
    fn __array_interface__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (interface, is_read_only) = (PyDict::new(py), true);
        interface.set_item("version", 3)?;
        interface.set_item("shape", (self.order, self.order))?;
        interface.set_item("typestr", format!("=i{}", self.itemsize))?;
        interface.set_item("data", (self.memory.as_ptr().addr(), is_read_only))?;
        Ok(interface)
    }

    /// The bytes of a row, counted from 0, or none past the last.
    fn row<'py>(&self, py: Python<'py>, index: usize) -> Bound<'py, PyBytes> {
        let row = self.memory.chunks(self.order * self.itemsize).nth(index);
        PyBytes::new(py, row.unwrap_or_default())
    }
}
