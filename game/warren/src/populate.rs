//! Fills each room according to its kind: nests and brood, caches and their guards, or camps and their guards.

use crate::filler::Filler;
use crate::AttemptError;
use crate::{carve::CarvedRoom, floor::Warren, lair::Lair, timber};
use assets::{Assets, RoomKind, Rung};
use base::{chance::Dice, grid::TileRect};

pub(crate) fn populate(
    warren: &mut Warren,
    sites: &[CarvedRoom],
    lair: Option<(Lair, TileRect)>,
    assets: &Assets,
    rung: &Rung,
    dice: Dice,
) -> Result<(), AttemptError> {
    let config = &assets.config;
    let roster = assets.roster(rung);
    let mut filler = Filler::new(warren, &roster, assets, rung, dice);

    let nest = assets
        .enemies
        .get(&rung.biome.nest)
        .and_then(|def| def.nest.as_ref());
    filler.assign_features()?;
    let drawn = filler.stamp_drawn_rooms();
    let is_bare = |index: &usize| !drawn.contains_key(index);
    // Nests come first, because loose loot must keep its distance from them.
    for index in filler
        .scatter
        .rooms_of(RoomKind::Nest)
        .into_iter()
        .filter(is_bare)
    {
        nest.and_then(|nest| filler.fill_nest_room(index, &sites[index], nest))
            .ok_or(AttemptError::NoSeating)?;
    }
    let loot_safe_r = nest.map_or(0.0, |nest| nest.loot_safe_r);
    for (index, site) in sites.iter().enumerate().filter(|it| is_bare(&it.0)) {
        let room = filler.scatter.warren.rooms[index];
        match (room.kind, room.feature) {
            (RoomKind::Nest, _) => filler.add_nest_pickup(index, site, loot_safe_r),
            (RoomKind::Loot, _) => filler.fill_cache(index, site),
            (RoomKind::Plain, None) => {
                filler.add_guards(index, site);
                filler.add_camp(site);
            }
            (RoomKind::Plain, Some(feature)) => filler
                .fill_special_room(feature, index, site)
                .ok_or(AttemptError::NoFeature)?,
        }
    }
    filler.furnish((0..sites.len()).filter(is_bare));

    let scatter = &mut filler.scatter;
    timber::distribute(scatter, config, loot_safe_r);
    drawn.into_values().for_each(|area| scatter.reserve(area));
    for site in sites {
        let lushness = if site.is_grove {
            config.dressing.grove_mult
        } else {
            1.0
        };
        scatter.grow_bushes(
            site.rect,
            rung.shape.bush_density * lushness,
            &config.dressing,
        );
    }
    scatter.add_door_bushes(&config.dressing);
    scatter.clear_around_nests();
    if let Some((lair, rect)) = lair {
        filler.fill_lair(&lair, rect);
    }
    Ok(())
}
