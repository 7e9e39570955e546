//! The standard logarithm may round differently from one system to the next. This one does not.

/// A base-2 logarithm to within 0.01.
#[inline]
pub fn log2(x: f32) -> f32 {
    let exponent = (x.to_bits() >> 23) as i32 - 127;
    let fraction = (x.to_bits() & 0x7f_ffff) as f32 / (1 << 23) as f32;
    exponent as f32 + fraction + 0.346 * fraction * (1.0 - fraction)
}
