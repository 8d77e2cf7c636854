//! `arcade solve`: explains the puzzle in a file.

use std::io::{self, Write};
use std::path::Path;

use serde_json::{Value, json};

use super::Failure;
use crate::catalog::{paper_formats, paper_puzzles};
use crate::engine::board::BoardSource;
use crate::engine::game::{Game, Mode, Session, SetupDraft, index_of_name};
use crate::engine::logic::paper::{PaperKind, examine, kind_of};
use crate::engine::review::{SolutionStep, walk_through};
use crate::engine::rules::{Bookkeeping, pairs};
use crate::plain::{Console, json as protocol, reports};
use crate::store::files;
use crate::text::decode::blame_bad_byte;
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

/// The puzzle that a file holds: that of the mode which is named, or else of the one that it is for.
fn puzzle_in(
    text: &str,
    named: Option<&str>,
    warnings: &mut Vec<Fault>,
) -> Result<(&'static Game, &'static Mode, &'static PaperKind), Fault> {
    let name = match named {
        Some(name) => name,
        None => {
            let (_, mode, _) = kind_of(&paper_formats(), |(.., kind)| kind, text)?;
            let mode_of = mode.file.and_then(|file| file.mode_of);
            mode_of.map_or(Ok(mode.name), |mode_of| mode_of(text, mode.name, warnings))?
        }
    };
    let names = paper_puzzles().map(|(_, mode, _)| mode.name);
    Ok(paper_puzzles()[index_of_name(name, &names, "there is no puzzle to solve in mode")?])
}

pub fn run(
    path: &Path,
    mode: Option<&str>,
    output: Output,
    out: &mut dyn Write,
    warnings: &mut Vec<Fault>,
) -> Result<(), Failure> {
    let text = files::read(path, files::SMALL_FILE_MIB)?;
    let (game, mode, kind) =
        files::naming(path, &text, warnings, |own| puzzle_in(&text, mode, own))?;
    let examined =
        examine(kind, &text).map_err(|fault| blame_bad_byte(fault, &text).in_file(path))?;
    let mut report =
        json!({ "game": game.key, "mode": mode.name, "solutions": examined.solutions });
    let solution = match examined.solution {
        Ok(solution) => solution,
        Err(fault) => {
            let fault = fault.in_file(path);
            if matches!(output, Output::Json) {
                report["error"] = fault.to_string().into();
                writeln!(out, "{}", escape(&report))?;
                out.flush()?;
            }
            return Err(fault.into());
        }
    };
    let mut draft = SetupDraft::new(game, mode);
    draft.board = BoardSource::Drawn(kind.draw(&examined.puzzle));
    let start = draft.start(0)?;
    let steps = walk_through(&start, Bookkeeping::Off);
    let Output::Text {
        steps: most,
        is_ascii,
    } = output
    else {
        report["solution"] = pairs(&solution.cells());
        report["steps"] = Value::from_iter(steps.iter().map(|step| protocol::step(&step.advice)));
        return Ok(writeln!(out, "{}", escape(&report))?);
    };
    let lines = in_words(start, &steps, most.unwrap_or(usize::MAX));
    Ok(Console::new(&mut io::empty(), out, is_ascii).say_all(lines)?)
}

/// The board, the first few steps, and the board that they lead to.
fn in_words(mut game: Session, steps: &[SolutionStep], most: usize) -> Vec<String> {
    let (title, mode, size) = (
        game.setup().game.title,
        game.setup().mode.name,
        game.setup().size(),
    );
    let mut lines = vec![format!("{title}, {mode} on {size}. It has one solution.")];
    lines.extend(reports::position(&game, game.hindsight()));
    lines.push(String::new());
    let (told, untold) = steps.split_at(most.min(steps.len()));
    lines.extend(reports::steps(told));
    for step in told {
        game.play(&step.advice.hint.command)
            .expect("the walkthrough has just played it");
    }
    lines.push(String::new());
    lines.push(match untold.len() {
        0 => "The solution:".into(),
        left => format!("The board so far, with {} to go:", count(left, "step")),
    });
    lines.extend(reports::position(&game, game.hindsight()));
    lines
}
