//! `magic-build`.

use recrea::exercise::{GapMark, SquareToBuild};
use recrea::magic::{BuildAction, Line, LuxLetter, Method, Offset, Stride};
use recrea_document::{
    Block, Cell, Document, Paint, Panel, Picture, Shape, Spread, Style, Text, Tone,
};

use super::square::grid;
use super::{ALL_DONE, Assignment, ExerciseWords, Voice};
use crate::Choice;
use crate::shared::lines;

/// The side of a cell of Bachet's diamond.
const DIAMOND_CELL: f64 = 34.0;

pub(super) struct BuildWords<'a>(pub &'a SquareToBuild, pub Voice);

fn name(letter: LuxLetter) -> &'static str {
    match letter {
        LuxLetter::L => "L",
        LuxLetter::U => "U",
        LuxLetter::X => "X",
    }
}

impl BuildWords<'_> {
    fn why(&self, action: &BuildAction) -> Text {
        let why = Choice(match *action {
            BuildAction::Walk(Stride::Advance { wraps: true, .. }) => "wrap",
            BuildAction::Walk(Stride::Blocked { .. }) => "blocked",
            BuildAction::Slant(_) => "slant",
            BuildAction::Slide { .. } => "slide",
            BuildAction::OddRun => "odd",
            BuildAction::EvenRun => "even",
            BuildAction::Count => "count",
            BuildAction::Swap => "swap",
            BuildAction::Tile { letter, .. } => name(letter),
            _ => "advance",
        });
        say!(self.1, "worksheet-build-why", why)
    }

    fn sum(&self) -> Text {
        let row = Text::join(self.0.solution.line(Line::Row(0)).map(i64::to_string), " + ");
        let working = row + " = " + Text::from(self.0.constant.to_string()).strong();
        let (operation, line) = (Choice("add"), lines::phrase(Line::Row(0)));
        say!(self.1, "worksheet-step-full-line", operation, line, working)
    }

    fn shaded(&self, place: (usize, usize), text: impl Into<Text>) -> Cell {
        Cell::toned(text, if self.0.is_set_apart(place) { Tone::Muted } else { Tone::Plain })
    }

    /// Bachet's diamond, with the given numbers and so many more, where they are first written.
    /// Where no picture goes it is a grid, with dots outside it.
    fn diamond(&self, more: usize) -> Document {
        let (order, size) = (self.0.grid.order() as isize, (DIAMOND_CELL, DIAMOND_CELL));
        let last = self.0.first + (self.0.grid.cells().iter().flatten().count() + more) as i64;
        let at = |(row, column): Offset, inset: f64| {
            [column, row].map(|it| 1.0 + DIAMOND_CELL * ((it + order / 2) as f64 + inset)).into()
        };
        let side = 2.0 + DIAMOND_CELL * (2 * order - 1) as f64;
        let mut picture = Picture::new((side, side), say!(self.1, "magic-method-bachet"));
        let span = 2 * order as usize - 1;
        let mut table = vec![vec![Cell::from("·"); span]; span];
        let index = |(row, column): Offset| [row, column].map(|it| (it + order / 2) as usize);
        let reach = -(order / 2)..order + order / 2;
        for cell in reach.clone().flat_map(|row| reach.clone().map(move |column| (row, column))) {
            let [down, across] = [cell.0, cell.1].map(|it| (it - order / 2).abs());
            if down + across < order {
                let faint = Style::stroke(Paint::Strong(Tone::Muted), 0.6);
                picture.push(Shape::rectangle(at(cell, 0.0), size, faint));
                let tone = if down.max(across) <= order / 2 { Tone::Muted } else { Tone::Plain };
                table[index(cell)[0]][index(cell)[1]] = Cell::toned("", tone);
            }
        }
        let square = (DIAMOND_CELL * order as f64, DIAMOND_CELL * order as f64);
        picture.push(Shape::rectangle(at((0, 0), 0.0), square, Style::stroke(Paint::INK, 2.0)));
        for step in &self.0.steps {
            let BuildAction::Slant(numbers) = &step.action else { continue };
            for (cell, number) in numbers.iter().filter(|(_, number)| *number < last) {
                picture.push(Shape::label(at(*cell, 0.5), number.to_string(), 14.0));
                table[index(*cell)[0]][index(*cell)[1]].text = number.to_string().into();
            }
        }
        Block::figure(picture, Block::Grid(table)).into()
    }
}

impl ExerciseWords for BuildWords<'_> {
    fn assignment(&self) -> Assignment {
        let (&Self(it, voice), method) = (self, self.0.method);
        let mut rule = say!(voice, format!("magic-method-{method}-rule"));
        if method == Method::Lux {
            let row = |row: Vec<_>| Text::join(row.into_iter().map(name), "\u{a0}").strong();
            let letters = Text::join(it.letters().into_iter().map(row), " / ");
            rule = rule + " " + say!(voice, "worksheet-build-lux", letters);
        }
        let title = say!(voice, format!("magic-method-{method}"));
        let mut given = Assignment::new(Spread::Half, title, rule);
        let what = say!(voice, "worksheet-build", tu = voice.tu(), method = Choice(method.name()));
        given.instruction.paragraph(what);
        let siamese =
            || voice.pair(msg!("magic-method-siamese"), msg!("magic-method-siamese-rule"));
        given.rule = (method == Method::Lux).then(siamese);
        let square = grid(it.grid.order(), |place| match it.grid[place] {
            Some(number) => self.shaded(place, number.to_string()),
            None => self.shaded(place, given.blank(lines::place(place), 3)),
        });
        let name = msg!("worksheet-constant", operation = Choice("add"));
        let constant = voice.pair(name.clone(), given.blank(name, 8)).into();
        given.body = if method == Method::Bachet {
            given.spread = Spread::Full;
            let both = Block::Beside(vec![self.diamond(0), [square, constant].into()]);
            [self.opening().into(), both].into()
        } else {
            [self.opening().into(), square, constant, Block::Room(1)].into()
        };
        given
    }

    fn opening(&self) -> Text {
        let (first, cells) = (self.0.first, self.0.grid.cells().len() as i64);
        say!(self.1, "worksheet-build-range", first, last = first + cells - 1)
    }

    fn reasons(&self) -> Vec<Text> {
        let reason = |(number, _, action): (i64, _, _)| {
            self.1.pair(self.why(action), Text::from(number.to_string()).strong())
        };
        self.0.to_write().into_iter().map(reason).chain([self.sum()]).collect()
    }

    fn board(&self, done: usize, projected: bool) -> Document {
        let all = self.0.to_write();
        let square = Document::from(grid(self.0.grid.order(), |place| {
            let text = Text::from(self.0.solution[place].to_string());
            match all.iter().position(|it| it.1 == place).map(|index| index + 1) {
                None => self.shaded(place, text),
                Some(rank) if rank > done => self.shaded(place, ""),
                Some(rank) if rank == done && projected => Cell::toned(text.strong(), Tone::Good),
                Some(_) => self.shaded(place, text.strong()),
            }
        }));
        if self.0.method != Method::Bachet || !projected {
            return square;
        }
        let values = Text::join(all.iter().skip(done).map(|it| it.0.to_string()), ", ");
        let left =
            (done < all.len()).then(|| say!(self.1, "worksheet-place-values", values).into());
        [Block::Beside(vec![self.diamond(done), square])].into_iter().chain(left).collect()
    }

    /// The numbers that share a reason stand together.
    fn key(&self) -> Vec<Panel> {
        let mut groups = Vec::<(Text, Vec<String>)>::new();
        for (number, _, action) in self.0.to_write() {
            let why = self.why(action);
            match groups.iter_mut().find(|group| group.0 == why) {
                Some(group) => group.1.push(number.to_string()),
                None => groups.push((why, vec![number.to_string()])),
            }
        }
        let items = groups.into_iter().map(|(why, all)| self.1.pair(why, all.join(", ")) + ".");
        self.beside_board(Block::List(items.chain([self.sum()]).collect()).into())
    }

    fn answer(&self) -> (Text, Document) {
        let (operation, constant) = (Choice("add"), self.0.constant);
        let words = say!(self.1, "worksheet-answer-constant", operation, constant, unique = true);
        (words, self.board(ALL_DONE, false))
    }

    fn hint(&self, marks: &[GapMark]) -> Text {
        match self.0.hint(marks) {
            Some((number, _, by)) => {
                say!(self.1, "worksheet-build-hint", number, why = self.why(by))
            }
            None => say!(self.1, "worksheet-build-hint-sum"),
        }
    }
}
