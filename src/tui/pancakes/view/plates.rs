//! Stacks of pancakes on a row of plates.

use std::iter::repeat_with;

use ratatui::buffer::Buffer;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Block;

use crate::tui::pancakes::layout::PlateRow;
use crate::tui::theme;
use crate::tui::widgets::{Canvas, beyond_edges, panel};
use crate::words::compact;

#[derive(Default)]
pub struct Stack {
    pub height: u64,
    /// How many of the top pancakes are moving, or have just moved.
    pub moving: u64,
    /// Shows the cuts that this cap makes.
    pub cap: Option<u64>,
    /// Under the plate.
    pub label: String,
    pub has_cursor: bool,
}

/// The panel around a counter. Its border gives the scale, and says what is out of view.
pub fn frame(title: &str, counter: &PlateRow) -> Block<'static> {
    let hidden = [('←', counter.plates.start), ('→', counter.total - counter.plates.end)];
    let block = panel(title).title_bottom(beyond_edges(&hidden));
    match counter.per_layer {
        1 => block,
        scale => block
            .title_bottom(Line::styled(format!(" 1 layer = {} ", compact(scale)), theme::ACCENT)),
    }
}

/// `stacks` are those of the plates in view. Any further places get empty plates.
pub fn draw(stacks: impl Iterator<Item = Stack>, counter: &PlateRow, buffer: &mut Buffer) {
    let mut canvas = Canvas::new(counter.area, buffer);
    let floor = counter.plate_y();
    let stacks = stacks.chain(repeat_with(Stack::default));
    for (place, stack) in stacks.take(counter.places).enumerate() {
        let (x, layers) = (counter.x(place), stack.height.div_ceil(counter.per_layer));
        for layer in 0..layers {
            let bottom = floor.saturating_sub(layer as usize * counter.thickness + 1);
            pancake(look(&stack, layer, counter.per_layer), (x, bottom), counter, &mut canvas);
        }
        let (style, label) = if stack.has_cursor {
            (theme::KEY, format!("[{}]", stack.label))
        } else {
            (theme::MUTED, stack.label)
        };
        canvas.centred(x, floor, &format!("╰{}╯", "─".repeat(counter.pitch - 3)), style);
        canvas.centred(x, floor + 1, &label, style);
        if stack.height > 0 {
            let above = floor.saturating_sub(layers as usize * counter.thickness + 1);
            let y = if counter.has_counts_on_plates { floor } else { above };
            canvas.centred(x, y, &compact(stack.height), theme::STRONG);
        }
    }
}

/// A layer's colour, and the marks beside it that say the same without colour.
fn look(stack: &Stack, layer: u64, per_layer: u64) -> (Style, Option<[char; 2]>) {
    let above = |layer: u64| stack.height.saturating_sub((layer + 1) * per_layer);
    if above(layer) < stack.moving {
        return (theme::SECOND, Some(['▸', '◂']));
    }
    // Pieces are taken off the top. Where a layer holds several, every layer is cut.
    let piece = |layer| {
        stack.cap.map_or(0, |cap| above(layer).div_ceil(per_layer) * per_layer / cap.max(per_layer))
    };
    let style =
        if (piece(0) - piece(layer)).is_multiple_of(2) { theme::PANCAKE } else { theme::SECOND };
    (style, (piece(layer) != piece(layer + 1)).then_some(['╌', '╌']))
}

/// The upper half of its top row is left clear, which parts it from the next.
fn pancake(
    (style, marks): (Style, Option<[char; 2]>),
    (x, bottom): (usize, usize),
    counter: &PlateRow,
    canvas: &mut Canvas,
) {
    let width = counter.pitch.saturating_sub(3).max(3);
    let top = bottom.saturating_sub(counter.thickness - 1);
    for y in top..=bottom {
        let [left, fill, right] = match (y == top, counter.thickness) {
            (true, 1) => ['▄'; 3],
            (true, _) => ['▗', '▄', '▖'],
            (false, _) => ['█'; 3],
        };
        canvas.centred(
            x,
            y,
            &format!("{left}{}{right}", fill.to_string().repeat(width - 2)),
            style,
        );
    }
    if let Some([left, right]) = marks {
        canvas.put(x.saturating_sub(width / 2 + 1), top, left, theme::STRONG);
        canvas.put(x + width / 2 + 1, top, right, theme::STRONG);
    }
}
