//! `recrea kaprekar explain`: why differences are multiples of 9, and why 495 and 6174 are
//! inevitable. The proofs are by cases, and the cases are computed.

use recrea::kaprekar::{Case, Census, Cycle, Error, Proof, Routine};
use recrea_document::{Align, Block, Document, Table, Text, Tone};
use serde::Serialize;

use super::args::{BASE, WIDTHS};
use super::writing::{brief, chain, cycle_remark, size};
use crate::{Call, Command, Decimal, Format, Lang, List, Output, Param, Result};

const WIDTH: Param<usize> =
    Param::optional("width", "help-kaprekar-explain-width", |it| it.integer(WIDTHS));

pub(super) const COMMAND: Command = Command::new("kaprekar explain", run)
    .taking(&[&[WIDTH.spec, BASE.spec]])
    .examples(&["", "4", "4 --base 5"]);

/// The words list this many cycles at most.
const MOST_CYCLES: usize = 20;

/// The explanation of one width.
struct Section {
    routine: Routine,
    census: Census,
    proof: Proof,
}

fn run(call: &Call, out: &mut Output) -> Result {
    let (base, lang, watch) = (BASE.get(call)?, call.lang(), call.watch());
    // The widest is the first to be past a limit.
    let sections = WIDTH.given(call)?.map_or(2..=5, |width| width..=width).rev().map(|width| {
        let routine = Routine::new(base, width)?;
        Ok(Section { routine, census: routine.census(watch)?, proof: routine.proof(watch)? })
    });
    let mut sections = sections.collect::<Result<Vec<_>, Error>>()?;
    sections.reverse();
    let nine = base - 1;
    if out.format == Format::Json {
        let widths = sections.iter().map(|section| WidthJson {
            width: section.routine.width(),
            coefficients: section.proof.coefficients.iter().map(Decimal).collect(),
            cases: &section.proof.cases,
            cycles: List::new(section.cycles()),
            greatest_depth: section.census.greatest_depth(),
        });
        return out.json(&ExplainJson { base, divisor: nine, widths: widths.collect() });
    }
    let mut document = Document::titled(say!(lang, "kaprekar-explain-title"));
    document.paragraph(say!(lang, "kaprekar-explain-rule"));
    if base > 2 {
        document.heading(say!(lang, "kaprekar-explain-nines-title", nine));
        document.paragraph(say!(lang, "kaprekar-explain-nines", base, nine));
    }
    if base == 10 {
        document.paragraph(say!(lang, "kaprekar-explain-casting-out"));
    }
    for section in &sections {
        // Five digits repeat the method of four; their cases are for those who ask.
        document.append(section.document(lang, sections.len() == 1 || section.routine.width() < 5));
    }
    out.show(document)
}

#[derive(Serialize)]
struct ExplainJson<'a> {
    base: u32,
    divisor: u32,
    widths: Vec<WidthJson<'a>>,
}

#[derive(Serialize)]
struct WidthJson<'a> {
    width: usize,
    coefficients: Vec<Decimal<&'a u128>>,
    cases: &'a [Case],
    cycles: List<'a, Cycle>,
    greatest_depth: usize,
}

impl Section {
    fn cycles(&self) -> impl ExactSizeIterator<Item = Cycle> {
        self.census.attractors().skip(1).map(|(cycle, _)| cycle)
    }

    fn gap_names(&self) -> Vec<String> {
        let letters = &["a", "b", "c", "d", "e"][..self.routine.width().min(5)];
        let pairs = letters.iter().zip(letters.iter().rev()).take(self.proof.coefficients.len());
        pairs.map(|(high, low)| format!("{high} − {low}")).collect()
    }

    fn document(&self, lang: Lang, with_cases: bool) -> Document {
        let mut document = Document::default();
        document.heading(say!(lang, "kaprekar-explain-width", size = size(self.routine)));
        match self.routine.width() {
            1 => document.paragraph(say!(lang, "kaprekar-why-zero")),
            2..=5 => document.append(self.formula(lang)),
            width => document.paragraph(say!(lang, "kaprekar-explain-gaps", pairs = width / 2)),
        };
        if with_cases && !self.proof.cases.is_empty() {
            document.push(self.table(lang));
        }
        document.append(self.outcome(lang));
        document
    }

    fn formula(&self, lang: Lang) -> Document {
        let (letters, most) = (&"abcde"[..self.routine.width()], self.routine.base() - 1);
        let terms = self.proof.coefficients.iter().zip(self.gap_names());
        let terms =
            Text::join(terms.map(|(coefficient, gap)| format!("{coefficient} × ({gap})")), " + ");
        let reversed: String = letters.chars().rev().collect();
        let order = Text::join(letters.chars().map(String::from), " ≥ ");
        let gaps = match letters.len() {
            2 | 3 => say!(lang, "kaprekar-explain-one-gap", most),
            _ => say!(lang, "kaprekar-explain-two-gaps", most, cases = self.proof.case_count),
        };
        let formula =
            Block::Formulas(vec![Text::from(format!("{letters} − {reversed} = ")) + terms]);
        [say!(lang, "kaprekar-explain-sort", order).into(), formula, gaps.into()].into()
    }

    fn table(&self, lang: Lang) -> Block {
        let gaps = self.gap_names().into_iter().map(|name| (name.into(), Align::Right));
        let mut table =
            Table::new(gaps.chain([(say!(lang, "kaprekar-explain-path"), Align::Left)]));
        for case in &self.proof.cases {
            table.row(
                case.gaps.iter().map(u32::to_string).chain([chain(case.path.iter().cloned())]),
            );
        }
        Block::Table(table)
    }

    fn outcome(&self, lang: Lang) -> Document {
        let mut document = Document::default();
        let (count, depth) = (self.cycles().len(), self.census.greatest_depth());
        if count == 0 {
            document.note(Tone::Good, say!(lang, "kaprekar-explain-all-zero"));
        } else if let Some(constant) = self.census.constant() {
            let constant = brief(&constant);
            document.note(Tone::Good, say!(lang, "kaprekar-explain-constant", constant, depth));
        } else {
            let lines = self.cycles().take(MOST_CYCLES).map(|cycle| chain(cycle.members()).into());
            let more = (count > MOST_CYCLES).then(|| "…".into());
            document.note(Tone::Good, say!(lang, "kaprekar-explain-cycles", count, depth));
            document.push(Block::List(lines.chain(more).collect()));
        }
        match (self.routine.base(), self.routine.width(), self.cycles().next()) {
            (10, 4, _) => document.note(Tone::Accent, say!(lang, "kaprekar-explain-leading-zero")),
            (10, 2 | 5, Some(cycle)) => document.push(cycle_remark(lang, &cycle)),
            _ => &mut document,
        };
        document
    }
}
