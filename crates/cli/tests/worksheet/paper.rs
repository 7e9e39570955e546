//! How much paper a class takes, and whether other programs open the files.

use std::path::Path;
use std::process::Command;

use crate::common::{json, run};
use crate::{ALL, pdf_pages};

#[test]
fn a_class_takes_little_paper() {
    for (options, pages) in [
        ("magic-complete --class 5e --no-key", 28..=28),
        ("magic-complete --class 5e --no-key --count 2 --per-page 2", 14..=14),
        ("magic-complete --class 5e --key answers --key-only", 1..=7),
        ("magic-complete magic-check kaprekar-steps hanoi-moves --class 5e --no-key", 56..=56),
        ("hanoi-kit --class CE2", 57..=58),
    ] {
        let count = pdf_pages(&format!("{options} --copies 28 --one-sided --lang fr"));
        assert!(pages.contains(&count), "{options}: {count}");
    }
}

#[test]
fn one_kind_fills_one_side_in_every_class() {
    for kind in ALL.split(' ') {
        for class in ["CE2", "CM2", "6e", "5e", "4e", "Tle"] {
            let options = "--copies 2 --one-sided --no-key --paper letter --lang fr";
            // What is cut out has a leaf of its own.
            let cut =
                kind.ends_with("-kit") || ["hanoi-discover", "magic-discover"].contains(&kind);
            let pages = pdf_pages(&format!("{kind} --class {class} {options}"));
            assert_eq!(pages, if cut { 4 } else { 2 }, "{kind} {class}");
        }
    }
}

#[test]
fn every_copy_takes_as_many_pages() {
    let line = "worksheet magic-complete --level 1,5 --count 8 --copies 4 --one-sided --no-key --format html";
    let html = run(line).exits(0).out;
    assert_eq!([html.matches("1/2</span>").count(), html.matches("<section").count()], [4, 8]);
}

#[test]
fn large_print_has_the_same_exercises() {
    let line = "worksheet magic-complete kaprekar-steps --class CM1 --seed 1";
    assert_eq!(json(&format!("{line} --print large")), json(line));
    let html = run(&format!("{line} --print large --no-key --format html")).out;
    assert!(html.contains("<p>Fill in each square.</p>") && !html.contains("band halves"));
}

#[test]
fn a_test_has_lettered_versions_and_marks() {
    let test = run("worksheet magic-complete --test --count 3 --no-key").exits(0);
    test.says("Version B")
        .says("First name")
        .says("/20")
        .says("Exercise 1 (6 marks)")
        .says("Exercise 3 (7 marks)");
    let refused = run("worksheet hanoi-count --level 1 --test --copies 40").exits(2);
    assert!(refused.out.is_empty() && refused.err.contains("equal work"));
}

fn succeeds(folder: &Path, line: &str) -> String {
    let words = Vec::from_iter(line.split(' '));
    let output = Command::new(words[0]).args(&words[1..]).current_dir(folder).output().unwrap();
    let said = String::from_utf8_lossy(&output.stdout).into_owned();
    assert!(
        output.status.success(),
        "{line}: {}",
        &said[said.floor_char_boundary(said.len().saturating_sub(1500))..]
    );
    said
}

#[test]
#[ignore = "needs qpdf, pdftotext and pdflatex"]
fn other_programs_open_the_pdf_and_compile_the_latex() {
    let folder = &Path::new(env!("CARGO_TARGET_TMPDIR")).join("worksheet-paper");
    std::fs::create_dir_all(folder).unwrap();
    for options in [
        format!("{ALL} --class Tle --count 1 --example"),
        "magic-complete kaprekar-numbers --class 4e --print large --test --key answers".into(),
        "magic-place --class 6e --per-page 2 --copies 3 --paper letter".into(),
    ] {
        let line = format!("worksheet {options} --title 'αΩ 50% R&D' --seed 1 --lang fr --format");
        std::fs::write(folder.join("own.pdf"), run(&format!("{line} pdf")).exits(0).bytes).unwrap();
        std::fs::write(folder.join("set.tex"), run(&format!("{line} latex")).exits(0).bytes)
            .unwrap();
        succeeds(folder, "qpdf --check own.pdf");
        succeeds(folder, "pdflatex -interaction=nonstopmode -halt-on-error set.tex");
        let [own, set] =
            ["own", "set"].map(|name| succeeds(folder, &format!("pdftotext {name}.pdf -")));
        assert!(own.contains("αΩ 50% R&D") && set.contains('α') && set.contains("R&D"));
        assert_eq!(own.matches('\x0c').count(), set.matches('\x0c').count(), "pages of {options}");
    }
}
