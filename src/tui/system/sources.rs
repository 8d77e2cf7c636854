//! The threads that feed the event loop. Each blocks until it has news, so idling costs nothing.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::SyncSender;
use std::thread;

#[cfg(unix)]
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

use crate::tui::task::Waker;

#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
pub enum Event {
    Terminal(crossterm::event::Event),
    /// Background work has something to show.
    Wake,
    HungUp,
    Terminate(i32),
    Suspend,
    Continue,
}

pub fn waker(events: SyncSender<Event>) -> Waker {
    // If the channel is full, the loop is about to draw anyway.
    Arc::new(move || drop(events.try_send(Event::Wake)))
}

/// Catches signals and resizes from its creation on. Its threads start later, so that the first
/// frame does not wait for them.
pub struct Sources {
    #[cfg(unix)]
    signals: signal_hook::iterator::Signals,
}

impl Sources {
    pub fn new() -> io::Result<Self> {
        // Asking once makes crossterm start watching for resizes.
        crossterm::event::poll(std::time::Duration::ZERO)?;
        Ok(Self {
            #[cfg(unix)]
            signals: signal_hook::iterator::Signals::new([
                SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGTSTP, SIGCONT,
            ])?,
        })
    }

    pub fn start(self, events: SyncSender<Event>) {
        #[cfg(unix)]
        {
            watch_signals(self.signals, events.clone());
            watch_for_hang_up(events.clone());
        }
        thread::spawn(move || {
            while crossterm::event::read()
                .is_ok_and(|event| events.send(Event::Terminal(event)).is_ok())
            {}
            let _ = events.send(Event::HungUp);
        });
    }
}

/// On a closed terminal crossterm spins instead of failing, and SIGHUP may never come.
#[cfg(unix)]
fn watch_for_hang_up(events: SyncSender<Event>) {
    use rustix::event::{PollFd, PollFlags, poll};
    thread::spawn(move || {
        let input = io::stdin();
        let mut watched = [PollFd::new(&input, PollFlags::HUP)];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
            let _ = events.send(Event::HungUp);
        }
    });
}

#[cfg(unix)]
fn watch_signals(mut signals: signal_hook::iterator::Signals, events: SyncSender<Event>) {
    thread::spawn(move || {
        signals.forever().try_for_each(|signal| {
            events.send(match signal {
                SIGTSTP => Event::Suspend,
                SIGCONT => Event::Continue,
                _ => Event::Terminate(signal),
            })
        })
    });
}

/// Ends the process as the signal would have, so that its parent learns the true cause.
#[cfg(unix)]
pub fn die_of(signal: i32) -> io::Result<()> {
    signal_hook::low_level::emulate_default_handler(signal)
}

#[cfg(not(unix))]
pub fn die_of(_: i32) -> io::Result<()> {
    Ok(())
}
