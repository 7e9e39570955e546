//! What the reader leaves out of a file.

use serde::Serialize;

/// Something in a file that is no part of its square.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Ignored {
    /// What it was taken for.
    pub kind: IgnoredKind,
    /// Its first line, or its row on a sheet, from 1.
    pub line: usize,
    /// What it says, cut short; or the name of a sheet.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub text: String,
}

/// What is left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(into = "&str")]
pub enum IgnoredKind {
    /// A title, a note or a comment.
    Title,
    /// The labels of rows or columns.
    Labels,
    /// A last row or column of totals.
    Totals,
    /// A sheet that is hidden, or holds no square.
    Sheet,
    /// The stages that `magic build --steps` draws before its square.
    Stages,
    /// The same square again.
    Copy,
}

impl From<IgnoredKind> for &'static str {
    fn from(kind: IgnoredKind) -> Self {
        match kind {
            IgnoredKind::Title => "title",
            IgnoredKind::Labels => "labels",
            IgnoredKind::Totals => "totals",
            IgnoredKind::Sheet => "sheet",
            IgnoredKind::Stages => "stages",
            IgnoredKind::Copy => "copy",
        }
    }
}

impl Ignored {
    pub(super) fn new(kind: IgnoredKind, line: usize, text: &str) -> Self {
        Self { kind, line, text: excerpt(text) }
    }
}

/// The start of a text, on one line.
pub(super) fn excerpt(text: &str) -> String {
    let mut signs = text.trim().chars().map(|sign| if sign.is_control() { ' ' } else { sign });
    let mut short: String = signs.by_ref().take(60).collect();
    short.extend(signs.next().map(|_| '…'));
    short
}
