//! A bot runs in a process group of its own, so that all of it can be killed. The terminal's
//! signals do not reach that group, so this file makes it stop and end along with this program.

use std::io::{self, PipeWriter, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

use rustix::process::{Pid, Signal, kill_process_group};
use signal_hook::consts::SIGTSTP;
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use crate::host::signals::can_be_suspended;

/// Reads the number of each group, or an empty line for none, and kills the last when its input
/// ends. That happens however this program dies, so no signal has to be caught for it.
const WATCHDOG: &str =
    r#"while read -r line; do group=$line; done; [ -n "$group" ] && kill -s KILL -- "-$group""#;

struct Watch {
    /// There is one at a time.
    running: Option<Pid>,
    /// `None` until the first group.
    watchdog: Option<PipeWriter>,
}

fn watch() -> MutexGuard<'static, Watch> {
    static WATCH: Mutex<Watch> = Mutex::new(Watch {
        running: None,
        watchdog: None,
    });
    WATCH.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Watch {
    fn follow(&mut self, group: Option<Pid>) {
        self.running = group;
        let number = group.map_or(String::new(), |group| group.as_raw_nonzero().to_string());
        if let Some(watchdog) = &mut self.watchdog {
            let _ = watchdog.write_all((number + "\n").as_bytes());
        }
    }

    fn send(&self, signal: Signal) {
        if let Some(group) = self.running {
            let _ = kill_process_group(group, signal);
        }
    }
}

pub fn spawn(command: &mut Command) -> io::Result<Child> {
    let mut watch = watch();
    if watch.watchdog.is_none() {
        watch.watchdog = Some(start_watchdog()?);
        stop_together()?;
    }
    let child = command.process_group(0).spawn()?;
    watch.follow(Some(Pid::from_child(&child)));
    Ok(child)
}

pub fn kill() {
    let mut watch = watch();
    watch.send(Signal::KILL);
    watch.follow(None);
}

fn start_watchdog() -> io::Result<PipeWriter> {
    let (input, to_watchdog) = io::pipe()?;
    let mut shell = Command::new("/bin/sh");
    // In a group of its own, it outlives the signal that ends ours.
    shell.args(["-c", WATCHDOG]).process_group(0).stdin(input);
    shell.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    Ok(to_watchdog)
}

/// Makes Ctrl-Z stop the running group too, for as long as this program is stopped.
fn stop_together() -> io::Result<()> {
    let mut signals = Signals::new([SIGTSTP])?;
    thread::spawn(move || {
        for signal in signals.forever().filter(|_| can_be_suspended()) {
            // The lock is held throughout, so that no new bot can start meanwhile.
            let watch = watch();
            watch.send(Signal::STOP);
            let _ = emulate_default_handler(signal);
            watch.send(Signal::CONT);
        }
    });
    Ok(())
}
