//! The output formats, by name and by file extension.

/// What an answer is written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Format {
    Text,
    Json,
    Plain,
    Triples,
    Csv,
    Bfile,
    Markdown,
    Latex,
    Matlab,
    Html,
    Svg,
    Dot,
    Npy,
    Pdf,
    Recipe,
    Moodle,
}

const FORMATS: &[(Format, &str, &[&str])] = &[
    (Format::Text, "text", &[]),
    (Format::Json, "json", &["json", "jsonl"]),
    (Format::Plain, "plain", &["plain"]),
    (Format::Triples, "triples", &[]),
    (Format::Csv, "csv", &["csv"]),
    (Format::Bfile, "bfile", &["bfile"]),
    (Format::Markdown, "markdown", &["md", "markdown"]),
    (Format::Latex, "latex", &["tex"]),
    (Format::Matlab, "matlab", &["m"]),
    (Format::Html, "html", &["html", "htm"]),
    (Format::Svg, "svg", &["svg"]),
    (Format::Dot, "dot", &["dot", "gv"]),
    (Format::Npy, "npy", &["npy"]),
    (Format::Pdf, "pdf", &["pdf"]),
    (Format::Recipe, "recipe", &["recipe"]),
    (Format::Moodle, "moodle", &["xml"]),
];

impl Format {
    /// What `--format` calls it.
    pub fn name(self) -> &'static str {
        FORMATS.iter().find(|(format, ..)| *format == self).map_or("", |(_, name, _)| name)
    }

    /// The format that a file's extension asks for; an unknown one means text.
    pub fn from_extension(extension: &str) -> Self {
        let extension = extension.to_ascii_lowercase();
        let known = FORMATS.iter().find(|(.., extensions)| extensions.contains(&&*extension));
        known.map_or(Self::Text, |(format, ..)| *format)
    }

    /// Whether it holds a result alone, with no room for a reason. Text and JSON have that room.
    pub fn is_bare(self) -> bool {
        !matches!(self, Self::Text | Self::Json)
    }

    /// Whether it would garble a terminal.
    pub fn is_binary(self) -> bool {
        matches!(self, Self::Npy | Self::Pdf)
    }
}
