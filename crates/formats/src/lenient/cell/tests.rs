use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn value(text: &str) -> Value {
    read(text).unwrap_or_else(|error| panic!("{text}: {error:?}")).0.unwrap()
}

#[test]
fn every_way_of_typing_a_cell_is_read_exactly() {
    let cases: [(&str, &[&str]); 22] = [
        ("-3", &["-3", "−3", "(-3)", "– 3", "$-3$", "\\left(-3\\right)"]),
        ("8", &["+8", "(+8)", "8.", "8.0e+00", "2³", "2**3", "2^{3}", "-(-2)^3", "008"]),
        ("8/5", &["1,6", "1.6", "1{,}6", "16e-1", "8/5", "\\dfrac{8}{5}", "\\frac85", "1⅗"]),
        ("-1/2", &["-½", "-.5", "1/-2", "-\\frac{1}{2}", "-2^-1"]),
        ("1/100", &["10^-2", "10⁻²", "10^(-2)", "0,1²"]),
        ("40", &["2³×5", "2^3*5", "2^3 × 5", "2³x5", "2^{3}\\times 5"]),
        ("343/625", &["5⁻⁴×7³"]),
        ("1000000", &["1 000 000", "1_000_000", "1\u{202f}000\u{202f}000", "1e6"]),
        ("0", &["0", "-0", "0.0", "x-x"]),
        ("x-2", &["x-2", "x − 2", "-2+x"]),
        ("5/2", &["2 1/2", "2 ½", "2\\frac{1}{2}", "2\\frac12", "2\u{a0}1⁄2", "-(-2 1/2)"]),
        ("c1", &["c1", "c_1", "c₁", "c_{1}", "$c_1$", "\\textit{c1}"]),
        ("a12", &["a12", "a₁₂", "a_{1,2}"]),
        ("2x+2", &["2 x + 2", "2 (x + 1)", "\\mathbf{2x+2}", "{\\color{red} 2x+2}"]),
        ("7", &["\\textbf{7}", "\\textcolor{blue}{\\textbf{7}}", "\\cellcolor{gray!20}7"]),
        ("x^2+2x+1", &["(x+1)^2", "x²+2x+1", "(x+1)(1+x)", "x^{2} + 2x + 1"]),
        ("2a^2b", &["2a^2b", "2a²b", "2ba^2", "2*a*a*b", "4a^3b/(2a)"]),
        ("2√2", &["√8", "2√2", "2 √2", "sqrt(8)", "2*sqrt(2)", "\\sqrt{8}", "4/√2", "√2^3"]),
        ("√2-1", &["1/(1+√2)", "racine(2)-1"]),
        ("1/8", &["12.5%", "12,5 %", "12.5\\%"]),
        ("2a+b", &["2a+b", "b+2*a", "2(a+b)-b"]),
        ("3x/2", &["3x/2", "1,5x", "\\frac{3x}{2}"]),
    ];
    for (expected, texts) in cases {
        for text in texts {
            assert_eq!(value(text).to_string(), expected, "{text}");
        }
    }
    for blank in ["", " ", "?", "_", "___", ".", "...", "…", "null", "NaN", "$\\ldots$"]
        .into_iter()
        .chain(["vide", "(Vide)", "blank", "n/a", "☐", "\\phantom{00}", "\\textbf{?}", "\\_\\_"])
    {
        assert_eq!(read(blank), Ok((None, Style::default())), "{blank}");
    }
}

#[test]
fn a_comma_before_three_digits_is_read_as_the_language_writes_it() {
    for (text, english, french) in [
        ("1,200", "1200", "6/5"),
        ("-1,250x", "-1250x", "-5x/4"),
        ("1,5", "3/2", "3/2"),
        ("0,125", "1/8", "1/8"),
        ("1.200", "6/5", "6/5"),
        ("1,000,000", "1000000", "1000000"),
        ("1,200.5", "2401/2", "2401/2"),
        ("1.200,5", "2401/2", "2401/2"),
    ] {
        let read = |mark| read_with(text, mark).unwrap().0.unwrap().to_string();
        assert_eq!([DecimalMark::Point, DecimalMark::Comma].map(read), [english, french]);
    }
    assert_eq!(DecimalMark::shown_by(["1,200", "7", "..."]), None);
    assert_eq!(DecimalMark::shown_by(["1,200", "0,5"]), Some(DecimalMark::Comma));
    assert_eq!(DecimalMark::shown_by(["1,200", "2.5"]), Some(DecimalMark::Point));
}

#[test]
fn a_calculation_is_not_a_result() {
    let (plain, powers) = (Style::default(), Style::powers([2, 10]));
    for text in
        ["2025", "(+3)", "-1,5", "1,000,000", "4/6", "1 1/2", "\\frac{1}{2}", "1+2x", "1/2x"]
    {
        assert!(is_worked_out(text, &plain) && is_worked_out(text, &powers), "{text}");
    }
    for text in
        ["9652-2569", "3×7", "2(3)", "12/4", "1/2+1/3", "x+x", "2*3x", "10^3×10^2", "2^(1+2)"]
    {
        assert!(!is_worked_out(text, &plain) && !is_worked_out(text, &powers), "{text}");
    }
    for (text, is_result) in
        [("√8", true), ("3√2/2", true), ("2a^2b", true), ("√4", false), ("(x+1)^2", false)]
    {
        assert_eq!(is_worked_out(text, &plain), is_result, "{text}");
    }
    for text in ["45^2", "10⁻²", "2^0", "3×10^4", "-2³×5"] {
        assert!(!is_worked_out(text, &plain) && is_worked_out(text, &powers), "{text}");
    }
}

#[test]
fn a_bad_cell_says_why() {
    let deep = "(".repeat(5000) + "1" + &")".repeat(5000);
    for text in [
        "1 2", "8 x 6", "2 (-3)", "1.2.3", "Total", "a2b", "8 cm", "8 m", "8cm", "dix", "de",
        "Sum", "Row", "4 3/2", "(1", "1+", "-", "--3", "%", &deep,
    ] {
        assert_eq!(read(text), Err(CellError::Unreadable), "{text}");
    }
    for text in ["1/(x+1)", "√x", "2^n"] {
        assert_eq!(read(text), Err(CellError::NotPolynomial), "{text}");
    }
    assert_eq!(read("√(-2)"), Err(CellError::Root));
    assert_eq!(read("(a+b+c)^60"), Err(CellError::TooLarge));
    assert_eq!(read("1/0"), Err(CellError::DivisionByZero));
    assert_eq!(read("0^-1"), Err(CellError::DivisionByZero));
    assert_eq!(read("2^0.5"), Err(CellError::Exponent));
}

#[test]
fn the_limit_on_digits_holds_on_both_sides() {
    let nines = "9".repeat(MAX_DIGITS);
    assert_eq!(value(&nines).to_string(), nines);
    assert!(read("10^-1999").is_ok());
    for text in [&format!("{nines}9"), "10^2000", "10^10^10", "1e999999999", "1e-2000"] {
        assert_eq!(read(text), Err(CellError::TooLarge));
    }
}

#[test]
fn answers_keep_the_style_of_the_grid() {
    let cases: [(&[&str], &str, &str); 15] = [
        (&["3"], "5/2", "5/2"),
        (&["3", "1,6"], "-1/40", "-0.025"),
        (&["1.6"], "1/3", "1/3"),
        (&["1.6", "½"], "0.25", "1/4"),
        (&["10^-2"], "0.03", "3*10^-2"),
        (&["2³×5"], "20", "2^2*5"),
        (&["5⁻⁴×7³"], "-49/5", "-5^-1*7^2"),
        (&["2^2", "4^3"], "32", "2^5"),
        (&["2^2"], "1", "1"),
        (&["20%", "0.5"], "1/8", "12.5%"),
        (&["√8"], "3/√2+1", "1+3√2/2"),
        (&["sqrt(8)"], "√18", "3*sqrt(2)"),
        (&["x^2"], "8x^2-4", "8x^2-4"),
        (&["2a"], "2m*c/a", "2*a^-1*c*m"),
        (&["0.5x"], "3x/2-1/4", "1.5x-0.25"),
    ];
    for (cells, answer, expected) in cases {
        let mut style = Style::default();
        cells.iter().for_each(|cell| style.merge(&read(cell).unwrap().1));
        assert_eq!(style.write(&value(answer)), expected);
    }
    assert!(read("(+3)").unwrap().1.brackets);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn what_is_written_is_read_back(above in -2000..2000i64, below in 1..200i64, times in -2..3) {
        let value = value(&format!("{above}/{below}+({times})e"));
        let plain = [Notation::Whole, Notation::Decimal].map(Style::from);
        for style in plain.into_iter().chain([Style::powers([2, 3, 10]), Style::powers([6])]) {
            prop_assert_eq!(read(&style.write(&value)).unwrap().0, Some(value.clone()));
        }
    }

    #[test]
    fn no_text_panics(text in "[-+*/^(){}0-9.,e xa√%½²⁻\\\\]{0,12}") {
        if let Ok((Some(value), style)) = read(&text) {
            prop_assert_eq!(read(&style.write(&value)).unwrap().0, Some(value));
        }
    }
}
