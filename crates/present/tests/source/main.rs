//! What the compiler cannot check: the messages that the source uses, and its layers.

mod catalogues;
mod layers;

use std::fs;
use std::path::{Path, PathBuf};

fn files(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// Each file with this extension, and its text.
fn sources(folder: &str, extension: &str) -> Vec<(PathBuf, String)> {
    let paths = files(folder).into_iter().filter(|it| it.extension() == Some(extension.as_ref()));
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}
