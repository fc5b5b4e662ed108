//! The user's game, its history, and the move that they are lining up.

use std::time::Duration;

use super::actions::Step;
use crate::pancakes::{Breakfast, Game, Move, Plate, Split, Table};
use crate::task::Task;
use crate::tui::history::{History, Travel};
use crate::tui::job::Job;
use crate::tui::widgets::Notice;
use crate::words::{counted, grouped};

/// The top pancakes of one plate, chosen to be moved.
#[derive(Clone, Copy)]
struct Hand {
    from: Plate,
    count: u64,
    /// Once they are lifted, the plate that they are held over.
    over: Option<Plate>,
}

/// What the solver says of the game so far.
pub struct Review {
    pub best_finish: u64,
    pub best_finish_after_eating: Option<u64>,
    pub best_move: Option<Move>,
    pub lost_at: Option<u64>,
}

pub struct Play {
    history: History<Game>,
    hand: Hand,
    wants_hint: bool,
    // These always describe the history's present, and the last the hand as well.
    table: Table,
    review: Job<Review>,
    /// The best finish after the split in hand.
    preview: Option<Job<u64>>,
}

impl Play {
    pub fn new(game: Game) -> Self {
        let mut play = Self {
            hand: Hand { from: Plate(0), count: 0, over: None },
            wants_hint: false,
            table: game.table().clone(),
            review: review(&game),
            preview: None,
            history: History::new(game),
        };
        play.move_to(Plate(0));
        play
    }

    pub fn game(&self) -> &Game {
        self.history.present()
    }

    pub fn breakfast(&self) -> &Breakfast {
        self.game().breakfast()
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn review(&self) -> &Job<Review> {
        &self.review
    }

    pub fn preview(&self) -> Option<&Job<u64>> {
        self.preview.as_ref()
    }

    pub fn hint(&self) -> Option<Move> {
        self.review.result().filter(|_| self.wants_hint)?.best_move
    }

    pub fn cursor(&self) -> Plate {
        self.hand.over.unwrap_or(self.hand.from)
    }

    pub fn is_lifting(&self) -> bool {
        self.hand.over.is_some()
    }

    /// The split in hand, which is to an empty plate unless the user has taken it elsewhere.
    /// It need not be legal.
    pub fn split(&self) -> Split {
        let Hand { from, count, over } = self.hand;
        Split { from, to: over.unwrap_or(self.table.spare_plate()), count }
    }

    pub fn table_after_split(&self) -> Option<Table> {
        self.table.clone().after(Move::Split(self.split()))
    }

    /// Lifted pancakes are drawn where they would land.
    pub fn shown_table(&self) -> Table {
        self.table_after_split().filter(|_| self.is_lifting()).unwrap_or_else(|| self.table.clone())
    }

    pub fn move_to(&mut self, plate: Plate) {
        let plate = plate.min(self.table.spare_plate());
        self.hold(match self.hand.over {
            Some(_) => Hand { over: Some(plate), ..self.hand },
            None => Hand { from: plate, count: self.table.height(plate) / 2, over: None },
        });
    }

    pub fn set_count(&mut self, count: u64) {
        self.hold(Hand { count, ..self.hand });
    }

    pub fn put_back(&mut self) {
        self.wants_hint = false;
        self.hold(Hand { over: None, ..self.hand });
    }

    pub fn step(&mut self, step: Step) -> Option<Notice> {
        let Hand { from, count, over } = self.hand;
        let height = self.table.height(from);
        match (step, over) {
            (Step::Restart, _) => {
                let done = "started again";
                return self.serve(self.breakfast().clone(), done).then(|| Notice::undoable(done));
            }
            _ if self.table.is_clear() => {
                return Some(Notice::refusal("The plates are clear. Press C to start again."));
            }
            (Step::Eat, _) => self.make(Move::Eat(1)),
            (Step::EatAll, _) => self.make(Move::Eat(self.table.tallest())),
            (Step::Count(shift), _) => {
                let page = (height as usize / 10).max(1);
                self.set_count(shift.apply(count as usize, page, height as usize + 1) as u64);
            }
            (Step::Touch(plate, below), _) => {
                self.move_to(plate);
                if over.is_none() && below < self.table.height(plate) {
                    self.set_count(self.table.height(plate) - below);
                }
                return self.step(Step::LiftOrPut);
            }
            (Step::LiftOrPut, None) if height == 0 => {
                return Some(Notice::refusal(format!("Plate {from} is empty.")));
            }
            (Step::LiftOrPut, None) => {
                self.hold(Hand { over: Some(self.table.spare_plate()), ..self.hand })
            }
            (Step::LiftOrPut, Some(to)) if to == from => self.put_back(),
            (Step::LiftOrPut, Some(_)) => self.make(Move::Split(self.split())),
        }
        None
    }

    /// Starts a breakfast, as a change that can be undone. Returns false if nothing changed.
    pub fn serve(&mut self, breakfast: Breakfast, done: &str) -> bool {
        self.take_up(Game::new(breakfast), done)
    }

    /// The same, for a game that may be under way.
    pub fn take_up(&mut self, game: Game, done: &str) -> bool {
        self.hand.from = Plate(0);
        let changed = self.history.change(game, done);
        self.refresh();
        changed
    }

    pub fn recall(&mut self, earlier: impl DoubleEndedIterator<Item = Game>) {
        self.history.precede(earlier);
    }

    pub fn travel(&mut self, travel: Travel) -> Notice {
        self.history.travel(travel).inspect(|_| self.refresh()).unwrap_or_else(|refusal| refusal)
    }

    pub fn ask_for_hint(&mut self) {
        self.wants_hint = true;
        self.take_up_hint();
    }

    pub fn collect_results(&mut self) {
        self.preview.as_mut().map(Job::poll);
        if self.review.poll() {
            self.take_up_hint();
        }
    }

    pub fn next_tick(&self) -> Option<Duration> {
        self.review.next_tick().or(self.preview.as_ref().and_then(Job::next_tick))
    }

    /// Lifts the hinted pancakes, so that one more key takes the hint.
    fn take_up_hint(&mut self) {
        match self.hint() {
            Some(Move::Split(Split { from, to, count })) => {
                self.hold(Hand { from, count, over: Some(to) })
            }
            Some(Move::Eat(_)) => self.hold(Hand { over: None, ..self.hand }),
            None => {}
        }
    }

    fn hold(&mut self, hand: Hand) {
        self.hand = Hand { count: hand.count.max(1).min(self.table.height(hand.from)), ..hand };
        let solve =
            |table: Table| Job::start(Task::default(), move |task| table.best_finish(task).ok());
        self.preview = self.table_after_split().map(solve);
    }

    fn make(&mut self, next: Move) {
        let done = match next {
            Move::Split(Split { from, to, count }) => {
                format!("moved {} from plate {from} to plate {to}", grouped(count))
            }
            Move::Eat(minutes) => format!("ate for {}", counted(minutes, "minute")),
        };
        if let Some(game) = self.game().with(next) {
            self.history.change(game, done);
            self.refresh();
        }
    }

    fn refresh(&mut self) {
        self.table = self.game().table().clone();
        self.review = review(self.game());
        (self.wants_hint, self.hand.over) = (false, None);
        self.move_to(self.hand.from);
    }
}

fn review(game: &Game) -> Job<Review> {
    let game = game.clone();
    Job::start(Task::default(), move |task| {
        let table = game.table().clone();
        Some(Review {
            best_finish: table.best_finish(task).ok()?,
            best_move: table.move_towards(table.best_cut(task).ok()?),
            best_finish_after_eating: table
                .after(Move::Eat(1))
                .map(|table| table.best_finish(task))
                .transpose()
                .ok()?,
            lost_at: game.lost_at(task).ok()?,
        })
    })
}
