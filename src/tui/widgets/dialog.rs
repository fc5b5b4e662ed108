//! A form drawn over a tab: its fields, the focused one's choices and note, and any preview.

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::prose::wrap;
use super::{lay_popup, popup};
use crate::tui::form::{Fields, FormField, FormOutcome};
use crate::tui::{Input, theme};
use crate::words::capitalised;

const WIDTH: u16 = 58;
/// The widest and the tallest that a preview may make it, and the least width that has one.
const MOST_SIZE: (u16, u16) = (110, 26);
const LEAST_WIDTH_FOR_PREVIEW: u16 = 56;
const LABEL_WIDTH: u16 = 8;
/// The brackets around a field's text, and the space inside each.
const BRACKETS: u16 = 4;
/// Rows for a field's example or error. They are kept free, so only a long error moves anything.
const NOTE_HEIGHT: u16 = 3;

pub struct Dialog<'a>(pub &'a Fields);

struct DialogAreas {
    outline: Rect,
    /// Empty unless a field has choices.
    choices: Rect,
    fields: Rect,
    preview: Rect,
    note: Rect,
}

impl Dialog<'_> {
    /// Passes input to a form drawn over `area`. A click takes a choice, or moves the focus.
    pub fn handle(form: &mut Fields, area: Rect, input: Input) -> Option<FormOutcome> {
        if let Input::Click(at) = input {
            let areas = Dialog(form).areas(area);
            let choice = Dialog(form).chips(areas.choices).position(|(_, chip)| chip.contains(at));
            if let Some(index) = choice {
                form.fields[form.focus].pick(index);
            }
            form.focus = areas
                .fields
                .rows()
                .take(form.fields.len())
                .position(|row| row.contains(at))
                .unwrap_or(form.focus);
        }
        form.handle(input)
    }

    pub fn draw(&self, area: Rect, frame: &mut Frame) {
        let (areas, form, buffer) = (self.areas(area), self.0, frame.buffer_mut());
        lay_popup(popup(form.title), areas.outline, area, buffer);
        self.draw_choices(areas.choices, buffer);
        Paragraph::new(self.note(areas.note.width)).render(areas.note, buffer);
        if let Some(preview) = form.preview.filter(|_| !areas.preview.is_empty()) {
            preview(form, areas.preview, buffer);
        }
        let width = usize::from(areas.fields.width.saturating_sub(LABEL_WIDTH + BRACKETS));
        for ((index, field), row) in form.fields.iter().enumerate().zip(areas.fields.rows()) {
            let (text, cursor) = visible(field, width);
            frame.render_widget(line(field, text, width, index == form.focus), row);
            if index == form.focus {
                frame.set_cursor_position((
                    row.x + LABEL_WIDTH + BRACKETS / 2 + cursor as u16,
                    row.y,
                ));
            }
        }
    }

    fn areas(&self, area: Rect) -> DialogAreas {
        let form = self.0;
        let has_preview = form.preview.is_some() && area.width >= LEAST_WIDTH_FOR_PREVIEW;
        let width = if has_preview {
            (area.width - area.width / 10).clamp(WIDTH, MOST_SIZE.0)
        } else {
            WIDTH
        };
        let note = (self.note(width - BRACKETS).len() as u16).max(NOTE_HEIGHT);
        let choices = u16::from(form.fields.iter().any(|field| field.picker.is_some()));
        let (fields, gaps) = (form.fields.len() as u16, 2 + choices);
        let least = choices + fields + note + 2;
        let height = if has_preview {
            (least + gaps).max(MOST_SIZE.1.min(area.height.saturating_sub(2)))
        } else {
            least + gaps
        };
        let outline = area.centered(Constraint::Length(width), Constraint::Length(height));

        let gap = u16::from(outline.height >= least + gaps);
        let heights = [gap, choices, gap * choices].map(Constraint::Length);
        let rest = [Constraint::Min(fields), Constraint::Length(gap), Constraint::Length(note)];
        let [_, choices, _, middle, _, note] =
            popup("").inner(outline).layout(&Layout::vertical([heights, rest].concat()));
        let preview = if has_preview { middle.width / 2 } else { 0 };
        let [fields, preview] =
            middle.layout(&Layout::horizontal([Constraint::Fill(1), Constraint::Length(preview)]));
        DialogAreas { outline, choices, fields, preview: preview.inner(Margin::new(2, 0)), note }
    }

    /// The focused field's choices, as many as fit, each with its place.
    fn chips(&self, area: Rect) -> impl Iterator<Item = (String, Rect)> + use<> {
        let choices = self.0.fields[self.0.focus].picker.map_or(&[][..], |picker| picker.choices);
        let chip = move |x: &mut u16, &(label, _): &(&str, &str)| {
            let text = format!(" {label} ");
            let chip = Rect { x: *x, width: text.width() as u16, ..area };
            *x = chip.right();
            (chip.right() <= area.right()).then_some((text, chip))
        };
        choices.iter().scan(area.x, chip)
    }

    fn draw_choices(&self, area: Rect, buffer: &mut Buffer) {
        let picked = self.0.fields[self.0.focus].picked();
        for (index, (text, chip)) in self.chips(area).enumerate() {
            let style = if picked == Some(index) { theme::SELECTED } else { theme::MUTED };
            Span::styled(text, style).render(chip, buffer);
        }
    }

    fn note(&self, width: u16) -> Vec<Line<'static>> {
        let field = &self.0.fields[self.0.focus];
        match &field.error {
            Some(error) => wrap(&capitalised(error), theme::DANGER, width),
            None => wrap(&field.example, theme::MUTED, width),
        }
    }
}

fn line(field: &FormField, text: String, width: usize, is_focused: bool) -> Line<'static> {
    let edge = match (&field.error, is_focused) {
        (Some(_), _) => theme::BAD,
        (None, true) => theme::KEY,
        (None, false) => theme::FAINT,
    };
    let label = match (&field.error, is_focused) {
        (Some(_), _) => Span::styled(format!("{} !", field.label), theme::BAD),
        (None, true) => Span::styled(field.label, theme::STRONG),
        (None, false) => Span::styled(field.label, theme::MUTED),
    };
    let gaps = [
        usize::from(LABEL_WIDTH).saturating_sub(label.width()),
        width.saturating_sub(text.width()),
    ];
    let [before, after] = gaps.map(|gap| " ".repeat(gap));
    let style = if is_focused && field.selected { theme::SELECTED } else { theme::TEXT };
    Line::from(vec![
        label,
        Span::styled(before + "[ ", edge),
        Span::styled(text, style),
        Span::styled(after + " ]", edge),
    ])
}

/// The part of a field's text around its cursor, safe to draw, and the cursor's column in it.
fn visible(field: &FormField, width: usize) -> (String, usize) {
    let fitting = |text: &mut dyn Iterator<Item = char>, mut room: usize| -> Vec<char> {
        let fits =
            |c: &char| room.checked_sub(c.width().unwrap_or(1)).map(|left| room = left).is_some();
        text.map(printable).take_while(fits).collect()
    };
    let (before, after) = field.split();
    let before: String =
        fitting(&mut before.chars().rev(), width.saturating_sub(1)).into_iter().rev().collect();
    let cursor = before.width().min(width);
    (before.chars().chain(fitting(&mut after.chars(), width - cursor)).collect(), cursor)
}

fn printable(c: char) -> char {
    match c {
        '\n' | '\r' => '↵',
        '\t' => ' ',
        _ if c.is_control() || c.width() == Some(0) => '?',
        _ => c,
    }
}
