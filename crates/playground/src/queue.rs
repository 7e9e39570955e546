//! Places for running work, shared so that no client can take them all.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

const PLACES: usize = 8;
const PLACES_A_CLIENT: usize = 4;
/// A whole class may stand behind one address, so one command cannot take all of a client's.
const PLACES_A_COMMAND: usize = 2;

/// Whose places are counted.
#[derive(PartialEq, Eq, Hash)]
enum Share {
    Command(IpAddr, String),
    Client(IpAddr),
    Everyone,
}

/// Within each share, places go to those who asked first.
#[derive(Default)]
pub struct Queue(Mutex<HashMap<Share, Weak<Semaphore>>>);

/// Given back when it is dropped.
pub type Place = Vec<OwnedSemaphorePermit>;

impl Queue {
    pub async fn wait(&self, client: IpAddr, command: &str) -> Place {
        let mut place = Place::new();
        for share in self.shares(client, command) {
            place.extend(share.acquire_owned().await);
        }
        place
    }

    pub fn take_if_free(&self, client: IpAddr, command: &str) -> Option<Place> {
        self.shares(client, command).into_iter().map(|it| it.try_acquire_owned().ok()).collect()
    }

    /// The narrowest first: a client's surplus waits among its own, and delays nobody else.
    fn shares(&self, client: IpAddr, command: &str) -> [Arc<Semaphore>; 3] {
        let mut shares = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        shares.retain(|_, places| places.strong_count() > 0);
        let sizes = [
            (Share::Command(client, command.to_owned()), PLACES_A_COMMAND),
            (Share::Client(client), PLACES_A_CLIENT),
            (Share::Everyone, PLACES),
        ];
        sizes.map(|(share, size)| {
            let known = shares.entry(share).or_default();
            let places = known.upgrade().unwrap_or_else(|| Arc::new(Semaphore::new(size)));
            *known = Arc::downgrade(&places);
            places
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_command_and_no_client_takes_every_place() {
        let queue = Queue::default();
        let take_all = |host: u8, command| -> Vec<Place> {
            std::iter::from_fn(|| queue.take_if_free([127, 0, 0, host].into(), command)).collect()
        };
        let asked = [(1, "a"), (1, "b"), (1, "c"), (2, "a"), (3, "a"), (4, "a")];
        let held = asked.map(|(host, command)| take_all(host, command));
        assert_eq!(held.each_ref().map(Vec::len), [2, 2, 0, 2, 2, 0]);
        drop(held);
        assert_eq!(take_all(4, "a").len(), 2);
    }
}
