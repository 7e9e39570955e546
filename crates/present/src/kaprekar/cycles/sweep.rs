//! The cycles of many widths or many bases, each line written as soon as it is found.

use std::io::Write;
use std::ops::RangeInclusive;

use recrea::kaprekar::{Routine, Zeros};
use recrea::{Shard, Watch};
use recrea_document::Document;
use recrea_formats::bfile::BFile;

use super::{Query, refusal};
use crate::{Answer, Format, Lang, Message, Output, Problem};

/// A b-file, or else JSON Lines.
pub(super) struct Sweep<'a> {
    /// Each with the candidates that its search goes through.
    routines: Vec<(Routine, u64)>,
    first_index: u64,
    query: Query,
    watch: &'a Watch,
}

impl<'a> Sweep<'a> {
    /// Over the `bases` if there are any, else over the `widths`. Every limit is checked here.
    pub fn new(
        base: u32,
        bases: Option<RangeInclusive<u32>>,
        widths: RangeInclusive<usize>,
        query: Query,
        watch: &'a Watch,
    ) -> Result<Self, Problem> {
        let first_index = bases.as_ref().map_or(*widths.start() as u64, |it| (*it.start()).into());
        let mut routines = Vec::new();
        for base in bases.unwrap_or(base..=base) {
            for width in widths.clone() {
                let routine = Routine::new(base, width)?;
                let weight = match query.conjecture {
                    true => routine.known_cycles(query.zeros).map(|_| 0),
                    false => routine.cycle_candidates(),
                };
                routines.push((routine, weight.map_err(|error| refusal(routine, error))?));
            }
        }
        Ok(Self { routines, first_index, query, watch })
    }
}

impl Answer for Sweep<'_> {
    fn caveat(&self) -> Option<Message> {
        let Query { zeros, conjecture, .. } = self.query;
        let dropped = zeros == Zeros::Drop;
        (dropped || conjecture).then(|| msg!("kaprekar-cycles-bfile", dropped, conjecture))
    }

    fn write_json(&self, out: &mut Output) -> Result<(), Problem> {
        let (total, mut before) = (self.routines.iter().map(|(_, weight)| weight).sum(), 0);
        for (index, &(routine, weight)) in (self.first_index..).zip(&self.routines) {
            // One bar for all the routines, each weighed by its candidates.
            let outer = self.watch.clone();
            let watch = self.watch.clone().on_progress(move |done, tasks| {
                let share = u128::from(weight) * u128::from(done) / u128::from(tasks.max(1));
                // The inner watch sees for itself when to stop.
                let _ = outer.report(before + share as u64, total);
            });
            let found = self.query.find(routine, Shard::WHOLE, &watch)?;
            match out.format {
                Format::Bfile => BFile::new(&mut *out, index).push(found.count())?,
                _ => found.write_json(out)?,
            }
            if weight > 0 {
                out.flush()?;
            }
            before += weight;
        }
        Ok(())
    }

    fn document(&self, _: Lang) -> Result<Document, Problem> {
        Ok(Document::default())
    }

    fn write(&self, out: &mut Output) -> Result<(), Problem> {
        self.write_json(out)
    }
}
