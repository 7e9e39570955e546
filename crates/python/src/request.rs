//! A command, run on a thread of its own and read as it writes.

use std::collections::HashMap;
use std::io::{self, Cursor, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::sync::{Arc, Mutex, PoisonError};

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use recrea::Watch;
use recrea_present::{Arg, Call, Files, Format, Host, Lang, Message, Output, Problem, msg};

use crate::work::{POLL, exception, language, warn};

/// As much as the command line's main thread has.
const STACK: usize = 8 << 20;

/// A command and its arguments. An argument with no name is the next positional one.
#[pyclass(frozen, module = "recrea._engine")]
pub struct Request {
    request: recrea_present::Request,
    files: Given,
}

/// The only files that a command may open.
#[derive(Clone)]
struct Given(HashMap<String, Arc<[u8]>>);

impl Files for Given {
    fn open(&self, path: Option<&str>) -> io::Result<(Box<dyn Read + Send>, Option<u64>)> {
        let content = self.0.get(path.unwrap_or_default()).ok_or(io::ErrorKind::NotFound)?;
        Ok((Box::new(Cursor::new(Arc::clone(content))), Some(content.len() as u64)))
    }
}

fn resolve(
    path: &str,
    named: Vec<(Option<String>, String)>,
    lang: Lang,
) -> Result<recrea_present::Request, Problem> {
    let command = recrea_present::commands().find(|command| command.path == path);
    let command = command.ok_or_else(|| msg!("error-command", typed = Arg::excerpt(path)))?;
    let mut places = command.params().filter(|param| param.is_positional()).peekable();
    let mut args = Vec::new();
    for (name, value) in named {
        let param = match &name {
            Some(name) => command.param(name),
            None => places.next_if(|param| !param.repeats).or(places.peek().copied()),
        };
        let unknown =
            || msg!("error-option", typed = Arg::excerpt(name.as_ref().unwrap_or(&value)));
        args.push((param.ok_or_else(unknown)?, value));
    }
    Ok(recrea_present::Request { command, args, lang })
}

impl Request {
    pub fn call(&self, watch: &Watch) -> Call<'_> {
        call(self.request.clone(), Format::Json, watch.clone(), &self.files)
    }
}

fn call(request: recrea_present::Request, format: Format, watch: Watch, files: &Given) -> Call<'_> {
    let host = Host { watch, entropy: recrea_cli::entropy(), files: Some(files) };
    Call { request, format: Some(format), host }
}

#[pymethods]
impl Request {
    #[new]
    fn new(
        command: &str,
        arguments: Vec<(Option<String>, String)>,
        files: HashMap<String, PyBackedBytes>,
        lang: Option<&str>,
    ) -> PyResult<Self> {
        let spoken = lang.map(|typed| {
            Lang::from_locale(typed).ok_or_else(|| msg!("cli-lang", typed = Arg::excerpt(typed)))
        });
        let lang = spoken.transpose().map_err(|message| exception(&message.into(), language()))?;
        let lang = lang.unwrap_or_else(language);
        let request = resolve(command, arguments, lang).map_err(|it| exception(&it, lang))?;
        let files = files.into_iter().map(|(name, content)| (name, Arc::from(&*content)));
        Ok(Self { request, files: Given(files.collect()) })
    }

    /// Starts it.
    fn stream(&self, format: &str) -> PyResult<Stream> {
        let (request, files, lang) = (self.request.clone(), self.files.clone(), self.request.lang);
        let format = request.command.format(format).map_err(|problem| exception(&problem, lang))?;
        let (sender, events) = sync_channel(1);
        let stream = Stream { events: Mutex::new(events), is_left: Arc::default(), lang };
        let is_left = Arc::clone(&stream.is_left);
        std::thread::Builder::new().stack_size(STACK).spawn(move || {
            let watch = recrea_cli::watch(None).stop_when(move || is_left.load(Relaxed));
            let outcome = write(&call(request, format, watch, &files), Sink(&sender));
            // Nobody may be listening any more.
            let _ = sender.send(Event::End(outcome));
        })?;
        Ok(stream)
    }
}

/// Gives the remark that the command line would write on standard error.
fn write(call: &Call, mut sink: Sink) -> Result<Option<Message>, Problem> {
    let mut out = Output::new(&mut sink, call);
    (call.request.command.run)(call, &mut out)?;
    out.flush()?;
    Ok(out.unsaid())
}

enum Event {
    Chunk(Vec<u8>),
    End(Result<Option<Message>, Problem>),
}

struct Sink<'a>(&'a SyncSender<Event>);

impl Write for Sink<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let sent = self.0.send(Event::Chunk(bytes.into()));
        sent.map(|()| bytes.len()).map_err(|_| io::ErrorKind::BrokenPipe.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A command's output, in chunks. The command waits for its reader, and stops when it is left.
#[pyclass(frozen, module = "recrea._engine")]
pub struct Stream {
    events: Mutex<Receiver<Event>>,
    is_left: Arc<AtomicBool>,
    lang: Lang,
}

#[pymethods]
impl Stream {
    fn __iter__(this: PyRef<Self>) -> PyRef<Self> {
        this
    }

    fn __next__(&self, py: Python) -> PyResult<Option<Vec<u8>>> {
        let wait = || self.events.lock().unwrap_or_else(PoisonError::into_inner).recv_timeout(POLL);
        loop {
            py.check_signals().inspect_err(|_| self.is_left.store(true, Relaxed))?;
            match py.detach(wait) {
                Ok(Event::Chunk(bytes)) => return Ok(Some(bytes)),
                Ok(Event::End(Ok(Some(remark)))) => {
                    return warn(py, &remark, self.lang).map(|()| None);
                }
                Ok(Event::End(Ok(None))) => return Ok(None),
                Ok(Event::End(Err(problem))) => return Err(exception(&problem, self.lang)),
                Err(RecvTimeoutError::Timeout) => {}
                // The thread died, and what came so far must not pass for the whole.
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(exception(&recrea::Stopped.into(), self.lang));
                }
            }
        }
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        self.is_left.store(true, Relaxed);
    }
}
