//! Chooses the scale from interface pixels to window pixels, so that every layout fits every window.

use base::grid::Vec2;

/// The minimum sizes, in interface pixels, that the menus and the HUD are designed for: landscape, then portrait.
const MENU_ROOM: [Vec2; 2] = [Vec2::new(930.0, 620.0), Vec2::new(530.0, 1060.0)];
const HUD_ROOM: [Vec2; 2] = [Vec2::new(760.0, 470.0), Vec2::new(480.0, 760.0)];
/// A party needs more room, because it has a card in each corner.
const PARTY_HUD_ROOM: [Vec2; 2] = [Vec2::new(1010.0, 620.0), MENU_ROOM[1]];
/// A phone that is held sideways. Its menus have their tabs at the side, and their dialogs in two columns.
const SHORT_MENU_ROOM: Vec2 = Vec2::new(1050.0, 486.0);
/// A landscape window is short below this height, in the display's logical pixels.
const SHORT_HEIGHT: f32 = 520.0;
/// The default scale, as a fraction of the largest that fits. It leaves part of the backdrop visible.
const DEFAULT_SCALE: f32 = 0.8612;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Viewport {
    /// In interface pixels.
    pub size: Vec2,
    pub scale: f32,
    /// In interface pixels. Smaller text is drawn at this size.
    pub least_font_size: f32,
    pub is_portrait: bool,
    pub is_short: bool,
}

impl Viewport {
    /// Returns the viewports of the menus and of the HUD. The player's `preference` is capped so that each fits.
    pub fn fit(window: Vec2, display_scale: f32, preference: f32, raiders: usize) -> [Self; 2] {
        let window = window.max(Vec2::ONE);
        let largest = |room: Vec2| (window / room).min_element();
        let is_portrait = largest(MENU_ROOM[1]) > largest(MENU_ROOM[0]);
        let menu = largest(MENU_ROOM[usize::from(is_portrait)]);
        let is_short = window.y / display_scale < SHORT_HEIGHT && largest(SHORT_MENU_ROOM) > menu;
        let menu = if is_short {
            largest(SHORT_MENU_ROOM)
        } else {
            menu
        };
        let hud_room = if raiders > 1 {
            PARTY_HUD_ROOM
        } else {
            HUD_ROOM
        };
        let hud = largest(hud_room[usize::from(is_portrait)]);
        let wanted = (menu * DEFAULT_SCALE).max(menu.min(display_scale)) * preference;
        [menu, hud].map(|largest| {
            let scale = wanted.min(largest);
            Self {
                size: window / scale,
                scale,
                least_font_size: super::kit::LEAST_FONT_SIZE * display_scale / scale,
                is_portrait,
                is_short,
            }
        })
    }
}
