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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::IntoStaticStr)]
#[serde(into = "&str")]
#[strum(serialize_all = "kebab-case")]
pub enum IgnoredKind {
    /// A title, a note or a comment.
    Title,
    /// The labels of rows or columns.
    Labels,
    /// A last row or column of totals.
    Totals,
    /// One of them that is neither the sum nor the product of its line.
    WrongTotal,
    /// A sheet that is hidden, or holds no square.
    Sheet,
    /// The stages that `magic build --steps` draws before its square.
    Stages,
    /// The same square again.
    Copy,
}

impl Ignored {
    pub(super) fn new(kind: IgnoredKind, line: usize, text: &str) -> Self {
        Self { kind, line, text: on_one_line(text) }
    }
}

pub(super) fn on_one_line(text: &str) -> String {
    crate::excerpt(text.trim()).replace(char::is_control, " ")
}
