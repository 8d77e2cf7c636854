//! Draws the reason for a grade: what the played move and the better one would each have told.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::engine::coaching::{Grade, Judgement, Sketch};
use crate::engine::game::Session;
use crate::graphics::{Board, GameWidget, overlays, split_bottom};
use crate::text::{Phrase, Tone, capitalise};
use crate::tui::framework::Surface;

/// The sketches of the played move and of the coach's.
pub fn sketches(mut position: Session, judgement: &Judgement) -> [Sketch; 2] {
    [&judgement.played, &judgement.coach]
        .map(|choice| position.coach().sketch(&choice.command).unwrap_or_default())
}

/// Draws the board twice: with the sketch of the played move, and with that of the coach's move.
pub fn draw(
    surface: &mut Surface,
    page: Rect,
    position: &Session,
    widget: &dyn GameWidget,
    judgement: &Judgement,
    sketches: &[Sketch; 2],
) {
    let [boards, below] = split_bottom(page, 2);
    let [left, right] = boards.layout(&Layout::horizontal([Fill(1); 2]).spacing(1));
    let (size, grade) = (position.setup().size(), judgement.grade);
    let sides = [
        (left, &judgement.played, grade.tone(), grade.to_string()),
        (
            right,
            &judgement.coach,
            Grade::Best.tone(),
            "the coach's".into(),
        ),
    ];
    for ((area, choice, tone, verdict), sketch) in sides.into_iter().zip(sketches) {
        let [top, middle, bottom] = area.layout(&Layout::vertical([Length(1), Fill(1), Length(3)]));
        let name = Phrase::from(format!("{}: ", capitalise(&choice.name)));
        surface.line_centred(&name.then(tone, verdict), top);
        let overlays = overlays(&sketch.cells, size, widget);
        let board = Board {
            overlay: &|cell| overlays[cell].clone(),
            cursor: Some(choice.cell),
            focus: choice.cell,
            ..Board::new(size, widget, surface.theme)
        };
        surface.render(board, middle);
        let caption = surface.theme.paragraph([&Phrase::dim(&sketch.caption)]);
        surface.render(caption.centered(), bottom);
    }
    let number = format!("Move {}. ", position.move_count() + 1);
    let comment = Phrase::new(Tone::Strong, number).plain(&judgement.comment);
    surface.text(&comment, below);
}
