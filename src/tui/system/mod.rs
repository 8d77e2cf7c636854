//! The event loop. It sleeps until an event comes, handles all that are queued, and draws once.

mod backend;
#[cfg(any(windows, test))]
mod console;
mod decoder;
mod sequences;
mod sources;
pub mod terminal;

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use ratatui::Terminal;
use ratatui::layout::Size;

use super::app::{App, Opening};
use super::framework::Context;
use super::input::{Input, unmarked_paste};
use crate::config::keys::Key;
use crate::graphics::Depth;
use crate::host::signals::die_of;
use crate::store::{ConfigFile, GameStore, WorkingFolder};
use crate::text::Fault;
use decoder::Decoder;
use sources::{Event, Sources};

pub use backend::AnsiBackend;

/// How long a flood of input may hold up the next frame.
const LONGEST_DRAIN: Duration = Duration::from_millis(30);
const USUAL_SIZE: Size = Size::new(80, 24);
const NO_SIZE: &str = "The terminal does not tell its size, so 80x24 is assumed. Set it with `stty rows N cols N`, or use --plain.";
/// How long a job that was continued in the background waits for a signal to end it.
const LAST_SIGNAL_WAIT: Duration = Duration::from_millis(50);

pub fn run(
    opening: Opening,
    file: ConfigFile,
    store: GameStore,
    folder: WorkingFolder,
    warnings: Vec<Fault>,
) -> io::Result<()> {
    // Bounded, so that endless input waits in the terminal and not in memory.
    let (sender, events) = mpsc::sync_channel(64);
    let depth = Depth::announced(|name| std::env::var(name).ok());
    let mut context = Context::new(file, store, folder, sources::waker(sender.clone()), depth);
    context.report(warnings);
    let app = App::new(opening, context);

    // Signals are caught before the terminal is changed, so none can leave it changed.
    let sources = Sources::new()?;
    terminal::restore_on_panic();
    let screen = Terminal::new(AnsiBackend::new(io::stdout(), Size::ZERO))?;
    let mut running = EventLoop {
        app,
        decoder: Decoder::default(),
        screen,
        is_drawn: false,
    };
    let exit = terminal::enter().and_then(|()| {
        running.repaint()?;
        sources.start(sender);
        running.run(&events)
    });
    terminal::leave();
    running.app.step_away(Instant::now());
    for line in running.app.last_words() {
        let _ = writeln!(io::stdout(), "{line}");
    }
    match exit {
        Ok(Exit::Signal(signal)) => die_of(signal),
        // A closed window can first show as a failed write.
        Err(error) if terminal::is_alive() => Err(error),
        _ => Ok(()),
    }
}

enum Exit {
    Quit,
    Signal(i32),
}

struct EventLoop {
    app: App,
    decoder: Decoder,
    screen: Terminal<AnsiBackend<io::Stdout>>,
    /// Whether the last frame shows the effect of all input so far.
    is_drawn: bool,
}

impl EventLoop {
    fn run(&mut self, events: &Receiver<Event>) -> io::Result<Exit> {
        loop {
            let deadlines = [self.app.next_due(), self.decoder.deadline()];
            let mut next = match deadlines.into_iter().flatten().min() {
                Some(due) => {
                    let wait = due.saturating_duration_since(Instant::now());
                    events.recv_timeout(wait).ok()
                }
                None => events.recv().ok(),
            };
            let drain_until = Instant::now() + LONGEST_DRAIN;
            loop {
                // Timeouts are acted on only once the queue is empty, since a queued key may have
                // come before its deadline.
                let Some(event) = next else {
                    self.end_waits()?;
                    break;
                };
                if let Some(exit) = self.handle(event, events)? {
                    return Ok(exit);
                }
                if Instant::now() >= drain_until {
                    break;
                }
                next = events.try_recv().ok();
            }
            if self.app.has_quit() {
                return Ok(Exit::Quit);
            }
            self.draw()?;
        }
    }

    /// Acts on whatever has waited long enough: a lone Esc, or a key that is not being held.
    fn end_waits(&mut self) -> io::Result<()> {
        let now = Instant::now();
        let inputs = self.decoder.expire(now);
        self.deliver(inputs, now)?;
        self.app.context.now = now;
        self.app.end_waits();
        Ok(())
    }

    fn deliver(&mut self, mut inputs: Vec<Input>, at: Instant) -> io::Result<()> {
        if let Some(text) = unmarked_paste(&inputs, self.app.takes_a_grid()) {
            inputs.drain(..text.chars().count());
            self.app.context.now = at;
            self.app.handle_unmarked_paste(text);
            self.is_drawn = false;
        }
        for input in inputs {
            self.input(input, at)?;
        }
        Ok(())
    }

    fn draw(&mut self) -> io::Result<()> {
        if !terminal::is_entered() {
            return Ok(());
        }
        terminal::use_mouse(self.app.context.config().mouse)?;
        self.app.context.now = Instant::now();
        self.screen.draw(|frame| self.app.draw(frame))?;
        if let Some(text) = self.app.context.to_copy.take() {
            terminal::copy(&text)?;
        }
        self.is_drawn = true;
        Ok(())
    }

    /// Measures the window and draws it all anew. It draws at once, so that the next key already
    /// knows whether the window is too small.
    fn repaint(&mut self) -> io::Result<()> {
        let size = terminal::size().unwrap_or(USUAL_SIZE);
        self.app.context.notices.retain(|notice| notice != NO_SIZE);
        if terminal::size().is_none() {
            self.app.context.notify(NO_SIZE);
        }
        self.screen.backend_mut().size = size;
        self.screen.resize(size.into())?;
        self.draw()
    }

    fn handle(&mut self, event: Event, events: &Receiver<Event>) -> io::Result<Option<Exit>> {
        match event {
            Event::Resize => self.repaint()?,
            Event::Bytes(bytes, at) => {
                let inputs = self.decoder.feed(&bytes, at);
                self.deliver(inputs, at)?;
            }
            Event::Inputs(inputs, at) => self.deliver(inputs, at)?,
            Event::Wake => {}
            Event::HungUp => return Ok(Some(Exit::Quit)),
            Event::Terminate(signal) => return Ok(Some(Exit::Signal(signal))),
            Event::Suspend => self.suspend(),
            // In the background there is nothing to do but stop again. But `kill %1` continues
            // a job only so that it can die, and its signal may come second.
            Event::Continue if !terminal::is_in_foreground() => match events
                .recv_timeout(LAST_SIGNAL_WAIT)
            {
                Ok(Event::Terminate(signal)) => return Ok(Some(Exit::Signal(signal))),
                _ if terminal::is_in_foreground() => return self.handle(Event::Continue, events),
                _ => terminal::suspend(),
            },
            Event::Continue => {
                terminal::resume()?;
                self.app.resume(Instant::now());
                self.repaint()?;
            }
        }
        Ok(None)
    }

    fn suspend(&mut self) {
        self.app.step_away(Instant::now());
        terminal::suspend();
    }

    fn input(&mut self, input: Input, at: Instant) -> io::Result<()> {
        match input {
            Input::Key(Key::Ctrl('z')) => self.suspend(),
            Input::Key(Key::Ctrl('l')) => self.repaint()?,
            // A click means what is on the screen, so the screen must be up to date.
            Input::ButtonDown(..) | Input::ButtonUp(_)
                if !self.is_drawn && terminal::is_entered() =>
            {
                self.draw()?;
                return self.input(input, at);
            }
            _ => {
                self.app.context.now = at;
                self.app.handle(input);
                self.is_drawn = false;
            }
        }
        Ok(())
    }
}
