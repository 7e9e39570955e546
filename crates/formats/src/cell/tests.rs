use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn value(text: &str) -> Value {
    read(text).unwrap_or_else(|error| panic!("{text}: {error}")).0.unwrap()
}

#[test]
fn every_way_of_typing_a_cell_is_read_exactly() {
    let cases: [(&str, &[&str]); 12] = [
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
        ("2a+b", &["2a+b", "b+2*a", "2(a+b)-b"]),
        ("3x/2", &["3x/2", "1,5x", "\\frac{3x}{2}"]),
    ];
    for (expected, texts) in cases {
        for text in texts {
            assert_eq!(value(text).to_string(), expected, "{text}");
        }
    }
    for blank in ["", " ", "?", "_", "___", ".", "...", "…", "null", "NaN", "$\\ldots$"] {
        assert_eq!(read(blank), Ok((None, Style::default())), "{blank}");
    }
}

#[test]
fn a_bad_cell_says_why() {
    let deep = "(".repeat(5000) + "1" + &")".repeat(5000);
    for text in
        ["1 2", "8 x 6", "2 (-3)", "1.2.3", "Total", "x2", "(1", "1+", "-", "--3", "3%", &deep]
    {
        assert_eq!(read(text), Err(CellError::Unreadable), "{text}");
    }
    for text in ["ab", "x^2", "1/x", "2^n"] {
        assert_eq!(read(text), Err(CellError::NotLinear), "{text}");
    }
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
    let cases: [(&[&str], &str, &str); 10] = [
        (&["3"], "5/2", "5/2"),
        (&["3", "1,6"], "-1/40", "-0.025"),
        (&["1.6"], "1/3", "1/3"),
        (&["1.6", "½"], "0.25", "1/4"),
        (&["10^-2"], "0.03", "3*10^-2"),
        (&["2³×5"], "20", "2^2*5"),
        (&["5⁻⁴×7³"], "-49/5", "-5^-1*7^2"),
        (&["2^2", "4^3"], "32", "2^5"),
        (&["2^2"], "1", "1"),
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
    fn no_text_panics(text in "[-+*/^(){}0-9.,e x½²⁻\\\\]{0,12}") {
        if let Ok((Some(value), style)) = read(&text) {
            prop_assert_eq!(read(&style.write(&value)).unwrap().0, Some(value));
        }
    }
}
