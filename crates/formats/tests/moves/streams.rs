//! Long lists: the fast paths agree with the plain ones, wherever the reads are cut.

use std::io::{self, Read, Write};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use recrea::Watch;
use recrea::hanoi::{Board, Position, Puzzle, Rule, Solution};
use recrea_formats::moves::{Extract, Reading, replay, write_csv, write_plain, write_triples};

use crate::read;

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
                replay(text.as_bytes(), &puzzle, Reading::default(), &Watch::default()).unwrap();
            assert!(replay.game.is_solved() && replay.illegal.is_none());
            assert_eq!(solution.minimum().count, replay.game.count());
        }
    }
}

#[test]
fn a_fault_deep_in_a_list_has_its_line_in_every_form() {
    let plain =
        written(&Puzzle::classic(12).unwrap().solve(&Watch::default()).unwrap(), write_plain);
    let spoilt = format!("{}B B\n{}", &plain[..4 * 3000], &plain[4 * 3000..]);
    for text in [spoilt.clone(), spoilt.replace('\n', "\r\n"), spoilt.replace(' ', " -> ")] {
        let replay = read(12, &text, Extract::All).unwrap();
        assert_eq!((replay.game.count(), replay.illegal.unwrap().line), (3000, 3001));
    }
}

#[test]
fn deep_brackets_and_endless_words_are_refused() {
    for text in ["[".repeat(100_000), "x".repeat(1_000_000), "{\"moves\":".repeat(100_000)] {
        assert!(read(2, &text, Extract::Last).is_err());
    }
}

/// Hands over three bytes at a time.
struct Trickle<'a>(&'a [u8]);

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
        let reading = Reading { extract: if last { Extract::Last } else { Extract::All }, ..Reading::default() };
        let trickled = replay(Trickle(text.as_bytes()), &Puzzle::classic(2).unwrap(), reading, &Watch::default());
        prop_assert_eq!(format!("{trickled:?}"), format!("{:?}", read(2, &text, reading.extract)));
    }
}
