//! The review of a game that is made of others: a list of them, each of which opens its own review.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;

use super::ReviewScreen;
use crate::catalog::short_title_width;
use crate::config::keys::Action;
use crate::engine::game::Session;
use crate::engine::review::PlayedStop;
use crate::text::{Phrase, Tone, capitalise};
use crate::tui::controls::page;
use crate::tui::controls::rows::Rows;
use crate::tui::framework::{Context, KeyTip, Message, Screen, Surface, Transition};

pub struct StopList {
    pub whole: Session,
    pub stops: Vec<PlayedStop>,
    pub rows: Rows,
}

impl Screen for StopList {
    fn draw(&mut self, surface: &mut Surface, area: Rect, _: &Context) {
        let title =
            page::title("Review").then(Tone::Dim, format!("  {}", self.whole.setup().game.title));
        let page = page::heading(
            surface,
            area,
            &title,
            &capitalise(&self.whole.result()).into(),
        );
        let moves = if page.width < 70 { 0 } else { 9 };
        let widths = [
            Length(15),
            Length(short_title_width()),
            Length(moves),
            Fill(1),
        ];
        self.rows
            .draw(surface, page, &widths, self.stops.len(), |index| {
                let PlayedStop {
                    title,
                    result,
                    game,
                    ..
                } = &self.stops[index];
                vec![
                    Phrase::new(Tone::Strong, title),
                    Phrase::dim(game.setup().game.short_title()),
                    Phrase::dim(game.setup().score(game.score())),
                    result.as_str().into(),
                ]
            });
    }

    fn handle(&mut self, message: Message, context: &mut Context) -> Transition {
        match message {
            Message::Action(Action::Back) => return Transition::Pop,
            Message::Action(Action::Select) => {}
            Message::Row(row) => self.rows.chosen = row,
            _ => {
                self.rows.steer(&message, self.stops.len());
                return Transition::Stay;
            }
        }
        let PlayedStop {
            title,
            game,
            first_move,
            ..
        } = &self.stops[self.rows.chosen];
        Transition::push(ReviewScreen {
            whole: self.whole.clone(),
            first_move: *first_move,
            title: title.clone(),
            ..ReviewScreen::new(game.clone(), context)
        })
    }

    fn tips(&self) -> Vec<KeyTip> {
        let tips = vec![
            KeyTip::new(KeyTip::UP_DOWN, "choose"),
            KeyTip::of(Action::Select, "review"),
        ];
        KeyTip::with_help_and_back(tips, "back")
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        Some(vec!["Each of these is reviewed as a game of its own. The grades go by the moves that it took, and not by the points.".into()])
    }
}
