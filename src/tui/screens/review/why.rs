//! Draws the reason for a grade: what the played move and the better one would each have told.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use crate::engine::coaching::{Grade, Judgement, NamedMove, Sketch};
use crate::engine::game::Session;
use crate::engine::review::Reviewer;
use crate::graphics::{Board, GameWidget, Wrapped, length, overlays};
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
pub struct WhyPage<'a> {
    pub position: &'a Session,
    pub widget: &'a dyn GameWidget,
    pub judgement: &'a Judgement,
    pub sketches: &'a [Sketch; 2],
    pub reviewer: &'a dyn Reviewer,
}

impl WhyPage<'_> {
    pub fn draw(&self, surface: &mut Surface, page: Rect) {
        if self.reviewer.compares(self.judgement) && page.height >= LINES_FOR_TWO {
            self.draw_both(surface, page);
        } else {
            self.draw_one(surface, page);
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
        surface.render(Wrapped(surface.theme.paragraph(&lines)), side);
    }

    /// Draws the sketch of the played move beside that of the coach's, with the words below.
    fn draw_both(&self, surface: &mut Surface, page: Rect) {
        let Judgement {
            played,
            coach,
            comment,
            ..
        } = self.judgement;
        let theme = surface.theme;
        let halves: [Rect; 2] = page.layout(&Layout::horizontal([Fill(1); 2]).spacing(1));
        let width = halves[0].width.min(halves[1].width);
        let comment = theme.paragraph([&comment.as_str().into()]);
        let comment_lines = length(comment.line_count(page.width));
        let caption_of = |sketch: &Sketch| theme.paragraph([&Phrase::dim(&sketch.caption)]);
        let captions = self.sketches.each_ref().map(caption_of);
        let caption_lines = length(
            captions[0]
                .line_count(width)
                .max(captions[1].line_count(width)),
        );

        // The boards take only the lines that they fill, so that the words stay close to them.
        let room = Size::new(
            width,
            page.height
                .saturating_sub(1 + caption_lines + comment_lines),
        );
        let board = Board::labelled(self.position.frame(), self.widget, played.cell, theme);
        let heights = [
            1,
            board.size_within(room).height,
            caption_lines,
            comment_lines,
        ];
        let rows = Layout::vertical(heights.map(Length));
        let [.., below] = page.layout::<4>(&rows);
        surface.render(comment, below);

        let coach_heading = Phrase::from(format!("{}: ", capitalise(&coach.name)))
            .then(Grade::Best.tone(), "the coach's");
        let sides = [(played, self.heading()), (coach, coach_heading)];
        for (side, (choice, heading)) in sides.into_iter().enumerate() {
            let [top, middle, bottom, _] = Rect {
                width,
                ..halves[side]
            }
            .layout(&rows);
            surface.line_centred(&heading, top);
            self.draw_board(surface, middle, choice, &self.sketches[side]);
            surface.render(captions[side].clone().centered(), bottom);
        }
    }

    /// "Move 3, B7: wasteful".
    fn heading(&self) -> Phrase {
        let Judgement { played, grade, .. } = self.judgement;
        let start = format!("Move {}, {}: ", self.position.move_count() + 1, played.name);
        Phrase::new(Tone::Strong, start).then(grade.tone(), self.reviewer.word_for(*grade))
    }

    fn draw_board(&self, surface: &mut Surface, area: Rect, choice: &NamedMove, sketch: &Sketch) {
        let overlays = overlays(&sketch.cells, self.position.size(), self.widget);
        let board = Board {
            overlay: &|cell| overlays[cell].clone(),
            ..Board::labelled(
                self.position.frame(),
                self.widget,
                choice.cell,
                surface.theme,
            )
        };
        surface.render(board, area);
    }
}
