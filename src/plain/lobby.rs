//! One game's own menu, line by line: choosing its setup, playing it, and what comes after.

use super::arcade::{Arcade, Destination};
use super::console::Stop;
use super::game::PlainGame;
use super::pasting::{Answer, ask_or_paste};
use super::{reports, review};
use crate::engine::board::BoardSource;
use crate::engine::formats::Record;
use crate::engine::game::replay;
use crate::engine::game::{BoardFile, COLS, Game, LEVEL, ROWS, SetupDraft};
use crate::host::fresh_seed;
use crate::stats::next::{Onward, Prospects};
use crate::stats::{parting_lines, scorecard};
use crate::store::{AutosavedGame, WorkingFolder};
use crate::text::{self, Fault, first_word};

impl Arcade<'_> {
    /// The setup that a game's lobby opens with. It uses a map in the current folder, until that has
    /// been played.
    pub(super) fn first_draft(&mut self, game: &'static Game) -> Result<SetupDraft, Stop> {
        let mut draft = self.config.draft(game);
        if let (Some(path), Some(kind)) = (self.folder.offered(draft.mode), draft.mode.file) {
            let news = match self.folder.load(&mut draft, &path, &mut Vec::new()) {
                Ok(()) if self.store.has_played(&draft) => {
                    draft.leave_the_board();
                    let (key, path) = (kind.key, path.display());
                    format!(
                        "You have played {path}, so the board is random. Type {key} {path} to use it."
                    )
                }
                Ok(()) => format!("Using {}. Type random for a random board.", path.display()),
                Err(fault) => fault.to_string(),
            };
            self.console.say(news)?;
        }
        Ok(draft)
    }

    /// The play-or-quit menu between games, where the setup can be changed too. `last` is the game
    /// that has just ended, which can be reviewed from here, and `next` is what it leads on to.
    pub(super) fn lobby(
        &mut self,
        mut draft: SetupDraft,
        last: Option<&Record>,
        mut next: Option<Onward>,
    ) -> Destination {
        let review = if last.is_some() { " review," } else { "" };
        let a_change = if draft.game.has_choices() {
            " or a change such as rows 7;"
        } else {
            ""
        };
        let prompt = format!("Type 1 or 2;{a_change} or help,{review} or menu.");
        loop {
            next = next.filter(|&onward| onward != Onward::Mode(draft.mode));
            self.console
                .say_all(next.map(|onward| format!("Type next for {}.", onward.title())))?;
            self.console.say(describe(&draft))?;
            self.console.say_all(["1 Play", "2 Quit"])?;
            let line = match ask_or_paste(&mut self.console, &prompt, |line| {
                is_a_command(&draft, line)
            })? {
                Answer::Line(line) => line,
                Answer::Shared(shared) => return self.open_shared(shared),
                Answer::Refused => continue,
            };
            if let Some(last) = last
                && let Some(onward) = next.take_if(|_| line.eq_ignore_ascii_case("next"))
            {
                draft = self.config.draft_after(last.session.setup());
                match onward {
                    Onward::Board(board) => return self.open(board),
                    Onward::Level(level) => {
                        draft.chosen = [(LEVEL.key, level)].into();
                        return self.begin(draft.start_fresh(fresh_seed()));
                    }
                    // The player gets to see its numbers, and to change them.
                    Onward::Mode(mode) => draft.set_mode(mode),
                }
                continue;
            }
            let mut warnings = Vec::new();
            let changed = match (line.to_lowercase().as_str(), last) {
                ("1" | "play", _) => match draft.start_fresh(fresh_seed()) {
                    Ok(session) => return Ok(Some(self.store.begin(Record::new(session)))),
                    Err(fault) => Err(fault),
                },
                ("2" | "q", _) => return Err(Stop::Quit),
                ("menu", _) => return Ok(None),
                ("review", Some(last)) => Ok(review::print(&mut self.console, &last.to_review())?),
                ("help" | "?" | "mode", _) => Ok(self.console.say_all(lobby_help(&draft))?),
                _ => change(&mut draft, &line, self.folder, &mut warnings),
            };
            warnings.extend(changed.err());
            self.console
                .say_all(warnings.iter().flat_map(Fault::lines))?;
        }
    }

    pub(super) fn play(&mut self, game: AutosavedGame) -> Destination {
        let mut plain_game = PlainGame { arcade: self, game };
        // An `Err` here, such as quitting, is passed on only after the game has been saved.
        let outcome = plain_game.play();
        let mut autosaved = plain_game.game;
        autosaved.save();
        let record = autosaved
            .record()
            .clone()
            .with_time_if(self.config.shows_times());
        let session = &record.session;
        self.console.say_all(self.unsaved.leave(autosaved))?;
        outcome?;
        if !session.status().is_over() {
            return Ok(None);
        }
        let history = self.history(&mut Vec::new());
        let next = Prospects::new(&record, &history).onward();
        let result = scorecard(session.setup().mode).result_in_words(&record, &history);
        self.console.say(result)?;
        self.console.say_all(parting_lines(&record, || history))?;
        if let Some(offer) = session.setup().mode.replay
            && self.console.confirm(&format!("{offer}?"))?
        {
            return self.begin(replay(session));
        }
        if session.keeps_its_secret() {
            self.console.say("This is what was hidden:")?;
            self.console
                .say_all(reports::position(session, session.hindsight()))?;
        }
        self.lobby(
            self.config.draft_after(session.setup()),
            Some(&record),
            next,
        )
    }
}

/// The setup in one line: the game, its mode and its numbers.
fn describe(draft: &SetupDraft) -> String {
    let mut line = format!("{}: mode {}", draft.game.title, draft.mode.name);
    for parameter in draft.mode.parameters() {
        let value = parameter.show(draft.value(parameter));
        line += &format!(", {} {value}", parameter.key);
    }
    line + "."
}

fn lobby_help(draft: &SetupDraft) -> Vec<String> {
    let mut lines = Vec::new();
    let game = draft.game;
    let heading = |mode| game.group_of(mode).heading();
    for group in game
        .modes_by_group()
        .chunk_by(|a, b| heading(a) == heading(b))
    {
        lines.push(format!("{}.", heading(group[0])));
        lines.extend(
            group
                .iter()
                .map(|mode| format!("mode {}: {}", mode.name, mode.summary)),
        );
    }
    if let Some(BoardFile { key, .. }) = draft.mode.file {
        let line = format!("{key} FILE plays a file, and random stops using it.");
        lines.push(line);
    }
    lines
}

/// Whether a line is surely meant for the lobby. A map may well be named after its code.
fn is_a_command(draft: &SetupDraft, line: &str) -> bool {
    let words = [
        "1", "2", "play", "q", "menu", "help", "review", "next", "random",
    ];
    names_a_file(draft, line) || words.iter().any(|word| line.eq_ignore_ascii_case(word))
}

/// Whether a line is a command such as `map FILE`.
fn names_a_file(draft: &SetupDraft, line: &str) -> bool {
    let word = text::loose_toml::standard_key(first_word(line).0);
    draft.mode.file.is_some_and(|kind| kind.key == word)
}

/// Applies `mode fair`, `rows 7`, `7x12`, `map FILE` or `random`.
fn change(
    draft: &mut SetupDraft,
    line: &str,
    folder: &WorkingFolder,
    warnings: &mut Vec<Fault>,
) -> Result<(), Fault> {
    let (word, value) = first_word(line);
    let word = text::loose_toml::standard_key(word);
    let halves = line.split_once(['x', 'X', ' ', ',']);
    let size = halves.filter(|(rows, _)| rows.trim().parse::<usize>().is_ok());
    if let Some(parameter) = draft.mode.parameter(&word) {
        draft.choose(parameter, parameter.parse(value)?)
    } else if let Some((rows, cols)) = size {
        let rows = ROWS.parse(rows)?;
        let cols = COLS.parse(cols.trim_start_matches(['x', ' ']))?;
        draft.choose(&ROWS, rows)?;
        draft.choose(&COLS, cols)
    } else if names_a_file(draft, line) {
        folder.load(draft, &folder.typed_path(value), warnings)
    } else if word == "mode" {
        draft.game.mode(value).map(|mode| draft.set_mode(mode))
    } else if word == "random" {
        draft.board = BoardSource::Seed;
        Ok(())
    } else {
        let cause = format!("{} is not a choice", text::quote(line));
        Err(Fault::new(cause, "Type 1 to play or 2 to quit."))
    }
}
