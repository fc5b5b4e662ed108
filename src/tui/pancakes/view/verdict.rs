//! The review of a game that is over: how it compares with the best, and where the time went.

use ratatui::text::Line;

use crate::pancakes::{Move, Slip, Table};
use crate::tui::keys::Keybindings;
use crate::tui::pancakes::play::Play;
use crate::tui::theme;
use crate::tui::widgets::Need::{Essential, Extra, Useful};
use crate::tui::widgets::{Prose, meter};
use crate::words::{capitalised, compact, counted, grouped};

pub fn write(play: &Play, keys: &Keybindings, prose: &mut Prose) {
    let (minutes, best) = (play.table().minute(), play.breakfast().best().minutes());
    let done = format!("Done in {}", counted(minutes, "minute"));
    if minutes == best {
        prose.text(Essential, theme::GOOD, done);
        prose.celebrate("Optimal!");
        prose.text(Essential, theme::TEXT, "No schedule is quicker.");
        prose.text(Essential, theme::KEY, format!("Press {} to see why.", keys.bound('W')));
    } else {
        prose.text(Essential, theme::WARNING.bold(), done);
        prose.text(Essential, theme::STRONG, format!("It can be done in {}.", grouped(best)));
    }
    if let Some(slip) = play.slip() {
        prose.gap(Essential);
        prose.text(Essential, theme::TEXT, review(slip));
        prose.text(
            Essential,
            theme::KEY,
            format!("Press {} to try again from there.", keys.bound('a')),
        );
    }
    prose.gap(Useful);
    prose.append(Useful, comparison(minutes, best, prose.width()));
    prose.gap(Extra);
    let [replay, curve, find] = ['r', 'v', 'f'].map(|key| keys.bound(key));
    prose.text(
        Extra,
        theme::MUTED,
        format!("Press {replay} for the replays, {curve} for the cost curve, or {find} for another breakfast."),
    );
}

fn review(slip: &Slip) -> String {
    let [made, better] = [slip.made, slip.better].map(|it| doing(it, slip.before.table()));
    format!(
        "Minute {} lost time by {made}. {} was better.",
        grouped(slip.minute()),
        capitalised(&better)
    )
}

fn doing(next: Move, table: &Table) -> String {
    let Move::Split(split) = next else { return "eating".to_owned() };
    let onto = match table.height(split.to) {
        0 => String::new(),
        _ => format!(" onto plate {}", split.to),
    };
    format!("moving {} of the {}{onto}", grouped(split.count), grouped(table.height(split.from)))
}

/// The user's time and the best, as bars to one scale.
fn comparison(minutes: u64, best: u64, width: usize) -> Prose {
    let mut prose = Prose::new(width as u16);
    let own_style = if minutes == best { theme::SUCCESS } else { theme::DANGER };
    for (name, time, style) in [("You  ", minutes, own_style), ("Best ", best, theme::SUCCESS)] {
        let figure =
            format!(" {:>1$}", compact(time), compact(minutes).len().max(compact(best).len()));
        let room = width.min(Prose::WIDEST_FIGURE).saturating_sub(name.len() + figure.len());
        let bar = meter(time as f64 / minutes as f64, room, style).spans;
        prose.line(Useful, Line::from([vec![name.into()], bar, vec![figure.into()]].concat()));
    }
    prose
}
