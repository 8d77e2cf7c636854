//! Draws a game's page: a box for each shelf, and the line that leads to more.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};

use super::choices::Choices;
use super::shelf::{Dial, Shelf};
use super::{GamePage, Stop, Target};
use crate::engine::board::Direction;
use crate::engine::game::{LEVEL, ModeGroup, Parameter};
use crate::graphics::{centred, indented, length, split_top};
use crate::stats::scorecard;
use crate::store::SavedGame;
use crate::text::{Phrase, Tone};
use crate::tui::controls::{banner, page};
use crate::tui::framework::{Message, Surface};

const WIDEST: u16 = 104;
/// The lines of a shelf's box: the least that show all of it, the most, and those of one that is shut.
const OPEN_HEIGHT: u16 = 7;
const MOST_HEIGHT: u16 = 11;
const SHUT_HEIGHT: u16 = 3;
/// A narrower box has no picture.
const WIDTH_FOR_A_PICTURE: u16 = 68;
const SUMMARY_LINES: u16 = 2;
const LABEL_WIDTH: u16 = 8;

impl GamePage {
    pub(super) fn draw_page(&mut self, surface: &mut Surface, area: Rect) {
        self.targets.clear();
        let count = length(
            self.shelves
                .iter()
                .filter(|shelf| shelf.is_on_the_page())
                .count(),
        );
        let page = centred(area, WIDEST.min(area.width - 2), count * MOST_HEIGHT + 2);
        let share = (page.height - 2) / count;
        // Where they cannot all be open, only the chosen one is.
        let height_of = |index| match share {
            OPEN_HEIGHT.. => share,
            _ if index == self.shelf_in_view() => OPEN_HEIGHT,
            _ => SHUT_HEIGHT,
        };
        let heights = Vec::from_iter((0..count.into()).map(height_of));

        let [title, mut rest] = split_top(page, 1);
        surface.line(&page::title(self.game.title), title);
        for (index, height) in heights.into_iter().enumerate() {
            let own;
            [own, rest] = split_top(rest, height);
            self.draw_shelf(surface, own, index);
        }
        let [more, _] = split_top(rest, 1);
        let words = Phrase::dim(self.what_is_under_more());
        banner::link(surface, more, "More", words, self.stop == Stop::More);
        self.on_click(surface, more, Target::More);
    }

    fn on_click(&mut self, surface: &mut Surface, area: Rect, target: Target) {
        surface
            .clicks
            .add(area, Message::Button(self.targets.len()));
        self.targets.push(target);
    }

    /// Enter starts a new game, so a player who has left one is told where that is.
    fn footnote(&self, choices: &Choices) -> Option<String> {
        let mode = choices.draft.mode;
        let is_alike =
            |saved: &SavedGame| saved.setup.game == self.game && saved.setup.mode == mode;
        if self.stored.saved.iter().any(is_alike) {
            return Some("Your unfinished game is under Continue".into());
        }
        Some(scorecard(mode).headline(&choices.standing(&self.stored.history)?))
    }

    fn draw_shelf(&mut self, surface: &mut Surface, area: Rect, index: usize) {
        self.on_click(surface, area, Target::Shelf(index));
        let shelf = &self.shelves[index];
        let (choices, mode) = (shelf.choices(), shelf.choices().draft.mode);
        let is_chosen = matches!(self.stop, Stop::Shelf(own, _) if own == index);
        let title = mode
            .known_as
            .map_or(shelf.title(), |name| format!("{} · {name}", shelf.title()));
        let inside = banner::chosen_panel(surface, area, &title, is_chosen);
        banner::footnote(surface, area, self.footnote(choices).as_deref());
        if area.height < OPEN_HEIGHT {
            let variant = choices.draft.resolve(0).map(|setup| setup.variant());
            return surface.line(
                &Phrase::dim(variant.unwrap_or_else(|fault| fault.to_string())),
                inside,
            );
        }

        let picture_width = if inside.width < WIDTH_FOR_A_PICTURE {
            0
        } else {
            inside.width * 3 / 10
        };
        let [picture, words] = inside.layout(&Layout::horizontal([Length(picture_width), Fill(1)]));
        if picture_width > 0
            && let Some(sample) = self.samples.of(self.game, mode)
        {
            sample.draw(
                surface,
                Rect {
                    width: picture_width - 2,
                    ..picture
                },
            );
        }

        let dials = shelf.dials();
        // The 1 on the way to 12 is no fault yet.
        let fault = choices.fault().filter(|_| !self.digits.has_begun());
        let fault = self.complaint.clone().filter(|_| is_chosen).or(fault);
        let words = centred(words, words.width, OPEN_HEIGHT - 2);

        let [summary, lines] = split_top(
            words,
            if fault.is_some() {
                words.height - length(dials.len())
            } else {
                SUMMARY_LINES
            },
        );

        match fault {
            Some(fault) => surface.text(&Phrase::new(Tone::Danger, fault.to_string()), summary),
            None => surface.text(&mode.summary.into(), summary),
        }
        for (dial, line) in dials.into_iter().zip(lines.rows()) {
            self.draw_dial(surface, line, index, dial);
        }
    }

    fn draw_dial(&mut self, surface: &mut Surface, mut line: Rect, index: usize, dial: Dial) {
        let has_focus = self.stop == Stop::Shelf(index, Some(dial));
        let shelf = &self.shelves[index];
        let pieces = match dial {
            Dial::Number(parameter) => number(shelf, parameter, has_focus),
            Dial::Source | Dial::Mode => side_by_side(shelf, dial, has_focus),
        };
        for Piece { words, turn } in pieces {
            let width = length(surface.theme.line(&words).width());
            let place = Rect {
                width: width.min(line.width),
                ..line
            };
            surface.line(&words, place);
            if let Some(turn) = turn {
                self.on_click(surface, place, Target::Dial(index, dial, turn));
            }
            if has_focus && words.to_string().starts_with('◂') {
                surface.focus(Position::new(place.x + 2, place.y));
            }
            line = indented(line, place.width);
        }
    }
}

/// What a click on part of a dial does to it.
#[derive(Debug, Clone, Copy)]
pub enum Turn {
    Toward(Direction),
    /// To the option with this index.
    To(usize),
}

/// A part of a dial's line.
struct Piece {
    words: Phrase,
    turn: Option<Turn>,
}

/// "Rows    ◂ 10 ▸". A level also says what it asks.
fn number(shelf: &Shelf, parameter: &Parameter, has_focus: bool) -> Vec<Piece> {
    let draft = &shelf.choices().draft;
    let (value, width) = (draft.value(parameter), usize::from(LABEL_WIDTH));
    let (tone, value_tone) = if has_focus {
        (Tone::Accent, Tone::Accent)
    } else {
        (Tone::Dim, Tone::Strong)
    };
    let piece = |tone, text: String, direction: Option<Direction>| Piece {
        words: Phrase::new(tone, text),
        turn: direction.map(Turn::Toward),
    };
    let mut pieces = vec![
        piece(tone, format!("{:width$}", parameter.label), None),
        piece(tone, "◂ ".into(), Some(Direction::Left)),
        piece(value_tone, value.to_string(), None),
        piece(tone, " ▸".into(), Some(Direction::Right)),
    ];
    // A level that has been typed under More may be out of range.
    if *parameter == LEVEL
        && let Some(levels) = draft.mode.levels_in(draft.rules())
        && let Some(needs) = levels.needs.get(value.wrapping_sub(1))
    {
        pieces.push(piece(
            Tone::Dim,
            format!("  {} · {needs}", draft.size()),
            None,
        ));
    }
    pieces
}

/// "  easy  ◂ fair ▸  hard". A size that has no dials follows.
fn side_by_side(shelf: &Shelf, dial: Dial, has_focus: bool) -> Vec<Piece> {
    let (options, current) = shelf.options(dial);
    let piece = |(index, option): (usize, String)| Piece {
        words: match (index == current, has_focus) {
            (true, true) => Phrase::new(Tone::Accent, format!("◂ {option} ▸")),
            (true, false) => Phrase::dim("◂ ")
                .then(Tone::Strong, option)
                .then(Tone::Dim, " ▸"),
            (false, _) => Phrase::dim(format!("  {option}  ")),
        },
        turn: Some(Turn::To(index)),
    };
    let mut pieces = Vec::from_iter(options.into_iter().enumerate().map(piece));
    let choices = shelf.choices();
    if shelf.group == ModeGroup::SkillAndLuck || choices.draft.board.plan().is_some() {
        let words = Phrase::dim(format!(" ({})", choices.draft.size()));
        pieces.push(Piece { words, turn: None });
    }
    pieces
}
