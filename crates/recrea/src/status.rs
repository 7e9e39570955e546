//! How far a result can be trusted.

/// Whether a result is known to be right. It displays as `proved`, `conjectured` or `probable`.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Status {
    /// By a theorem or by an exhaustive search.
    #[default]
    Proved,
    /// What was found is right; that nothing better or further exists is a conjecture.
    Conjectured,
    /// It rests on a number that passed a probabilistic test of primality.
    Probable,
}
