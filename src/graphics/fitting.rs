//! Fits text to its room without cutting a word.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span, StyledGrapheme};
use ratatui::widgets::{Paragraph, Widget};
use unicode_width::UnicodeWidthStr;

fn is_space(letter: &StyledGrapheme) -> bool {
    letter.symbol == " "
}

/// The line if it fits, or else as many of its words as do, and then "…".
pub fn shortened(line: Line<'static>, width: u16) -> Line<'static> {
    let width = usize::from(width);
    if line.to_string().trim_end().width() <= width {
        return line;
    }
    let letters = Vec::from_iter(line.styled_graphemes(Style::default()));
    let mut used = 0;
    let fits = |letter: &&StyledGrapheme| {
        used += letter.symbol.width();
        used < width
    };
    let most = letters.iter().take_while(fits).count();

    // A file's name or an animal's may be one word that is wider than the room.
    let last_space = letters.iter().take(most + 1).rposition(is_space);
    let mut kept = letters[..last_space.unwrap_or(most)].to_vec();
    while kept.pop_if(|last| " ·,:".contains(last.symbol)).is_some() {}

    let style = kept
        .last()
        .or(letters.first())
        .map(|letter| letter.style)
        .unwrap_or_default();
    let spans = kept
        .iter()
        .map(|letter| Span::styled(letter.symbol.to_owned(), letter.style));
    Line::from_iter(spans.chain([Span::styled("…", style)]))
}

/// Wrapped text, which ends in "…" if its area is too low for it.
pub struct Wrapped(pub Paragraph<'static>);

impl Widget for Wrapped {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let is_cut = self.0.line_count(area.width) > usize::from(area.height);
        self.0.render(area, buffer);
        if !is_cut || area.is_empty() {
            return;
        }
        let (y, last) = (area.bottom() - 1, area.right() - 1);
        let is_blank = |x: u16| buffer[(x, y)].symbol() == " ";
        let ends_a_word = |&x: &u16| is_blank(x) && !is_blank(x - 1);
        let end = (area.left() + 1..=last).rfind(ends_a_word).unwrap_or(last);
        let style = buffer[(area.left(), y)].style();
        let padded = format!("…{}", " ".repeat(usize::from(last - end)));
        buffer.set_string(end, y, padded, style);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_words_are_dropped_unless_there_is_only_one() {
        let within = |text, width| shortened(Line::from(text), width).to_string();
        assert_eq!(within("fair · 9×9  ", 10), "fair · 9×9  ");
        assert_eq!(within("fair · 9×9", 9), "fair…");
        assert_eq!(within("Dodge the pirate", 10), "Dodge the…");
        assert_eq!(within("Dodge the pirate", 9), "Dodge…");
        assert_eq!(within("虎虎虎虎", 6), "虎虎…");
        assert_eq!(within("word", 0), "…");
    }

    #[test]
    fn wrapped_text_shows_that_it_goes_on() {
        for (text, shown) in [
            ("one two", "one two"),
            ("one a three", "one a… "),
            ("one two three", "one…   "),
        ] {
            let mut buffer = Buffer::empty(Rect::new(0, 0, 7, 1));
            let paragraph = Paragraph::new(text).wrap(ratatui::widgets::Wrap { trim: false });
            Wrapped(paragraph).render(buffer.area, &mut buffer);
            assert_eq!(
                String::from_iter(buffer.content.iter().map(|cell| cell.symbol())),
                shown
            );
        }
    }
}
