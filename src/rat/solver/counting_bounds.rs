//! The best counting that a board has had so far: on the whole of it, and on pieces of it.

use std::cell::OnceCell;

use super::counting::Counting;
use super::orders::{Order, orders};
use crate::rat::{HouseSet, Moves};
use crate::task::Task;

/// The sizes of the pieces that are tried when a board is too wide for an exact profile.
const PIECES: [usize; 3] = [48, 128, 256];

pub struct CountingBounds {
    moves: Moves,
    whole: OnceCell<Counting>,
    pieces: Vec<Counting>,
    /// The most states that the exact profiles have been tried with.
    states_tried: usize,
}

impl CountingBounds {
    pub fn new(moves: &Moves) -> Self {
        Self { moves: moves.clone(), whole: OnceCell::new(), pieces: Vec::new(), states_tried: 0 }
    }

    pub fn counting(&self) -> &Counting {
        self.whole.get_or_init(|| Counting::new(&self.moves))
    }

    /// Whether so many states could make it any stronger.
    pub fn can_gain_from(&self, most_states: usize) -> bool {
        most_states > self.states_tried && !self.counting().is_exact()
    }

    pub fn sharpen(&mut self, order_list: &[Order], most_states: usize, task: &Task) {
        let Some(whole) = self.can_gain_from(most_states).then(|| self.whole.get_mut()).flatten()
        else {
            return;
        };
        whole.sharpen(&self.moves, order_list, most_states, task);
        let piece = |size| {
            let moves = self.moves.among(&order_list[0][..size]);
            let mut piece = Counting::new(&moves);
            piece.sharpen(&moves, &orders(&moves, task), most_states, task);
            piece
        };
        let sizes =
            PIECES.into_iter().filter(|&size| size < self.moves.size() && !whole.is_exact());
        self.pieces = sizes.take_while(|_| !task.must_stop()).map(piece).collect();
        self.states_tried = most_states;
    }

    /// No plan catches a rat in `possible` sooner. `None` if none catches it at all.
    pub fn days_at_least(&self, possible: &HouseSet, traps: usize, task: &Task) -> Option<usize> {
        let whole = self.counting();
        let sizes = whole.sizes(possible.words());
        // A dead end in a piece only loses its rat here, so a piece is no harder than the board.
        let pieces = self.pieces.iter().filter(|_| sizes == whole.full());
        let bounds = pieces.map(|piece| piece.days(piece.full(), traps, task));
        bounds
            .chain([whole.days(sizes, traps, task)])
            .try_fold(0, |most, days| Some(most.max(days?)))
    }
}
