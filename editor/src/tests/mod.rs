//! The real editor without a window, on a copy of the project, driven by clicks and keys.

mod balancing;
mod boons;
mod bosses;
mod creating;
mod designer;
mod inspecting;
mod key_reference;
mod mapping;
mod menus;
mod previewing;
mod referring;
mod saving;
mod sweeping;
mod undoing;
mod writing;
