//! The lines of a record before its moves. They can be read without starting the game.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::lines::{
    NEWEST_FORMAT, Note, TITLE, check_title, check_version, content, damaged, notes, parsed,
    unreadable,
};
use crate::engine::board::{BoardPlan, BoardSource, Drawing, Labels, Size, stable_hash};
use crate::engine::game::{
    Game, Island, LEVEL, RulesVersion, Setup, SetupDraft, Voyage, find_game,
};
use crate::text::{Fault, MAX_LINE, clean, first_word};

const MOVES_FOLLOW: &str = "moves";
const PIECE: &str = "piece";
const BOARD: &str = "board";
/// Stands between the rows of a dealt puzzle, which are all on one line.
const ROW_BREAK: &str = " | ";
/// Starts the part of that line which names the figure, if there is one.
const FIGURE: &str = "figure ";
/// More lines than the largest board needs.
const MOST_LINES: usize = 10_100;

pub struct Header {
    pub setup: Setup,
    pub daily: Option<Date>,
    /// The number of the line `moves`, which ends it.
    pub last_line: usize,
}

/// A header as text, with the player's date when they began it if it is a daily's.
pub fn write(setup: &Setup, daily: Option<Date>, begun: Option<Date>) -> String {
    let format = if setup.board.is_drawn() {
        NEWEST_FORMAT
    } else {
        1
    };
    let mut text = format!("{TITLE} {format}\n{}", numbers_text(setup));
    match &setup.board {
        BoardSource::Seed => {}
        BoardSource::Dealt(drawing) => text += &dealt_line(setup, drawing),
        BoardSource::Placed(plan) => {
            for (&cell, name) in &plan.pieces {
                let line = format!("{PIECE} {} {name}", Labels::Numbered.notation(cell));
                text += &format!("{}\n", line.trim_end());
            }
        }
        BoardSource::Drawn(drawing) => {
            text.extend(drawing.lines.iter().map(|line| format!("{BOARD} {line}\n")))
        }
    }
    text.extend(setup.island.map(|island| Note::Island.line(&island.key)));
    text.extend(daily.map(|date| format!("daily {date}\n")));
    text.extend(begun.map(|date| Note::Begun.line(date)));
    text + MOVES_FOLLOW + "\n"
}

pub fn dealt_line(setup: &Setup, drawing: &Drawing) -> String {
    let figure = drawing.figure.iter().map(|name| format!("{FIGURE}{name}"));
    let rows = Vec::from_iter(figure.chain(drawing.lines.clone())).join(ROW_BREAK);
    Note::Dealt.line(format!("{} {rows}", checksum(setup, &rows)))
}

fn numbers_text(setup: &Setup) -> String {
    let (game, mode, rules, seed, round) =
        (setup.game, setup.mode, setup.rules, setup.seed, setup.round);
    let mut text = format!("rules {}\ngame {}\nmode {}\n", rules.0, game.key, mode.name);
    text += &format!("seed {seed}\nround {round}\n");
    for parameter in mode.parameters() {
        text += &format!("{} {}\n", parameter.key, setup.value(parameter));
    }
    text
}

/// Ties a dealt puzzle to its setup. If either is edited, the puzzle is simply dealt again.
fn checksum(setup: &Setup, rows: &str) -> String {
    format!("{:016x}", stable_hash(&(numbers_text(setup) + rows)))
}

fn dealt_drawing(setup: &Setup, text: &str) -> Option<Drawing> {
    let (sum, rows) = first_word(first_note(Note::Dealt, text)?);
    let mut lines = rows.split(ROW_BREAK).peekable();
    let figure = lines.next_if(|line| line.starts_with(FIGURE));
    (sum == checksum(setup, rows)).then(|| Drawing {
        size: setup.size(),
        figure: figure.map(|line| clean(&line[FIGURE.len()..])),
        lines: lines.map(String::from).collect(),
    })
}

/// The island that a record names, if the board is really that island's.
fn island_of(setup: &Setup, text: &str) -> Option<&'static Island> {
    let drawing = setup.board.drawing().filter(|_| setup.board.is_drawn())?;
    let island = Voyage::of(setup).island(&first_note(Note::Island, text)?.to_lowercase())?;
    (island.drawing().lines == drawing.lines && island.size() == drawing.size).then_some(island)
}

fn first_note(wanted: Note, text: &str) -> Option<&str> {
    let (_, _, note) = notes(text).find(|(_, word, _)| word.parse() == Ok(wanted))?;
    Some(note)
}

impl Header {
    pub fn parse(games: &[&'static Game], text: &str) -> Result<Self, Fault> {
        check_title(text)?;
        let (fields, last_line) = Fields::read(text)?;
        let (mut setup, daily) = fields.resolve(games).map_err(Fault::of_damage)?;
        if setup.needs_dealing()
            && let Some(drawing) = dealt_drawing(&setup, text)
        {
            setup.board = BoardSource::Dealt(drawing);
        }
        if let Some(island) = island_of(&setup, text) {
            (setup.island, setup.board) = (Some(island), BoardSource::Drawn(island.drawing()));
        }
        Ok(Self {
            setup,
            daily,
            last_line,
        })
    }
}

/// For each key, the lines that start with it: their numbers, and what follows the key.
#[derive(Default)]
struct Fields<'a>(BTreeMap<String, Vec<(usize, &'a str)>>);

impl<'a> Fields<'a> {
    /// Also returns the number of the line `moves`.
    fn read(text: &'a str) -> Result<(Self, usize), Fault> {
        let mut fields = Self::default();
        for (number, line) in content(text).skip(1).take(MOST_LINES) {
            let (key, value) = first_word(line);
            let key = key.to_lowercase();
            let is_repeated = fields.0.contains_key(&key) && key != PIECE && key != BOARD;
            if is_repeated || line.len() > MAX_LINE {
                return Err(unreadable(line).at(number));
            }
            if key == MOVES_FOLLOW {
                return Ok((fields, number));
            }
            fields.0.entry(key).or_default().push((number, value));
        }
        Err(damaged(format!(
            "the setup is cut off before the line `{MOVES_FOLLOW}`"
        )))
    }

    fn take<T>(&mut self, key: &str, read: impl Fn(&str) -> Result<T, Fault>) -> Result<T, Fault> {
        let missing = || damaged(format!("the line `{key}` is missing"));
        let (number, value) = self.0.remove(key).ok_or_else(missing)?[0];
        read(value).map_err(|fault| fault.at(number))
    }

    /// The setup, and the date if it is a daily.
    fn resolve(mut self, games: &[&'static Game]) -> Result<(Setup, Option<Date>), Fault> {
        let game = self.take("game", |key| find_game(games, key))?;
        let mode = self.take("mode", |name| game.mode(name))?;
        let rules = self.take("rules", |value| {
            check_version(parsed(value)?, mode.newest_rules().0)
        })?;
        let mut draft =
            SetupDraft::new(game, mode).with_rules(RulesVersion(rules).max(RulesVersion::FIRST));
        for parameter in mode.parameters() {
            // A puzzle that was drawn has no use for a level.
            if *parameter == LEVEL && self.0.contains_key(BOARD) && !self.0.contains_key(LEVEL.key)
            {
                continue;
            }
            let value = self.take(parameter.key, |value| parameter.parse(value))?;
            draft.chosen.insert(parameter.key, value);
        }
        draft.board = self.take_board(draft.size())?;
        let mut setup = draft.resolve(self.take("seed", parsed)?)?;
        setup.round = self.take("round", parsed)?;
        let mut daily = None;
        if self.0.contains_key("daily") {
            daily = Some(self.take("daily", parsed)?);
        }
        match self.0.first_key_value() {
            Some((key, lines)) => Err(unreadable(key).at(lines[0].0)),
            None => Ok((setup, daily)),
        }
    }

    fn take_board(&mut self, size: Size) -> Result<BoardSource, Fault> {
        if let Some(rows) = self.0.remove(BOARD) {
            let lines = rows.into_iter().map(|(_, row)| row.to_owned()).collect();
            return Ok(BoardSource::Drawn(Drawing::new(size, lines)));
        }
        let Some(lines) = self.0.remove(PIECE) else {
            return Ok(BoardSource::Seed);
        };
        let mut pieces = BTreeMap::new();
        for (number, line) in lines {
            let (cell, name) = first_word(line);
            let cell = Labels::Numbered.parse(cell);
            pieces.insert(
                cell.ok_or_else(|| unreadable(line).at(number))?,
                name.to_owned(),
            );
        }
        Ok(BoardSource::Placed(BoardPlan { size, pieces }))
    }
}
