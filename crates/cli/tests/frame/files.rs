//! `-o` and `@FILE`. A regular file appears whole or not at all.

use std::fs;
use std::io::Read;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::common::{Run, command, finish};

/// Far more than a test will wait for.
const ENDLESS: &str = "hanoi solve 60 --pegs 3 --format json -o old.txt";
const RANGE: &str = "kaprekar cycles 1..900 --format bfile --threads 1 -o old.txt";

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
fn merge_expands_the_wildcards_that_a_shell_has_left() {
    let folder = Folder::new();
    fs::create_dir(folder.0.path().join("parts")).unwrap();
    for part in 1..=2 {
        folder.run(&format!("magic count 3 --shard {part}/2 -o parts/{part}.json")).exits(0);
    }
    assert_eq!(folder.run("merge 'parts/*.json' --format json").exits(0).json()["count"], "1");
    folder.run("merge 'parts/*.txt'").refuses("Cannot read parts/*.txt");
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
fn no_result_leaves_the_old_file_and_makes_no_new_one() {
    let folder = Folder::new();
    for output in ["old.txt --format csv", "new.csv", "new.npy"] {
        let none =
            folder.run(&format!("magic complete '1 2 3; 4 ? 6; 7 8 10' -o {output}")).exits(1);
        assert!(none.err.contains("Nothing was written to"), "{}", none.err);
        folder.is_untouched();
    }
    folder.run("magic check '1 2; 3 4' -o report.json").exits(1);
    assert!(folder.read("report.json").contains(r#""magic":false"#));
}

#[test]
fn an_input_is_never_the_output() {
    let folder = Folder::new();
    let old = folder.0.path().join("old.txt");
    for reader in ["hanoi grade ", "hanoi check 3 ", "magic check ", "merge ", "hanoi count @"] {
        folder.run(&format!("{reader}old.txt -o ./old.txt")).refuses("are the same file");
        let mut piped = folder.command(&format!("{reader}- -o old.txt"));
        let mut appended = folder.command(&format!("{reader}old.txt"));
        piped.stdin(fs::File::open(&old).unwrap());
        appended.stdout(fs::File::options().append(true).open(&old).unwrap());
        for mut recrea in [piped, appended] {
            let error = String::from_utf8(recrea.output().unwrap().stderr).unwrap();
            assert!(error.contains("are the same file"), "{recrea:?}: {error}");
        }
        folder.is_untouched();
    }
}

#[test]
fn another_programs_extension_needs_a_format() {
    let folder = Folder::new();
    for extension in ["xlsx", "XLS", "ods", "docx", "odt", "png", "jpg", "xml"] {
        folder.run(&format!("magic build 3 -o a.{extension}")).refuses("formats are: text, json");
    }
    folder.is_untouched();
    folder.run("magic build 3 -o a.xls --format csv").exits(0);
}

#[test]
fn the_finished_widths_of_a_range_are_kept_beside_the_old_file() {
    let folder = Folder::new();
    for kept in ["old.partial.txt", "old.partial-2.txt"] {
        let late = folder.run(&format!("{RANGE} --time-limit 1")).exits(3);
        assert!(late.err.contains(kept), "{}", late.err);
        assert!(folder.read(kept).starts_with("1 1\n") && folder.read(kept).ends_with('\n'));
    }
    assert_eq!((folder.read("old.txt"), folder.files()), ("old".into(), 3));
}

#[test]
fn a_closed_pipe_never_turns_a_no_into_a_yes() {
    let folder = Folder::new();
    let row = |row: u32| (0..300).map(|it| format!("{} ", (it + 1) * row)).collect::<String>();
    let table = (1..=300).map(row).collect::<Vec<_>>().join("\n");
    fs::write(folder.0.path().join("table.txt"), table).unwrap();
    for line in ["magic check table.txt --format json", "magic transform table.txt --transpose"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert_eq!(folder.command(line).stdout(writer).status().unwrap().code(), Some(1), "{line}");
    }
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
    use std::os::unix::process::ExitStatusExt;
    use std::process::Child;
    use std::time::Duration;

    use super::*;
    use crate::common::BINARY;

    /// Starts the program after a shell's `setup`, and waits until its draft has `size` bytes.
    fn begin(folder: &Folder, setup: &str, line: &str, size: u64) -> Child {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("{setup} exec \"$0\" --lang en {line}"), BINARY]);
        shell.current_dir(&folder.0).stdin(Stdio::piped()).stderr(Stdio::piped());
        let mut child = shell.spawn().unwrap();
        let files = || fs::read_dir(&folder.0).unwrap().flatten();
        let drafts = || files().filter(|it| it.file_name() != "old.txt");
        while !drafts().any(|draft| draft.metadata().unwrap().len() >= size) {
            assert_eq!(child.try_wait().unwrap(), None);
            std::thread::sleep(Duration::from_millis(5));
        }
        child
    }

    fn send(child: &Child, signal: i32) {
        let kill = format!("kill -{signal} {}", child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    #[test]
    fn after_a_signal_it_cleans_up_and_dies_of_it() {
        let folder = Folder::new();
        for signal in [libc::SIGTERM, libc::SIGUSR1, libc::SIGALRM, libc::SIGKILL] {
            folder.is_untouched();
            let mut child = begin(&folder, "", ENDLESS, 1);
            send(&child, signal);
            assert_eq!(child.wait().unwrap().signal(), Some(signal));
        }
        assert_eq!(folder.read("old.txt"), "old");
    }

    #[test]
    fn an_input_that_ends_with_the_signal_gives_no_result() {
        let folder = Folder::new();
        // The input is closed at once, as when Ctrl-C ends a whole pipeline, or left blocked.
        for is_closed in [true, false] {
            let mut child = begin(&folder, "", "hanoi grade --summary -o old.txt", 0);
            let mut input = child.stdin.take().unwrap();
            std::io::Write::write_all(&mut input, b"{\"start\":1,\"moves\":\"A C\"}\n").unwrap();
            send(&child, libc::SIGTERM);
            let _input = (!is_closed).then_some(input);
            assert_eq!(child.wait().unwrap().signal(), Some(libc::SIGTERM));
            folder.is_untouched();
        }
    }

    #[test]
    fn an_ignored_signal_stays_ignored() {
        let folder = Folder::new();
        let mut child = begin(&folder, "trap '' HUP INT;", "magic check -o old.txt", 0);
        send(&child, libc::SIGHUP);
        send(&child, libc::SIGINT);
        std::io::Write::write_all(&mut child.stdin.take().unwrap(), b"8 1 6\n3 5 7\n4 9 2")
            .unwrap();
        assert!(child.wait().unwrap().success());
        assert!(folder.read("old.txt").contains("15"));
    }

    #[test]
    fn a_signal_keeps_the_finished_widths() {
        let folder = Folder::new();
        let child = begin(&folder, "", RANGE, 20);
        send(&child, libc::SIGTERM);
        let error = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
        assert!(error.contains("Interrupted") && error.contains("old.partial.txt"), "{error}");
        assert!(folder.read("old.partial.txt").starts_with("1 1\n2 0\n"));
        assert_eq!((folder.read("old.txt"), folder.files()), ("old".into(), 2));
    }

    #[test]
    fn a_dangling_link_is_followed() {
        let folder = Folder::new();
        let path = |name| folder.0.path().join(name);
        fs::create_dir(path("inner")).unwrap();
        symlink("../new.txt", path("inner/second")).unwrap();
        symlink("inner/second", path("first")).unwrap();
        folder.run("magic build 1 --format plain -o first").exits(0);
        assert_eq!(folder.read("new.txt"), "1\n");
        assert!(path("first").is_symlink() && path("inner/second").is_symlink());
        symlink("loop", path("loop")).unwrap();
        folder.run("magic build 1 -o loop").refuses("Cannot write loop");
    }

    #[test]
    fn a_full_disk_is_reported_and_leaves_the_old_file() {
        let folder = Folder::new();
        let mut shell = Command::new("sh");
        // A cap on the size of files fails a write as a full disk does.
        let line = format!("ulimit -f 8; exec \"$0\" --lang en {ENDLESS}");
        shell.args(["-c", &line, BINARY]).current_dir(&folder.0);
        finish(shell, b"").refuses("old.txt: it is past the largest size");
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
