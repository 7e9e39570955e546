//! A request's life: its turn in the queues, its worker, and the clients that listen to it.

use std::collections::HashMap;
use std::io;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::body::Bytes;
use recrea_present::page::{self, PageRequest};
use recrea_present::{Problem, msg};
use tokio::sync::{mpsc, watch};
use tokio::time::{sleep, timeout};

use crate::queue::Queue;
use crate::worker::{self, Progress, TIME_LIMIT};

/// A job that outlasts this is long, and gives up its place among the quick ones.
const QUICK: Duration = Duration::from_millis(500);
/// The last progress is repeated this often, so that waiting is not taken for idleness.
const HEARTBEAT: Duration = Duration::from_secs(3);
/// A long job's reply stays this long for the rest of the class, if it is small.
const KEPT: Duration = Duration::from_secs(60);
const MOST_KEPT_BYTES: usize = 1_000_000;
const CHUNK: usize = 1 << 16;

/// The last line of a job.
#[derive(Clone)]
enum News {
    Progress(Bytes),
    Reply(Bytes),
}

/// All the work of a server.
#[derive(Default)]
pub struct Jobs {
    quick: Queue,
    long: Queue,
    /// By request, the jobs that an identical one may join.
    joinable: Mutex<HashMap<Bytes, watch::Sender<News>>>,
}

struct RunningRequest {
    request: Bytes,
    client: IpAddr,
    command: &'static str,
    news: watch::Sender<News>,
}

impl Jobs {
    /// The lines of the reply, in pieces. Once nobody listens, the work ends.
    pub fn ask(
        self: Arc<Self>,
        client: IpAddr,
        request: Bytes,
    ) -> mpsc::Receiver<io::Result<Bytes>> {
        let joined = self.joinable().get(&request).map(watch::Sender::subscribe);
        let (sender, receiver) = mpsc::channel(1);
        let news = joined.unwrap_or_else(|| self.start(client, request));
        tokio::spawn(async move {
            tokio::select! {
                () = sender.closed() => {}
                _ = forward(news, &sender) => {}
            }
        });
        receiver
    }

    fn joinable(&self) -> MutexGuard<'_, HashMap<Bytes, watch::Sender<News>>> {
        self.joinable.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn start(self: Arc<Self>, client: IpAddr, request: Bytes) -> watch::Receiver<News> {
        let (news, listener) = watch::channel(News::Progress((Progress::line(0, 0) + "\n").into()));
        let asked = PageRequest::read(&request);
        let is_joinable = asked.as_ref().is_ok_and(PageRequest::is_repeatable);
        let command = asked.and_then(|asked| asked.command());
        if is_joinable {
            self.joinable().insert(request.clone(), news.clone());
        }
        let job =
            RunningRequest { request, client, command: command.map_or("", |it| it.path), news };
        tokio::spawn(async move {
            let is_worth_keeping = tokio::select! {
                () = job.news.closed() => false,
                is_worth_keeping = self.run(&job) => is_worth_keeping,
            };
            if is_joinable && is_worth_keeping {
                sleep(KEPT).await;
            }
            self.joinable().remove(&job.request);
        });
        listener
    }

    /// Publishes the reply, and tells whether it is worth keeping.
    async fn run(&self, job: &RunningRequest) -> bool {
        let mut is_long = false;
        let late = || Problem::gave_up(msg!("serve-out-of-time", seconds = TIME_LIMIT.as_secs()));
        let outcome = timeout(TIME_LIMIT, self.take_turn(job, &mut is_long))
            .await
            .unwrap_or_else(|_| Err(late()));
        let is_small = |reply: &Bytes| job.request.len() + reply.len() <= MOST_KEPT_BYTES;
        let is_worth_keeping = outcome.as_ref().is_ok_and(is_small) && is_long;
        job.news.send_replace(News::Reply(outcome.unwrap_or_else(|problem| {
            (page::refusal(&problem, page::language(&job.request)) + "\n").into()
        })));
        is_worth_keeping
    }

    /// Every job is first tried as a quick one. If it is not, it goes on in a place for long work,
    /// or waits for one and starts again.
    async fn take_turn(&self, job: &RunningRequest, is_long: &mut bool) -> Result<Bytes, Problem> {
        let work =
            || worker::ask(&job.request, |line| drop(job.news.send_replace(News::Progress(line))));
        let quick_place = self.quick.wait(job.client, job.command).await;
        let mut trial = Box::pin(work());
        if let Ok(outcome) = timeout(QUICK, &mut trial).await {
            return outcome;
        }
        *is_long = true;
        drop(quick_place);
        if let Some(_long_place) = self.long.take_if_free(job.client, job.command) {
            return trial.await;
        }
        drop(trial);
        let _long_place = self.long.wait(job.client, job.command).await;
        work().await
    }
}

async fn forward(
    mut news: watch::Receiver<News>,
    to: &mpsc::Sender<io::Result<Bytes>>,
) -> Option<()> {
    loop {
        if matches!(*news.borrow(), News::Progress(_)) {
            timeout(HEARTBEAT, news.changed()).await.unwrap_or(Ok(())).ok()?;
        }
        let latest = news.borrow_and_update().clone();
        let (News::Progress(line) | News::Reply(line)) = &latest;
        // In pieces, so that a client that reads slowly costs no copy of a large reply.
        for chunk in line.chunks(CHUNK) {
            to.send(Ok(line.slice_ref(chunk))).await.ok()?;
        }
        if let News::Reply(_) = latest {
            return Some(());
        }
    }
}
