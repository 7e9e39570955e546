//! A position reads back from how it is printed.

#![no_main]

use recrea::hanoi::Position;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(position) = text.parse::<Position>().ok().filter(|it| it.discs() > 0) {
        assert_eq!(position.to_string().parse::<Position>().ok(), Some(position));
    }
});
