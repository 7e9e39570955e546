//! Long lists: the fast paths agree with the plain ones, wherever the reads are cut.

use std::io::{self, Read, Write};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use recrea::Watch;
use recrea::hanoi::{Board, Position, Puzzle, Rule, Solution};
use recrea_formats::move_writer::{write_csv, write_plain, write_triples};
use recrea_formats::moves::{self, Extract, ReadOptions};

use crate::{outcome, read};

type Writer = fn(&Solution, &mut dyn Write) -> io::Result<()>;

fn written(solution: &Solution, writer: Writer) -> String {
    let mut bytes = Vec::new();
    writer(solution, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

#[test]
fn what_is_written_is_each_move_in_turn_and_reads_back() {
    for (pegs, rule, discs) in
        [(3, Rule::Any, 0), (3, Rule::Any, 16), (3, Rule::Cyclic, 9), (12, Rule::Any, 300)]
    {
        let tower = |peg| Position::tower(discs, peg).unwrap();
        let puzzle = Puzzle::new(Board::new(pegs, rule).unwrap(), tower(1), tower(0)).unwrap();
        let solution = puzzle.solve(&Watch::default()).unwrap();
        let plain = solution
            .moves()
            .map(|one| format!("{} {}\n", Board::letter(one.from), Board::letter(one.to)));
        assert!(written(&solution, write_plain) == String::from_iter(plain));
        for writer in [write_plain as Writer, write_csv, write_triples] {
            let text = written(&solution, writer);
            let replay =
                moves::read(text.as_bytes(), &puzzle, &ReadOptions::default(), &Watch::default())
                    .unwrap()
                    .replay;
            assert!(replay.is_solved());
            assert_eq!(solution.minimum().count, replay.count());
        }
    }
}

#[test]
fn a_fault_deep_in_a_list_has_its_line_in_every_form() {
    let plain =
        written(&Puzzle::classic(12).unwrap().solve(&Watch::default()).unwrap(), write_plain);
    let spoilt = format!("{}B B\n{}", &plain[..4 * 3000], &plain[4 * 3000..]);
    for text in [spoilt.clone(), spoilt.replace('\n', "\r\n"), spoilt.replace(' ', " -> ")] {
        let list = read(12, &text, Extract::Last).unwrap();
        assert_eq!((list.replay.count(), list.fault_line), (3000, Some(3001)));
    }
}

#[test]
fn stretches_that_recur_are_judged_as_the_parsed_lines_are() {
    let plain =
        written(&Puzzle::classic(11).unwrap().solve(&Watch::default()).unwrap(), write_plain);
    for (line, other) in
        (0..2047).step_by(97).zip(["A B", "C B", "B A", "A C", "C D"].iter().cycle())
    {
        let text = format!("{}{other}{}", &plain[..4 * line], &plain[4 * line + 3..]);
        let parsed = outcome(11, &text.replace(' ', "->"), Extract::Last);
        assert_eq!(outcome(11, &text, Extract::Last), parsed);
    }
    assert_eq!(outcome(12, &plain, Extract::Last), "legal 2047");
}

#[test]
fn deep_brackets_and_endless_words_are_refused() {
    for text in ["[".repeat(100_000), "x".repeat(1_000_000), "{\"moves\":".repeat(100_000)] {
        assert!(read(2, &text, Extract::Last).is_err());
    }
}

/// Hands over three bytes at a time.
pub struct Trickle<'a>(pub &'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(3).read(buffer)
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1883), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_reads_the_same_however_it_arrives(
        text in r#"(A B\n|B A\n|A C\n|[\[\](){},;:.#<"' \n\r|é→-]|[0-3A-Da]|move |disk |from |to |moves|```|\n){0,40}"#,
        last: bool,
    ) {
        let reading = ReadOptions { extract: if last { Extract::Last } else { Extract::All }, ..ReadOptions::default() };
        let trickled = moves::read(Trickle(text.as_bytes()), &Puzzle::classic(2).unwrap(), &reading, &Watch::default());
        prop_assert_eq!(format!("{trickled:?}"), format!("{:?}", read(2, &text, reading.extract)));
    }
}
