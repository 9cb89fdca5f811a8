//! Makes each asset type a Fyrox resource, which the engine can load, list and save.

use super::write::{readable, write};
use super::{
    read, AbilityDef, AffixDef, AssetKind, AttackDef, BiomeDef, BoonDef, CurseDef, DefenseWaveSet,
    DifficultyDef, EnemyDef, FloorDef, GameConfig, GearDef, HazardDef, Kind, MilestoneDef, OathDef,
    Problem, Problems, PropDef, Schema, ShapeOverride, SkillDef, Source, StatusDef, TagDef,
};
use fyrox::asset::loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader};
use fyrox::asset::{io::ResourceIo, manager::ResourceManager, state::LoadError};
use fyrox::asset::{ResourceData, TypedResourceData};
use fyrox::core::visitor::{error::VisitError, Visit, VisitResult, Visitor};
use fyrox::core::{uuid, TypeUuidProvider, Uuid};
use serde::{de::DeserializeOwned, Serialize};
use serde_json::{from_value, Value as Json};
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::sync::Arc;

macro_rules! resources {
    ($($kind:ident => $type:ty, $id:literal;)*) => {
        $(
            impl TypeUuidProvider for $type {
                fn type_uuid() -> Uuid {
                    uuid!($id)
                }
            }

            impl Visit for $type {
                fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
                    visit_as_text(self, name, visitor)
                }
            }

            impl ResourceData for $type {
                fn type_uuid(&self) -> Uuid {
                    AssetKind::$kind.type_uuid()
                }

                fn save(&mut self, path: &Path) -> Result<(), Box<dyn std::error::Error>> {
                    Ok(write(path, self).map_err(Problems::from)?)
                }

                fn can_be_saved(&self) -> bool {
                    true
                }

                fn try_clone_box(&self) -> Option<Box<dyn ResourceData>> {
                    Some(Box::new(self.clone()))
                }
            }
        )*

        impl AssetKind {
            /// What the engine knows this kind's type by.
            pub fn type_uuid(self) -> Uuid {
                match self {
                    $(Self::$kind => <$type as TypeUuidProvider>::type_uuid(),)*
                }
            }

            /// The keys that its files hold.
            pub fn schema(self) -> Kind {
                match self {
                    $(Self::$kind => <$type>::kind(),)*
                }
            }

            /// A file's values as a tree, for tools that treat all kinds alike.
            pub fn read_values(self, source: &Source) -> Result<Json, Problem> {
                match self {
                    $(Self::$kind => readable::<$type>(source).map(|asset| to_json(&asset)),)*
                }
            }

            /// Saves such a tree, and changes only the lines whose values differ.
            pub fn write_values(self, path: &Path, values: Json) -> Result<(), Problem> {
                let misfit = |error| Problem::in_file(path, format!("was not saved: {error}"));
                match self {
                    $(Self::$kind => write::<$type>(path, &from_value(values).map_err(misfit)?),)*
                }
            }
        }

        /// Teaches a resource manager every asset type. Calling it again changes nothing.
        pub fn register(resources: &ResourceManager) {
            $(add::<$type>(AssetKind::$kind, resources);)*
        }
    };
}
resources! {
    Config => GameConfig, "5b1f6c0e-7a43-4d0b-9c52-1e8f3a6d2b71";
    Enemy => EnemyDef, "c3d8e2a4-19b6-4f7e-8a05-6b2c9d4e7f12";
    Waves => DefenseWaveSet, "8e4a7b92-d05c-4361-b7f8-2a9c1e5d6043";
    Shape => ShapeOverride, "2f9c5d17-6e8b-4a20-93d4-7c1b0a8e5f64";
    Biome => BiomeDef, "a67e0b38-42f1-4c9d-85b6-d3e9f1c72a05";
    Floor => FloorDef, "14b9f8c6-8d27-4e53-a1c0-5f6e2d3b9786";
    Gear => GearDef, "e0527d4b-b3a9-48f6-9e17-84c5a2f0d3c7";
    Difficulty => DifficultyDef, "7d3a91c5-0b6e-4f28-a4d7-93e1c8b5f208";
    Skill => SkillDef, "b94e6f20-5c1a-47d3-8e92-0a7d4c3f61b9";
    Boon => BoonDef, "3c8e15a7-62d4-4b9f-8f30-d71a5e9c24b6";
    Ability => AbilityDef, "91f4b2d8-0e57-4a63-b1c9-46d8e7a3f520";
    Status => StatusDef, "5ad06c93-7f18-4e2b-9d74-c2b1f8e06a39";
    Tag => TagDef, "e7b3591f-a4c6-40d8-86e2-1f9d3c7b5a84";
    Prop => PropDef, "2b6d8f41-c9e3-4a75-8d10-6e4f7a92c5b8";
    Hazard => HazardDef, "f18a3c67-25bd-4e90-a7c4-9b0d5e63f12a";
    Affix => AffixDef, "6c94e0b5-7a21-4d3f-b58e-d2f16a8c4093";
    Curse => CurseDef, "a3507d9e-e64c-4b82-91f7-38c5b0d7e6f4";
    Attack => AttackDef, "4e1b7c92-d3a8-4f56-b09e-7a2c5d8f1e63";
    Milestone => MilestoneDef, "d82f6a05-1c7e-4b39-a6d4-e59b3f0c7a18";
    Oath => OathDef, "79c3e4d1-b560-4a8f-92b7-0f6d1a4e8c25";
}

fn add<T>(kind: AssetKind, resources: &ResourceManager)
where
    T: TypedResourceData + Schema + DeserializeOwned,
{
    let replaced = resources.add_loader(TomlLoader::<T> {
        extensions: [kind.extension()],
        asset: PhantomData,
    });
    if replaced.is_none() {
        resources.state().constructors_container.add::<T>();
    }
}

struct TomlLoader<T> {
    extensions: [&'static str; 1],
    asset: PhantomData<fn() -> T>,
}

impl<T: TypedResourceData + Schema + DeserializeOwned> ResourceLoader for TomlLoader<T> {
    fn extensions(&self) -> &[&str] {
        &self.extensions
    }

    fn data_type_uuid(&self) -> Uuid {
        <T as TypeUuidProvider>::type_uuid()
    }

    fn load(&self, path: PathBuf, _: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        Box::pin(async move {
            let source = Source::read(&path).map_err(LoadError::new)?;
            let reading = read::<T>(&source);
            match reading.value {
                Some(asset) => Ok(LoaderPayload::new(asset)),
                None => Err(LoadError::new(Problems(reading.problems))),
            }
        })
    }
}

/// An asset embedded in a scene is stored as the text that its file would hold.
fn visit_as_text<T>(asset: &mut T, name: &str, visitor: &mut Visitor) -> VisitResult
where
    T: Serialize + DeserializeOwned,
{
    let mut text = toml::to_string(asset).map_err(|error| VisitError::User(error.to_string()))?;
    text.visit(name, visitor)?;
    if visitor.is_reading() {
        *asset = toml::from_str(&text).map_err(|error| VisitError::User(error.to_string()))?;
    }
    Ok(())
}
