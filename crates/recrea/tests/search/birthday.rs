use recrea::Watch;
use recrea::magic::{Birthday, BirthdayFlaw, CellPattern, Date, DateError, Square, ValuePuzzle};

use crate::{constant, sorted};

fn dates(years: impl Iterator<Item = u32>) -> impl Iterator<Item = ([i64; 4], Birthday)> {
    years.flat_map(|year| {
        (0..12 * 31).filter_map(move |index| {
            let (month, day) = (index / 31 + 1, index % 31 + 1);
            let row = [day, month, year / 100, year % 100].map(i64::from);
            Some((row, Birthday::new(year, month, day).ok()?))
        })
    })
}

#[test]
fn every_date_gets_a_magic_square_and_an_honest_verdict() {
    for (row, birthday) in
        dates([1, 101, 1887, 1900, 1919, 2000, 2001, 2015, 9901, 9999].into_iter())
    {
        let cells = sorted(&birthday.square);
        assert_eq!(birthday.square.cells()[..4], row);
        assert_eq!(constant(&birthday.square), Some(birthday.constant));
        assert!(cells[0] >= 0);
        assert_eq!(birthday.flaw.is_none(), cells[0] > 0 && cells.is_sorted_by(|a, b| a < b));
    }
}

#[test]
fn a_flaw_is_reported_exactly_when_the_exact_search_finds_nothing() {
    for (row, birthday) in dates([1903, 2002, 2006].into_iter()).step_by(3) {
        let grid = Square::from_rows([row.map(Some), [None; 4], [None; 4], [None; 4]]).unwrap();
        let puzzle = ValuePuzzle::additive(&grid, 1..birthday.constant).unwrap();
        let found = puzzle.find(&Watch::default()).unwrap();
        assert_eq!(found.is_some(), birthday.flaw.is_none(), "{row:?}");
    }
}

#[test]
fn each_flaw_has_its_reason() {
    let flaw = |year, month, day| Birthday::new(year, month, day).unwrap().flaw;
    assert_eq!(flaw(2000, 5, 17), Some(BirthdayFlaw::Zero));
    assert_eq!(flaw(1985, 7, 7), Some(BirthdayFlaw::Repeat(7)));
    assert_eq!(flaw(2003, 2, 1), Some(BirthdayFlaw::SmallSum));
    assert_eq!(flaw(2001, 12, 2), Some(BirthdayFlaw::NoPair(3)));
}

#[test]
fn the_nearest_square_adds_no_repeat_of_its_own_when_it_need_not() {
    let mut cells = sorted(&Birthday::new(1985, 7, 7).unwrap().square);
    cells.dedup();
    assert_eq!((cells.len(), cells[0] > 0), (15, true));
}

#[test]
fn the_calendar_is_gregorian() {
    assert!(Birthday::new(2000, 2, 29).is_ok());
    assert_eq!(Birthday::new(1900, 2, 29), Err(DateError::Day { year: 1900, month: 2, days: 28 }));
    assert_eq!(Birthday::new(1990, 4, 0), Err(DateError::Day { year: 1990, month: 4, days: 30 }));
    assert_eq!(Birthday::new(1990, 13, 1), Err(DateError::Month));
    assert_eq!(
        [0, 10_000].map(|year| Birthday::new(year, 1, 1)),
        [const { Err(DateError::Year) }; 2]
    );
}

#[test]
fn a_searched_square_is_always_the_same() {
    let rows = [[14, 3, 20, 15], [17, 18, 1, 16], [10, 25, 8, 9], [11, 6, 23, 12]];
    assert_eq!(Some(Birthday::new(2015, 3, 14).unwrap().square), Square::from_rows(rows));
}

#[test]
fn a_date_is_read_either_way_round_and_written_back() {
    for typed in ["1887-12-22", "22/12/1887", " 22 12 1887"] {
        assert_eq!(typed.parse::<Date>().unwrap().to_string(), "1887-12-22");
    }
    assert_eq!("22/12/87".parse::<Date>(), Err(DateError::ShortYear));
    assert_eq!("tomorrow".parse::<Date>(), Err(DateError::Unreadable));
}

#[test]
fn only_the_patterns_that_have_the_sum_are_listed() {
    assert_eq!(Birthday::new(1887, 12, 22).unwrap().patterns().count(), 6);
    let mut cells = Vec::from_iter(1..=16);
    assert!(!CellPattern::Quarters.holds(&Square::from_cells(cells.clone()).unwrap()));
    cells.fill(1);
    assert!(CellPattern::Sides.holds(&Square::from_cells(cells).unwrap()));
}
