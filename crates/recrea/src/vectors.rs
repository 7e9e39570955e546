//! The widths of vector code, and which of them this processor runs.

/// A family of vector instructions, from the narrowest. No result depends on it.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display, strum::EnumString,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Vectors {
    /// Only what every processor of the target has.
    Portable,
    /// AVX2, with POPCNT, BMI1 and BMI2.
    Avx2,
    /// Those, and AVX-512 BW.
    Avx512,
}

impl Vectors {
    /// The widest that this processor runs.
    pub fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("popcnt")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
        {
            return if is_x86_feature_detected!("avx512bw") { Self::Avx512 } else { Self::Avx2 };
        }
        Self::Portable
    }

    /// Those that this processor runs, for a test of `what`; it names the others on standard error.
    #[doc(hidden)]
    pub fn to_test(what: &str) -> Vec<Self> {
        use std::io::Write;
        let all = [Self::Portable, Self::Avx2, Self::Avx512];
        let (present, absent): (_, Vec<_>) = all.iter().partition(|&&it| it <= Self::detect());
        for vectors in absent {
            // The test harness hides `eprintln!` when a test passes, but not this.
            let _ = writeln!(std::io::stderr(), "{what}: not tested with {vectors}, absent here");
        }
        present
    }
}
