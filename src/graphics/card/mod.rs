//! The titled boxes beside a board. A card is a column of parts.

mod chart;
mod parts;
mod pictures;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use super::areas::length;
use super::art::Picture;
use super::theme::{Theme, Themed};
use crate::engine::rules::Report;
use crate::text::{Phrase, Tone};

pub use chart::{Chart, Column};
pub use parts::{KeyList, Legend, Meter};
pub use pictures::{Icons, Insets, Painting, Portrait};

/// The lines and the columns that a card's border and padding take.
const BORDER_LINES: u16 = 2;
const BORDER_COLUMNS: u16 = 4;

/// Where each key that a card lists was drawn, so that a click there can count as pressing it.
pub type KeyPlaces = Vec<(Rect, char)>;

pub enum Part {
    Text(Phrase),
    Meter(Meter),
    Icons(Icons),
    Legend(Legend),
    /// A legend for tiles that lose their letters where there is art. It then shows only colours.
    Swatches(Legend),
    Keys(KeyList),
    Portrait(Portrait),
    Painting(Painting),
    Insets(Insets),
}

impl Part {
    fn height(&self, width: u16, theme: &Theme) -> u16 {
        match self {
            Self::Text(phrase) => length(theme.paragraph([phrase]).line_count(width)),
            Self::Meter(_) => 1,
            Self::Icons(icons) => icons.height(width, theme),
            Self::Legend(legend) => legend.height(width),
            Self::Swatches(legend) => legend.as_swatches(theme).height(width),
            Self::Keys(keys) => keys.height(width),
            Self::Portrait(portrait) => portrait.height(width, theme),
            Self::Painting(painting) => painting.height(width, theme),
            Self::Insets(insets) => insets.height(width, theme),
        }
    }
}

impl Widget for Themed<'_, Part> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(part, theme) = self;
        match part {
            Part::Text(phrase) => theme.paragraph([phrase]).render(area, buffer),
            Part::Meter(meter) => Themed(meter, theme).render(area, buffer),
            Part::Icons(icons) => Themed(icons, theme).render(area, buffer),
            Part::Legend(legend) => Themed(legend, theme).render(area, buffer),
            Part::Swatches(legend) => {
                Themed(&legend.as_swatches(theme), theme).render(area, buffer)
            }
            Part::Keys(keys) => Themed(keys, theme).render(area, buffer),
            Part::Portrait(portrait) => Themed(portrait, theme).render(area, buffer),
            Part::Painting(painting) => Picture(theme, &painting.paint).render(area, buffer),
            Part::Insets(insets) => Themed(insets, theme).render(area, buffer),
        }
    }
}

pub struct Card {
    title: String,
    tone: Tone,
    parts: Vec<Part>,
    /// Lines below the parts, of which as many are shown as there is room for.
    list: Vec<Phrase>,
    /// A card that is drawn instead where this one does not fit.
    smaller: Option<Box<Card>>,
    /// Written on its bottom border if its end is cut off.
    if_cut: String,
}

impl Card {
    pub fn new(title: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            tone: Tone::Dim,
            parts: Vec::new(),
            list: Vec::new(),
            smaller: None,
            if_cut: "…".into(),
        }
    }

    /// A card that shows all of a report, with long lines wrapped.
    pub fn text(report: Report) -> Self {
        Self::new(report.title).with_lines(report.lines)
    }

    /// A card that shows as many lines of a report as there is room for.
    pub fn list(report: Report) -> Self {
        let mut card = Self::new(report.title);
        card.list = report.lines;
        card
    }

    pub fn is_list(&self) -> bool {
        !self.list.is_empty()
    }

    /// Gives the card a smaller one to fall back on.
    pub fn or(mut self, smaller: Self) -> Self {
        self.smaller = Some(Box::new(smaller));
        self
    }

    pub fn toned(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    /// Says where the rest can be read, if the card turns out too low for it.
    pub fn if_cut(mut self, note: &str) -> Self {
        self.if_cut = note.into();
        self.smaller = self.smaller.map(|smaller| Box::new(smaller.if_cut(note)));
        self
    }

    /// All of its text.
    pub fn words(&self) -> Vec<Phrase> {
        let text_of = |part: &Part| match part {
            Part::Text(phrase) => Some(phrase.clone()),
            _ => None,
        };
        self.parts.iter().filter_map(text_of).collect()
    }

    pub fn with(mut self, part: Part) -> Self {
        self.parts.push(part);
        self
    }

    pub fn with_lines(mut self, lines: impl IntoIterator<Item = Phrase>) -> Self {
        self.parts.extend(lines.into_iter().map(Part::Text));
        self
    }

    /// The lines that it needs for its border, its parts and the first line of any list.
    pub fn least_height(&self, width: u16, theme: &Theme) -> u16 {
        let inner_width = width.saturating_sub(BORDER_COLUMNS);
        let mut height = BORDER_LINES + u16::from(self.is_list());
        for part in &self.parts {
            height = height.saturating_add(part.height(inner_width, theme));
        }
        height
    }
}

impl StatefulWidget for Themed<'_, Card> {
    type State = KeyPlaces;

    fn render(self, area: Rect, buffer: &mut Buffer, places: &mut KeyPlaces) {
        let Themed(card, theme) = self;
        let mut block = theme.block(&card.title, card.tone, area.width);
        if card.least_height(area.width, theme) > area.height {
            let note = theme.span(card.tone, format!(" {} ", card.if_cut));
            block = block.title_bottom(note.into_right_aligned_line());
        }
        let mut rest = block.inner(area);
        block.render(area, buffer);
        for part in &card.parts {
            let height = part.height(rest.width, theme).min(rest.height);
            let own = Rect { height, ..rest };
            Themed(part, theme).render(own, buffer);
            if let Part::Keys(keys) = part {
                places.extend(keys.places(own));
            }
            (rest.y, rest.height) = (own.bottom(), rest.height - height);
        }
        for (phrase, row) in card.list.iter().zip(rest.rows()) {
            theme.line_within(phrase, row.width).render(row, buffer);
        }
    }
}

/// Cards in a column. Those that do not fit are left out, and lists share any spare lines.
impl StatefulWidget for Themed<'_, Vec<&Card>> {
    type State = KeyPlaces;

    fn render(self, area: Rect, buffer: &mut Buffer, places: &mut KeyPlaces) {
        let Themed(cards, theme) = self;
        let mut spare = area.height;
        let mut shown = Vec::new();
        for mut card in cards.iter().copied() {
            while let Some(smaller) = &card.smaller
                && card.least_height(area.width, theme) > spare
            {
                card = smaller;
            }
            let height = card.least_height(area.width, theme);
            // The first card matters most, so some of it is better than none.
            if height <= spare || shown.is_empty() {
                shown.push((card, height.min(spare)));
                spare = spare.saturating_sub(height);
            }
        }
        let mut lists = length(shown.iter().filter(|(card, _)| card.is_list()).count());
        let mut y = area.y;
        for (card, mut height) in shown {
            if card.is_list() {
                let share = spare / lists;
                (height, spare, lists) = (height + share, spare - share, lists - 1);
            }
            Themed(card, theme).render(Rect { y, height, ..area }, buffer, places);
            y += height;
        }
    }
}
