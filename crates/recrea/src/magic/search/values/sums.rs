//! Which weights can take part in a sum, when all are distinct and below 128.
//!
//! A set has bit w for weight w. The weights that complete a set to a sum are then that set read
//! backwards, and shifted.

/// The weights `sum - w`, from the set of the w with its bits reversed.
fn partners(reversed: u128, sum: i64) -> u128 {
    match sum {
        0..=127 => reversed >> (127 - sum),
        128..=254 => reversed << (sum - 127),
        _ => 0,
    }
}

/// Every weight but the one that would be its own partner.
fn without_half(sum: i64) -> u128 {
    if sum % 2 == 0 && (0..256).contains(&sum) { !(1 << (sum / 2)) } else { u128::MAX }
}

/// Keeps in each set the weights of some pair of distinct weights with this sum.
pub fn of_two([a, b]: [u128; 2], sum: i64) -> [u128; 2] {
    let a = a & partners(b.reverse_bits(), sum) & without_half(sum);
    [a, partners(a.reverse_bits(), sum)]
}

/// The same for three.
pub fn of_three([a, b, c]: [u128; 3], sum: i64) -> [u128; 3] {
    let (b_reversed, c_reversed) = (b.reverse_bits(), c.reverse_bits());
    let (mut untried, mut kept) = (a, [0; 3]);
    while untried != 0 {
        let weight = untried.trailing_zeros();
        let (bit, rest) = (1 << weight, sum - i64::from(weight));
        untried ^= bit;
        let distinct = without_half(rest) & !bit & !partners(1 << (127 - weight), rest);
        let in_b = b & partners(c_reversed, rest) & distinct;
        kept[0] |= if in_b == 0 { 0 } else { bit };
        kept[1] |= in_b;
        kept[2] |= c & partners(b_reversed, rest) & distinct;
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn shifts_agree_with_trying_every_choice() {
        let mut random = Random::new(1);
        let members = |set: u128| (0..128).filter(move |weight| set >> weight & 1 == 1);
        for sum in -2..390 {
            let mut draw = || (0..24).fold(0_u128, |set, _| set | 1 << random.below(128));
            let [a, b, c] = [draw(), draw(), draw()];
            let (mut two, mut three) = ([0; 2], [0; 3]);
            for (x, y) in members(a).flat_map(|x| members(b).map(move |y| (x, y))) {
                if x != y && x + y == sum {
                    two = [two[0] | 1 << x, two[1] | 1 << y];
                }
                let z = sum - x - y;
                if x != y && z != x && z != y && (0..128).contains(&z) && c >> z & 1 == 1 {
                    three = [three[0] | 1 << x, three[1] | 1 << y, three[2] | 1 << z];
                }
            }
            assert_eq!((of_two([a, b], sum), of_three([a, b, c], sum)), (two, three));
        }
    }
}
