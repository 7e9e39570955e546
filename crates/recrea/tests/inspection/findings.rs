use recrea::Watch;
use recrea::magic::{
    AnySquare, Inspection, Line, Operation, Property, Shortfall, Square, TileBoard, TileReason,
    Transform, TransformError, Value,
};

use crate::published::{SQUARES, durer, square};

fn inspect(square: impl Into<AnySquare>, operation: Operation) -> Inspection {
    square.into().inspect(operation, &Watch::default()).unwrap()
}

#[test]
fn any_one_wrong_cell_is_blamed() {
    for place in (0..16).map(|at| (at / 4, at % 4)) {
        let mut wrong = durer();
        wrong[place] += 20;
        let right = durer()[place];
        assert_eq!(
            inspect(wrong.clone(), Operation::Add).cell_to_blame(),
            Some((place, right.into()))
        );
        let powers = inspect(wrong.map(|&cell| 1_i64 << cell), Operation::Multiply);
        assert_eq!(powers.cell_to_blame(), Some((place, (1 << right).into())));
    }
    assert_eq!(inspect(durer(), Operation::Add).cell_to_blame(), None);
    assert_eq!(inspect(square("1 3 8; 9 5 3; 2 7 6"), Operation::Add).cell_to_blame(), None);
}

#[test]
fn a_group_agrees_only_with_the_total_that_its_property_needs() {
    let swapped = durer().with_rows(&[1, 0, 2, 3]).unwrap();
    for (square, property, needed) in [
        (&swapped, Property::Pandiagonal, 34),
        (&durer(), Property::MostPerfect, 17),
        (&durer(), Property::Compact, 34),
        (&durer(), Property::Bimagic, 374),
    ] {
        let groups = inspect(square.clone(), Operation::Add).groups(property);
        assert!(groups.iter().any(|(_, agrees)| !agrees));
        assert!(groups.iter().all(|(group, agrees)| *agrees == (group.total == needed.into())));
    }
}

#[test]
fn a_square_has_a_shortfall_exactly_when_it_lacks_the_property() {
    for (rows, _) in SQUARES {
        let found = inspect(square(rows), Operation::Add);
        for &property in Property::ALL {
            assert_eq!(found.shortfall(property).is_none(), found.has(property));
            assert_eq!(property.to_string().parse(), Ok(property));
        }
    }
    let sagrada = inspect(square(SQUARES[3].0), Operation::Add);
    assert_eq!(sagrada.shortfall(Property::Normal), Some(Shortfall::Absent(12)));
    assert_eq!(sagrada.strays(Property::Normal), [(0, 1), (0, 2), (2, 1), (2, 2)]);
}

#[test]
fn a_transform_is_the_same_however_the_cells_are_kept() {
    let apply =
        |square: AnySquare, step| square.transformed(step, Operation::Add, &Watch::default());
    let halves =
        |square: &Square| AnySquare::from(square.map(|&it| Value::fraction(it, 2).unwrap()));
    let steps = [
        Transform::Rotate(-1),
        Transform::Complement,
        Transform::Standard,
        Transform::Rows(vec![3, 0, 1, 2]),
    ];
    for step in &steps {
        let image = apply(durer().into(), step).unwrap();
        assert_eq!(apply(durer().map(|&cell| cell as i32).into(), step).as_ref(), Ok(&image));
        assert_eq!(apply(halves(&durer()), step), Ok(halves(&image.integers().unwrap())));
    }
    assert_eq!(apply(halves(&durer()), &Transform::Border), Err(TransformError::NotNormalMagic));
}

#[test]
fn following_the_hints_wins_from_any_board() {
    let starts: [&[i64]; 4] =
        [&[0; 9], &[1, 2, 3, 4, 5, 6, 7, 8, 9], &[0; 16], &Vec::from_iter(1..=16)];
    for mut tiles in starts.map(<[_]>::to_vec) {
        for _ in 0..4 * tiles.len() {
            let board = TileBoard::new(&tiles).unwrap();
            let Some(hint) = board.hint(&Watch::default()).unwrap() else { break };
            tiles.iter_mut().filter(|tile| **tile == hint.tile).for_each(|tile| *tile = 0);
            if !matches!(hint.reason, TileReason::Obstacle | TileReason::OnlyObstacle) {
                tiles[hint.place.0 * board.order() + hint.place.1] = hint.tile;
            }
        }
        assert!(TileBoard::new(&tiles).unwrap().line_totals().iter().all(|line| line.is_right));
    }
    let hint = TileBoard::new(&[8, 0, 0, 0, 5, 0, 0, 0, 0]).unwrap().hint(&Watch::default());
    assert_eq!(
        hint.unwrap().map(|it| (it.tile, it.reason)),
        Some((2, TileReason::Forced(Line::Diagonal, 13)))
    );
    assert_eq!(TileBoard::new(&[1, 1, 0, 0, 0, 0, 0, 0, 0]), None);
}
