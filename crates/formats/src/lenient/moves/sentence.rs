//! The items of one line in turn: what the words before a move, or a clause, make of it.

use super::brackets;
use super::item::{self, Form, Peg, WrittenMove};
use super::line::{Damage, Event};
use super::token::{Cue, Token, Token::*, has_any};

/// What comes before an item in its sentence.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Lead {
    #[default]
    Nothing,
    /// Words and a colon.
    Title,
    Prose,
}

/// What a line has said so far.
#[derive(Default)]
pub(super) struct Sentence<'a> {
    pub lead: Lead,
    /// The last words of the lead.
    title: &'a [Token],
    pub cue: Cue,
    pub last: Option<WrittenMove>,
}

impl<'a> Sentence<'a> {
    pub fn next_item(&mut self, tokens: &'a [Token]) -> &'a [Token] {
        let item = skip_gap(tokens);
        if tokens[..tokens.len() - item.len()].contains(&Dot) {
            (self.lead, self.title) = (Lead::Nothing, &[]);
        }
        item
    }

    /// Whether the title says that moves follow it.
    pub fn announces(&self) -> bool {
        let end = &self.title[self.title.len().saturating_sub(2)..];
        has_any(end, &[List, Verb, Cue(Cue::Answer)]) && !self.title.contains(&Discs)
    }

    pub fn shows_state(&self) -> bool {
        self.title.contains(&State) && !has_any(self.title, &[List, Cue(Cue::Answer)])
    }

    fn is_bare(&self) -> bool {
        self.last.is_none_or(|it| it.form == Form::Bare)
    }

    /// The move that an item starts with, and its tail.
    pub fn leading_move(&self, item: &'a [Token]) -> Option<(WrittenMove, &'a [Token])> {
        let may_be_bare = self.lead != Lead::Prose && self.is_bare();
        item::leading(item)
            .filter(|&(it, tail)| it.form != Form::Bare || may_be_bare && may_follow_bare(it, tail))
    }

    pub fn take_move(&mut self, written: WrittenMove, item: &[Token], tail: &[Token]) -> Event {
        let goes_on = item::leading(skip_gap(tail)).is_some();
        let is_titled = written.form == Form::Sentence && self.cue != Cue::Comment;
        if self.lead == Lead::Title && (goes_on || is_titled || self.announces()) {
            self.lead = Lead::Nothing;
        }
        // `A -> B -> C` is a path.
        if matches!(tail, [Arrow | To, Letter(_) | Number(_), ..]) && tail.get(2) != Some(&Colon) {
            let is_item = self.lead == Lead::Nothing && item.iter().all(|it| !it.is_prose());
            return if is_item {
                Event::Unreadable(Damage::Garbled)
            } else {
                Event::Remark(self.cue)
            };
        }
        let is_sure = match written.form {
            Form::Loose => false,
            Form::Joined => goes_on || tail.first().is_none_or(|it| !it.is_prose() && *it != To),
            Form::Bare | Form::Sentence => true,
        };
        self.last = Some(written);
        let is_sure = is_sure && self.lead == Lead::Nothing && written.from != Peg::OfDisc;
        if is_sure { Event::Move(written) } else { Event::Mention(written) }
    }

    /// `is_figures` says that the line has nothing but numbers.
    pub fn take_clause(&mut self, clause: &'a [Token], after: &[Token], is_figures: bool) -> Event {
        let (has_colon, is_first) = (after.first() == Some(&Colon), self.lead == Lead::Nothing);
        if clause.iter().all(|it| matches!(it, Verb | Step | Number(_)))
            && (has_colon || clause != [Verb])
        {
            let is_damage = is_figures && is_first && self.is_bare();
            return if is_damage { Event::Unreadable(Damage::Figures) } else { Event::Skipped };
        }
        let is_item = self.is_bare() || clause.len() > 1 || after.is_empty();
        if is_item && !has_colon && (is_first || self.announces()) && item::resembles_move(clause) {
            return Event::Unreadable(match clause {
                [Verb, .., From | To | PegWord]
                | [Verb, .., From, _]
                | [Verb, .., From, PegWord, _] => Damage::Cut,
                _ => Damage::Garbled,
            });
        }
        // An answer that goes on in words, or is a count, announces no list.
        let is_comment =
            !has_colon && (self.cue == Cue::Answer || matches!(clause, [Number(_), List]));
        self.cue = if is_comment { Cue::Comment } else { self.cue.max(cue_of(clause, after)) };
        self.lead = if has_colon || self.cue == Cue::Answer { Lead::Title } else { Lead::Prose };
        self.title = &clause[clause.len().saturating_sub(16)..];
        Event::Remark(self.cue)
    }
}

/// Passes what stands between two items, their numbers included.
fn skip_gap(mut tokens: &[Token]) -> &[Token] {
    loop {
        tokens = match tokens {
            [Comma | Semicolon | Pipe | Dot | And | Colon | Dash | Close(_), rest @ ..] => rest,
            [Step | Verb, Number(_), Colon | Dot, rest @ ..]
            | [Step, Number(_), rest @ ..]
            | [Number(_), Dot | Close(_) | Colon, rest @ ..]
                if !rest.is_empty() =>
            {
                rest
            }
            _ => return tokens,
        };
    }
}

/// Passes what a move says of itself: `(the largest)`, `: [[3], [2], [1]]`, `# now B is free`.
pub(super) fn skip_gloss(mut tail: &[Token], is_tuple: bool) -> &[Token] {
    while matches!(tail, [Open(_), ..]) && !(is_tuple && item::leading(tail).is_some()) {
        tail = brackets::skip_group(tail);
    }
    match tail {
        [Comment, ..] => &[],
        [Ellipsis, rest @ ..] => rest,
        [Arrow, Open(_), ..] if is_tuple && brackets::skip_position(&tail[1..]).is_none() => {
            &tail[1..]
        }
        [Colon | Dash | Arrow | To, ..] => {
            &tail[tail.iter().position(|it| matches!(it, Dot | Semicolon)).unwrap_or(tail.len())..]
        }
        [Pipe, Open(_), ..] => &[],
        [Pipe, rest @ ..] if item::leading(rest).is_none_or(|(next, _)| next.is_figures()) => &[],
        [first, ..] if first.is_prose() || *first == Symbol => split_clause(tail).1,
        _ => tail,
    }
}

/// Two pegs with nothing to join them are a move only where no prose goes on from them.
fn may_follow_bare(written: WrittenMove, tail: &[Token]) -> bool {
    let next = skip_gap(tail);
    match (tail, next) {
        ([Colon, ..], _) => false,
        ([Symbol | Word] | [Symbol, Symbol] | [Word, Dot], _) => !written.is_figures(),
        ([Pipe, ..], _) | (_, [] | [Open(_) | Comment | Ellipsis, ..]) => true,
        _ => {
            item::leading(next).is_some()
                || next.iter().all(|it| it.is_value() || it.is_separator())
        }
    }
}

/// A clause ends at a sign, or where it mentions a move.
pub(super) fn split_clause(tokens: &[Token]) -> (&[Token], &[Token]) {
    let ends = |&index: &usize| match tokens[index] {
        And | Colon | Comment | Dot | Open(_) => true,
        Verb | DiscWord | From | Letter(_) | Number(_) | Pair(..) => {
            let before = &tokens[index.saturating_sub(8)..index];
            let is_answer = before.contains(&Cue(Cue::Answer));
            before.iter().any(|it| matches!(it, Talk | Word | Cue(_)))
                && !has_any(before, &[Discs, Not, PegWord])
                && item::leading(&tokens[index..])
                    .is_some_and(|(written, _)| is_answer || written.form >= Form::Joined)
        }
        token => token.is_separator(),
    };
    tokens.split_at((1..tokens.len()).find(ends).unwrap_or(tokens.len()))
}

/// What a remark says of the moves that come after it.
fn cue_of(clause: &[Token], after: &[Token]) -> Cue {
    let cue = |(index, token): (usize, &Token)| match (token, &clause[index + 1..]) {
        (Cue(Cue::Answer), [] | [Talk]) if after.first() != Some(&Dot) => Cue::Answer,
        (Cue(Cue::Answer), _) => Cue::None,
        (Cue(cue), _) => *cue,
        (Ellipsis, _) => Cue::Abridged,
        (Discs, _) => Cue::Introduction,
        _ => Cue::None,
    };
    let placed = match (clause, after) {
        (_, [Colon]) => Cue::Introduction,
        // The first words of a move.
        (
            [Verb]
            | [Verb, DiscWord]
            | [Verb, DiscWord, Number(_)]
            | [Verb, DiscWord, Number(_), Word],
            [],
        ) => Cue::Abridged,
        _ => Cue::None,
    };
    clause.iter().enumerate().map(cue).fold(placed, Cue::max)
}
