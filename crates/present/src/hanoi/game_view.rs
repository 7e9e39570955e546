//! The page's game: it sends the moves so far, and gets back what to show.

use recrea::hanoi::{Board, Game, Puzzle};
use recrea_document::render::{html, svg};
use recrea_document::{Block, Document, Paint, Picture, Point, Shape, Style, Tone};
use serde_json::{Value, json};

use super::hint::Hint;
use super::layout::Layout;
use super::setting;
use super::wording::{self, letter, move_view, refusal, stacks};
use super::{graph, picture, session};
use crate::{Answered, Audience, Call, Command, Lang, ParamSpec, Problem};

pub(super) const COMMAND: Command = Command {
    path: "hanoi game",
    audience: Audience::Page,
    params: &[
        setting::START,
        setting::GOAL,
        setting::BOARD,
        // `moves` is two letters a move; `scene` asks for what no move changes.
        &[
            ParamSpec::option("moves", ""),
            ParamSpec::flag("scene", ""),
            ParamSpec::flag("hint", ""),
        ],
    ],
    formats: &[],
    examples: &[],
    run,
};

pub(super) const MOST_DISCS: u32 = 20;
/// The map draws the positions of this many largest discs; the trail is exact all the same.
const MAPPED_DISCS: u32 = 6;

pub(super) fn puzzle(call: &Call) -> Result<Puzzle, Problem> {
    setting::puzzle_within(call, MOST_DISCS)
}

fn run<'a>(call: &'a Call<'a>) -> Answered<'a> {
    let (puzzle, lang) = (puzzle(call)?, call.lang());
    let (board, mut game) = (puzzle.board(), Game::new(&puzzle));
    let layout = layout(board, puzzle.start().discs());
    let spot = |game: &Game| rounded(layout.point(game.position().pegs()));
    let (mut trail, mut view) = (vec![spot(&game)], json!({}));
    for pair in call.text("moves").unwrap_or_default().as_bytes().as_chunks::<2>().0 {
        let [from, to] = pair.map(|letter| letter.wrapping_sub(b'A'));
        match game.play(from, to) {
            Ok(played) => view["last"] = move_view(played),
            Err(fault) => {
                view["refusal"] = say!(
                    lang,
                    "hanoi-play-refused",
                    reason = wording::fault(fault, board, from, to)
                )
                .to_string()
                .into();
                break;
            }
        }
        trail.push(spot(&game));
    }
    view["count"] = game.count().into();
    view["stacks"] = json!(stacks(&game.position(), board.pegs()));
    view["trail"] = json!(trail);
    if game.is_solved() {
        let minimum = puzzle.minimum(call.watch()).map_err(refusal)?;
        let ending = html::fragment(&session::ending(lang, game.count(), &minimum).into());
        view["ending"] = json!({ "won": minimum.count >= game.count().into(), "html": ending });
    } else if call.has("hint") {
        let hint = Hint::new(game.rest(), call.watch())?;
        let mut words = Document::default();
        words.note(Tone::Accent, hint.advice(lang)).push(Block::List(hint.reasons(lang)));
        view["hint"] =
            json!({ "move": hint.next().map(move_view), "html": html::fragment(&words) });
    }
    if call.has("scene") {
        view["scene"] = scene(call, &puzzle)?;
    }
    Ok(Box::new(view))
}

fn scene(call: &Call, puzzle: &Puzzle) -> Result<Value, Problem> {
    let (lang, board, goal) = (call.lang(), puzzle.board(), puzzle.goal());
    let minimum = puzzle.minimum(call.watch()).map_err(refusal)?;
    let description = say!(lang, "hanoi-position", position = goal.to_string());
    let goal_picture = goal
        .tower_peg()
        .is_none()
        .then(|| svg::element(&picture::position(goal, board.pegs(), description)));
    Ok(json!({
        "task": wording::task(lang, puzzle).to_string(),
        "roles": Vec::from_iter(wording::roles(lang, puzzle).iter().map(ToString::to_string)),
        "minimum": lang.number(&minimum.count),
        "proved": wording::conjecture(lang, &minimum).is_none(),
        "goal": goal_picture,
        "map": (board.pegs() == 3).then(|| svg::element(&map(lang, puzzle))),
    }))
}

fn layout(board: Board, discs: u32) -> Layout {
    Layout::new(board.pegs(), discs, 200.0, 30.0)
}

fn rounded((x, y): Point) -> Point {
    ((x * 10.0).round() / 10.0, (y * 10.0).round() / 10.0)
}

/// Sierpiński's triangle, with a ring round the goal.
fn map(lang: Lang, puzzle: &Puzzle) -> Picture {
    let (board, discs) = (puzzle.board(), puzzle.start().discs());
    let (exact, drawn) = (layout(board, discs), discs.min(MAPPED_DISCS));
    let coarse = layout(board, drawn);
    let mut map = Picture::new(coarse.size, say!(lang, "hanoi-map"));
    let ink = Paint::Strong(Tone::Muted);
    for [from, to] in graph::edges(board, drawn) {
        map.push(Shape::line(
            coarse.point(from.pegs()),
            coarse.point(to.pegs()),
            Style::stroke(ink, 0.8),
        ));
    }
    for position in graph::positions(board, drawn).filter(|_| discs <= 4) {
        map.push(Shape::Circle {
            centre: coarse.point(position.pegs()),
            radius: 2.5,
            style: Style::fill(ink),
        });
    }
    for peg in 0..board.pegs() {
        let (x, y) = coarse.point(&vec![peg; drawn as usize]);
        map.push(Shape::label(
            (x, y + if peg == 0 { -20.0 } else { 20.0 }),
            letter(peg).to_string(),
            16.0,
        ));
    }
    let style = Style::stroke(Paint::Strong(Tone::Good), 2.5);
    map.push(Shape::Circle { centre: exact.point(puzzle.goal().pegs()), radius: 10.0, style });
    map
}
