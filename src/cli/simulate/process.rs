//! A process that is killed together with all that it has started, such as a script and the
//! program that it runs. Otherwise each game of a hanging bot would leave a busy process behind.

use std::io::{self, IsTerminal};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

#[cfg(unix)]
use super::group;

/// How long to wait for the last words of a process. One that has left its group may never end them.
const LAST_WORDS: Duration = Duration::from_millis(200);

/// Dropping it kills it. Only on Unix are its own children killed too.
pub struct Process {
    pub child: Child,
    /// Hears when all of its standard error has been passed on.
    relayed: Receiver<()>,
}

impl Process {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        // Its group is in the background, and under `stty tostop` a write to the terminal would stop it.
        if cfg!(unix) && io::stderr().is_terminal() {
            command.stderr(Stdio::piped());
        }
        #[cfg(unix)]
        let mut child = group::spawn(command)?;
        #[cfg(not(unix))]
        let mut child = command.spawn()?;
        let (done, relayed) = mpsc::channel();
        if let Some(mut errors) = child.stderr.take() {
            thread::spawn(move || {
                let _ = io::copy(&mut errors, &mut io::stderr());
                done.send(())
            });
        }
        Ok(Self { child, relayed })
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
        let _ = self.relayed.recv_timeout(LAST_WORDS);
    }
}
