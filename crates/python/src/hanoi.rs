//! A game that keeps its state, and scores at the speed of a training loop.

use std::cell::RefCell;

use pyo3::prelude::*;
use recrea::hanoi::{Move, Puzzle};
use recrea_document::render::svg;
use recrea_formats::moves::{Grader, ReadOptions, Setting, WrittenMove};
use recrea_present::hanoi::{fault, picture, puzzle};
use recrea_present::{Arg, msg};

use crate::numbers::to_int;
use crate::request::Request;
use crate::work::{exception, interruptible, language, warn};

/// The disc, and the pegs from 0.
type Triple = (u32, u8, u8);

fn triple(Move { disc, from, to }: Move) -> Triple {
    (disc, from, to)
}

/// The library's game.
#[pyclass(module = "recrea._engine")]
pub struct Game(recrea::hanoi::Game);

#[pymethods]
impl Game {
    #[new]
    fn new(py: Python, request: &Request) -> PyResult<Self> {
        interruptible(py, |watch| {
            Ok(Self(recrea::hanoi::Game::new(&puzzle(&request.call(watch))?)))
        })
    }

    fn play(&mut self, text: &str) -> PyResult<Triple> {
        let refused = |message: recrea_present::Message| exception(&message.into(), language());
        let unreadable = |_| refused(msg!("hanoi-error-move", text = Arg::excerpt(text)));
        let rest = self.0.rest();
        let asked = text.parse::<WrittenMove>().map_err(unreadable)?.on(&rest);
        let played = self.0.propose(asked).map(triple);
        played.map_err(|why| refused(fault(why, rest.board(), asked.from, asked.to)))
    }

    fn undo(&mut self) -> Option<Triple> {
        self.0.undo().map(triple)
    }

    fn legal_moves(&self) -> Vec<Triple> {
        self.0.legal_moves().into_iter().map(triple).collect()
    }

    fn best_moves(&self, py: Python) -> PyResult<Vec<Triple>> {
        let best = interruptible(py, |watch| self.0.best_moves(watch).map_err(Into::into))?;
        Ok(best.into_iter().map(triple).collect())
    }

    fn remaining<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let minimum = interruptible(py, |watch| self.0.remaining(watch).map_err(Into::into))?;
        if minimum.status == recrea::Status::Conjectured {
            warn(py, &msg!("hanoi-conjectured"), language())?;
        }
        to_int(py, &minimum.count)
    }

    fn stacks(&self) -> Vec<Vec<u32>> {
        let rest = self.0.rest();
        (0..rest.board().pegs()).map(|peg| rest.start().stack(peg)).collect()
    }

    fn is_solved(&self) -> bool {
        self.0.is_solved()
    }
}

/// The start of a request's puzzle, as SVG.
#[pyfunction]
pub fn draw_position(py: Python, request: &Request) -> PyResult<String> {
    interruptible(py, |watch| {
        let puzzle = puzzle(&request.call(watch))?;
        let (start, pegs) = (puzzle.start(), puzzle.board().pegs());
        Ok(svg::file(&picture::position(start, pegs, start)))
    })
}

thread_local! {
    /// The last one used, with its `first_peg`. It remembers its minima and the lines it has read.
    static GRADER: RefCell<Option<(Option<u8>, Box<Grader>)>> = const { RefCell::new(None) };
}

/// The score of a text. `None` leaves a setting that is not plainly right to `hanoi grade`.
#[pyfunction]
#[pyo3(signature = (start, reply, *, source=None, to=None, pegs=None, rule="any", first_peg=None))]
#[allow(clippy::too_many_arguments)]
pub fn score(
    py: Python,
    start: String,
    reply: &str,
    source: Option<String>,
    to: Option<String>,
    pegs: Option<u8>,
    rule: &str,
    first_peg: Option<u8>,
) -> PyResult<Option<f64>> {
    let Some(rule) = rule.parse().ok().filter(|_| first_peg < Some(2)) else { return Ok(None) };
    let setting = Setting { start, from: source, to, pegs, rule, first_peg };
    let Ok(puzzle) = setting.puzzle(Puzzle::MAX_DISCS) else { return Ok(None) };
    interruptible(py, |watch| {
        let new = || {
            let options = ReadOptions { first_peg, ..ReadOptions::default() };
            Box::new(Grader::new(Setting::default(), options, watch))
        };
        // Taken out, since a signal handler that runs meanwhile may score too.
        let mut grader = GRADER.take().filter(|it| it.0 == first_peg).map_or_else(new, |it| it.1);
        let score = grader.score(&puzzle, reply);
        GRADER.set(Some((first_peg, grader)));
        Ok(Some(score?))
    })
}
