//! The page's opening puzzle: place the tiles 1 to n² so that every line has the same sum.

use recrea::magic::{Line, Operation, Place, Square, Value, ValuePuzzle};
use recrea_formats::cell::Style;
use serde_json::json;

use super::sums::{self, Tally};
use crate::magic::line;
use crate::magic::value::Pen;
use crate::{Answered, Audience, Call, Command, Message, ParamSpec, Problem};

pub(super) const COMMAND: Command = Command {
    path: "magic tiles",
    audience: Audience::Page,
    // `cells` lists the tiles in reading order, apart by commas, with 0 for an empty cell.
    params: &[&[ParamSpec::option("cells", "").verbatim(), ParamSpec::flag("hint", "")]],
    formats: &[],
    examples: &[],
    run,
};

type Board = Square<Option<i64>>;
/// A cell, the tile that it should hold (0 for none), and why.
type Hint = (Place, i64, Message);

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    let board = call.text("cells").and_then(board).ok_or_else(|| msg!("magic-tiles-unreadable"))?;
    let (lang, count) = (call.lang(), board.cells().len() as i64);
    let constant = constant(&board);
    let pen = Pen { style: &Style::default(), operation: Operation::Add, lang };
    let tallies = sums::tallies(&board.map(|tile| tile.map(Value::from)), pen);

    let target = Value::from(constant);
    let full = || tallies.iter().filter(|tally| tally.blanks == 0);
    let right = full().filter(|tally| tally.total.as_ref() == Some(&target)).count();
    let won = right == tallies.len();
    let left = board.cells().iter().filter(|tile| tile.is_none()).count();
    let status = match full().find(|tally| tally.total.as_ref() != Some(&target)) {
        _ if won => msg!("magic-tiles-won", constant = constant, order = board.order()),
        Some(Tally { line, total: Some(total), .. }) => {
            let (line, total) = (line::label(*line), pen.value(total));
            msg!("magic-tiles-wrong", line = line, total = total, constant = constant)
        }
        _ if left as i64 == count => msg!("magic-tiles-start"),
        _ => msg!("magic-tiles-going", left = left, right = right, lines = tallies.len()),
    };
    let hint = (call.has("hint") && !won).then(|| hint(&board, call)).transpose()?;
    let (total, order) = (constant * board.order() as i64, board.order());
    let why =
        msg!("magic-tiles-why", count = count, total = total, order = order, constant = constant);
    Ok(Box::new(json!({
        "goal": say!(lang, "magic-tiles-goal", count = count, constant = constant).to_string(),
        "why": lang.say(&why).to_string(),
        "lines": sums::view(&tallies, Some(&target), pen),
        "status": lang.say(&status).to_string(),
        "won": won,
        "hint": hint.map(|((r, c), tile, words)| {
            json!({ "cell": r * order + c, "tile": tile, "text": lang.say(&words).to_string() })
        }),
    })))
}

/// A board of order 3 or 4 that uses no tile twice.
fn board(typed: &str) -> Option<Board> {
    let tiles: Vec<i64> =
        typed.split(',').take(17).map(|t| t.parse().ok()).collect::<Option<_>>()?;
    let is_fair = |(at, tile): (usize, &i64)| {
        *tile == 0 || ((1..=tiles.len() as i64).contains(tile) && !tiles[..at].contains(tile))
    };
    let board = Square::from_cells(tiles.iter().map(|&tile| (tile > 0).then_some(tile)).collect())?;
    (board.order() >= 3 && tiles.iter().enumerate().all(is_fair)).then_some(board)
}

fn constant(board: &Board) -> i64 {
    let n = board.order() as i64;
    n * (n * n + 1) / 2
}

fn solve(board: &Board, call: &Call) -> Result<Option<Square>, Problem> {
    let puzzle = ValuePuzzle::additive(board, 1..=board.cells().len() as i64);
    Ok(puzzle.map_err(|_| msg!("magic-tiles-unreadable"))?.find(call.watch())?)
}

fn hint(board: &Board, call: &Call) -> Result<Hint, Problem> {
    let (n, constant) = (board.order(), constant(board));
    if n == 3 && board[(1, 1)] != Some(5) {
        return Ok(((1, 1), 5, msg!("magic-tiles-centre")));
    }
    let Some(solution) = solve(board, call)? else { return take_back(board, call) };
    let blanks = |line: &Line| board.line(*line).filter(|tile| tile.is_none()).count();
    let nearest = Line::all(n).filter(|line| blanks(line) > 0).min_by_key(blanks);
    let nearest = nearest.unwrap_or(Line::Diagonal);
    let place = nearest.places(n).find(|&place| board[place].is_none()).unwrap_or_default();
    let (tile, sum) = (solution[place], board.line(nearest).flatten().sum::<i64>());
    let words = match blanks(&nearest) {
        1 => {
            let line = line::phrase(nearest);
            msg!("magic-tiles-forced", line = line, sum = sum, constant = constant, tile = tile)
        }
        _ => {
            let place = line::place(place);
            msg!("magic-tiles-try", tile = tile, place = place, small = n == 3)
        }
    };
    Ok((place, tile, words))
}

/// A tile that stands in the way of every solution, given those before it.
fn take_back(board: &Board, call: &Call) -> Result<Hint, Problem> {
    let n = board.order();
    let places = (0..n * n).map(|at| (at / n, at % n));
    let mut placed: Vec<(Place, i64)> = places.filter_map(|at| Some((at, board[at]?))).collect();
    // The 5 at the centre is never the one to blame.
    placed.sort_by_key(|&(place, _)| n != 3 || place != (1, 1));
    let told = |(place, tile): (Place, i64), enough: bool| {
        (place, 0, msg!("magic-tiles-take-back", tile = tile, enough = enough))
    };
    for &(place, tile) in placed.iter().rev() {
        let mut without = board.clone();
        without[place] = None;
        if solve(&without, call)?.is_some() {
            return Ok(told((place, tile), true));
        }
    }
    let mut kept: Board = board.map(|_| None);
    for &(place, tile) in &placed {
        kept[place] = Some(tile);
        if solve(&kept, call)?.is_none() {
            return Ok(told((place, tile), false));
        }
    }
    Err(msg!("magic-tiles-unreadable").into())
}
