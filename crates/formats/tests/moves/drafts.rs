//! The last list of a text that thinks aloud.

use recrea_formats::moves::{Extract, ReadError};

use crate::{assert_solves, read};

#[test]
fn drafts_and_chatter_are_left_aside() {
    for text in [
        "A C\nA C\nWait, that is illegal. Again:\nA B\nA C\nB C",
        "Try moves = [[1,0,2],[2,0,2]]. No.\nSo moves = [[1,0,1],[2,0,2],[1,1,2]]\nThe pegs end as [[],[],[2,1]].",
        "Try [[1,0,2],[2,0,2]], no wait: moves = [[1,0,1],[2,0,2],[1,1,2]] is right.",
        "[[1,0,2]]\n[[1,0,1],[2,0,2],[1,1,2]]",
        "The format is moves = [[disk id, from peg, to peg], ...]\nmoves = [[1,0,1],[2,0,2],[1,1,2]]",
        "moves = [[1,0,2], ...]\n```python\nmoves = [[1,0,1],\n[2,0,2],\n[1,1,2]]\n```",
        "1. A C\n2. A B\n1. A B\n2. A C\n3. B C",
        "1. A B\nNow the large disc is free.\n2. A C\nAnd to finish:\n3. B C",
        "```\nA C\n```\n```\nA B\n# the large one\nA C\nB C\n```",
        "<think>\nA -> C\nA -> ?\n</think>\nA -> B\nA -> C\nB -> C",
        "A B\nA C\nB C\nThe idea is simple.\nMove disk 2 to C.\nI hope that helps!",
        "Draft: A C, A B\nFinal answer: A B, A C, B C",
    ] {
        assert_solves(text, Extract::Last);
    }
}

#[test]
fn a_bad_last_list_is_not_saved_by_a_good_draft() {
    let good = "moves = [[1,0,1],[2,0,2],[1,1,2]]\nOr rather:\n";
    let replay = read(2, &format!("{good}A C\nA C"), Extract::Last).unwrap();
    assert_eq!((replay.drafts, replay.first_line, replay.illegal.unwrap().line), (1, 3, 4));
    for bad in ["moves = [[1,0,1],\n[2,0,?],\n[1,1,2]]", "A B\nA ->\nB C", "A ->\nA C\nB C"] {
        let outcome = read(2, &format!("{good}{bad}"), Extract::Last);
        assert!(matches!(outcome, Err(ReadError::Unreadable { .. })), "{bad}: {outcome:?}");
    }
}
