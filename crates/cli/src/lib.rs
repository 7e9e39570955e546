//! The `recrea` command: arguments, files, progress and the terminal game round the one engine.
//!
//! This crate is internal to Récréa and offers no stable Rust API: use `recrea`.

mod args;
mod destination;
mod inputs;
mod machine;
mod pending_file;
mod play;
mod report;
mod signals;
mod supervisor;
mod tools;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};

use recrea_present::{
    Call, Format, Host, Lang, Message, Output, ProblemKind, Request, Result, msg,
};

use args::{Invocation, Settings};
use destination::Destination;
use inputs::Inputs;
use supervisor::Supervisor;

pub use args::language;
pub use machine::{entropy, watch};
pub use recrea_playground::set_launcher;

/// Runs a command line, without the program's name, and gives its exit code.
///
/// It takes over the process's signals, and does not return after one that ends a program.
pub fn run(mut args: Vec<OsString>) -> u8 {
    if args == [recrea_playground::WORKER_FLAG] {
        return recrea_playground::work();
    }
    if cfg!(windows) && args.is_empty() && machine::was_double_clicked() {
        args.push("serve".into());
    }
    let lang = args::language(&args);
    let code = match dispatch(args, lang) {
        Ok(verdict) => u8::from(!verdict),
        Err(problem) => report::problem(&problem, lang),
    };
    signals::die_if_caught();
    code
}

fn dispatch(args: Vec<OsString>, lang: Lang) -> Result<bool> {
    match args::parse(args, lang)? {
        Invocation::Show(text) => report::show(&text).map(|()| true),
        Invocation::Run(request, settings) => answer(request, &settings),
    }
}

fn answer(request: Request, settings: &Settings) -> Result<bool> {
    let (path, lang, format) = (request.command.path, request.lang, settings.format);
    let files = Inputs { lang, output: settings.output.as_deref() };
    let watch = machine::watch(settings.threads);
    let host = Host { watch, entropy: machine::entropy(), files: Some(&files) };
    let mut call = Call { request, format: Some(format), host };
    let at_keyboard =
        settings.output.is_none() && io::stdin().is_terminal() && io::stdout().is_terminal();
    if path == "hanoi play" && format == Format::Text && at_keyboard {
        return play::run(&call, Destination::open(None, format)?.screen());
    }

    let supervisor = Supervisor::start(settings, lang);
    call.host.watch = supervisor.attach(call.host.watch);
    let outcome = write_answer(&call, settings, &supervisor);
    let (verdict, remarks) = supervisor.finish(outcome)?;
    remarks.iter().for_each(|remark| report::aside(&lang.say(remark)));
    Ok(verdict)
}

/// The verdict, and what is left to say on standard error.
fn write_answer(
    call: &Call,
    settings: &Settings,
    supervisor: &Supervisor,
) -> Result<(bool, Vec<Message>)> {
    let (command, format) = (call.request.command, settings.format);
    let mut destination = Destination::open(settings.output.as_deref(), format)?;
    if let Some(pending) = destination.pending() {
        // These flush each line of a range as it is finished, and a line may have taken hours.
        supervisor.guard(pending, format == Format::Bfile || command.path == "kaprekar cycles");
    }
    let screen = destination.screen();
    let mut sink = supervisor.making_room(&mut destination);
    let mut out = Output::new(&mut sink, call);
    out.screen = screen;
    // Ctrl-C also ends the program that feeds this one, so the input only seemed whole.
    let written = (command.run)(call, &mut out).and_then(|()| signals::check());
    let written = written.and_then(|()| Ok(out.flush()?));
    let (verdict, mut remarks) = (out.verdict, Vec::from_iter(out.unsaid()));
    match written {
        // A reader that has seen enough does not change the verdict.
        Err(problem) if problem.kind != ProblemKind::Closed => return Err(problem),
        _ => drop(sink),
    }
    match destination.pending() {
        Some(pending) if !verdict && pending.is_empty() => {
            remarks.push(msg!("cli-nothing-written", name = destination.name()));
        }
        _ => destination.commit()?,
    }
    Ok((verdict, remarks))
}
