//! Takes the terminal over and gives it back. Giving it back never fails, and can be repeated.
//!
//! It changes only what it can put back. So the cursor keeps its shape: no terminal can be told to
//! return to the one that it had.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;

use crossterm::clipboard::CopyToClipboard;
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{execute, queue};
use ratatui::layout::Size;

use crate::host::is_set;

/// These switch on and off the marking of pastes, and reports of the window's focus.
const REPORTS_ON: &[u8] = b"\x1b[?2004h\x1b[?1004h";
const REPORTS_OFF: &[u8] = b"\x1b[?1004l\x1b[?2004l";

/// While the mouse is not reported, many terminals turn its wheel into arrow keys.
const WHEEL_ARROWS_OFF: &[u8] = b"\x1b[?1007l";
const WHEEL_ARROWS_ON: &[u8] = b"\x1b[?1007h";

/// xterm sends Alt as an accented letter, until mode 1036 makes it send Esc as others do. These
/// set that mode, and save and restore it and the wheel's. Other terminals may misread them.
const XTERM_ON: &[u8] = b"\x1b[?1007s\x1b[?1036s\x1b[?1036h";
const XTERM_OFF: &[u8] = b"\x1b[?1036r\x1b[?1007r";

static IS_ENTERED: AtomicBool = AtomicBool::new(false);
static HAS_MOUSE: AtomicBool = AtomicBool::new(false);
static IS_WHEEL_MUTED: AtomicBool = AtomicBool::new(false);

/// Whether the arcade has the terminal: in raw mode, and on its alternate screen.
pub fn is_entered() -> bool {
    IS_ENTERED.load(SeqCst)
}

/// False once the terminal's window has closed.
pub fn is_alive() -> bool {
    io::stdout().is_terminal()
}

fn is_xterm() -> bool {
    crate::graphics::is_xterm(|name| std::env::var(name).ok())
}

pub fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    IS_ENTERED.store(true, SeqCst);
    // These go out with the first frame.
    queue!(io::stdout(), EnterAlternateScreen, DisableLineWrap, Hide)?;
    if cfg!(unix) {
        io::stdout().write_all(REPORTS_ON)?;
    }
    if is_xterm() {
        io::stdout().write_all(XTERM_ON)?;
    }
    Ok(())
}

pub fn leave() {
    if IS_ENTERED.swap(false, SeqCst) {
        let _ = capture_mouse(false);
        let _ = mute_wheel(false);
        if cfg!(unix) {
            let _ = io::stdout().write_all(REPORTS_OFF);
        }
        if is_xterm() {
            let _ = io::stdout().write_all(XTERM_OFF);
        }
        let _ = execute!(
            io::stdout(),
            SetAttribute(Attribute::Reset),
            // Where there is no alternate screen, the board would otherwise stay under the prompt.
            MoveTo(0, 0),
            Clear(ClearType::FromCursorDown),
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

/// Takes the mouse, or leaves it to the terminal for selecting text.
pub fn use_mouse(wanted: bool) -> io::Result<()> {
    capture_mouse(wanted)?;
    mute_wheel(!wanted && can_unmute_wheel())
}

/// Whether the wheel can be left as it was found. xterm saves its setting, and the others here
/// start with the arrows on. An unknown terminal may be an xterm over ssh, which has them off.
fn can_unmute_wheel() -> bool {
    let term = std::env::var("TERM").unwrap_or_default();
    let is_named = ["alacritty", "foot", "ghostty", "wezterm"].map(|name| term.contains(name));
    let is_announced = ["VTE_VERSION", "KONSOLE_VERSION", "WT_SESSION"].map(is_set);
    is_xterm() || is_named.contains(&true) || is_announced.contains(&true)
}

fn mute_wheel(wanted: bool) -> io::Result<()> {
    match (IS_WHEEL_MUTED.swap(wanted, SeqCst), wanted) {
        (false, true) => io::stdout().write_all(WHEEL_ARROWS_OFF),
        (true, false) => io::stdout().write_all(WHEEL_ARROWS_ON),
        _ => Ok(()),
    }
}

fn capture_mouse(wanted: bool) -> io::Result<()> {
    if HAS_MOUSE.swap(wanted, SeqCst) == wanted {
        Ok(())
    } else {
        switch_mouse(wanted)
    }
}

/// Clicks, drags and the wheel only: crossterm's own command also reports every motion.
#[cfg(unix)]
fn switch_mouse(on: bool) -> io::Result<()> {
    io::stdout().write_all(if on {
        b"\x1b[?1000h\x1b[?1002h\x1b[?1006h"
    } else {
        b"\x1b[?1006l\x1b[?1002l\x1b[?1000l"
    })
}

#[cfg(windows)]
fn switch_mouse(on: bool) -> io::Result<()> {
    use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
    if on {
        execute!(io::stdout(), EnableMouseCapture)
    } else {
        execute!(io::stdout(), DisableMouseCapture)
    }
}

/// The size of the window, within what is worth holding in memory. Serial lines and some
/// containers do not tell it.
pub fn size() -> Option<Size> {
    let (width, height) = terminal::size().ok()?;
    (width > 0 && height > 0).then(|| Size::new(width.min(1000), height.min(500)))
}

/// Asks the terminal to put text on the clipboard. This is OSC 52, which works over ssh too.
pub fn copy(text: &str) -> io::Result<()> {
    execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
}

/// Stops the process until the shell continues it.
#[cfg(unix)]
pub fn suspend() {
    use rustix::process::{Signal, kill_current_process_group};
    if crate::host::signals::can_be_suspended() {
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
