//! A form drawn over a tab, with each field's example or error under it.

use ratatui::Frame;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Paragraph};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::prose::wrap;
use super::{fade, panel};
use crate::tui::form::{Fields, FormField, FormOutcome};
use crate::tui::{Input, theme};
use crate::words::capitalised;

const WIDTH: u16 = 58;
const LABEL_WIDTH: u16 = 9;
/// The border and padding take four columns, and the field's brackets four more.
const TEXT_WIDTH: usize = (WIDTH - LABEL_WIDTH - 8) as usize;
/// Rows for a field's example or error. They are kept free, so only a long error moves anything.
const NOTE_HEIGHT: u16 = 4;
/// More notes than this at once are a wall of text.
const MOST_NOTES: u16 = 3;

pub struct Dialog<'a>(pub &'a Fields);

impl Dialog<'_> {
    /// Passes input to a form drawn over `area`. A click moves the focus to its field.
    pub fn handle(form: &mut Fields, area: Rect, input: Input) -> Option<FormOutcome> {
        if let Input::Click(at) = input {
            let is_clicked = |&index: &usize| Dialog(form).field_area(area, index).contains(at);
            form.focus = (0..form.fields.len()).find(is_clicked).unwrap_or(form.focus);
        }
        form.handle(input)
    }

    pub fn draw(&self, area: Rect, frame: &mut Frame) {
        fade(area, frame.buffer_mut());
        frame.render_widget(Clear, self.outline(area).outer(Margin::new(1, 0)).intersection(area));
        frame.render_widget(panel(self.0.title).border_style(theme::BLUE), self.outline(area));
        for (index, field) in self.0.fields.iter().enumerate() {
            frame.render_widget(Paragraph::new(note(field)), self.note_area(area, index));
            let (area, focused) = (self.field_area(area, index), index == self.0.focus);
            let (text, cursor) = visible(field);
            let padding = " ".repeat(TEXT_WIDTH.saturating_sub(text.width()));
            let edge = if focused { theme::KEY } else { theme::QUIET };
            let line = Line::from(vec![
                Span::styled(
                    format!("{:1$}", field.label, usize::from(LABEL_WIDTH)),
                    theme::STRONG,
                ),
                Span::styled("[ ", edge),
                Span::styled(
                    text,
                    if focused && field.selected { theme::SELECTED } else { theme::TEXT },
                ),
                Span::styled(padding + " ]", edge),
            ]);
            frame.render_widget(line, area);
            if focused {
                frame.set_cursor_position((area.x + LABEL_WIDTH + 2 + cursor as u16, area.y));
            }
        }
    }

    fn note_height(&self) -> u16 {
        self.0.fields.iter().map(|field| note(field).len() as u16).fold(NOTE_HEIGHT, u16::max)
    }

    /// Whether every field has room for a note of its own. If not, the focused field's note is
    /// under them all.
    fn is_roomy(&self, area: Rect) -> bool {
        let fields = self.0.fields.len() as u16;
        fields <= MOST_NOTES && fields * (1 + self.note_height()) + 2 <= area.height
    }

    fn outline(&self, area: Rect) -> Rect {
        let fields = self.0.fields.len() as u16;
        let notes =
            if self.is_roomy(area) { fields * self.note_height() } else { 1 + self.note_height() };
        let above_status = Rect { height: area.height.saturating_sub(1), ..area };
        above_status.centered(Constraint::Length(WIDTH), Constraint::Length(fields + notes + 3))
    }

    fn rows(&self, area: Rect, first: u16, height: u16) -> Rect {
        let inner = panel("").inner(self.outline(area));
        Rect { y: inner.y + 1 + first, height, ..inner }.intersection(inner)
    }

    fn field_area(&self, area: Rect, index: usize) -> Rect {
        let height = if self.is_roomy(area) { 1 + self.note_height() } else { 1 };
        self.rows(area, index as u16 * height, height)
    }

    fn note_area(&self, area: Rect, index: usize) -> Rect {
        if self.is_roomy(area) {
            self.rows(area, index as u16 * (1 + self.note_height()) + 1, self.note_height())
        } else if index == self.0.focus {
            self.rows(area, self.0.fields.len() as u16 + 1, self.note_height())
        } else {
            Rect::ZERO
        }
    }
}

fn note(field: &FormField) -> Vec<Line<'static>> {
    let (text, style) = match &field.error {
        Some(error) => (capitalised(error), theme::BAD),
        None => (field.example.clone(), theme::QUIET),
    };
    let mut lines = wrap(&text, style, TEXT_WIDTH as u16 + 4);
    for line in &mut lines {
        line.spans.insert(0, " ".repeat(LABEL_WIDTH.into()).into());
    }
    lines
}

/// The part of a field's text around its cursor, safe to draw, and the cursor's column in it.
fn visible(field: &FormField) -> (String, usize) {
    let fitting = |text: &mut dyn Iterator<Item = char>, mut room: usize| -> Vec<char> {
        let fits =
            |c: &char| room.checked_sub(c.width().unwrap_or(1)).map(|left| room = left).is_some();
        text.map(printable).take_while(fits).collect()
    };
    let (before, after) = field.split();
    let before: String =
        fitting(&mut before.chars().rev(), TEXT_WIDTH - 1).into_iter().rev().collect();
    let cursor = before.width().min(TEXT_WIDTH);
    (before.chars().chain(fitting(&mut after.chars(), TEXT_WIDTH - cursor)).collect(), cursor)
}

fn printable(c: char) -> char {
    match c {
        '\n' | '\r' => '↵',
        '\t' => ' ',
        _ if c.is_control() || c.width() == Some(0) => '?',
        _ => c,
    }
}
