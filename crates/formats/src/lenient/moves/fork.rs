//! A run of moves that follows a remark may go on with the list before it, or open a new one. It is
//! replayed both ways, and the way that keeps to the rules the longer is taken.

use super::contender::Contender;
use super::item::{Form, WrittenMove};
use super::token::Cue;

/// The two other ways to see the run that the current list has taken in since a remark.
pub(super) struct Fork {
    /// The current list without the run.
    pub before: Contender,
    /// The run alone.
    pub alone: Contender,
    pub cue: Cue,
}

/// What a run turns out to be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Run {
    Sequel,
    NewList,
    /// A part of the remark, which only mentions moves.
    Remark,
    /// What is left of the list after some moves were left out.
    AfterOmission,
}

impl Fork {
    /// Whether a list in brackets is the next part of the one before it.
    pub fn is_next_part(&self, joined: &Contender) -> bool {
        let keeps_longer = joined.legal_count() > self.before.length + self.alone.legal_count();
        self.alone.length > 0 && (joined.is_sound() || keeps_longer)
    }

    /// `joined` is the list with the run. `is_digressing` says that a mention was just left aside.
    pub fn judge(&mut self, joined: &Contender, is_digressing: bool) -> Run {
        let (before, alone, cue) = (&self.before, &mut self.alone, self.cue);
        let as_joined = joined.legal_count().saturating_sub(before.legal_count());
        let (as_alone, is_shorter) = (alone.legal_count(), alone.length < before.length);
        let is_second_try = before.length == 1 && alone.is_sound() && cue >= Cue::Revision;
        let goes_on = joined.is_sound() && !is_second_try;
        let new_or = |is_new, other| if is_new { Run::NewList } else { other };
        if alone.length == 0 || alone.standing.is_mention {
            let is_full = |it: WrittenMove| it.form == Form::Sentence && it.disc.named().is_some();
            let is_plain = alone.length > 1 || alone.last.is_some_and(|(last, _)| is_full(last));
            let fits = before.standing.is_mention || is_plain && cue != Cue::Comment;
            if goes_on && fits && !is_digressing {
                return Run::Sequel;
            }
            let is_weak = before.standing.is_mention && !before.is_sound();
            new_or(alone.length > 0 && (is_weak || alone.is_sound() && !is_shorter), Run::Remark)
        } else if before.standing.is_mention {
            let is_whole = alone.is_sound() && alone.length == joined.length - before.length;
            new_or(!goes_on || is_whole, Run::Sequel)
        } else if goes_on || (as_joined > as_alone && cue != Cue::Comment) {
            Run::Sequel
        } else if cue == Cue::Abridged
            && before.is_sound()
            && alone.length <= before.length
            && as_joined == 0
        {
            Run::AfterOmission
        } else {
            // Announced moves that follow on from nothing are a recap.
            let is_recap =
                cue == Cue::Introduction && as_alone == 0 && 2 * alone.length <= before.length;
            alone.standing.is_comment |= is_recap;
            let starts_again =
                alone.last_label.rank == Some(alone.length) && before.last_label.rank.is_some();
            new_or(as_alone > 0 || cue >= Cue::Revision || is_recap || starts_again, Run::Sequel)
        }
    }
}
