//! A progress bar on standard error, if that is a terminal.
//!
//! The usual crate for this links the C maths library, which every start of a game would load.

use std::io::{self, IsTerminal, Write};

const WIDTH: u64 = 40;

pub struct Progress {
    total: u64,
    /// The thousandths last drawn.
    drawn: Option<u64>,
    is_visible: bool,
}

impl Progress {
    pub fn new(total: u32) -> Self {
        Self { total: total.max(1).into(), drawn: None, is_visible: io::stderr().is_terminal() }
    }

    pub fn show(&mut self, done: u32) {
        let thousandths = u64::from(done) * 1000 / self.total;
        if self.drawn.replace(thousandths) != Some(thousandths) {
            let bar = String::from_iter(
                (0..WIDTH).map(|n| if n * 1000 < thousandths * WIDTH { '#' } else { '-' }),
            );
            self.write(&format!("[{bar}] {done}/{}", self.total));
        }
    }

    fn write(&self, line: &str) {
        if self.is_visible {
            let _ = io::stderr().write_all(format!("\r{line:64}\r").as_bytes());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.write("");
    }
}
