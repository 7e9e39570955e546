//! Which list of a text is its answer. The choice never looks at whether a list reaches the goal.
//!
//! A run of moves that follows a remark may go on with the list before it, or open a new one. It is
//! replayed both ways, and the way that keeps to the rules the longer is taken.

use recrea::hanoi::{Puzzle, Replay};

use super::candidate::{Break, Candidate, Rank, Standing};
use super::item::{Form, Peg, WrittenMove};
use super::label::Label;
use super::line::{Damage, Event};
use super::reader::{Place, Sink};
use super::token::{Cue, Marker};
use super::{Extract, MoveList, ReadError, ReadOptions};

/// How many skipped lines are named.
const NAMED_LINES: usize = 10;
/// A list that goes on this far past a fault is no draft, and the rest of the text is not read.
const MOST_PAST_FAULT: u64 = 1_000_000;

/// The two other ways to see the run that the current list has taken in since a remark.
struct Fork {
    /// The current list without the run.
    before: Candidate,
    /// The run alone.
    alone: Candidate,
    cue: Cue,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Content {
    Nothing,
    Words,
    Moves,
}

pub(super) struct Selection<'a> {
    puzzle: &'a Puzzle,
    options: &'a ReadOptions,
    best: Option<Candidate>,
    current: Option<Candidate>,
    fork: Option<Box<Fork>>,
    /// What the remarks since the last move have said, if there are any.
    gap: Option<Cue>,
    remark_line: u64,
    /// A plan that bears the next number of the current list, and so stands for one of its moves.
    plan: Option<Break>,
    /// Whether the last move was a mention.
    in_mentions: bool,
    /// Whether a mention has been left aside since the last sure move.
    is_digressing: bool,
    in_thought: bool,
    has_thought: bool,
    in_fence: bool,
    in_brackets: bool,
    in_box: bool,
    /// What the open answer tag holds so far.
    tag: Option<Content>,
    /// A list with no move, which is the answer only if there is no other.
    empty: Option<Candidate>,
    lists: u64,
    skipped: u64,
    skipped_lines: Vec<u64>,
}

impl<'a> Selection<'a> {
    pub fn new(puzzle: &'a Puzzle, options: &'a ReadOptions) -> Self {
        Self {
            puzzle,
            options,
            best: None,
            current: None,
            fork: None,
            gap: None,
            remark_line: 0,
            plan: None,
            in_mentions: false,
            is_digressing: false,
            in_thought: false,
            has_thought: false,
            in_fence: false,
            in_brackets: false,
            in_box: false,
            tag: None,
            empty: None,
            lists: 0,
            skipped: 0,
            skipped_lines: Vec::new(),
        }
    }

    fn takes_all(&self) -> bool {
        self.options.extract == Extract::All
    }

    fn candidate(&self, is_mention: bool, line: u64) -> Candidate {
        let cue = self.gap.unwrap_or(Cue::None);
        let rank = match cue {
            _ if self.tag.is_some() || self.in_box => Rank::Tagged,
            _ if self.in_brackets => Rank::Closed,
            Cue::Answer => Rank::Closed,
            _ if self.in_fence && !is_mention => Rank::Fenced,
            _ => Rank::Plain,
        };
        let standing = Standing {
            rank,
            is_comment: cue == Cue::Comment,
            is_inline: self.remark_line == line && cue < Cue::Revision && rank == Rank::Plain,
            is_revision: cue == Cue::Revision,
            is_mention: is_mention && cue != Cue::Answer,
        };
        Candidate::new(self.puzzle, self.options.first_peg, standing, line)
    }

    /// Finds the list for an item that does not simply follow the last one.
    #[cold]
    fn place(&mut self, is_mention: bool, Place { label, line, .. }: Place) {
        self.settle();
        let alone = self.candidate(is_mention, line);
        let cue = self.gap.take().unwrap_or(Cue::None);
        let takes_all = self.takes_all();
        self.in_mentions = is_mention;
        self.is_digressing &= is_mention;
        let plan = self.plan.take();
        let is_after_plan = |list: &Candidate| {
            let rank = label.rank.and_then(|rank| rank.checked_sub(1));
            plan.is_some() && list.is_followed_by(Label { rank, ..label })
        };
        match &mut self.current {
            Some(current) if is_after_plan(current) && current.is_sound() => current.broken = plan,
            Some(current)
                if cue == Cue::Revision
                    && let Some(list) = current.before(label, self.puzzle, self.options.keep) =>
            {
                *current = list
            }
            Some(current)
                if current.is_followed_by(label) && current.is_tagged() == alone.is_tagged() =>
            {
                current.standing.is_mention &= is_mention;
            }
            Some(current) if takes_all && is_mention == current.standing.is_mention => {}
            Some(current)
                if cue != Cue::Answer && current.is_tagged() == alone.is_tagged() || takes_all =>
            {
                let kept = std::mem::take(&mut current.kept);
                self.fork = Some(Box::new(Fork { before: current.clone(), alone, cue }));
                current.kept = kept;
            }
            _ => {
                self.close();
                self.current = Some(alone);
            }
        }
    }

    /// Decides what the run since the last remark was.
    fn settle(&mut self) {
        let Some(fork) = self.fork.take() else { return };
        let Some(mut joined) = self.current.take() else { return };
        let Fork { mut before, mut alone, cue } = *fork;
        let take_back = |mut kept: Vec<_>, mut before: Candidate| {
            kept.truncate(before.length as usize);
            before.kept = kept;
            before
        };
        let (as_joined, as_alone) =
            (joined.legal_count().saturating_sub(before.legal_count()), alone.legal_count());
        let is_second_try = before.length == 1 && alone.is_sound() && cue >= Cue::Revision;
        let goes_on = joined.is_sound() && !is_second_try;
        let is_new = if alone.length == 0 || alone.standing.is_mention {
            let is_plain = alone.length > 1
                || alone.last.is_some_and(|(last, _)| {
                    last.form == Form::Sentence && last.disc.named().is_some()
                });
            if goes_on
                && !self.is_digressing
                && (before.standing.is_mention || is_plain && cue != Cue::Comment)
            {
                false
            } else if alone.length > 0
                && (alone.is_sound() || before.standing.is_mention && !before.is_sound())
                && (alone.length >= before.length
                    || !before.is_sound() && before.standing.is_mention)
            {
                true
            } else {
                // A remark after all.
                (self.is_digressing, self.in_mentions, self.gap) =
                    (true, false, self.gap.max(Some(cue)));
                self.skip(alone.first_line);
                before.trails_off |=
                    matches!(alone.broken, Some(Break::Unreadable { is_cut: true, .. }));
                return self.current = Some(take_back(joined.kept, before));
            }
        } else if before.standing.is_mention {
            !goes_on || (alone.is_sound() && alone.length == joined.length - before.length)
        } else if goes_on || (as_joined > as_alone && cue != Cue::Comment) {
            false
        } else if cue == Cue::Abridged
            && before.is_sound()
            && alone.length <= before.length
            && as_joined == 0
        {
            before.broken = Some(Break::Ellipsis);
            return self.current = Some(take_back(joined.kept, before));
        } else {
            // Announced moves that follow on from nothing are a recap.
            let is_aside =
                cue == Cue::Introduction && as_alone == 0 && 2 * alone.length <= before.length;
            alone.standing.is_comment |= is_aside;
            let starts_again =
                alone.last_label.rank == Some(alone.length) && before.last_label.rank.is_some();
            as_alone > 0 || cue >= Cue::Revision || is_aside || starts_again
        };
        if is_new {
            self.offer(take_back(joined.kept, before));
            self.current = Some(alone);
        } else {
            joined.standing.is_mention &= alone.standing.is_mention;
            self.current = Some(joined);
        }
    }

    /// Ends the current list.
    fn close(&mut self) {
        self.settle();
        if let Some(list) = self.current.take() {
            self.offer(list);
        }
    }

    fn offer(&mut self, mut list: Candidate) {
        let Standing { rank, is_mention, is_revision, .. } = list.standing;
        let is_cut = matches!(list.broken, Some(Break::Unreadable { is_cut: true, .. }));
        if list.length == 0 && !(is_cut && rank >= Rank::Closed) {
            let is_known = self
                .empty
                .as_ref()
                .is_some_and(|it| matches!(it.broken, Some(Break::Unreadable { .. })));
            return self.empty = self.empty.take().filter(|_| is_known).or(Some(list));
        }
        let names_disc = list.last.is_some_and(|(last, _)| last.disc.named().is_some());
        if is_mention && (list.legal_count() == 0 || list.length == 1 && !names_disc) {
            return self.skip(list.first_line);
        }
        self.lists += 1;
        if let Some(best) =
            self.best.as_ref().filter(|best| is_revision && list.length >= best.length.min(2))
        {
            list.standing.rank = rank.max(best.standing.rank.min(Rank::Closed));
        }
        if self.best.as_ref().is_none_or(|best| replaces(&list, best)) {
            self.best = Some(list);
        }
    }

    fn skip(&mut self, line: u64) {
        if self.skipped_lines.last() != Some(&line) {
            self.skipped += 1;
            self.skipped_lines.extend((self.skipped_lines.len() < NAMED_LINES).then_some(line));
        }
    }

    /// The current list, and the run alone if that may be a list.
    #[inline]
    fn lists(&mut self) -> impl Iterator<Item = &mut Candidate> {
        self.current.iter_mut().chain(self.fork.iter_mut().map(|fork| &mut fork.alone))
    }

    /// Whether numbers alone would here be a drawing of the pegs.
    fn expects_drawing(&self) -> bool {
        let last =
            self.current.as_ref().filter(|it| !it.standing.is_mention).and_then(|it| it.last);
        last.is_some_and(|(last, _)| !last.is_figures()) && self.gap < Some(Cue::Introduction)
    }

    #[inline(never)]
    fn take_move(&mut self, written: WrittenMove, mut is_mention: bool, place: Place) {
        let Place { label, line, .. } = place;
        if written.is_figures() && self.expects_drawing() {
            return self.skip(line);
        }
        let (mut is_next, mut is_echo) = (false, false);
        if let Some(current) = &self.current {
            let follows = current.last.filter(|_| self.gap.is_none());
            // Among whole moves, one that leaves out its first peg is no mention.
            is_mention &= self.in_mentions
                || written.from != Peg::OfDisc
                || follows.is_none_or(|(_, style)| style != label.style);
            let starts_again =
                matches!(label.rank, Some(0 | 1)) && label.rank <= current.last_label.rank;
            let ends_drawing =
                follows.is_some_and(|(last, _)| last.is_figures() && !written.is_figures());
            is_next = self.in_brackets
                || self.gap.is_none()
                    && is_mention == self.in_mentions
                    && !starts_again
                    && !ends_drawing;
            is_echo = !self.in_brackets
                && current.is_echoed_by(written, label.style, self.in_mentions && !is_mention);
        }
        let was_mention = self.in_mentions;
        if !is_next {
            self.place(is_mention, place);
        }
        (self.gap, self.tag) = (None, self.tag.and(Some(Content::Moves)));
        let keep = self.options.keep;
        for list in self.lists() {
            if is_echo && list.is_echoed_by(written, label.style, was_mention) {
                (list.last, list.last_label) = (Some((written, label.style)), label);
            } else {
                list.take(written, label, line, keep);
            }
        }
    }

    #[cold]
    fn take_other(&mut self, event: Event, place: Place) {
        match event {
            Event::Marker(Marker::ThoughtBegins) => {
                self.close();
                (self.in_thought, self.has_thought) = (true, true);
            }
            Event::Marker(Marker::ThoughtEnds) => {
                // An answer may be given before its reasons.
                let best = self.best.take().filter(|best| self.in_thought && best.is_tagged());
                *self = Self { best, has_thought: true, ..Self::new(self.puzzle, self.options) }
            }
            _ if self.in_thought => {}
            Event::Move(_) | Event::Mention(_) => {}
            Event::Skipped => self.skip(place.line),
            Event::Plan
                if self.current.as_ref().is_some_and(|it| it.is_followed_by(place.label)) =>
            {
                let (line, text) = (place.line, place.excerpt());
                self.plan = Some(Break::Unreadable { line, text, is_cut: false });
            }
            Event::Plan => {}
            Event::Unreadable(Damage::Figures)
                if self.expects_drawing() && !place.text.contains(&b'[') =>
            {
                self.skip(place.line)
            }
            Event::Unreadable(damage) => {
                if !self.in_brackets
                    && (self.gap.is_some() || self.in_mentions || self.current.is_none())
                {
                    self.place(false, place);
                }
                let (line, text, is_cut) = (place.line, place.excerpt(), damage == Damage::Cut);
                for list in self.lists().filter(|list| list.is_sound()) {
                    list.broken = Some(Break::Unreadable { line, text: text.clone(), is_cut });
                }
            }
            Event::Ellipsis if self.gap.is_none() || self.in_brackets => {
                self.lists().for_each(|list| _ = list.broken.get_or_insert(Break::Ellipsis))
            }
            Event::Ellipsis => self.remark(Cue::Abridged),
            Event::Remark(cue) => {
                let words = if cue == Cue::Comment { Content::Nothing } else { Content::Words };
                (self.tag, self.remark_line) = (self.tag.map(|held| held.max(words)), place.line);
                self.remark(cue);
            }
            Event::Header => self.remark(Cue::None),
            Event::Fence => {
                self.in_fence = !self.in_fence;
                self.remark(Cue::None);
            }
            _ if self.takes_all() => {}
            Event::ListBegins => {
                self.close();
                self.in_brackets = true;
                self.current = Some(self.candidate(false, place.line));
                (self.gap, self.in_mentions) = (None, false);
            }
            Event::ListEnds | Event::ListWithdrawn => {
                self.current.take_if(|_| event == Event::ListWithdrawn);
                self.close();
                (self.in_brackets, self.gap) = (false, None);
            }
            Event::Marker(Marker::AnswerBegins) => {
                // Each move may have its own tag.
                if !self.current.as_ref().is_some_and(|it| it.is_tagged()) {
                    self.close();
                }
                (self.tag, self.gap) = (Some(Content::Nothing), Some(Cue::None));
            }
            Event::Marker(Marker::AnswerEnds) => {
                self.settle();
                if !self.current.as_ref().is_some_and(|it| it.is_tagged()) {
                    self.close();
                }
                self.gap = Some(Cue::None);
                // An answer in words, with no move, withdraws the drafts before it.
                if self.tag.take() == Some(Content::Words) {
                    self.close();
                    self.best = None;
                }
            }
            Event::Marker(marker @ (Marker::BoxBegins | Marker::BoxEnds)) => {
                self.in_box = marker == Marker::BoxBegins;
                self.remark(Cue::None);
            }
        }
    }

    fn remark(&mut self, cue: Cue) {
        if cue == Cue::Abridged && self.gap.is_none() {
            self.lists().for_each(|list| list.trails_off = true);
        }
        // The latest of the telling cues holds.
        self.gap = if cue >= Cue::Revision { Some(cue) } else { self.gap.max(Some(cue)) };
    }

    /// Takes a text with no move for an empty list.
    pub fn allowing_none(mut self) -> Self {
        self.empty = self.empty.take().or_else(|| Some(self.candidate(false, 0)));
        self
    }

    pub fn finish(mut self) -> Result<MoveList, ReadError> {
        self.close();
        if self.puzzle.start() == self.puzzle.goal() {
            self = self.allowing_none();
        }
        let none = if self.has_thought { ReadError::OnlyThought } else { ReadError::NoMoves };
        let list = self.best.or(self.empty).ok_or(none)?;
        let moves = list.legal_moves(self.puzzle);
        let replay = list.main.replay;
        let is_incomplete = match list.broken {
            Some(Break::Unreadable { line, text, is_cut: false }) if replay.illegal().is_none() => {
                return Err(ReadError::Unreadable { line, text });
            }
            Some(Break::Unreadable { is_cut, .. }) => is_cut,
            Some(Break::Ellipsis) => true,
            None => list.trails_off && !replay.is_solved(),
        };
        Ok(MoveList {
            fault_line: replay.illegal().map(|_| list.main.fault_line),
            replay,
            is_incomplete,
            moves,
            first_peg: list.main.first_peg,
            first_line: list.first_line,
            drafts: self.lists.saturating_sub(1),
            skipped: self.skipped,
            skipped_lines: self.skipped_lines,
        })
    }
}

/// Whether a later list takes the place of the best so far.
fn replaces(later: &Candidate, best: &Candidate) -> bool {
    let [rank, best_rank] = [later, best].map(|list| list.standing.rank);
    let is_shorter = later.length < best.length;
    let is_excerpt = is_shorter && (later.is_abridged() || 2 * later.length <= best.length + 1);
    let is_quoted = later.standing.is_inline && 2 * later.length <= best.length;
    let is_recap =
        is_quoted || rank < Rank::Closed && !later.standing.is_revision && later.recalls(best);
    if rank == Rank::Tagged && best_rank < rank {
        true
    } else if is_recap || is_excerpt && (later.is_aside() || rank < best_rank) {
        false
    } else if rank >= Rank::Closed || best_rank < Rank::Closed {
        rank >= best_rank || !later.is_aside()
    } else {
        let is_weak = best.is_aside()
            || best.is_abridged()
            || (rank, best_rank) == (Rank::Fenced, Rank::Closed);
        is_weak && !is_shorter && !later.is_aside()
    }
}

impl Sink for Selection<'_> {
    #[inline]
    fn is_settled(&self) -> bool {
        let is_long_past =
            |list: &Candidate| list.length - list.main.replay.count() > MOST_PAST_FAULT;
        self.current.as_ref().is_some_and(is_long_past)
            && self.fork.as_ref().is_none_or(|fork| is_long_past(&fork.alone))
    }

    #[inline]
    fn play_straight(&mut self, play: impl FnOnce(&mut Replay) -> Option<(u64, WrittenMove)>) {
        // A run that is illegal alone and legal as a sequel can only be a sequel.
        self.fork.take_if(|fork| {
            fork.alone.length > 64
                && !fork.alone.is_sound()
                && !fork.alone.standing.is_mention
                && self.current.as_ref().is_some_and(Candidate::is_sound)
        });
        let is_free = self.gap.is_none() && !self.in_mentions && !self.in_thought;
        let list = match (&mut self.current, &mut self.fork) {
            (Some(current), None) => current,
            (Some(current), Some(fork)) if !current.is_sound() => &mut fork.alone,
            _ => return,
        };
        if is_free
            && list.kept.len() >= self.options.keep
            && let Some((played, last)) = list.flowing().and_then(play)
        {
            (list.length, list.last) = (list.length + played, Some((last, Default::default())));
        }
    }

    #[inline(always)]
    fn take(&mut self, event: Event, place: Place) {
        if let (Event::Move(written), Some(list), None) = (&event, &mut self.current, &self.fork)
            && (self.gap.is_none() && !self.in_mentions && !self.in_thought)
            && list.kept.len() >= self.options.keep
            && list.take_alike(written, &place.label, place.line)
        {
            return;
        }
        match event {
            Event::Move(written) if !self.in_thought => self.take_move(written, false, place),
            Event::Mention(written) if !self.in_thought => self.take_move(written, true, place),
            _ => self.take_other(event, place),
        }
    }
}
