//! A process that is killed together with all that it has started, such as a script and the
//! program that it runs. Otherwise each game of a hanging bot would leave a busy process behind.

use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{io, thread};

/// Dropping it kills it. Only on Unix are its own children killed too.
pub struct Process {
    pub child: Child,
}

impl Process {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        let child = group::spawn(command)?;
        #[cfg(not(unix))]
        let child = command.spawn()?;
        Ok(Self { child })
    }

    /// Waits for it to end. `None` if it has not in this time.
    pub fn wait_for(&mut self, patience: Duration) -> Option<ExitStatus> {
        let deadline = Instant::now() + patience;
        while Instant::now() < deadline {
            if let Some(status) = self.child.try_wait().ok()? {
                return Some(status);
            }
            thread::sleep(Duration::from_micros(200));
        }
        None
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        #[cfg(unix)]
        group::kill();
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[cfg(unix)]
mod group {
    use std::io::IsTerminal;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};
    use std::sync::{Mutex, MutexGuard, Once, PoisonError};
    use std::{io, thread};

    use rustix::process::{Pid, Signal, kill_process_group};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    /// The group that is running. There is one at a time.
    fn running() -> MutexGuard<'static, Option<Pid>> {
        static RUNNING: Mutex<Option<Pid>> = Mutex::new(None);
        RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        static WATCH: Once = Once::new();
        WATCH.call_once(kill_on_a_signal);
        let mut running = running();
        let child = command.process_group(0).spawn()?;
        *running = Some(Pid::from_child(&child));
        Ok(child)
    }

    pub fn kill() {
        if let Some(group) = running().take() {
            let _ = kill_process_group(group, Signal::KILL);
        }
    }

    /// Ctrl-C does not reach another group, so that is killed here before this program ends.
    fn kill_on_a_signal() {
        let mut watched = vec![SIGINT, SIGTERM, SIGQUIT];
        // Under `nohup` there is no terminal, and a hang-up must go on being ignored.
        if io::stderr().is_terminal() {
            watched.push(SIGHUP);
        }
        let Ok(mut signals) = Signals::new(watched) else {
            return;
        };
        thread::spawn(move || {
            for signal in signals.forever() {
                // The lock is held to the end, so that no new bot can start meanwhile.
                let running = running();
                if let Some(group) = *running {
                    let _ = kill_process_group(group, Signal::KILL);
                }
                let _ = emulate_default_handler(signal);
            }
        });
    }
}
