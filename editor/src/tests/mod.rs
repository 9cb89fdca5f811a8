//! The real editor without a window, on a copy of the project, driven by clicks and keys.

mod balancing;
mod boons;
mod bosses;
mod creating;
mod designer;
mod history_model;
mod inspecting;
mod key_reference;
mod mapping;
mod measuring;
mod menus;
mod merging;
mod modding;
mod previewing;
mod referring;
mod saving;
mod scene_files;
mod sweeping;
mod translating;
mod undoing;
mod writing;
