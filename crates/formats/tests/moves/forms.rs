//! Each way to write a move, and each way to get one wrong.

use recrea::Watch;
use recrea::hanoi::{Fault, Puzzle};
use recrea_formats::moves::{Extract, ReadError, Reading, replay};

use crate::{assert_solves, read};

/// The three moves of two discs: `{k}` is the rank, `{d}` the disc, `{f}` and `{t}` the pegs.
fn spelt(template: &str, pegs: [&str; 3]) -> [String; 3] {
    [(1, 1, 0, 1), (2, 2, 0, 2), (3, 1, 1, 2)].map(
        |(rank, disc, from, to): (u8, u8, usize, usize)| {
            let numbered =
                template.replace("{k}", &rank.to_string()).replace("{d}", &disc.to_string());
            numbered.replace("{f}", pegs[from]).replace("{t}", pegs[to])
        },
    )
}

const NAMINGS: [[&str; 3]; 9] = [
    ["A", "B", "C"],
    ["a", "b", "c"],
    ["1", "2", "3"],
    ["0", "1", "2"],
    ["left", "middle", "right"],
    ["gauche", "milieu", "droite"],
    ["départ", "pont", "arrivée"],
    ["Depart", "Intermediaire", "Arrivee"],
    ["source", "auxiliary", "target"],
];

#[test]
fn every_form_is_read_with_every_naming_separator_and_decoration() {
    let templates = [
        "{f} {t}",
        "{f}\t{t}",
        "{f}->{t}",
        "{f} → {t}",
        "{f} --> {t}",
        "{f}-{t}",
        "{f} to {t}",
        "{f} vers {t}",
        "de {f} à {t}",
        "('{f}', '{t}')",
        "Move disk {d} from Peg {f} to Peg {t}.",
        "MOVE DISC {d} FROM ROD {f} TO ROD {t}",
        "{d} from {f} to {t}",
        "Then move the top disk from {f} to {t}",
        "Déplacer le disque {d} de {f} vers {t}",
        "DEPLACER LE DISQUE {d} DE {f} VERS {t}",
        "Deplacer le disque {d} de la tige {f} a la tige {t}",
        "disque {d} : tige {f} → tige {t}",
        "{f} -> {t} (disk {d})",
        "{\"disc\": {d}, \"from\": \"{f}\", \"to\": \"{t}\"}",
    ];
    for (template, pegs) in
        templates.iter().flat_map(|template| NAMINGS.map(|pegs| (template, pegs)))
    {
        for extract in [Extract::All, Extract::Last] {
            for separator in ["\n", "\r\n", "\r", "\n\n", ", ", "; "] {
                assert_solves(&spelt(template, pegs).join(separator), extract);
            }
            for label in
                ["{k}. ", "{k}) ", "Step {k}: ", "**Move {k}:** ", "Étape {k} : ", "- ", "* ", "• "]
            {
                let list = spelt(&format!("{label}{template}"), pegs).join("\n");
                assert_solves(
                    &format!(
                        "\u{feff}Towers of Hanoi, 2 discs\n```text\n{list}\n```\nDone in 3 moves."
                    ),
                    extract,
                );
            }
        }
    }
}

#[test]
fn lists_and_tables_are_read() {
    for text in [
        "AB AC BC",
        "Move the tower from A to C\nHanoï A -> C\nSource: A\nStep 1 A->B\nMove 2 A->C\nD1: B->C",
        "### Step 1\nA B\n### Step 2\nMove disk 2 from source A to destination C\nFinally: B C",
        "A B\nA C\nB C\nNote: disk 2 moves from A to C only once.",
        "\x1b[32m1. A B\x1b[0m\n2. \x1b[1mA\x1b[0m C\n3. B C",
        "disc,from,to\n1.0,A,B\n2.0,A,C\n1.0,B,C",
        "ab,ac,bc",
        "A,B\nA,C\nB,C",
        "A,B;A,C;B,C",
        "1 A B\n2 A C\n1 B C",
        "1 A B\n2 A C\n3 B C",
        "1. A->B 2. A->C 3. B->C",
        "[(1,2),(1,3),(2,3)]",
        "moves = [[1,0,1],[2,0,2],[1,1,2]]",
        "moves = [\n  [1, 0, 1],  # disk 1 from 0 to 1\n  [2, 0, 2],\n  [1, 1, 2],\n]",
        "[\n [\n  1,\n  0,\n  1\n ],\n [2, 0, 2], [1,\n 1, 2]\n]",
        "[\"A->B\", \"A->C\", \"B->C\"]",
        "The answer is <answer>[[1,0,1],[2,0,2],[1,1,2]]</answer>.",
        "{\"start\": [[2,1],[],[]], \"count\": \"3\", \"moves\": [[\"A\",\"B\"],[\"A\",\"C\"],[\"B\",\"C\"]]}",
        "Answer: A B, A C, B C",
        "The moves are A->B, A->C and B->C.",
        "First, I move disk 1 from A to B. Then I move disk 2 from A to C, and finally disk 1 from B to C!",
        "to;from;note\nB;A;easy\nC;A;\nC;B;last one",
        "| Step | Disk | From | To |\n|---|---|---|---|\n| 1 | 1 | A | B |\n| 2 | 2 | A | C |\n| 3 | 1 | B | C |",
        "| # | Move |\n|:-:|---|\n| 1 | A → B |\n| 2 | A → C |\n| 3 | B → C |",
        "Move 2 disks from A to C:\nGoal: A -> C\nA B\nA: [2]  B: [1]  C: []\nA C\nState: [[],[1],[2]]\nB C\n2^2 - 1 = 3",
        "$A \\to B$\n$A \\rightarrow C$\nde la tige du milieu vers la tige d'arrivée",
    ] {
        assert_solves(text, Extract::All);
        assert_solves(text, Extract::Last);
    }
}

#[test]
fn a_line_that_looks_like_a_move_and_is_not_one_is_an_error() {
    for bad in [
        "A",
        "A ->",
        "A -> ?",
        "A C B",
        "A -> B -> C",
        "A 3",
        "C <- A",
        "A to banana",
        "Move disk 2 from A to",
        "Move disk two from A to C",
        "Move disk 2 to C",
        "Mvoe disk 2 from A to C",
        "A C, B",
        "[2, 0, -2]",
        "[[2, 0, 2, 1]]",
        "[[2, 0, 2], ...]",
        "{\"disc\": 2, \"from\": \"A\"}",
    ] {
        let outcome = read(2, &format!("A B\n{bad}\nB C\n"), Extract::All);
        assert!(
            matches!(outcome, Err(ReadError::Unreadable { line: 2, .. })),
            "{bad}: {outcome:?}"
        );
    }
    assert!(matches!(
        read(2, "disc,from,to\nNaN,A,B", Extract::All),
        Err(ReadError::Unreadable { line: 2, .. })
    ));
    assert!(matches!(
        read(2, "[[1,0,1],[2,0", Extract::All),
        Err(ReadError::Unreadable { line: 1, .. })
    ));
}

#[test]
fn prose_is_skipped_and_counted_but_is_no_answer() {
    let replay =
        read(2, "A solution\nA B\nA C\nNow the small one comes back.\nB C", Extract::All).unwrap();
    assert_eq!((replay.skipped, replay.skipped_lines), (2, vec![1, 4]));
    for text in ["", "I cannot solve this.", "moves = []"] {
        assert!(matches!(read(2, text, Extract::All), Err(ReadError::NoMoves)), "{text}");
    }
    assert!(read(0, "", Extract::All).unwrap().game.is_solved());
}

#[test]
fn the_first_fault_has_its_line() {
    for (second, fault) in [
        ("C A", Fault::EmptyPeg),
        ("A B", Fault::LargerOnSmaller { disc: 2, under: 1 }),
        ("Move disk 1 from A to C", Fault::WrongDisc { named: 1, top: 2 }),
        ("AA", Fault::SamePeg),
        ("AD", Fault::NoSuchPeg),
        ("1 -> 99999999999", Fault::NoSuchPeg),
    ] {
        let replay = read(2, &format!("Title\nA B\n{second}\nA A\n"), Extract::All).unwrap();
        assert_eq!(replay.illegal.map(|illegal| (illegal.line, illegal.fault)), Some((3, fault)));
        assert_eq!(replay.game.count(), 1);
    }
}

#[test]
fn the_numbering_is_guessed_or_told() {
    let first_peg = |text: &str, first_peg| {
        let reading = Reading { first_peg, ..Reading::default() };
        let replay =
            replay(text.as_bytes(), &Puzzle::classic(1).unwrap(), reading, &Watch::default())
                .unwrap();
        (replay.first_peg, replay.game.is_solved())
    };
    assert_eq!(first_peg("1 3", None), (Some(1), true));
    assert_eq!(first_peg("0 2", None), (Some(0), true));
    assert_eq!(first_peg("[[1,1,3]]", None), (Some(0), false));
    assert_eq!(first_peg("[[1,1,3]]", Some(1)), (Some(1), true));
    assert_eq!(first_peg("A C", Some(0)), (None, true));
}
