//! The fillings of a ring, 32 at a time: the twin of [`super::ring::Rings::sets`].
//!
//! Three passes each join a list with one line's triples. Every lane is tested and the survivors
//! are packed, so no branch depends on a single triple.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::frame::{Frame, Ring, Set};
use super::ring::MAX_FILLINGS;

const LANES: usize = 32;

/// Scratch space. It exists only if the processor has the instructions.
pub struct Avx512Rings {
    /// The triples a and b of the parallel lines.
    pairs: [Vec<Set>; 2],
    /// With a crossing triple c: a | c and b | c.
    crossed: [Vec<Set>; 2],
}

impl Avx512Rings {
    pub fn detect() -> Option<Self> {
        let available = is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vbmi2")
            && is_x86_feature_detected!("avx512bitalg")
            && is_x86_feature_detected!("popcnt");
        let lists = || [vec![0; MAX_FILLINGS], vec![0; MAX_FILLINGS]];
        available.then(|| Self { pairs: lists(), crossed: lists() })
    }

    /// Writes the eight values of each filling, and returns how many fillings there are.
    pub fn sets(&mut self, frame: &Frame, ring: Ring, sets: &mut [Set]) -> usize {
        // SAFETY: `detect`, the only constructor, has seen the features that `join` enables.
        unsafe { self.join(frame, ring, sets) }
    }

    #[target_feature(enable = "avx512bw,avx512vbmi2,avx512bitalg,popcnt")]
    fn join(&mut self, frame: &Frame, ring: Ring, sets: &mut [Set]) -> usize {
        let [first, second, third, fourth] = ring.map(|line| &frame.lines[line]);
        let [firsts, seconds] = self.pairs.each_mut().map(Vec::as_mut_slice);
        let [lefts, rights] = self.crossed.each_mut().map(Vec::as_mut_slice);
        let one = _mm512_set1_epi16(1);
        let share_one = |live, x, y| {
            _mm512_mask_cmpeq_epi16_mask(live, _mm512_popcnt_epi16(_mm512_and_si512(x, y)), one)
        };

        let mut pairs = 0;
        let b = load(&second.sets, 0);
        for &a in first.as_slice() {
            let a = _mm512_set1_epi16(a as i16);
            let keep = _mm512_mask_testn_epi16_mask(live(second.len), a, b);
            store(firsts, pairs, a);
            store(seconds, pairs, _mm512_maskz_compress_epi16(keep, b));
            pairs += keep.count_ones() as usize;
        }

        let mut crossed = 0;
        for at in (0..pairs).step_by(LANES) {
            let (a, b, live) = (load(firsts, at), load(seconds, at), live(pairs - at));
            for &c in third.as_slice() {
                let c = _mm512_set1_epi16(c as i16);
                let keep = share_one(share_one(live, a, c), b, c);
                pack(lefts, crossed, keep, _mm512_or_si512(a, c));
                pack(rights, crossed, keep, _mm512_or_si512(b, c));
                crossed += keep.count_ones() as usize;
            }
        }

        let mut len = 0;
        for at in (0..crossed).step_by(LANES) {
            let (left, right, live) = (load(lefts, at), load(rights, at), live(crossed - at));
            let (c, all) = (_mm512_and_si512(left, right), _mm512_or_si512(left, right));
            for &d in fourth.as_slice() {
                let d = _mm512_set1_epi16(d as i16);
                let apart = _mm512_mask_testn_epi16_mask(live, c, d);
                let keep = share_one(share_one(apart, left, d), right, d);
                pack(sets, len, keep, _mm512_or_si512(all, d));
                len += keep.count_ones() as usize;
            }
        }
        len
    }
}

/// The first `count` lanes, or all of them.
fn live(count: usize) -> __mmask32 {
    ((1_u64 << count.min(LANES)) - 1) as u32
}

#[inline]
#[target_feature(enable = "avx512f")]
fn load(sets: &[Set], at: usize) -> __m512i {
    let lanes = &sets[at..at + LANES];
    // SAFETY: `lanes` is 64 readable bytes, and the load needs no alignment.
    unsafe { _mm512_loadu_si512(lanes.as_ptr().cast()) }
}

#[inline]
#[target_feature(enable = "avx512f")]
fn store(sets: &mut [Set], at: usize, vector: __m512i) {
    let lanes = &mut sets[at..at + LANES];
    // SAFETY: `lanes` is 64 writable bytes, and the store needs no alignment.
    unsafe { _mm512_storeu_si512(lanes.as_mut_ptr().cast(), vector) }
}

/// Writes the lanes to keep side by side. Few survive, and half a store is much cheaper.
#[inline]
#[target_feature(enable = "avx512bw,avx512vbmi2,popcnt")]
fn pack(sets: &mut [Set], at: usize, keep: __mmask32, vector: __m512i) {
    let packed = _mm512_maskz_compress_epi16(keep, vector);
    if keep.count_ones() as usize > LANES / 2 {
        return store(sets, at, packed);
    }
    let lanes = &mut sets[at..at + LANES / 2];
    // SAFETY: `lanes` is 32 writable bytes, and the store needs no alignment.
    unsafe { _mm256_storeu_si256(lanes.as_mut_ptr().cast(), _mm512_castsi512_si256(packed)) }
}
