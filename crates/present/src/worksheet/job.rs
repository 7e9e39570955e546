//! A recipe, checked: the worksheet that it asks for, and the way to print it.

use std::ops::RangeInclusive;

use recrea::Watch;
use recrea::exercise::{Dealt, Exercise, Handout, Worksheet};
use recrea_document::Booklet;
use recrea_formats::cell::Style;

use super::reading::exhausted;
use super::recipe::Recipe;
use super::task::{ExerciseWords, Voice, task};
use crate::{Message, Result};

pub(super) const MAX_PARTS: usize = 40;
pub(super) const MAX_OWN_ORDER: usize = 9;
/// What the page may have made at one go.
const MAX_EXERCISES_IN_PAGE: usize = 4000;

pub(super) struct PrintJob<'a> {
    pub recipe: Recipe,
    pub worksheet: Worksheet,
    /// For each part, the teacher's wording, and the way that her own square was typed.
    pub parts: Vec<(String, Option<Style>)>,
    pub booklet: Booklet,
    pub instructions: String,
    pub voice: Voice,
    /// How many copies the class has, and those that are wanted now, counted from 1.
    pub total: usize,
    pub wanted: RangeInclusive<usize>,
    pub answers_only: bool,
    pub watch: &'a Watch,
}

impl PrintJob<'_> {
    /// Each wanted copy with its number, made when it is asked for. `pass` out of `passes` over the
    /// copies is what the progress counts.
    pub fn copies(
        &self,
        pass: usize,
        passes: usize,
    ) -> Result<impl Iterator<Item = Result<(usize, Handout)>>> {
        let last = *self.wanted.end();
        let all = (1..=last).zip(self.worksheet.handouts().map_err(exhausted)?);
        let all = all.map(move |(number, copy)| {
            self.watch.report((pass * last + number - 1) as u64, (passes * last) as u64)?;
            Ok((number, copy.map_err(exhausted)?))
        });
        Ok(all.filter(|copy| !matches!(copy, Ok((number, _)) if number < self.wanted.start())))
    }

    pub fn task<'e>(&self, entry: &'e Dealt, voice: Voice) -> Box<dyn ExerciseWords + 'e> {
        task(&entry.exercise, voice, self.typed_style(entry))
    }

    /// How the teacher typed it, if it is her own square.
    pub fn typed_style(&self, entry: &Dealt) -> Option<&Style> {
        let own = self.worksheet.parts[entry.part].own.as_ref();
        let is_own = matches!(&entry.exercise, Exercise::MagicComplete(it) if own == Some(it));
        self.parts[entry.part].1.as_ref().filter(|_| is_own)
    }

    /// Whether every copy has it.
    pub fn is_common(&self, entry: &Dealt) -> bool {
        self.worksheet.parts[entry.part].is_common()
    }

    /// `3`, or in a test `C`.
    pub fn copy_name(&self, copy: usize) -> String {
        let letter = |index: usize| char::from(b'A' + (index % 26) as u8).to_string();
        match copy {
            _ if !self.recipe.test => copy.to_string(),
            ..=26 => letter(copy - 1),
            _ => self.copy_name((copy - 1) / 26) + &letter(copy - 1),
        }
    }

    /// What the teacher must know of her own squares: what was left out of their files, and which
    /// have several solutions.
    pub fn ambiguity(&self) -> Option<Message> {
        let own = self.worksheet.parts.iter().filter_map(|part| part.own.as_ref());
        let open =
            Vec::from_iter((1..).zip(own).filter(|it| !it.1.unique).map(|it| it.0.to_string()));
        let (count, grids) = (open.len(), self.voice.lang.all_of(open));
        let several = (count > 0).then(|| msg!("worksheet-several", count, grids));
        let left_out = self.recipe.parts.iter().filter_map(|part| part.left_out.clone());
        Message::together(left_out.chain(several))
    }

    /// Refuses more than a page can hold, or wait for.
    pub fn fit_page(self) -> Result<Self> {
        let picks = self.worksheet.parts.iter().filter_map(|part| self.worksheet.picks(part).ok());
        let exercises = self.wanted.end() * picks.map(|it| it.steps.len()).sum::<usize>();
        if exercises > MAX_EXERCISES_IN_PAGE {
            let most = MAX_EXERCISES_IN_PAGE;
            return Err(msg!("worksheet-error-page", exercises, most).into());
        }
        Ok(self)
    }
}
