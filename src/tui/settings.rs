//! What the user has chosen that tabs and views must know.

use super::keys::Keybindings;

/// Cheap to clone.
#[derive(Clone)]
pub struct Settings {
    pub keys: Keybindings,
    pub has_motion: bool,
    pub has_mouse: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { keys: Keybindings::default(), has_motion: true, has_mouse: true }
    }
}
