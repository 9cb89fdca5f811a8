//! Scenes: loading one with its prefabs, and reading a hand-made one as a floor to raid.

mod layout;
mod load;
mod nodes;
mod room;
#[cfg(test)]
mod tests;

pub use layout::Layout;
pub use load::{check_scenes, load_scene, raid_scene_files, read_layout};
pub(crate) use load::{read_rooms, register};
pub use room::RoomTemplate;
