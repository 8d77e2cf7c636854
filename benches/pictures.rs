//! Records docs/demo.svg, the animation in the README, by playing the real program.
//!
//! `cargo bench --bench pictures`

#![allow(clippy::unwrap_used)]

#[path = "../tests/support/mod.rs"]
mod support;

use std::time::Duration;

use support::{ESC, User};
use vt100::{Cell, Color, Screen};

const COLUMNS: u16 = 80;
const LINES: u16 = 24;
const CELL_WIDTH: u16 = 10;
const CELL_HEIGHT: u16 = 20;

fn main() {
    let user = User::new();
    user.write("config.toml", "[treasure]\n[ui]\nanimations = false\n");
    let code = |args: &str| format!("{}\r", user.json(args, "")[0]["code"].as_str().unwrap());
    // The keys that lead to each frame, and the seconds for which it shows.
    let script = [
        (String::new(), 2.0),
        (code("play treasure --mode fair --seed 12"), 1.2),
        ("gB2\rgB8\rgH2\rgE5\r".into(), 1.6),
        ("ot".into(), 2.5),
        ("oo".to_owned() + &"t\r".repeat(40), 3.0),
        (ESC.into(), 0.0),
        (
            code("play jungle --mode expedition --seed 8") + "ddssd",
            2.5,
        ),
        (ESC.into(), 0.0),
        (
            code("play battleship --mode fleet --seed 3") + &"t\r".repeat(4),
            2.5,
        ),
        (ESC.into(), 0.0),
        (code("play tour --seed 2"), 3.0),
        ("1".to_owned() + &"t\r".repeat(6), 2.5),
        (ESC.into(), 0.0),
        (
            code("play jungle --mode habitats --level 3 --seed 4 --rules 2") + "t",
            0.0,
        ),
        ("t".into(), 3.5),
    ];

    let mut terminal = user.open("");
    terminal.sees("quit");
    let mut film = Film::default();
    for (keys, seconds) in script {
        terminal.send(&keys).settle(Duration::from_millis(800));
        if seconds > 0.0 {
            film.add(terminal.screen(), seconds);
        }
    }
    std::fs::write(
        concat!(env!("CARGO_MANIFEST_DIR"), "/docs/demo.svg"),
        film.to_svg(),
    )
    .unwrap();
}

/// Lines repeat from frame to frame, so each is drawn once and then referred to.
#[derive(Default)]
struct Film {
    lines: Vec<String>,
    frames: Vec<(String, f64)>,
}

impl Film {
    fn add(&mut self, screen: &Screen, seconds: f64) {
        let mut frame = String::new();
        for y in 0..LINES {
            let line = draw_line(&Vec::from_iter(
                (0..COLUMNS).map(|x| screen.cell(y, x).unwrap()),
            ));
            let known = self.lines.iter().position(|other| *other == line);
            frame += &format!(
                r##"<use href="#l{}" y="{}"/>"##,
                known.unwrap_or(self.lines.len()),
                y * CELL_HEIGHT
            );
            self.lines.extend(known.is_none().then_some(line));
        }
        self.frames.push((frame, seconds));
    }

    fn to_svg(&self) -> String {
        let (width, height) = (COLUMNS * CELL_WIDTH, LINES * CELL_HEIGHT);
        let font = r#"font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16.6" text-anchor="middle""#;
        let mut svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" {font} shape-rendering="crispEdges"><defs>"#
        );
        svg.extend(
            self.lines
                .iter()
                .enumerate()
                .map(|(index, line)| format!("\n<g id=\"l{index}\">{line}</g>")),
        );
        svg += "</defs>";
        // Each frame covers those before it. Without animation, only the first one shows.
        let total: f64 = self.frames.iter().map(|frame| frame.1).sum();
        let mut start = 0.0;
        for (frame, seconds) in &self.frames {
            let animate = format!(
                r#"<animate attributeName="display" values="none;inline" keyTimes="0;{:.4}" calcMode="discrete" dur="{total:.1}s" repeatCount="indefinite"/>"#,
                start / total
            );
            svg += &if start == 0.0 {
                format!("\n<g>{frame}</g>")
            } else {
                format!("\n<g display=\"none\">{animate}{frame}</g>")
            };
            start += seconds;
        }
        svg + "\n</svg>\n"
    }
}

fn hex(colour: Color) -> String {
    match colour {
        Color::Rgb(red, green, blue) => format!("#{red:02x}{green:02x}{blue:02x}"),
        _ => "#000".into(),
    }
}

/// How many eighths of a cell a block character fills from the bottom.
fn eighths(cell: &Cell) -> u16 {
    "▁▂▃▄▅▆▇█"
        .chars()
        .position(|block| cell.contents().starts_with(block))
        .map_or(0, |place| place as u16 + 1)
}

fn draw_line(cells: &[&Cell]) -> String {
    let cells: Vec<(u16, &Cell)> = (0..)
        .step_by(CELL_WIDTH.into())
        .zip(cells.iter().copied())
        .collect();
    let rectangle = |run: &[(u16, &Cell)], top: u16, bottom: u16, colour| {
        let (x, width) = (run[0].0, run.len() as u16 * CELL_WIDTH);
        format!(
            r#"<path d="M{x} {top}h{width}V{bottom}H{x}" fill="{}"/>"#,
            hex(colour)
        )
    };
    let mut svg = String::new();
    for run in cells.chunk_by(|a, b| a.1.bgcolor() == b.1.bgcolor()) {
        svg += &rectangle(run, 0, CELL_HEIGHT, run[0].1.bgcolor());
    }
    let look = |cell: &Cell| {
        (
            cell.fgcolor(),
            cell.bold(),
            eighths(cell),
            cell.contents() == "▀",
        )
    };
    for run in cells.chunk_by(|a, b| look(a.1) == look(b.1)) {
        let (ink, is_bold, eighths, is_top_half) = look(run[0].1);
        let marks = run
            .iter()
            .filter(|(_, cell)| !cell.contents().trim().is_empty());
        let places =
            Vec::from_iter(marks.clone().map(|(x, _)| (x + CELL_WIDTH / 2).to_string())).join(" ");
        let text = String::from_iter(marks.map(|(_, cell)| cell.contents()))
            .replace('&', "&amp;")
            .replace('<', "&lt;");
        if is_top_half {
            svg += &rectangle(run, 0, CELL_HEIGHT / 2, ink);
        } else if eighths > 0 {
            svg += &rectangle(
                run,
                CELL_HEIGHT - CELL_HEIGHT * eighths / 8,
                CELL_HEIGHT,
                ink,
            );
        } else if !text.is_empty() {
            let weight = if is_bold {
                r#" font-weight="bold""#
            } else {
                ""
            };
            svg += &format!(
                r#"<text x="{places}" y="15.5" fill="{}"{weight}>{text}</text>"#,
                hex(ink)
            );
        }
    }
    svg
}
