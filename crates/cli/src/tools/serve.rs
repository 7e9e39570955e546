//! `recrea serve`.

use std::io::{self, ErrorKind, Write};
use std::net::{IpAddr, SocketAddr, TcpListener};

use recrea_document::Block;
use recrea_playground::Names;
use recrea_present::{
    Arg, Call, Command, Format, Output, Param, Problem, ProblemKind, Result, msg, say,
};
use serde::Serialize;

use crate::report;

const USUAL_PORT: u16 = 6174;
/// How the interfaces of containers, virtual machines and tunnels begin. No pupil is behind them.
const VIRTUAL: [&str; 10] =
    ["docker", "br-", "bridge", "veth", "virbr", "vbox", "virtualbox", "vm", "tun", "utun"];

const PORT: Param<u16> = Param::option("port", "help-serve-port", |it| it.integer(0..=65535));
const HOST: Param<String> =
    Param::option("host", "help-serve-host", |it| it.string()).or("127.0.0.1");
const NO_OPEN: Param = Param::flag("no-open", "help-serve-no-open");

pub const SERVE: Command = Command::new("serve", listen)
    .taking(&[&[PORT.spec, HOST.spec, NO_OPEN.spec]])
    .examples(&["--port 8080", "--host 0.0.0.0 --no-open"])
    .not_in_page();

#[derive(Serialize)]
struct AddressJson<'a> {
    address: &'a str,
    /// For other devices, the likeliest first.
    network_addresses: &'a [String],
}

fn listen(call: &Call, out: &mut Output) -> Result {
    let (host, port) = (HOST.get(call)?, PORT.given(call)?);
    let bind = |port| TcpListener::bind((host.as_str(), port));
    let listener = port.map_or_else(|| bind(USUAL_PORT).or_else(|_| bind(0)), bind);
    let listener = listener.map_err(|error: io::Error| {
        let cause = match error.kind() {
            ErrorKind::AddrInUse => msg!("serve-port-taken"),
            ErrorKind::PermissionDenied => msg!("io-denied"),
            _ => msg!("io-other", detail = error.to_string()),
        };
        let address = format!("{host}:{}", port.unwrap_or(USUAL_PORT));
        msg!("serve-cannot-listen", address = Arg::excerpt(&address), cause)
    })?;
    let bound = listener.local_addr()?;
    let url = |ip| format!("http://{}/", SocketAddr::new(ip, bound.port()));
    let (address, network) = match bound.ip() {
        ip if ip.is_unspecified() => (format!("http://localhost:{}/", bound.port()), own_ips(ip)),
        // What a browser knows as this computer is of no use to another.
        ip if ip == std::net::Ipv4Addr::LOCALHOST || ip == std::net::Ipv6Addr::LOCALHOST => {
            (url(ip), vec![])
        }
        ip => (url(ip), vec![ip]),
    };
    let network = Vec::from_iter(network.into_iter().map(url));
    match out.format {
        Format::Json => {
            out.json(&AddressJson { address: &address, network_addresses: &network })?
        }
        _ => out.show(Block::Paragraph(address.as_str().into()))?,
    }
    out.flush()?;
    report::aside(&say!(out.lang, "serve-running"));
    if let Some((address, others)) = network.split_first() {
        report::aside(&say!(out.lang, "serve-classroom", address));
        for address in others {
            report::aside(&say!(out.lang, "serve-other-address", address));
        }
    } else if bound.ip().is_unspecified() {
        report::aside(&say!(out.lang, "serve-no-network"));
    }
    if !NO_OPEN.is_given(call) {
        // The address is printed, so a machine with no browser loses nothing.
        std::thread::spawn(move || webbrowser::open(&address));
    }
    let names = Names { host: HOST.given(call)?, network_url: network.first().cloned() };
    recrea_playground::serve(listener, names, call.watch())?;
    // Being stopped is how a server ends: there is nothing to report.
    Err(Problem { kind: ProblemKind::Closed, ..recrea::Stopped.into() })
}

/// This computer's addresses that a listener on all interfaces answers to, the likeliest first.
fn own_ips(bound: IpAddr) -> Vec<IpAddr> {
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|it| {
        !it.is_loopback() && !it.is_link_local() && it.ip().is_ipv4() == bound.is_ipv4()
    });
    interfaces.sort_by_key(|it| {
        let is_virtual = VIRTUAL.iter().any(|start| it.name.to_lowercase().starts_with(start));
        (is_virtual || it.is_p2p(), !it.is_oper_up())
    });
    interfaces.iter().map(|interface| interface.ip()).collect()
}
