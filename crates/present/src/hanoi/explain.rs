//! `hanoi explain`: the recurrence and its proof, with the puzzle's own figures.

use recrea::Watch;
use recrea::hanoi::{Board, Method, Minimum, Position, Puzzle, Rule, Solution};
use recrea_document::{Align, Block, Cell, Document, Shape, Table, Text, Tone};
use serde::Serialize;

use super::at::abridged;
use super::wording::{self, letter, refusal};
use super::{picture, setting};
use crate::{Answer, Answered, Arg, Audience, Call, Command, Lang, Output, Problem};

pub(super) const COMMAND: Command = Command {
    path: "hanoi explain",
    audience: Audience::Everyone,
    params: &[setting::START, setting::GOAL, setting::BOARD],
    formats: &[],
    examples: &["5", "10 --pegs 4", "4 --rule cyclic"],
    run,
};

/// The table gives this many first heights, then the last two.
const FIRST_HEIGHTS: u32 = 8;

struct Explain<'a> {
    /// The puzzle as it was asked.
    asked: Puzzle,
    /// The same without the largest discs that are already in place.
    puzzle: Puzzle,
    solution: Solution,
    watch: &'a Watch,
}

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    let asked = setting::puzzle(call)?;
    let solution = asked.solve(call.watch()).map_err(refusal)?;
    Ok(Box::new(Explain { puzzle: asked.reduced(), asked, solution, watch: call.watch() }))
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
    fn tower(&self, board: Board, discs: u32, (from, to): (u8, u8)) -> Result<Minimum, Problem> {
        let puzzle =
            || Puzzle::new(board, Position::tower(discs, from)?, Position::tower(discs, to)?);
        puzzle().and_then(|puzzle| puzzle.minimum(self.watch)).map_err(refusal)
    }

    fn count(&self, discs: u32) -> Result<Arg, Problem> {
        Ok(abridged(&self.tower(self.puzzle.board(), discs, self.ends())?.count))
    }

    fn table(&self, lang: Lang) -> Result<Block, Problem> {
        let titles = [say!(lang, "hanoi-explain-discs"), say!(lang, "hanoi-explain-moves")];
        let (mut table, discs) =
            (Table::new(titles.map(|title| (title, Align::Right))), self.discs());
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
    fn stages(&self, lang: Lang) -> Block {
        let ((from, to), discs) = (self.ends(), self.discs().clamp(2, 5) as usize);
        let bridge = 3 - from - to;
        let stage = |(number, upper, largest): (u8, u8, u8)| {
            let pegs = [vec![upper; discs - 1], vec![largest]].concat();
            let (position, mut stage) =
                (Position::from_pegs(pegs).unwrap_or_default(), Document::default());
            let description = say!(lang, "hanoi-position", position = position.to_string());
            let mut picture = picture::position(&position, 3, description);
            let caption = say!(lang, "hanoi-explain-stage", number);
            picture.push(Shape::label(
                (picture.size.0 / 2.0, picture.size.1 + 8.0),
                caption.strong(),
                14.0,
            ));
            picture.size.1 += 22.0;
            stage.figure(picture, Document::default());
            stage
        };
        Block::Beside(
            [(0, from, from), (1, bridge, from), (2, bridge, to), (3, to, to)].map(stage).into(),
        )
    }

    fn doubling(&self, lang: Lang, document: &mut Document) -> Result<(), Problem> {
        let ((from, to), discs) = (self.ends(), self.discs());
        let (bridge, from, to) = (letter(3 - from - to), letter(from), letter(to));
        let (fewer, half, count) = (discs - 1, self.count(discs - 1)?, self.count(discs)?);
        document
            .heading(say!(lang, "hanoi-explain-method"))
            .paragraph(say!(lang, "hanoi-explain-idea"));
        document.push(Block::Steps(vec![
            say!(lang, "hanoi-explain-stage-1", from, bridge),
            say!(lang, "hanoi-explain-stage-2", from, to),
            say!(lang, "hanoi-explain-stage-3", bridge, to),
        ]));
        document.push(self.stages(lang));
        document
            .heading(say!(lang, "hanoi-explain-recurrence"))
            .paragraph(say!(lang, "hanoi-explain-notation"));
        document.push(Block::Formulas(vec![
            "D(1) = 1".into(),
            "D(n + 1) = D(n) + 1 + D(n) = 2 × D(n) + 1".into(),
            say!(lang, "hanoi-explain-here", discs, fewer, half, count = count.clone()),
        ]));
        document.push(self.table(lang)?);
        document
            .heading(say!(lang, "hanoi-explain-induction"))
            .paragraph(say!(lang, "hanoi-explain-claim"));
        document.push(Block::List(vec![
            say!(lang, "hanoi-explain-base"),
            say!(lang, "hanoi-explain-heredity"),
        ]));
        document.push(Block::Formulas(vec![say!(lang, "hanoi-explain-algebra")]));
        document.paragraph(say!(lang, "hanoi-explain-conclusion", discs, count));
        document
            .heading(say!(lang, "hanoi-explain-least"))
            .paragraph(say!(lang, "hanoi-explain-least-why"));
        Ok(())
    }

    /// The recurrence of a board with more pegs, and how it splits this tower.
    fn split(&self, lang: Lang, document: &mut Document) -> Result<(), Problem> {
        let (board, discs) = (self.puzzle.board(), self.discs());
        let parked = self.solution.set_aside();
        let smaller = Board::new(board.pegs() - 1, board.rule()).map_err(refusal)?;
        let (lower, upper) =
            (abridged(&self.tower(smaller, discs - parked, (1, 2))?.count), self.count(parked)?);
        let is_star = self.puzzle.method() == Method::Stockmeyer;
        document.paragraph(if is_star {
            say!(lang, "hanoi-explain-star")
        } else {
            say!(lang, "hanoi-explain-frame")
        });
        document.push(Block::Formulas(vec![match is_star {
            true => say!(lang, "hanoi-explain-star-formula"),
            false => say!(lang, "hanoi-explain-frame-formula"),
        }]));
        let count = self.count(discs)?;
        document.paragraph(say!(lang, "hanoi-explain-split", parked, upper, lower, count));
        document.push(self.table(lang)?).heading(say!(lang, "hanoi-explain-least"));
        document.paragraph(match board.pegs() {
            4 => say!(lang, "hanoi-explain-bousch", star = is_star),
            pegs if discs < pegs.into() => say!(lang, "hanoi-explain-few-discs"),
            _ => say!(
                lang,
                "hanoi-explain-open",
                settled = wording::conjecture(lang, self.solution.minimum()).is_none()
            ),
        });
        Ok(())
    }

    fn other_rule(&self, lang: Lang, document: &mut Document) -> Result<(), Problem> {
        let (from, to) = self.ends();
        let near = self.puzzle.board().allows(from, to);
        let (idea, formulas, proof) = match self.puzzle.method() {
            Method::Linear => (
                say!(lang, "hanoi-explain-row"),
                vec!["L(0) = 0".into(), "L(n + 1) = 3 × L(n) + 2".into()],
                say!(lang, "hanoi-explain-row-proof", near),
            ),
            _ => (
                say!(lang, "hanoi-explain-circle"),
                ["Q(0) = R(0) = 0", "Q(n + 1) = 2 × R(n) + 1", "R(n + 1) = 2 × R(n) + Q(n) + 2"]
                    .map(Text::from)
                    .into(),
                say!(lang, "hanoi-explain-circle-proof", near),
            ),
        };
        if self.puzzle.board().rule() == Rule::Star {
            document.paragraph(say!(lang, "hanoi-explain-small-star"));
        }
        document
            .paragraph(idea)
            .push(Block::Formulas(formulas))
            .paragraph(proof)
            .push(self.table(lang)?);
        document
            .heading(say!(lang, "hanoi-explain-least"))
            .paragraph(say!(lang, "hanoi-explain-forced"));
        Ok(())
    }
}

impl Answer for Explain<'_> {
    fn write_json(&self, out: &mut Output) -> Result<(), Problem> {
        #[derive(Serialize)]
        struct Json<'a> {
            #[serde(flatten)]
            minimum: &'a Minimum,
            method: Method,
        }
        out.json(&Json { minimum: self.solution.minimum(), method: self.puzzle.method() })
    }

    fn document(&self, lang: Lang) -> Result<Document, Problem> {
        let (mut document, method) =
            (Document::titled(say!(lang, "hanoi-explain-title")), self.puzzle.method());
        document.paragraph(wording::task(lang, &self.asked));
        document.paragraph(wording::minimum(lang, self.solution.minimum()));
        if self.discs() < self.asked.start().discs() && method != Method::None {
            document.paragraph(say!(lang, "hanoi-explain-in-place", disc = self.discs()));
        }
        if !matches!(method, Method::None | Method::Doubling) {
            document.heading(say!(lang, "hanoi-explain-method"));
        }
        match method {
            Method::None => {}
            Method::Doubling => self.doubling(lang, &mut document)?,
            Method::Linear | Method::Cyclic => self.other_rule(lang, &mut document)?,
            Method::FrameStewart | Method::Stockmeyer => self.split(lang, &mut document)?,
            Method::Positions => {
                let twice =
                    self.solution.milestones().last().is_some_and(|last| last.to != self.ends().1);
                document.paragraph(say!(lang, "hanoi-explain-positions"));
                document.paragraph(say!(lang, "hanoi-explain-choice", disc = self.discs(), twice));
            }
            _ => {
                document.paragraph(say!(
                    lang,
                    "hanoi-explain-search",
                    pegs = self.puzzle.board().pegs(),
                    discs = self.discs()
                ));
            }
        }
        Ok(document)
    }
}
