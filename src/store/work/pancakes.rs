//! How a breakfast and its moves are stored.

use toml::Table;

use super::option;
use crate::pancakes::Game;
use crate::store::document;
use crate::store::mistake::Mistake;
use crate::store::section::Section;

pub fn read(section: &Section) -> Result<Game, Mistake> {
    section.allow_only(&["stacks", "moves"])?;
    let breakfast = section.required("stacks", str::parse::<crate::pancakes::Breakfast>)?;
    let game = section.optional("moves", |text| Game::read(text, &breakfast))?;
    Ok(game.unwrap_or_else(|| Game::new(breakfast)))
}

pub fn table(game: &Game) -> Table {
    let moves: String = game.moves().iter().map(|next| format!("{next}\n")).collect();
    document::table([
        ("stacks", Some(game.breakfast().written_out().into())),
        ("moves", Some(moves.into())),
    ])
}

pub fn arguments(game: &Game) -> Vec<String> {
    let moves: Vec<_> = game.moves().iter().map(ToString::to_string).collect();
    let stacks = game.breakfast().stacks().iter().map(u32::to_string);
    stacks.chain(option("--moves", (!moves.is_empty()).then(|| moves.join(", ")))).collect()
}
