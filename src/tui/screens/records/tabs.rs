//! Draws the simpler tabs of the records: the ladder, the recent games and a collection.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Text;
use ratatui::widgets::{Row, Table};

use crate::catalog::{entry_of, ladders};
use crate::engine::game::{Game, LEVEL, LEVEL_COUNT};
use crate::engine::rules::Status;
use crate::graphics::{Brush, Picture, length, split_top};
use crate::host::Clock;
use crate::stats::{Collectible, FinishedGame, History, Rung, Times};
use crate::text::{Phrase, Tone};
use crate::tui::controls::rows::Rows;
use crate::tui::framework::Surface;

const LEVEL_WIDTH: u16 = 11;
const LADDER_NOTE: &str = "A star is a win with no mistake, guess or help, and three earn the \
    next level. The figure counts the puzzles solved.";
const TIMES_NOTE: &str = " Below it are your best time and your usual one.";

/// Draws a row for each mode that has levels, and a column for each level.
pub fn draw_ladder(surface: &mut Surface, page: Rect, history: &History) {
    // Two lines a row, with one for the headings and three for the notes.
    let is_roomy = page.height >= 2 * length(ladders().len()) + 4 && page.width >= 76;
    let theme = surface.theme;
    let row_height = if is_roomy { 2 } else { 1 };
    // On a narrow page five headings of "Level 1" would run together, so the word stands once.
    let (corner, prefix) = if page.width < 61 {
        ("Level", "")
    } else {
        ("", "Level ")
    };
    let levels = LEVEL.range.clone().map(|level| format!("{prefix}{level}"));
    let header = Row::new([corner.into()].into_iter().chain(levels)).style(theme.text(Tone::Dim));
    let mut rows = Vec::new();
    for (game, mode) in ladders() {
        let mut cells = vec![Text::from(
            theme.span(Tone::Strong, game.ladder_title(mode)),
        )];
        for rung in history.ladder(game, mode) {
            let times = Times::of(&history.at_level(game, mode, rung.level));
            let lines = [rung_words(rung), times_words(&times)];
            cells.push(Text::from_iter(lines.iter().map(|line| theme.line(line))));
        }
        rows.push(Row::new(cells).height(row_height));
    }
    let height = 1 + length(rows.len()) * row_height;
    let [table, note] = split_top(page, height);
    let widths = [Length(21)]
        .into_iter()
        .chain([Max(LEVEL_WIDTH); LEVEL_COUNT]);
    surface.render(
        Table::new(rows, widths).header(header).column_spacing(0),
        table,
    );
    let has_times = is_roomy && history.games.iter().any(|game| game.time.is_some());
    let times_note = if has_times { TIMES_NOTE } else { "" };
    surface.text(&Phrase::dim(format!("{LADDER_NOTE}{times_note}")), note);
}

/// "2:41 4:05". The usual time is left out where the two would run into the next level's.
fn times_words(times: &Times) -> Phrase {
    let best = times.best.map_or("-".into(), |best| best.to_string());
    match times.usual.map(|usual| format!(" {usual}")) {
        None => Phrase::default(),
        Some(usual) if best.len() + usual.len() >= usize::from(LEVEL_WIDTH) => {
            Phrase::new(Tone::Accent, best)
        }
        Some(usual) => Phrase::new(Tone::Accent, best).then(Tone::Dim, usual),
    }
}

/// A star for each of the first clean wins, and how many were solved: "★★· 5".
fn rung_words(Rung { solved, clean, .. }: Rung) -> Phrase {
    let stars = clean.min(Rung::MASTERY);
    let solved = if solved > 0 {
        format!(" {solved}")
    } else {
        String::new()
    };
    Phrase::new(Tone::Accent, "★".repeat(stars))
        .then(Tone::Dim, "·".repeat(Rung::MASTERY - stars))
        .plain(solved)
}

/// Draws a row for each finished game, the latest first.
pub fn draw_games(
    surface: &mut Surface,
    page: Rect,
    rows: &mut Rows,
    games: &[FinishedGame],
    clock: &Clock,
) {
    let has_room_for_time = page.width >= 90;
    let when_width = if has_room_for_time { 16 } else { 5 };
    let variant_width = if page.width >= 76 { 21 } else { 0 };
    let widths = [
        Length(when_width),
        Length(15),
        Length(variant_width),
        Fill(1),
    ];
    rows.draw(surface, page, &widths, games.len(), |index| {
        let game = &games[games.len() - 1 - index];
        let tone = match game.status {
            Status::Won => Tone::Good,
            Status::Lost => Tone::Warm,
            Status::Playing | Status::Finished => Tone::Plain,
        };
        let time = clock.local_time(game.ended);
        let month_and_day = time.get(5..10).unwrap_or_default();
        let when = if has_room_for_time {
            &time
        } else {
            month_and_day
        };
        vec![
            Phrase::dim(when),
            Phrase::new(Tone::Strong, game.title()),
            game.variant.as_str().into(),
            Phrase::new(tone, game.result()),
        ]
    });
}

/// Draws the list of what can be discovered in a game, beside a portrait of the chosen entry.
pub fn draw_collection(
    surface: &mut Surface,
    page: Rect,
    rows: &mut Rows,
    game: &'static Game,
    history: &History,
) {
    let Some(collection) = game.collection else {
        return;
    };
    let mut entries = history.collection(game);
    entries.sort_by_key(|entry| (!entry.is_discovered, entry.name));
    let [list, detail] = page.layout(&Layout::horizontal([Length(20), Fill(1)]).spacing(1));
    rows.draw_list(surface, list, entries.len(), |index| match entries[index] {
        entry if entry.is_discovered => Phrase::new(Tone::Strong, entry.name),
        _ => Phrase::dim("?"),
    });
    let seen = entries.iter().filter(|entry| entry.is_discovered).count();
    let title = format!("{seen} of {} {}", entries.len(), collection.tally);
    let inside = surface.panel(detail, &title, Tone::Dim);
    let discovered = entries.get(rows.chosen).filter(|entry| entry.is_discovered);
    let Some(&Collectible { name, about, .. }) = discovered else {
        return surface.text(&Phrase::dim("Not seen yet."), inside);
    };
    let words = Phrase::new(Tone::Accent, format!("{name}: ")).plain(about);
    if !surface.theme.has_art() {
        return surface.text(&words, inside);
    }
    // A portrait is twelve pixels square, and is magnified by a whole number.
    let room = inside.height.saturating_sub(3).min(inside.width / 2);
    let heights = [Length(room.min(19)), Fill(1)];
    let [picture, below] = inside.layout(&Layout::vertical(heights).spacing(1));
    let paint = |brush: &mut Brush| (entry_of(game).portrait)(name, brush);
    surface.render(Picture(surface.theme, paint), picture);
    surface.text(&words, below);
}
