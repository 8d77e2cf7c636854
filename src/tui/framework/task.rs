//! Work done on another thread, so that thinking never holds up a key.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Weak};
use std::time::Duration;

/// Tells the event loop that there is something new to draw.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// Dropping a task abandons it. Long work asks its [`Reporter`] whether to go on.
pub struct Task<T> {
    results: Receiver<T>,
    _wanted: Arc<()>,
}

pub struct Reporter<T> {
    results: Sender<T>,
    wake: Waker,
    wanted: Weak<()>,
}

impl<T> Reporter<T> {
    pub fn is_wanted(&self) -> bool {
        self.wanted.strong_count() > 0
    }

    pub fn send(&self, result: T) {
        if self.results.send(result).is_ok() {
            (self.wake)();
        }
    }
}

impl<T: Send + 'static> Task<T> {
    /// Runs work that reports results as it goes.
    pub fn stream(waker: &Waker, work: impl FnOnce(&Reporter<T>) + Send + 'static) -> Self {
        let (sender, results) = mpsc::channel();
        let wanted = Arc::new(());
        let reporter = Reporter {
            results: sender,
            wake: Arc::clone(waker),
            wanted: Arc::downgrade(&wanted),
        };
        std::thread::spawn(move || work(&reporter));
        Self {
            results,
            _wanted: wanted,
        }
    }

    pub fn spawn(waker: &Waker, work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self::stream(waker, |reporter| reporter.send(work()))
    }

    pub fn poll(&self) -> Option<T> {
        self.results.try_recv().ok()
    }

    pub fn wait(&self, patience: Duration) -> Option<T> {
        self.results.recv_timeout(patience).ok()
    }
}
