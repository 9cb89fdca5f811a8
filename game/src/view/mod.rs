//! What a raid looks and sounds like. It reads the raid's state and events, and never writes them.

mod atlas;
mod camera;
mod canvas;
mod fog;
mod light;
mod sound;
mod sprites;
mod stage;
mod still;
mod terrain;

pub use atlas::{Atlas, Clip};
pub use camera::Lens;
pub use sound::{Mixer, Music};
pub use stage::install;
pub use still::still;
