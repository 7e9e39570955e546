//! A construction as a lesson: each step in words, in JSON, as a sketch and as a picture.

mod arrows;
mod hint;
mod json;
mod picture;
mod scene;
mod sentence;
mod sketch;

use std::mem::discriminant;

use recrea::magic::{BuildAction, BuildQuestion, BuildStep, Construction, Stride};
use recrea_document::{Block, Document};

pub(super) use json::StepJson;
use scene::Scene;

use crate::{Lang, Problem};

/// A larger board is too wide to be sketched again and again.
const LARGEST_SKETCHED: usize = 12;

pub(super) struct Lesson {
    order: usize,
    pub steps: Vec<BuildStep>,
}

impl Lesson {
    pub fn new(construction: &Construction) -> Result<Self, Problem> {
        let too_large = |_| msg!("magic-steps-limit", limit = Construction::MAX_STEPS_ORDER);
        Ok(Self { order: construction.order(), steps: construction.steps().map_err(too_large)? })
    }

    /// The board after this many steps.
    pub fn scene(&self, steps: usize) -> Scene<'_> {
        let mut scene = Scene::new(self.order, &self.steps);
        self.steps.iter().take(steps).for_each(|step| scene.take(step));
        scene
    }

    /// The board as the question finds it.
    pub fn scene_before(&self, question: &BuildQuestion) -> Scene<'_> {
        let mut scene = self.scene(question.step);
        if question.shown > 0 {
            scene.write(&self.steps[question.step].writes[..question.shown]);
            scene.step = None;
        }
        scene
    }

    /// A sentence a step, and a sketch after each stage. The last is left out unless `to_the_end`.
    pub fn document(&self, lang: Lang, to_the_end: bool) -> Document {
        let (mut document, mut scene) = (Document::default(), self.scene(0));
        let mut stages = self.steps.chunk_by(|step, next| !ends_stage(step, next)).peekable();
        while let Some(stage) = stages.next() {
            let sentences = stage.iter().map(|step| {
                scene.take(step);
                scene.sentence(lang)
            });
            document.push(Block::List(sentences.collect()));
            if self.order <= LARGEST_SKETCHED && (to_the_end || stages.peek().is_some()) {
                document.push(scene.sketch());
            }
        }
        document
    }
}

fn ends_stage(step: &BuildStep, next: &BuildStep) -> bool {
    use BuildAction::*;
    match (&step.action, &next.action) {
        (_, Walk(stride) | Tile { stride, .. }) if matches!(stride, Stride::Blocked { .. }) => true,
        (OddRun, EvenRun) | (Key(_) | Permutation(_), _) | (Raise { .. }, Facing { .. }) => false,
        // The first of these shows the pattern.
        (ColumnPair(..) | RowPair(..), _) if step.writes[0].1 == 1 => true,
        (Quarter { added: 0, .. } | Block { rank: 2, .. }, _) => true,
        (step, next) => discriminant(step) != discriminant(next),
    }
}
