//! Each way to write a move, and each way to get one wrong.

use recrea::hanoi::{Fault, ProposedMove, Puzzle};
use recrea_formats::moves::{Extract, ReadOptions, WrittenMove, read_text};

use crate::{assert_all, outcome, read};

const BOTH: &[Extract] = &[Extract::All, Extract::Last];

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

const NAMINGS: [[&str; 3]; 15] = [
    ["A", "B", "C"],
    ["a", "b", "c"],
    ["1", "2", "3"],
    ["0", "1", "2"],
    ["left", "middle", "right"],
    ["gauche", "milieu", "droite"],
    ["départ", "pont", "arrivée"],
    ["Depart", "Intermediaire", "Arrivee"],
    ["source", "auxiliary", "target"],
    ["T1", "T2", "T3"],
    ["X", "Y", "Z"],
    ["L", "M", "R"],
    ["I", "II", "III"],
    ["rod_A", "rod_B", "rod_C"],
    ["TowerA", "TowerB", "TowerC"],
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
    let mut texts = Vec::new();
    for (template, pegs) in templates.iter().flat_map(|it| NAMINGS.map(|pegs| (it, pegs))) {
        let separators = ["\n", "\r\n", "\r", "\n\n", ", ", "; "];
        texts.extend(separators.map(|separator| spelt(template, pegs).join(separator)));
        for label in
            ["{k}. ", "{k}) ", "Step {k}: ", "**Move {k}:** ", "Étape {k} : ", "- ", "* ", "• "]
        {
            let list = spelt(&format!("{label}{template}"), pegs).join("\n");
            texts.push(format!(
                "\u{feff}Towers of Hanoi, 2 discs\n```text\n{list}\n```\nDone in 3 moves."
            ));
        }
    }
    assert_all(texts, BOTH, "solved 3");
}

#[test]
fn a_move_is_two_pegs_in_whatever_words() {
    let templates = [
        "move a plate from {f} to {t}",
        "Mvoe disk {d} from {f} to {t}",
        "Take disk {d} from rod {f} and put it on rod {t}",
        "Disk {d} moves from {f} to {t}",
        "Move disk {d} to peg {t} from peg {f}",
        "Move disk {d} to peg {t}",
        "Move disk {d} (the top one) from {f} to {t} ✓",
        "move({d}, '{f}', '{t}')",
        "move_disk(from_peg={f}, to_peg={t})",
        "Disk: {d}, From: {f}, To: {t}",
        "Mover disco {d} desde {f} hasta {t}",
        "Mueve el disco {d} de la torre {f} a la torre {t}",
        "Mova o disco {d} do pino {f} para o pino {t}",
        "Sposta il disco {d} da {f} a {t}",
        "Bewege Scheibe {d} von Stab {f} nach Stab {t}",
        "Przenieś krążek {d} z {f} na {t}",
        "Переместить диск {d} с {f} на {t}",
        "将盘子{d}从{f}移动到{t}",
        "円盤{d}を{f}から{t}へ移動",
        "Siirrä kiekko {d} tangosta {f} tankoon {t}",
        "Pindahkan cakram {d} dari {f} ke {t}",
        "\\boxed{{f} \\to {t}}",
        "$\\text{Move disk {d} from {f} to {t}}$ \\\\",
        "<move>{f} -&gt; {t}</move>",
    ];
    let namings = [["A", "B", "C"], ["1", "2", "3"]];
    let texts = templates.iter().flat_map(|it| namings.map(|pegs| spelt(it, pegs).join("\n")));
    assert_all(texts, BOTH, "solved 3");
}

#[test]
fn lists_and_tables_are_read() {
    let texts = [
        "AB AC BC",
        "Move the tower from A to C\nHanoï A -> C\nSource: A\nStep 1 A->B\nMove 2 A->C\nD1: B->C",
        "### Step 1\nA B\n### Step 2\nMove disk 2 from source A to destination C\nFinally: B C",
        "A B\nA C\nB C\nNote: disk 2 moves from A to C only once.",
        "\x1b[32m1. A B\x1b[0m\n2. \x1b[1mA\x1b[0m C\n3. B C",
        "disc,from,to\n1.0,A,B\n2.0,A,C\n1.0,B,C",
        "ab,ac,bc",
        "disc,from,to\n１,A,B\n２,Ａ,Ｃ\n１,B,C",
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
        "move_id,from_peg,to_peg,peg0,peg1,peg2\n1,0,1,2,1,\n2,0,2,,1,2\n3,1,2,,,2 1",
        "disk\tfrom peg\tto peg\n1\tA\tB\n2\tA\tC\n1\tB\tC",
        "from the first peg to the second peg\nfirst -> third\nMove disk one from 2nd to 3rd",
        "[('A', 'B', 1), ('A', 'C', 2), ('B', 'C', 1)]",
        "{\"answer\": \"A->B, A->C, B->C\"}",
    ];
    assert_all(texts, BOTH, "solved 3");
}

#[test]
fn a_line_that_looks_like_a_move_and_is_not_one_is_an_error() {
    let lines = [
        "A",
        "A ->",
        "A -> ?",
        "A C B",
        "A -> B -> C",
        "A 3",
        "C <- A",
        "A to banana",
        "red -> blue",
        "Move disk 2 from A to",
        "A C, B",
        "{\"disc\": 2, \"from\": \"A\"}",
    ];
    assert_all(lines.map(|bad| format!("A B\n{bad}\nB C\n")), BOTH, "unreadable 2");
    let texts = [
        "disc,from,to\nNaN,A,B\n",
        "A B\nA ->\n",
        "[1,0,1]\n[2,0,-2]\n[1,1,2]",
        "[[1,0,1],\n[2,0,2,1]]",
        "[\"A B\",\n\"A ->\", \"B C\"]",
    ];
    assert_all(texts, BOTH, "unreadable 2");
}

#[test]
fn prose_is_skipped_and_counted_but_is_no_answer() {
    let text = "A solution\nA B\nA C\nNow the small one comes back.\nB C";
    let list = read(2, text, Extract::Last).unwrap();
    assert_eq!((list.skipped, list.skipped_lines), (2, vec![1, 4]));
    let texts = ["", "I cannot solve this.", "I must take the tower from A to C.", "2^2 - 1 = 3"];
    assert_all(texts, BOTH, "none");
    assert_eq!(outcome(0, "", Extract::Last), "solved 0");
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
        let list = read(2, &format!("Title\nA B\n{second}\nA A\n"), Extract::Last).unwrap();
        assert_eq!(
            (list.fault_line, list.replay.illegal().map(|it| it.fault)),
            (Some(3), Some(fault))
        );
        assert_eq!(list.replay.count(), 1);
    }
}

#[test]
fn the_numbering_is_shown_by_the_moves_or_told() {
    let first_peg = |text: &str, first_peg| {
        let options = ReadOptions { first_peg, ..ReadOptions::default() };
        let list = read_text(text, &Puzzle::classic(1).unwrap(), &options).unwrap();
        (list.first_peg, list.replay.is_solved())
    };
    assert_eq!(first_peg("1 3", None), (Some(1), true));
    assert_eq!(first_peg("0 2", None), (Some(0), true));
    assert_eq!(first_peg("[[1,1,2],[1,2,3]]", None), (Some(1), true));
    assert_eq!(first_peg("[[1,1,2]]", None), (Some(0), false));
    assert_eq!(first_peg("[[1,1,3]]", Some(0)), (Some(0), false));
    assert_eq!(first_peg("A C", Some(0)), (None, true));
}

#[test]
fn pegs_take_the_names_that_they_are_given() {
    let peg_names = ["Red", "sky blue", "A"].map(String::from).into();
    let options = ReadOptions { peg_names, ..ReadOptions::default() };
    let list =
        read_text("red -> sky blue\nRed A\nsky blue to A", &Puzzle::classic(2).unwrap(), &options);
    assert!(list.unwrap().replay.is_solved());
}

#[test]
fn one_typed_move_parses() {
    let puzzle = Puzzle::classic(2).unwrap();
    let parse = |text: &str| text.parse::<WrittenMove>().map(|written| written.on(&puzzle)).ok();
    for text in ["BC", "bc", "b → c", "B\u{a0}→\u{a0}C", "B vers C", "de B à C", "2 3", "B-C."]
    {
        assert_eq!(parse(text), Some(ProposedMove { disc: None, from: 1, to: 2 }), "{text}");
    }
    assert_eq!(["", "B", "ABC", "A B C", "oui"].map(parse), [None; 5]);
}
