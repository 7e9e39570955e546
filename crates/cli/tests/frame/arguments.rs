//! Options, help and usage errors.

use crate::common::{command, finish, json, run};

#[test]
fn the_welcome_suggests_commands_that_exist() {
    let welcome = run("").exits(0).says("Three classic mathematical recreations").out;
    let suggested: Vec<_> = welcome.lines().filter_map(|it| it.strip_prefix("  recrea ")).collect();
    assert_eq!(suggested.len(), 5);
    for line in suggested {
        run(&format!("{} --help", line.split("  ").next().unwrap())).exits(0);
    }
    run("--lang fr").exits(0).says("récréations mathématiques");
}

#[test]
fn every_help_page_is_wholly_in_its_language() {
    let engine = recrea_present::commands();
    let others = ["", "hanoi", "kaprekar", "magic", "serve", "completions", "man"];
    for path in engine.map(|command| command.path).chain(others) {
        run(&format!("help {path}")).exits(0).says("Usage: recrea");
        let french = run(&format!("{path} --help --lang fr")).exits(0).says("Utilisation : recrea");
        for english in ["Usage", "Print", "default", "possible values", " the ", "Options:"] {
            assert!(!french.out.contains(english), "{english} in {}", french.out);
        }
    }
}

#[test]
fn the_language_is_chosen_as_gettext_does() {
    for (list, all, messages, lang, french) in [
        ("", "fr_FR.UTF-8", "en", "en", true),
        ("", "", "fr_CA", "en", true),
        ("", "", "", "fr", true),
        ("", "C", "fr", "fr", false),
        ("", "de_DE", "", "", false),
        ("br:fr_FR:en", "en_US.UTF-8", "", "en", true),
        ("en:fr", "", "", "fr", false),
        ("de", "", "", "fr", true),
        ("fr", "C", "", "fr", false),
    ] {
        let variables =
            [("LANGUAGE", list), ("LC_ALL", all), ("LC_MESSAGES", messages), ("LANG", lang)];
        let mut recrea = command("");
        recrea.envs(variables);
        assert_eq!(finish(recrea, b"").out.contains("Essayez"), french, "{variables:?}");
    }
}

#[test]
fn options_go_before_or_after_the_command() {
    for line in ["--pegs 4 hanoi count 5", "hanoi --pegs=4 count 5", "hanoi count --pegs 4 5"] {
        assert_eq!(json(line)["count"], "13", "{line}");
    }
}

#[test]
fn a_usage_error_names_the_cause_and_the_way_out() {
    run("hanoi solv 3").refuses("“solv” is not a command. Did you mean solve?");
    run("hanoi solve 3 --peg 4").refuses("Did you mean --pegs?");
    run("magic build").refuses("ORDER is missing. See recrea magic build --help");
    run("magic build 3 --method").refuses("--method needs a value");
    run("magic build 3 --steps=1").refuses("--steps takes no value");
    run("magic build 3 --seed 1 --seed 2").refuses("--seed is given more than once");
    run("magic build 3 --format pdf").refuses("Its formats are: text, json, plain");
    run("magic build 3 --lang de").refuses("Choose fr or en");
    run("magic build 3 --threads 0").refuses("from 1 to 1024");
    run("magic build 3 --time-limit soon").refuses("not a number of seconds");
    run("--lang fr magic build").refuses("Erreur : Il manque ORDRE.");
}

#[test]
fn json_is_the_same_in_every_language() {
    for line in ["hanoi hint 3", "kaprekar steps 2111", "magic build 6 --steps", "magic methods 4"]
    {
        assert_eq!(json(line), json(&format!("{line} --lang fr")), "{line}");
    }
}

#[test]
fn completions_and_manual_pages_cover_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        run(&format!("completions {shell}")).exits(0).says("rotations").says("time-limit");
    }
    run("man magic build --lang fr").exits(0).says(".SH NOM").says("method");
    let folder = tempfile::tempdir().unwrap();
    run(&format!("man --dir '{}'", folder.path().display())).exits(0);
    assert!(folder.path().join("recrea-hanoi-solve.1").is_file());
}

#[test]
fn help_follows_options_and_lists_arguments_in_their_order() {
    let help = run("--lang en help hanoi at").exits(0).out;
    let arguments = help.split_once("Arguments:").unwrap().1;
    assert!(arguments.find("<START>").unwrap() < arguments.find("<K>").unwrap(), "{help}");
}

#[test]
fn a_typed_grid_may_open_with_a_minus_sign() {
    assert_eq!(json("magic complete '-3 ? ?; ? 1 ?; ? -5 ?' --sum 3")["rows"][0][1], 7);
    assert_eq!(json("magic check '-1,-1;-1,-1' --sum -2")["constant"], -2);
}
