//! Accepts connections, and keeps idle ones from using up the server's file descriptors.

use std::collections::HashMap;
use std::io;
use std::net::IpAddr;
use std::pin::Pin;
use std::sync::{Arc, Mutex, PoisonError};
use std::task::{Context, Poll};
use std::time::{Duration, Instant};

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use recrea::Watch;
use tokio::io::AsyncWrite;
use tokio::net::tcp::OwnedWriteHalf;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::AbortHandle;

/// A connection on which nothing could be sent for this long is closed: its client asks nothing,
/// or reads nothing.
const IDLE: Duration = Duration::from_secs(15);
const TICK: Duration = Duration::from_millis(100);

struct Connection {
    client: IpAddr,
    last_sent: LastSent,
    task: AbortHandle,
}

/// Serves until the watch says to stop. Each request has its client's address as an extension.
pub async fn accept(listener: TcpListener, routes: Router, watch: &Watch) {
    let (mut open, most) = (Vec::<Connection>::new(), most_connections());
    let mut tick = tokio::time::interval(TICK);
    while watch.check().is_ok() {
        tokio::select! {
            _ = tick.tick() => open.retain(|it| it.last_sent.elapsed() < IDLE),
            accepted = listener.accept() => match accepted {
                Ok((stream, peer)) => open.push(Connection::serve(stream, peer.ip(), &routes)),
                Err(_) => tokio::time::sleep(TICK).await,
            },
        }
        open.retain(|connection| !connection.task.is_finished());
        if open.len() > most {
            close_one(&mut open);
            // Its descriptor is free only once its task has run.
            tokio::task::yield_now().await;
        }
    }
}

/// What the limit on open files allows, once the workers' pipes have their share.
fn most_connections() -> usize {
    #[cfg(unix)]
    let files = rlimit::increase_nofile_limit(1024).unwrap_or(256).min(1024) as usize;
    #[cfg(not(unix))]
    let files = 1024_usize;
    files.saturating_sub(96).max(files / 4)
}

/// Closes the longest silent of the client that has the most.
fn close_one(open: &mut Vec<Connection>) {
    let mut counts = HashMap::<IpAddr, usize>::new();
    open.iter().for_each(|connection| *counts.entry(connection.client).or_default() += 1);
    let rank = |&index: &usize| (counts[&open[index].client], open[index].last_sent.elapsed());
    if let Some(index) = (0..open.len()).max_by_key(rank) {
        open.swap_remove(index);
    }
}

impl Connection {
    fn serve(stream: TcpStream, client: IpAddr, routes: &Router) -> Self {
        // A reply comes in small pieces, and none should wait for the next.
        let _ = stream.set_nodelay(true);
        let last_sent = LastSent(Arc::new(Mutex::new(Instant::now())));
        let (reader, writer) = stream.into_split();
        let stream = TokioIo::new(tokio::io::join(reader, TimedWriter(writer, last_sent.clone())));
        let service = TowerToHyperService::new(routes.clone().layer(Extension(client)));
        let task = tokio::spawn(http1::Builder::new().serve_connection(stream, service));
        Self { client, last_sent, task: task.abort_handle() }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.task.abort();
    }
}

#[derive(Clone)]
struct LastSent(Arc<Mutex<Instant>>);

impl LastSent {
    fn elapsed(&self) -> Duration {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).elapsed()
    }

    fn now(&self) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Instant::now();
    }
}

/// Notes when it last sent something.
struct TimedWriter(OwnedWriteHalf, LastSent);

impl AsyncWrite for TimedWriter {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let sent = Pin::new(&mut self.0).poll_write(context, bytes);
        if sent.is_ready() {
            self.1.now();
        }
        sent
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0).poll_shutdown(context)
    }
}
