//! Draws a day's boards: a card for each logic puzzle, and a list of the others.

use jiff::civil::Date;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Margin, Rect};

use crate::catalog::{daily_puzzles, other_dailies};
use crate::engine::game::{Game, Mode, NamedBoard, level_on};
use crate::graphics::{length, split_bottom};
use crate::stats::{Times, scorecard};
use crate::text::{Phrase, Tone};
use crate::tui::controls::rows::Rows;
use crate::tui::controls::sample::Sample;
use crate::tui::framework::{StoredGames, Surface};

/// The least lines for a card: its border, and one of words.
pub const LEAST_CARD_HEIGHT: u16 = 3;
pub const MOST_CARD_HEIGHT: u16 = 26;

pub struct DayBoards<'a> {
    pub day: Date,
    pub stored: &'a StoredGames,
}

impl DayBoards<'_> {
    /// Draws the inside of the card of the logic puzzle with this index.
    pub fn draw_puzzle(
        &self,
        surface: &mut Surface,
        inside: Rect,
        index: usize,
        sample: Option<&Sample>,
    ) {
        let (game, mode) = daily_puzzles()[index];
        let [picture, words] = split_bottom(inside, 2);
        if let Some(sample) = sample {
            sample.draw(surface, picture.outer(Margin::new(1, 0)));
        }
        let history = &self.stored.history;
        let usual = Times::of(&history.at_level(game, mode, level_on(self.day))).usual;
        let lines = [
            match history.daily(game, mode, self.day) {
                Some(done) => done.time_and_finish(),
                None => self.progress(game, mode).unwrap_or("Not played yet".into()),
            },
            Phrase::dim(usual.map_or(game.title.into(), |usual| format!("usual {usual}"))),
        ];
        surface.render(surface.theme.paragraph(&lines), words);
    }

    /// "2 of 6 played".
    pub fn others_in_brief(&self) -> Phrase {
        let (boards, history) = (other_dailies(), &self.stored.history);
        let played = boards
            .iter()
            .filter(|(game, mode)| history.daily(game, mode, self.day).is_some());
        Phrase::dim(format!("{} of {} played", played.count(), boards.len()))
    }

    /// Draws the list as a dialog.
    pub fn draw_others(&self, surface: &mut Surface, area: Rect, rows: &mut Rows) {
        let boards = other_dailies();
        let inside = surface.dialog(
            area,
            "More boards for this day",
            36,
            length(boards.len()) + 2,
        );
        let widths = [Length(1), Length(18), Fill(1)];
        let first_number = daily_puzzles().len() + 1;
        rows.draw(
            surface,
            inside.inner(Margin::new(0, 1)),
            &widths,
            boards.len(),
            |index| {
                let (game, mode) = boards[index];
                // Only the first nine boards have a key.
                let digit = char::from_digit((first_number + index) as u32, 10);
                vec![
                    Phrase::new(Tone::Accent, digit.unwrap_or(' ')),
                    game.ladder_title(mode).into(),
                    self.state(game, mode),
                ]
            },
        );
    }

    /// How one of the other boards has gone, in a word or two.
    fn state(&self, game: &'static Game, mode: &'static Mode) -> Phrase {
        let Some(done) = self.stored.history.daily(game, mode, self.day) else {
            let kind = Phrase::dim(mode.group.noun().unwrap_or(""));
            return self.progress(game, mode).unwrap_or(kind);
        };
        let rating = scorecard(mode).rating(done);
        let words = rating
            .filter(|_| done.is_won())
            .unwrap_or(done.status.to_string());
        Phrase::new(
            if done.is_won() {
                Tone::Good
            } else {
                Tone::Warm
            },
            words,
        )
    }

    /// `None` unless the board has an unfinished game.
    fn progress(&self, game: &'static Game, mode: &'static Mode) -> Option<Phrase> {
        let saved = self
            .stored
            .saved_on(NamedBoard::Daily(game, mode, self.day));
        saved.map(|_| Phrase::new(Tone::Cool, "Begun"))
    }
}
