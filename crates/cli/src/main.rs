//! The `recrea` command: arguments, files, progress and the terminal game round the one engine.
//!
//! This crate offers no Rust API: use `recrea`.

mod args;
mod destination;
mod machine;
mod play;
mod report;
mod supervisor;
mod tools;

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use recrea_present::{Call, Format, Host, Lang, Output, Problem, ProblemKind, Request, Verdict};

use args::{Invocation, Settings};
use destination::Destination;
use supervisor::Supervisor;

fn main() -> ExitCode {
    let words: Vec<OsString> = std::env::args_os().skip(1).collect();
    if words == [recrea_playground::WORKER_FLAG] {
        return recrea_playground::work();
    }
    let lang = args::language(&words);
    ExitCode::from(match run(words, lang) {
        Ok(Verdict::Yes) => 0,
        Ok(Verdict::No) => 1,
        Err(problem) => report::problem(&problem, lang),
    })
}

fn run(words: Vec<OsString>, lang: Lang) -> Result<Verdict, Problem> {
    match args::parse(words, lang)? {
        Invocation::Show(text) => report::show(&text).map(|()| Verdict::Yes),
        Invocation::Run(request, settings) => answer(request, &settings),
    }
}

fn answer(request: Request, settings: &Settings) -> Result<Verdict, Problem> {
    let (command, lang, format) = (request.command, request.lang, settings.format);
    let files = machine::Disk { lang };
    let watch = machine::watch(settings.threads);
    let host = Host { watch, entropy: machine::entropy(), files: Some(&files) };
    let mut call = Call { request, format: Some(format), host };
    let mut destination = Destination::open(settings.output.as_deref(), format)?;
    let screen = destination.screen();
    if command.path == "hanoi play" && format == Format::Text && destination.is_keyboard_game() {
        return play::run(&call, screen);
    }

    let supervisor = Supervisor::start(settings, lang, &destination);
    call.host.watch = supervisor.attach(call.host.watch);
    let written = (command.run)(&call).and_then(|answer| {
        let mut sink = supervisor.making_room(&mut destination);
        let mut out = Output::new(&mut sink, format, lang, call.watch());
        out.screen = screen;
        answer.write(&mut out)?;
        match out.flush().map_err(Problem::from) {
            // A reader that has seen enough does not change the answer.
            Err(problem) if problem.kind != ProblemKind::Closed => Err(problem),
            _ => Ok((answer.verdict(), answer.caveat())),
        }
    });
    let (verdict, caveat) = supervisor.finish(written)?;
    destination.commit()?;
    if let Some(caveat) = caveat.filter(|_| !matches!(format, Format::Text | Format::Json)) {
        report::aside(&lang.say(&caveat));
    }
    Ok(verdict)
}
