//! Any bytes are a grid of the order announced, or an error.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(grid) = recrea_formats::grid_reader::read(bytes, None, &recrea_fuzz::watch()) {
        let order = grid.cells.order();
        if let Ok(square) = grid.cells.into_exact() {
            assert_eq!(square.order(), order);
        }
    }
});
