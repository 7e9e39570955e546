//! The flags: each value's reader, the recipe that they write, and the way back.

use recrea::exercise::{Class, Kind, Level, Numbers, SheetPart, Worksheet};
use recrea::magic::{Method, Operation};
use recrea_document::Paper;

use super::job::MAX_OWN_ORDER;
use super::recipe::{Recipe, RecipePart, VERSION};
use crate::shared::grid_input;
use crate::{Call, Param, ParamSpec, Problem, Result, Typed};

pub(super) const MAX_COPIES: u64 = 1000;
pub(super) const MAX_TITLE: usize = 120;
pub(super) const MAX_INSTRUCTIONS: usize = 1000;
/// A seed that is drawn is short enough to be typed back.
const DRAWN_SEEDS: u64 = 1_000_000;

pub(super) const KIND: Param<Vec<Kind>> =
    Param::optional("kind", "help-worksheet-kind", |it| it.list(Typed::variant)).repeated();
pub(super) const RECIPE: Param<Recipe> =
    Param::option("recipe", "help-worksheet-recipe", |it| Recipe::read(it.call, it.text))
        .verbatim();
pub(super) const CLASS: Param<Class> =
    Param::option("class", "help-worksheet-class", |it| it.variant());
pub(super) const LEVEL: Param<Vec<Level>> = Param::option("level", "help-worksheet-level", |it| {
    it.list(|it| Ok(Level::ALL[it.integer::<usize>(1..=5)? - 1]))
});
const RISING: Param = Param::flag("rising", "help-worksheet-rising");
pub(super) const COUNT: Param<usize> = Param::option("count", "help-worksheet-count", |it| {
    it.integer(u64::from(!GRID.is_given(it.call))..=Worksheet::MAX_COUNT as u64)
});
pub(super) const ORDER: Param<usize> = Param::option("order", "help-worksheet-order", |it| {
    it.integer(*Worksheet::ORDERS.start() as u64..=*Worksheet::ORDERS.end() as u64)
});
pub(super) const NUMBERS: Param<Vec<Numbers>> =
    Param::option("numbers", "help-worksheet-numbers", |it| it.list(Typed::variant)).repeated();
pub(super) const OPERATION: Param<Operation> =
    Param::option("operation", "help-worksheet-operation", |it| it.variant());
pub(super) const MAX: Param<u32> =
    Param::option("max", "help-worksheet-max", |it| it.integer(9..=SheetPart::MAX_CELL.into()));
pub(super) const VALUES: Param<&str> =
    Param::option("values", "help-worksheet-values", |it| word(it, &["normal"]));
pub(super) const METHOD: Param<Method> = Param::option("method", "help-worksheet-method", |it| {
    it.among(Worksheet::METHODS, |it| it.name())
});
const GRID: Param<String> =
    Param::option("grid", "help-worksheet-grid", |it| it.string()).repeated().verbatim();
const SUM: Param<String> = Param::option("sum", "help-worksheet-sum", |it| it.string()).repeated();
pub(super) const SEED: Param<u64> =
    Param::option("seed", "help-worksheet-seed", |it| it.integer(0..=u64::MAX));
pub(super) const EDITION: Param<u8> =
    Param::option("edition", "help-worksheet-edition", |it| it.integer(1..=2));
const TEST: Param = Param::flag("test", "help-worksheet-test");

pub(super) const COPIES: Param<Vec<usize>> =
    Param::option("copies", "help-worksheet-copies", |it| it.list(|it| it.integer(1..=MAX_COPIES)));
pub(super) const TITLE: Param<String> = Param::option("title", "help-worksheet-title", |it| {
    Ok(words(it, MAX_TITLE)?.replace('\n', " "))
})
.verbatim();
pub(super) const INSTRUCTIONS: Param<String> =
    Param::option("instructions", "help-worksheet-instructions", |it| words(it, MAX_INSTRUCTIONS))
        .verbatim();
const EXAMPLE: Param = Param::flag("example", "help-worksheet-example");
pub(super) const SIGNS: Param<&str> =
    Param::option("signs", "help-worksheet-signs", |it| word(it, &["plain", "brackets"]));
pub(super) const PAPER: Param<Paper> = Param::option("paper", "help-worksheet-paper", |it| {
    it.among(&[Paper::A4, Paper::Letter], Paper::name)
});
pub(super) const PRINT: Param<&str> =
    Param::option("print", "help-worksheet-print", |it| word(it, &["usual", "large"]));
pub(super) const PER_PAGE: Param<u8> =
    Param::option("per-page", "help-worksheet-per-page", |it| it.integer(1..=2));
const ONE_SIDED: Param = Param::flag("one-sided", "help-worksheet-one-sided");
pub(super) const KEY: Param<&str> =
    Param::option("key", "help-worksheet-key", |it| word(it, &["worked", "answers"]));
const NO_KEY: Param = Param::flag("no-key", "help-worksheet-no-key");
const KEY_ONLY: Param = Param::flag("key-only", "help-worksheet-key-only");

/// What decides the exercises, and so cannot be added to a recipe.
pub(super) const DRAWING: &[ParamSpec] = &[
    KIND.spec,
    CLASS.spec,
    LEVEL.spec,
    RISING.spec,
    COUNT.spec,
    ORDER.spec,
    NUMBERS.spec,
    OPERATION.spec,
    MAX.spec,
    VALUES.spec,
    METHOD.spec,
    GRID.spec,
    SUM.spec,
    TEST.spec,
    SEED.spec,
    EDITION.spec,
];

/// What decides the words and the paper, and overrides a recipe.
pub(super) const PRINTING: &[ParamSpec] = &[
    RECIPE.spec,
    COPIES.spec,
    TITLE.spec,
    INSTRUCTIONS.spec,
    EXAMPLE.spec,
    SIGNS.spec,
    PAPER.spec,
    PRINT.spec,
    PER_PAGE.spec,
    ONE_SIDED.spec,
    KEY.spec,
    NO_KEY.spec,
    KEY_ONLY.spec,
];

fn word(typed: Typed, words: &[&'static str]) -> Result<&'static str> {
    typed.among(words, |word| word)
}

/// The teacher's text, with no control character but the ends of its lines.
fn words(typed: Typed, most: usize) -> Result<String> {
    let lines = typed.text.trim().lines().map(|line| line.replace(char::is_control, " "));
    let text = Vec::from_iter(lines).join("\n");
    if text.chars().nth(most).is_some() {
        return Err(typed.blame(msg!("worksheet-error-long", most)));
    }
    Ok(text)
}

/// The recipe that a call writes, or names and amends.
pub(super) fn recipe(call: &Call) -> Result<Recipe> {
    let drawing =
        call.request.args.iter().find(|(it, _)| DRAWING.iter().any(|spec| spec.name == it.name));
    let mut recipe = match (RECIPE.given(call)?, drawing) {
        (Some(_), Some((spec, _))) => return Err(spec.blame(call, msg!("worksheet-error-amend"))),
        (Some(recipe), None) => recipe,
        (None, _) => drawn(call)?,
    };
    NO_KEY.excludes(&KEY, call).and(NO_KEY.excludes(&KEY_ONLY, call))?;
    let name = |param: Param<&str>, old: Option<String>| {
        Ok::<_, Problem>(param.given(call)?.map(str::to_owned).or(old))
    };
    if let Some(text) = INSTRUCTIONS.given(call)? {
        match recipe.parts.iter().all(|part| part.kind == recipe.parts[0].kind) {
            true => recipe.parts.iter_mut().for_each(|part| part.instructions = text.clone()),
            false => recipe.instructions = text,
        }
    }
    let wants_key = KEY.is_given(call) || KEY_ONLY.is_given(call);
    Ok(Recipe {
        copies: COPIES.given(call)?.unwrap_or(recipe.copies),
        title: TITLE.given(call)?.unwrap_or(recipe.title),
        example: EXAMPLE.is_given(call) || recipe.example,
        signs: name(SIGNS, recipe.signs)?,
        paper: PAPER.given(call)?.map(|it| it.name().into()).or(recipe.paper),
        print: name(PRINT, recipe.print)?,
        per_page: PER_PAGE.given(call)?.or(recipe.per_page),
        one_sided: ONE_SIDED.is_given(call) || recipe.one_sided,
        key: name(KEY, recipe.key)?,
        no_key: NO_KEY.is_given(call) || (recipe.no_key && !wants_key),
        key_only: KEY_ONLY.is_given(call) || (recipe.key_only && !NO_KEY.is_given(call)),
        ..recipe
    })
}

fn drawn(call: &Call) -> Result<Recipe> {
    let usual = RecipePart {
        seed: SEED.given(call)?.unwrap_or(call.host.entropy % DRAWN_SEEDS).to_string(),
        count: COUNT.given(call)?,
        order: ORDER.given(call)?,
        numbers: NUMBERS.all(call)?.concat().iter().map(Numbers::to_string).collect(),
        operation: OPERATION.given(call)?.map(|it| it.to_string()),
        max: MAX.given(call)?,
        values: VALUES.given(call)?.map(str::to_owned),
        method: METHOD.given(call)?.map(|it| it.name().into()),
        ..RecipePart::default()
    };
    let mut parts = own_squares(call, &usual)?;
    let (own, mut kinds) = (!parts.is_empty(), KIND.all(call)?.concat());
    if kinds.is_empty() {
        kinds = if own { vec![Kind::MagicComplete] } else { KIND.get(call)? };
    }
    for (index, &kind) in kinds.iter().enumerate() {
        let none = usual.count.map_or(own && kind == Kind::MagicComplete, |count| count == 0);
        if !none && !kinds[..index].contains(&kind) {
            parts.push(RecipePart { kind: kind.to_string(), ..usual.clone() });
        }
    }
    Ok(Recipe {
        version: VERSION,
        edition: EDITION.given(call)?,
        parts,
        class: CLASS.given(call)?.map(|it| it.to_string()),
        levels: LEVEL.given(call)?.into_iter().flatten().map(Level::number).collect(),
        rising: RISING.is_given(call).then_some(true),
        test: TEST.is_given(call),
        ..Recipe::default()
    })
}

/// A sum belongs to the grid before it or, if there is none, to the first.
fn own_squares(call: &Call, usual: &RecipePart) -> Result<Vec<RecipePart>> {
    let (mut parts, mut sum) = (Vec::<RecipePart>::new(), String::new());
    for (spec, text) in &call.request.args {
        if spec.name == SUM.spec.name {
            let sum = parts.last_mut().map_or(&mut sum, |part| &mut part.sum);
            if !std::mem::replace(sum, text.clone()).is_empty() {
                return Err(SUM.blame(call, msg!("worksheet-error-sum")));
            }
        } else if spec.name == GRID.spec.name {
            let (grid, source) = grid_input::read_all(call, Some(text), false)?.remove(0);
            let grid = grid
                .into_exact()
                .map_err(|_| source.blame(msg!("worksheet-error-shape", most = MAX_OWN_ORDER)))?;
            let cell = |cell: &Option<_>| {
                cell.as_ref().map_or_else(String::new, |it| source.style.write(it))
            };
            parts.push(RecipePart {
                kind: Kind::MagicComplete.to_string(),
                seed: usual.seed.clone(),
                operation: usual.operation.clone(),
                values: usual.values.clone(),
                grid: grid.rows().map(|row| row.iter().map(cell).collect()).collect(),
                sum: std::mem::take(&mut sum),
                left_out: source.caveat(None),
                ..RecipePart::default()
            });
        }
    }
    if sum.is_empty() { Ok(parts) } else { Err(SUM.blame(call, msg!("worksheet-error-sum"))) }
}

/// Values as they are typed after a flag.
pub(super) fn list<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    Vec::from_iter(items.into_iter().map(|it| it.to_string())).join(",")
}

/// What follows `recrea worksheet` to write this recipe, if flags can, and in any shell.
pub(super) fn command_line(recipe: &Recipe) -> Option<String> {
    let first = recipe.parts.first()?;
    let kinds = Vec::from_iter(recipe.parts.iter().map(|part| part.kind.as_str()));
    let is_alike = |(index, part): (usize, &RecipePart)| {
        !kinds[..index].contains(&kinds[index])
            && RecipePart { kind: first.kind.clone(), ..part.clone() } == *first
    };
    let (used, unused) = match kinds.len() {
        1 => (&first.instructions, &recipe.instructions),
        _ => (&recipe.instructions, &first.instructions),
    };
    let is_edited = !(first.steps.is_empty() && first.places.is_empty());
    let is_own = !(first.grid.is_empty() && unused.is_empty());
    let has_no_flag = first.unsigned || first.level.is_some() || recipe.rising == Some(false);
    if is_edited || is_own || has_no_flag || !recipe.parts.iter().enumerate().all(is_alike) {
        return None;
    }
    let options = [
        (CLASS.spec, list(&recipe.class)),
        (LEVEL.spec, list(&recipe.levels)),
        (COUNT.spec, list(first.count)),
        (ORDER.spec, list(first.order)),
        (NUMBERS.spec, list(&first.numbers)),
        (OPERATION.spec, list(&first.operation)),
        (MAX.spec, list(first.max)),
        (VALUES.spec, list(&first.values)),
        (METHOD.spec, list(&first.method)),
        (COPIES.spec, list(&recipe.copies)),
        (TITLE.spec, recipe.title.clone()),
        (INSTRUCTIONS.spec, used.clone()),
        (SIGNS.spec, list(&recipe.signs)),
        (PAPER.spec, list(&recipe.paper)),
        (PRINT.spec, list(&recipe.print)),
        (PER_PAGE.spec, list(recipe.per_page)),
        (KEY.spec, list(&recipe.key)),
        (EDITION.spec, list(recipe.edition)),
        (SEED.spec, first.seed.clone()),
    ];
    let mut line = kinds.join(" ");
    for (spec, value) in options.into_iter().filter(|(_, value)| !value.is_empty()) {
        if value.contains(['"', '$', '`', '\\', '!', '%', '\n']) || value.starts_with('-') {
            return None;
        }
        let quote = if spec.verbatim { "\"" } else { "" };
        line += &format!(" --{} {quote}{value}{quote}", spec.name);
    }
    let flags = [
        (RISING, recipe.rising.is_some()),
        (TEST, recipe.test),
        (EXAMPLE, recipe.example),
        (ONE_SIDED, recipe.one_sided),
    ];
    line.extend(flags.iter().filter(|it| it.1).map(|(flag, _)| format!(" --{}", flag.spec.name)));
    Some(line)
}
