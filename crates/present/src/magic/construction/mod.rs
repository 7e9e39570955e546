//! Building squares.

mod build;
mod lesson;
mod methods;
mod numbers;
mod page;
mod refusal;

use recrea::magic::{Construction, Method};

use super::output;
use crate::{Audience, Call, Command, Message, ParamSpec, Problem, Topic};

const ORDER: ParamSpec = ParamSpec::required("order", "help-magic-build-order");
const METHOD: ParamSpec = ParamSpec::option("method", "help-magic-build-method");
const SEED: ParamSpec = ParamSpec::option("seed", "help-magic-build-seed");

pub(crate) const TOPIC: Topic = Topic {
    folder: "magic/construction",
    commands: &[
        Command {
            path: "magic build",
            audience: Audience::Everyone,
            params: &[&[
                ORDER,
                METHOD,
                ParamSpec::flag("steps", "help-magic-build-steps"),
                SEED,
                ParamSpec::option("sum", "help-magic-build-sum"),
                ParamSpec::option("first", "help-magic-build-first"),
                ParamSpec::option("step", "help-magic-build-step"),
            ]],
            formats: output::FORMATS,
            examples: &[
                "5 --steps",
                "10 --method strachey --seed 7",
                "4 --sum 100",
                "3 --first 0.5 --step 0.25 --format latex",
            ],
            run: build::run,
        },
        Command {
            path: "magic methods",
            audience: Audience::Everyone,
            params: &[&[ParamSpec::optional("order", "help-magic-methods-order")]],
            formats: &[],
            examples: &["6"],
            run: methods::run,
        },
        Command {
            path: "magic lesson",
            audience: Audience::Page,
            params: &[&[
                ORDER,
                METHOD,
                SEED,
                ParamSpec::option("at", ""),
                ParamSpec::flag("turn", ""),
            ]],
            formats: &[],
            examples: &[],
            run: page::run,
        },
    ],
    views: &[],
    constants: Vec::new,
};

fn order(call: &Call) -> Result<Option<usize>, Problem> {
    call.integer("order", 1..=Construction::MAX_ORDER as u64)
}

/// The square that the order, `--method` and `--seed` ask for.
fn construction(call: &Call) -> Result<Construction, Problem> {
    let order = call.need("order", order(call)?)?;
    let methods: Vec<_> = Method::ALL.iter().map(|&method| (method.name(), method)).collect();
    let method = call.choice("method", &methods)?.or(Method::default_for(order));
    let method = method.ok_or_else(|| msg!("magic-order-two"))?;
    let construction = match call.seed()? {
        Some(seed) => Construction::seeded(method, order, seed),
        None => Construction::new(method, order),
    };
    construction.map_err(|error| refusal::problem(&error, call.lang()))
}

/// The method's name, as a title.
fn title(method: Method) -> Message {
    msg!(format!("magic-method-{method}"))
}

/// The method's rule, in a few sentences. Without a method, how any sum is reached.
fn rule(method: Option<Method>) -> Message {
    method.map_or(msg!("magic-any-sum-rule"), |method| msg!(format!("magic-method-{method}-rule")))
}
