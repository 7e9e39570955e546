//! `hanoi solve`: a shortest solution, streamed.

use std::collections::HashMap;
use std::io::Write;

use recrea::hanoi::{Call as TraceLine, Minimum, Puzzle, Solution, Status};
use recrea_document::{Document, Text, Tone};
use recrea_formats::move_writer::{write_csv, write_moves, write_plain, write_triples};
use serde::Serialize;

use super::wording::{self, MoveJson, letter, one_move, refusal};
use super::{animation, setting};
use crate::{
    Answer, Answered, Audience, Call, Command, Format, Lang, List, Message, Output, Param, Problem,
    Streamed,
};

const TRACE: Param = Param::flag("trace", "help-hanoi-trace");

pub(super) const COMMAND: Command = Command {
    path: "hanoi solve",
    audience: Audience::Everyone,
    params: &[setting::START, setting::GOAL, setting::BOARD, &[TRACE.spec]],
    formats: &[Format::Plain, Format::Triples, Format::Csv, Format::Svg],
    examples: &["3", "3 --trace", "ABB --to BAA", "8 --pegs 4 --format plain", "5 -o hanoi.svg"],
    run,
};

/// Calls deeper than this are indented no further.
const DEEPEST: usize = 40;

struct Solve {
    puzzle: Puzzle,
    solution: Solution,
    trace: bool,
}

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    let (puzzle, trace) = (setting::puzzle(call)?, TRACE.is_given(call));
    if trace && !matches!(call.format, Some(Format::Text | Format::Json)) {
        return Err(TRACE.blame(call, msg!("hanoi-error-trace")));
    }
    let is_animated = call.format == Some(Format::Svg);
    if is_animated {
        animation::admit(&puzzle, None)?;
    }
    let solution = puzzle.solve(call.watch()).map_err(refusal)?;
    if is_animated {
        animation::admit(&puzzle, Some(&solution))?;
    }
    Ok(Box::new(Solve { puzzle, solution, trace }))
}

impl Answer for Solve {
    fn caveat(&self) -> Option<Message> {
        (self.solution.minimum().status == Status::Conjectured).then(|| msg!("hanoi-conjectured"))
    }

    fn write_json(&self, out: &mut Output) -> Result<(), Problem> {
        #[derive(Serialize)]
        struct CallJson {
            depth: usize,
            discs: (u32, u32),
            pegs: [char; 2],
        }
        #[derive(Serialize)]
        struct Json<'a> {
            #[serde(flatten)]
            minimum: &'a Minimum,
            moves: Streamed,
            #[serde(skip_serializing_if = "Option::is_none")]
            calls: Option<List<'a, CallJson>>,
        }
        let calls = self.solution.trace().filter_map(|(depth, line)| {
            let TraceLine::Tower { discs, from, to } = line else { return None };
            Some(CallJson { depth, discs: discs.into_inner(), pegs: [from, to].map(letter) })
        });
        let calls = self.trace.then(|| List::new(calls));
        out.json_streaming(
            &Json { minimum: self.solution.minimum(), moves: Streamed, calls },
            |mut out| {
                out.write_all(b"[")?;
                write_moves(&self.solution, &mut out, 1, |next, text| {
                    text.push(b',');
                    text.extend(serde_json::to_vec(&MoveJson::from(next)).unwrap_or_default());
                })?;
                Ok(out.write_all(b"]")?)
            },
        )
    }

    /// What comes before the moves.
    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let mut document = wording::heading(lang, &self.puzzle);
        document.paragraph(wording::minimum(lang, self.solution.minimum()));
        Ok(document)
    }

    fn write(&self, out: &mut Output) -> Result<(), Problem> {
        match out.format {
            Format::Plain => Ok(write_plain(&self.solution, out)?),
            Format::Triples => Ok(write_triples(&self.solution, out)?),
            Format::Csv => Ok(write_csv(&self.solution, out)?),
            Format::Svg => animation::write(&self.puzzle, &self.solution, out),
            Format::Text => self.write_text(out),
            _ => out.standard(self),
        }
    }
}

impl Solve {
    fn write_text(&self, out: &mut Output) -> Result<(), Problem> {
        out.standard(self)?;
        let count = &self.solution.minimum().count;
        if *count != 0 {
            writeln!(out)?;
        }
        let width = count.to_u64().map_or(0, |count| count.to_string().len()) + 2;
        let (lang, screen) = (out.lang, out.screen);
        let muted = |text: String| screen.text(&Text::from(text).toned(Tone::Muted));
        let guides: Vec<_> = (0..=DEEPEST).map(|depth| muted("│ ".repeat(depth))).collect();
        let (mut sentences, mut number) = (HashMap::new(), 0u64);
        for (depth, line) in self.solution.trace() {
            let guide = if self.trace { guides[depth.min(DEEPEST)].as_bytes() } else { &[] };
            match line {
                TraceLine::Move(next) => {
                    number += 1;
                    let mut digits = itoa::Buffer::new();
                    let digits = digits.format(number).as_bytes();
                    let sentence = sentences
                        .entry(next)
                        .or_insert_with(|| screen.text(&one_move(lang, next)) + "\n");
                    let margin = &[b' '; 24][..width.saturating_sub(digits.len())];
                    [margin, digits, b". ", guide, sentence.as_bytes()]
                        .iter()
                        .try_for_each(|part| out.write_all(part))?;
                }
                TraceLine::Tower { discs, from, to } if self.trace => {
                    write!(out, "{:width$}  ", "")?;
                    out.write_all(guide)?;
                    writeln!(out, "{}", muted(call_name(*discs.start(), *discs.end(), from, to)))?;
                }
                TraceLine::Tower { .. } => {}
            }
        }
        Ok(())
    }
}

/// `hanoi(3, A → C)`, or `hanoi(4..6, A → C)` when smaller discs wait aside.
pub(super) fn call_name(smallest: u32, largest: u32, from: u8, to: u8) -> String {
    let lower = if smallest == 1 { String::new() } else { format!("{smallest}..") };
    format!("hanoi({lower}{largest}, {} → {})", letter(from), letter(to))
}
