//! "Your turn": where does the next number go?
//!
//! A question is asked only where the board and the rule settle the answer.

use recrea::magic::{BuildAction, BuildStep, Place, Stride};

use super::scene::letter_name;
use super::sentence::displacement;
use super::{Lesson, Scene};
use crate::Message;

pub(in crate::magic::construction) struct Question {
    pub step: usize,
    /// How many of that step's numbers are on the board already.
    pub shown: usize,
    pub number: i64,
    pub place: Place,
}

impl Lesson {
    pub fn questions(&self) -> Vec<Question> {
        use BuildAction::*;
        let mut questions = Vec::new();
        for (step, BuildStep { action, writes, .. }) in self.steps.iter().enumerate() {
            let mut ask =
                |shown, (place, number)| questions.push(Question { step, shown, number, place });
            let in_turn = writes.iter().copied().enumerate();
            match action {
                Walk(_) | Tile { .. } | OddRun | EvenRun => {
                    in_turn
                        .filter(|(_, write)| write.1 > 1)
                        .for_each(|(shown, write)| ask(shown, write));
                }
                // The first two runs show the pattern, and a run's first two numbers its two lines.
                ColumnPair(..) | RowPair(..) if writes[0].1 > 2 * self.order as i64 => {
                    in_turn.skip(2).for_each(|(shown, write)| ask(shown, write));
                }
                Exchange { .. } => in_turn.step_by(2).for_each(|(shown, write)| ask(shown, write)),
                Slide { .. } | Swap => ask(0, writes[0]),
                Facing { .. } => ask(1, writes[1]),
                Block { added: 1.., .. } => {
                    writes
                        .iter()
                        .min_by_key(|write| write.1)
                        .into_iter()
                        .for_each(|&write| ask(0, write));
                }
                _ => {}
            }
        }
        questions
    }

    /// The board as the question finds it.
    pub fn scene_before(&self, question: &Question) -> Scene<'_> {
        let mut scene = self.scene(question.step);
        if question.shown > 0 {
            scene.write(&self.steps[question.step].writes[..question.shown]);
            scene.step = None;
        }
        scene
    }

    /// The rule that applies here, without the answer.
    pub fn hint(&self, question: &Question) -> Message {
        use BuildAction::*;
        let BuildStep { action, writes, .. } = &self.steps[question.step];
        let stride = |stride: &Stride, blocks| match *stride {
            Stride::Blocked { by, .. } => msg!("magic-hint-blocked", by = displacement(by, blocks)),
            Stride::Advance { by, wraps, .. } => {
                msg!("magic-hint-advance", by = displacement(by, blocks), wraps = wraps)
            }
            _ => msg!("magic-hint-next"),
        };
        match action {
            Walk(walk) => stride(walk, false),
            Tile { letter, stride: walk, .. } => {
                let stroke =
                    msg!(format!("magic-hint-letter-{}", letter_name(*letter).to_lowercase()));
                match question.shown {
                    0 => msg!("magic-hint-tile", stride = stride(walk, true), stroke = stroke),
                    _ => stroke,
                }
            }
            OddRun if question.shown == 0 => msg!("magic-hint-new-run"),
            OddRun | EvenRun => msg!("magic-hint-climb", previous = self.written_before(question)),
            Slide { .. } => msg!("magic-hint-slide", order = self.order),
            Swap => msg!("magic-hint-swap"),
            Exchange { .. } => msg!("magic-hint-exchange", half = self.order / 2),
            ColumnPair(..) => {
                msg!("magic-hint-columns", model = self.model(question, |place| place.0))
            }
            RowPair(..) => msg!("magic-hint-rows", model = self.model(question, |place| place.1)),
            Facing { .. } => msg!("magic-hint-facing", small = writes[0].1),
            &Block { rank, .. } => msg!("magic-hint-block", rank = rank),
            _ => msg!("magic-hint-next"),
        }
    }

    /// The latest number that has the same rank in its run, and went on the same line.
    fn model(&self, question: &Question, line: fn(Place) -> usize) -> i64 {
        let earlier =
            self.steps[..question.step].iter().filter_map(|step| step.writes.get(question.shown));
        let mut models = earlier.filter(|(place, _)| line(*place) == line(question.place));
        models.next_back().map_or(1, |&(_, number)| number)
    }

    fn written_before(&self, question: &Question) -> i64 {
        let earlier = self.steps[..question.step].iter().flat_map(|step| &step.writes);
        let mut writes = earlier.chain(&self.steps[question.step].writes[..question.shown]);
        writes.next_back().map_or(1, |&(_, number)| number)
    }
}
