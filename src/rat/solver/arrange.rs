//! Anneals a queue of the houses so that few are guarded at a time.
//!
//! A house is *guarded* from its own place in the queue until the last of its entrances. A sweep
//! spends traps on every guard, and a profile has a bit for each, so both want few of them.
//!
//! Each move lifts one house out, works out the cost of every place nearby in one pass, and puts it
//! back at a random one of the cheap places.

use fastrand::Rng;

use super::orders::{Order, ranks};
use crate::rat::{House, Moves};
use crate::task::Task;

/// How many places a house may move at once, either way.
const REACH: usize = 40;
const COLDEST: f32 = 0.1;
const NOISE: usize = 1 << 10;
const MOVES_BETWEEN_LOOKS: usize = 256;

pub struct Arrangement<'a> {
    moves: &'a Moves,
    pub queue: Order,
    pub places: Vec<usize>,
    /// For each number of houses from the front of the queue, how many of them are guarded.
    pub guards: Vec<isize>,
}

impl<'a> Arrangement<'a> {
    /// No house may be its own entrance.
    pub fn new(moves: &'a Moves, queue: Order) -> Self {
        let (places, mut guards) = (ranks(&queue), vec![0; queue.len() + 1]);
        for (place, &house) in queue.iter().enumerate() {
            let entrances = moves.entrances(house).iter().map(|from| places[from.index()]);
            guards[place + 1] += 1;
            guards[entrances.fold(place, usize::max) + 1] -= 1;
        }
        (1..guards.len()).for_each(|count| guards[count] += guards[count - 1]);
        Self { moves, queue, places, guards }
    }

    /// Lowers the sum over the queue of the `cost` of so many guards, for about so many `steps`.
    pub fn anneal(
        &mut self,
        cost: impl Fn(f32) -> f32,
        heat: f32,
        steps: usize,
        rng: &mut Rng,
        task: &Task,
    ) {
        let squares = self.moves.houses().map(|house| self.moves.entrances(house).len().pow(2));
        let steps_a_move =
            2 * REACH.min(self.queue.len()) + squares.sum::<usize>() / self.queue.len();
        let rounds = steps / steps_a_move / MOVES_BETWEEN_LOOKS;
        let costs = Vec::from_iter((0..=self.queue.len()).map(|guards| cost(guards as f32)));
        // The least of the costs less Gumbel noise falls on each with its Boltzmann weight.
        let gumbel = |_| -(-rng.f32().max(f32::MIN_POSITIVE).ln()).ln();
        let noise = Vec::from_iter((0..NOISE + 2 * REACH).map(gumbel));
        for round in (0..rounds).take_while(|_| !task.must_stop()) {
            let heat = heat * (COLDEST / heat).powf(round as f32 / rounds as f32);
            for _ in 0..MOVES_BETWEEN_LOOKS {
                let (place, noise) = (rng.usize(..self.queue.len()), &noise[rng.usize(..NOISE)..]);
                self.replace(place, &costs, |choice| heat * noise[choice]);
            }
        }
    }

    fn replace(&mut self, place: usize, costs: &[f32], noise: impl Fn(usize) -> f32) {
        let (house, first) = (self.queue[place], place.saturating_sub(REACH));
        let choices = (place + REACH + 1).min(self.queue.len()) - first;
        let drops = self.drops(house, first, choices);
        // With so many other houses in front: the guards without this one, and with it.
        let (mut before, mut after) = ([0; 2 * REACH + 1], [0; 2 * REACH + 1]);
        let (mut added, mut cost, mut best) = (1, 0.0, (f32::MAX, 0));
        for choice in 0..choices {
            let others = first + choice;
            added -= drops[choice];
            before[choice] =
                if others <= place { self.guards[others] } else { self.guards[others + 1] - added };
            after[choice] = before[choice] + added;
            if choice > 0 {
                cost += costs[before[choice] as usize] - costs[after[choice - 1] as usize];
            }
            if cost - noise(choice) < best.0 {
                best = (cost - noise(choice), others);
            }
        }
        let moved = place.min(best.1)..=place.max(best.1);
        if best.1 < place {
            self.queue[moved.clone()].rotate_right(1);
            moved.clone().for_each(|others| self.guards[others + 1] = after[others - first]);
        } else {
            self.queue[moved.clone()].rotate_left(1);
            moved.clone().for_each(|others| self.guards[others] = before[others - first]);
        }
        moved.for_each(|place| self.places[self.queue[place].index()] = place);
    }

    /// For each place from `first`, the guards that putting `house` there ends and an earlier place
    /// does not: its own, and those of its exits that wait only for it.
    fn drops(&self, house: House, first: usize, choices: usize) -> [isize; 2 * REACH + 2] {
        let own = self.places[house.index()];
        let past = |other: &House| {
            self.places[other.index()] + usize::from(self.places[other.index()] < own)
        };
        let mut drops = [0; 2 * REACH + 2];
        let mut note = |others: usize| drops[others.saturating_sub(first).min(choices)] += 1;
        note(self.moves.entrances(house).iter().map(past).max().unwrap_or(0));
        for exit in self.moves.exits(house) {
            let rivals = self.moves.entrances(*exit).iter().filter(|&&from| from != house);
            note(rivals.map(past).fold(past(exit), usize::max));
        }
        drops
    }
}

/// About the days that one house takes while so many are guarded, each on every second day. Past the
/// point where a sweep would stall, it goes on rising steadily.
pub fn sweeping_cost(traps: usize) -> impl Fn(f32) -> f32 {
    const LEAST_ROOM: f32 = 1.5;
    let most = 2.0 * traps as f32 + 1.0;
    move |guards| {
        let room = (most - guards).max(LEAST_ROOM);
        let excess = guards + room - most;
        most * most / 2.0 * (1.0 / room + excess / (room * room))
    }
}
