//! The user's game, and the move that they are lining up.

use std::time::Duration;

use super::PancakesTab;
use super::actions::TableAction;
use super::layout::CountChartParts;
use super::review::{ChartRequest, Outlook, Review};
use crate::pancakes::{Breakfast, Game, Move, Plate, Slip, Split, Table};
use crate::tui::areas::Areas;
use crate::tui::effects::{Effects, Help};
use crate::tui::widgets::Notice;
use crate::words::{counted, grouped};

const MEAL_TIME: Duration = Duration::from_millis(600);

/// The top pancakes of one plate, chosen to be moved.
#[derive(Clone, Copy, Default)]
struct Hand {
    from: Plate,
    count: u64,
    /// Once they are lifted, the plate that they are held over.
    over: Option<Plate>,
}

pub struct Play {
    game: Game,
    hand: Hand,
    /// `None` if the split in hand is not legal.
    after_split: Option<Table>,
    wants_hint: bool,
    /// Whether every choice shows its best finish.
    pub is_coached: bool,
    /// While the diners are seen to eat: the table before they did, and the time left.
    meal: Option<(Table, Duration)>,
    pub outlook: Outlook,
}

impl Play {
    pub fn new(game: Game) -> Self {
        let (hand, after_split, wants_hint, is_coached, meal, outlook) = Default::default();
        let mut play = Self { game, hand, after_split, wants_hint, is_coached, meal, outlook };
        play.move_to(Plate(0));
        play
    }

    pub fn load(&mut self, game: Game, effects: &mut Effects<PancakesTab>) {
        let plate = if game.breakfast() == self.breakfast() { self.hand.from } else { Plate(0) };
        self.outlook.forget(effects);
        let eaten = game.table().minute().saturating_sub(self.table().minute());
        let has_eaten = self.game.with(Move::Eat(eaten)).is_some_and(|after| after == game);
        let meal =
            (has_eaten && effects.settings.has_motion).then(|| (self.table().clone(), MEAL_TIME));
        *self = Self { is_coached: self.is_coached, meal, ..Self::new(game) };
        self.move_to(plate);
    }

    /// Asks for all that the view will show.
    pub fn request(&mut self, areas: &Areas, effects: &mut Effects<PancakesTab>) {
        let (split, shows_best) = (self.split(), self.shows_best());
        if shows_best || self.table().is_clear() {
            self.outlook.request_review(&self.game, effects);
        }
        if let Some(after) = self.after_split.as_ref().filter(|_| shows_best) {
            self.outlook.request_preview(split, after, effects);
        }
        if let Some(CountChartParts { counts, .. }) = CountChartParts::new(self, areas) {
            self.outlook.request_chart(
                ChartRequest { split, counts, shows_best },
                self.game.table(),
                effects,
            );
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn breakfast(&self) -> &Breakfast {
        self.game.breakfast()
    }

    pub fn table(&self) -> &Table {
        self.game.table()
    }

    /// Whether the user has asked to see what the solver knows.
    pub fn shows_best(&self) -> bool {
        self.wants_hint || self.is_coached
    }

    /// Only with help, and at the end.
    pub fn review(&self) -> Option<&Review> {
        self.outlook.review.current().filter(|_| self.shows_best() || self.table().is_clear())
    }

    pub fn slip(&self) -> Option<&Slip> {
        self.review()?.slip.as_ref()
    }

    /// The slip that is back on the table, once a game that had one is over.
    pub fn slip_in_view(&self) -> Option<&Slip> {
        self.slip().filter(|_| self.table().is_clear() && self.meal.is_none())
    }

    /// While the diners eat: the table before, and how much of the mouthful has gone, from 0 to 1.
    pub fn meal(&self) -> Option<(&Table, f64)> {
        self.meal.as_ref().map(|(before, left)| (before, 1.0 - left.div_duration_f64(MEAL_TIME)))
    }

    pub fn tick(&mut self, elapsed: Duration) {
        self.meal =
            self.meal.take().and_then(|(table, left)| Some((table, left.checked_sub(elapsed)?)));
    }

    pub fn hint(&self) -> Option<Move> {
        self.review().filter(|_| self.wants_hint)?.best_move
    }

    pub fn cursor(&self) -> Plate {
        match self.slip_in_view() {
            Some(Slip { better: Move::Split(split), .. }) => split.from,
            _ => self.hand.over.unwrap_or(self.hand.from),
        }
    }

    pub fn is_lifting(&self) -> bool {
        self.hand.over.is_some()
    }

    /// The split in hand, which is to an empty plate unless the user has taken it elsewhere.
    /// It need not be legal.
    pub fn split(&self) -> Split {
        let Hand { from, count, over } = self.hand;
        Split { from, to: over.unwrap_or(self.table().spare_plate()), count }
    }

    pub fn table_after_split(&self) -> Option<&Table> {
        self.after_split.as_ref()
    }

    /// Lifted pancakes are drawn where they would land.
    pub fn shown_table(&self) -> &Table {
        let lifted = self.table_after_split().filter(|_| self.is_lifting());
        lifted.or(self.slip_in_view().map(|slip| slip.before.table())).unwrap_or(self.table())
    }

    pub fn move_to(&mut self, plate: Plate) {
        let plate = plate.min(self.table().spare_plate());
        self.hold(match self.hand.over {
            Some(_) => Hand { over: Some(plate), ..self.hand },
            None => Hand { from: plate, count: self.table().height(plate) / 2, over: None },
        });
    }

    pub fn set_count(&mut self, count: u64) {
        self.hold(Hand { count, ..self.hand });
    }

    pub fn act(&mut self, action: TableAction, effects: &mut Effects<PancakesTab>) {
        let Hand { from, count, over } = self.hand;
        let height = self.table().height(from);
        match (action, over) {
            (TableAction::PutBack, _) => {
                self.wants_hint = false;
                self.hold(Hand { over: None, ..self.hand });
            }
            (TableAction::ToggleCoach, _) => {
                self.is_coached = !self.is_coached;
                self.note_coaching(effects);
                effects.notify(Notice::new(if self.is_coached {
                    "The coach is on. That counts as help."
                } else {
                    "The coach is off."
                }));
            }
            (TableAction::TryAgain, _) => {
                if let Some(slip) = self.slip() {
                    let label = format!("went back to before minute {}", grouped(slip.minute()));
                    effects.replace(slip.before.clone(), label);
                }
            }
            _ if self.table().is_clear() => effects.refuse(format!(
                "The plates are clear. Press {} to start again.",
                effects.key('C')
            )),
            (TableAction::Hint, _) => {
                self.wants_hint = true;
                self.take_up_hint();
                effects.helped(Help::Solution);
            }
            (TableAction::Eat, _) => self.make(Move::Eat(1), effects),
            (TableAction::EatAll, _) => self.make(Move::Eat(self.table().tallest()), effects),
            (TableAction::Count(shift), _) => {
                let page = (height as usize / 10).max(1);
                self.set_count(shift.apply(count as usize, page, height as usize + 1) as u64);
            }
            (TableAction::Touch(plate, below), _) => {
                self.move_to(plate);
                if over.is_none() && below < self.table().height(plate) {
                    self.set_count(self.table().height(plate) - below);
                }
                self.act(TableAction::LiftOrPut, effects);
            }
            (TableAction::LiftOrPut, None) if height == 0 => {
                effects.refuse(format!("Plate {from} is empty."))
            }
            (TableAction::LiftOrPut, None) => {
                self.hold(Hand { over: Some(self.table().spare_plate()), ..self.hand });
            }
            (TableAction::LiftOrPut, Some(to)) if to == from => {
                self.act(TableAction::PutBack, effects)
            }
            (TableAction::LiftOrPut, Some(_)) => self.make(Move::Split(self.split()), effects),
        }
    }

    /// A coach helps with every breakfast that is served while it is on.
    pub fn note_coaching(&self, effects: &mut Effects<PancakesTab>) {
        if self.is_coached {
            effects.helped(Help::Solution);
        }
    }

    pub fn take_review(&mut self, review: Review, effects: &mut Effects<PancakesTab>) {
        // The better move is a hint for the next try.
        if review.slip.is_some() && self.table().is_clear() {
            effects.helped(Help::Solution);
        }
        self.outlook.review.receive(review);
        self.take_up_hint();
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
        self.hand = Hand { count: hand.count.max(1).min(self.table().height(hand.from)), ..hand };
        self.after_split = self.table().clone().after(Move::Split(self.split()));
    }

    fn make(&self, next: Move, effects: &mut Effects<PancakesTab>) {
        let label = match next {
            Move::Split(Split { from, to, count }) => {
                format!("moved {} from plate {from} to plate {to}", grouped(count))
            }
            Move::Eat(minutes) => format!("ate for {}", counted(minutes, "minute")),
        };
        if let Some(game) = self.game.with(next) {
            effects.edit(game, label);
        }
    }
}
