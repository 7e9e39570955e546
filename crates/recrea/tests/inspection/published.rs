//! Well-known squares, and near misses, with their properties.

use recrea::magic::Square;

pub const SQUARES: [(&str, &str); 18] = [
    // The Lo Shu.
    ("4 9 2; 3 5 7; 8 1 6", "normal semimagic magic associative"),
    // Dürer's Melencolia I, 1514.
    ("16 3 2 13; 5 10 11 8; 9 6 7 12; 4 15 14 1", "normal semimagic magic associative"),
    // The Parshvanatha temple at Khajuraho.
    (
        "7 12 1 14; 2 13 8 11; 16 3 10 5; 9 6 15 4",
        "normal semimagic magic pandiagonal compact most-perfect",
    ),
    // The Passion façade of the Sagrada Família.
    ("1 14 14 4; 11 7 6 9; 8 10 10 5; 13 2 3 15", "semimagic magic"),
    // Ramanujan's birthday.
    ("22 12 18 87; 88 17 9 25; 10 24 89 16; 19 86 23 11", "semimagic magic"),
    // Moschopoulos's knight's move.
    (
        "10 18 1 14 22; 4 12 25 8 16; 23 6 19 2 15; 17 5 13 21 9; 11 24 7 20 3",
        "normal semimagic magic pandiagonal",
    ),
    // Franklin: planetmath.org/FranklinMagicSquare.
    (
        "52 61 4 13 20 29 36 45; 14 3 62 51 46 35 30 19; 53 60 5 12 21 28 37 44; \
         11 6 59 54 43 38 27 22; 55 58 7 10 23 26 39 42; 9 8 57 56 41 40 25 24; \
         50 63 2 15 18 31 34 47; 16 1 64 49 48 33 32 17",
        "normal semimagic compact franklin",
    ),
    // Pfeffermann, 1890: magic-squares.info/properties/bimagic1.html.
    (
        "56 34 8 57 18 47 9 31; 33 20 54 48 7 29 59 10; 26 43 13 23 64 38 4 49; \
         19 5 35 30 53 12 46 60; 15 25 63 2 41 24 50 40; 6 55 17 11 36 58 32 45; \
         61 16 42 52 27 1 39 22; 44 62 28 37 14 51 21 3",
        "normal semimagic magic bimagic",
    ),
    // A magic Franklin square, by Morris's key method.
    (
        "1 58 8 63 3 60 6 61; 16 55 9 50 14 53 11 52; 57 2 64 7 59 4 62 5; \
         56 15 49 10 54 13 51 12; 17 42 24 47 19 44 22 45; 32 39 25 34 30 37 27 36; \
         41 18 48 23 43 20 46 21; 40 31 33 26 38 29 35 28",
        "normal semimagic magic pandiagonal compact franklin",
    ),
    // A border round a square of order 3.
    (
        "4 8 24 23 6; 1 10 17 12 25; 21 15 13 11 5; 19 14 9 16 7; 20 18 2 3 22",
        "normal semimagic magic concentric",
    ),
    // A border round a square of order 4.
    (
        "1 9 34 33 32 2; 6 26 12 13 23 31; 10 15 21 20 18 27; 30 19 17 16 22 7; \
         29 14 24 25 11 8; 35 28 3 4 5 36",
        "normal semimagic magic concentric",
    ),
    // Equal sums do not need distinct cells.
    (
        "5 5 5; 5 5 5; 5 5 5",
        "semimagic magic pandiagonal associative compact bimagic trimagic ultramagic",
    ),
    // Trump, 2002.
    (
        "1 22 33 41 62 66 79 83 104 112 123 144; 9 119 45 115 107 93 52 38 30 100 26 136; \
         75 141 35 48 57 14 131 88 97 110 4 70; 74 8 106 49 12 43 102 133 96 39 137 71; \
         140 101 124 42 60 37 108 85 103 21 44 5; 122 76 142 86 67 126 19 78 59 3 69 23; \
         55 27 95 135 130 89 56 15 10 50 118 90; 132 117 68 91 11 99 46 134 54 77 28 13; \
         73 64 2 121 109 32 113 36 24 143 81 72; 58 98 84 116 138 16 129 7 29 61 47 87; \
         80 34 105 6 92 127 18 53 139 40 111 65; 51 63 31 20 25 128 17 120 125 114 82 94",
        "normal semimagic magic bimagic trimagic",
    ),
    // The least sum of primes at order 3: OEIS A164843.
    ("17 89 71; 113 59 5; 47 29 101", "semimagic magic associative prime"),
    // 1 is no prime.
    ("67 1 43; 13 37 61; 31 73 7", "semimagic magic associative"),
    // One wrong cell.
    ("4 3 8; 9 5 3; 2 7 6", ""),
    // Only the antidiagonal fails.
    ("8 6 1; 4 2 9; 3 7 5", "normal semimagic"),
    // Only the diagonal fails.
    ("1 8 6; 9 4 2; 5 3 7", "normal semimagic"),
];

pub fn square(rows: &str) -> Square {
    let row =
        |row: &str| row.split_whitespace().map(|cell| cell.parse().unwrap()).collect::<Vec<_>>();
    Square::from_rows(rows.split(';').map(row)).unwrap()
}

pub fn durer() -> Square {
    square(SQUARES[1].0)
}
