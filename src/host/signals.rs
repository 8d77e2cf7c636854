//! Stopping and ending as a signal asks, once whatever must be done first has been done.

use std::sync::mpsc::{self, Sender};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::{io, thread};

/// Why a wait is over.
enum Ending {
    Finished,
    Signal(i32),
}

/// Reports the end of a wait when it is dropped, so that a panic is not left hanging.
struct Waiting(Sender<Ending>);

impl Drop for Waiting {
    fn drop(&mut self) {
        let _ = self.0.send(Ending::Finished);
    }
}

/// Whoever must hear of a signal before it ends the program.
fn listener() -> MutexGuard<'static, Option<Sender<Ending>>> {
    static LISTENER: Mutex<Option<Sender<Ending>>> = Mutex::new(None);
    LISTENER.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `wait` and then `finally`. If Ctrl-C, a hang-up or SIGTERM comes first, `finally` runs
/// at once, and the program ends as the signal asked.
pub fn even_if_interrupted<T>(wait: impl FnOnce() -> T, finally: impl FnOnce() + Send) -> T {
    static CATCHING: Once = Once::new();
    CATCHING.call_once(|| catch_endings().expect("any program may catch these signals"));
    let (sender, endings) = mpsc::channel();
    *listener() = Some(sender.clone());
    thread::scope(|scope| {
        // A read cannot be called off, so it is another thread that does the last work.
        scope.spawn(move || {
            let first = endings.recv();
            finally();
            *listener() = None;
            for ending in first.into_iter().chain(endings.try_iter()) {
                if let Ending::Signal(signal) = ending {
                    die_of(signal);
                }
            }
        });
        let _waiting = Waiting(sender);
        wait()
    })
}

fn pass_on(signal: i32) {
    match &*listener() {
        Some(listener) => drop(listener.send(Ending::Signal(signal))),
        None => die_of(signal),
    }
}

#[cfg(unix)]
fn catch_endings() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    let heeded = [SIGHUP, SIGINT, SIGTERM]
        .into_iter()
        .filter(|&signal| !is_ignored(signal));
    let mut signals = signal_hook::iterator::Signals::new(heeded)?;
    thread::spawn(move || signals.forever().for_each(pass_on));
    Ok(())
}

#[cfg(windows)]
fn catch_endings() -> io::Result<()> {
    const SIGINT: i32 = 2;
    ctrlc::set_handler(|| pass_on(SIGINT)).map_err(io::Error::other)
}

/// Whether the program was started with a signal ignored, as by `nohup`. Asking the system takes
/// `unsafe`. But a child ignores the same signals, so one is made to send it to itself.
#[cfg(unix)]
fn is_ignored(signal: i32) -> bool {
    let mut shell = std::process::Command::new("/bin/sh");
    let status = shell.args(["-c", &format!("kill -{signal} $$")]).status();
    status.is_ok_and(|status| status.success())
}

/// Ends the process as the signal would have, so that its parent learns the true cause.
pub fn die_of(signal: i32) -> ! {
    #[cfg(unix)]
    let _ = signal_hook::low_level::emulate_default_handler(signal);
    std::process::exit(128 + signal)
}

/// Whether Ctrl-Z may stop the program. A group that leads its session has no shell to bring it back.
#[cfg(unix)]
pub fn can_be_suspended() -> bool {
    use rustix::process::{getpgrp, getsid};
    getsid(None).is_ok_and(|session| session != getpgrp())
}
