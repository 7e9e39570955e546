//! `magic check`.

use recrea::magic::{Inspection, Property, Value};
use recrea_document::{Block, Document, Text, Tone};
use recrea_formats::grid_reader::{Cells, Ignored};
use serde::Serialize;

use super::findings::{Findings, FindingsJson, inspect};
use crate::shared::grid_input::{self, FILE, GridSource, OPERATION, TypedNumber};
use crate::shared::{JsonCell, property};
use crate::{Call, Command, Format, Lang, List, Output, Param, Result};

const REQUIRE: Param<Vec<Property>> =
    Param::option("require", "help-magic-check-require", |it| it.list(|it| it.variant()))
        .repeated();
const SUM: Param<TypedNumber> = Param::option("sum", "help-magic-check-sum", grid_input::number);
const ALL: Param = Param::flag("all", "help-magic-check-all");

pub(super) const COMMAND: Command = Command::new("magic check", run)
    .taking(&[grid_input::PARAMS, &[REQUIRE.spec, SUM.spec, OPERATION.spec, ALL.spec]])
    .examples(&[
        "\"8 1 6; 3 5 7; 4 9 2\"",
        "square.xlsx --require normal,pandiagonal",
        "\"2 9 12; 36 6 1; 3 4 18\" --operation multiply",
        "class.xlsx --all",
    ]);

struct Check {
    inspection: Inspection,
    source: GridSource,
    /// The required properties that it lacks.
    missing: Vec<Property>,
    /// The `--sum` asked for, when the square is magic with another.
    missed_sum: Option<Value>,
}

#[derive(Serialize)]
struct CheckJson<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    sheet: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(flatten)]
    findings: FindingsJson<'a>,
    repeated: List<'a, JsonCell>,
    missing: &'a [Property],
    ignored: &'a [Ignored],
}

fn run(call: &Call, out: &mut Output) -> Result {
    let (required, all) = (REQUIRE.all(call)?.concat(), ALL.is_given(call));
    OPERATION.get(call)?;
    let check = |(cells, mut source): (Cells, GridSource)| {
        let sum = SUM.given(call)?.map(|sum| sum.styling(&mut source.style));
        let inspection = inspect(source.full(cells, all)?, call)?;
        let is_missing =
            |property: &Property| required.contains(property) && !inspection.has(*property);
        let missing = Property::ALL.iter().copied().filter(is_missing).collect();
        let missed_sum = sum.filter(|sum| inspection.constant().is_some_and(|own| own != sum));
        Ok(Check { inspection, source, missing, missed_sum })
    };
    let grids = grid_input::read_all(call, FILE.text(call), all)?;
    let checks = grids.into_iter().map(check).collect::<Result<Vec<_>>>()?;
    let (count, passed) = (checks.len(), checks.iter().filter(|it| it.passes()).count());
    out.verdict = passed == count;
    if out.format == Format::Json {
        return checks.iter().try_for_each(|Check { inspection, source, missing, .. }| {
            out.json(&CheckJson {
                sheet: source.sheet.as_deref().filter(|_| all),
                line: all.then_some(source.line),
                findings: FindingsJson::new(inspection, &source.style),
                repeated: List::new(
                    inspection.repeated().map(|it| JsonCell::new(&it, &source.style)),
                ),
                missing,
                ignored: source.ignored(),
            })
        });
    }
    for (check, rank) in checks.iter().zip(1_usize..) {
        let title = match all {
            true => msg!("magic-check-title-among", rank, place = check.source.place()),
            false => msg!("magic-check-title", order = check.inspection.square().order()),
        };
        out.show(Document::titled(call.lang().say(&title)))?;
        out.show(check.document(call.lang()))?;
    }
    let tone = if passed == count { Tone::Good } else { Tone::Bad };
    out.notes(tone, all.then(|| msg!("magic-check-passed", passed, count)))
}

impl Check {
    fn passes(&self) -> bool {
        self.inspection.is_magic() && self.missing.is_empty() && self.missed_sum.is_none()
    }

    fn document(&self, lang: Lang) -> Document {
        let Self { inspection, source, .. } = self;
        let findings = Findings { inspection, source, lang };
        let mut document = Document { blocks: findings.drawn().into_iter().collect() };
        document.append(source.notes(lang)).push(findings.verdict()).append(findings.faults(true));
        document.blocks.extend(findings.repeats());
        for &missing in self.missing.iter().filter(|&&missing| missing != Property::Magic) {
            let Some(reason) = findings.shortfall(missing) else { continue };
            let property = property::quality(missing);
            document.note(Tone::Bad, say!(lang, "magic-check-required", property, reason));
        }
        if let Some(sum) = &self.missed_sum {
            let [found, asked] =
                [inspection.common_sum(), sum].map(|it| findings.numbers().value(it));
            document.note(Tone::Bad, say!(lang, "magic-check-other-sum", found, asked));
        }
        if !inspection.properties().is_empty() {
            document.append(properties(inspection, lang));
        }
        document
    }
}

fn properties(inspection: &Inspection, lang: Lang) -> Document {
    let order = inspection.square().order();
    let fact = |&held: &Property| {
        let label = Text::from("✓ ") + lang.say(&property::name(held));
        (label.toned(Tone::Good), lang.say(&property::meaning(held, order)))
    };
    let mut document = Document::default();
    document.heading(say!(lang, "magic-check-properties"));
    document.push(Block::Facts(inspection.properties().iter().map(fact).collect()));

    // What fails for want of something simpler goes without saying, and so do primes.
    let is_near = |property: &&Property| {
        property.fits(order)
            && **property != Property::Prime
            && !inspection.has(**property)
            && property.requires().iter().all(|&needed| inspection.has(needed))
    };
    let lacking = Property::ALL.iter().filter(is_near);
    let mut lacking: Vec<Text> = lacking.map(|&it| lang.say(&property::quality(it))).collect();
    if let (count, Some(last)) = (lacking.len(), lacking.pop()) {
        let others = Text::join(lacking, &(say!(lang, "magic-check-nor").to_string() + " "));
        document.paragraph(say!(lang, "magic-check-lacks", count, others, last));
    }
    document
}
