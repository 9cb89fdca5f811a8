//! What a raid looks and sounds like. It reads the raid's state and events, and never writes them.

mod atlas;
mod canvas;
mod critters;
mod effects;
mod figure;
mod flourish;
mod fog;
mod frame;
mod lamplight;
mod light;
mod motion;
mod paint;
mod palette;
mod particles;
mod render;
mod sound;
mod sprites;
mod still;
mod terrain;
#[cfg(test)]
mod tests;
mod world;

pub use atlas::{read_picture, smooth_texture, texture_of, Atlas, Clip, SheetLibrary};
pub use figure::add_actor_mesh;
pub use frame::{Accessibility, Frame};
pub use palette::seat_colour;
pub use render::install;
pub use sound::{Mixer, Music, Sounds};
pub use still::still;
pub use world::WorldView;
