//! The choice of the next stop: the route so far, a card for each offer, and the gear in hand.

use std::iter;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::widgets::{Block, Borders, Widget};

use super::art;
use crate::engine::board::Cell;
use crate::engine::rules::StopState;
use crate::games::tour::gear::Gear;
use crate::games::tour::route::Offer;
use crate::games::tour::rules::{MOST_GEAR, View};
use crate::games::tour::words;
use crate::graphics::{Poster, Theme, Wrapped, length};
use crate::text::{Phrase, Tone};

/// With fewer lines than this, the gear in hand has only its names.
const LINES_FOR_GEAR: u16 = 15;

pub struct Choice<'a>(pub &'a View);

impl Poster for Choice<'_> {
    fn draw(
        &self,
        area: Rect,
        buffer: &mut Buffer,
        cursor: Option<Cell>,
        theme: &Theme,
    ) -> Vec<(Rect, Cell)> {
        let gear = self.gear_lines(area.height >= LINES_FOR_GEAR);
        let heights = [Length(1), Fill(1), Length(length(gear.len()))];
        let [route, cards, bottom] = area.layout(&Layout::vertical(heights));
        theme
            .line(&self.route(area.width))
            .centered()
            .render(route, buffer);
        for (phrase, row) in gear.iter().zip(bottom.rows()) {
            theme.line_within(phrase, row.width).render(row, buffer);
        }

        let halves: [Rect; 2] =
            cards.layout(&Layout::horizontal([Fill(1); 2]).spacing(cards.width % 2));
        let (lines, text_height) = self.lines_within(halves[0].inner(Margin::new(2, 1)), theme);
        let mut places = Vec::new();
        for (index, (offer, lines)) in self.0.offers.iter().zip(lines).enumerate() {
            let (cell, half) = (Cell::new(0, index), halves[index]);
            let (mark, tone) = if cursor == Some(cell) {
                ("▶ ", Tone::Accent)
            } else {
                ("", Tone::Dim)
            };
            let block = theme.block(
                &format!("{mark}{} {}", index + 1, offer.stop.name),
                tone,
                half.width,
            );
            let mut text = block.inner(half);
            block.render(half, buffer);
            // The sides stay dim: lit, they would triple what an arrow key sends to the terminal.
            let sides = Block::new().borders(Borders::LEFT | Borders::RIGHT);
            sides
                .border_style(theme.frame())
                .render(half.inner(Margin::new(0, 1)), buffer);
            if text.height >= text_height + art::LEAST_HEIGHT {
                let picture;
                [picture, text] = text.layout(&Layout::vertical([Fill(1), Length(text_height)]));
                art::draw_stop(offer.stop, picture.outer(Margin::new(1, 0)), buffer, theme);
            }
            Wrapped(theme.paragraph(&lines)).render(text, buffer);
            places.push((half, cell));
        }
        places
    }

    fn shares_the_width(&self) -> bool {
        false
    }
}

impl Choice<'_> {
    /// "●───●───◆───○───★".
    fn route(&self, width: u16) -> Phrase {
        let states = self.0.stops();
        let way = "─".repeat((usize::from(width) / states.len()).saturating_sub(2).min(5));
        let mut route = Phrase::default();
        for (number, state) in (1..).zip(states) {
            let (tone, sign) = match state {
                StopState::Cleared => (Tone::Good, "●"),
                StopState::Failed => (Tone::Danger, "×"),
                StopState::Ahead if number == self.0.stop_number() => (Tone::Accent, "◆"),
                StopState::Ahead => (Tone::Dim, "○"),
            };
            route = route.then(tone, sign).then(Tone::Dim, &way);
        }
        route.then(Tone::Accent, "★").then(Tone::Dim, " home")
    }

    fn gear_lines(&self, is_roomy: bool) -> Vec<Phrase> {
        let gear = &self.0.gear;
        let line = |(place, piece): (usize, &&Gear)| {
            let words = if is_roomy {
                words::gear(piece)
            } else {
                piece.name.as_str().into()
            };
            let is_next_to_go = place == 0 && gear.len() == MOST_GEAR;
            words.then(Tone::Warm, if is_next_to_go { " (next to go)" } else { "" })
        };
        let lines = gear.iter().enumerate().map(line);
        let lines = if is_roomy {
            lines.collect()
        } else {
            Vec::from_iter(lines.reduce(|all, next| all.plain(", ").followed_by(next)))
        };
        let labels = iter::once("Gear ")
            .chain(iter::repeat("     "))
            .map(Phrase::dim);
        labels
            .zip(lines)
            .map(|(label, line)| label.followed_by(line))
            .collect()
    }

    /// The words of both offers, and the lines that the longer takes. Both lose the same lines
    /// if they do not fit, so that they can be compared.
    fn lines_within(&self, room: Rect, theme: &Theme) -> (Vec<Vec<Phrase>>, u16) {
        let at = |detail| {
            let lines = Vec::from_iter(self.0.offers.iter().map(|offer| self.lines(offer, detail)));
            let heights = lines
                .iter()
                .map(|own| theme.paragraph(own).line_count(room.width));
            let height = length(heights.max().unwrap_or(0));
            (lines, height)
        };
        let fits = |(detail, spare): (Detail, u16)| {
            Some(at(detail)).filter(|(_, height)| height + spare <= room.height)
        };
        [(Detail::Flavour, art::LEAST_HEIGHT + 1), (Detail::Twist, 0)]
            .into_iter()
            .find_map(fits)
            .unwrap_or_else(|| at(Detail::Least))
    }

    fn lines(&self, &offer: &Offer, detail: Detail) -> Vec<Phrase> {
        let Offer { stop, gear } = offer;
        let mut lines =
            Vec::from_iter((detail >= Detail::Flavour).then(|| Phrase::dim(&stop.flavour)));
        lines.push(Phrase::new(Tone::Strong, words::task(stop)));
        lines.extend((detail >= Detail::Twist).then(|| words::twist(stop).into()));
        lines.push(if self.0.can_pay_for(offer) {
            words::terms(stop)
        } else {
            Phrase::new(Tone::Danger, "You cannot pay for it")
        });
        lines.extend((detail >= Detail::Flavour).then(Phrase::default));
        lines.extend([words::prize(self.0, gear), Phrase::dim(&gear.says)]);
        lines
    }
}

/// How much an offer's card says.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Detail {
    Least,
    Twist,
    Flavour,
}
