//! Work done on another thread, so that thinking never holds up a key.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

/// Tells the event loop that there is something new to draw.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// Dropping a task abandons it: its next report fails, and it stops.
pub struct Task<T>(Receiver<T>);

impl<T: Send + 'static> Task<T> {
    /// Runs work that reports results as it goes. Reporting returns whether to carry on.
    pub fn stream(waker: &Waker, work: impl FnOnce(&dyn Fn(T) -> bool) + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        let wake = Arc::clone(waker);
        std::thread::spawn(move || {
            work(&|result| sender.send(result).inspect(|()| wake()).is_ok())
        });
        Self(receiver)
    }

    pub fn spawn(waker: &Waker, work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self::stream(waker, |report| {
            report(work());
        })
    }

    pub fn poll(&self) -> Option<T> {
        self.0.try_recv().ok()
    }

    pub fn wait(&self, patience: Duration) -> Option<T> {
        self.0.recv_timeout(patience).ok()
    }
}
