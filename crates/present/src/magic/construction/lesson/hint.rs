//! The hints of "your turn".

use recrea::magic::{BuildAction, BuildQuestion, Stride};

use super::Lesson;
use super::sentence::displacement;
use crate::Message;

impl Lesson {
    /// The rule that applies here, without the answer.
    pub fn hint(&self, question: &BuildQuestion) -> Message {
        use BuildAction::*;
        let stride = |stride: &Stride, blocks| match *stride {
            Stride::Blocked { by, .. } => msg!("magic-hint-blocked", by = displacement(by, blocks)),
            Stride::Advance { by, wraps, .. } => {
                msg!("magic-hint-advance", by = displacement(by, blocks), wraps)
            }
            _ => msg!("magic-hint-next"),
        };
        match &self.steps[question.step].action {
            Walk(walk) => stride(walk, false),
            Tile { letter, stride: walk, .. } => {
                let stroke =
                    msg!(format!("magic-hint-letter-{}", letter.to_string().to_lowercase()));
                match question.shown {
                    0 => msg!("magic-hint-tile", stride = stride(walk, true), stroke),
                    _ => stroke,
                }
            }
            OddRun if question.shown == 0 => msg!("magic-hint-new-run"),
            OddRun | EvenRun => msg!("magic-hint-climb", previous = question.guide),
            Slide { .. } => msg!("magic-hint-slide", order = self.order),
            Swap => msg!("magic-hint-swap"),
            Exchange { .. } => msg!("magic-hint-exchange", half = self.order / 2),
            ColumnPair(..) => msg!("magic-hint-columns", model = question.guide),
            RowPair(..) => msg!("magic-hint-rows", model = question.guide),
            Facing { .. } => msg!("magic-hint-facing", small = question.guide),
            &Complement { opposite, .. } => {
                let (small, half) =
                    (self.order.pow(2) as i64 + 1 - question.number, self.order / 2);
                msg!("magic-hint-complement", small, opposite, half)
            }
            &Block { rank, .. } => msg!("magic-hint-block", rank),
            _ => msg!("magic-hint-next"),
        }
    }
}
