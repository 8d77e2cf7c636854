//! The screen of a saved game in progress. When the game ends, its result takes over.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::playing::{Playing, running_time, scope};
use super::result::ResultScreen;
use crate::config::keys::{Action, Scope};
use crate::engine::game::Portable;
use crate::engine::play::{Playthrough, Timing};
use crate::stats::next::way_back;

use super::interlude::Interlude;
use crate::graphics::Card;
use crate::store::AutosavedGame;
use crate::text::{Phrase, Tone};
use crate::tui::framework::{Context, KeyTip, Message, Screen, Surface, Task, Transition};

struct GameScreen {
    game: AutosavedGame,
    playing: Playing,
    /// Looks through the player's other games, to see whether a discovery is their first of it.
    looking_up: Option<Task<Option<String>>>,
    /// What it has found. It is shown until the next move.
    first: Option<String>,
}

/// The screen for a game, whether it goes on or is over. `news` is shown until the first move.
pub fn open_game(
    mut game: AutosavedGame,
    news: Option<String>,
    context: &Context,
) -> Box<dyn Screen> {
    if game.session().status().is_over() {
        return Box::new(ResultScreen::new(game.record().clone(), context));
    }
    game.change(|game| game.set_bookkeeping(context.config().bookkeeping));
    let mut playing = Playing::new(&game);
    playing.remark =
        (game.caution().map(|words| Phrase::new(Tone::Warm, words))).or(news.map(Phrase::from));
    Box::new(GameScreen {
        game,
        playing,
        looking_up: None,
        first: None,
    })
}

impl GameScreen {
    /// When a running clock next shows another second.
    fn next_tick(&self, context: &Context) -> Option<Instant> {
        let elapsed = running_time(&self.game, context).filter(|_| context.is_watched)?;
        let next_second = Duration::from_secs(elapsed.as_secs() + 1);
        Some(context.now + (next_second - elapsed))
    }

    /// `known` is what had been discovered before the last move.
    fn look_for_a_first(&mut self, known: Vec<String>, context: &Context) {
        (self.looking_up, self.first) = (None, None);
        if self.game.session().discoveries().len() > known.len() {
            let (store, session) = (context.store.clone(), self.game.session().clone());
            let look = move || {
                store
                    .history(&mut Vec::new())
                    .news_of_firsts_since(&session, &known)
            };
            self.looking_up = Some(Task::spawn(&context.waker, look));
        }
    }
}

impl Screen for GameScreen {
    fn draw(&mut self, surface: &mut Surface, area: Rect, context: &Context) {
        let card = |news: &str| {
            Card::new("A first!")
                .toned(Tone::Accent)
                .with_lines([news.into()])
        };
        self.playing.draw(
            surface,
            area,
            &self.game,
            self.first.as_deref().map(card),
            context,
        );
    }

    fn handle(&mut self, message: Message, context: &mut Context) -> Transition {
        let (moves, known) = (
            self.game.session().move_count(),
            self.game.session().discoveries(),
        );
        let transition = self
            .game
            .change(|game| self.playing.handle(message, game, context));
        if self.game.session().move_count() == moves {
            return transition;
        }
        let finished_board = self.playing.pane.finished_board(context);
        let interlude = |pane, result| {
            Box::new(Interlude {
                pane,
                record: self.game.record().clone(),
                result,
            })
        };
        if !self.game.session().status().is_over() {
            let transition =
                finished_board.map_or(transition, |pane| Transition::Push(interlude(pane, None)));
            self.look_for_a_first(known, context);
            return transition;
        }
        let mut result = Box::new(ResultScreen::new(self.game.record().clone(), context));
        result.pane.follow_on_from(&self.playing.pane, context);
        Transition::Replace(match finished_board {
            Some(pane) => interlude(pane, Some(result)),
            None => result,
        })
    }

    fn needs_guard(&self, message: &Message) -> bool {
        self.playing.needs_guard(message, &self.game)
    }

    fn tips(&self) -> Vec<KeyTip> {
        let mut tips = self.playing.tips(&self.game);
        tips.extend((self.timing() != Timing::Untimed).then(|| KeyTip::of(Action::Pause, "pause")));
        KeyTip::with_help_and_back(tips, way_back(self.game.record()))
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        Some(self.playing.help(&self.game))
    }

    fn portable(&self) -> Option<Portable> {
        self.game.session().setup().portable()
    }

    fn scope(&self) -> Scope {
        scope(&self.game)
    }

    fn update(&mut self, context: &mut Context) -> Option<Instant> {
        context.notices.extend(self.game.take_complaints());
        if let Some(first) = self.looking_up.as_ref().and_then(Task::poll) {
            self.first = first;
        }
        let next_frame = self.game.change(|game| self.playing.update(game, context));
        next_frame.into_iter().chain(self.next_tick(context)).min()
    }

    fn timing(&self) -> Timing {
        self.game.timing()
    }

    fn spend(&mut self, lap: Duration) {
        self.game.change(|game| game.spend(lap));
    }

    fn pause(&mut self) {
        self.game.change(Playthrough::update_time);
    }

    fn close(self: Box<Self>, context: &mut Context) {
        let complaints = context.unsaved.leave(self.game);
        context.notices.extend(complaints);
    }
}
