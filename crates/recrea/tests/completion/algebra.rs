//! Polynomials, square roots and monomials.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use recrea::magic::Operation::{Add, Multiply};
use recrea::magic::{Letters, Outcome, PuzzleError, Value};

use crate::{assert_magic, grid, puzzle, value};

#[test]
fn roots_are_reduced_and_ordered_by_size() {
    assert_eq!(value("√8"), value("2√2"));
    assert_eq!(value("√6").checked_mul(&value("√10")), Some(value("2√15")));
    assert_eq!(Value::ONE.checked_div(&value("1+√2")), Some(value("√2-1")));
    assert_eq!(value("1/2").checked_sqrt(), Some(value("√2/2")));
    assert_eq!(Value::from(3 * 999_983 * 999_983).checked_sqrt(), Some(value("999983√3")));
    assert_eq!(value("-4").checked_sqrt(), None);
    // Convergents of √2, which a double cannot tell from it.
    let rising = ["-√2", "1", "1855077841/1311738121", "√2", "4478554083/3166815962", "√2+√3", "x"];
    assert!(rising.map(value).is_sorted_by(|a, b| a < b));
}

#[test]
fn school_squares_are_completed_exactly() {
    for (operation, givens, solution) in [
        (Add, "√128 √2 √72; ? ? ?; ? ? ?", "8√2 √2 6√2; 3√2 5√2 7√2; 4√2 9√2 2√2"),
        (
            Add,
            "x^2+1 ? x^2+x; ? x^2 ?; ? ? ?",
            "x^2+1 x^2-x-1 x^2+x; x^2+x-1 x^2 x^2-x+1; x^2-x x^2+x+1 x^2-1",
        ),
        (Multiply, "a^2b 1 ab^2; ? ? ?; ? ? ?", "a^2b 1 ab^2; b^2 ab a^2; a a^2b^2 b"),
        (Multiply, "√2 3 2√3; ? ? ?; ? ? ?", "√2 3 2√3; 6 √6 1; √3 2 3√2"),
        // The lines force a = 2.
        (Multiply, "a 9 12; 18a 6 1; 3 4 18", "2 9 12; 36 6 1; 3 4 18"),
    ] {
        let completion = puzzle(givens).with_operation(operation).solve().unwrap();
        assert_eq!(
            (completion.outcome, &completion.forced),
            (Outcome::Unique, &grid(solution)),
            "{givens}"
        );
        assert_magic(&completion, operation);
    }
}

#[test]
fn an_equation_of_a_higher_degree_is_not_called_impossible() {
    let quadratic = puzzle("x^2 1 6; 3 5 7; ? ? ?");
    assert!(quadratic.solve().unwrap().clash.unwrap().has_letters());
    assert_eq!(quadratic.with_letters(Letters::Unknowns).solve(), Err(PuzzleError::NotLinear));
    let linear = puzzle("x^2+4 1 6; x+1 5 7; ? ? ?").with_constant(value("15"));
    assert_eq!(linear.solve().unwrap().unknowns, [('x'.into(), value("2"))].into());
}

fn values() -> impl Strategy<Value = Value> {
    let monomial = prop::sample::select(vec!["", "x", "x^2", "x^-1y", "c1", "√2", "√6", "x√3"]);
    let term =
        (-5..6, monomial, 1..4).prop_map(|(above, it, below)| format!("{above:+}{it}/{below}"));
    prop::collection::vec(term, 1..4).prop_map(|terms| value(&terms.concat()))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn values_form_a_ring_and_read_back(a in values(), b in values(), c in values()) {
        let times = |a: &Value, b: &Value| a.checked_mul(b).unwrap();
        prop_assert_eq!(times(&a, &(&b + &c)), &times(&b, &a) + &times(&a, &c));
        prop_assert_eq!(a.checked_pow(3), Some(times(&a, &times(&a, &a))));
        prop_assert!(a.checked_div(&b).is_none_or(|quotient| times(&quotient, &b) == a));
        prop_assert_eq!(value(&a.to_string()), a);
    }
}
