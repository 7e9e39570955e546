use recrea::magic::{BuildError, BuildOptions, Method, NumberedSquare, SumObstacle, Value};

fn build(order: usize, [first, step, sum]: [Option<i64>; 3]) -> Result<NumberedSquare, BuildError> {
    let [first, step, sum] = [first, step, sum].map(|number| number.map(Value::from));
    BuildOptions { first, step, sum, ..BuildOptions::default() }.build(order)
}

#[test]
fn any_two_of_first_step_and_sum_settle_the_third() {
    let (two, thirty) = (Some(2), Some(30));
    for given in [[two, two, None], [two, None, thirty], [None, two, thirty], [two, two, thirty]] {
        let square = build(3, given).unwrap();
        assert_eq!(square.integer_rows().unwrap().next().unwrap(), [16, 2, 12]);
        assert_eq!(square.constant(), 30.into());
    }
    let found = 30.into();
    assert_eq!(build(3, [two, two, Some(31)]).unwrap_err(), BuildError::SumDisagrees { found });
    assert_eq!(build(3, [Some(5), None, Some(15)]).unwrap_err(), BuildError::ZeroStep);
}

#[test]
fn every_sum_is_met_and_an_obstacle_is_named_exactly_when_the_numbers_show_it() {
    for (order, halves) in (3..=6).flat_map(|order| (-9..250).map(move |halves| (order, halves))) {
        let sum = Value::fraction(halves, 2);
        let built = BuildOptions { sum: sum.clone(), ..BuildOptions::default() }.build(order);
        let built = built.unwrap();
        assert!(built.rows().all(|row| Some(row.iter().sum()) == sum));
        let is_natural = |cell: &Value| cell.to_i64() > Some(0);
        let natural = built.square().unwrap().cells().iter().all(is_natural);
        assert_eq!(built.obstacle.is_none(), natural, "order {order}, sum {halves}/2");
    }
    let obstacle = |order, sum| build(order, [None, None, Some(sum)]).unwrap().obstacle;
    assert_eq!(obstacle(3, 16), Some(SumObstacle::NotMultipleOfThree));
    assert_eq!(obstacle(4, 33), Some(SumObstacle::TooSmall));
}

#[test]
fn a_chosen_method_is_kept() {
    let (method, sum) = (Some(Method::Bachet), Some(67.into()));
    let refusal = BuildOptions { method, sum, ..BuildOptions::default() }.build(5).unwrap_err();
    assert_eq!(refusal, BuildError::SumBetween { below: 65.into() });
}

#[test]
fn integer_rows_agree_with_exact_rows_up_to_the_edge_of_64_bits() {
    let wide = build(3, [Some(i64::MIN), Some(i64::MAX / 4), None]).unwrap();
    let exact = wide.integer_rows().unwrap().map(|row| row.into_iter().map(Value::from).collect());
    assert_eq!(Vec::from_iter(wide.rows()), exact.collect::<Vec<Vec<_>>>());
    assert!(build(3, [Some(i64::MAX - 7), None, None]).unwrap().integer_rows().is_none());
}
