//! The user's own keys.
//!
//! The key tables give each command its usual key, which is the same on every tab. The frame turns
//! a pressed key into the usual one that it stands for, and whatever names a key asks here.

use std::sync::Arc;

use super::{DOWN, LEFT, RIGHT, SPACE, UP};
use crate::store::KeySetting;
use crate::tui::Key::{self, Char, Ctrl};
use crate::words::quoted;

/// Each name in the config file, and its usual key.
const NAMES: &[(&str, Key)] = &[
    ("commands", Char(':')),
    ("help", Char('?')),
    ("quit", Char('q')),
    ("rat", Char('1')),
    ("pancakes", Char('2')),
    ("elves", Char('3')),
    ("gallery", Char('0')),
    ("puzzles", Char('9')),
    ("save", Char('S')),
    ("open", Ctrl('o')),
    ("share", Char('y')),
    ("copy-text", Char('Y')),
    ("claim", Char('!')),
    ("undo", Char('u')),
    ("redo", Char('U')),
    ("hint", Char('i')),
    ("coach", Char('I')),
    ("replay", Char('r')),
    ("previous-replay", Char('R')),
    ("why", Char('W')),
    ("all-plans", Char('A')),
    ("start", Char('B')),
    ("adopt", Char('a')),
    ("new", Char('n')),
    ("solve", Char('s')),
    ("watch", Char('w')),
    ("view", Char('v')),
    ("zoom", Char('z')),
    ("browse", Char('b')),
    ("find", Char('f')),
    ("type", Char('p')),
    ("file", Char('O')),
    ("mirror", Char('m')),
    ("map", Char('M')),
    ("insert", Char('o')),
    ("delete", Char('d')),
    ("clear-day", Char('c')),
    ("clear", Char('C')),
    ("eat", Char('e')),
    ("eat-all", Char('E')),
    ("random", Char('x')),
    ("part", Char('t')),
    ("slower", Char('-')),
    ("faster", Char('+')),
    ("previous", Char('[')),
    ("next", Char(']')),
    ("first", Char('g')),
    ("last", Char('G')),
    ("page-left", Char('H')),
    ("page-right", Char('L')),
];

/// These keys always work. The config file names a second one for each, in place of any given here.
const SECOND_KEYS: &[(&str, Key, Option<Key>)] = &[
    ("left", LEFT, Some(Char('h'))),
    ("down", DOWN, Some(Char('j'))),
    ("up", UP, Some(Char('k'))),
    ("right", RIGHT, Some(Char('l'))),
    ("act", SPACE, None),
];

/// A config file may be older than these commands. If it uses such a key, the command takes the other.
const SPARE_KEYS: [(Key, Key); 4] = [
    (Char('W'), Ctrl('w')),
    (Char('A'), Ctrl('a')),
    (Char('B'), Ctrl('b')),
    (Char('I'), Ctrl('k')),
];

/// They mean the same in a form, or stand beside another key.
const FIXED: [Key; 6] = [Ctrl('c'), Ctrl('z'), Ctrl('l'), Ctrl('s'), Char('='), SPACE];
/// A terminal sends these as Backspace, Tab and Enter.
const UNSENT: [Key; 4] = [Ctrl('h'), Ctrl('i'), Ctrl('j'), Ctrl('m')];

/// Cheap to clone.
#[derive(Clone, Default)]
pub struct Keybindings {
    /// A usual key, and the user's key for it.
    changes: Arc<[(Key, Key)]>,
}

impl Keybindings {
    /// A setting that cannot be used is left out, and comes back with its line and the reason.
    pub fn new(settings: &[KeySetting]) -> (Self, Vec<(usize, String)>) {
        let (mut changes, mut mistakes) = (Vec::new(), Vec::new());
        for setting in settings {
            match change(setting) {
                Ok(change) => changes.push((setting.line, change)),
                Err(reason) => mistakes.push((setting.line, reason)),
            }
        }
        for (usual, spare) in SPARE_KEYS {
            let is_named = changes.iter().any(|&(_, (key, _))| key == usual);
            let taker = changes.iter().find(|&&(_, (_, own))| own == usual).filter(|_| !is_named);
            changes.extend(taker.map(|&(line, _)| (line, (usual, spare))));
        }
        // Leaving one out gives a command its usual key back, which may clash with another.
        while let Some((index, reason)) = clash(&changes) {
            mistakes.push((changes.remove(index).0, reason));
        }
        (Self { changes: changes.into_iter().map(|(_, change)| change).collect() }, mistakes)
    }

    /// The key that does what `usual` does in the tables.
    pub fn bound(&self, usual: impl Into<Key>) -> Key {
        let usual = usual.into();
        let is_kept = SECOND_KEYS.iter().any(|&(_, key, _)| key == usual);
        self.change_of(usual).filter(|_| !is_kept).unwrap_or(usual)
    }

    /// The usual key that a pressed one stands for. `None` if its command has moved away.
    pub fn meaning(&self, pressed: Key) -> Option<Key> {
        let own = self.changes.iter().find(|&&(_, key)| key == pressed).map(|&(usual, _)| usual);
        let second = SECOND_KEYS
            .iter()
            .find(|&&(_, key, second)| second == Some(pressed) && self.change_of(key).is_none());
        own.or(second.map(|&(_, key, _)| key))
            .or((self.bound(pressed) == pressed).then_some(pressed))
    }

    /// What the config file calls the command that has this usual key.
    pub fn name_of(usual: Key) -> Option<&'static str> {
        named().find(|&(_, key)| key == usual).map(|(name, _)| name)
    }

    fn change_of(&self, usual: Key) -> Option<Key> {
        self.changes.iter().find(|&&(key, _)| key == usual).map(|&(_, own)| own)
    }
}

fn named() -> impl Iterator<Item = (&'static str, Key)> {
    NAMES.iter().copied().chain(SECOND_KEYS.iter().map(|&(name, key, _)| (name, key)))
}

fn change(KeySetting { command, key, .. }: &KeySetting) -> Result<(Key, Key), String> {
    let Some((_, usual)) = named().find(|(name, _)| *name == command.replace('_', "-")) else {
        return Err(format!(
            "{} is not a command: expected a name such as undo, hint or zoom",
            quoted(command)
        ));
    };
    let lower = key.to_lowercase();
    let letter = lower.strip_prefix("ctrl-").or(lower.strip_prefix("ctrl+"));
    let own = match (letter.map(str::parse::<char>), key.parse::<char>()) {
        (Some(Ok(letter)), _) if letter.is_ascii_lowercase() => Ctrl(letter),
        (None, Ok(c)) if !c.is_control() => Char(c),
        _ => {
            return Err(format!(
                "{} is not a key: expected one character, or ctrl-a to ctrl-y",
                quoted(key)
            ));
        }
    };
    if FIXED.contains(&own) || UNSENT.contains(&own) {
        return Err(format!("{own} has a fixed meaning: expected another key"));
    }
    Ok((usual, own))
}

/// The first change whose key another command has.
fn clash(changes: &[(usize, (Key, Key))]) -> Option<(usize, String)> {
    changes.iter().enumerate().find_map(|(index, &(_, (usual, own)))| {
        let has_it = |&(_, other): &(&str, Key)| match changes
            .iter()
            .position(|&(_, (key, _))| key == other)
        {
            Some(place) => place < index && changes[place].1.1 == own,
            None => other == own,
        };
        let (name, _) = named().filter(|&(_, other)| other != usual).find(has_it)?;
        Some((
            index,
            format!(
                "{own} is the key for {name}: expected another key, or a new one for {name} too"
            ),
        ))
    })
}
