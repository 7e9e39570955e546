//! The best of the lists that have ended. The choice never looks at whether a list reaches the goal.

use recrea::hanoi::Puzzle;

use super::contender::{Break, Contender, Rank, Standing};
use super::{MoveList, ReadError};

/// How many skipped lines are named.
const NAMED_LINES: usize = 10;

#[derive(Default)]
pub(super) struct Ranking {
    pub best: Option<Contender>,
    /// A list with no move, which is the answer only if there is no other.
    empty: Option<Contender>,
    pub has_thought: bool,
    pub lists: u64,
    skipped: u64,
    skipped_lines: Vec<u64>,
}

impl Ranking {
    pub fn offer(&mut self, mut list: Contender) {
        let Standing { rank, is_mention, is_revision, .. } = list.standing;
        if list.length == 0 && !(list.is_cut() && rank >= Rank::Closed) {
            let is_unreadable =
                |it: &Contender| matches!(it.broken, Some(Break::Unreadable { .. }));
            return self.empty = self.empty.take().filter(is_unreadable).or(Some(list));
        }
        let names_disc = list.last.is_some_and(|(last, _)| last.disc.named().is_some());
        if is_mention && (list.legal_count() == 0 || list.length == 1 && !names_disc) {
            return self.skip(list.first_line);
        }
        self.lists += 1;
        let Some(best) = &mut self.best else { return self.best = Some(list) };
        if is_revision && list.length >= best.length.min(2) {
            list.standing.rank = rank.max(best.standing.rank.min(Rank::Closed));
        }
        if replaces(&list, best) {
            *best = list;
        }
    }

    pub fn skip(&mut self, line: u64) {
        if self.skipped_lines.last() != Some(&line) {
            self.skipped += 1;
            self.skipped_lines.extend((self.skipped_lines.len() < NAMED_LINES).then_some(line));
        }
    }

    /// The best list, or else `otherwise`.
    pub fn answer(
        self,
        otherwise: Option<Contender>,
        puzzle: &Puzzle,
    ) -> Result<MoveList, ReadError> {
        let none = if self.has_thought { ReadError::OnlyThought } else { ReadError::NoMoves };
        let list = self.best.or(self.empty).or(otherwise).ok_or(none)?;
        let moves = list.legal_moves(puzzle);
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
            first_peg: list.main.naming.first_peg,
            first_line: list.first_line,
            drafts: self.lists.saturating_sub(1),
            skipped: self.skipped,
            skipped_lines: self.skipped_lines,
        })
    }
}

/// Whether a later list takes the place of the best so far.
fn replaces(later: &Contender, best: &Contender) -> bool {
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
