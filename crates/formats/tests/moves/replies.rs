//! The answer of a text that thinks aloud. The replies are model-written and model-labelled.

use recrea::Watch;
use recrea::hanoi::Puzzle;
use recrea_formats::moves::{Extract, Grader, after_thought};

use crate::outcome;

/// Each reply follows a line `=== DISCS OUTCOME`.
const REPLIES: &str = include_str!("../samples/replies.txt");

#[test]
fn each_reply_has_its_outcome() {
    let replies = Vec::from_iter(REPLIES.split("\n=== ").skip(1));
    let failures = Vec::from_iter(replies.iter().filter_map(|reply| {
        let (label, text) = reply.split_once('\n').unwrap();
        let (discs, expected) = label.split_once(' ').unwrap();
        let found = outcome(discs.parse().unwrap(), text, Extract::Last);
        (found != expected).then(|| format!("=== {found}, not {reply}"))
    }));
    assert!(replies.len() > 100 && failures.is_empty(), "\n{}", failures.join("\n"));
}

/// Three discs: a right list, one with an illegal fourth move, and one that ends on the wrong peg.
const LISTS: [(&str, [[u8; 3]; 7]); 3] = [
    ("solved 7", [[1, 0, 2], [2, 0, 1], [1, 2, 1], [3, 0, 2], [1, 1, 0], [2, 1, 2], [1, 0, 2]]),
    ("illegal 4", [[1, 0, 2], [2, 0, 1], [1, 2, 1], [3, 0, 1], [1, 1, 0], [2, 1, 2], [1, 0, 2]]),
    ("legal 7", [[1, 0, 1], [2, 0, 2], [1, 1, 2], [3, 0, 1], [1, 2, 0], [2, 2, 1], [1, 0, 1]]),
];

/// One list in the forms that prompts ask for.
fn forms(moves: [[u8; 3]; 7]) -> Vec<String> {
    let lines = |spell: &dyn Fn(usize, u8, u8, u8) -> String| {
        String::from_iter(
            (1..).zip(moves).map(|(rank, [disc, from, to])| spell(rank, disc, from, to) + "\n"),
        )
    };
    let letter = |peg| char::from(b'A' + peg);
    let sentences = lines(&|_, disc, from, to| {
        format!("Move disk {disc} from Peg {} to Peg {}", from + 1, to + 1)
    });
    vec![
        format!("moves = {moves:?}"),
        format!(
            "```python\nmoves = [\n{}]\n```",
            lines(&|rank, disc, from, to| format!(
                "    [{disc}, {from}, {to}],  # {rank}: disk {disc}, {from} -> {to}"
            ))
        ),
        format!("<answer>\n{sentences}</answer>"),
        format!("```\n{sentences}```"),
        lines(&|rank, disc, from, to| {
            format!("{rank}. Move disk {disc} from {} to {}.", letter(from), letter(to))
        }),
        lines(&|_, _, from, to| format!("{} -> {}", letter(from), letter(to))),
        sentences,
    ]
}

#[test]
fn what_stands_round_the_answer_changes_no_verdict() {
    let before = [
        "",
        "For 3 disks we need 2^3 - 1 = 7 moves. Pegs A, B and C are numbered 1 to 3.",
        "Strategy:\n1. Move the top 2 disks from A to B\n2. Move disk 3 from A to C\n3. Move 2 disks from B to C\n\nThe moves:",
        "Initial state: [[3, 2, 1], [], []]\nGoal: [[], [], [3, 2, 1]]",
        "- Source: Peg 1\n- Target: Peg 3\n- Auxiliary: Peg 2",
        "The format is moves = [[disk id, from peg, to peg], ...]",
        "<think>\nmoves = [[1,0,2],[2,0,1],[1,2,1],[3,0,2],[1,1,0],[2,1,2],[1,0,2]]\n</think>",
        "A C, A B, C B, A C, B A, B C, A C\n</think>",
        "```python\ndef hanoi(n, a, b, c):\n    if n == 1:\n        return [[1, a, c]]\n    hanoi(n - 1, a, c, b)\n    # Move disk n from source to target\n    moves.append([n, a, c])\n\nmoves = []\nhanoi(3, 0, 1, 2)\n```",
    ];
    let after = [
        "",
        "This means: Move disk 1 from peg 0 to peg 2, then move disk 2 from peg 0 to peg 1, and so on.",
        "Why it works:\n1. Move the top 2 disks from A to B (3 moves)\n2. Move disk 3 from A to C\n3. Move the 2 disks from B to C",
        "How to read it:\n- `[1, 0, 2]` = Move disk 1 from peg 0 to peg 2\n- `[2, 0, 1]` = Move disk 2 from peg 0 to peg 1\n- ...",
        "The smallest disk cycles A → C → B → A.\nTotal: 7 moves (2^3 - 1).\n\n$\\boxed{7}$",
        "Final state:\n- Peg 0: []\n- Peg 1: []\n- Peg 2: [3, 2, 1]",
        "All disks went from A to C. Disk 3 moves from A to C only once.",
        "Let me verify the first moves:\n1. Move disk 1 from A to C: [[3,2],[],[1]] ✓\n2. Move disk 2 from A to B: [[3],[2],[1]] ✓\n...",
        "Moves 1-3 free the largest disk, and moves 5 to 7 rebuild the tower. Each move is [disk, from, to].",
        "```python\npegs = [[3, 2, 1], [], []]\nfor disk, a, b in moves:\n    pegs[b].append(pegs[a].pop())\nprint(pegs[2], moves[0:2])\n```",
    ];
    let mut failures = Vec::new();
    for (expected, moves) in LISTS {
        for (form, (before, after)) in forms(moves).iter().flat_map(|form| {
            before
                .iter()
                .map(|it| (*it, ""))
                .chain(after.iter().map(|it| ("", *it)))
                .map(move |round| (form, round))
        }) {
            let text = format!("{before}\n\n{form}\n\n{after}");
            let found = outcome(3, &text, Extract::Last);
            failures.extend(
                (found != expected).then(|| format!("=== {found}, not {expected}\n{text}")),
            );
        }
    }
    assert!(
        failures.is_empty(),
        "{}\n{}",
        failures.len(),
        failures[..failures.len().min(12)].join("\n")
    );
}

#[test]
fn the_last_list_counts_whether_or_not_it_wins() {
    for ((_, draft), (expected, last)) in
        LISTS.iter().flat_map(|draft| LISTS.map(|last| (draft, last)))
    {
        for (draft, last) in forms(*draft).into_iter().zip(forms(last)) {
            for between in ["Hmm.", "Wait, that is wrong. Again:", "Final answer:"] {
                let text = format!("{draft}\n{between}\n{last}");
                assert_eq!(outcome(3, &text, Extract::Last), expected, "{text}");
            }
        }
    }
}

#[test]
fn a_score_does_not_depend_on_the_replies_before_it() {
    let grader = || Grader::new(Default::default(), Default::default(), &Watch::default());
    let (mut long_lived, puzzle) = (grader(), Puzzle::classic(2).unwrap());
    for text in
        ["to,from\nB,A\nC,A\nC,B", "B,A\nC,A\nC,B"].into_iter().chain(REPLIES.split("\n=== "))
    {
        assert_eq!(long_lived.score(&puzzle, text), grader().score(&puzzle, text), "{text}");
    }
}

#[test]
fn a_thought_is_cut_from_any_reply() {
    let replies = ["é", "<think>a</think>é", "a</THINK>é<think>b"];
    assert_eq!(replies.map(after_thought), ["é"; 3]);
}
