//! Any bytes sent by a page get a reply.

#![no_main]

libfuzzer_sys::fuzz_target!(|request: &[u8]| recrea_fuzz::ask(request));
