//! Draws the reason for a grade: what the played move and the better one would each have told.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::engine::coaching::{Grade, Judgement, NamedMove, Sketch};
use crate::engine::game::Session;
use crate::graphics::{Board, GameWidget, length, overlays, split_bottom};
use crate::text::{Phrase, Tone, capitalise};
use crate::tui::framework::Surface;

/// On a lower page, two boards and their captions would leave too little of either.
const LINES_FOR_TWO: u16 = 18;

/// The sketches of the played move and of the coach's.
pub fn sketches(mut position: Session, judgement: &Judgement) -> [Sketch; 2] {
    [&judgement.played, &judgement.coach]
        .map(|choice| position.coach().sketch(&choice.command).unwrap_or_default())
}

/// A graded move, with what is needed to draw its reason.
pub struct Reason<'a> {
    pub position: &'a Session,
    pub widget: &'a dyn GameWidget,
    pub judgement: &'a Judgement,
    pub sketches: &'a [Sketch; 2],
}

impl Reason<'_> {
    pub fn draw(&self, surface: &mut Surface, page: Rect) {
        let is_puzzle = self.position.setup().mode.is_puzzle();
        let is_the_coachs = self.judgement.played == self.judgement.coach;
        if is_puzzle || is_the_coachs || page.height < LINES_FOR_TWO {
            self.draw_one(surface, page);
        } else {
            self.draw_both(surface, page);
        }
    }

    /// Draws the sketch of the played move, with the words beside it.
    fn draw_one(&self, surface: &mut Surface, page: Rect) {
        let widths = [Fill(1), Length((page.width * 2 / 5).min(44))];
        let [board, side] = page.layout(&Layout::horizontal(widths).spacing(1));
        let [sketch, _] = self.sketches;
        self.draw_board(surface, board, &self.judgement.played, sketch);

        let gap = Phrase::default();
        let comment = self.judgement.comment.as_str().into();
        let lines = [self.heading(), comment, gap, Phrase::dim(&sketch.caption)];
        surface.render(surface.theme.paragraph(&lines), side);
    }

    /// Draws the sketch of the played move beside that of the coach's, with the words below.
    fn draw_both(&self, surface: &mut Surface, page: Rect) {
        let Judgement {
            played,
            coach,
            comment,
            ..
        } = self.judgement;
        let comment = surface.theme.paragraph([&comment.as_str().into()]);
        let [boards, below] = split_bottom(page, length(comment.line_count(page.width)));
        surface.render(comment, below);

        let halves: [Rect; 2] = boards.layout(&Layout::horizontal([Fill(1); 2]).spacing(1));
        let captions = self
            .sketches
            .each_ref()
            .map(|sketch| surface.theme.paragraph([&Phrase::dim(&sketch.caption)]));
        // Both get the same room, so that the boards have the same size.
        let caption_lines = captions[0]
            .line_count(halves[0].width)
            .max(captions[1].line_count(halves[1].width));
        let coach_heading = Phrase::from(format!("{}: ", capitalise(&coach.name)))
            .then(Grade::Best.tone(), "the coach's");

        let sides = [(played, self.heading()), (coach, coach_heading)];
        for (side, (choice, heading)) in sides.into_iter().enumerate() {
            let heights = [Length(1), Fill(1), Length(length(caption_lines))];
            let [top, middle, bottom] = halves[side].layout(&Layout::vertical(heights));
            surface.line_centred(&heading, top);
            self.draw_board(surface, middle, choice, &self.sketches[side]);
            surface.render(captions[side].clone().centered(), bottom);
        }
    }

    /// "Move 3, B7: wasteful".
    fn heading(&self) -> Phrase {
        let Judgement { played, grade, .. } = self.judgement;
        let start = format!("Move {}, {}: ", self.position.move_count() + 1, played.name);
        Phrase::new(Tone::Strong, start).then(grade.tone(), self.position.word_for(*grade))
    }

    fn draw_board(&self, surface: &mut Surface, area: Rect, choice: &NamedMove, sketch: &Sketch) {
        let overlays = overlays(&sketch.cells, self.position.setup().size(), self.widget);
        let board = Board {
            overlay: &|cell| overlays[cell].clone(),
            ..Board::labelled(self.position, self.widget, choice.cell, surface.theme)
        };
        surface.render(board, area);
    }
}
