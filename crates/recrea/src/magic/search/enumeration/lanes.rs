//! Sixteen sets in one AVX2 vector, and the operations on them that AVX2 lacks.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::frame::Set;

pub const LANES: usize = 16;

/// The top four bits of its product with a single bit differ for each of the 16 bits.
const DE_BRUIJN: u16 = 0x09AF;

/// For each of those four-bit numbers, the bit that gives it.
const BIT_OF_PRODUCT: [u8; 16] = {
    let (mut bits, mut bit) = ([0; 16], 0);
    while bit < 16 {
        bits[(DE_BRUIJN << bit >> 12) as usize] = bit;
        bit += 1;
    }
    bits
};

/// For each choice among eight lanes, the bytes of the chosen ones.
static SHUFFLES: [[u16; 8]; 256] = {
    let (mut shuffles, mut keep) = ([[0; 8]; 256], 0_usize);
    while keep < 256 {
        let (mut left, mut to) = (keep, 0);
        while left != 0 {
            shuffles[keep][to] = 0x0100 + 0x0202 * left.trailing_zeros() as u16;
            (left, to) = (left & (left - 1), to + 1);
        }
        keep += 1;
    }
    shuffles
};

#[inline]
#[target_feature(enable = "avx2")]
pub fn load(sets: &[Set], at: usize) -> __m256i {
    let lanes = &sets[at..at + LANES];
    // SAFETY: `lanes` is 32 readable bytes, and the load needs no alignment.
    unsafe { _mm256_loadu_si256(lanes.as_ptr().cast()) }
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn store(sets: &mut [Set], at: usize, vector: __m256i) {
    let lanes = &mut sets[at..at + LANES];
    // SAFETY: `lanes` is 32 writable bytes, and the store needs no alignment.
    unsafe { _mm256_storeu_si256(lanes.as_mut_ptr().cast(), vector) }
}

/// All ones in the lanes that are 0.
#[inline]
#[target_feature(enable = "avx2")]
pub fn is_empty(sets: __m256i) -> __m256i {
    _mm256_cmpeq_epi16(sets, _mm256_setzero_si256())
}

/// The lowest bit of each lane, and the others.
#[inline]
#[target_feature(enable = "avx2")]
pub fn split_lowest(sets: __m256i) -> (__m256i, __m256i) {
    let others = _mm256_and_si256(sets, _mm256_sub_epi16(sets, _mm256_set1_epi16(1)));
    (_mm256_xor_si256(sets, others), others)
}

/// Appends to each list the lanes of its vector in which `test` is not 0.
#[inline]
#[target_feature(enable = "avx2,popcnt")]
pub fn append<const N: usize>(
    lists: &mut [&mut [Set]; N],
    len: &mut usize,
    test: __m256i,
    vectors: [__m256i; N],
) {
    let empty = is_empty(test);
    let keep = !_mm256_movemask_epi8(_mm256_packs_epi16(empty, empty));
    let [low, high] = [keep as u8, (keep >> 16) as u8];
    let [low_bytes, high_bytes] = [&SHUFFLES[usize::from(low)], &SHUFFLES[usize::from(high)]];
    // SAFETY: each shuffle is 16 readable bytes, and the loads need no alignment.
    let shuffle =
        unsafe { _mm256_loadu2_m128i(high_bytes.as_ptr().cast(), low_bytes.as_ptr().cast()) };
    for index in 0..N {
        let room = lists[index][*len..*len + LANES].as_mut_ptr();
        let packed = _mm256_shuffle_epi8(vectors[index], shuffle);
        // SAFETY: `room` has 16 lanes. Each unaligned store writes 8, from lane 8 at most.
        unsafe {
            _mm_storeu_si128(room.cast(), _mm256_castsi256_si128(packed));
            let rest = room.add(low.count_ones() as usize);
            _mm_storeu_si128(rest.cast(), _mm256_extracti128_si256::<1>(packed));
        }
    }
    *len += (low.count_ones() + high.count_ones()) as usize;
}

/// Sixteen entries, of which each lane picks one by a single bit.
#[derive(Clone, Copy)]
pub struct LaneTable {
    low_bytes: __m256i,
    high_bytes: __m256i,
}

impl LaneTable {
    /// Bit i picks lane i of `entries`.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn new(entries: __m256i) -> Self {
        let low = _mm256_and_si256(entries, _mm256_set1_epi16(0xFF));
        let bytes = _mm256_packus_epi16(low, _mm256_srli_epi16::<8>(entries));
        // SAFETY: the array is 16 readable bytes, and the load needs no alignment.
        let order = unsafe { _mm_loadu_si128(BIT_OF_PRODUCT.as_ptr().cast()) };
        let order = _mm256_broadcastsi128_si256(order);
        Self {
            low_bytes: _mm256_shuffle_epi8(_mm256_permute4x64_epi64::<0x88>(bytes), order),
            high_bytes: _mm256_shuffle_epi8(_mm256_permute4x64_epi64::<0xDD>(bytes), order),
        }
    }

    /// A lane with no bit gets any entry.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn get(&self, bits: __m256i) -> __m256i {
        let product = _mm256_mullo_epi16(bits, _mm256_set1_epi16(DE_BRUIJN as i16));
        let index = _mm256_srli_epi16::<12>(product);
        let low =
            _mm256_and_si256(_mm256_shuffle_epi8(self.low_bytes, index), _mm256_set1_epi16(0xFF));
        _mm256_or_si256(low, _mm256_slli_epi16::<8>(_mm256_shuffle_epi8(self.high_bytes, index)))
    }
}
