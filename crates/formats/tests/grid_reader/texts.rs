use recrea_formats::grid_reader::{Comma, Remark};

use crate::{SIAMESE, assert_all, read, shown, shown_with};

fn assert_siamese(texts: &[&str]) {
    assert_all(texts.iter().map(|text| (*text, SIAMESE)));
}

#[test]
fn typed_rows() {
    assert_siamese(&[
        "8 1 6\n3 5 7\n4 9 2\n",
        "8 1 6; 3 5 7; 4 9 2",
        "8 1 6;\n3 5 7;\n4 9 2;",
        "8,1,6;3,5,7;4,9,2",
        "8 1 6 / 3 5 7 / 4 9 2",
        "8, 1, 6 / 3, 5, 7 / 4, 9, 2",
        "8 1 6 3 5 7 4 9 2",
        "8,1,6,3,5,7,4,9,2",
        "8;1;6;3;5;7;4;9;2",
        "8\n1\n6\n3\n5\n7\n4\n9\n2",
        "3\n8 1 6\n3 5 7\n4 9 2",
        "  8\u{a0}1\u{2003}6\r3\t\t5 7\r\n\r\n4\u{202f}9  ２ \n",
        "Carré magique d'ordre 3\n=======\n\n8 1 6\n3 5 7\n4 9 2\n\nLa somme vaut 15.",
        "Square [1], from a book\n8 1 6\n3 5 7\n4 9 2",
        "Order 3\n8 1 6\n3 5 7\n4 9 2\nSum = 15",
        "# 3 3\n\x1b[1m8\x1b[0m 1 6\n3 5 7\n4 9 2",
        "8. 1.0 6.0e+00\n+3 5 7\n4 9 2",
    ]);
}

#[test]
fn pasted_from_a_program() {
    assert_siamese(&[
        ">> magic(3)\n\nans =\n\n     8     1     6\n     3     5     7\n     4     9     2\n\n>> ",
        "A = [8 1 6; 3 5 7; 4 9 2];",
        "M = [\n  8, 1, 6;\n  3, 5, 7;\n  4, 9, 2\n];",
        "ans =\n\n Columns 1 through 2\n\n 8 1\n 3 5\n 4 9\n\n Column 3\n\n 6\n 7\n 2\n",
        "ans =\n Columns 1 and 2:\n 8 1\n 3 5\n 4 9\n Column 3:\n 6\n 7\n 2\n",
        "array([[8, 1, 6],\n       [3, 5, 7],\n       [4, 9, 2]], dtype=int32)",
        "Out[12]:\n[[8 1\n  6]\n [3 5\n  7]\n [4 9\n  2]]",
        "[[8. 1. 6.]\n [3. 5. 7.]\n [4. 9. 2.]]",
        "[(8, 1, 6), (3, 5, 7), (4, 9, 2)]",
        "((8,1,6),(3,5,7),(4,9,2))",
        "{{8, 1, 6}, {3, 5, 7}, {4, 9, 2}}",
        "[8 1 6]\n\n[3 5 7]\n\n[4 9 2]",
        "3×3 Matrix{Int64}:\n 8  1  6\n 3  5  7\n 4  9  2",
        "     [,1] [,2] [,3]\n[1,]    8    1    6\n[2,]    3    5    7\n[3,]    4    9    2",
        "  [,1] [,2]\n[1,] 8 1\n[2,] 3 5\n[3,] 4 9\n  [,3]\n[1,] 6\n[2,] 7\n[3,] 2",
        "   0  1  2\n0  8  1  6\n1  3  5  7\n2  4  9  2",
        "[8,1,6,3,5,7,4,9,2]",
        r#"{"steps": [{"rows": [[1]]}], "order": 3, "rows": [[8,1,6],[3,5,7],[4,9,2]]}"#,
        "// mine\n{\"m\": [\n[\n\"8\",\n\"1\",\n\"6\"\n],\n[3,5,7,],[4,9,2],]}",
        "```json\n[[8,1,6],[3,5,7],[4,9,2]]\n```",
    ]);
}

#[test]
fn typeset_and_drawn_tables() {
    assert_siamese(&[
        r"\[\begin{array}{|c|c|c|}\hline 8 & 1 & 6 \\ \hline 3 & 5 & 7 \\[2pt] 4 & 9 & 2 \\ \hline \end{array}\]",
        "\\begin{center}\n\\begin{tabular}{|*{3}{p{1cm}|}} % a\n$8$&\\textbf{1}&6\\\\\n3&5&7\\\\\n4&9&2\n\\end{tabular}",
        r"\begin{pmatrix}\frac{16}{2}&1&2\times3\\3&5&7\\2^{2}&9&2\end{pmatrix}",
        r"8 & 1 & 6 \\ 3 & 5 & 7 \\ 4 & 9 & 2",
        "| 8 | 1 | 6 |\n|---|:-:|--:|\n| 3 | **5** | 7 |\n| 4 | 9 | 2 |",
        "|   |   |   |\n|---|---|---|\n| 8 | 1 | 6 |\n| 3 | 5 | 7 |\n| 4 | 9 | 2 |",
        "| A | B | C |\n|---|---|---|\n| 8 | 1 | 6 |\n| 3 | 5 | 7 |\n| 4 | 9 | 2 |",
        "|   | 1 | 2 | 3 |\n|-|-|-|-|\n| 1 | 8 | 1 | 6 |\n| 2 | 3 | 5 | 7 |\n| 3 | 4 | 9 | 2 |",
        "8 | 1 | 6\n--+---+--\n3 | 5 | 7\n--+---+--\n4 | 9 | 2",
        "+---+---+---+\n| 8 | 1 | 6 |\n+---+---+---+\n| 3 | 5 | 7 |\n| 4 | 9 | 2 |\n+---+---+---+",
        "Order 3\n┌───┬───┬───┐\n│ 8 │ 1 │ 6 │ 15\n├───┼───┼───┤\n│ 3 │ 5 │ 7 │ 15\n│ 4 │ 9 │ 2 │ 15\n└───┴───┴───┘\n  15  15  15",
        "│ 8 1 6 │\n│ 3 5 7 │\n│ 4 9 2 │",
    ]);
    let steps = read("┌─┬─┐\n│1│ │\n│ │ │\n└─┴─┘\n┌─┐\n│7│\n└─┘").unwrap();
    assert_eq!((steps.cells.order(), steps.remarks), (1, vec![Remark::LastGrid]));
}

#[test]
fn saved_by_a_spreadsheet() {
    assert_siamese(&[
        "\u{feff}8;1;6\r\n3;5;7\r\n4;9;2\r\n",
        "8\t1\t6\n3\t5\t7\n4\t9\t2",
        "\"8\",\"1\",\"6\"\n\"3\",\"5\",\"7\"\n\"4\",\"9\",\"2\"",
        "sep=,\n8, 1, 6,\n3, 5, 7,\n,,,\n4, 9, 2,\n,,,\n,,,",
        "My square,,\n,,\n8,1,6\n3,5,7\n4,9,2",
        "Exported,2026-01-05\nRows,3\n\n8,1,6\n3,5,7\n4,9,2",
        ",,,\n,8,1,6\n,3,5,7\n,4,9,2",
        ",0,1,2\n0,8,1,6\n1,3,5,7\n2,4,9,2",
        "0,1,2\n8,1,6\n3,5,7\n4,9,2",
        ";A;B;C\n1;8;1;6\n2;3;5;7\n3;4;9;2",
        "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",8,1,6\n\"2\",3,5,7\n\"3\",4,9,2",
        "Row 1,8,1,6\nRow 2,3,5,7\nRow 3,4,9,2",
        "A,B,C,Remarks\n8,1,6,checked\n3,5,7,checked\n4,9,2,checked",
        "8,1,6,15\n3,5,7,15\n4,9,2,15\n15,15,15,",
    ]);
}

#[test]
fn cells_and_blanks() {
    assert_all([
        ("−3 (-3)\n+5 ½", "-3 -3; 5 1/2"),
        ("1,6 0,3\n2/3 10^-2", "8/5 3/10; 2/3 1/100"),
        ("1,6;0,3\n1;2", "8/5 3/10; 1 2"),
        ("\"1,6\",2\n3,4", "8/5 2; 3 4"),
        ("2³×5 5⁻⁴×7³; x-2 2a+b", "40 343/625; x-2 2a+b"),
        ("x + 1  x - 2\n2 × 5  -3", "x+1 x-2; 10 -3"),
        ("a b c\nd e f\ng h i", "a b c; d e f; g h i"),
        ("? _ .\n... … 0\n1 2 3", "? ? ?; ? ? 0; 1 2 3"),
        ("[[1, null], [\"-5/6\", n/a]]", "1 ?; -5/6 ?"),
        ("8,,6\n,,\n4,9,", "8 ? 6; ? ? ?; 4 9 ?"),
        ("8,1,\n3,,\n4,9,", "8 1 ?; 3 ? ?; 4 9 ?"),
        (",,\n,5,\n,,", "? ? ?; ? 5 ?; ? ? ?"),
        ("8\t1\t6\n\t\t\n\t\t", "8 1 6; ? ? ?; ? ? ?"),
        (",,\n,,\n,,", "? ? ?; ? ? ?; ? ? ?"),
        ("Title,,\n,,\n8,1,\n3,,\n4,9,", "8 1 ?; 3 ? ?; 4 9 ?"),
        ("1,,,\n,2,,\n,,3,\n,,,", "1 ? ? ?; ? 2 ? ?; ? ? 3 ?; ? ? ? ?"),
        ("| | | |\n|-|-|-|\n| |5| |\n| | |2|", "? ? ?; ? 5 ?; ? ? 2"),
        (r"\begin{matrix} & \\ \dfrac{x+1}{2} & 1{,}5 \end{matrix}", "? ?; x/2+1/2 3/2"),
        ("3 3\n1 2 1\n2 2 5\n1 2 1", "? 1 ?; ? 5 ?; ? ? ?"),
        ("1\u{a0}234,5;2\n3;4", "2469/2 2; 3 4"),
        ("\"1,234.5\",\"2,000\"\n3,4", "2469/2 2000; 3 4"),
        ("1.234,5;2.000\n3;4", "2469/2 2000; 3 4"),
        ("100 200\n300 400", "100 200; 300 400"),
        ("100,200\n300,400", "100 200; 300 400"),
        ("7", "7"),
    ]);
}

#[test]
fn a_comma_that_gives_two_squares_is_settled_by_the_option() {
    let text = "1,1 1,2 1,3 1,4 1,5 1,6 1,7 8 9";
    assert_eq!(shown(text), "AmbiguousComma { decimal: 3, separator: 4 }");
    assert!(shown_with(text, Some(Comma::Decimal)).starts_with("11/10 6/5 13/10;"));
    assert!(shown_with(text, Some(Comma::Separator)).starts_with("1 1 1 2;"));

    let text = "\"1,250\",2\n3,4";
    assert!(shown(text).contains("Thousands"));
    assert_eq!(shown_with(text, Some(Comma::Decimal)), "5/4 2; 3 4");
    assert_eq!(shown_with(text, Some(Comma::Thousands)), "1250 2; 3 4");
}
