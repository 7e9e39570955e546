//! The Python of `hanoi-python`, with its names in the pupils' language.

use recrea::Watch;
use recrea::exercise::{Inquiry, InquiryTopic};
use recrea::hanoi::{Board, Move, Puzzle};

use crate::Lang;

/// What the pupil writes stands between `«` and `»`.
const LOOP: &str = "\
def COUNT(n):
    d = «0»
    for i in range(«n»):
        d = «2 * d + 1»
    return d
";
const RECURSION: &str = "\
def COUNT(n):
    if n == 0:
        return «0»
    return «2 * COUNT(n - 1) + 1»
";
const MOVES: &str = "\
def hanoi(n, START, BRIDGE, GOAL):
    if n == 0:
        return «[]»
    BEFORE = hanoi(«n - 1, START, GOAL, BRIDGE»)
    AFTER = hanoi(«n - 1, BRIDGE, START, GOAL»)
    return BEFORE + [«(START, GOAL)»] + AFTER
";
const NAMES: [&str; 6] = ["COUNT", "START", "BRIDGE", "GOAL", "BEFORE", "AFTER"];

/// The function, whole or with dots to fill, and its tests. Other topics have none.
pub fn code(inquiry: &Inquiry, lang: Lang, is_whole: bool) -> Option<String> {
    let counts = inquiry.evidence.first()?;
    let count_test = |discs: usize| format!("assert COUNT({discs}) == {}", counts[discs - 1]);
    let (function, tests) = match inquiry.topic {
        InquiryTopic::LoopProgram => (LOOP, [1, 3, 10].map(count_test)),
        InquiryTopic::CountProgram => (RECURSION, [1, 3, 10].map(count_test)),
        InquiryTopic::MovesProgram => {
            let length = format!(r#"assert len(hanoi(10, "A", "B", "C")) == {}"#, counts[9]);
            (MOVES, [moves_test(1)?, moves_test(2)?, length])
        }
        _ => return None,
    };
    // Dots are narrow, and the longest answer is written by hand.
    let dots = ".".repeat(50);
    let piece = |(index, piece): (usize, &'static str)| {
        if index % 2 == 0 || is_whole { piece } else { dots.as_str() }
    };
    let function = String::from_iter(function.split(['«', '»']).enumerate().map(piece));
    let code = format!("{function}\n{}\n", tests.join("\n"));
    let names = say!(lang, "worksheet-program-names").to_string();
    Some(NAMES.iter().zip(names.split(' ')).fold(code, |code, (old, new)| code.replace(old, new)))
}

fn moves_test(discs: u32) -> Option<String> {
    let moves = Puzzle::classic(discs).ok()?.solve(&Watch::default()).ok()?.moves();
    let pair = |it: Move| format!(r#"("{}", "{}")"#, Board::letter(it.from), Board::letter(it.to));
    let pairs = Vec::from_iter(moves.map(pair)).join(", ");
    Some(format!(r#"assert hanoi({discs}, "A", "B", "C") == [{pairs}]"#))
}
