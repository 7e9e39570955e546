use recrea::magic::{BuildQuestion, Construction, Method};

#[test]
fn each_question_is_answered_by_the_finished_square() {
    for &method in Method::ALL {
        for built in (3..=12).filter_map(|order| Construction::new(method, order).ok()) {
            let square = built.square().unwrap();
            let questions = BuildQuestion::all(&built.steps().unwrap());
            // A later border raises the numbers of the earlier ones.
            if method != Method::Bordered {
                assert!(!questions.is_empty(), "{method}");
                assert!(questions.iter().all(|it| square[it.place] == it.number), "{method}");
            }
        }
    }
}

#[test]
fn a_franklin_square_follows_an_earlier_number_of_the_same_row() {
    let franklin = Construction::new(Method::Franklin, 8).unwrap();
    let square = franklin.square().unwrap();
    for question in BuildQuestion::all(&franklin.steps().unwrap()) {
        assert!(question.guide < question.number);
        assert!(square.rows().nth(question.place.0).unwrap().contains(&question.guide));
    }
}
