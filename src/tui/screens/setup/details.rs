//! The panel about the chosen mode: its picture, what it is, its level or size, and the player's record.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::choices::Choices;
use crate::config::keys::Key;
use crate::engine::game::{COLS, LEVEL, Levels, ROWS};
use crate::graphics::{indented, length, split_top};
use crate::stats::{Past, scorecard};
use crate::text::{Fault, Phrase, Tone, capitalise};
use crate::tui::controls::sample::Sample;
use crate::tui::framework::{Context, Message, StoredGames, Surface};

/// The columns before the first level's number, and those of each number.
const LEVEL_LABEL: &str = "Level ";
const LEVEL_WIDTH: u16 = 4;

pub struct Details<'a> {
    pub choices: &'a Choices,
    pub sample: Option<&'a Sample>,
    pub stored: &'a StoredGames,
    /// Why the game cannot be started. It stands in for the summary.
    pub fault: Option<&'a Fault>,
}

impl Details<'_> {
    pub fn draw(&self, surface: &mut Surface, area: Rect, context: &Context) {
        let draft = &self.choices.draft;
        let summary = match self.fault {
            Some(fault) => Phrase::new(Tone::Danger, fault.to_string()),
            None => draft.mode.summary.into(),
        };
        let summary = surface.theme.paragraph([&summary]);
        let summary_height = length(summary.line_count(area.width)).max(3);
        let gap = Length(u16::from(area.height >= 18));
        let heights = [
            Fill(1),
            Length(summary_height),
            gap,
            Length(2),
            gap,
            Length(2),
        ];
        let [picture, words, _, setup, _, record] = area.layout(&Layout::vertical(heights));
        if let Some(sample) = self.sample {
            sample.draw(surface, picture);
        }
        surface.render(summary, words);
        match draft
            .mode
            .levels
            .as_ref()
            .filter(|_| !draft.board.is_drawn())
        {
            Some(levels) => self.draw_levels(surface, setup, levels),
            None => surface.render(surface.theme.paragraph(&self.size_lines(context)), setup),
        }
        surface.text(&self.record(), record);
    }

    fn draw_levels(&self, surface: &mut Surface, area: Rect, levels: &Levels) {
        let (draft, [numbers, below]) = (&self.choices.draft, split_top(area, 1));
        let chosen = draft.value(&LEVEL);
        surface.line(&Phrase::dim(LEVEL_LABEL), numbers);
        let mut rest = indented(numbers, length(LEVEL_LABEL.len()));
        for (level, digit) in LEVEL.range.clone().zip('1'..) {
            let number = if level == chosen {
                Phrase::new(Tone::Accent, format!("◂{level}▸"))
            } else {
                format!(" {level}").into()
            };
            let place = Rect {
                width: LEVEL_WIDTH.min(rest.width),
                ..rest
            };
            surface.line(&number, place);
            surface.clicks.add(place, Message::Key(Key::Char(digit)));
            rest = indented(rest, LEVEL_WIDTH);
        }
        // A level that has been typed into the options may be out of range.
        if let Some(needs) = levels.needs.get(chosen.wrapping_sub(1)) {
            surface.line(&Phrase::dim(format!("{} · {needs}", draft.size())), below);
        }
    }

    /// The size, and where it comes from.
    fn size_lines(&self, context: &Context) -> [Phrase; 2] {
        let draft = &self.choices.draft;
        let mut counts = String::new();
        for parameter in draft
            .mode
            .parameters()
            .filter(|&own| ![&ROWS, &COLS, &LEVEL].contains(&own))
        {
            let gap = if counts.is_empty() { "" } else { " · " };
            counts += &format!(
                "{gap}{} {}",
                parameter.key,
                parameter.show(draft.value(parameter))
            );
        }
        let is_configured = draft.mode == draft.game.original()
            && draft.size() == context.config().draft(draft.game).size();
        let source = match self.choices.file {
            Some(_) => format!(" from {}", self.choices.file_name()),
            None if is_configured && draft.configured.contains_key(draft.mode.name) => {
                " from config.toml".into()
            }
            None if is_configured => " (config.toml can set it)".into(),
            None => String::new(),
        };
        [
            Phrase::new(Tone::Strong, draft.size().to_string()).then(Tone::Dim, source),
            Phrase::dim(counts),
        ]
    }

    /// "Best 2:41 · usual 4:05 · 7 solved", or "Won 3 of 5 · best 12 digs · skill 74".
    fn record(&self) -> Phrase {
        let (draft, history) = (&self.choices.draft, &self.stored.history);
        let Some(standing) = self.choices.standing(history) else {
            return Phrase::dim("Not played yet");
        };
        Phrase::new(Tone::Cool, scorecard(draft.mode).headline(&standing))
    }
}
