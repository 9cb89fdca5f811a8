//! What a raid looks and sounds like. It reads the raid's state and events, and never writes them.

mod atlas;
mod camera;
mod canvas;
mod critters;
mod effects;
mod figure;
mod flourish;
mod fog;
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

pub use atlas::read_png;
pub(crate) use atlas::smooth_texture;
pub use atlas::{Atlas, Clip};
pub(crate) use camera::Camera;
pub use camera::Lens;
pub use figure::still_actors;
pub(crate) use palette::seat_colour;
pub use render::install;
pub(crate) use sound::Sounds;
pub use sound::{Mixer, Music};
pub use still::still;
pub(crate) use world::Aids;
pub use world::{Frame, WorldView};
