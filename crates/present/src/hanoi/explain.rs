//! `hanoi explain`: the recurrence and its proof, with the puzzle's own figures.

use recrea::Watch;
use recrea::hanoi::{Board, Method, Minimum, Position, Puzzle, Rule, Solution};
use recrea_document::{Align, Block, Cell, Document, Shape, Table, Tone};
use serde::Serialize;

use super::wording::{self, abridged, letter};
use super::{picture, setting};
use crate::{Arg, Call, Command, Format, Lang, Output, Result};

pub(super) const COMMAND: Command = Command::new("hanoi explain", run)
    .taking(&[setting::START, setting::GOAL, setting::BOARD])
    .examples(&["5", "10 --pegs 4", "4 --rule cyclic"]);

/// The table gives this many first heights, then the last two.
const FIRST_HEIGHTS: u32 = 8;

#[derive(Serialize)]
struct ExplainJson<'a> {
    #[serde(flatten)]
    minimum: &'a Minimum,
    method: Method,
}

fn run(call: &Call, out: &mut Output) -> Result {
    let (asked, lang, watch) = (setting::puzzle(call)?, call.lang(), call.watch());
    let (solution, method) = (&asked.solve(watch)?, asked.method());
    if out.format == Format::Json {
        return out.json(&ExplainJson { minimum: solution.minimum(), method });
    }
    let explain = Explain { puzzle: asked.reduced(), solution, lang, watch };
    let (discs, pegs) = (explain.discs(), asked.board().pegs());
    let mut document = Document::titled(say!(lang, "hanoi-explain-title"));
    document.paragraph(wording::task(lang, &asked));
    document.paragraph(wording::minimum(lang, solution.minimum()));
    if method == Method::None {
        return out.show(document);
    }
    if discs < asked.start().discs() {
        document.paragraph(say!(lang, "hanoi-explain-in-place", disc = discs));
    }
    document.heading(say!(lang, "hanoi-explain-method"));
    document.append(match method {
        Method::Doubling => explain.doubling()?,
        Method::Linear | Method::Cyclic => explain.other_rule()?,
        Method::FrameStewart | Method::Stockmeyer => explain.split()?,
        Method::Positions => explain.positions(),
        _ => say!(lang, "hanoi-explain-search", pegs, discs).into(),
    });
    out.show(document)
}

struct Explain<'a> {
    /// Without the largest discs that are already in place.
    puzzle: Puzzle,
    solution: &'a Solution,
    lang: Lang,
    watch: &'a Watch,
}

impl Explain<'_> {
    fn discs(&self) -> u32 {
        self.puzzle.start().discs()
    }

    /// The pegs that the largest moving disc leaves and reaches.
    fn ends(&self) -> (u8, u8) {
        let last = |position: &Position| position.pegs().last().copied().unwrap_or_default();
        (last(self.puzzle.start()), last(self.puzzle.goal()))
    }

    /// The minimum for a tower of another height, on this board or another.
    fn tower(&self, board: Board, discs: u32, (from, to): (u8, u8)) -> Result<Minimum> {
        let [start, goal] = [from, to].map(|peg| Position::tower(discs, peg));
        Ok(Puzzle::new(board, start?, goal?)?.minimum(self.watch)?)
    }

    fn count(&self, discs: u32) -> Result<Arg> {
        Ok(abridged(&self.tower(self.puzzle.board(), discs, self.ends())?.count))
    }

    fn table(&self) -> Result<Block> {
        let (lang, discs) = (self.lang, self.discs());
        let titles = [say!(lang, "hanoi-explain-discs"), say!(lang, "hanoi-explain-moves")];
        let mut table = Table::new(titles.map(|title| (title, Align::Right)));
        let heights =
            (1..=discs.max(4)).filter(|&height| height <= FIRST_HEIGHTS || height + 2 >= discs);
        for height in heights {
            if height + 2 == discs && height > FIRST_HEIGHTS + 1 {
                table.row(["⋮", "⋮"]);
                continue;
            }
            let tone = if height == discs { Tone::Accent } else { Tone::Plain };
            let count = say!(lang, "hanoi-value", value = self.count(height)?);
            table.row([Cell::toned(lang.number(height), tone), Cell::toned(count, tone)]);
        }
        Ok(Block::Table(table))
    }

    /// The tower before and after each of the three stages, where pictures can be shown.
    fn stages(&self) -> Block {
        let ((from, to), discs) = (self.ends(), self.discs().clamp(2, 5) as usize);
        let bridge = 3 - from - to;
        let stage = |(number, upper, largest): (u8, u8, u8)| {
            let pegs = [vec![upper; discs - 1], vec![largest]].concat();
            let position = Position::from_pegs(pegs).unwrap_or_default();
            let description = say!(self.lang, "hanoi-position", position = position.to_string());
            let mut picture = picture::position(&position, 3, description);
            let caption = say!(self.lang, "hanoi-explain-stage", number).strong();
            picture.push(Shape::label((picture.size.0 / 2.0, picture.size.1 + 8.0), caption, 14.0));
            picture.size.1 += 22.0;
            Block::figure(picture, Document::default()).into()
        };
        let stages = [(0, from, from), (1, bridge, from), (2, bridge, to), (3, to, to)];
        Block::Beside(stages.map(stage).into())
    }

    fn doubling(&self) -> Result<Document> {
        let (lang, (from, to), discs) = (self.lang, self.ends(), self.discs());
        let [bridge, from, to] = [3 - from - to, from, to].map(letter);
        let (fewer, half, count) = (discs - 1, self.count(discs - 1)?, self.count(discs)?);
        let (base, heredity) =
            (say!(lang, "hanoi-explain-base"), say!(lang, "hanoi-explain-heredity"));
        Ok(Document::from([
            say!(lang, "hanoi-explain-idea").into(),
            Block::Steps(vec![
                say!(lang, "hanoi-explain-stage-1", from, bridge),
                say!(lang, "hanoi-explain-stage-2", from, to),
                say!(lang, "hanoi-explain-stage-3", bridge, to),
            ]),
            self.stages(),
            Block::Heading(2, say!(lang, "hanoi-explain-recurrence")),
            say!(lang, "hanoi-explain-notation").into(),
            Block::Formulas(vec![
                "D(1) = 1".into(),
                "D(n + 1) = D(n) + 1 + D(n) = 2 × D(n) + 1".into(),
                say!(lang, "hanoi-explain-here", discs, fewer, half, count = count.clone()),
            ]),
            self.table()?,
            Block::Heading(2, say!(lang, "hanoi-explain-induction")),
            say!(lang, "hanoi-explain-claim").into(),
            Block::List(vec![base, heredity]),
            Block::Formulas(vec![say!(lang, "hanoi-explain-algebra")]),
            say!(lang, "hanoi-explain-conclusion", discs, count).into(),
            Block::Heading(2, say!(lang, "hanoi-explain-least")),
            say!(lang, "hanoi-explain-least-why").into(),
        ]))
    }

    /// The recurrence of a board with more pegs, and how it splits this tower.
    fn split(&self) -> Result<Document> {
        let (lang, board, discs) = (self.lang, self.puzzle.board(), self.discs());
        let (parked, star) =
            (self.solution.set_aside(), self.puzzle.method() == Method::Stockmeyer);
        let smaller = Board::new(board.pegs() - 1, board.rule())?;
        let lower = abridged(&self.tower(smaller, discs - parked, (1, 2))?.count);
        let (upper, count) = (self.count(parked)?, self.count(discs)?);
        let (idea, formula) = match star {
            true => (msg!("hanoi-explain-star"), msg!("hanoi-explain-star-formula")),
            false => (msg!("hanoi-explain-frame"), msg!("hanoi-explain-frame-formula")),
        };
        let settled = wording::conjecture(self.solution.minimum()).is_none();
        let why = match board.pegs() {
            4 => msg!("hanoi-explain-bousch", star),
            pegs if discs < pegs.into() => msg!("hanoi-explain-few-discs"),
            _ => msg!("hanoi-explain-open", settled),
        };
        Ok(Document::from([
            lang.say(&idea).into(),
            Block::Formulas(vec![lang.say(&formula)]),
            say!(lang, "hanoi-explain-split", parked, upper, lower, count).into(),
            self.table()?,
            Block::Heading(2, say!(lang, "hanoi-explain-least")),
            lang.say(&why).into(),
        ]))
    }

    fn other_rule(&self) -> Result<Document> {
        let (lang, board, (from, to)) = (self.lang, self.puzzle.board(), self.ends());
        let near = board.allows(from, to);
        let (idea, formulas, proof) = match self.puzzle.method() {
            Method::Linear => (
                say!(lang, "hanoi-explain-row"),
                &["L(0) = 0", "L(n + 1) = 3 × L(n) + 2"][..],
                say!(lang, "hanoi-explain-row-proof", near),
            ),
            _ => (
                say!(lang, "hanoi-explain-circle"),
                &["Q(0) = R(0) = 0", "Q(n + 1) = 2 × R(n) + 1", "R(n + 1) = 2 × R(n) + Q(n) + 2"][..],
                say!(lang, "hanoi-explain-circle-proof", near),
            ),
        };
        let mut document = Document::default();
        if board.rule() == Rule::Star {
            document.paragraph(say!(lang, "hanoi-explain-small-star"));
        }
        let formulas = Block::Formulas(formulas.iter().map(|&it| it.into()).collect());
        document.paragraph(idea).push(formulas).paragraph(proof).push(self.table()?);
        document.heading(say!(lang, "hanoi-explain-least"));
        document.paragraph(say!(lang, "hanoi-explain-forced"));
        Ok(document)
    }

    fn positions(&self) -> Document {
        let twice = self.solution.milestones().last().is_some_and(|last| last.to != self.ends().1);
        let choice = say!(self.lang, "hanoi-explain-choice", disc = self.discs(), twice);
        Document::from([say!(self.lang, "hanoi-explain-positions").into(), choice.into()])
    }
}
