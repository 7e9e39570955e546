//! `play`, from a pipe and at a terminal.

use crate::common::feed;

#[test]
fn a_game_is_won_only_in_the_minimum() {
    feed("hanoi play 2", "A B\nA C\nB C\n").exits(0).says("You win!");
    feed("hanoi play 2", "121323").exits(0).says("You win!");
    feed("hanoi play 1", "A B\nB C\n").exits(1).says("Solved, with 1 move too many");
    feed("hanoi play 2", "A B\nquit\nA C\nB C\n").exits(1).says("unsolved, after 1 move");
}

#[test]
fn an_illegal_move_is_refused_and_the_game_goes_on() {
    let moves = "A C\nA C\nA ->\nannuler\nindice\na\nb\nA C\nB C\n";
    let game = feed("hanoi play 2", moves)
        .exits(0)
        .says("disc 2 is larger than disc 1")
        .says("Line 3 is not a move");
    game.says("Move 1 is taken back").says("Best move: disc 1 from A to B");
    assert_eq!(feed("hanoi play 2 --format json", moves).json()["refused"], 1);
    feed("hanoi play 1 --rule cyclic --to B --lang fr", "u\nA B\n").exits(0).says("Gagné");
}

/// `script`, from util-linux, lends the game a terminal.
#[cfg(target_os = "linux")]
#[test]
fn the_terminal_is_given_back_as_it_was() {
    use std::io::{Read, Write};
    use std::process::{Command, Stdio};

    for (keys, said) in [("acuabacbcq", "You win!"), ("ab\x03", "unsolved")] {
        let line = format!("stty -g; '{}' --lang en hanoi play 2; stty -g", crate::common::BINARY);
        let mut script = Command::new("script");
        script
            .args(["-qec", &line, "/dev/null"])
            .env("SHELL", "/bin/sh")
            .env("NO_COLOR", "1")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut child = script.spawn().expect("`script` is installed");
        let (mut keyboard, mut screen) =
            (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let mut seen = Vec::new();
        while !seen.ends_with(b"top disc") {
            let mut byte = [0];
            screen.read_exact(&mut byte).unwrap();
            seen.extend(byte);
        }
        keyboard.write_all(keys.as_bytes()).unwrap();
        screen.read_to_end(&mut seen).unwrap();
        child.wait().unwrap();
        let seen = String::from_utf8_lossy(&seen);
        let (_, after) = seen.split_once("\x1b[?1049l").expect("the alternate screen is left");
        assert!(after.contains(said), "{after}");
        assert_eq!(seen.lines().next(), after.lines().last());
    }
}
