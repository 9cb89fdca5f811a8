//! The game as a player meets it, without a window: signals go in, and the widgets are read back.

mod boons;
mod changed_assets;
mod choices;
mod couch;
mod hud;
mod lan;
mod languages;
mod layout;
mod machine;
mod menus;
mod player;
mod profile_folder;
mod raids;
mod settings;
mod slips;
mod trouble;

use crate::fixtures::repository;
use fyrox::graph::SceneGraph;
use fyrox::gui::{text::Text, UiNode};
use fyrox::keyboard::KeyCode;
use machine::Machine;
use player::{Area, Player};
use shadow_raiders::assets::FloorNumber;
use shadow_raiders::chance::Seed;
use shadow_raiders::flow::{new_engine, Game, Launch, Practice, Runner, ScreenId};
use shadow_raiders::grid::Vec2;
use shadow_raiders::input::{Finger, Intent, PadButton, Signal};
use shadow_raiders::lab::Rig;
use shadow_raiders::profile::{Profile, Store};
use shadow_raiders::project::Project;
use shadow_raiders::raid::{Raid, RaidEdit, Seat};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tempfile::TempDir;
