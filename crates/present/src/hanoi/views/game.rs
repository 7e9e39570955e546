//! The page's game: it sends the moves so far, and gets back what to show.

use recrea::hanoi::{Board, Game, Graph, Puzzle};
use recrea_document::render::{html, svg};
use recrea_document::{Paint, Picture, Point, Shape, Style, Tone};
use serde::Serialize;
use ts_rs::TS;

use super::{MOST_DISCS, MoveView, roles};
use crate::hanoi::hint::Hint;
use crate::hanoi::layout::GraphLayout;
use crate::hanoi::wording::{self, letter};
use crate::hanoi::{picture, session, setting};
use crate::{Call, Lang, Param, ParamSpec, Result, View};

/// Two letters a move.
const MOVES: Param<String> = Param::option("moves", "", |it| it.string()).or("");
/// Asks for what no move changes.
const SCENE: Param = Param::flag("scene", "");
const HINT: Param = Param::flag("hint", "");

pub(super) const PARAMS: &[&[ParamSpec]] =
    &[setting::START, setting::GOAL, setting::BOARD, &[MOVES.spec, SCENE.spec, HINT.spec]];

/// The map draws the positions of this many largest discs; the trail is exact all the same.
const MAPPED_DISCS: u32 = 6;

#[derive(Default, Serialize, TS)]
pub(super) struct GameView {
    count: u64,
    stacks: Vec<Vec<u32>>,
    /// Each position so far, on the map.
    trail: Vec<Point>,
    last: Option<MoveView>,
    /// Why the move after the last is illegal.
    refusal: Option<String>,
    ending: Option<EndingView>,
    hint: Option<HintView>,
    scene: Option<SceneView>,
}

#[derive(Serialize, TS)]
struct EndingView {
    won: bool,
    html: String,
}

#[derive(Serialize, TS)]
struct HintView {
    r#move: Option<MoveView>,
    html: String,
}

#[derive(Serialize, TS)]
struct SceneView {
    task: String,
    roles: Vec<String>,
    minimum: String,
    proved: bool,
    /// A picture of the goal, unless it is a tower.
    goal: Option<String>,
    map: Option<String>,
}

impl View for GameView {
    fn of(call: &Call) -> Result<Self> {
        let (puzzle, lang) = (setting::puzzle_within(call, MOST_DISCS)?, call.lang());
        let (board, mut game) = (puzzle.board(), Game::without_undo(&puzzle));
        let layout = layout(board, puzzle.start().discs());
        let spot = |game: &Game| rounded(layout.point(game.position().pegs()));
        let mut view = Self { trail: vec![spot(&game)], ..Self::default() };
        for pair in MOVES.get(call)?.as_bytes().as_chunks::<2>().0 {
            let [from, to] = pair.map(|letter| letter.wrapping_sub(b'A'));
            match game.play(from, to) {
                Ok(played) => view.last = Some(played.into()),
                Err(fault) => {
                    let reason = wording::fault(fault, board, from, to);
                    view.refusal = Some(say!(lang, "hanoi-play-refused", reason).to_string());
                    break;
                }
            }
            view.trail.push(spot(&game));
        }
        (view.count, view.stacks) = (game.count(), game.position().stacks(board.pegs()));
        if game.is_solved() {
            let minimum = puzzle.minimum(call.watch())?;
            let html = html::fragment(&session::ending(lang, game.count(), &minimum).into());
            view.ending =
                Some(EndingView { won: minimum.is_met_by(game.count()) != Some(false), html });
        } else if HINT.is_given(call) {
            let hint = Hint::new(game.rest(), call.watch())?;
            let html = html::fragment(&hint.words(lang));
            view.hint = Some(HintView { r#move: hint.next().map(Into::into), html });
        }
        view.scene = SCENE.is_given(call).then(|| scene(call, &puzzle)).transpose()?;
        Ok(view)
    }
}

fn scene(call: &Call, puzzle: &Puzzle) -> Result<SceneView> {
    let (lang, board, goal) = (call.lang(), puzzle.board(), puzzle.goal());
    let minimum = puzzle.minimum(call.watch())?;
    let description = say!(lang, "hanoi-position", position = goal.to_string());
    let goal_picture = || svg::element(&picture::position(goal, board.pegs(), description));
    let graph =
        Graph::new(board, goal.discs().min(MAPPED_DISCS)).ok().filter(|_| board.pegs() == 3);
    Ok(SceneView {
        task: wording::task(lang, puzzle).to_string(),
        roles: roles(lang, puzzle),
        minimum: lang.number(&minimum.count),
        proved: wording::conjecture(&minimum).is_none(),
        goal: goal.tower_peg().is_none().then(goal_picture),
        map: graph.map(|graph| svg::element(&map(lang, puzzle, graph))),
    })
}

fn layout(board: Board, discs: u32) -> GraphLayout {
    GraphLayout::new(board.pegs(), discs, 200.0, 30.0)
}

fn rounded((x, y): Point) -> Point {
    ((x * 10.0).round() / 10.0, (y * 10.0).round() / 10.0)
}

/// Sierpiński's triangle, with a ring round the goal.
fn map(lang: Lang, puzzle: &Puzzle, graph: Graph) -> Picture {
    let (board, discs) = (puzzle.board(), puzzle.start().discs());
    let (exact, drawn) = (layout(board, discs), discs.min(MAPPED_DISCS));
    let coarse = layout(board, drawn);
    let mut map = Picture::new(coarse.size, say!(lang, "hanoi-map"));
    let ink = Paint::Strong(Tone::Muted);
    for edge in graph.edges() {
        let [from, to] = edge.map(|position| coarse.point(position.pegs()));
        map.push(Shape::line(from, to, Style::stroke(ink, 0.8)));
    }
    for position in graph.positions().filter(|_| discs <= 4) {
        map.push(Shape::circle(coarse.point(position.pegs()), 2.5, Style::fill(ink)));
    }
    for peg in 0..board.pegs() {
        let (x, y) = coarse.point(&vec![peg; drawn as usize]);
        let y = y + if peg == 0 { -20.0 } else { 20.0 };
        map.push(Shape::label((x, y), letter(peg).to_string(), 16.0));
    }
    let style = Style::stroke(Paint::Strong(Tone::Good), 2.5);
    map.push(Shape::Circle { centre: exact.point(puzzle.goal().pegs()), radius: 10.0, style });
    map
}
