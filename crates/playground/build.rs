//! Embeds the single file that `RECREA_SINGLE_FILE` names, and rebuilds when the page changes.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=web");
    println!("cargo::rerun-if-env-changed=RECREA_SINGLE_FILE");
    let single_file = match env::var("RECREA_SINGLE_FILE") {
        Ok(path) => {
            println!("cargo::rerun-if-changed={path}");
            fs::read(path)?
        }
        Err(_) => Vec::new(),
    };
    let folder = env::var_os("OUT_DIR").unwrap_or_default();
    fs::write(Path::new(&folder).join("recrea.html"), single_file)
}
