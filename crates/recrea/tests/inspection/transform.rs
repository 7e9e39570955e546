use std::collections::BTreeSet;

use recrea::magic::{PermutationError, Square};

use crate::published::{SQUARES, durer, square};

#[test]
fn turns_are_clockwise_and_flips_exchange_the_named_sides() {
    let small = square("1 2; 3 4");
    assert_eq!(small.rotated(1), square("3 1; 4 2"));
    assert_eq!(small.rotated(2), square("4 3; 2 1"));
    assert_eq!(small.rotated(-1), square("2 4; 1 3"));
    assert_eq!(small.flipped_horizontally(), square("2 1; 4 3"));
    assert_eq!(small.flipped_vertically(), square("3 4; 1 2"));
    assert_eq!(small.transposed(), square("1 3; 2 4"));
}

#[test]
fn all_eight_images_have_the_least_of_them_as_standard_form() {
    let images: BTreeSet<Square> = durer().symmetries().collect();
    assert_eq!(images.len(), 8);
    assert!(images.iter().all(|image| Some(&image.standard_form()) == images.first()));
}

#[test]
fn a_permutation_lists_the_old_lines_in_their_new_order() {
    let lines = [1, 0, 3, 2];
    let both = durer().with_rows(&lines).unwrap().with_columns(&lines).unwrap();
    assert_eq!(both, square("10 5 8 11; 3 16 13 2; 15 4 1 14; 6 9 12 7"));
    assert_eq!(durer().with_rows(&[1, 2, 3, 0]).unwrap()[(0, 0)], 5);
    assert_eq!(durer().with_rows(&[0, 1]), Err(PermutationError::Length(2)));
    assert_eq!(durer().with_rows(&[0, 1, 2, 4]), Err(PermutationError::Outside(4)));
    assert_eq!(durer().with_columns(&[0, 1, 1, 3]), Err(PermutationError::Repeated(1)));
}

#[test]
fn the_complement_exchanges_the_least_and_the_greatest() {
    assert_eq!(durer().complement(), durer().map(|cell| 17 - cell));
    let ends = Square::from_cells(vec![i64::MAX, 1, 2, 3]).unwrap();
    assert_eq!(ends.complement().cells(), [1, i64::MAX, i64::MAX - 1, i64::MAX - 2]);
}

#[test]
fn variants_are_magic_distinct_and_as_many_as_the_formula_says() {
    for (index, count) in [(0, 1), (1, 4), (5, 4), (10, 24), (7, 192)] {
        let square = square(SQUARES[index].0);
        let forms: BTreeSet<_> = square.variants().map(|v| v.standard_form()).collect();
        assert_eq!((square.variants().count(), forms.len()), (count, count));
        assert_eq!(square.variants().permutations(), count as u64);
        assert!(forms.iter().all(|form| form.check().is_magic()));
        assert_eq!(square.variants().next(), Some(square));
    }
}

#[test]
fn repeated_values_give_fewer_variants() {
    assert_eq!(Square::from_cells(vec![5; 36]).unwrap().variants().count(), 1);
    assert_eq!(square("7").variants().count(), 1);
}
