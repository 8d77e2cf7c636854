//! The result of a game, and what the player can do next.

mod card;

use std::time::{Duration, Instant};

use crate::config::keys::{Action, Key};
use crate::engine::board::Direction;
use crate::engine::game::{LEVEL, Mode, Session};
use crate::engine::review::{Finding, Review};
use crate::engine::rules::Status;
use crate::store::{AutosavedGame, History, ScoreBook, stats};
use crate::text::{Phrase, Tone};
use crate::tui::framework::{Context, KeyTip, Message, Task, Transition};
use crate::tui::screens::retry::Retry;
use crate::tui::screens::setup::SetupDialog;
use crate::tui::screens::{ReviewScreen, daily};

/// Keys that come this soon after the result was drawn were typed before it was seen.
const UNSEEN: Duration = Duration::from_millis(250);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Next {
    Replay,
    NoReplay,
    Puzzle,
    Level(usize),
    Daily,
    /// The move with this index.
    Retry(usize),
    Review,
    NewGame,
    /// The next mode up, by its name.
    Try(&'static str),
    Copy,
    LookAround,
    Menu,
}

pub struct Ending {
    review: Review,
    /// These start with the first frame, and the card fills in as they report.
    findings: Option<Task<Finding>>,
    looking_back: Option<Task<(History, ScoreBook)>>,
    past: Option<(History, ScoreBook)>,
    news: News,
    is_daily: bool,
    /// `None` until the player moves, so that the likeliest choice can still change.
    chosen: Option<Next>,
    /// The card fills the screen, instead of standing beside the revealed board.
    pub is_wide: bool,
    pub is_board_partial: bool,
    /// The arrows move over a board that is too large to see at once.
    pub is_looking: bool,
    /// When the result was first drawn.
    shown: Option<Instant>,
    was_copied: bool,
}

/// What follows from the player's other games.
#[derive(Default)]
struct News {
    standing: Option<String>,
    is_new_best: bool,
    is_clean: bool,
    usual_skill: Option<usize>,
    next_mode: Option<&'static Mode>,
    next_level: Option<usize>,
    /// Its place among the day's boards.
    next_daily: Option<usize>,
}

impl News {
    fn new(game: &AutosavedGame, history: &History, progress: &ScoreBook) -> Self {
        let (session, setup) = (game.session(), game.session().setup());
        let mut earlier = history.recent_like(setup.game.key, &setup.variant());
        let this_one = earlier.pop();
        let is_unplayed = |&(own, mode): &(&'static _, &'static Mode)| {
            let is_this_one = own == setup.game && mode.name == setup.mode.name;
            !is_this_one
                && game
                    .tags()
                    .daily
                    .is_some_and(|date| history.daily(own, mode, date).is_none())
        };
        let is_ordinary = game.tags().daily.is_none();
        Self {
            standing: stats::daily_standing(game, history),
            is_new_best: setup.level().is_none() && history.is_new_best(game),
            is_clean: this_one
                .and_then(|own| own.puzzle)
                .is_some_and(|puzzle| puzzle.is_clean),
            usual_skill: progress.usual_skill(&earlier),
            next_mode: if is_ordinary {
                history.next_mode_up(session)
            } else {
                None
            },
            next_level: if is_ordinary {
                history.next_level_up(session)
            } else {
                None
            },
            next_daily: daily::boards().iter().position(is_unplayed),
        }
    }
}

impl Ending {
    /// `None` while the game goes on.
    pub fn of(game: &AutosavedGame) -> Option<Self> {
        let (session, setup) = (game.session(), game.session().setup());
        session.hindsight()?;
        // The original rules end on the revealed board, and after a loss that is what matters.
        let is_original = setup.game.place_of(setup.mode) == 0;
        Some(Self {
            review: Review::empty(session.clone()),
            findings: None,
            looking_back: None,
            past: None,
            news: News::default(),
            is_daily: game.tags().daily.is_some(),
            chosen: None,
            is_wide: !is_original && session.status() == Status::Won,
            is_board_partial: false,
            is_looking: false,
            shown: None,
            was_copied: false,
        })
    }

    fn game(&self) -> &Session {
        &self.review.game
    }

    pub fn has_been_seen(&self, now: Instant) -> bool {
        self.shown.is_some_and(|shown| now >= shown + UNSEEN)
    }

    pub fn update(&mut self, game: &AutosavedGame, context: &Context) {
        if self.shown.is_none() {
            self.shown = Some(context.now);
            self.findings = Some(crate::tui::screens::review::analysis(
                game.session(),
                context,
            ));
            self.looking_back = Some(look_back(game.session(), context));
        }
        while let Some(finding) = self.findings.as_ref().and_then(Task::poll) {
            self.review.add(finding);
        }
        while let Some((history, progress)) = self.looking_back.as_ref().and_then(Task::poll) {
            self.news = News::new(game, &history, &progress);
            self.past = Some((history, progress));
        }
    }

    fn has_replay(&self) -> bool {
        self.game().setup().mode.replay.is_some()
    }

    fn options(&self) -> Vec<Next> {
        let setup = self.game().setup();
        let mut options = Vec::new();
        if self.has_replay() {
            options.extend([Next::Replay, Next::NoReplay]);
        }
        if self.is_daily {
            options.extend(self.news.next_daily.map(|_| Next::Daily));
        } else if setup.level().is_some() {
            options.push(Next::Puzzle);
        } else {
            options.push(Next::NewGame);
        }
        options.extend(self.news.next_level.map(Next::Level));
        options.extend(self.news.next_mode.map(|mode| Next::Try(mode.name)));
        if self.review.is_graded() {
            options.extend(self.review.worst_mistake().map(Next::Retry));
        }
        options.push(Next::Review);
        if setup.mode.can_be_won() {
            options.push(Next::Copy);
        }
        if self.is_board_partial && !self.is_wide {
            options.push(Next::LookAround);
        }
        if !self.has_replay() {
            options.push(Next::Menu);
        }
        options
    }

    /// A board that has been won holds no more surprises, and nor does a daily.
    fn chosen(&self) -> Next {
        let options = self.options();
        let wants_a_new_board = self.game().status() == Status::Won || self.is_daily;
        let usual = options[if self.has_replay() && wants_a_new_board {
            2
        } else {
            0
        }];
        self.chosen
            .filter(|chosen| options.contains(chosen))
            .unwrap_or(usual)
    }

    /// `None` for a message that is about the board.
    pub fn handle(
        &mut self,
        message: &Message,
        game: &AutosavedGame,
        context: &mut Context,
    ) -> Option<Transition> {
        let next = match *message {
            Message::Action(Action::Select | Action::Back) if self.is_looking => Next::LookAround,
            Message::Action(Action::Select) => self.chosen(),
            Message::Action(Action::Back) => Next::Menu,
            Message::Action(Action::Review) => Next::Review,
            Message::Action(Action::Copy) if self.game().setup().mode.can_be_won() => Next::Copy,
            Message::Action(Action::Board) => {
                (self.is_wide, self.is_looking) = (!self.is_wide, false);
                return Some(Transition::Stay);
            }
            Message::Key(Key::Char('y')) if self.has_replay() => Next::Replay,
            Message::Key(Key::Char('n')) if self.has_replay() => Next::NoReplay,
            Message::Ending(next) => next,
            _ => return self.steer(message),
        };
        self.follow(next, game, context)
    }

    fn steer(&mut self, message: &Message) -> Option<Transition> {
        if self.is_looking {
            return None;
        }
        let direction = message.direction()?;
        let options = self.options();
        let place = options.iter().position(|&option| option == self.chosen())?;
        let next = if matches!(direction, Direction::Up | Direction::Left) {
            place.saturating_sub(1)
        } else {
            place + 1
        };
        self.chosen = options.get(next).copied().or(self.chosen);
        Some(Transition::Stay)
    }

    fn follow(
        &mut self,
        next: Next,
        game: &AutosavedGame,
        context: &mut Context,
    ) -> Option<Transition> {
        let session = game.session();
        let mut draft = context.config().draft_after(session.setup());
        Some(match next {
            Next::Replay => context.start(session.replay()),
            Next::NoReplay | Next::Menu => Transition::Pop,
            Next::NewGame => Transition::push(SetupDialog::new(draft)),
            Next::Try(mode) => {
                draft.set_mode(draft.game.mode(mode).ok()?);
                Transition::push(SetupDialog::new(draft))
            }
            Next::Puzzle | Next::Level(_) => {
                if let Next::Level(level) = next {
                    draft.chosen = [(LEVEL.key, level)].into();
                }
                context.start(draft.start_fresh((context.fresh_seed)()))
            }
            Next::Daily => {
                let (own, mode) = daily::boards()[self.news.next_daily?];
                let daily = context.store.daily(own, mode, game.tags().daily?);
                context.enter(daily)
            }
            Next::Retry(index) => Transition::push(Retry::new(&self.review, index, context)?),
            Next::Review => Transition::push(ReviewScreen::new(session.clone(), context)),
            Next::Copy => {
                self.copy(game, context);
                Transition::Stay
            }
            Next::LookAround => {
                self.is_looking = !self.is_looking;
                Transition::Stay
            }
        })
    }

    /// Not every terminal has a clipboard, so the text is also printed on quitting.
    fn copy(&mut self, game: &AutosavedGame, context: &mut Context) {
        let Some((history, _)) = &self.past else {
            return;
        };
        if !self.review.is_graded() {
            return;
        }
        context.farewell = stats::shared_lines(game, history, &self.review);
        context.to_copy = Some(context.farewell.join("\n"));
        self.was_copied = true;
    }

    /// A line on what the game means beside the others.
    fn remark(&self) -> Option<Phrase> {
        if self.was_copied {
            return Some(Phrase::new(
                Tone::Good,
                "Copied, if your terminal allows it.",
            ));
        }
        if let Some(standing) = &self.news.standing {
            return Some(Phrase::new(Tone::Cool, crate::text::capitalise(standing)));
        }
        if self.news.is_clean {
            return Some(Phrase::new(Tone::Accent, "A clean win!"));
        }
        // A short game is no feat by itself: the moves must have earned it.
        let is_earned = match self.review.scores()?.skill {
            Some(skill) => skill >= 70,
            None => self.game().score() >= self.review.par()?,
        };
        self.news.is_new_best.then(|| {
            if is_earned {
                Phrase::new(Tone::Accent, "A new best!")
            } else {
                Phrase::dim("Your shortest so far")
            }
        })
    }

    pub fn tips(&self) -> Vec<KeyTip> {
        let (arrows, select) = if self.is_looking {
            ("look", "done")
        } else {
            ("choose", "go")
        };
        let mut tips = vec![
            KeyTip::new(KeyTip::ARROWS, arrows),
            KeyTip::of(Action::Select, select),
            KeyTip::of(Action::Review, "review"),
            KeyTip::of(Action::Board, if self.is_wide { "board" } else { "card" }),
        ];
        if self.game().setup().mode.can_be_won() {
            tips.push(KeyTip::of(Action::Copy, "copy"));
        }
        tips
    }
}

/// Reports the history at once, and again when the latest games like this one have their scores.
fn look_back(session: &Session, context: &Context) -> Task<(History, ScoreBook)> {
    const COMPARED: usize = 10;
    let (store, key, variant) = (
        context.store.clone(),
        session.setup().game.key,
        session.setup().variant(),
    );
    Task::stream(&context.waker, move |reporter| {
        let (history, mut progress) = (
            History::load(&store, &mut Vec::new()),
            ScoreBook::load(&store),
        );
        reporter.send((history.clone(), progress.clone()));
        for game in history
            .recent_like(key, &variant)
            .into_iter()
            .rev()
            .take(COMPARED)
        {
            if progress.of(game).is_none()
                && let Some(scores) =
                    ScoreBook::work_out(&store, &history, game, || reporter.is_wanted())
            {
                progress.insert(game, scores);
            }
        }
        reporter.send((history, progress));
    })
}
