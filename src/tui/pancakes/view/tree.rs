//! The tree of splits, with a column for each minute, and a few words on the branch in hand.

use ratatui::buffer::Buffer;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::pancakes::tree::{Branch, SplitTree};
use crate::tui::areas::Areas;
use crate::tui::pancakes::layout::CaptionedParts;
use crate::tui::pancakes::tree::{TreeParts, deed, label};
use crate::tui::theme::{self, CELL_FILL, Role};
use crate::tui::widgets::Need::{Essential, Useful};
use crate::tui::widgets::{Canvas, Dots, Prose, beyond_edges, panel};
use crate::words::{compact, counted, grouped, shortened};

const BEST: (char, Role) = ('★', Role::Success);
const HALVING: (char, Role) = ('÷', Role::Warning);

pub fn draw(tree: &SplitTree, areas: &Areas, buffer: &mut Buffer) {
    let (parts, page) = (TreeParts::new(tree, areas), CaptionedParts::new(areas));
    let key =
        [(BEST, "the best"), (HALVING, "halving")].into_iter().flat_map(|((mark, role), name)| {
            [
                Span::styled(format!(" {mark}"), role.style()),
                Span::styled(format!(" {name} "), theme::MUTED),
            ]
        });
    let hidden = [('←', parts.layers.start), ('→', tree.layers().len() - parts.layers.end)];
    panel("The splits, each with its best finish")
        .title_bottom(Line::from_iter(
            key.chain([Span::styled(" ⠒⠒ another way there ", theme::MUTED)]),
        ))
        .title_bottom(beyond_edges(&hidden))
        .render(page.picture, buffer);

    let mut canvas = Canvas::new(parts.area, buffer);
    lines(tree, &parts, &mut canvas);
    for (layer, rows) in parts.layers.clone().zip(&parts.rows) {
        let minute = format!("Minute {}", compact(tree.first_minute() + layer as u64));
        canvas.text(parts.x(layer) + 2, 0, if layer == 0 { "Now" } else { &minute }, theme::MUTED);
        for index in rows.clone() {
            branch(tree, layer, index, &parts, &mut canvas);
        }
        let hidden = [
            ('↑', rows.start, 1),
            ('↓', tree.layers()[layer].len() - rows.end, parts.area.height.saturating_sub(1)),
        ];
        for (arrow, count, y) in hidden.into_iter().filter(|&(_, count, _)| count > 0) {
            canvas.text(
                parts.x(layer) + 2,
                y.into(),
                &format!("more {arrow}{count}"),
                theme::MUTED,
            );
        }
    }
    commentary(tree, page.sentence.width).render(page.sentence, buffer);
}

/// The trail's choices hang from a trunk. Other steps are dotted.
fn lines(tree: &SplitTree, parts: &TreeParts, canvas: &mut Canvas) {
    let mut dots = Dots::new(parts.area.width, parts.area.height);
    let point = |x: usize, y: usize| (x as f64, y as f64 + 0.5);
    for layer in parts.layers.clone().skip(1) {
        for (index, to) in tree.layers()[layer].iter().enumerate() {
            for &source in to.sources.iter().filter(|&it| tree.trail().get(layer - 1) != Some(it)) {
                let from = &tree.layers()[layer - 1][source];
                let style = match schedule(from, to) {
                    Some(style) => style,
                    // Other ways to a position are drawn only for the one in hand.
                    None if tree.trail().get(layer..) == Some(&[index]) => theme::TEXT,
                    None => continue,
                };
                if let Some((from, to)) =
                    parts.place(layer - 1, source).zip(parts.place(layer, index))
                {
                    dots.line(point(from.0 + parts.width, from.1), point(to.0, to.1), style);
                }
            }
        }
    }
    dots.draw(canvas);
    parts.layers.clone().skip(1).for_each(|layer| fan(tree, layer, parts, canvas));
}

/// The colour of a step that one of the two schedules takes.
fn schedule(from: &Branch, to: &Branch) -> Option<Style> {
    let best = (from.is_best && to.is_best).then(|| BEST.1.style());
    best.or((from.is_halving && to.is_halving).then(|| HALVING.1.style()))
}

/// From the trail to each of its choices in a layer.
fn fan(tree: &SplitTree, layer: usize, parts: &TreeParts, canvas: &mut Canvas) {
    let source = tree.trail().get(layer - 1).and_then(|&index| parts.place(layer - 1, index));
    let ends = Vec::from_iter(
        tree.choices(layer)
            .into_iter()
            .filter_map(|index| Some((index, parts.place(layer, index)?.1))),
    );
    let (Some((x, y)), Some(&(_, first)), Some(&(_, last))) = (source, ends.first(), ends.last())
    else {
        return;
    };
    let (trunk, top, bottom) = (parts.x(layer) - 3, first.min(y), last.max(y));
    let quiet = Role::Accent.tinted(55);
    canvas.fill(x + parts.width..=trunk, y..=y, '─', quiet);
    for row in top..=bottom {
        let end = ends.iter().find(|&&(_, end)| end == row);
        let glyph = match (row > top, row < bottom, row == y, end.is_some()) {
            (true, true, true, true) => '┼',
            (true, true, true, false) => '┤',
            (true, true, false, true) => '├',
            (true, true, false, false) => '│',
            (false, true, true, true) => '┬',
            (false, true, true, false) => '╮',
            (false, true, false, _) => '╭',
            (true, false, true, true) => '┴',
            (true, false, true, false) => '╯',
            (true, false, false, _) => '╰',
            (false, false, ..) => '─',
        };
        canvas.put(trunk, row, glyph, quiet);
        if let Some(&(index, _)) = end {
            let style = schedule(tree.on_trail(layer - 1), &tree.layers()[layer][index]);
            canvas.text(trunk + 1, row, "──", style.unwrap_or(quiet));
        }
    }
}

fn branch(tree: &SplitTree, layer: usize, index: usize, parts: &TreeParts, canvas: &mut Canvas) {
    let Some((x, y)) = parts.place(layer, index) else { return };
    let Branch { position, finish, is_best, is_halving, .. } = &tree.layers()[layer][index];
    let is_walked = tree.trail().get(layer) == Some(&index);
    let fill = Style::new().bg(if is_walked {
        Role::Accent.tint(2 * CELL_FILL)
    } else {
        Role::Text.tint(CELL_FILL / 2)
    });
    let is_chosen = is_walked && layer + 1 == tree.trail().len();
    let on_fill = |style: Style| if is_chosen { theme::SELECTED } else { style.patch(fill) };
    canvas.fill(x..=x + parts.width - 1, y..=y, ' ', on_fill(theme::TEXT));
    let marks = [(BEST, is_best), (HALVING, is_halving)].into_iter().filter(|&(_, &is_on)| is_on);
    for (place, ((mark, role), _)) in marks.enumerate() {
        canvas.put(x + place, y, mark, on_fill(role.style()));
    }
    let style = if is_walked { theme::STRONG } else { theme::TEXT };
    canvas.text(x + 2, y, &shortened(&label(position), parts.label_width), on_fill(style));
    let style = if *finish == tree.on_trail(0).finish { theme::GOOD } else { theme::MUTED };
    canvas.right_aligned(x + parts.width - 1, y, &grouped(finish), on_fill(style));
}

fn commentary(tree: &SplitTree, width: u16) -> Prose {
    let layer = tree.trail().len() - 1;
    let [root, before, branch] = [0, layer - 1, layer].map(|it| tree.on_trail(it));
    let minute = grouped(tree.first_minute() + layer as u64);
    let (cost, style) = match branch.finish - before.finish {
        0 if branch.finish == root.finish => ("That loses no time".to_owned(), theme::GOOD),
        0 => ("The time was lost earlier".to_owned(), theme::STRONG),
        lost => (format!("That loses {}", counted(lost, "minute")), theme::WARNING.bold()),
    };
    let mut prose = Prose::new(width);
    let deed = deed(&before.position, &branch.position);
    prose.text(Essential, style, format!("Minute {minute}: {deed}. {cost}."));
    if let Some(&other) = branch.sources.iter().find(|&&it| it != tree.trail()[layer - 1]) {
        let other = shortened(&label(&tree.layers()[layer - 1][other].position), prose.width() / 3);
        prose.text(
            Useful,
            theme::TEXT,
            match branch.sources.len() - 1 {
                1 => format!("The branch from {other} comes here too."),
                others => format!("{others} other branches come here too, such as {other}."),
            },
        );
    }
    let unshown =
        if before.position.has_too_many_splits() { " Not every split is shown." } else { "" };
    let [best, halving] = [root.finish, tree.halving_finish()].map(grouped);
    prose.text(
        Useful,
        theme::MUTED,
        format!("The best ends at minute {best}, and halving at {halving}.{unshown}"),
    );
    prose
}
