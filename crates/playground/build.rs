//! Joins the page's modules into one script and its style sheets into one, since a browser spends
//! longer on fifty requests than on all else. Also embeds the file that `RECREA_SINGLE_FILE` names.
//!
//! A real bundler would make `cargo install` need Node. ESLint holds the modules to the few forms
//! of `import` and `export` that are read here.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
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
    let folder = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(folder.join("recrea.html"), single_file)?;
    fs::write(folder.join("style.css"), style()?)?;
    let script = module("main.js", &mut HashSet::new())?;
    fs::write(folder.join("main.js"), format!("const $modules = {{}};\n{script}"))
}

fn read(path: &str) -> io::Result<String> {
    fs::read_to_string(Path::new("web").join(path))
        .map_err(|error| io::Error::other(format!("web/{path}: {error}")))
}

/// The sheets that `style.css` imports, in its order.
fn style() -> io::Result<String> {
    read("style.css")?.split('"').skip(1).step_by(2).map(read).collect()
}

/// A module as a block that fills `$modules[path]`, after those of its imports not yet `joined`.
fn module(path: &str, joined: &mut HashSet<String>) -> io::Result<String> {
    if !joined.insert(path.to_owned()) {
        return Ok(String::new());
    }
    let (mut before, mut body, mut exports) = (String::new(), String::new(), Vec::new());
    let mut in_import = false;
    for line in read(path)?.lines() {
        let mut line = line.to_owned();
        if in_import || line.starts_with("import ") {
            in_import = !line.ends_with(';');
            line = line.replace("* as ", "").replace(" as ", ": ").replace("import ", "const ");
            if let Some((names, from)) = line.split_once(" from ") {
                let from = resolve(path, from.trim_matches(['"', ';']));
                before += &module(&from, joined)?;
                line = format!("{names} = $modules[{from:?}];");
            }
        } else if let Some(declaration) = line.strip_prefix("export ") {
            let mut words = declaration.trim_start_matches("async ").split([' ', '(']);
            exports.extend(words.nth(1).map(str::to_owned));
            line = declaration.to_owned();
        }
        body += &line;
        body += "\n";
    }
    Ok(format!("{before}{{\n{body}$modules[{path:?}] = {{ {} }};\n}}\n", exports.join(", ")))
}

/// The path that a module means by a relative one.
fn resolve(module: &str, relative: &str) -> String {
    let mut path = Vec::from_iter(module.split('/'));
    path.pop();
    for part in relative.split('/') {
        match part {
            "." => {}
            ".." => drop(path.pop()),
            name => path.push(name),
        }
    }
    path.join("/")
}
