//! `hanoi solve`: a shortest solution, streamed.

use std::collections::HashMap;
use std::io::Write;

use recrea::hanoi::{Call as TraceLine, Minimum, Solution};
use recrea_document::{Text, Tone};
use recrea_formats::move_writer::{write_csv, write_moves, write_plain, write_triples};
use serde::Serialize;

use super::wording::{self, MoveJson, letter, one_move};
use super::{animation, setting};
use crate::{Call, Command, Format, List, Output, Param, Result, Streamed};

const TRACE: Param = Param::flag("trace", "help-hanoi-trace");

pub(super) const COMMAND: Command = Command::new("hanoi solve", run)
    .taking(&[setting::START, setting::GOAL, setting::BOARD, &[TRACE.spec]])
    .writing(&[Format::Plain, Format::Triples, Format::Csv, Format::Svg])
    .examples(&["3", "3 --trace", "ABB --to BAA", "8 --pegs 4 --format plain", "5 -o hanoi.svg"]);

/// Calls deeper than this are indented no further.
const DEEPEST: usize = 40;

#[derive(Serialize)]
struct SolveJson<'a> {
    #[serde(flatten)]
    minimum: &'a Minimum,
    moves: Streamed,
    #[serde(skip_serializing_if = "Option::is_none")]
    calls: Option<List<'a, CallJson>>,
}

#[derive(Serialize)]
struct CallJson {
    depth: usize,
    discs: (u32, u32),
    pegs: [char; 2],
}

fn run(call: &Call, out: &mut Output) -> Result {
    let (puzzle, trace) = (setting::puzzle(call)?, TRACE.is_given(call));
    if trace && out.format.is_bare() {
        return Err(TRACE.blame(call, msg!("hanoi-error-trace")));
    }
    if out.format == Format::Svg && puzzle.start().discs() > animation::MOST_DISCS {
        return Err(animation::too_large());
    }
    let solution = puzzle.solve(call.watch())?;
    out.caveat = wording::conjecture(solution.minimum());
    match out.format {
        Format::Plain => Ok(write_plain(&solution, out)?),
        Format::Triples => Ok(write_triples(&solution, out)?),
        Format::Csv => Ok(write_csv(&solution, out)?),
        Format::Svg => animation::write(&puzzle, &solution, out),
        Format::Json => write_json(&solution, trace, out),
        _ => {
            out.show(wording::heading(out.lang, &puzzle))?;
            out.show(wording::minimum(out.lang, solution.minimum()))?;
            write_sentences(&solution, trace, out)
        }
    }
}

fn write_json(solution: &Solution, trace: bool, out: &mut Output) -> Result {
    let calls = solution.trace().filter_map(|(depth, line)| {
        let TraceLine::Tower { discs, from, to } = line else { return None };
        Some(CallJson { depth, discs: discs.into_inner(), pegs: [from, to].map(letter) })
    });
    let (minimum, calls) = (solution.minimum(), trace.then(|| List::new(calls)));
    out.json_streaming(&SolveJson { minimum, moves: Streamed, calls }, |mut out| {
        out.write_all(b"[")?;
        write_moves(solution, &mut out, 1, |next, text| {
            text.push(b',');
            text.extend(serde_json::to_vec(&MoveJson::from(next)).unwrap_or_default());
        })?;
        Ok(out.write_all(b"]")?)
    })
}

fn write_sentences(solution: &Solution, trace: bool, out: &mut Output) -> Result {
    let count = &solution.minimum().count;
    if *count != 0 {
        writeln!(out)?;
    }
    let width = count.to_u64().map_or(0, |count| count.to_string().len()) + 2;
    let (lang, screen) = (out.lang, out.screen);
    let muted = |text: String| screen.text(&Text::from(text).toned(Tone::Muted));
    let guides: Vec<_> = (0..=DEEPEST).map(|depth| muted("│ ".repeat(depth))).collect();
    let (mut sentences, mut number) = (HashMap::new(), 0u64);
    for (depth, line) in solution.trace() {
        let guide = if trace { guides[depth.min(DEEPEST)].as_str() } else { "" };
        match line {
            TraceLine::Move(next) => {
                number += 1;
                let mut digits = itoa::Buffer::new();
                let digits = digits.format(number).as_bytes();
                let sentence = || screen.text(&one_move(lang, next)) + "\n";
                let sentence = sentences.entry(next).or_insert_with(sentence);
                let margin = &[b' '; 24][..width.saturating_sub(digits.len())];
                let parts = [margin, digits, b". ", guide.as_bytes(), sentence.as_bytes()];
                parts.iter().try_for_each(|part| out.write_all(part))?;
            }
            TraceLine::Tower { discs, from, to } if trace => {
                let name = muted(call_name(*discs.start(), *discs.end(), from, to));
                writeln!(out, "{:width$}  {guide}{name}", "")?;
            }
            TraceLine::Tower { .. } => {}
        }
    }
    Ok(())
}

/// `hanoi(3, A → C)`, or `hanoi(4..6, A → C)` when smaller discs wait aside.
pub(super) fn call_name(smallest: u32, largest: u32, from: u8, to: u8) -> String {
    let lower = if smallest == 1 { String::new() } else { format!("{smallest}..") };
    format!("hanoi({lower}{largest}, {} → {})", letter(from), letter(to))
}
