//! Every command that applies, as a list to search.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::OverlayAction::{self, Accept, Close, Scroll};
use crate::tui::keys::Topic::{Leaving, Moving};
use crate::tui::keys::{Binding, DOWN, Keybindings, Keymap, Topic, UP};
use crate::tui::list::ListCursor;
use crate::tui::scroll::Shift::{self, By};
use crate::tui::widgets::{beyond_edges, lay_popup, popup};
use crate::tui::{Input, Key, KeyHelp, theme};
use crate::words::{capitalised, shortened};

const WIDTH: u16 = 58;
const MOST_HEIGHT: u16 = 26;
const PROMPT: &str = ": ";
const LONGEST_QUERY: usize = 40;

pub const KEYS: &[Binding<OverlayAction>] = &[
    Moving
        .bind(&[(UP, Scroll(By(-1))), (DOWN, Scroll(By(1)))], "choose a command")
        .footer("choose"),
    Leaving.bind(&[(Key::Enter, Accept)], "run it").footer("run"),
    Leaving.bind(&[(Key::Esc, Close)], "put it away").footer("back"),
    Moving.bind(
        &[(Key::PageUp, Scroll(Shift::Pages(-1))), (Key::PageDown, Scroll(Shift::Pages(1)))],
        "page",
    ),
];

struct ListedCommand {
    usual_key: Key,
    /// The name of the key as it is bound.
    key: String,
    about: &'static str,
    topic: Topic,
    /// Its words in the list, the help, the footer and the config file.
    words: String,
}

pub struct CommandList {
    all: Vec<ListedCommand>,
    query: String,
    /// The indices of those that match, the best first.
    found: Vec<usize>,
    rows: ListCursor,
    area: Rect,
}

impl CommandList {
    pub fn new(rows: &[KeyHelp], keys: &Keybindings) -> Self {
        let mut all = Vec::new();
        for row in rows {
            for &(usual_key, about) in &row.commands {
                let name = Keybindings::name_of(usual_key).unwrap_or_default();
                let words =
                    format!("{about} {} {name}", row.brief.unwrap_or_default()).to_lowercase();
                all.push(ListedCommand {
                    usual_key,
                    key: keys.bound(usual_key).to_string(),
                    about,
                    topic: row.topic,
                    words,
                });
            }
        }
        all.sort_by_key(|command| command.topic);
        let (query, rows, area) = Default::default();
        Self { found: (0..all.len()).collect(), all, query, rows, area }
    }

    /// The usual key of the chosen command.
    pub fn chosen(&self) -> Option<Key> {
        self.found.get(self.rows.chosen()).map(|&index| self.all[index].usual_key)
    }

    pub fn place(&mut self, area: Rect) {
        self.area = area;
        self.rows.fit(self.found.len(), self.parts()[1]);
    }

    pub fn handle(&mut self, input: Input) -> Option<OverlayAction> {
        let action = self.rows.handle_pointer(input).and_then(|input| match input {
            Input::Key(Key::Char(c)) => self.search(format!("{}{c}", self.query)),
            Input::Paste(text) => self.search(format!("{}{text}", self.query)),
            Input::Key(Key::Backspace) => self.search(
                self.query.chars().take(self.query.chars().count().saturating_sub(1)).collect(),
            ),
            Input::Key(Key::Ctrl('u' | 'w')) => self.search(String::new()),
            Input::Key(key) => Keymap::of(KEYS).action(key),
            Input::Click(at) => (!self.outline().contains(at)).then_some(Close),
            _ => None,
        });
        if let Some(Scroll(shift)) = action {
            self.rows.shift(shift);
        }
        self.place(self.area);
        action.filter(|&action| action != Accept || self.chosen().is_some())
    }

    /// A command's own key matches best, then words that begin as the query's do.
    fn search(&mut self, query: String) -> Option<OverlayAction> {
        self.query = query.chars().filter(|c| !c.is_control()).take(LONGEST_QUERY).collect();
        let lower = self.query.to_lowercase();
        let rank = |command: &ListedCommand| {
            let begins = |part| command.words.split([' ', '-']).any(|word| word.starts_with(part));
            let is_key = command.key == self.query;
            let has_all = lower.split_whitespace().all(|part| command.words.contains(part));
            (is_key || has_all).then(|| (!is_key, !lower.split_whitespace().all(begins)))
        };
        let mut found: Vec<_> = (0..self.all.len())
            .filter_map(|index| Some((rank(&self.all[index])?, index)))
            .collect();
        found.sort_unstable();
        self.found = found.into_iter().map(|(_, index)| index).collect();
        self.rows.choose(0);
        None
    }

    fn outline(&self) -> Rect {
        self.area.centered(Constraint::Length(WIDTH), Constraint::Max(MOST_HEIGHT))
    }

    /// The query's row, and the list.
    fn parts(&self) -> [Rect; 2] {
        let rows = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).spacing(1);
        popup("").inner(self.outline()).layout(&rows)
    }

    pub fn draw(&self, frame: &mut Frame) {
        let ([query, list], buffer) = (self.parts(), frame.buffer_mut());
        let block = popup("Commands").title_bottom(beyond_edges(&self.rows.hidden()));
        lay_popup(block, self.outline(), self.area, buffer);
        let typed = if self.query.is_empty() {
            Span::styled("Type to search", theme::MUTED)
        } else {
            Span::raw(&self.query)
        };
        Line::from(vec![Span::styled(PROMPT, theme::KEY), typed]).render(query, buffer);
        if self.found.is_empty() {
            Line::styled("No command here has those words.", theme::MUTED).render(list, buffer);
        }
        for (place, area) in self.rows.in_view().zip(list.rows()) {
            self.row(place, area.width.into()).render(area, buffer);
        }
        frame.set_cursor_position((query.x + (PROMPT.len() + self.query.width()) as u16, query.y));
    }

    fn row(&self, place: usize, width: usize) -> Line<'static> {
        let (command, (pointer, style)) = (&self.all[self.found[place]], self.rows.mark(place));
        let room = width.saturating_sub(command.key.width() + "> ".len() + 1);
        let about = format!("{pointer} {:room$}", shortened(&capitalised(command.about), room));
        Line::from(vec![
            Span::styled(about, style),
            Span::styled(format!("{} ", command.key), theme::KEY.patch(style)),
        ])
    }
}
