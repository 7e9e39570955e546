//! `recrea serve`, on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use crate::common::{self, command};

struct Server {
    child: Child,
    host: String,
}

impl Server {
    fn start() -> Self {
        Self::of(command("serve --port 0 --no-open"))
    }

    fn of(mut recrea: Command) -> Self {
        let mut child = recrea.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut address = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut address).unwrap();
        assert!(address.starts_with("http://127.0.0."), "{address}");
        Self { child, host: address["http://".len()..].trim_end_matches(['/', '\n']).to_owned() }
    }

    /// In HTTP/1.0, whose reply is not cut into chunks.
    fn send(&self, line: &str, headers: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let head = format!("{line} HTTP/1.0\r\n{headers}\r\nContent-Length: {}", body.len());
        stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes()).unwrap();
        stream
    }

    fn post(&self, body: &str) -> TcpStream {
        self.send("POST /api/v1/answer", &format!("Host: {}", self.host), body)
    }

    fn get(&self, path: &str) -> String {
        read(self.send(&format!("GET {path}"), &format!("Host: {}", self.host), ""))
    }

    fn ask(&self, request: &Value) -> Value {
        serde_json::from_str(read(self.post(&request.to_string())).lines().last().unwrap()).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

fn read(mut stream: TcpStream) -> String {
    let mut reply = String::new();
    stream.read_to_string(&mut reply).unwrap();
    reply
}

#[test]
fn it_serves_the_embedded_page_and_nothing_else() {
    let server = Server::start();
    let page = server.get("/");
    assert!(page.contains("<title>Récréa</title>") && page.contains("default-src 'none'"));
    assert!(!page.contains("set-cookie"));
    for path in ["/Cargo.toml", "/../Cargo.toml", "/%2e%2e/build.rs", "/core"] {
        assert!(server.get(path).starts_with("HTTP/1.0 404"), "{path}");
    }
}

#[test]
fn it_answers_as_the_command_line_does() {
    let server = Server::start();
    let reply =
        server.ask(&json!({ "command": "hanoi solve", "args": { "start": 3 }, "format": "json" }));
    let answer: Value = serde_json::from_str(reply["result"].as_str().unwrap()).unwrap();
    assert_eq!(answer, common::json("hanoi solve 3"));
    let reply = server.ask(&json!({ "command": "serve", "lang": "fr" }));
    assert!(reply["problem"]["message"].as_str().unwrap().contains("pas une commande"));
}

#[test]
fn it_reads_no_file_that_a_request_names() {
    let (server, folder) = (Server::start(), tempfile::tempdir().unwrap());
    let path = folder.path().join("square.txt");
    std::fs::write(&path, "1").unwrap();
    for request in [
        json!({ "command": "magic check", "args": { "file": path } }),
        json!({ "command": "hanoi count", "args": { "start": format!("@{}", path.display()) } }),
    ] {
        assert_eq!(server.ask(&request)["problem"]["kind"], "refused", "{request}");
    }
}

#[test]
fn it_refuses_another_host_or_origin() {
    let server = Server::start();
    for (headers, reason) in [
        ("Host: other.test".into(), "does not answer to the name “other.test”"),
        ("Host: other.test\r\nAccept-Language: fr-FR,en".into(), "ne répond pas au nom"),
        (format!("Host: {}\r\nOrigin: null", server.host), "only its own page"),
    ] {
        let reply = read(server.send("GET /", &headers, ""));
        assert!(reply.starts_with("HTTP/1.0 403") && reply.contains(reason), "{reply}");
    }
}

#[test]
fn on_loopback_the_page_is_given_no_network_address() {
    assert!(Server::start().get("/api/v1/address").ends_with(r#"{"address":null}"#));
}

#[cfg(target_os = "linux")]
#[test]
fn the_page_is_given_the_address_of_the_host_option() {
    let server = Server::of(command("serve --host 127.0.0.2 --port 0 --no-open"));
    let address = format!(r#"{{"address":"http://{}/"}}"#, server.host);
    assert!(server.get("/api/v1/address").ends_with(&address));
}

#[cfg(unix)]
#[test]
fn idle_connections_make_room_and_then_are_closed() {
    let mut shell = Command::new("sh");
    shell.args(["-c", "ulimit -n 128; exec \"$0\" serve --port 0 --no-open", common::BINARY]);
    let server = Server::of(shell);
    let connect = |_| TcpStream::connect(&server.host).unwrap();
    let mut idle: Vec<_> = (0..150).map(connect).collect();
    let mut unread =
        server.post(r#"{"command":"hanoi solve","args":{"start":22},"format":"plain"}"#);
    let reply =
        server.ask(&json!({ "command": "hanoi count", "args": { "start": 3 }, "format": "json" }));
    assert_eq!(reply["verdict"], true);
    assert_eq!(read(idle.pop().unwrap()), "");
    // Once the server has closed a connection, writing to it fails.
    let pause = || std::thread::sleep(std::time::Duration::from_millis(100));
    assert!((0..900).any(|_| (pause(), unread.write_all(b" ").is_err()).1));
}

#[test]
fn identical_requests_share_an_answer_unless_it_is_drawn() {
    let server = Server::start();
    let ask_together = |request: Value| {
        let streams: Vec<_> = (0..6).map(|_| server.post(&request.to_string())).collect();
        let last_line = |stream| read(stream).lines().last().unwrap().to_owned();
        streams.into_iter().map(last_line).collect::<std::collections::HashSet<_>>()
    };
    let census = json!({ "command": "kaprekar census", "args": { "width": 16 }, "format": "json" });
    let replies = ask_together(census);
    assert!(replies.len() == 1 && replies.iter().all(|reply| reply.contains("\"verdict\":true")));
    let sheet =
        json!({ "command": "worksheet", "args": { "kind": "magic-complete" }, "format": "json" });
    assert!(ask_together(sheet).len() > 3);
}

#[test]
fn requests_and_results_are_bounded() {
    let server = Server::start();
    let padded = |length: usize| " ".repeat(length - 19) + r#"{"command":"words"}"#;
    assert!(read(server.post(&padded(2_000_000))).contains("page-cancel"));
    assert!(read(server.post(&padded(2_000_001))).starts_with("HTTP/1.0 413"));
    let reply = server
        .ask(&json!({ "command": "hanoi solve", "args": { "start": 60 }, "format": "plain" }));
    assert!(reply["problem"]["message"].as_str().unwrap().contains("32 MB"));
}

#[test]
fn thirty_pupils_are_served_beside_a_hog_whose_work_ends_when_it_leaves() {
    let server = Server::start();
    let hog = |width: u32| {
        let args = json!({ "width": width, "summary": true });
        let request = json!({ "command": "kaprekar cycles", "args": args });
        BufReader::new(server.post(&request.to_string())).lines()
    };
    let mut lines: Vec<_> = [600; 10].into_iter().chain(601..631).map(hog).collect();
    assert!(lines[0].any(|line| line.unwrap().contains("progress")));
    std::thread::scope(|scope| {
        for discs in 1..=30 {
            let request =
                json!({ "command": "hanoi count", "args": { "start": discs }, "format": "json" });
            let server = &server;
            scope.spawn(move || {
                let count = format!("\"{}\"", (1u64 << discs) - 1);
                assert!(server.ask(&request)["result"].as_str().unwrap().contains(&count));
            });
        }
    });
    drop(lines);
    #[cfg(target_os = "linux")]
    {
        let parent = format!("PPid:\t{}\n", server.child.id());
        let working = || {
            let processes = std::fs::read_dir("/proc").unwrap().flatten();
            let mut states =
                processes.flat_map(|it| std::fs::read_to_string(it.path().join("status")));
            states.any(|status| status.contains(&parent) && !status.contains("zombie"))
        };
        let pause = || std::thread::sleep(std::time::Duration::from_millis(50));
        assert!((0..400).any(|_| (pause(), !working()).1), "the hog's worker still runs");
    }
}
