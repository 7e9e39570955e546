//! Files with several squares, and what is left out of a file with one.

use recrea::Watch;
use recrea_formats::grid_reader::{IgnoredKind, Reader};

use crate::{SIAMESE, read, show, shown};

const OTHER: &str = "2 7 6; 9 5 1; 4 3 8";

#[test]
fn each_square_is_found_and_none_is_chosen_in_silence() {
    for text in [
        "8 1 6\n3 5 7\n4 9 2\n\n2 7 6\n9 5 1\n4 3 8",
        "First\n8,1,6\n3,5,7\n4,9,2\nSecond\n2 7 6\n9 5 1\n4 3 8",
        "8,1,6\n3,5,7\n4,9,2\n,,\n2,7,6\n9,5,1\n4,3,8",
        "8,1,6,,2,7,6\n3,5,7,,9,5,1\n4,9,2,,4,3,8",
        "8 1 6; 3 5 7; 4 9 2\n2 7 6; 9 5 1; 4 3 8",
        "8 1 6 3 5 7 4 9 2\n2 7 6 9 5 1 4 3 8",
        "[[[8,1,6],[3,5,7],[4,9,2]], [[2,7,6],[9,5,1],[4,3,8]]]",
        "{\"rows\":[[8,1,6],[3,5,7],[4,9,2]]}\n{\"rows\":[[2,7,6],[9,5,1],[4,3,8]]}",
        "{\"count\":\"2\",\"squares\":[[[8,1,6],[3,5,7],[4,9,2]],[[2,7,6],[9,5,1],[4,3,8]]]}",
        "A = [8 1 6; 3 5 7; 4 9 2]\nB = [2 7 6; 9 5 1; 4 3 8]",
        "|8|1|6|\n|3|5|7|\n|4|9|2|\n\n|2|7|6|\n|9|5|1|\n|4|3|8|",
        "┌─┬─┬─┐\n│8│1│6│\n│3│5│7│\n│4│9│2│\n└─┴─┴─┘\n┌─┬─┬─┐\n│2│7│6│\n│9│5│1│\n│4│3│8│\n└─┴─┴─┘",
        "│8│1│6│  │2│7│6│\n│3│5│7│  │9│5│1│\n│4│9│2│  │4│3│8│",
        "\\begin{matrix}8&1&6\\\\3&5&7\\\\4&9&2\\end{matrix}\nor\n2 7 6\n9 5 1\n4 3 8",
    ] {
        let watch = Watch::default();
        let all = Reader::new(&watch).read_all(text.as_bytes()).unwrap_or_default();
        assert_eq!(
            Vec::from_iter(all.into_iter().map(|it| show(Ok(it)))),
            [SIAMESE, OTHER],
            "{text}"
        );
        assert!(shown(text).starts_with("Several { count: 2"), "{text}");
        assert_eq!(show(Reader::new(&watch).read_last(text)), OTHER, "{text}");
    }
}

#[test]
fn a_broken_table_beside_a_square_is_an_error() {
    assert!(shown("8 1 6\n3 5 7\n4 9 2\n\n2 7 6\n9 5\n4 3 8").starts_with("Ragged"));
    assert!(shown("[[2,7,6],[9,oops,1],[4,3,8]]\n[[8,1,6],[3,5,7],[4,9,2]]").contains("oops"));
}

#[test]
fn the_last_grid_of_a_reply_counts() {
    for reply in [
        "The grid is\n8 ? 6\n? 5 ?\n4 ? 2\nso 8 + x + 6 = 15 and x = 1.\n\n8 1 6\n3 5 7\n4 9 2\n\nDone.",
        "Draft:\n1 2 3\n4 5\n7 8 9\n\n**Answer:**\n```\n8 1 6\n3 5 7\n4 9 2\n```",
        "8 1 6\n3 5 7\n4 9 2\n\nCheck:\n- Row 1: 8 + 1 + 6 = 15\n- Row 2: 3 + 5 + 7 = 15\n- Row 3: 4 + 9 + 2 = 15",
        "8 1 6\n3 5 7\n4 9 2\n\nColumn 1: 8, 3, 4\nColumn 2: 1, 5, 9\nColumn 3: 6, 7, 2",
        "8 1 6\n3 5 7\n4 9 2\n\n8+1+6=15\n3+5+7=15\n4+9+2=15\n8+5+2=15",
        "Cells [(1, 2), (2, 1)] are blank.\n$$\\boxed{\\begin{bmatrix}8&1&6\\\\3&5&7\\\\4&9&2\\end{bmatrix}}$$",
        "<answer>8 1 6\n3 5 7\n4 9 2</answer>",
        "So the square is [[8, 1, 6], [3, 5, 7], [4, 9, 2]], with sum 15.",
    ] {
        assert_eq!(show(Reader::new(&Watch::default()).read_last(reply)), SIAMESE, "{reply}");
    }
}

#[test]
fn what_is_left_out_is_listed() {
    let grid =
        read("# By me\nMy square\nRow 1: 8 1 6 = 15\nRow 2: 3 5 7 = 15\nRow 3: 4 9 2 = 15\n\n2026")
            .unwrap();
    let ignored = Vec::from_iter(grid.ignored.iter().map(|it| (it.kind, it.line, &*it.text)));
    use IgnoredKind::*;
    let expected = [
        (Title, 1, "By me"),
        (Title, 2, "My square"),
        (Labels, 3, ""),
        (Totals, 3, ""),
        (Title, 7, "2026"),
    ];
    assert_eq!(ignored, expected);
    assert_eq!(read("8 1 6\n3 5 7\n4 9 2").unwrap().ignored, []);
}

/// The line and the text of each thing of one kind that is left out.
fn left_out(text: &str, kind: IgnoredKind) -> String {
    let ignored = read(text).unwrap().ignored.into_iter().filter(|it| it.kind == kind);
    Vec::from_iter(ignored.map(|it| format!("{}:{}", it.line, it.text))).join(" ")
}

#[test]
fn a_wrong_total_is_named() {
    for (text, wrong) in [
        ("8 1 6 | 15\n3 5 7 | 16\n4 9 2 | 15", "2:16"),
        ("| 8 | 1 | 6 | 15\n| 3 | 5 | 7 | 16\n| 4 | 9 | 2 | -15", "2:16 3:-15"),
        ("| 8 | 1 | 6 || 15 |\n| 3 | 5 | 7 || 15 |\n| 4 | 9 | 2 || 17 |", "3:17"),
        ("8 1 6 = 14 ✓\n3 5 7 -> 16\n4 9 2 (sum = 17)", "1:14 2:16 3:17"),
        ("8 1 6 (somme 15)\n3 5 7 (somme 51)\n4 9 2 (somme 15)", "2:51"),
        ("8 1 6\n3 5 7\n4 9 2\n--------\n15 15 14", "5:14"),
        (
            ",A,B,C,Total\nRow 1,8,1,6,15\nRow 2,3,5,7,16\nRow 3,4,9,2,15\nTotal,13,15,15,45",
            "3:16 5:13",
        ),
        ("8 1 6 | 15\n3 5 8 | 16\n4 9 2 | 15\n------+---\n15 15 16 | 15", ""),
        ("2 9 12 = 216\n36 6 1 = 216\n3 4 18 = 216", ""),
        ("8 ? 6 = 15\n3 5 7 = 15\n4 9 2 = 4+11", ""),
        ("800 100 600 | 1,500\n300 500 700 | 1 500\n400 900 200 | 1500", ""),
    ] {
        assert_eq!(left_out(text, IgnoredKind::WrongTotal), wrong, "{text}");
    }
}

#[test]
fn the_labels_that_r_prints_are_listed() {
    let text = "     [,1] [,2]\n[1,] 8 1\n[2,] 3 5\n[3,] 4 9\n  [,3]\n[1,] 6\n[2,] 7\n[3,] 2";
    assert_eq!(left_out(text, IgnoredKind::Labels), "2:");
    let text = " Columns 1 and 2:\n 8 1\n 3 5\n 4 9\n Column 3:\n 6\n 7\n 2";
    assert_eq!(left_out(text, IgnoredKind::Labels), "");
}

#[test]
fn a_square_goes_through_serde_as_its_rows() {
    let square: recrea::magic::Square = serde_json::from_str("[[8,1,6],[3,5,7],[4,9,2]]").unwrap();
    assert_eq!(shown(serde_json::to_string(&square).unwrap()), SIAMESE);
    assert!(serde_json::from_str::<recrea::magic::Square>("[[8,1]]").is_err());
}

#[test]
fn any_text_may_stand_for_a_blank() {
    for (blank, text) in [
        ("0", ",0,1\n0,8,0.0\n1,0,2"),
        ("x", "8 x\nx 2"),
        ("trou", "8 trou\ntrou 2"),
        ("#", "8 #\n# 2"),
        ("-1", "8 -1\n-1 2"),
    ] {
        let watch = Watch::default();
        let grid = Reader { blank: Some(blank), ..Reader::new(&watch) }.read(text.as_bytes());
        assert_eq!(show(grid), "8 ?; ? 2", "{text}");
    }
}
