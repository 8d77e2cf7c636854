//! The review: a summary, and then the game move by move.

mod moment;
mod reason;
mod retry;
mod summary;

pub use retry::Retry;

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::choice::{ChoiceDialog, Offer};
use crate::config::keys::{Action, Scope};
use crate::engine::board::Direction;
use crate::engine::formats::{Assistance, Record};
use crate::engine::game::Session;
use crate::engine::review::{Finding, Review, Timeline, analyse_game};
use crate::engine::rules::{RouteMap, World};
use crate::graphics::BoardState;
use crate::text::{Phrase, Tone};
use crate::tui::controls::form::{self, index_of};
use crate::tui::controls::page;
use crate::tui::framework::{
    BackgroundCoach, Context, KeyTip, Keys, Message, Screen, Surface, Task, Transition,
};
use moment::{Lens, ReviewedPosition};

const AUTOPLAY_PACE: Duration = Duration::from_millis(700);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Page {
    Summary,
    Moves,
    Reason,
    Routes,
}

impl Page {
    fn title(self) -> &'static str {
        match self {
            Self::Summary => "Summary",
            Self::Moves => "Move by move",
            Self::Reason => "Why",
            Self::Routes => "Routes",
        }
    }

    fn shows_a_move(self) -> bool {
        matches!(self, Self::Moves | Self::Reason)
    }
}

/// Reviews a game in the background, for as long as the task is kept.
pub fn analysis(game: &Session, context: &Context) -> Task<Finding> {
    let game = game.clone();
    Task::stream(&context.waker, move |reporter| {
        for finding in analyse_game(&game).take_while(|_| reporter.is_wanted()) {
            if !matches!(finding, Finding::Working) {
                reporter.send(finding);
            }
        }
    })
}

pub struct ReviewScreen {
    review: Review,
    route_maps: Vec<RouteMap>,
    findings: Task<Finding>,
    timeline: Timeline,
    page: Page,
    /// How many moves have been played at the position in view.
    place: usize,
    /// What is drawn for that position. It is built when first needed.
    moment: Option<ReviewedPosition>,
    lens: Lens,
    background_coach: BackgroundCoach,
    board: BoardState,
    next_autoplay: Option<Instant>,
    remark: Option<&'static str>,
}

impl ReviewScreen {
    pub fn new(game: Session, context: &Context) -> Self {
        Self {
            findings: analysis(&game, context),
            route_maps: game.world().map(World::route_maps).unwrap_or_default(),
            timeline: Timeline::new(game.clone()),
            page: if game.setup().mode.can_be_won() {
                Page::Summary
            } else {
                Page::Moves
            },
            review: Review::empty(game),
            place: 0,
            moment: None,
            lens: Lens::Knowledge,
            background_coach: BackgroundCoach::default(),
            board: BoardState::default(),
            next_autoplay: None,
            remark: None,
        }
    }

    fn pages(&self) -> Vec<Page> {
        let mut pages = vec![Page::Moves];
        if self.review.game.setup().mode.can_be_won() {
            pages = vec![Page::Summary, Page::Moves, Page::Reason];
        }
        if !self.route_maps.is_empty() {
            pages.push(Page::Routes);
        }
        pages
    }

    fn go_to(&mut self, place: usize) {
        if !self.page.shows_a_move() {
            self.page = Page::Moves;
        }
        self.place = place.min(self.review.game.move_count());
        self.moment = None;
    }

    /// From another page, the first step only comes back to the moves.
    fn step(&mut self, moves: isize) {
        let moves = if self.page.shows_a_move() { moves } else { 0 };
        self.go_to(self.place.saturating_add_signed(moves));
    }

    fn next_mistake(&mut self) {
        let from = self.place + usize::from(self.page.shows_a_move());
        let mistakes: Vec<usize> = self.review.mistakes().map(|(index, _)| index).collect();
        match mistakes
            .iter()
            .find(|&&index| index >= from)
            .or(mistakes.first())
        {
            Some(&index) => self.go_to(index),
            None => self.remark = Some("No mistakes to show."),
        }
    }

    fn switch_lens(&mut self) {
        match (self.lens, self.review.game.hindsight()) {
            (Lens::Knowledge, Some(hindsight)) => self.lens = Lens::Truth(hindsight),
            (Lens::Knowledge, None) => {
                self.remark = Some("This game is unfinished, so its secrets are kept.")
            }
            (Lens::Truth(_), _) => self.lens = Lens::Knowledge,
        }
        self.step(0);
    }

    /// The original record is left alone: this starts a new one.
    fn play_on(&mut self, context: &mut Context) -> Transition {
        let mut session = self.timeline.after(self.place);
        if session.status().is_over() {
            session = self.timeline.after(self.place.saturating_sub(1));
        }
        let mut record = Record::new(session);
        if record.session.setup().mode.can_be_won() {
            record.tags.add(Assistance::Seen);
        }
        let mut autosaved = context.store.begin(record);
        autosaved.save_now();
        Transition::play(autosaved)
    }

    /// The move in view or, from another page, the worst mistake.
    fn retry(&mut self, context: &Context) -> Transition {
        let index = if self.page.shows_a_move() {
            Some(self.place)
        } else {
            self.review.worst_mistake()
        };
        match index.and_then(|index| Retry::new(&self.review, index, context)) {
            Some(retry) => return Transition::push(retry),
            None => self.remark = Some("There is no move to retry here."),
        }
        Transition::Stay
    }

    /// Draws the title and the tabs, and returns the page below them.
    fn draw_heading(&self, surface: &mut Surface, area: Rect) -> Rect {
        let setup = self.review.game.setup();
        let status = match self.remark {
            Some(remark) => Phrase::new(Tone::Warm, remark),
            None if self.review.is_graded() => Phrase::dim(setup.game.title),
            None => Phrase::dim(format!(
                "Grading move {}…",
                self.review.judgements.len() + 1
            )),
        };
        let title = page::title("Review").then(Tone::Dim, format!("  {}", setup.variant()));
        let rest = page::heading(surface, area, &title, &status);
        if self.page == Page::Reason {
            // Two boards need all the room.
            return rest;
        }
        let pages = self.pages();
        let titles = pages.iter().map(|page| page.title());
        page::tabs(surface, rest, titles, index_of(&pages, self.page))
    }

    fn options(&self) -> Transition {
        let offer = |label, action| Offer::new(None, label, Message::Action(action));
        let lens = if matches!(self.lens, Lens::Knowledge) {
            "Show the truth"
        } else {
            "Show what you knew"
        };
        let mut offers = vec![
            offer(lens, Action::Truth),
            offer("Let it play", Action::Autoplay),
            offer("Play on from here", Action::PlayOn),
            offer("Go to the start", Action::First),
            offer("Go to the end", Action::Last),
        ];
        if self.review.judgement(self.place).is_some() {
            offers.splice(
                0..0,
                [
                    offer("Explain this move", Action::Explain),
                    offer("Retry this move", Action::Retry),
                ],
            );
        }
        if self.review.mistakes().next().is_some() {
            offers.insert(0, offer("Next mistake", Action::Mistake));
        }
        Transition::push(ChoiceDialog::new("Review", offers))
    }

    fn act(&mut self, action: Action, was_playing: bool, context: &mut Context) -> Transition {
        match action {
            Action::Back => return Transition::Pop,
            Action::Select if self.page == Page::Summary => {
                self.go_to(self.review.turning_point().unwrap_or(0))
            }
            Action::Select => return self.options(),
            Action::PlayOn => return self.play_on(context),
            Action::Retry => return self.retry(context),
            Action::Explain if self.page == Page::Reason => self.page = Page::Moves,
            Action::Explain if self.pages().contains(&Page::Reason) => {
                if !self.page.shows_a_move() {
                    self.go_to(self.review.turning_point().unwrap_or(0));
                }
                self.page = Page::Reason;
            }
            Action::Left => self.step(-1),
            Action::Right => self.step(1),
            Action::PageUp => self.step(-10),
            Action::PageDown => self.step(10),
            Action::First => self.go_to(0),
            Action::Last => self.go_to(usize::MAX),
            Action::Mistake => self.next_mistake(),
            Action::Truth => self.switch_lens(),
            Action::Autoplay if !was_playing => {
                self.go_to(if self.place == self.review.game.move_count() {
                    0
                } else {
                    self.place
                });
                self.next_autoplay = Some(context.now + AUTOPLAY_PACE);
            }
            _ => {}
        }
        Transition::Stay
    }
}

impl Screen for ReviewScreen {
    fn draw(&mut self, surface: &mut Surface, area: Rect, _: &Context) {
        if let (Page::Moves, Some(moment)) = (self.page, &self.moment) {
            return moment.draw(surface, area, &self.review, self.remark, &mut self.board);
        }
        let page = self.draw_heading(surface, area);
        match (self.page, &self.moment) {
            (Page::Reason, Some(moment)) => moment.draw_reason(surface, page, &self.review),
            (Page::Routes, _) => {
                summary::draw_routes(surface, page, &self.review, &self.route_maps)
            }
            _ => summary::draw_summary(surface, page, &self.review),
        }
    }

    fn handle(&mut self, message: Message, context: &mut Context) -> Transition {
        self.remark = None;
        let was_playing = self.next_autoplay.is_some();
        if message.action() != Some(Action::Truth) {
            self.next_autoplay = None;
        }
        if let Some(way @ (Direction::Up | Direction::Down)) = message.direction() {
            self.page = form::cycled(&self.pages(), self.page, way);
            return Transition::Stay;
        }
        match message {
            Message::Action(action) => return self.act(action, was_playing, context),
            Message::Button(index) => self.page = *self.pages().get(index).unwrap_or(&self.page),
            Message::Click(position) => {
                if let Some(moment) = &mut self.moment {
                    moment.inspected = self.board.cell_at(position);
                }
            }
            Message::Wheel(way) if self.board.is_partial() => self.board.scroll(way),
            Message::Wheel(Direction::Up | Direction::Left) => self.step(-1),
            Message::Wheel(_) => self.step(1),
            _ => {}
        }
        Transition::Stay
    }

    fn tips(&self) -> Vec<KeyTip> {
        let is_graded = self.review.game.setup().mode.can_be_won();
        let lens = if matches!(self.lens, Lens::Knowledge) {
            "truth"
        } else {
            "known"
        };
        let tips = [
            (true, KeyTip::new(KeyTip::LEFT_RIGHT, "step")),
            (
                self.page == Page::Summary,
                KeyTip::of(Action::Select, "turning point"),
            ),
            (is_graded, KeyTip::of(Action::Mistake, "mistake")),
            (
                is_graded,
                KeyTip::of(
                    Action::Explain,
                    if self.page == Page::Reason {
                        "board"
                    } else {
                        "why"
                    },
                ),
            ),
            (is_graded, KeyTip::of(Action::Retry, "retry")),
            (self.page == Page::Moves, KeyTip::of(Action::Truth, lens)),
            (
                self.page == Page::Moves,
                KeyTip::of(Action::PlayOn, "play on"),
            ),
            (is_graded, KeyTip::new(KeyTip::UP_DOWN, "page")),
            (
                true,
                KeyTip::of(
                    Action::Autoplay,
                    if self.next_autoplay.is_some() {
                        "stop"
                    } else {
                        "auto"
                    },
                ),
            ),
            (
                self.page != Page::Summary,
                KeyTip::of(Action::Select, "options"),
            ),
            (
                true,
                KeyTip::new(Keys::Group(&[Action::First, Action::Last]), "jump"),
            ),
            (true, KeyTip::of(Action::Help, "help")),
            (true, KeyTip::of(Action::Back, "back")),
        ];
        tips.into_iter()
            .filter_map(|(applies, tip)| applies.then_some(tip))
            .collect()
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        Some(
            include_str!("../../../../assets/help/review.txt")
                .lines()
                .map(Phrase::from)
                .collect(),
        )
    }

    fn scope(&self) -> Scope {
        Scope::Review
    }

    fn update(&mut self, context: &mut Context) -> Option<Instant> {
        while let Some(finding) = self.findings.poll() {
            self.review.add(finding);
        }
        if self.next_autoplay.is_some_and(|due| context.now >= due) {
            self.step(1);
            self.next_autoplay =
                (self.place < self.review.game.move_count()).then(|| context.now + AUTOPLAY_PACE);
        }
        if self.page.shows_a_move() {
            let moment = self.moment.get_or_insert_with(|| {
                ReviewedPosition::new(
                    self.timeline.after(self.place),
                    &self.review.game,
                    self.lens,
                )
            });
            moment.fetch_odds(&mut self.background_coach, &context.waker);
            if self.page == Page::Reason || moment.is_fatal(&self.review) {
                moment.fetch_sketches(&self.review, &context.waker);
            }
        }
        self.next_autoplay
    }
}
