use serde_json::{Value, json};

use super::METHODS;
use super::common::{json, run};

#[test]
fn the_steps_in_json_replay_to_the_square() {
    let others = ["5 --sum 72".to_owned(), "3 --first 0.5".to_owned()];
    for arguments in
        METHODS.iter().map(|(name, order)| format!("{order} --method {name}")).chain(others)
    {
        let built = json(&format!("magic build {arguments} --steps"));
        let order = built["order"].as_u64().unwrap() as usize;
        let mut rows = vec![vec![Value::Null; order]; order];
        for write in built["steps"]
            .as_array()
            .unwrap()
            .iter()
            .flat_map(|it| it["writes"].as_array().unwrap())
        {
            let [row, column] =
                ["row", "column"].map(|key| write[key].as_u64().unwrap() as usize - 1);
            rows[row][column] = write["value"].clone();
        }
        assert_eq!(json!(rows), built["rows"], "{arguments}");
    }
}

#[test]
fn each_method_is_taught_in_its_own_terms() {
    let terms = [
        ("The next cell is taken by 1, so go one cell down", "déjà occupée par 1"),
        ("1 is outside the square. Slide it 5 cells down", "glisser de 5 cases vers le bas"),
        ("odd numbers: 1, 3, 5", "nombres pairs : 2, 4"),
        ("2 cells down and one to the right", "de 2 cases vers le bas et d'une vers la droite"),
        ("Exchange 1 and 16", "On échange 1 et 16"),
        ("draw the X", "on trace un U"),
        ("rows 1 and 6: 17 ↔ 92", "augmenté de 75"),
        ("between columns 2 and 3", "font 228 et 292"),
        ("the key 0, 1, 7, 6, 2, 3, 5, 4", "La diagonale pliée"),
        ("write 37 − 1 = 36", "l'enceinte d'ordre 6"),
        ("adding 8 × 9 = 72", "dans le bloc 9"),
        ("Exchange the marked cells", "cases marquées"),
    ];
    for ((name, order), (english, french)) in METHODS.into_iter().zip(terms) {
        let line = format!("magic build {order} --method {name} --steps");
        run(&line).exits(0).says(english);
        run(&format!("--lang fr {line}")).exits(0).says(french);
    }
}

#[test]
fn steps_have_a_limit_and_two_formats() {
    run("magic build 100 --steps --method product").exits(0);
    run("magic build 101 --steps").refuses("limit of order 100");
    run("magic build 3 --steps --format csv").refuses("text or json");
}
