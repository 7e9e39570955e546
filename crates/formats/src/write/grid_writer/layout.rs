//! What each text format puts round the cells.

use std::io::{self, Write};

/// A format of text that is written a row at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Single spaces.
    Plain,
    /// Columns of this width, set to the right.
    Aligned(usize),
    /// Commas.
    Csv,
    /// The same for a spreadsheet, which in French takes semicolons and decimal commas.
    Spreadsheet {
        /// The spreadsheet's language.
        is_french: bool,
    },
    /// A table under an empty head.
    Markdown,
    /// A ruled array that needs no package.
    Latex,
    /// A matrix, as MATLAB and Octave read it.
    Matlab,
    /// A list of lists on one line, with no line ending.
    Json,
}

impl Layout {
    pub(super) fn separator(self) -> &'static str {
        match self {
            Self::Plain | Self::Aligned(_) | Self::Matlab => " ",
            Self::Spreadsheet { is_french: true } => ";",
            Self::Csv | Self::Spreadsheet { .. } | Self::Json => ",",
            Self::Markdown => " | ",
            Self::Latex => " & ",
        }
    }

    pub(super) fn write<Row>(
        self,
        out: &mut dyn Write,
        order: usize,
        rows: impl IntoIterator<Item = Row>,
        mut cells: impl FnMut(&mut dyn Write, Row) -> io::Result<()>,
    ) -> io::Result<()> {
        match self {
            Self::Markdown => {
                writeln!(out, "|{}\n|{}", "   |".repeat(order), "--:|".repeat(order))?
            }
            Self::Latex => writeln!(
                out,
                "\\[\n\\renewcommand{{\\arraystretch}}{{1.5}}\n\\begin{{array}}{{|*{{{order}}}{{c|}}}}\n\\hline"
            )?,
            _ => {}
        }
        for (index, row) in rows.into_iter().enumerate() {
            let (is_first, is_last) = (index == 0, index + 1 == order);
            let (before, after) = match self {
                Self::Plain | Self::Aligned(_) | Self::Csv | Self::Spreadsheet { .. } => ("", "\n"),
                Self::Json => {
                    (if is_first { "[[" } else { "[" }, if is_last { "]]" } else { "]," })
                }
                Self::Markdown => ("| ", " |\n"),
                Self::Latex if is_last => ("", " \\\\ \\hline\n\\end{array}\n\\]\n"),
                Self::Latex => ("", " \\\\ \\hline\n"),
                Self::Matlab => {
                    (if is_first { "[" } else { " " }, if is_last { "]\n" } else { ";\n" })
                }
            };
            out.write_all(before.as_bytes())?;
            cells(out, row)?;
            out.write_all(after.as_bytes())?;
        }
        Ok(())
    }
}
