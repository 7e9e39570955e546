//! `hanoi grade`: checks a file of attempts, one JSON object a line.

use recrea_document::Text;
use recrea_formats::moves::{GradeError, Graded, Grader, SettingError};

use super::judgement::{self, VerdictsJson};
use super::setting;
use crate::grading::{self, Scheme};
use crate::{Call, Choice, Command, Format, Output, Param, Problem, Result};

const FILE: Param = Param::optional("file", "help-hanoi-attempts", |_| Ok(())).verbatim();

pub(super) const COMMAND: Command = Command::new("hanoi grade", run)
    .taking(&[&[FILE.spec], grading::PARAMS, judgement::READING, setting::GOAL, setting::BOARD])
    .writing(&[Format::Csv])
    .examples(&["attempts.jsonl --score", "attempts.jsonl --summary --by model,start"])
    .not_in_page();

const SCHEME: Scheme = Scheme {
    puzzle_key: "start",
    reply_key: "moves",
    verdict_keys: VerdictsJson::KEYS,
    marks: &["legal", "solved", "optimal"],
    title: || msg!("hanoi-summary-title"),
    mark_name: |name| msg!("hanoi-summary-column", name = Choice(name)),
    fault_name: |kind| msg!("hanoi-summary-fault", kind = Choice(kind)),
};

fn run(call: &Call, out: &mut Output) -> Result {
    let mut grader =
        Grader::new(setting::of(call)?, judgement::read_options(call)?, &call.quiet_watch());
    grading::run(call, FILE.open(call)?, &SCHEME, out, |attempt| {
        let graded = grader.grade(attempt, |name| setting::RULE.parse(call, name).ok());
        let Graded { puzzle, list, judgement, score } = graded.map_err(refusal)?;
        let fault = judgement.illegal.map(|illegal| illegal.fault.into());
        Ok(grading::grade(&VerdictsJson::new(&puzzle, &list, &judgement), score, fault))
    })
}

fn refusal(error: GradeError) -> Problem {
    let (key, reason) = match error {
        GradeError::Setting(SettingError(key, fault)) => (key.into(), setting::reason(fault)),
        GradeError::NoReply => (SCHEME.reply_key, msg!("hanoi-error-key-moves")),
        GradeError::Read(error) => {
            return judgement::unread(error, Text::code(SCHEME.reply_key).into());
        }
    };
    msg!("error-in", name = Text::code(key), reason).into()
}
