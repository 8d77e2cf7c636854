//! The review: a summary, and then the game move by move.

mod actions;
mod position;
mod reasoning;
mod retry;
mod stops;
mod summary;
mod why;

use retry::Retry;

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::pager::paragraphs;
use crate::catalog::stops_of;
use crate::config::keys::{Action, Scope};
use crate::engine::board::{Cell, Direction};
use crate::engine::game::Session;
use crate::engine::review::{Evidence, Explainer, Finding, Review, Timeline, analyse_game};
use crate::engine::rules::{Bookkeeping, RouteMap};
use crate::graphics::BoardState;
use crate::text::{Phrase, Tone};
use crate::tui::controls::form::{self, index_of};
use crate::tui::controls::page;
use crate::tui::controls::rows::Rows;
use crate::tui::framework::{
    BackgroundCoach, Context, KeyTip, Keys, Message, Reporter, Screen, Surface, Task, Transition,
};
use position::{Lens, ReviewedPosition};

const AUTOPLAY_PACE: Duration = Duration::from_millis(700);
const HELP: &str = include_str!("../../../../assets/help/review.txt");
const HELP_WITHOUT_GRADES: &str = "The board shows the position just before a move, and the truth \
    shows what was really there. Play on starts a new game from the position in view.";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum ReviewTab {
    Summary,
    Moves,
    Why,
    Routes,
}

impl ReviewTab {
    fn title(self) -> &'static str {
        match self {
            Self::Summary => "Summary",
            Self::Moves => "Move by move",
            Self::Why => "Why",
            Self::Routes => "Routes",
        }
    }

    fn shows_a_move(self) -> bool {
        matches!(self, Self::Moves | Self::Why)
    }
}

/// Reports findings as they are worked out, for as long as they are wanted.
pub fn send_findings(findings: impl Iterator<Item = Finding>, reporter: &Reporter<Finding>) {
    for finding in findings.take_while(|_| reporter.is_wanted()) {
        if !matches!(finding, Finding::Working) {
            reporter.send(finding);
        }
    }
}

/// Starts to grade a game in the background. Dropping the task stops the work.
fn analysis(game: Session, context: &Context) -> Task<Finding> {
    Task::stream(&context.waker, move |reporter| {
        send_findings(analyse_game(&game), reporter)
    })
}

/// The review of a game or, if it is made of others, the list of those.
pub fn open_review(game: Session, context: &Context) -> Box<dyn Screen> {
    match stops_of(&game) {
        stops if stops.is_empty() => Box::new(ReviewScreen::new(game, context)),
        stops => Box::new(stops::StopList {
            whole: game,
            stops,
            rows: Rows::default(),
        }),
    }
}

struct ReviewScreen {
    /// The game that was recorded, and how many of its moves came before the one under review. They
    /// are the same game unless that is a stop of a larger one.
    whole: Session,
    first_move: usize,
    /// What is under review: the game, or the stop.
    title: String,
    /// The game and its grades, which fill in as `findings` arrive.
    review: Review,
    route_maps: Vec<RouteMap>,
    findings: Task<Finding>,
    timeline: Timeline,
    page: ReviewTab,
    /// How many moves have been played at the position in view.
    played: usize,
    /// What is drawn for that position. It is built when first needed.
    shown: Option<ReviewedPosition>,
    lens: Lens,
    background_coach: BackgroundCoach,
    board: BoardState,
    /// When the next move is shown, while the game plays by itself.
    next_autoplay: Option<Instant>,
    /// Why the last key did nothing.
    remark: Option<&'static str>,
}

impl ReviewScreen {
    fn new(game: Session, context: &Context) -> Self {
        let review = Review::empty(game.clone());
        Self {
            whole: game.clone(),
            first_move: 0,
            title: game.setup().game.title.into(),
            findings: analysis(game.clone(), context),
            route_maps: game.world().route_maps(),
            timeline: Timeline::new(game.clone()),
            page: if game.has_grades() {
                ReviewTab::Summary
            } else {
                ReviewTab::Moves
            },
            remark: review.why_ungraded(),
            review,
            played: 0,
            shown: None,
            lens: Lens::Knowledge,
            background_coach: BackgroundCoach::with(Bookkeeping::On),
            board: BoardState::default(),
            next_autoplay: None,
        }
    }

    fn has_grades(&self) -> bool {
        self.review.game.has_grades()
    }

    fn explainer(&self) -> Explainer {
        self.review.reviewer().explainer()
    }

    fn pages(&self) -> Vec<ReviewTab> {
        let mut pages = vec![ReviewTab::Moves];
        if self.has_grades() {
            pages.insert(0, ReviewTab::Summary);
            pages.extend((self.explainer() == Explainer::EachMove).then_some(ReviewTab::Why));
        }
        if !self.route_maps.is_empty() {
            pages.push(ReviewTab::Routes);
        }
        pages
    }

    fn inspect(&mut self, cell: Option<Cell>) {
        if let Some(shown) = &mut self.shown {
            shown.inspected = cell;
        }
    }

    /// Draws the title and the tabs, and returns the page below them.
    fn draw_heading(&self, surface: &mut Surface, area: Rect) -> Rect {
        let setup = self.review.game.setup();
        let next_to_grade = self.review.judgements.len() + 1;
        let status = match self.remark {
            Some(remark) => Phrase::new(Tone::Warm, remark),
            None if self.review.is_graded() => Phrase::dim(&self.title),
            None => Phrase::dim(format!("Grading move {next_to_grade}…")),
        };
        let title = page::title("Review").then(Tone::Dim, format!("  {}", setup.title()));
        let rest = page::heading(surface, area, &title, &status);
        if self.page == ReviewTab::Why {
            // This page has no tabs, because its two boards need all the room.
            return rest;
        }
        let titles: Vec<&str> = self.pages().into_iter().map(ReviewTab::title).collect();
        page::tabs(surface, rest, &titles, index_of(&self.pages(), self.page))
    }
}

impl Screen for ReviewScreen {
    fn draw(&mut self, surface: &mut Surface, area: Rect, _: &Context) {
        if let (ReviewTab::Moves, Some(shown)) = (self.page, &self.shown) {
            return shown.draw(surface, area, &self.review, self.remark, &mut self.board);
        }
        let page = self.draw_heading(surface, area);
        match (self.page, &self.shown) {
            (ReviewTab::Why, Some(shown)) => shown.draw_reason(surface, page, &self.review),
            (ReviewTab::Routes, _) => {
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
            Message::Cell(cell) => self.inspect(Some(cell)),
            Message::Nothing => self.inspect(None),
            Message::Wheel(way) if self.board.is_partial() => self.board.scroll(way),
            Message::Wheel(Direction::Up | Direction::Left) => self.step(-1),
            Message::Wheel(_) => self.step(1),
            _ => {}
        }
        Transition::Stay
    }

    fn tips(&self) -> Vec<KeyTip> {
        let mut tips = vec![KeyTip::new(KeyTip::LEFT_RIGHT, "step")];
        if self.page == ReviewTab::Summary {
            let goal = self.review.reviewer().way_to_a_move(&self.review);
            tips.push(KeyTip::of(Action::Select, goal));
        }
        if self.has_grades() {
            let explain = match self.page {
                ReviewTab::Why => "board",
                _ => self.explainer().tip(),
            };
            tips.extend([
                KeyTip::of(Action::Mistake, "mistake")
                    .in_footer_if(self.review.mistakes().next().is_some()),
                KeyTip::of(Action::Explain, explain),
                KeyTip::of(Action::Retry, "retry"),
            ]);
        }
        if self.page == ReviewTab::Moves {
            let is_truth = matches!(self.lens, Lens::Truth(_));
            let other_lens = if is_truth { "known" } else { "truth" };
            tips.push(KeyTip::of(Action::Truth, other_lens));
            tips.push(KeyTip::of(Action::PlayOn, "play on"));
        }
        if self.has_grades() {
            tips.push(KeyTip::new(KeyTip::UP_DOWN, "page"));
        }
        let is_playing = self.next_autoplay.is_some();
        let autoplay = if is_playing { "stop" } else { "auto" };
        tips.push(KeyTip::of(Action::Autoplay, autoplay));
        if self.page != ReviewTab::Summary {
            tips.push(KeyTip::of(Action::Select, "options"));
        }
        let ends = Keys::Group(&[Action::First, Action::Last]);
        tips.push(KeyTip::new(ends, "jump"));
        KeyTip::with_help_and_back(tips, "back")
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        Some(paragraphs(if self.has_grades() {
            HELP
        } else {
            HELP_WITHOUT_GRADES
        }))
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
            let has_more = self.played < self.review.game.move_count();
            self.next_autoplay = has_more.then(|| context.now + AUTOPLAY_PACE);
        }
        if self.page.shows_a_move() {
            let shown = self.shown.get_or_insert_with(|| {
                let position = self.timeline.after(self.played);
                ReviewedPosition::new(position, &self.review.game, self.lens)
            });
            let evidence = shown.evidence(&self.review);
            if matches!(evidence, Some(Evidence::Odds | Evidence::Danger)) {
                shown.fetch_odds(&mut self.background_coach, &context.waker);
            }
            if self.page == ReviewTab::Why
                || matches!(evidence, Some(Evidence::Sketch | Evidence::Danger))
            {
                shown.fetch_sketches(&self.review, &context.waker);
            }
        }
        self.next_autoplay
    }
}
