//! The framed cards beside a board, and how they share its height.

use ratatui::layout::Rect;

use super::chart::{self, Bar};
use crate::engine::grid::Cell;
use crate::engine::scene::{Gauge, Panel, Tile};
use crate::text::{Phrase, Tone};
use crate::tui::canvas::{Canvas, line_of, take_left, take_top};
use crate::tui::screen::Message;
use crate::tui::wrap::{columns, columns_of, wrap};

pub struct Card<'a> {
    title: &'a str,
    tone: Tone,
    body: Body<'a>,
}

#[derive(Debug, Clone)]
pub struct Button {
    pub key: String,
    pub label: String,
    pub message: Message,
}

enum Body<'a> {
    Text(Option<Gauge>, &'a [Phrase]),
    /// It takes what height is left.
    List(&'a [Phrase]),
    /// Lines of text, and then buttons, of which one may be chosen.
    Buttons(&'a [Phrase], &'a [Button], Option<usize>),
    Legend(&'a [(Tile, &'static str)]),
    Chart(&'a [Bar], usize),
}

impl<'a> Card<'a> {
    fn new(title: &'a str, body: Body<'a>) -> Self {
        Self { title, tone: Tone::Dim, body }
    }

    pub fn text(title: &'a str, lines: &'a [Phrase]) -> Self {
        Self::new(title, Body::Text(None, lines))
    }

    pub fn panel(panel: &'a Panel) -> Self {
        let body = if panel.is_list {
            Body::List(&panel.lines)
        } else {
            Body::Text(panel.gauge, &panel.lines)
        };
        Self::new(&panel.title, body)
    }

    pub fn buttons(
        title: &'a str,
        lines: &'a [Phrase],
        buttons: &'a [Button],
        chosen: Option<usize>,
    ) -> Self {
        Self::new(title, Body::Buttons(lines, buttons, chosen))
    }

    pub fn legend(entries: &'a [(Tile, &'static str)]) -> Option<Self> {
        (!entries.is_empty()).then(|| Self::new("Legend", Body::Legend(entries)))
    }

    pub fn chart(title: &'a str, bars: &'a [Bar], current: usize) -> Self {
        Self::new(title, Body::Chart(bars, current))
    }

    pub fn toned(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    /// The fewest lines that it can do with, and the lines that it has use for.
    fn height(&self, width: u16) -> (u16, u16) {
        let wrapped =
            |lines: &[Phrase]| lines.iter().map(|line| wrap(line, width).len()).sum::<usize>();
        let lines = match self.body {
            Body::List(lines) => return (3, 2 + columns_of(lines.len())),
            Body::Chart(..) => return (5, 9),
            Body::Text(gauge, lines) => usize::from(gauge.is_some()) + wrapped(lines),
            Body::Buttons(lines, buttons, chosen) => {
                wrapped(lines) + buttons.len().div_ceil(buttons_per_line(buttons, chosen, width))
            }
            Body::Legend(entries) => entries.len().div_ceil(legend_per_line(entries, width)),
        };
        (2 + columns_of(lines), 2 + columns_of(lines))
    }

    /// Where there is no room for all, the cards with the lowest rank go first.
    fn rank(&self) -> u8 {
        match self.body {
            Body::Legend(_) => 0,
            Body::List(_) | Body::Chart(..) => 1,
            Body::Text(..) => 2,
            Body::Buttons(..) => 3,
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let mut area = canvas.frame(area, self.title, self.tone);
        match self.body {
            Body::Text(gauge, lines) => {
                gauge
                    .into_iter()
                    .for_each(|gauge| draw_gauge(canvas, take_top(&mut area, 1), gauge));
                lines.iter().for_each(|line| canvas.paragraph(&mut area, line));
            }
            Body::List(lines) => {
                canvas.lines(area, lines);
                if let more @ 1.. = lines.len().saturating_sub(area.height.into()) {
                    let border = Rect { y: area.bottom(), height: 1, ..area };
                    canvas.right(border, &Phrase::new(Tone::Dim, format!(" {more} more ")));
                }
            }
            Body::Buttons(lines, buttons, chosen) => {
                lines.iter().for_each(|line| canvas.paragraph(&mut area, line));
                let places = places(area, buttons_per_line(buttons, chosen, area.width));
                for (index, (button, place)) in buttons.iter().zip(places).enumerate() {
                    draw_button(canvas, place, button, chosen.map(|chosen| chosen == index));
                }
            }
            Body::Legend(entries) => {
                for ((tile, meaning), place) in
                    entries.iter().zip(places(area, legend_per_line(entries, area.width)))
                {
                    let rest =
                        canvas.put(place, &tile.mark, canvas.theme.tile(tile.ink, Cell::default()));
                    canvas.text(rest, Tone::Dim, &format!(" {meaning}"));
                }
            }
            Body::Chart(bars, current) => chart::draw(canvas, area, bars, Some(current)),
        }
    }
}

pub fn draw(canvas: &mut Canvas, mut area: Rect, cards: &[Card]) {
    let width = area.width.saturating_sub(4);
    let mut sized: Vec<_> = cards.iter().map(|card| (card, card.height(width))).collect();
    // The legend is shown only if every list also gets a few lines.
    let needed = |sized: &[(&Card, (u16, u16))]| -> u16 {
        let has_legend = sized.iter().any(|(card, _)| card.rank() == 0);
        sized
            .iter()
            .map(
                |&(_, (least, most))| if has_legend { most.clamp(least, least + 2) } else { least },
            )
            .sum()
    };
    while needed(&sized) > area.height && sized.len() > 1 {
        let least_needed = (0..sized.len()).rev().min_by_key(|&index| sized[index].0.rank());
        sized.remove(least_needed.unwrap_or(0));
    }

    let mut heights: Vec<u16> = sized.iter().map(|(_, (least, _))| *least).collect();
    for _ in heights.iter().sum()..area.height {
        let wanting = (0..sized.len()).filter(|&index| heights[index] < sized[index].1.1);
        let last_list = sized.iter().rposition(|(card, _)| card.rank() == 1);
        let Some(index) = wanting.min_by_key(|&index| heights[index]).or(last_list) else { break };
        heights[index] += 1;
    }
    for ((card, _), height) in sized.iter().zip(heights) {
        card.draw(canvas, take_top(&mut area, height));
    }
}

fn buttons_per_line(buttons: &[Button], chosen: Option<usize>, width: u16) -> usize {
    let is_short = |button: &Button| columns(&button.key) + 1 + columns(&button.label) <= width / 2;
    if chosen.is_none() && buttons.iter().all(is_short) { 2 } else { 1 }
}

fn legend_per_line(entries: &[(Tile, &str)], width: u16) -> usize {
    let is_short =
        |(tile, meaning): &(Tile, &str)| columns(&tile.mark) + 1 + columns(meaning) <= width / 2;
    if entries.iter().all(is_short) { 2 } else { 1 }
}

/// The places of a table with this many columns, in reading order.
fn places(area: Rect, per_line: usize) -> impl Iterator<Item = Rect> {
    (0..area.height).flat_map(move |line| {
        let mut right = line_of(area, line);
        let left =
            take_left(&mut right, if per_line == 1 { area.width } else { area.width.div_ceil(2) });
        [left, right].into_iter().take(per_line)
    })
}

/// `is_chosen` is `None` where the arrows do not choose between the buttons.
fn draw_button(canvas: &mut Canvas, area: Rect, button: &Button, is_chosen: Option<bool>) {
    match is_chosen {
        Some(is_chosen) => {
            let rest = canvas.row(area, is_chosen, button.message.clone());
            let rest = canvas.text(
                rest,
                if is_chosen { Tone::Accent } else { Tone::Plain },
                &button.label,
            );
            canvas.right(rest, &Phrase::new(Tone::Dim, &button.key));
        }
        None => {
            canvas.on_click(area, button.message.clone());
            canvas.phrase(
                area,
                &Phrase::new(Tone::Accent, &button.key).plain(format!(" {}", button.label)),
            );
        }
    }
}

fn draw_gauge(canvas: &mut Canvas, area: Rect, Gauge { filled, total }: Gauge) {
    let width = usize::from(area.width);
    let (full, empty) = match total * 2 <= width + 1 {
        true => ("◆ ".repeat(filled), "◇ ".repeat(total - filled)),
        false => {
            let filled = (filled * width).div_ceil(total);
            ("█".repeat(filled), "░".repeat(width - filled))
        }
    };
    canvas.phrase(area, &Phrase::new(Tone::Accent, full).then(Tone::Dim, empty));
}
