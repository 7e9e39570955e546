//! `recrea serve`.

use std::io::{self, ErrorKind, Write};
use std::net::{SocketAddr, TcpListener};

use recrea_document::{Block, Document};
use recrea_present::{
    Answer, Answered, Arg, Audience, Call, Command, Lang, Object, Output, ParamSpec, Problem, msg,
    say,
};

use crate::report;

const USUAL_PORT: u16 = 6174;

pub const SERVE: Command = Command {
    path: "serve",
    audience: Audience::Terminal,
    params: &[&[
        ParamSpec::option("port", "help-serve-port"),
        ParamSpec::option("host", "help-serve-host"),
        ParamSpec::flag("no-open", "help-serve-no-open"),
    ]],
    formats: &[],
    examples: &["--port 8080", "--host 0.0.0.0 --no-open"],
    run: listen,
};

/// Its address is the answer; it serves once that is written.
struct Server<'a> {
    call: &'a Call<'a>,
    listener: TcpListener,
    address: SocketAddr,
}

fn listen<'a>(call: &'a Call<'a>) -> Answered<'a> {
    let host = call.text("host").unwrap_or("127.0.0.1");
    let port = call.integer("port", 0..=u16::MAX.into())?;
    let bind = |port| TcpListener::bind((host, port));
    let listener = port.map_or_else(|| bind(USUAL_PORT).or_else(|_| bind(0)), bind);
    let listener = listener.map_err(|error: io::Error| {
        let cause = match error.kind() {
            ErrorKind::AddrInUse => msg!("serve-port-taken"),
            ErrorKind::PermissionDenied => msg!("io-denied"),
            _ => msg!("io-other", detail = error.to_string()),
        };
        let address = format!("{host}:{}", port.unwrap_or(USUAL_PORT));
        msg!("serve-cannot-listen", address = Arg::excerpt(&address), cause = cause)
    })?;
    Ok(Box::new(Server { call, address: listener.local_addr()?, listener }))
}

impl Server<'_> {
    fn url(&self) -> String {
        match self.address.ip().is_unspecified() {
            true => format!("http://localhost:{}/", self.address.port()),
            false => format!("http://{}/", self.address),
        }
    }
}

impl Answer for Server<'_> {
    fn json(&self) -> Result<Object<'_>, Problem> {
        Ok(Object::new().with("address", self.url()))
    }

    fn document(&self, _: Lang) -> Result<Document, Problem> {
        Ok(Block::Paragraph(self.url().into()).into())
    }

    fn write(&self, out: &mut Output) -> Result<(), Problem> {
        out.standard(self)?;
        out.flush()?;
        report::aside(&say!(out.lang, "serve-running"));
        if !self.address.ip().is_loopback() {
            report::aside(&say!(
                out.lang,
                "serve-classroom",
                port = self.address.port().to_string()
            ));
        }
        if !self.call.has("no-open") {
            // The address is printed, so a machine with no browser loses nothing.
            let url = self.url();
            std::thread::spawn(move || webbrowser::open(&url));
        }
        let listener = self.listener.try_clone()?;
        Ok(recrea_playground::serve(listener, self.call.text("host"), self.call.watch())?)
    }
}
