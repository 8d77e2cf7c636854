//! Takes the terminal over and gives it back. Giving it back never fails, and can be repeated.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{execute, queue, terminal};
use ratatui::layout::Size;

static IS_ENTERED: AtomicBool = AtomicBool::new(false);
static HAS_MOUSE: AtomicBool = AtomicBool::new(false);

pub fn is_entered() -> bool {
    IS_ENTERED.load(SeqCst)
}

pub fn is_alive() -> bool {
    io::stdout().is_terminal()
}

pub fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    IS_ENTERED.store(true, SeqCst);
    // These go out with the first frame.
    queue!(io::stdout(), EnterAlternateScreen, DisableLineWrap, Hide)?;
    // The older Windows console has no bracketed paste, and plays well without it.
    let _ = queue!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

pub fn leave() {
    if IS_ENTERED.swap(false, SeqCst) {
        let _ = capture_mouse(false);
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(
            io::stdout(),
            SetAttribute(Attribute::Reset),
            EnableLineWrap,
            LeaveAlternateScreen,
            Show
        );
        let _ = terminal::disable_raw_mode();
    }
}

pub fn restore_on_panic() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        leave();
        report(panic);
        // The other threads would go on drawing on a terminal that is no longer theirs.
        std::process::exit(1);
    }));
}

pub fn capture_mouse(wanted: bool) -> io::Result<()> {
    use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
    match (HAS_MOUSE.swap(wanted, SeqCst), wanted) {
        // Clicks and the wheel only: crossterm's own command also reports every motion.
        (false, true) if cfg!(unix) => io::stdout().write_all(b"\x1b[?1000h\x1b[?1006h"),
        (true, false) if cfg!(unix) => write(b"\x1b[?1006l\x1b[?1000l"),
        (false, true) => execute!(io::stdout(), EnableMouseCapture),
        (true, false) => execute!(io::stdout(), DisableMouseCapture),
        _ => Ok(()),
    }
}

/// The size of the window, within what is worth holding in memory.
pub fn size() -> io::Result<Size> {
    terminal::size().map(|(width, height)| Size::new(width.min(1000), height.min(500)))
}

fn write(bytes: &[u8]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(bytes)?;
    out.flush()
}

/// Stops the process until the shell continues it.
#[cfg(unix)]
pub fn suspend() {
    use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
    // A group that leads its session has no shell to bring it back.
    if getsid(None).is_ok_and(|session| session != getpgrp()) {
        leave();
        let _ = kill_current_process_group(Signal::STOP);
    }
}

#[cfg(not(unix))]
pub fn suspend() {}

/// Takes the terminal again after a stop, whoever stopped the process.
pub fn resume() -> io::Result<()> {
    leave();
    enter()
}

pub fn is_in_foreground() -> bool {
    #[cfg(unix)]
    if rustix::termios::tcgetpgrp(io::stdin())
        .is_ok_and(|owner| owner != rustix::process::getpgrp())
    {
        return false;
    }
    true
}
