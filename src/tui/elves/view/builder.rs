//! Why a house is rich: its elves' total as a product, with a factor for each prime.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use crate::elves::{Puzzle, Recipe, Rule};
use crate::tui::areas::Areas;
use crate::tui::elves::builder::Builder;
use crate::tui::elves::layout::BuildParts;
use crate::tui::tab::Scene;
use crate::tui::theme::{self, Role};
use crate::tui::widgets::Need::{Essential, Extra, Useful};
use crate::tui::widgets::{Canvas, Prose, beyond_edges, meter, panel, side_panel};
use crate::words::{fitted, grouped, percent, power, shortened};

/// The columns of a row: the power, its blocks, the sum of the powers and the gain.
const POWER_WIDTH: usize = 7;
const SUM_WIDTH: usize = 6;
const GAIN_WIDTH: usize = 7;

pub fn draw(builder: &Builder, puzzle: Puzzle, scene: &Scene, areas: &Areas, buffer: &mut Buffer) {
    let (parts, recipe) = (BuildParts::new(areas), &builder.recipe);
    let hidden = beyond_edges(&builder.rows.hidden());
    panel("Build a house, from its primes").title_bottom(hidden).render(areas.main, buffer);
    totals(recipe, puzzle.rule, scene, parts.totals, buffer);

    let width = usize::from(parts.rows.width);
    let mut canvas = Canvas::new(parts.heading.union(parts.rows), buffer);
    let spare = width.saturating_sub(POWER_WIDTH + SUM_WIDTH + GAIN_WIDTH + 2);
    let (blocks_width, terms_width) = ((spare / 3).min(16), (spare * 2 / 3).min(40));
    let terms_end = POWER_WIDTH + blocks_width + terms_width;
    let gain_x = terms_end + 3 + SUM_WIDTH;
    canvas.text(1, 0, "prime", theme::MUTED);
    let heading = if terms_width >= "its powers".len() { "its powers" } else { "" };
    canvas.right_aligned(terms_end, 0, heading, theme::MUTED);
    canvas.text(gain_x, 0, "gain", theme::MUTED);
    for (y, row) in (1..).zip(builder.rows.in_view()) {
        let (prime, (pointer, chosen)) = (recipe.primes()[row], builder.rows.mark(row));
        let exponent = recipe.factors().exponent(prime);
        let quiet = if exponent == 0 { theme::MUTED } else { theme::TEXT };
        let name = format!("{pointer}{}", scene.written(power(prime, exponent.max(1))));
        let style = if row == builder.rows.chosen() { chosen } else { quiet };
        canvas.text(
            0,
            y,
            &format!("{:1$}", shortened(&name, POWER_WIDTH - 1), POWER_WIDTH - 1),
            style,
        );
        if exponent == 0 {
            canvas.put(POWER_WIDTH, y, '·', theme::FAINT);
            continue;
        }
        canvas.text(
            POWER_WIDTH,
            y,
            &shortened(&"■".repeat(exponent as usize), blocks_width.max(1)),
            theme::ACCENT,
        );
        canvas.right_aligned(terms_end, y, &terms(prime, exponent, terms_width), theme::MUTED);
        let sum = fitted(recipe.factors().sum_of_powers(prime), SUM_WIDTH - 1);
        canvas.text(terms_end, y, &format!(" = {sum}"), theme::STRONG);
        // No prime can do more than double a ratio.
        let (gain, room) = (recipe.gain(prime), width.saturating_sub(gain_x + GAIN_WIDTH));
        canvas.text(gain_x, y, &format!("×{gain:.3}"), theme::RECORD);
        let bar = "▇".repeat(((gain - 1.0) * room as f64).round() as usize);
        canvas.text(gain_x + GAIN_WIDTH, y, &bar, Role::Warning.tinted(70));
    }

    let inner = side_panel("").inner(areas.side);
    side_panel("").render(areas.side, buffer);
    commentary(builder, puzzle, scene, inner.width).render(inner, buffer);
}

/// `1+2+4`, or `1+2+…+64` where the whole would not fit.
fn terms(prime: u128, exponent: u32, width: usize) -> String {
    let all = Vec::from_iter((0..=exponent).map(|power| grouped(prime.pow(power))));
    let with = |first: usize| format!("{}+…+{}", all[..first].join("+"), all[all.len() - 1]);
    let shorter = (1..all.len().saturating_sub(1)).rev().map(with);
    let mut texts = [all.join("+")].into_iter().chain(shorter);
    texts.find(|text| text.chars().count() < width).unwrap_or("1+…".to_owned())
}

fn totals(recipe: &Recipe, rule: Rule, scene: &Scene, area: Rect, buffer: &mut Buffer) {
    let (factors, width) = (recipe.factors(), usize::from(area.width));
    let sums = factors.powers().iter().map(|&(prime, _)| grouped(factors.sum_of_powers(prime)));
    let sums = Some(Vec::from_iter(sums).join(" × ")).filter(|it| !it.is_empty());
    let whose = if rule.visits().is_some() { "All its elves make" } else { "Its elves add up to" };
    let blocks = [
        ("House", recipe.inspection().house, scene.written(factors), theme::KEY),
        (whose, factors.divisor_sum(), sums.unwrap_or("1".to_owned()), theme::RECORD.bold()),
    ];
    let (mut canvas, top) = (Canvas::new(area, buffer), usize::from(area.height >= 6));
    for (y, (label, number, product, style)) in (top..).step_by(2).zip(blocks) {
        let label = shortened(label, width.saturating_sub(10));
        canvas.text(0, y, &label, theme::TEXT);
        let x = label.chars().count() + 1;
        canvas.text(x, y, &fitted(number, width.saturating_sub(x)), style);
        let product =
            if product.chars().count() + 4 > width { product.replace(' ', "") } else { product };
        canvas.text(
            2,
            y + 1,
            &shortened(&format!("= {product}"), width.saturating_sub(2)),
            theme::TEXT,
        );
    }
}

fn commentary(builder: &Builder, puzzle: Puzzle, scene: &Scene, width: u16) -> Prose {
    let (recipe, rule, mut prose) = (&builder.recipe, puzzle.rule, Prose::new(width));
    let (delivery, room) = (recipe.delivery(rule), prose.width().min(Prose::WIDEST_FIGURE));
    let (share, presents) =
        (delivery.share_of(puzzle), fitted(rule.presents(delivery.elf_sum), room - 9));
    let (verdict, style) = match share {
        1.0.. => ("enough".to_owned(), theme::GOOD),
        _ => (percent(share), theme::RECORD),
    };
    prose.figure(Essential, "Presents", Span::styled(presents, theme::STRONG));
    prose.figure(Essential, "Of the target", Span::styled(verdict, style));
    prose.line(Essential, meter(share, room, style));
    prose.gap(Useful);
    prose.text(
        Useful,
        theme::TEXT,
        "An elf's number takes one power from each row. So the rows' sums multiply.",
    );
    let (all, coming) = (recipe.factors().divisor_count(), recipe.inspection().elves(rule));
    if coming < all {
        prose.text(
            Useful,
            theme::DANGER,
            format!("But {} of the {} have retired.", grouped(all - coming), grouped(all)),
        );
    } else {
        prose.gap(Essential);
        prose.text(Essential, theme::SECOND, halves_and_thirds(recipe, rule, scene));
    }
    prose.gap(Extra);
    prose.text(Extra, theme::MUTED, "Gain is what a prime does to presents ÷ house. It is most for small primes, and less for each further power.");
    prose
}

fn halves_and_thirds(recipe: &Recipe, rule: Rule, scene: &Scene) -> String {
    let Some((elf, _)) = recipe.missed_elf() else {
        return format!(
            "Here halves, thirds and elf 1 give every elf. Is that always so? Press {} and try 10.",
            scene.keys.bound('p')
        );
    };
    format!(
        "Halves, thirds and elf 1 would give only {} presents. The largest elf that they miss is {}.",
        fitted(rule.presents(recipe.by_halves_and_thirds()), 15),
        fitted(elf, 15)
    )
}
