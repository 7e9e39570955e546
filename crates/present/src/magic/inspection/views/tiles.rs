//! The page's opening puzzle: place the tiles 1 to n² so that every line has the same sum.

use recrea::magic::{LineTotal, Operation, TileBoard, TileHint, TileReason};
use recrea_formats::cell::Style;
use serde::Serialize;
use ts_rs::TS;

use super::line_totals::LineTotalView;
use crate::shared::{NumberStyle, lines};
use crate::{Call, Lang, Param, Result, View};

/// The tiles in reading order, apart by commas, with 0 for an empty cell.
pub(super) const CELLS: Param<TileBoard> = Param::option("cells", "", |it| {
    let tiles: Option<Vec<i64>> = it.text.split(',').map(|tile| tile.parse().ok()).collect();
    Ok(tiles.as_deref().and_then(TileBoard::new).ok_or_else(|| msg!("magic-tiles-unreadable"))?)
});
pub(super) const HINT: Param = Param::flag("hint", "");

#[derive(Serialize, TS)]
pub(super) struct TilesView {
    goal: String,
    why: String,
    lines: Vec<LineTotalView>,
    status: String,
    won: bool,
    hint: Option<TileHintView>,
}

#[derive(Serialize, TS)]
struct TileHintView {
    cell: usize,
    /// The tile that the cell should hold, or 0 for none.
    tile: i64,
    text: String,
}

impl View for TilesView {
    fn of(call: &Call) -> Result<Self> {
        let (board, lang) = (CELLS.get(call)?, call.lang());
        let (order, constant, totals) = (board.order(), board.constant(), board.line_totals());
        let (count, left) = (order * order, board.left());
        let numbers = NumberStyle { style: &Style::default(), operation: Operation::Add, lang };
        let right = totals.iter().filter(|line| line.is_right).count();
        let won = right == totals.len();
        let status = match totals.iter().find(|line| line.is_full && !line.is_right) {
            _ if won => msg!("magic-tiles-won", constant, order),
            Some(LineTotal { line, total: Some(total), .. }) => {
                let (line, total) = (lines::label(*line), numbers.value(total));
                msg!("magic-tiles-wrong", line, total, constant)
            }
            _ if left == count => msg!("magic-tiles-start"),
            _ => msg!("magic-tiles-going", left, right, lines = totals.len()),
        };
        let hint = HINT.is_given(call).then(|| board.hint(call.watch())).transpose()?.flatten();
        let total = constant * order as i64;
        let why = say!(lang, "magic-tiles-why", count, total, order, constant);
        Ok(Self {
            goal: say!(lang, "magic-tiles-goal", count, constant).to_string(),
            why: why.to_string(),
            lines: totals.iter().map(|line| LineTotalView::new(line, numbers)).collect(),
            status: lang.say(&status).to_string(),
            won,
            hint: hint.map(|hint| TileHintView::new(hint, &board, lang)),
        })
    }
}

impl TileHintView {
    fn new(TileHint { place, tile, reason }: TileHint, board: &TileBoard, lang: Lang) -> Self {
        let (order, constant) = (board.order(), board.constant());
        let is_taken_back = matches!(reason, TileReason::OnlyObstacle | TileReason::Obstacle);
        let words = match reason {
            TileReason::Centre => msg!("magic-tiles-centre"),
            TileReason::Forced(line, sum) => {
                msg!("magic-tiles-forced", line = lines::phrase(line), sum, constant, tile)
            }
            TileReason::Possible => {
                msg!("magic-tiles-try", tile, place = lines::place(place), small = order == 3)
            }
            _ => msg!("magic-tiles-take-back", tile, enough = reason == TileReason::OnlyObstacle),
        };
        let tile = if is_taken_back { 0 } else { tile };
        Self { cell: place.0 * order + place.1, tile, text: lang.say(&words).to_string() }
    }
}
