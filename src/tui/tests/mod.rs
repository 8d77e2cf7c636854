//! The whole app, driven by input and looked at through an emulated terminal.

mod accidents;
mod art;
mod choosing;
mod files;
mod islands;
mod learning;
mod links;
mod mouse;
mod puzzles;
mod quick_hand;
mod results;
mod screens;
mod terminals;
mod thinking;
mod timing;
mod today;
mod tour;
mod words;

use std::sync::Arc;
use std::time::Duration;

use proptest::prelude::*;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::layout::{Position, Size};
use tempfile::TempDir;

use super::app::{App, LEAST_HEIGHT, LEAST_WIDTH, Opening};
use super::framework::Context;
use super::input::Input;
use super::system::AnsiBackend;
use crate::catalog::{FIRST_GAMES, games};
use crate::config::Config;
use crate::config::keys::Key;
use crate::engine::board::Direction;
use crate::engine::formats::Record;
use crate::engine::game::Session;
use crate::engine::rules::MouseButton;
use crate::graphics::Depth;
use crate::store::{AutosavedGame, ConfigFile, GameStore, WorkingFolder};
use crate::tests::{TestClock, all_modes, follow_hints, play_at_random, seeded, start};

struct Player {
    app: App,
    output: Terminal<AnsiBackend<Vec<u8>>>,
    terminal: vt100::Parser,
    sent: Vec<u8>,
    home: TempDir,
    time: TestClock,
}

impl Player {
    fn with(config: &str, depth: Depth, opening: impl FnOnce(&GameStore) -> Opening) -> Self {
        let home = TempDir::new().unwrap();
        let time = TestClock::new();
        let store = GameStore::at(Some(home.path().into()), time.clock());
        let config = Config::parse(config, &mut Vec::new()).unwrap();
        let file = ConfigFile {
            config,
            path: Some(home.path().join("config.toml")),
        };
        let opening = opening(&store);
        std::fs::create_dir(home.path().join("work")).unwrap();
        let folder = WorkingFolder::at(&home.path().join("work"));
        let app = App::new(opening, context(file, store, folder, depth));
        let output = Terminal::new(AnsiBackend::new(Vec::new(), Size::ZERO)).unwrap();
        let terminal = vt100::Parser::default();
        let mut player = Self {
            app,
            output,
            terminal,
            sent: Vec::new(),
            home,
            time,
        };
        player.screen();
        player
    }

    fn at_menu() -> Self {
        Self::with("", Depth::Rgb, |_| Opening::Menu)
    }

    fn in_game(session: Session) -> Self {
        Self::with("", Depth::Rgb, game(session))
    }

    /// Starts the program again on this game, with the same folders.
    fn open(&mut self, game: AutosavedGame) -> &mut Self {
        self.relaunch(Opening::game(game))
    }

    fn relaunch(&mut self, opening: Opening) -> &mut Self {
        let old = &self.app.context;
        let context = context(
            old.file.clone(),
            old.store.clone(),
            old.folder.clone(),
            old.depth,
        );
        std::mem::replace(&mut self.app, App::new(opening, context)).last_words();
        self.screen();
        self
    }

    fn draw(&mut self, width: u16, height: u16) -> String {
        self.output.backend_mut().size = Size::new(width, height);
        self.output.draw(|frame| self.app.draw(frame)).unwrap();
        self.sent = std::mem::take(&mut self.output.backend_mut().out);
        // The emulator needs some size, and wraps where a real terminal is told not to.
        let side = |length: u16| length.max(2).try_into().unwrap();
        self.terminal.set_size(side(height), side(width + 1));
        self.terminal.process(&self.sent);
        let lines = self.terminal.screen().rows(0, width);
        lines.map(|line| format!("{}\n", line.trim_end())).collect()
    }

    /// What ratatui draws, without a terminal in between.
    fn snapshot(&mut self, width: u16, height: u16) -> TestBackend {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        terminal.draw(|frame| self.app.draw(frame)).unwrap();
        terminal.backend().clone()
    }

    /// The screen once all background work has come in. Running work holds the waker.
    fn screen(&mut self) -> String {
        let mut screen = self.draw(80, 24);
        let sent = std::mem::take(&mut self.sent);
        // An answer can lead to one more question.
        for _ in 0..2 {
            while Arc::strong_count(&self.app.context.waker) > 1 {
                std::thread::yield_now();
            }
            screen = self.draw(80, 24);
        }
        self.sent = sent;
        screen
    }

    fn sees(&mut self, text: &str) -> String {
        let screen = self.screen();
        assert!(
            screen.contains(text),
            "{text:?} is not on the screen:\n{screen}"
        );
        screen
    }

    /// Names of keys, and words to type, with time to think before each.
    fn press(&mut self, keys: &str) -> &mut Self {
        for word in keys.split(' ') {
            self.app.context.now += Duration::from_secs(2);
            let typed = word.chars().map(Key::Char).collect();
            let keys: Vec<Key> = Key::parse(word)
                .filter(|_| word.len() > 1)
                .map_or(typed, |key| vec![key]);
            for key in keys {
                self.app.handle(Input::Key(key));
            }
            self.screen();
        }
        self
    }

    /// Where some text starts on the screen.
    fn find(&mut self, text: &str) -> Position {
        let screen = self.sees(text);
        let place = |(y, line): (u16, &str)| {
            Some(Position::new(
                line[..line.find(text)?].chars().count() as u16,
                y,
            ))
        };
        (0..).zip(screen.lines()).find_map(place).unwrap()
    }

    fn click(&mut self, text: &str) -> &mut Self {
        let position = self.find(text);
        self.click_after(1000, position)
    }

    fn click_after(&mut self, milliseconds: u64, position: Position) -> &mut Self {
        self.after(
            milliseconds,
            Input::ButtonDown(MouseButton::Choosing, position),
        )
        .after(0, Input::ButtonUp(position))
    }

    /// Gives some input after so many milliseconds, as the event loop would.
    fn after(&mut self, milliseconds: u64, input: Input) -> &mut Self {
        self.wait(milliseconds).app.handle(input);
        self.draw(80, 24);
        self
    }

    fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.app.context.now += Duration::from_millis(milliseconds);
        self.app.end_waits();
        self
    }
}

fn context(file: ConfigFile, store: GameStore, folder: WorkingFolder, depth: Depth) -> Context {
    let mut context = Context::new(file, store, folder, Arc::new(|| ()), depth);
    context.fresh_seed = || 5;
    context.clipboard = |_| false;
    // A game that is added, like the skeleton, changes no picture of the menu.
    context.games.truncate(FIRST_GAMES);
    context
}

fn game(session: Session) -> impl FnOnce(&GameStore) -> Opening {
    |store| {
        Opening::game(store.begin(Record {
            session,
            tags: Default::default(),
        }))
    }
}

fn first_game() -> Session {
    start(games()[0], "classic", 5)
}

fn fleet() -> Player {
    Player::in_game(start(games()[2], "fleet", 1))
}
