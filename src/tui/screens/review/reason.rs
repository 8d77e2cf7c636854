//! Draws the reason for a grade: what the played move and the better one would each have told.

use ratatui::layout::{Constraint, Layout, Rect};

use crate::engine::board::{Grid, Size};
use crate::engine::coaching::{Grade, Judgement, NamedMove, Shade, Sketch, SketchCell};
use crate::engine::game::Session;
use crate::graphics::{Board, GameWidget, Overlay, Tile, TileRole, split_bottom};
use crate::text::{Phrase, Tone, capitalise};
use crate::tui::framework::Surface;

/// The colours that tell the groups of a sketch apart.
const GROUPS: [TileRole; 4] = [
    TileRole::Heat3,
    TileRole::Lit,
    TileRole::Heat2,
    TileRole::Cold,
];

/// The sketches of the played move and of the coach's.
pub fn sketches(mut position: Session, judgement: &Judgement) -> [Sketch; 2] {
    [&judgement.played, &judgement.coach]
        .map(|choice| position.coach().sketch(&choice.command).unwrap_or_default())
}

/// The tiles that the cells of a sketch lay over a board.
pub fn covers<'a>(
    cells: impl IntoIterator<Item = &'a SketchCell>,
    size: Size,
) -> Grid<Option<Tile>> {
    let mut covers = Grid::filled(size, None);
    for SketchCell { cell, label, shade } in cells {
        let role = match shade {
            Shade::Key => TileRole::Prize,
            Shade::Group(number) => GROUPS[number % GROUPS.len()],
            Shade::Danger => TileRole::Threat,
        };
        covers[*cell] = Some(Tile::new(label, role));
    }
    covers
}

pub fn draw(
    surface: &mut Surface,
    page: Rect,
    position: &Session,
    widget: &dyn GameWidget,
    judgement: &Judgement,
    sketches: &[Sketch; 2],
) {
    let [boards, below] = split_bottom(page, 2);
    let [left, right] = boards.layout(&Layout::horizontal([Constraint::Fill(1); 2]).spacing(1));
    let mut side = |area: Rect, title: Phrase, choice: &NamedMove, sketch: &Sketch| {
        let [top, board, caption] = area.layout(&Layout::vertical([
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(3),
        ]));
        surface.render(surface.theme.line(&title).centered(), top);
        let covers = covers(&sketch.cells, position.setup().size());
        let overlay = |cell| Overlay {
            cover: covers[cell].clone(),
            ..Overlay::default()
        };
        let size = position.setup().size();
        let own = Board {
            overlay: &overlay,
            cursor: Some(choice.cell),
            focus: choice.cell,
            ..Board::new(size, widget, surface.theme)
        };
        surface.render(own, board);
        surface.render(
            surface
                .theme
                .paragraph([&Phrase::dim(&sketch.caption)])
                .centered(),
            caption,
        );
    };
    let Judgement {
        played,
        coach,
        grade,
        ..
    } = judgement;
    side(
        left,
        Phrase::from(format!("{}: ", capitalise(&played.name)))
            .then(grade.tone(), grade.to_string()),
        played,
        &sketches[0],
    );
    side(
        right,
        Phrase::from(format!("{}: ", capitalise(&coach.name)))
            .then(Grade::Best.tone(), "the coach's"),
        coach,
        &sketches[1],
    );
    surface.text(
        &Phrase::new(
            Tone::Strong,
            format!("Move {}. ", position.move_count() + 1),
        )
        .plain(&judgement.comment),
        below,
    );
}
