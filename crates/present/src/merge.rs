//! `recrea merge`: the parts of a job, joined into its answer.

use recrea::Natural;
use recrea_document::Text;
use recrea_formats::shard::{self, Figures, Job, JoinError, ReadError, ShardFile};

use crate::{Arg, Call, Command, Format, Lang, Output, Param, Problem, Result, kaprekar, magic};

const FILES: Param<String> =
    Param::required("file", "help-merge-file", |it| it.string()).repeated().verbatim();

pub(crate) const COMMAND: Command = Command::new("merge", run)
    .taking(&[&[FILES.spec]])
    .writing(&[Format::Csv, Format::Svg])
    .examples(&["part-1.json part-2.json", "parts/*.json -o census.json"])
    .not_in_page();

fn run(call: &Call, out: &mut Output) -> Result {
    let (mut names, mut parts) = (Vec::new(), Vec::new());
    for file in FILES.all(call)? {
        let input = call.open(Some(&file))?;
        let name = input.name.clone();
        let size = u128::from(input.size.unwrap_or(0));
        // The text, and then what it holds.
        if 3 * size > call.watch().memory().into() {
            return Err(Problem::memory(3 * size, call.watch().memory()));
        }
        parts.push(ShardFile::read(input).map_err(|error| unreadable(error, name.clone()))?);
        names.push(name);
    }
    let (job, figures) =
        shard::join(parts).map_err(|error| unjoined(error, &names, call.lang()))?;
    if out.format.is_bare() && !matches!(job, Job::KaprekarCensus { .. }) {
        return Err(msg!("merge-error-format", format = out.format.name()).into());
    }
    match job {
        Job::KaprekarCensus { base, width, summary } => {
            kaprekar::join_census(call, (base, width), summary, figures, out)
        }
        Job::KaprekarCycles { base, width, drop_zeros, length, summary } => {
            kaprekar::join_cycles(call, (base, width), drop_zeros, length, summary, figures, out)
        }
        Job::MagicCount { order, kind } => {
            magic::search::join_count(order, &kind, &total(&figures)?, out)
        }
    }
}

fn total(figures: &[Figures]) -> Result<Natural> {
    let counts = figures.iter().map(|part| part.count.as_ref());
    counts.sum::<Option<Natural>>().ok_or_else(|| msg!("merge-error-inconsistent").into())
}

fn unreadable(error: ReadError, name: Arg) -> Problem {
    Problem::refused(match error {
        ReadError::Io(error) => return error.into(),
        ReadError::Truncated => msg!("merge-error-truncated", name),
        ReadError::NotAPart => msg!("merge-error-not-a-part", name),
        ReadError::Damaged => msg!("merge-error-damaged", name),
        ReadError::Version(version) => {
            msg!("merge-error-version", name, version, ours = shard::VERSION)
        }
    })
}

fn unjoined(error: JoinError, names: &[Arg], lang: Lang) -> Problem {
    let name = |file: usize| names[file].clone();
    Problem::refused(match error {
        JoinError::Empty => msg!("error-missing", name = "FILE"),
        JoinError::Foreign { file } => {
            msg!("merge-error-foreign", name = name(file), first = name(0))
        }
        JoinError::Repeated { part, files: [first, second] } => {
            msg!("merge-error-repeated", part, first = name(first), second = name(second))
        }
        JoinError::Missing { first, count, parts } => {
            let shards = first.iter().map(|part| Text::code(format!("{part}/{parts}")));
            let list = if first.len() < count as usize {
                Text::join(shards, ", ") + "…"
            } else {
                lang.all_of(shards)
            };
            msg!("merge-error-missing", count, list)
        }
    })
}
