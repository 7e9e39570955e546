//! `recrea kaprekar explain`: why differences are multiples of 9, and why 495 and 6174 are
//! inevitable. The proofs are by cases, and the cases are computed.

use recrea::Watch;
use recrea::kaprekar::{Census, Digits, Error, Orbit, Routine, Subtraction, Zeros};
use recrea_document::{Align, Block, Document, Table, Text, Tone};
use serde_json::{Value, json};

use super::args;
use super::writing::{chain, size};
use crate::{Answer, Answered, Audience, Call, Command, Lang, Object, ParamSpec, Problem};

pub(super) const COMMAND: Command = Command {
    path: "kaprekar explain",
    audience: Audience::Everyone,
    params: &[&[ParamSpec::optional("width", "help-kaprekar-explain-width"), args::BASE]],
    formats: &[],
    examples: &["", "4", "4 --base 5"],
    run,
};

/// Past these, a proof by cases is no longer something to read.
const MOST_CASES: u32 = 140;
const MOST_CYCLES: usize = 20;

struct Explanation {
    base: u32,
    widths: Vec<Width>,
}

struct Width {
    routine: Routine,
    census: Census,
    cases: Vec<Case>,
}

/// The strings whose sorted digits have these gaps, from the outside in.
struct Case {
    gaps: Vec<u32>,
    /// From their common first difference.
    orbit: Orbit,
}

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    let base = args::base(call)?;
    let widths = call.integer("width", args::WIDTHS)?.map_or(2..=5, |width| width..=width);
    // The widest is the first to be past a limit.
    let widths = widths.rev().map(|width| Width::study(Routine::new(base, width)?, call.watch()));
    let mut widths = widths.collect::<Result<Vec<_>, _>>()?;
    widths.reverse();
    Ok(Box::new(Explanation { base, widths }))
}

impl Case {
    /// The first difference, and what follows it until it is on a cycle.
    fn path(&self) -> impl Iterator<Item = Digits> {
        self.orbit.subtractions().take(self.orbit.depth() as usize + 1).map(|step| step.number)
    }
}

impl Width {
    fn study(routine: Routine, watch: &Watch) -> Result<Self, Error> {
        let (base, census) = (routine.base(), routine.census(watch)?);
        let all_gaps: Vec<Vec<u32>> = match routine.width() {
            2 | 3 if base <= MOST_CASES => (1..base).map(|gap| vec![gap]).collect(),
            4 | 5 if base < MOST_CASES && base * (base + 1) / 2 <= MOST_CASES => (1..base)
                .flat_map(|outer| (0..=outer).map(move |inner| vec![outer, inner]))
                .collect(),
            _ => Vec::new(),
        };
        let case = |gaps: Vec<u32>| {
            let mut digits = gaps.clone();
            digits.resize(routine.width(), 0);
            let difference = Subtraction::of(&Digits::new(digits, base)?).difference;
            Ok(Case { gaps, orbit: Orbit::new(&difference, Zeros::Keep, watch)? })
        };
        Ok(Self {
            routine,
            census,
            cases: all_gaps.into_iter().map(case).collect::<Result<_, Error>>()?,
        })
    }

    /// What each gap is multiplied by: 999 and 90 for four digits.
    fn coefficients(&self) -> Vec<u128> {
        let (base, width) = (u128::from(self.routine.base()), self.routine.width() as u32);
        let pairs = if width <= 5 { width / 2 } else { 0 };
        (0..pairs).map(|pair| base.pow(width - 1 - pair) - base.pow(pair)).collect()
    }

    fn gap_names(&self) -> Vec<String> {
        let letters = &["a", "b", "c", "d", "e"][..self.routine.width().min(5)];
        let pairs = letters.iter().zip(letters.iter().rev()).take(self.coefficients().len());
        pairs.map(|(high, low)| format!("{high} − {low}")).collect()
    }

    fn section(&self, lang: Lang, with_cases: bool) -> Document {
        let mut document = Document::default();
        document.heading(say!(lang, "kaprekar-explain-width", size = size(self.routine)));
        match self.routine.width() {
            1 => document.paragraph(say!(lang, "kaprekar-why-zero")),
            2..=5 => document.append(self.formula(lang)),
            width => document.paragraph(say!(lang, "kaprekar-explain-gaps", pairs = width / 2)),
        };
        if with_cases && !self.cases.is_empty() {
            document.push(self.table(lang));
        }
        document.append(self.outcome(lang));
        document
    }

    fn formula(&self, lang: Lang) -> Document {
        let (letters, base) = (&"abcde"[..self.routine.width()], u64::from(self.routine.base()));
        let terms = self.coefficients().into_iter().zip(self.gap_names());
        let terms =
            Text::join(terms.map(|(coefficient, gap)| format!("{coefficient} × ({gap})")), " + ");
        let reversed: String = letters.chars().rev().collect();
        let order = Text::join(letters.chars().map(String::from), " ≥ ");
        let mut document = Document::default();
        document
            .paragraph(say!(lang, "kaprekar-explain-sort", order = order))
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
        for case in &self.cases {
            table.row(case.gaps.iter().map(u32::to_string).chain([chain(case.path())]));
        }
        Block::Table(table)
    }

    fn outcome(&self, lang: Lang) -> Document {
        let mut document = Document::default();
        let (count, depth) = (self.census.attractors().len() - 1, self.census.depths().len() - 1);
        let cycles: Vec<_> =
            self.census.attractors().skip(1).take(MOST_CYCLES).map(|(cycle, _)| cycle).collect();
        let only_repdigits = self
            .census
            .attractors()
            .next()
            .is_some_and(|(_, basin)| *basin == u64::from(self.routine.base()));
        match &cycles[..] {
            [] => document.note(Tone::Good, say!(lang, "kaprekar-explain-all-zero")),
            [only] if only.length() == 1 && only_repdigits => document.note(
                Tone::Good,
                say!(
                    lang,
                    "kaprekar-explain-constant",
                    constant = chain(only.members()),
                    depth = depth
                ),
            ),
            _ => {
                let mut lines: Vec<Text> =
                    cycles.iter().map(|cycle| chain(cycle.members()).into()).collect();
                lines.extend((count > MOST_CYCLES).then(|| "…".into()));
                document
                    .note(
                        Tone::Good,
                        say!(lang, "kaprekar-explain-cycles", count = count, depth = depth),
                    )
                    .push(Block::List(lines))
            }
        };
        let remark = match (self.routine.base(), self.routine.width(), cycles.first()) {
            (10, 2, _) => say!(lang, "kaprekar-why-two-digits"),
            (10, 4, _) => say!(lang, "kaprekar-explain-leading-zero"),
            (10, 5, Some(cycle)) => {
                let (actual, sorted) =
                    (cycle.least().to_string(), cycle.least().descending().to_string());
                say!(lang, "kaprekar-why-sorted", actual = actual, sorted = sorted)
            }
            _ => return document,
        };
        document.note(Tone::Accent, remark);
        document
    }

    fn json(&self) -> Value {
        let strings = |values: &mut dyn Iterator<Item = Digits>| {
            values.map(|value| value.to_string()).collect::<Vec<_>>()
        };
        let cases = self
            .cases
            .iter()
            .map(|case| json!({ "gaps": case.gaps, "path": strings(&mut case.path()) }));
        let cycles =
            self.census.attractors().skip(1).map(|(cycle, _)| strings(&mut cycle.members()));
        json!({
            "width": self.routine.width(),
            "coefficients": self.coefficients().iter().map(u128::to_string).collect::<Vec<_>>(),
            "cases": cases.collect::<Vec<_>>(),
            "cycles": cycles.collect::<Vec<_>>(),
            "greatest_depth": self.census.depths().len() - 1,
        })
    }
}

impl Answer for Explanation {
    fn json(&self) -> Result<Object<'_>, Problem> {
        let widths = self.widths.iter().map(Width::json);
        Ok(Object::new()
            .with("base", self.base)
            .with("divisor", self.base - 1)
            .list("widths", widths))
    }

    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let (base, nine) = (self.base, self.base - 1);
        let mut document = Document::titled(say!(lang, "kaprekar-explain-title"));
        document.paragraph(say!(lang, "kaprekar-explain-rule"));
        if base > 2 {
            document
                .heading(say!(lang, "kaprekar-explain-nines-title", nine = nine))
                .paragraph(say!(lang, "kaprekar-explain-nines", base = base, nine = nine));
        }
        if base == 10 {
            document.paragraph(say!(lang, "kaprekar-explain-casting-out"));
        }
        for width in &self.widths {
            // Five digits repeat the method of four; their cases are for those who ask.
            document
                .append(width.section(lang, self.widths.len() == 1 || width.routine.width() < 5));
        }
        Ok(document)
    }
}
