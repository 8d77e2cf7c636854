//! The Battleship of examples/battleship.rs, taken apart as the arcade is: rules that know nothing
//! of the terminal, a widget that only draws, and an event loop that joins them.
//!
//! `cargo run --example tiny_arcade`

use std::io;

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use ratatui::DefaultTerminal;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Block, Padding, Paragraph, Widget};

const ROWS: usize = 8;
const COLS: usize = 10;
const GUESSES: usize = 4;
const SHIP: u32 = 0;

/// A row and a column. Both count from 0.
type Cell = (usize, usize);

// 1. The rules: a state machine. It does not print, read or roll dice, so it is easy to test.

struct Battleship {
    view: View,
    sea: [[u32; COLS]; ROWS],
    ship: Cell,
}

/// What the player knows. The widget gets only this, so it cannot give the ship away.
struct View {
    tiles: [[Tile; COLS]; ROWS],
    guesses_left: usize,
    is_over: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Tile {
    Hidden,
    Missed,
    Revealed(u32),
}

/// What a shot did. Putting it into words is the job of whoever shows it.
enum Outcome {
    Sunk,
    Miss { rows_off: usize, cols_off: usize },
    OutOfGuesses,
}

/// Why a shot was not taken. It costs nothing and changes nothing.
enum Refusal {
    GameOver,
    AlreadyTried,
}

impl Battleship {
    fn new(mut sea: [[u32; COLS]; ROWS], ship: Cell) -> Self {
        sea[ship.0][ship.1] = SHIP;
        let view = View {
            tiles: [[Tile::Hidden; COLS]; ROWS],
            guesses_left: GUESSES,
            is_over: false,
        };
        Self { view, sea, ship }
    }

    /// The only way in which a game changes.
    fn play(&mut self, (row, col): Cell) -> Result<Outcome, Refusal> {
        if self.view.is_over {
            return Err(Refusal::GameOver);
        }
        if self.view.tiles[row][col] != Tile::Hidden {
            return Err(Refusal::AlreadyTried);
        }
        self.view.guesses_left -= 1;
        if self.sea[row][col] == SHIP {
            self.end();
            return Ok(Outcome::Sunk);
        }
        if self.view.guesses_left == 0 {
            self.end();
            return Ok(Outcome::OutOfGuesses);
        }
        self.view.tiles[row][col] = Tile::Missed;
        Ok(Outcome::Miss {
            rows_off: row.abs_diff(self.ship.0),
            cols_off: col.abs_diff(self.ship.1),
        })
    }

    fn end(&mut self) {
        self.view.is_over = true;
        for row in 0..ROWS {
            for col in 0..COLS {
                self.view.tiles[row][col] = Tile::Revealed(self.sea[row][col]);
            }
        }
    }
}

// 2. The widget. It draws the whole screen afresh each time, and ratatui sends only what changed.

struct Screen<'a> {
    view: &'a View,
    cursor: Cell,
    message: &'a str,
}

impl Widget for Screen<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut lines = Vec::new();
        for (row, tiles) in self.view.tiles.iter().enumerate() {
            let mut line = Line::default();
            for (col, tile) in tiles.iter().enumerate() {
                let mut span = match tile {
                    Tile::Hidden => "  X  ".cyan(),
                    Tile::Missed => "  M  ".yellow().bold(),
                    Tile::Revealed(SHIP) => "  0  ".white().on_red().bold(),
                    Tile::Revealed(number) => format!("{number:>3}  ").dim(),
                };
                if (row, col) == self.cursor && !self.view.is_over {
                    span = span.reversed();
                }
                line.push_span(span);
            }
            lines.push(line);
        }
        lines.push(Line::default());
        let ((row, col), left) = (self.cursor, self.view.guesses_left);
        lines.push(format!("Row {row}, column {col}. Guesses left: {left}").into());
        lines.push(self.message.bold().into());

        let frame = Block::bordered()
            .title(" Battleship ")
            .title_bottom(" arrows move, Enter fires, n is a new game, q quits ")
            .padding(Padding::uniform(1));
        Paragraph::new(lines).block(frame).render(area, buffer);
    }
}

fn describe(result: Result<Outcome, Refusal>) -> String {
    match result {
        Ok(Outcome::Sunk) => "You Sunk My Battleship!".to_string(),
        Ok(Outcome::Miss { rows_off, cols_off }) => {
            format!("Miss. Rows off: {rows_off}. Columns off: {cols_off}.")
        }
        Ok(Outcome::OutOfGuesses) => "You are out of guesses. The ship was the 0.".to_string(),
        Err(Refusal::GameOver) => "This game is over.".to_string(),
        Err(Refusal::AlreadyTried) => "You have tried that cell already.".to_string(),
    }
}

// 3. The event loop: draw, wait for a key, act on it, and repeat.

fn main() -> io::Result<()> {
    let mut terminal = ratatui::try_init()?;
    let result = run(&mut terminal);
    // Even after an error, the shell must get its terminal back as it was.
    ratatui::restore();
    result
}

fn run(terminal: &mut DefaultTerminal) -> io::Result<()> {
    let mut game = random_game();
    let (mut row, mut col) = (0, 0);
    let mut message = String::new();
    loop {
        let screen = Screen {
            view: &game.view,
            cursor: (row, col),
            message: &message,
        };
        terminal.draw(|frame| frame.render_widget(screen, frame.area()))?;

        // Any other event, such as a resize, only needs the screen drawn again.
        let key = match event::read()? {
            Event::Key(key) if key.kind == KeyEventKind::Press => key,
            _ => continue,
        };
        match key.code {
            KeyCode::Up | KeyCode::Char('w') => row = row.saturating_sub(1),
            KeyCode::Left | KeyCode::Char('a') => col = col.saturating_sub(1),
            KeyCode::Down | KeyCode::Char('s') => row = (row + 1).min(ROWS - 1),
            KeyCode::Right | KeyCode::Char('d') => col = (col + 1).min(COLS - 1),
            KeyCode::Enter => message = describe(game.play((row, col))),
            KeyCode::Char('n') => (game, message) = (random_game(), String::new()),
            KeyCode::Char('q') => return Ok(()),
            KeyCode::Char('c') if key.modifiers == KeyModifiers::CONTROL => return Ok(()),
            _ => {}
        }
    }
}

fn random_game() -> Battleship {
    let mut sea = [[0; COLS]; ROWS];
    for numbers in &mut sea {
        numbers.fill_with(|| rand::random_range(1..=100));
    }
    let ship = (rand::random_range(0..ROWS), rand::random_range(0..COLS));
    Battleship::new(sea, ship)
}
