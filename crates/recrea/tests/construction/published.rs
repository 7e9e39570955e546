use recrea::magic::{BuildError, Construction, Method, Square, build};
use sha2::{Digest, Sha256};

fn parse<'a>(rows: impl Iterator<Item = &'a str>) -> Square {
    Square::from_rows(rows.map(|row| row.split(' ').map(|cell| cell.parse().unwrap()))).unwrap()
}

#[test]
fn each_method_gives_its_published_squares() {
    for entry in include_str!("published.txt").split("\n\n").skip(1) {
        let mut lines = entry.lines();
        let (name, source) = lines.next().unwrap().split_once(' ').unwrap();
        let square = parse(lines);
        let built = Construction::new(name.parse::<Method>().unwrap(), square.order());
        assert_eq!(built.unwrap().square().unwrap(), square, "{name}, {source}");
    }
}

#[test]
fn matlab_matches_octave() {
    for line in include_str!("octave.sha256").lines().skip(1) {
        let (order, digest) = line.split_once(' ').unwrap();
        let mut hasher = Sha256::new();
        for row in Construction::new(Method::Matlab, order.parse().unwrap()).unwrap().rows() {
            hasher.update(row.iter().map(i64::to_string).collect::<Vec<_>>().join(" ") + "\n");
        }
        let found: String = hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect();
        assert_eq!(found, digest, "order {order}");
    }
}

#[test]
fn a_border_goes_round_any_normal_magic_square() {
    let durer = parse("16 3 2 13,5 10 11 8,9 6 7 12,4 15 14 1".split(','));
    let six = "1 9 34 33 32 2,6 26 13 12 23 31,10 15 20 21 18 27,\
               30 19 16 17 22 7,29 14 25 24 11 8,35 28 3 4 5 36";
    assert_eq!(durer.bordered().unwrap(), parse(six.split(',')));
    assert_eq!(durer.bordered(), Construction::new(Method::Bordered, 6).unwrap().square());
    for order in (1..30).filter(|&order| order != 2) {
        let wider = build(order).unwrap().bordered().unwrap();
        assert!(super::is_normal(&wider));
        assert!(super::is_magic(&wider, wider.line(recrea::magic::Line::Diagonal).sum()));
    }
}

#[test]
fn the_product_method_is_the_product_of_the_usual_squares() {
    for (p, q) in [(3, 3), (3, 4), (4, 4), (3, 6), (5, 7)] {
        let product = build(p).unwrap().product(&build(q).unwrap());
        assert_eq!(product, Construction::new(Method::Product, p * q).unwrap().square());
    }
}

#[test]
fn only_normal_magic_squares_are_built_on() {
    let good = build(3).unwrap();
    let counted = Square::from_cells((1..=9).collect()).unwrap();
    for bad in [counted, good.map(|_| 5), good.map(|cell| cell + 1), good.map(|_| i64::MIN)] {
        assert_eq!(bad.bordered(), Err(BuildError::NotNormalMagic));
        assert_eq!(bad.product(&good), Err(BuildError::NotNormalMagic));
        assert_eq!(good.product(&bad), Err(BuildError::NotNormalMagic));
    }
}
