//! `recrea kaprekar explain`: why differences are multiples of 9, and why 495 and 6174 are
//! inevitable. The proofs are by cases, and the cases are computed.

use recrea::kaprekar::{Case, Census, Cycle, Error, Proof, Routine};
use recrea_document::{Align, Block, Document, Table, Text, Tone};
use serde::Serialize;

use super::args::{BASE, WIDTHS};
use super::writing::{brief, chain, cycle_remark, size};
use crate::{
    Answer, Answered, Audience, Call, Command, Decimal, Lang, List, Output, Param, Problem,
};

const WIDTH: Param<usize> =
    Param::optional("width", "help-kaprekar-explain-width", |it| it.integer(WIDTHS));

pub(super) const COMMAND: Command = Command {
    path: "kaprekar explain",
    audience: Audience::Everyone,
    params: &[&[WIDTH.spec, BASE.spec]],
    formats: &[],
    examples: &["", "4", "4 --base 5"],
    run,
};

/// The words list this many cycles at most.
const MOST_CYCLES: usize = 20;

struct Explanation {
    base: u32,
    sections: Vec<Section>,
}

/// The explanation of one width.
struct Section {
    routine: Routine,
    census: Census,
    proof: Proof,
}

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    let (base, watch) = (BASE.get(call)?, call.watch());
    // The widest is the first to be past a limit.
    let sections = WIDTH.given(call)?.map_or(2..=5, |width| width..=width).rev().map(|width| {
        let routine = Routine::new(base, width)?;
        Ok(Section { routine, census: routine.census(watch)?, proof: routine.proof(watch)? })
    });
    let mut sections = sections.collect::<Result<Vec<_>, Error>>()?;
    sections.reverse();
    Ok(Box::new(Explanation { base, sections }))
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
        let (letters, base) = (&"abcde"[..self.routine.width()], u64::from(self.routine.base()));
        let terms = self.proof.coefficients.iter().zip(self.gap_names());
        let terms =
            Text::join(terms.map(|(coefficient, gap)| format!("{coefficient} × ({gap})")), " + ");
        let reversed: String = letters.chars().rev().collect();
        let order = Text::join(letters.chars().map(String::from), " ≥ ");
        let mut document = Document::default();
        document
            .paragraph(say!(lang, "kaprekar-explain-sort", order))
            .push(Block::Formulas(vec![Text::from(format!("{letters} − {reversed} = ")) + terms]))
            .paragraph(match letters.len() {
                2 | 3 => say!(lang, "kaprekar-explain-one-gap", most = base - 1),
                _ => say!(
                    lang,
                    "kaprekar-explain-two-gaps",
                    most = base - 1,
                    cases = base * (base + 1) / 2 - 1
                ),
            });
        document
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
            document.note(Tone::Good, say!(lang, "kaprekar-explain-cycles", count, depth)).push(
                Block::List(lines.chain((count > MOST_CYCLES).then(|| "…".into())).collect()),
            );
        }
        match (self.routine.base(), self.routine.width(), self.cycles().next()) {
            (10, 4, _) => document.note(Tone::Accent, say!(lang, "kaprekar-explain-leading-zero")),
            (10, 2 | 5, Some(cycle)) => document.push(cycle_remark(lang, &cycle)),
            _ => &mut document,
        };
        document
    }
}

impl Answer for Explanation {
    fn write_json(&self, out: &mut Output) -> Result<(), Problem> {
        #[derive(Serialize)]
        struct Width<'a> {
            width: usize,
            coefficients: Vec<Decimal<&'a u128>>,
            cases: &'a [Case],
            cycles: List<'a, Cycle>,
            greatest_depth: usize,
        }
        #[derive(Serialize)]
        struct Json<'a> {
            base: u32,
            divisor: u32,
            widths: Vec<Width<'a>>,
        }
        let widths = self.sections.iter().map(|section| Width {
            width: section.routine.width(),
            coefficients: section.proof.coefficients.iter().map(Decimal).collect(),
            cases: &section.proof.cases,
            cycles: List::new(section.cycles()),
            greatest_depth: section.census.greatest_depth(),
        });
        out.json(&Json { base: self.base, divisor: self.base - 1, widths: widths.collect() })
    }

    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let (base, nine) = (self.base, self.base - 1);
        let mut document = Document::titled(say!(lang, "kaprekar-explain-title"));
        document.paragraph(say!(lang, "kaprekar-explain-rule"));
        if base > 2 {
            document.heading(say!(lang, "kaprekar-explain-nines-title", nine)).paragraph(say!(
                lang,
                "kaprekar-explain-nines",
                base,
                nine
            ));
        }
        if base == 10 {
            document.paragraph(say!(lang, "kaprekar-explain-casting-out"));
        }
        for section in &self.sections {
            // Five digits repeat the method of four; their cases are for those who ask.
            document.append(
                section.document(lang, self.sections.len() == 1 || section.routine.width() < 5),
            );
        }
        Ok(document)
    }
}
