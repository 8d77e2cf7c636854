//! The threads that feed the event loop. Each blocks until it has news, so idling costs nothing.

use std::sync::Arc;
use std::sync::mpsc::SyncSender;
use std::time::Instant;
use std::{io, thread};

use crate::tui::framework::Waker;
use crate::tui::input::Input;

#[cfg(unix)]
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};

/// What wakes the event loop. Input carries the time when it was read, because the main thread may
/// be busy then.
#[allow(dead_code, reason = "each system has its own kinds of event")]
pub enum Event {
    Bytes(Vec<u8>, Instant),
    Inputs(Vec<Input>, Instant),
    Resize,
    /// Background work has something to show.
    Wake,
    /// The terminal has closed.
    HungUp,
    Terminate(i32),
    Suspend,
    Continue,
}

pub fn waker(events: SyncSender<Event>) -> Waker {
    // If the channel is full, the loop is about to draw anyway.
    Arc::new(move || drop(events.try_send(Event::Wake)))
}

/// The threads that watch for input and signals. Signals are caught from `new` on, but the threads
/// begin only at `start`, so that the first frame does not wait for them.
pub struct Sources {
    #[cfg(unix)]
    signals: signal_hook::iterator::Signals,
}

impl Sources {
    pub fn new() -> io::Result<Self> {
        Ok(Self {
            #[cfg(unix)]
            signals: signal_hook::iterator::Signals::new([
                SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH,
            ])?,
        })
    }

    pub fn start(self, events: SyncSender<Event>) {
        #[cfg(unix)]
        watch_signals(self.signals, events.clone());
        thread::spawn(move || {
            read_input(&events);
            let _ = events.send(Event::HungUp);
        });
    }
}

/// Returns when the terminal has closed, which shows here even where SIGHUP never comes.
#[cfg(unix)]
fn read_input(events: &SyncSender<Event>) {
    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::io::Errno;

    let input = io::stdin();
    let mut buffer = [0; 4096];
    loop {
        // A job in the background is stopped if it reads, but not if it only waits.
        if poll(&mut [PollFd::new(&input, PollFlags::IN)], None) == Err(Errno::INTR) {
            continue;
        }
        match rustix::io::read(&input, &mut buffer) {
            Err(Errno::INTR | Errno::AGAIN) => {}
            Ok(0) | Err(_) => return,
            Ok(length) => {
                let bytes = buffer[..length].to_vec();
                if events.send(Event::Bytes(bytes, Instant::now())).is_err() {
                    return;
                }
            }
        }
    }
}

#[cfg(windows)]
fn read_input(events: &SyncSender<Event>) {
    use crossterm::event::{self, Event::Resize};

    let mut console = super::console::ConsoleDecoder::default();
    loop {
        let has_event = console.deadline().is_none_or(|due| {
            event::poll(due.saturating_duration_since(Instant::now())).unwrap_or(false)
        });
        let inputs = if has_event {
            let Ok(event) = event::read() else { return };
            if matches!(event, Resize(..)) {
                let _ = events.send(Event::Resize);
            }
            console.feed(event, Instant::now())
        } else {
            console.expire(Instant::now())
        };
        if !inputs.is_empty() && events.send(Event::Inputs(inputs, Instant::now())).is_err() {
            return;
        }
    }
}

#[cfg(unix)]
fn watch_signals(mut signals: signal_hook::iterator::Signals, events: SyncSender<Event>) {
    thread::spawn(move || {
        signals.forever().try_for_each(|signal| {
            events.send(match signal {
                SIGWINCH => Event::Resize,
                SIGTSTP => Event::Suspend,
                SIGCONT => Event::Continue,
                _ => Event::Terminate(signal),
            })
        })
    });
}
