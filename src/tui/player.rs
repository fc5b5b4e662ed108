//! The replay player: a position among some steps, and a clock that can move it.

use std::time::Duration;

use super::input::Key;
use super::keys::Topic::{Learning, Playing};
use super::keys::{Binding, DOWN, LEFT, RIGHT, SPACE, UP};
use crate::words::{compact, grouped};

/// Long enough to read a step's sentence.
const STEP_TIME: Duration = Duration::from_millis(2400);
const SPEEDS: [f64; 8] = [0.5, 1.0, 2.0, 4.0, 8.0, 32.0, 128.0, 1024.0];
pub const GLIDE_TIME: Duration = Duration::from_millis(450);
pub const FRAME_TIME: Duration = Duration::from_millis(25);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Back,
    Forward,
    SkipBack,
    SkipForward,
    Start,
    End,
    GoTo(usize),
    PlayPause,
    Slower,
    Faster,
}

pub const KEYS: &[Binding<Control>] = &[
    Playing
        .bind(&[(LEFT, Control::Back), (RIGHT, Control::Forward)], "step back, forward")
        .each(&["step back", "step forward"])
        .footer("step"),
    Playing.bind(&[(SPACE, Control::PlayPause)], "play or pause").footer("play"),
];

/// They move by this many places in a menu of replays.
pub const MENU_KEYS: &[Binding<isize>] = &[
    Learning.bind(&[(Key::Char('r'), 1), (DOWN, 1)], "next replay").footer("next replay"),
    Learning.bind(&[(Key::Char('R'), -1), (UP, -1)], "previous replay"),
];

/// Listed after a replay's own keys, so that a narrow footer drops these first.
pub const MORE_KEYS: &[Binding<Control>] = &[
    Playing
        .bind(
            &[
                (Key::Char('-'), Control::Slower),
                (Key::Char('+'), Control::Faster),
                (Key::Char('='), Control::Faster),
            ],
            "slower, faster",
        )
        .each(&["slower", "faster"])
        .footer("speed"),
    Playing.bind(&[(Key::Home, Control::Start), (Key::Char('g'), Control::Start)], "first step"),
    Playing.bind(&[(Key::End, Control::End), (Key::Char('G'), Control::End)], "last step"),
    Playing
        .bind(
            &[(Key::PageUp, Control::SkipBack), (Key::PageDown, Control::SkipForward)],
            "skip a tenth",
        )
        .each(&["skip back a tenth", "skip on a tenth"]),
];

#[derive(Clone, Debug)]
pub struct Player {
    last: usize,
    step: usize,
    playing: bool,
    /// An index into `SPEEDS`.
    speed: usize,
    /// How long the step has been on screen while playing.
    shown_for: Duration,
    /// What is left of the movement into this step.
    glide_left: Duration,
    animated: bool,
    /// What a step is called, and the number of the first.
    unit: (&'static str, usize),
}

impl Player {
    /// Paused on the first step.
    pub fn new(steps: usize) -> Self {
        Self {
            last: steps.saturating_sub(1),
            step: 0,
            playing: false,
            speed: 1,
            shown_for: Duration::ZERO,
            glide_left: Duration::ZERO,
            animated: false,
            unit: ("step", 1),
        }
    }

    /// For something to watch more than read: it plays at once, and faster.
    pub fn film(steps: usize) -> Self {
        Self { playing: steps > 1, speed: 3, ..Self::new(steps) }
    }

    /// For a replay whose steps are the start and then each of so many minutes.
    pub fn minutes(minutes: usize) -> Self {
        Self { unit: ("minute", 0), ..Self::new(minutes + 1) }
    }

    /// For steps that are each a `unit` of their own, such as a plan.
    pub fn of(unit: &'static str, steps: usize) -> Self {
        Self { unit: (unit, 1), ..Self::new(steps) }
    }

    /// Whether each step forwards [glides](Self::glide) into place.
    pub fn gliding(self, animated: bool) -> Self {
        Self { animated, ..self }
    }

    /// `step 3 of 8`.
    pub fn describe(&self, step: usize) -> String {
        let (unit, first) = self.unit;
        let figure = |number| if number < 1_000_000 { grouped(number) } else { compact(number) };
        let [step, last] = [step, self.last].map(|index| figure((first + index) as u64));
        format!("{unit} {step} of {last}")
    }

    pub fn step(&self) -> usize {
        self.step
    }

    pub fn steps(&self) -> usize {
        self.last + 1
    }

    pub fn is_playing(&self) -> bool {
        self.playing
    }

    pub fn speed(&self) -> f64 {
        SPEEDS[self.speed]
    }

    /// How far the movement into this step has got, from 0 to 1.
    pub fn glide(&self) -> f64 {
        1.0 - self.glide_left.div_duration_f64(self.glide_time()).min(1.0)
    }

    pub fn control(&mut self, control: Control) {
        let skip = (self.steps() / 10).max(2);
        match control {
            Control::Back => self.pause_at(self.step.saturating_sub(1)),
            Control::Forward => self.pause_at(self.step + 1),
            Control::SkipBack => self.pause_at(self.step.saturating_sub(skip)),
            Control::SkipForward => self.pause_at(self.step + skip),
            Control::Start => self.pause_at(0),
            Control::End => self.pause_at(self.last),
            Control::GoTo(step) => self.pause_at(step),
            Control::PlayPause if self.playing => self.playing = false,
            Control::PlayPause => {
                // Something happens at once: the next step, or from the end, the first.
                self.pause_at(if self.step == self.last { 0 } else { self.step + 1 });
                self.playing = self.step < self.last;
            }
            Control::Slower => self.speed = self.speed.saturating_sub(1),
            Control::Faster => {
                self.speed = (self.speed + 1).min(SPEEDS.len() - 1);
                self.shown_for = self.shown_for.min(self.step_time());
            }
        }
    }

    pub fn tick(&mut self, elapsed: Duration) {
        self.glide_left = self.glide_left.saturating_sub(elapsed);
        if !self.playing {
            return;
        }
        self.shown_for += elapsed;
        // After a long gap, such as a suspend, go on from where the viewer left off.
        let most = (2 * FRAME_TIME).max(self.step_time());
        let steps = self.shown_for.min(most).div_duration_f64(self.step_time()) as usize;
        if steps > 0 {
            self.pause_at(self.step + steps);
            self.playing = self.step < self.last;
        }
    }

    /// How soon it will look different. `None` at rest.
    pub fn next_frame(&self) -> Option<Duration> {
        if !self.glide_left.is_zero() {
            return Some(FRAME_TIME);
        }
        self.playing.then(|| self.step_time().saturating_sub(self.shown_for).max(FRAME_TIME))
    }

    fn pause_at(&mut self, step: usize) {
        let step = step.min(self.last);
        let glides = self.animated && step == self.step + 1;
        self.glide_left = if glides { self.glide_time() } else { Duration::ZERO };
        self.step = step;
        self.playing = false;
        self.shown_for = Duration::ZERO;
    }

    fn step_time(&self) -> Duration {
        STEP_TIME.div_f64(self.speed())
    }

    fn glide_time(&self) -> Duration {
        GLIDE_TIME.min(self.step_time())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn playing_reaches_the_end_and_comes_to_rest() {
        let mut player = Player::film(5).gliding(true);
        let mut seen = vec![player.step()];
        while let Some(wait) = player.next_frame() {
            player.tick(wait);
            seen.push(player.step());
        }
        seen.dedup();
        assert_eq!(seen, [0, 1, 2, 3, 4]);
        assert_eq!(player.glide(), 1.0);
    }

    #[test]
    fn a_long_gap_skips_nothing() {
        let mut player = Player::film(50);
        player.tick(Duration::from_secs(3600));
        assert_eq!(player.step(), 1);
    }

    #[test]
    fn stepping_pauses_and_play_at_the_end_starts_again() {
        let mut player = Player::film(5);
        player.control(Control::End);
        assert_eq!((player.step(), player.is_playing()), (4, false));
        player.control(Control::PlayPause);
        assert_eq!((player.step(), player.is_playing()), (0, true));
    }
}
