//! A request, read as a worksheet and the way to print it.

use recrea::Watch;
use recrea::exercise::{Class, Error, Exercise, Kind, Level, Numbers, Worksheet};
use recrea::magic::Operation;
use recrea_document::{Paper, Text};

use crate::magic::input;
use crate::{Call, ParamSpec, Problem};

pub(super) const MAX_COPIES: u64 = 1000;
const MAX_TITLE: usize = 120;
/// What the page may have made at one go.
const MAX_EXERCISES_IN_PAGE: usize = 4000;
/// A seed that is drawn is short enough to be typed back.
const DRAWN_SEEDS: u64 = 1_000_000;

/// What decides the exercises.
pub(super) const RECIPE: &[ParamSpec] = &[
    ParamSpec::required("kind", "help-worksheet-kind").repeated(),
    ParamSpec::option("level", "help-worksheet-level"),
    ParamSpec::option("class", "help-worksheet-class"),
    ParamSpec::option("count", "help-worksheet-count"),
    ParamSpec::option("order", "help-worksheet-order"),
    ParamSpec::option("numbers", "help-worksheet-numbers").repeated(),
    ParamSpec::option("operation", "help-worksheet-operation"),
    ParamSpec::option("signs", "help-worksheet-signs"),
    ParamSpec::option("method", "help-worksheet-method"),
    ParamSpec::option("seed", "help-worksheet-seed"),
    ParamSpec::option("title", "help-worksheet-title").verbatim(),
];

/// What decides the paper.
pub(super) const PRINTING: &[ParamSpec] = &[
    ParamSpec::option("copies", "help-worksheet-copies"),
    ParamSpec::option("paper", "help-worksheet-paper"),
    ParamSpec::flag("one-sided", "help-worksheet-one-sided"),
    ParamSpec::flag("no-key", "help-worksheet-no-key"),
];

pub(super) struct Job<'a> {
    pub worksheet: Worksheet,
    pub class: Option<Class>,
    pub seed: u64,
    pub title: Text,
    /// Whether numbers are written `(+3)`.
    pub brackets: bool,
    pub copies: usize,
    pub paper: Paper,
    pub duplex: bool,
    pub key: bool,
    pub watch: &'a Watch,
}

fn named<T: Copy>(all: &[T], name: fn(T) -> &'static str) -> Vec<(&'static str, T)> {
    all.iter().map(|&it| (name(it), it)).collect()
}

impl<'a> Job<'a> {
    pub fn read(call: &'a Call<'a>) -> Result<Self, Problem> {
        call.not_both("level", "class")?;
        let kinds = call.choices("kind", &named(Kind::ALL, Kind::name))?;
        call.need("kind", kinds.first())?;
        let level = call.integer::<usize>("level", 1..=5)?.map(|level| Level::ALL[level - 1]);
        let class = call.choice("class", &named(Class::ALL, Class::name))?;
        let seed = call.seed()?.unwrap_or(call.host.entropy % DRAWN_SEEDS);
        let (least, most) = Worksheet::ORDERS.into_inner();
        let worksheet = Worksheet::new(kinds.iter().copied(), seed)
            .with_level(level)
            .with_class(class)
            .with_count(call.integer::<usize>("count", 1..=Worksheet::MAX_COUNT as u64)?)
            .with_order(call.integer::<usize>("order", least as u64..=most as u64)?)
            .with_numbers(call.choices("numbers", &named(Numbers::ALL, Numbers::name))?)
            .with_operation(call.has("operation").then(|| input::operation(call)).transpose()?)
            .with_method(call.choice("method", &named(Worksheet::METHODS, |it| it.name()))?);
        // Before a byte is written.
        worksheet.copies().map(drop).map_err(problem)?;
        let papers = named(&[Paper::A4, Paper::Letter], Paper::name);
        Ok(Self {
            worksheet,
            class,
            seed,
            title: title(call, &kinds)?,
            brackets: call.choice("signs", &[("plain", false), ("brackets", true)])? == Some(true),
            copies: call.integer("copies", 1..=MAX_COPIES)?.unwrap_or(1),
            paper: call.choice("paper", &papers)?.unwrap_or_default(),
            duplex: !call.has("one-sided"),
            key: !call.has("no-key"),
            watch: call.watch(),
        })
    }

    /// Each copy with its number, made when it is asked for. `pass` out of `passes` over the copies
    /// is what the progress counts.
    pub fn copies(
        &self,
        pass: usize,
        passes: usize,
    ) -> Result<impl Iterator<Item = Result<(usize, Vec<Exercise>), Problem>>, Problem> {
        let all = (1..=self.copies).zip(self.worksheet.copies().map_err(problem)?);
        Ok(all.map(move |(number, copy)| {
            let done = pass * self.copies + number - 1;
            self.watch.report(done as u64, (passes * self.copies) as u64)?;
            Ok((number, copy.map_err(problem)?))
        }))
    }

    /// Refuses more than a page can hold, or wait for.
    pub fn fit_page(&self) -> Result<(), Problem> {
        let first = self.copies(0, 1)?.next().transpose()?;
        let exercises = self.copies * first.map_or(0, |(_, copy)| copy.len());
        if exercises > MAX_EXERCISES_IN_PAGE {
            let most = MAX_EXERCISES_IN_PAGE;
            return Err(msg!("worksheet-error-page", exercises = exercises, most = most).into());
        }
        Ok(())
    }
}

fn title(call: &Call, kinds: &[Kind]) -> Result<Text, Problem> {
    let typed = call.text("title").unwrap_or_default().trim();
    if typed.chars().nth(MAX_TITLE).is_some() {
        return Err(call.blame("title", msg!("worksheet-error-title", most = MAX_TITLE)));
    }
    if !typed.is_empty() {
        return Ok(typed.replace(['\n', '\r', '\t'], " ").into());
    }
    let mut subjects = kinds.iter().filter_map(|kind| kind.name().split('-').next());
    let subject = subjects.next().filter(|&first| subjects.all(|other| other == first));
    Ok(say!(call.lang(), "worksheet-title", subject = crate::Choice(subject.unwrap_or("other"))))
}

fn problem(error: Error) -> Problem {
    Problem::refused(match error {
        Error::Operation(_, Operation::Add) => msg!("worksheet-error-powers"),
        Error::Operation(..) => msg!("worksheet-error-expressions"),
        Error::Method(method, order) => {
            let orders = msg!(format!("magic-method-{method}-orders"));
            msg!("worksheet-error-method", method = method.name(), order = order, orders = orders)
        }
        other => msg!("worksheet-error-other", detail = other.to_string()),
    })
}
