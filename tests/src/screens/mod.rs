//! End-to-end tests without a window: they send input signals and read the widgets back.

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
mod mods;
mod player;
mod profile_folder;
mod raids;
mod records;
mod settings;
mod slips;
mod trouble;
mod tutorial;
mod viewer;

use app::{Game, Launch, Practice, Runner, ScreenId};
use base::{chance::Seed, grid::Vec2, FloorNumber};
use fyrox::graph::SceneGraph;
use fyrox::gui::{text::Text, UiNode};
use fyrox::keyboard::KeyCode;
use machine::Machine;
use player::{Area, Player};
use session::input::{Finger, PadButton, Signal};
use session::profile::{Profile, Store};
use shadow_raiders::testing::{repository, RaidEdit};
use shadow_raiders::{lab::Rig, new_engine, Intent, Project, Raid, Seat};
use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use tempfile::TempDir;
