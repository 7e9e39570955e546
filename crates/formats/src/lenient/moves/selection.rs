//! Gathers the moves of a text into lists, by what stands between them.

use recrea::hanoi::{Puzzle, Replay};

use super::contender::{Break, Contender, Rank, Standing};
use super::fork::{Fork, Run};
use super::item::{Peg, WrittenMove};
use super::label::Label;
use super::line::{Damage, Event};
use super::ranking::Ranking;
use super::reader::{Sink, SourceLine};
use super::token::{Cue, Marker};
use super::{Extract, MoveList, ReadError, ReadOptions};

/// A list that goes on this far past a fault is no draft, and the rest of the text is not read.
const MOST_PAST_FAULT: u64 = 1_000_000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Content {
    Nothing,
    Words,
    Moves,
}

/// What the text is in the midst of.
#[derive(Default)]
struct Inside {
    thought: bool,
    fence: bool,
    brackets: bool,
    boxed: bool,
    /// An answer tag, with what it holds so far.
    tag: Option<Content>,
    /// The remarks since the last move, with what they have said.
    gap: Option<Cue>,
    remark_line: u64,
    /// A plan that bears the next number of the current list, and so stands for one of its moves.
    plan: Option<Break>,
    /// The last move was a mention.
    mentions: bool,
    /// A mention has been left aside since the last sure move.
    digression: bool,
}

impl Inside {
    /// Whether the next move simply follows the last.
    #[inline]
    fn is_list(&self) -> bool {
        self.gap.is_none() && !self.mentions && !self.thought
    }
}

pub(super) struct Selection<'a> {
    puzzle: &'a Puzzle,
    options: &'a ReadOptions,
    ranking: Ranking,
    current: Option<Contender>,
    fork: Option<Box<Fork>>,
    /// The last list in brackets, if it is the best so far. The next may carry it on.
    last_part: Option<Contender>,
    inside: Inside,
}

impl<'a> Selection<'a> {
    pub fn new(puzzle: &'a Puzzle, options: &'a ReadOptions) -> Self {
        let (ranking, inside) = Default::default();
        Self { puzzle, options, ranking, current: None, fork: None, last_part: None, inside }
    }

    fn contender(&self, is_mention: bool, line: u64) -> Contender {
        let cue = self.inside.gap.unwrap_or(Cue::None);
        let rank = match cue {
            _ if self.inside.tag.is_some() || self.inside.boxed => Rank::Tagged,
            _ if self.inside.brackets || cue == Cue::Answer => Rank::Closed,
            _ if self.inside.fence && !is_mention => Rank::Fenced,
            _ => Rank::Plain,
        };
        let standing = Standing {
            rank,
            is_comment: cue == Cue::Comment,
            is_inline: self.inside.remark_line == line
                && cue < Cue::Revision
                && rank == Rank::Plain,
            is_revision: cue == Cue::Revision,
            is_mention: is_mention && cue != Cue::Answer,
        };
        Contender::new(self.puzzle, self.options, standing, line)
    }

    /// Finds the list for an item that does not simply follow the last one.
    #[cold]
    fn place(&mut self, is_mention: bool, SourceLine { label, line, .. }: SourceLine) {
        self.settle();
        let alone = self.contender(is_mention, line);
        let cue = self.inside.gap.take().unwrap_or(Cue::None);
        let takes_all = self.options.extract == Extract::All;
        self.inside.mentions = is_mention;
        self.inside.digression &= is_mention;
        let plan = self.inside.plan.take();
        let Some(current) = &mut self.current else { return self.current = Some(alone) };
        let before_plan = Label { rank: label.rank.and_then(|rank| rank.checked_sub(1)), ..label };
        let is_tagged_alike = current.is_tagged() == alone.is_tagged();
        if plan.is_some() && current.is_followed_by(before_plan) && current.is_sound() {
            current.broken = plan;
        } else if cue == Cue::Revision
            && let Some(list) = current.before(label, self.puzzle, self.options)
        {
            *current = list;
        } else if current.is_followed_by(label) && is_tagged_alike
            || takes_all && is_mention == current.standing.is_mention
        {
            current.standing.is_mention &= is_mention;
        } else if cue != Cue::Answer && is_tagged_alike || takes_all {
            let kept = std::mem::take(&mut current.kept);
            self.fork = Some(Box::new(Fork { before: current.clone(), alone, cue }));
            current.kept = kept;
        } else {
            self.ranking.offer(std::mem::replace(current, alone));
        }
    }

    /// Decides what the run since the last remark was.
    fn settle(&mut self) {
        let Some((mut fork, current)) = self.fork.take().zip(self.current.as_mut()) else { return };
        let run = fork.judge(current, self.inside.digression);
        let Fork { mut before, alone, cue } = *fork;
        if run == Run::Sequel {
            return current.standing.is_mention &= alone.standing.is_mention;
        }
        before.kept = std::mem::take(&mut current.kept);
        before.kept.truncate(before.length as usize);
        *current = before;
        if run == Run::NewList {
            self.ranking.offer(std::mem::replace(current, alone));
        } else if run == Run::AfterOmission {
            current.broken = Some(Break::Ellipsis);
        } else {
            (self.inside.digression, self.inside.mentions) = (true, false);
            self.inside.gap = self.inside.gap.max(Some(cue));
            self.ranking.skip(alone.first_line);
            current.trails_off |= alone.is_cut();
        }
    }

    /// Ends the current list.
    fn close(&mut self) {
        self.settle();
        if let Some(list) = self.current.take() {
            self.ranking.offer(list);
        }
    }

    /// The parts of a list are brought in alike: an example or a correction is no part of it.
    fn begin_brackets(&mut self, line: u64) {
        self.close();
        self.inside.brackets = true;
        let (alone, cue) =
            (self.contender(false, line), self.inside.gap.take().unwrap_or_default());
        let is_alike = |part: &Contender| {
            part.length > 0
                && part.is_sound()
                && part.standing.is_comment == (cue == Cue::Comment)
                && part.is_tagged() == alone.is_tagged()
        };
        self.inside.mentions = false;
        self.current = self.last_part.take().filter(is_alike);
        match &self.current {
            Some(part) if !matches!(cue, Cue::Revision | Cue::Answer) => {
                self.fork = Some(Box::new(Fork { before: part.clone(), alone, cue }))
            }
            _ => self.current = Some(alone),
        }
    }

    fn end_brackets(&mut self) {
        match self.fork.take().zip(self.current.as_mut()) {
            Some((fork, joined)) if fork.is_next_part(joined) => self.ranking.lists -= 1,
            Some((fork, current)) => *current = fork.alone,
            None => {}
        }
        let ended = self.current.as_ref().map(|list| (list.first_line, list.length));
        self.close();
        let best = self.ranking.best.as_ref();
        self.last_part = best.filter(|it| Some((it.first_line, it.length)) == ended).cloned();
        (self.inside.brackets, self.inside.gap) = (false, None);
    }

    /// The current list, and the run alone if that may be a list.
    #[inline]
    fn lists(&mut self) -> impl Iterator<Item = &mut Contender> {
        self.current.iter_mut().chain(self.fork.iter_mut().map(|fork| &mut fork.alone))
    }

    /// Whether numbers alone would here be a drawing of the pegs.
    fn expects_drawing(&self) -> bool {
        let last =
            self.current.as_ref().filter(|it| !it.standing.is_mention).and_then(|it| it.last);
        last.is_some_and(|(last, _)| !last.is_figures())
            && self.inside.gap < Some(Cue::Introduction)
    }

    fn take_move(&mut self, written: WrittenMove, mut is_mention: bool, place: SourceLine) {
        let SourceLine { label, line, .. } = place;
        if written.is_figures() && self.expects_drawing() {
            return self.ranking.skip(line);
        }
        // Between two parts of a list, `["A -> C"]` is one more.
        if let Some(part) = &mut self.last_part
            && !is_mention
            && place.text.contains(&b'[')
        {
            part.take(written, label, line);
        }
        let (mut is_next, mut is_echo) = (false, false);
        if let Some(current) = &self.current {
            let follows = current.last.filter(|_| self.inside.gap.is_none());
            // Among whole moves, one that leaves out its first peg is no mention.
            is_mention &= self.inside.mentions
                || written.from != Peg::OfDisc
                || follows.is_none_or(|(_, style)| style != label.style);
            let starts_again =
                matches!(label.rank, Some(0 | 1)) && label.rank <= current.last_label.rank;
            let ends_drawing =
                follows.is_some_and(|(last, _)| last.is_figures() && !written.is_figures());
            is_next = self.inside.brackets
                || self.inside.gap.is_none()
                    && is_mention == self.inside.mentions
                    && !starts_again
                    && !ends_drawing;
            is_echo = !self.inside.brackets
                && current.is_echoed_by(written, label.style, self.inside.mentions && !is_mention);
        }
        let was_mention = self.inside.mentions;
        if !is_next {
            self.place(is_mention, place);
        }
        (self.inside.gap, self.inside.tag) = (None, self.inside.tag.and(Some(Content::Moves)));

        for list in self.lists() {
            if is_echo && list.is_echoed_by(written, label.style, was_mention) {
                (list.last, list.last_label) = (Some((written, label.style)), label);
            } else {
                list.take(written, label, line);
            }
        }
    }

    #[inline(never)]
    fn take_event(&mut self, event: Event, place: SourceLine) {
        match event {
            Event::Marker(Marker::ThoughtBegins) => {
                self.close();
                (self.inside.thought, self.ranking.has_thought) = (true, true);
            }
            Event::Marker(Marker::ThoughtEnds) => {
                // An answer may be given before its reasons.
                let best =
                    self.ranking.best.take().filter(|it| self.inside.thought && it.is_tagged());
                *self = Self::new(self.puzzle, self.options);
                (self.ranking.best, self.ranking.has_thought) = (best, true);
            }
            _ if self.inside.thought => {}
            Event::Move(written) => self.take_move(written, false, place),
            Event::Mention(written) => self.take_move(written, true, place),
            Event::Skipped => self.ranking.skip(place.line),
            Event::Plan => {
                if self.current.as_ref().is_some_and(|it| it.is_followed_by(place.label)) {
                    self.inside.plan = Some(place.unreadable(false));
                }
            }
            Event::Unreadable(Damage::Figures)
                if self.expects_drawing() && !place.text.contains(&b'[') =>
            {
                self.ranking.skip(place.line)
            }
            Event::Unreadable(damage) => {
                let is_apart =
                    self.inside.gap.is_some() || self.inside.mentions || self.current.is_none();
                if is_apart && !self.inside.brackets {
                    self.place(false, place);
                }
                for list in self.lists().filter(|list| list.is_sound()) {
                    list.broken = Some(place.unreadable(damage == Damage::Cut));
                }
            }
            Event::Ellipsis if self.inside.gap.is_none() || self.inside.brackets => {
                self.lists().for_each(|list| _ = list.broken.get_or_insert(Break::Ellipsis))
            }
            Event::Ellipsis => self.remark(Cue::Abridged),
            Event::Remark(cue) => {
                let words = if cue == Cue::Comment { Content::Nothing } else { Content::Words };
                (self.inside.tag, self.inside.remark_line) =
                    (self.inside.tag.map(|held| held.max(words)), place.line);
                self.remark(cue);
            }
            Event::Header => self.remark(Cue::None),
            Event::Fence => {
                self.inside.fence = !self.inside.fence;
                self.remark(Cue::None);
            }
            _ if self.options.extract == Extract::All => {}
            Event::ListBegins => self.begin_brackets(place.line),
            Event::ListEnds => self.end_brackets(),
            Event::ListWithdrawn => {
                (self.current, self.fork) = (None, None);
                (self.inside.brackets, self.inside.gap) = (false, None);
            }
            Event::Marker(Marker::AnswerBegins) => {
                // Each move may have its own tag.
                if !self.current.as_ref().is_some_and(|it| it.is_tagged()) {
                    self.close();
                }
                (self.inside.tag, self.inside.gap) = (Some(Content::Nothing), Some(Cue::None));
            }
            Event::Marker(Marker::AnswerEnds) => {
                self.settle();
                if !self.current.as_ref().is_some_and(|it| it.is_tagged()) {
                    self.close();
                }
                self.inside.gap = Some(Cue::None);
                // An answer in words, with no move, withdraws the drafts before it.
                if self.inside.tag.take() == Some(Content::Words) {
                    self.close();
                    (self.ranking.best, self.last_part) = (None, None);
                }
            }
            Event::Marker(marker @ (Marker::BoxBegins | Marker::BoxEnds)) => {
                self.inside.boxed = marker == Marker::BoxBegins;
                self.remark(Cue::None);
            }
        }
    }

    fn remark(&mut self, cue: Cue) {
        if cue == Cue::Abridged && self.inside.gap.is_none() {
            self.lists().for_each(|list| list.trails_off = true);
        }
        // The latest of the telling cues holds.
        self.inside.gap =
            if cue >= Cue::Revision { Some(cue) } else { self.inside.gap.max(Some(cue)) };
    }

    /// The answer. With `allows_none`, a text with no move is an empty list.
    pub fn finish(mut self, allows_none: bool) -> Result<MoveList, ReadError> {
        self.close();
        let allows_none = allows_none || self.puzzle.start() == self.puzzle.goal();
        let none = allows_none.then(|| self.contender(false, 0));
        self.ranking.answer(none, self.puzzle)
    }
}

impl Sink for Selection<'_> {
    #[inline]
    fn is_settled(&self) -> bool {
        let is_long_past =
            |list: &Contender| list.length - list.main.replay.count() > MOST_PAST_FAULT;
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
                && self.current.as_ref().is_some_and(Contender::is_sound)
        });

        let list = match (&mut self.current, &mut self.fork) {
            (Some(current), None) => current,
            (Some(current), Some(fork)) if !current.is_sound() => &mut fork.alone,
            _ => return,
        };
        if self.inside.is_list()
            && let Some((played, last)) = list.flowing().and_then(play)
        {
            (list.length, list.last) = (list.length + played, Some((last, Default::default())));
        }
    }

    #[inline(always)]
    fn take(&mut self, event: Event, place: SourceLine) {
        if let (Event::Move(written), Some(list), None) = (&event, &mut self.current, &self.fork)
            && self.inside.is_list()
            && list.take_alike(written, &place.label, place.line)
        {
            return;
        }
        self.take_event(event, place);
    }
}
