//! Any bytes are a grid of the order announced, or an error.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let watch = recrea_fuzz::watch();
    let reader = recrea_formats::grid_reader::Reader::new(&watch);
    for grid in reader.read_all(bytes).unwrap_or_default() {
        let order = grid.cells.order();
        if let Ok(square) = grid.cells.into_exact() {
            assert_eq!(square.order(), order);
        }
    }
});
