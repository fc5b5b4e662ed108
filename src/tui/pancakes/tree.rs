//! Walking the tree of splits: what the arrows do, and where each branch is on screen.

use std::ops::Range;

use ratatui::layout::{self, Rect};

use super::layout::CaptionedParts;
use crate::pancakes::tree::{Position, SplitTree};
use crate::tui::areas::Areas;
use crate::tui::widgets::panel;
use crate::tui::{Direction, scroll};
use crate::words::{compact, counted, grouped};

/// The columns of a branch's label, and of the gap that its lines cross.
const LABEL_WIDTHS: (usize, usize) = (6, 24);
const GAPS: (usize, usize) = (5, 14);
/// For the two schedules' marks before a label, and a space after it.
const MARK_WIDTH: usize = 3;
/// The trail's last minute, and one on each side.
const FEWEST_COLUMNS: usize = 3;
const TALLEST_ROW: usize = 3;

/// The branch that the arrow leads to: its layer, and its index there.
pub fn neighbour(tree: &SplitTree, direction: Direction) -> Option<(usize, usize)> {
    let layer = tree.trail().len() - 1;
    let (index, choices) = (tree.trail()[layer], tree.choices(layer));
    match direction {
        Direction::Up => Some((layer, choices.into_iter().rfind(|&other| other < index)?)),
        Direction::Down => Some((layer, choices.into_iter().find(|&other| other > index)?)),
        Direction::Left => (layer > 1).then(|| (layer - 1, tree.trail()[layer - 1])),
        Direction::Right => Some((layer + 1, *tree.choices(layer + 1).first()?)),
    }
}

pub fn label(position: &Position) -> String {
    match position {
        Position::Stacks(stacks) => {
            Vec::from_iter(stacks.iter().map(|&stack| compact(stack.into()))).join(" ")
        }
        &Position::Eating(minutes) => format!("eat {}", compact(minutes.into())),
    }
}

/// What one minute's choice does, to follow `Minute 2:`.
pub fn deed(before: &Position, after: &Position) -> String {
    match before.split_to(after).map(|stacks| stacks.map(grouped)) {
        Some([whole, larger, smaller]) => format!("cut the {whole} into {larger} and {smaller}"),
        None => format!("stop splitting, and eat for {}", counted(after.eating(), "minute")),
    }
}

/// The view draws by it and the mouse aims by it. Coordinates count from the corner of `area`.
pub struct TreeParts {
    pub area: Rect,
    /// The layers in view.
    pub layers: Range<usize>,
    /// For each of those, the branches in view.
    pub rows: Vec<Range<usize>>,
    pub label_width: usize,
    /// The columns of a whole branch: its mark, its label and its finish.
    pub width: usize,
    pitch: usize,
    row_height: usize,
}

impl TreeParts {
    pub fn new(tree: &SplitTree, areas: &Areas) -> Self {
        let (area, all) = (panel("").inner(CaptionedParts::new(areas).picture), tree.layers());
        // The minutes head the columns, and the last row says what is out of view.
        let (room, height) = (usize::from(area.width), usize::from(area.height).saturating_sub(3));
        let branches = || all.iter().flatten();
        let finish_width = branches().map(|it| grouped(it.finish).len()).max().unwrap_or(1);
        let fixed = MARK_WIDTH + finish_width + 1;
        let share = ((room + GAPS.0) / FEWEST_COLUMNS).saturating_sub(fixed + GAPS.0);
        let longest = branches().map(|it| label(&it.position).len()).max().unwrap_or(0);
        let label_width = longest.min(share).clamp(LABEL_WIDTHS.0, LABEL_WIDTHS.1);
        let width = label_width + fixed;
        let columns = ((room + GAPS.0) / (width + GAPS.0)).max(2).min(all.len());
        let gap = (room.saturating_sub(columns * width) / (columns - 1)).min(GAPS.1);

        let focus = tree.trail().len() - 1;
        let layers = scroll::window((focus + 2).saturating_sub(columns.max(3)), columns, all.len());
        let most = all[layers.clone()].iter().map(Vec::len).max().unwrap_or(1);
        let row_height = ((height + 1) / most).clamp(1, TALLEST_ROW);
        let rows = |layer: usize| {
            let chosen = tree.trail().get(layer).copied().unwrap_or(0);
            scroll::follow(0, height.div_ceil(row_height), all[layer].len(), chosen)
        };
        let rows = layers.clone().map(rows).collect();
        Self { area, layers, rows, label_width, width, pitch: width + gap, row_height }
    }

    pub fn x(&self, layer: usize) -> usize {
        (layer - self.layers.start) * self.pitch
    }

    /// The first cell of a branch, if it is in view.
    pub fn place(&self, layer: usize, index: usize) -> Option<(usize, usize)> {
        let rows = self.rows.get(layer.checked_sub(self.layers.start)?)?;
        rows.contains(&index).then(|| (self.x(layer), 2 + (index - rows.start) * self.row_height))
    }

    /// The branch under a click, if the trail can go there.
    pub fn choice_at(&self, tree: &SplitTree, at: layout::Position) -> Option<(usize, usize)> {
        let (x, y) = (at.x.checked_sub(self.area.x)?, at.y.checked_sub(self.area.y)?);
        let layer = self.layers.clone().nth(usize::from(x) / self.pitch).filter(|&it| it > 0)?;
        let is_there =
            |&index: &usize| self.place(layer, index).is_some_and(|it| it.1 == usize::from(y));
        Some((layer, tree.choices(layer).into_iter().find(is_there)?))
    }
}
