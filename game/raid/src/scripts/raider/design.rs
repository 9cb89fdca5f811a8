//! A raider's properties in the editor.

use crate::model::{Figure, Guide};
use crate::setup::{Seat, Start};
use crate::world::{radians, MapDraft, NodeContext, SceneError};
use fyrox::core::{reflect::prelude::*, variable::InheritableVariable, visitor::prelude::*};

#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct RaiderDesign {
    /// Where the raider looks, in degrees: 0 is right, 90 down, -90 up.
    #[reflect(step = 15.0)]
    pub facing: InheritableVariable<f32>,
}

impl Default for RaiderDesign {
    fn default() -> Self {
        Self {
            facing: (-90.0).into(),
        }
    }
}

impl RaiderDesign {
    pub(super) fn lay_out(&self, site: &NodeContext, map: &mut MapDraft) -> Result<(), SceneError> {
        if map.starts.len() == Seat::ALL.len() {
            return Err(SceneError::TooManyRaiders);
        }
        // Record the start even if it is in a wall, or the scene would get a second error for having no raider.
        let facing = site.facing(*self.facing);
        map.starts.push(Start {
            at: site.at,
            facing: facing.clone().unwrap_or_default(),
        });
        facing.and(map.check_floor(site.at))
    }

    pub(super) fn preview(&self, site: &NodeContext) -> Option<Figure> {
        let figure = Figure::new("raider", site.at).facing(radians(*self.facing) + site.turn);
        Some(figure.with(Guide::Reach(site.assets.config.combat.engage_range)))
    }
}
