//! The previewed floor and seed, and the warren that the game's generator builds from them.

use crate::library::{is_made_from, Document, Library};
use assets::{AssetKind, Assets, BiomeId, Rung, ShapeId};
use base::{chance::Seed, grid::Cell, grid::Vec2, FloorNumber};
use lab::SweepTarget;
use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;
use strum_macros::{Display, EnumIter};
use warren::{Warren, WatchMap};

const ZOOM_PER_TURN: f32 = 1.2;
const MAX_ZOOM: f32 = 12.0;

/// The map's layers, in drawing order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter, Display)]
pub enum Layer {
    #[strum(to_string = "Room kinds")]
    Rooms,
    #[strum(to_string = "Time spent")]
    Time,
    Light,
    Crawlways,
    #[strum(to_string = "Watched tiles")]
    Watched,
    Route,
    #[strum(to_string = "Least watched")]
    LeastWatched,
    #[strum(to_string = "Sight cones")]
    Cones,
    #[strum(to_string = "Build slots")]
    Slots,
    Cover,
    Hazards,
    Timber,
    Loot,
    Enemies,
    Corruption,
    Sightings,
    Deaths,
}

impl Layer {
    /// Whether it shows the bot's raids, and so is empty until the bot has raided the map.
    pub fn is_heat(self) -> bool {
        matches!(self, Self::Time | Self::Sightings | Self::Deaths)
    }
}

pub struct Survey {
    /// Each watched tile, with the share of the time for which it is watched.
    pub watched: Vec<(Cell, f32)>,
    /// The least-watched route. `None` if every route is watched all the time.
    pub route: Option<Vec<Cell>>,
    pub exposure: f32,
}

type Generated = Result<Warren, String>;

/// The inputs of a generated floor, used to tell when it must be regenerated.
struct FloorInputs {
    assets: Arc<Assets>,
    choice: (SweepTarget, Option<ShapeId>, Seed),
}

/// A previewed biome or floor that is not in the campaign yet.
struct UnlistedAsset {
    kind: AssetKind,
    name: String,
    /// The original assets. `with` is a copy whose campaign includes this biome or floor.
    without: Arc<Assets>,
    with: Arc<Assets>,
}

impl UnlistedAsset {
    /// Returns `None` if the asset is missing or already on the ladder. A floor is appended to its folder's biome.
    fn of(without: &Arc<Assets>, kind: AssetKind, name: &str) -> Option<Self> {
        let mut with = Assets::clone(without);
        // A mod's folders stand for the game's folders of the same names.
        let folder_of = |kind, name: &str| {
            without
                .layers()?
                .relative(without.path_of(kind, name)?)?
                .parent()
        };
        without.path_of(kind, name)?;
        let is_listed = match kind {
            AssetKind::Biome => add_if_missing(&mut with.config.campaign.biomes, name.into()),
            AssetKind::Floor => {
                let lists_it = |id: &&BiomeId| without.biomes[id].floors.contains(&name.into());
                let is_beside = |id: &&BiomeId| {
                    folder_of(AssetKind::Biome, id.as_str()) == folder_of(kind, name)
                };
                let mut biomes = without.biomes.keys();
                let id = biomes
                    .clone()
                    .find(lists_it)
                    .or(biomes.find(is_beside))
                    .or(without.config.campaign.biomes.last())?;
                add_if_missing(&mut with.config.campaign.biomes, id.clone())
                    & add_if_missing(
                        &mut Arc::make_mut(with.biomes.get_mut(id)?).floors,
                        name.into(),
                    )
            }
            _ => true,
        };
        (!is_listed).then(|| Self {
            kind,
            name: name.to_owned(),
            without: without.clone(),
            with: with.into(),
        })
    }
}

/// Appends `id` if it is missing. Returns whether it was already in the list.
fn add_if_missing<T: PartialEq>(list: &mut Vec<T>, id: T) -> bool {
    let is_listed = list.contains(&id);
    list.extend((!is_listed).then_some(id));
    is_listed
}

pub struct Preview {
    pub subject: SweepTarget,
    /// A shape that no floor uses yet, previewed as an override of the subject's shape.
    pub tried_shape: Option<ShapeId>,
    pub seed: Seed,
    pub hidden: BTreeSet<Layer>,
    /// How far the corruption has climbed in the preview, from 0 to 1.
    pub climb: f32,
    pub zoom: f32,
    /// In the sketch view's pixels.
    pub pan: Vec2,
    pub floor: Option<Generated>,
    /// Incremented for each generated floor, so that the scene view knows when to redraw.
    pub revision: u64,
    inputs: Option<FloorInputs>,
    unlisted: Option<UnlistedAsset>,
    /// The seed in the floor's file at the last check. When that seed changes, the preview switches to it.
    pinned: Option<Seed>,
    survey: OnceCell<Survey>,
    dozen: OnceCell<Vec<(Seed, Generated)>>,
}

impl Default for Preview {
    fn default() -> Self {
        Self {
            subject: SweepTarget::Floor(FloorNumber::FIRST),
            tried_shape: None,
            seed: Seed::fresh(),
            hidden: [Layer::Corruption, Layer::Watched].into(),
            climb: 0.4,
            zoom: 1.0,
            pan: Vec2::ZERO,
            floor: None,
            revision: 0,
            inputs: None,
            unlisted: None,
            pinned: None,
            dozen: OnceCell::new(),
            survey: OnceCell::new(),
        }
    }
}

impl Preview {
    pub fn extended_assets(&self) -> Option<&Arc<Assets>> {
        self.unlisted.as_ref().map(|it| &it.with)
    }

    pub fn warren(&self) -> Option<&Warren> {
        self.floor.as_ref()?.as_ref().ok()
    }

    pub fn rung<'a>(&self, assets: &'a Assets) -> Option<Rung<'a>> {
        let mut rung = self.subject.rung(assets).ok()?;
        if let Some(shape) = self
            .tried_shape
            .as_ref()
            .and_then(|id| assets.shapes.get(id))
        {
            rung.shape = shape.apply_to(&rung.shape);
        }
        Some(rung)
    }

    /// The shape overrides that apply. Later ones take precedence.
    pub fn shapes(&self, rung: &Rung) -> Vec<ShapeId> {
        let own = [&rung.biome.shape, &rung.floor.shape]
            .into_iter()
            .filter(|_| self.subject != SweepTarget::BaseShape);
        own.chain([&self.tried_shape]).flatten().cloned().collect()
    }

    /// The floor's number, or `None` if the game cannot play what is previewed.
    pub fn playable(&self) -> Option<FloorNumber> {
        match (self.subject, &self.tried_shape) {
            (SweepTarget::Floor(number), None) => Some(number),
            _ => None,
        }
    }

    pub fn floor_file(&self, assets: &Assets) -> Option<PathBuf> {
        let rung = assets.rung(self.playable()?).ok()?;
        let id = rung.id;
        assets
            .path_of(AssetKind::Floor, id.as_str())
            .map(PathBuf::from)
    }

    pub fn is_pinned(&self) -> bool {
        self.pinned == Some(self.seed)
    }

    pub fn look_at(&mut self, subject: SweepTarget) {
        if subject != self.subject {
            self.fit();
        }
        (self.subject, self.tried_shape) = (subject, None);
    }

    /// Previews exactly this seed, even if the floor's file pins another.
    pub fn open(&mut self, assets: &Assets, subject: SweepTarget, seed: Seed) {
        self.look_at(subject);
        (self.pinned, self.seed) = (self.own_seed(assets), seed);
    }

    pub fn step_seed(&mut self, by: i64) {
        self.seed = Seed(self.seed.0.saturating_add_signed(by));
    }

    pub fn fit(&mut self) {
        (self.zoom, self.pan) = (1.0, Vec2::ZERO);
    }

    pub fn move_view(&mut self, gesture: Gesture) {
        match gesture {
            Gesture::Drag(step) => self.pan += step,
            Gesture::Zoom { turns, from_centre } => {
                let zoom = (self.zoom * ZOOM_PER_TURN.powf(turns)).clamp(0.5, MAX_ZOOM);
                self.pan = from_centre + (self.pan - from_centre) * zoom / self.zoom;
                self.zoom = zoom;
            }
        }
    }

    /// Previews a floor that is generated from `document`, unless the current floor already is.
    pub fn follow(&mut self, assets: &Arc<Assets>, document: &Document) {
        let has_it = |assets: &Assets| assets.ladder().any(|rung| is_made_from(&rung, document));
        let own_floor = assets.floors.iter().find(|(_, it)| {
            document.kind == AssetKind::Shape && it.shape == Some(document.name.as_str().into())
        });
        let (kind, name) = own_floor.map_or((document.kind, document.name.as_str()), |(id, _)| {
            (AssetKind::Floor, id.as_str())
        });
        if has_it(assets) {
            self.unlisted = None;
        } else if let Some(unlisted) = UnlistedAsset::of(assets, kind, name) {
            self.unlisted = Some(unlisted);
        }
        let assets = &*self.extended_assets().unwrap_or(assets).clone();
        let made = assets.ladder().filter(|rung| is_made_from(rung, document));
        let made: Vec<_> = made.map(|rung| SweepTarget::Floor(rung.number)).collect();
        match made.iter().find(|it| **it == self.subject).or(made.first()) {
            Some(&subject) => self.look_at(subject),
            None => {
                self.tried_shape =
                    (document.kind == AssetKind::Shape).then(|| document.name.as_str().into())
            }
        }
    }

    fn own_seed(&self, assets: &Assets) -> Option<Seed> {
        let rung = assets.rung(self.playable()?).ok()?;
        rung.floor
            .seed
            .is_some()
            .then(|| warren::seed_for(&rung, None))
    }

    fn generate(&self, assets: &Assets, seed: Seed) -> Generated {
        let rung = self.rung(assets).ok_or("There is no such floor.")?;
        warren::generate(assets, &rung, seed).map_err(|error| error.to_string())
    }

    /// Generates the floor again if anything that it depends on has changed.
    pub fn rebuild(&mut self, library: &Library) {
        let Some(assets) = &library.assets else {
            return;
        };
        if let Some(unlisted) = self
            .unlisted
            .take_if(|it| !Arc::ptr_eq(&it.without, assets))
        {
            self.unlisted = UnlistedAsset::of(assets, unlisted.kind, &unlisted.name);
        }
        let assets = &self.extended_assets().unwrap_or(assets).clone();
        if self.subject.rung(assets).is_err() {
            self.look_at(SweepTarget::Floor(FloorNumber::FIRST));
        }
        let own_seed = self.own_seed(assets);
        if std::mem::replace(&mut self.pinned, own_seed) != own_seed {
            self.seed = own_seed.unwrap_or(self.seed);
        }
        let choice = (self.subject, self.tried_shape.clone(), self.seed);
        if !self
            .inputs
            .as_ref()
            .is_some_and(|old| Arc::ptr_eq(&old.assets, assets) && old.choice == choice)
        {
            self.floor = Some(self.generate(assets, self.seed));
            self.inputs = Some(FloorInputs {
                assets: assets.clone(),
                choice,
            });
            self.revision += 1;
            self.dozen.take();
            self.survey.take();
        }
    }

    /// What the guards of the previewed floor watch. Worked out on first use.
    pub fn survey(&self, warren: &Warren, assets: &Assets) -> &Survey {
        self.survey.get_or_init(|| {
            let watch = WatchMap::of(warren, assets);
            let route = watch.least_watched_route();
            Survey {
                watched: watch.tiles().collect(),
                exposure: watch.exposure(route.as_deref().unwrap_or_default()),
                route,
            }
        })
    }

    /// The floors for `count` consecutive seeds, starting at the current seed. Generated on first use.
    pub fn seed_batch(&self, assets: &Assets, count: u64) -> &[(Seed, Generated)] {
        let seeds = (0..count).map(|step| Seed(self.seed.0.wrapping_add(step)));
        self.dozen.get_or_init(|| {
            seeds
                .map(|seed| (seed, self.generate(assets, seed)))
                .collect()
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Drag(Vec2),
    /// Mouse wheel turns, and the pointer's offset from the centre of the sketch view.
    Zoom {
        turns: f32,
        from_centre: Vec2,
    },
}
