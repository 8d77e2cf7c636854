//! `arcade solve`: explains a puzzle, step by step.

use std::io::{self, Write};
use std::path::Path;

use serde_json::{Value, json};

use super::Failure;
use super::target::{BoardText, Target};
use crate::catalog::{games, paper_puzzles};
use crate::engine::board::{BoardSource, Cell};
use crate::engine::coaching::Advice;
use crate::engine::game::{
    Game, Mode, Portable, Session, Setup, SetupDraft, board_text, index_of_name,
};
use crate::engine::logic::paper::{Examined, PaperKind, examine};
use crate::engine::rules::pairs;
use crate::plain::{Console, json as protocol, reports};
use crate::store::{GameStore, files};
use crate::text::{Fault, count, escape};

#[derive(Clone, Copy)]
pub enum Output {
    /// `steps` is the most that are told.
    Text {
        steps: Option<usize>,
        is_ascii: bool,
    },
    Json,
}

pub fn run(
    puzzle: &Path,
    mode: Option<&str>,
    output: Output,
    store: &GameStore,
    out: &mut dyn Write,
    warnings: &mut Vec<Fault>,
) -> Result<(), Failure> {
    let target = if puzzle == Path::new("-") {
        Target::on_standard_input(files::SMALL_FILE_MIB)?
    } else {
        // Reading it says why it is no file.
        let as_a_file = || Target::file(puzzle, files::SMALL_FILE_MIB);
        Target::of(puzzle, files::SMALL_FILE_MIB)?.map_or_else(as_a_file, Ok)?
    };
    let (start, searched) = match target {
        Target::Board(board) => start_typed(&board, mode, output, out, warnings)
            .map(|(game, cells)| (game, Some(cells)))?,
        Target::Code(setup) => (start_dealt(*setup, mode)?, None),
    };
    let steps = hints_of(start.clone());
    warnings.extend(store.note_review_of(start.setup()));
    let Output::Text {
        steps: most,
        is_ascii,
    } = output
    else {
        let setup = start.setup();
        let mut report = report_on(setup.game, setup.mode, Some(1), setup.portable());
        report["solution"] = pairs(&searched.unwrap_or_else(|| pieces_after(&steps)));
        report["steps"] = Value::from_iter(steps.iter().map(protocol::step));
        return Ok(writeln!(out, "{}", escape(&report))?);
    };
    let lines = in_words(start, &steps, most.unwrap_or(usize::MAX));
    Ok(Console::new(&mut io::empty(), out, is_ascii).say_all(lines)?)
}

fn start_dealt(setup: Setup, named_mode: Option<&str>) -> Result<Session, Fault> {
    let (title, mode) = (setup.game.title, setup.mode);
    if mode.levels.is_none() {
        let cause = format!(
            "this is the code of {title} in mode {}, which is no puzzle",
            mode.name
        );
        return Err(Fault::new(
            cause,
            "Play it with `arcade play`, and ask for hints there.",
        ));
    }
    if named_mode.is_some_and(|name| !name.eq_ignore_ascii_case(mode.name)) {
        return Err(Fault::new(
            format!("this is the code of a puzzle of {}", mode.name),
            "Leave out the mode.",
        ));
    }
    Session::start(setup)
}

/// The game and its solution. A puzzle without exactly one is refused, but still gets its line of JSON.
fn start_typed(
    board: &BoardText,
    named_mode: Option<&str>,
    output: Output,
    out: &mut dyn Write,
    warnings: &mut Vec<Fault>,
) -> Result<(Session, Vec<Cell>), Failure> {
    let (game, mode, kind) = board.parse(warnings, |text, own| puzzle_in(text, named_mode, own))?;
    let Examined {
        puzzle,
        solutions,
        solution,
    } = board.parse(warnings, |text, own| examine(kind, text, own))?;
    let solution = board.parse(warnings, |_, _| solution);
    if let (Err(fault), Output::Json) = (&solution, output) {
        let mut report = report_on(game, mode, solutions, Some(kind.portable(&puzzle)));
        report["error"] = fault.to_string().into();
        writeln!(out, "{}", escape(&report))?;
        out.flush()?;
    }
    let solution = solution?.cells();
    let mut draft = SetupDraft::new(game, mode);
    draft.board = BoardSource::Drawn(kind.draw(&puzzle));
    Ok((draft.start(0)?, solution))
}

/// The puzzle that a text holds: that of the mode which is named, or else of the one that it is for.
fn puzzle_in(
    text: &str,
    named: Option<&str>,
    warnings: &mut Vec<Fault>,
) -> Result<(&'static Game, &'static Mode, &'static PaperKind), Fault> {
    let name = match named {
        Some(name) => name,
        None => {
            let (_, mode) = board_text::reader_of(&board_text::readers(games()), text)?;
            if mode.deal.is_none() {
                let cause = format!(
                    "this is a {}, and not a puzzle",
                    board_text::file_of(mode).key
                );
                return Err(Fault::new(cause, "Play it with `arcade play`."));
            }
            let mode_of = mode.file.and_then(|file| file.mode_of);
            mode_of.map_or(Ok(mode.name), |mode_of| mode_of(text, mode.name, warnings))?
        }
    };
    let names = paper_puzzles().map(|(_, mode, _)| mode.name);
    Ok(paper_puzzles()[index_of_name(name, &names, "there is no puzzle to solve in mode")?])
}

fn report_on(
    game: &Game,
    mode: &Mode,
    solutions: Option<usize>,
    portable: Option<Portable>,
) -> Value {
    let (link, grid) = match portable {
        Some(Portable::Link(link)) => (Some(link), None),
        Some(Portable::Grid(grid)) => (None, Some(grid)),
        None => (None, None),
    };
    json!({ "game": game.key, "mode": mode.name, "solutions": solutions, "link": link, "grid": grid })
}

/// Follows the hints to the end.
fn hints_of(mut game: Session) -> Vec<Advice> {
    let mut steps = Vec::new();
    while let Some(advice) = game.coach().advise() {
        game.play(&advice.hint.command)
            .expect("a hint's move is legal");
        steps.push(advice);
    }
    steps
}

/// By the last step of a dealt puzzle, its coach is sure of every cell.
fn pieces_after(steps: &[Advice]) -> Vec<Cell> {
    let odds = steps.last().and_then(|last| last.odds.as_ref());
    let odds = odds.expect("a dealt puzzle takes a step, and each has odds");
    odds.chances.cells_where(|&chance| chance == 1.0).collect()
}

/// The board, the first few steps, and the board that they lead to.
fn in_words(mut game: Session, steps: &[Advice], most: usize) -> Vec<String> {
    let setup = game.setup().clone();
    let (title, mode, size) = (setup.game.title, setup.mode.name, setup.size());
    let mut lines = vec![format!("{title}, {mode} on {size}. It has one solution.")];
    lines.extend(setup.portable().map(|portable| portable.text().to_owned()));
    lines.extend(reports::position(&game, None));
    let first_report = game.reports_with(None).into_iter().take(1);
    lines.extend(first_report.flat_map(|report| reports::report(&report, usize::MAX)));
    lines.push(String::new());
    let (told, untold) = steps.split_at(most.min(steps.len()));
    lines.extend(reports::steps(told));
    for step in told {
        game.play(&step.hint.command)
            .expect("it has just been played");
    }
    lines.push(String::new());
    lines.push(match untold.len() {
        0 => "The solution:".into(),
        left => format!("The board so far, with {} to go:", count(left, "step")),
    });
    lines.extend(reports::position(&game, game.hindsight()));
    lines
}
