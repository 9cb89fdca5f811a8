//! Rules for building stats and slots.

use super::Faults;
use crate::config::{BuildingKind, Defense};

const MAX_SLOTS: usize = 64;

pub(super) fn check(defense: &Defense, faults: &mut Faults) {
    let Defense {
        base,
        tower,
        gate,
        barracks,
        slots,
        ..
    } = defense;
    let lists = [
        (BuildingKind::Base, "hp", base.hp.len()),
        (BuildingKind::Tower, "hp", tower.hp.len()),
        (BuildingKind::Tower, "dmg", tower.dmg.len()),
        (BuildingKind::Tower, "rate", tower.rate.len()),
        (BuildingKind::Tower, "range", tower.range.len()),
        (BuildingKind::Gate, "hp", gate.hp.len()),
        (BuildingKind::Gate, "armor", gate.armor.len()),
        (BuildingKind::Barracks, "hp", barracks.hp.len()),
        (BuildingKind::Barracks, "interval", barracks.interval.len()),
        (BuildingKind::Barracks, "cap", barracks.cap.len()),
        (BuildingKind::Barracks, "unit_hp", barracks.unit_hp.len()),
        (BuildingKind::Barracks, "unit_dmg", barracks.unit_dmg.len()),
    ];
    for (kind, key, length) in lists {
        let levels = defense.costs(kind).len();
        if levels == 0 {
            faults.in_config(
                format!("defense.{kind}.cost"),
                "is empty; list a cost for each level",
            );
        } else if length != levels {
            let message =
                format!("has {length} entries; allowed: {levels}, one for each level in cost");
            faults.in_config(format!("defense.{kind}.{key}"), message);
        }
    }

    let bases = slots
        .iter()
        .filter(|slot| slot.kind == BuildingKind::Base)
        .count();
    if bases != 1 || slots.len() > MAX_SLOTS {
        let message = format!(
            "has {} slots and {bases} bases; allowed: up to {MAX_SLOTS} slots, exactly one a base",
            slots.len()
        );
        faults.in_config("defense.slots", message);
    }
    for (index, slot) in slots.iter().enumerate() {
        let most = if slot.kind == BuildingKind::Base {
            0
        } else {
            base.cost.len()
        };
        if slot.unlock as usize > most {
            let message = format!(
                "found {}, which could never be unlocked; allowed: 0 to {most}",
                slot.unlock
            );
            faults.in_config(format!("defense.slots[{index}].unlock"), message);
        }
    }
}
