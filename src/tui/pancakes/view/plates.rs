//! Stacks of pancakes on a row of plates.

use std::iter::repeat_with;

use ratatui::buffer::Buffer;
use ratatui::text::Line;
use ratatui::widgets::Block;

use super::diners::{self, Diner};
use crate::tui::pancakes::layout::PlateRow;
use crate::tui::theme::{self, Role};
use crate::tui::widgets::{Canvas, beyond_edges, panel};
use crate::words::compact;

/// In percent: the strength of a pancake's golden top, of the next one's, and of their browned edges.
const TOPS: [u8; 2] = [95, 86];
const EDGE: u8 = 62;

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
    pub diner: Diner,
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
    diners::cloth(counter, &mut canvas);
    let stacks = stacks.chain(repeat_with(Stack::default));
    for (place, stack) in stacks.take(counter.places).enumerate() {
        let (x, layers) = (counter.x(place), stack.height.div_ceil(counter.per_layer));
        for layer in 0..layers {
            let bottom = floor.saturating_sub(layer as usize * counter.thickness + 1);
            let look = look(&stack, layer, counter.per_layer);
            // Where they are wide enough, they do not lie quite square.
            let is_askew = counter.pancake_width() >= 11 && layer % 3 == 1;
            let x = if is_askew { x + (layer as usize + place) % 2 * 2 - 1 } else { x };
            pancake(look, counter.pancake_width(), (x, bottom), counter.thickness, &mut canvas);
        }
        let mut above = floor.saturating_sub(layers as usize * counter.thickness + 1);
        if let Diner::Eating(gone @ ..1.0) = stack.diner {
            let width = (counter.pancake_width() as f64 * (1.0 - gone)) as usize | 1;
            let look = Look { role: Role::Warning, top: TOPS[0], marks: None };
            pancake(look, width, (x, above), counter.thickness, &mut canvas);
            above = above.saturating_sub(counter.thickness);
        } else if stack.height > 0 && counter.thickness > 1 {
            butter(x, above + 1, &mut canvas);
        }
        stack.diner.draw(x, counter, &mut canvas);
        let (style, label) = if stack.has_cursor {
            (theme::KEY, format!("[{}]", stack.label))
        } else {
            (theme::MUTED, stack.label)
        };
        canvas.centred(x, floor, &format!("╰{}╯", "─".repeat(counter.pitch - 3)), style);
        canvas.centred(x, floor + 1 + usize::from(counter.seating.rows()), &label, style);
        if stack.height > 0 {
            let y = if counter.has_counts_on_plates { floor } else { above };
            canvas.centred(x, y, &compact(stack.height), theme::STRONG);
        }
    }
}

/// A layer's colour, and the marks beside it that say the same without colour.
#[derive(Clone, Copy)]
struct Look {
    role: Role,
    top: u8,
    marks: Option<[char; 2]>,
}

fn look(stack: &Stack, layer: u64, per_layer: u64) -> Look {
    let top = TOPS[layer as usize % 2];
    let above = |layer: u64| stack.height.saturating_sub((layer + 1) * per_layer);
    if above(layer) < stack.moving {
        return Look { role: Role::Second, top, marks: Some(['▸', '◂']) };
    }
    // Pieces are taken off the top. Where a layer holds several, every layer is cut.
    let piece = |layer| {
        stack.cap.map_or(0, |cap| above(layer).div_ceil(per_layer) * per_layer / cap.max(per_layer))
    };
    let role =
        if (piece(0) - piece(layer)).is_multiple_of(2) { Role::Warning } else { Role::Second };
    Look { role, top, marks: (piece(layer) != piece(layer + 1)).then_some(['╌', '╌']) }
}

/// A domed top, and with more rows a side and a browned underside. Each leaves a gap above it.
fn pancake(
    Look { role, top: strength, marks }: Look,
    width: usize,
    (x, bottom): (usize, usize),
    thickness: usize,
    canvas: &mut Canvas,
) {
    let (top, left) = (bottom.saturating_sub(thickness - 1), x.saturating_sub(width / 2));
    for y in top..=bottom {
        // From each end inwards.
        let (glyphs, strength) = match (y == top, y == bottom) {
            (true, true) if width <= 5 => (['▅', '▆', '▆'], strength),
            (true, true) => (['▃', '▅', '▆'], strength),
            (true, false) => (['▃', '▆', '▇'], strength),
            (false, false) => (['█'; 3], strength),
            (false, true) => ([' ', '▀', '▀'], EDGE),
        };
        for column in 0..width {
            let depth = column.min(width - 1 - column).min(2);
            let strength = if depth == 0 { strength.midpoint(EDGE) } else { strength };
            canvas.put(left + column, y, glyphs[depth], role.tinted(strength));
        }
    }
    if let Some([before, after]) = marks {
        canvas.put(left.saturating_sub(1), top, before, theme::STRONG);
        canvas.put(left + width, top, after, theme::STRONG);
    }
}

fn butter(x: usize, y: usize, canvas: &mut Canvas) {
    canvas.centred(x, y, "▇▇▇", Role::Text.tinted(92));
}
