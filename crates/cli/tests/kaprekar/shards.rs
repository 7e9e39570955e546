use std::fs;

use tempfile::TempDir;

use crate::common::{Run, command, finish, run};

fn run_in(folder: &TempDir, line: &str) -> Run {
    let mut command = command(line);
    command.current_dir(folder);
    finish(command, b"")
}

/// Writes `1.json`, `2.json`... and gives their names, last first.
fn write_parts(folder: &TempDir, job: &str, count: u32) -> String {
    let write = |index| {
        run_in(folder, &format!("{job} --shard {index}/{count} -o {index}.json")).exits(0);
        format!("{index}.json")
    };
    (1..=count).rev().map(write).collect::<Vec<_>>().join(" ")
}

#[test]
fn merged_parts_are_the_whole_byte_for_byte() {
    let folder = tempfile::tempdir().unwrap();
    for (job, count, formats) in [
        ("kaprekar census 10", 3, &["json", "text", "csv", "svg"][..]),
        ("kaprekar census 4 --base 50 --summary", 2, &["json"]),
        ("kaprekar cycles 14", 4, &["json", "text"]),
        ("kaprekar cycles 14 --length 3", 2, &["json"]),
        ("kaprekar cycles 9 --base 2 --zeros drop --summary", 3, &["json"]),
        ("magic count 4", 3, &["json", "text"]),
    ] {
        let files = write_parts(&folder, job, count);
        for format in formats {
            let merged = run_in(&folder, &format!("merge {files} --format {format}")).exits(0);
            assert_eq!(merged.out, run(&format!("{job} --format {format}")).out, "{job}");
        }
    }
}

#[test]
fn released_parts_merge_however_they_were_saved() {
    let folder = tempfile::tempdir().unwrap();
    let released = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/released");
    for name in ["census-9", "count-4", "cycles-20"] {
        let [first, second] = [1, 2].map(|part| format!("{released}/{name}-part-{part}.json"));
        let merge =
            |second: &str| run_in(&folder, &format!("merge '{first}' '{second}' --format json"));
        let whole = merge(&second).exits(0).out;
        let text = format!("\u{feff}{}\r\n", fs::read_to_string(&second).unwrap().trim());
        let little = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for saved in [little, big, text.into_bytes()] {
            fs::write(folder.path().join("saved.json"), saved).unwrap();
            assert_eq!(merge("saved.json").exits(0).out, whole, "{name}");
        }
        assert!(name != "count-4" || whole.contains("\"880\""), "{whole}");
    }
}

#[test]
fn a_part_does_not_depend_on_threads_or_vectors() {
    for job in ["kaprekar census 12 --shard 2/5", "kaprekar cycles 16 --shard 2/5"] {
        let mut portable = command(&format!("{job} --threads 1"));
        portable.env("RECREA_PORTABLE", "1");
        assert_eq!(finish(portable, b"").exits(0).out, run(&format!("{job} --threads 3")).out);
    }
}

#[test]
fn a_missing_repeated_truncated_or_foreign_part_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    write_parts(&folder, "kaprekar census 8", 3);
    run_in(&folder, "kaprekar census 9 --shard 3/3 -o wider.json").exits(0);
    run_in(&folder, "kaprekar census 8 --shard 3/4 -o finer.json").exits(0);
    run_in(&folder, "kaprekar census 8 -o whole.json").exits(0);
    let text = fs::read_to_string(folder.path().join("3.json")).unwrap();
    fs::write(folder.path().join("cut.json"), &text[..text.len() / 2]).unwrap();
    fs::write(folder.path().join("edited.json"), text.replace(r#"basins":[""#, r#"basins":["1"#))
        .unwrap();
    fs::write(folder.path().join("newer.json"), text.replace(r#"version":1"#, r#"version":2"#))
        .unwrap();
    for (third, words) in [
        ("", "A part is missing: 3/3"),
        ("3.json 2.json", "Part 2 is repeated"),
        ("cut.json", "cut.json is truncated"),
        ("edited.json", "edited.json is damaged"),
        ("newer.json", "version 2"),
        ("wider.json", "wider.json belongs to another job"),
        ("finer.json", "finer.json belongs to another job"),
        ("whole.json", "whole.json is not a part"),
        ("absent.json", "absent.json"),
    ] {
        assert!(
            run_in(&folder, &format!("merge 1.json 2.json {third}")).refuses(words).out.is_empty()
        );
        run_in(&folder, &format!("--lang fr merge 1.json 2.json {third}")).exits(2);
    }
}

/// Stands for `recrea`. The first time that part 3 is asked for, it is made long, and killed.
#[cfg(unix)]
const KILLER: &str = r#"#!/bin/sh
echo "$*" >> calls
case "$*" in *3/8*) if mkdir once 2>/dev/null; then
  "$RECREA" kaprekar census 80 --threads 1 --shard 3/8 -o kaprekar_census_12_in_8/3.json &
  sleep 0.3; kill -9 $!; wait $!; exit
fi esac
exec "$RECREA" "$@"
"#;

#[cfg(unix)]
#[test]
#[ignore = "needs GNU parallel"]
fn the_manuals_gnu_parallel_recipe_recovers_from_a_killed_part_and_keeps_jobs_apart() {
    use std::os::unix::fs::PermissionsExt;

    let manual =
        fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/shards.md")).unwrap();
    let recipe = manual.split("```sh\n").nth(1).unwrap().split("```").next().unwrap();
    assert!(recipe.contains("census 70"));
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::write(path("recrea"), KILLER).unwrap();
    fs::set_permissions(path("recrea"), fs::Permissions::from_mode(0o755)).unwrap();
    let follow_recipe = |job: &str| {
        let mut shell = std::process::Command::new("sh");
        let script = format!("PATH=\"$PWD:$PATH\"\n{}", recipe.replace("census 70", job));
        shell.args(["-c", &script]).current_dir(&folder);
        shell.env("RECREA", crate::common::BINARY).env("HOME", folder.path()).env("LC_ALL", "C");
        finish(shell, b"")
    };

    follow_recipe("census 12").refuses("A part is missing: 3/8");
    assert!(!path("kaprekar_census_12_in_8/3.json").exists() && !path("census.json").exists());
    follow_recipe("census 12").exits(0);
    assert_eq!(fs::read_to_string(path("calls")).unwrap().matches("--shard").count(), 8 + 1);
    let whole = run("kaprekar census 12 --format json").out;
    assert_eq!(fs::read_to_string(path("census.json")).unwrap(), whole);

    follow_recipe("census 10").exits(0);
    let other = run("kaprekar census 10 --format json").out;
    assert_eq!(fs::read_to_string(path("census.json")).unwrap(), other);
}
