//! `-o` and `@FILE`. A regular file appears whole or not at all.

use std::fs;
use std::io::Read;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::common::{Run, command, finish};

/// Far more than a test will wait for.
const ENDLESS: &str = "hanoi solve 60 --pegs 3 --format json -o old.txt";

/// A folder that holds `old.txt`.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("old.txt"), "old").unwrap();
        Self(folder)
    }

    fn command(&self, line: &str) -> Command {
        let mut recrea = command(line);
        recrea.current_dir(&self.0);
        recrea
    }

    fn run(&self, line: &str) -> Run {
        finish(self.command(line), b"")
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn files(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }

    #[track_caller]
    fn is_untouched(&self) {
        assert_eq!((self.read("old.txt"), self.files()), ("old".into(), 1));
    }
}

#[test]
fn the_extension_picks_the_format_unless_the_option_does() {
    let folder = Folder::new();
    folder.run("magic build 3 -o a.CSV").exits(0);
    assert!(folder.read("a.CSV").starts_with("8,1,6"));
    folder.run("magic build 3 -o a.csv --format plain").exits(0);
    assert_eq!(folder.read("a.csv"), "8 1 6\n3 5 7\n4 9 2\n");
    folder.run("magic build 3 -o old.txt").exits(0);
    assert_eq!(folder.read("old.txt"), folder.run("magic build 3").out);
    folder.run("magic build 3 -o a.pdf").refuses("cannot write the format “pdf”");
    folder.run("magic build 3 -o none/a.csv").refuses("none/a.csv: no such file or folder");
}

#[test]
fn an_argument_may_come_from_a_file() {
    let folder = Folder::new();
    fs::write(folder.0.path().join("n.txt"), "\u{feff}10\r\n").unwrap();
    folder.run("hanoi count @n.txt").exits(0).says("1023");
    folder.run("hanoi count @none.txt").refuses("Cannot read none.txt");
}

#[test]
fn a_refusal_or_a_time_limit_leaves_the_old_file() {
    let folder = Folder::new();
    folder.run("magic build 2 -o old.txt").exits(2);
    folder.is_untouched();
    let late = folder.run(&format!("{ENDLESS} --time-limit 0.2")).exits(3);
    assert!(late.err.contains("time limit"), "{}", late.err);
    folder.is_untouched();
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut recrea = command("hanoi solve 60 --format plain");
    let mut child = recrea.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 4]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::time::Duration;

    use super::*;
    use crate::common::BINARY;

    /// Signals the program once it has begun to write, and gives its exit code.
    fn interrupt(folder: &Folder, signal: &str) -> Option<i32> {
        let mut child = folder.command(ENDLESS).stderr(Stdio::null()).spawn().unwrap();
        let sizes = || fs::read_dir(&folder.0).unwrap().map(|it| it.unwrap().metadata().unwrap());
        while !sizes().any(|about| about.len() > 3) {
            assert_eq!(child.try_wait().unwrap(), None);
            std::thread::sleep(Duration::from_millis(5));
        }
        let kill = format!("kill -s {signal} {}", child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        child.wait().unwrap().code()
    }

    #[test]
    fn a_signal_never_harms_the_old_file() {
        let folder = Folder::new();
        for signal in ["INT", "TERM"] {
            assert_eq!(interrupt(&folder, signal), Some(3));
            folder.is_untouched();
        }
        assert_eq!(interrupt(&folder, "KILL"), None);
        assert_eq!(folder.read("old.txt"), "old");
    }

    #[test]
    fn a_full_disk_is_reported_and_leaves_the_old_file() {
        let folder = Folder::new();
        let mut shell = Command::new("sh");
        // A cap on the size of files fails a write as a full disk does.
        let line = format!("trap '' XFSZ; ulimit -f 8; exec \"$0\" --lang en {ENDLESS}");
        shell.args(["-c", &line, BINARY]).current_dir(&folder.0);
        finish(shell, b"").refuses("old.txt: there is no room left");
        folder.is_untouched();
        #[cfg(target_os = "linux")]
        folder.run("magic build 3 -o /dev/full").refuses("no room left");
    }

    #[test]
    fn links_permissions_and_devices_are_respected() {
        let folder = Folder::new();
        let [old, link] = ["old.txt", "link"].map(|name| folder.0.path().join(name));
        fs::set_permissions(&old, fs::Permissions::from_mode(0o640)).unwrap();
        symlink(&old, &link).unwrap();
        folder.run("magic build 1 --format plain -o link").exits(0);
        assert_eq!(folder.read("old.txt"), "1\n");
        assert!(link.is_symlink());
        assert_eq!(old.metadata().unwrap().permissions().mode() & 0o777, 0o640);
        assert_eq!(folder.run("magic build 1 --format plain -o /dev/stdout").out, "1\n");
    }
}
