//! Scenes: loading one with its prefabs, and reading a hand-made one as a floor to raid.

mod layout;
mod load;
mod nodes;
mod room;
mod room_files;
#[cfg(test)]
mod tests;

pub use layout::Layout;
pub(crate) use load::register;
pub use load::{check_scenes, load_scene, raid_scene_files, read_layout};
pub use room::RoomTemplate;
pub(crate) use room_files::read_rooms;
