//! Makes each asset type a Fyrox resource, which the engine can load, list and save.

use crate::write::{read_value, write};
use crate::{resolve::based_on, *};
use base::files::{disk, Problem, Problems, Source, MOD_FILE};
use fyrox::asset::loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader};
use fyrox::asset::{io::ResourceIo, manager::ResourceManager, state::LoadError};
use fyrox::asset::{ResourceData, TypedResourceData};
use fyrox::core::visitor::{error::VisitError, Visit, VisitResult, Visitor};
use fyrox::core::{TypeUuidProvider, Uuid};
use serde::{de::DeserializeOwned, Serialize};
use serde_json::{from_value, Value as Json};
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::sync::Arc;

macro_rules! resources {
    ($($kind:ident: $file:ident::$def:ident, $id:ident, $map:ident;)*) => {
        resources! { Config => GameConfig; $($kind => $def;)* }
    };
    ($($kind:ident => $type:ty;)*) => {
        $(
            impl TypeUuidProvider for $type {
                fn type_uuid() -> Uuid {
                    Self::INFO.uuid
                }
            }

            impl Visit for $type {
                fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
                    visit_as_text(self, name, visitor)
                }
            }

            impl ResourceData for $type {
                fn type_uuid(&self) -> Uuid {
                    Self::INFO.uuid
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
            pub fn info(self) -> TypeInfo {
                match self {
                    $(Self::$kind => <$type>::INFO,)*
                }
            }

            /// The keys that a file of this kind can hold.
            pub fn schema(self) -> Kind {
                match self {
                    $(Self::$kind => <$type>::kind(),)*
                }
            }

            /// Gives each number of a tree its shortest form, so that trees from different sources can be compared.
            pub fn normalize(self, values: Json) -> Option<Json> {
                match self {
                    $(Self::$kind => from_value::<$type>(values).ok().map(|it| to_json(&it)),)*
                }
            }

            /// Reads a file into a JSON tree, for tools that handle all kinds in the same way.
            pub fn read_values(self, source: &Source) -> Result<Json, Problem> {
                match self {
                    $(Self::$kind => read_value::<$type>(source).map(|asset| to_json(&asset)),)*
                }
            }

            /// Saves a tree from [`Self::read_values`], changing only the lines whose values differ.
            pub fn write_values(self, path: &Path, values: Json) -> Result<(), Problem> {
                let unsaved = |error| Problem::in_file(path, format!("was not saved: {error}"));
                match self {
                    $(Self::$kind => write::<$type>(path, &from_value(values).map_err(unsaved)?),)*
                }
            }
        }

        /// Registers every asset type with a resource manager. Calling it again has no effect.
        pub fn register(resources: &ResourceManager) {
            $(add::<$type>(AssetKind::$kind, resources);)*
        }
    };
}
for_each_asset_type!(resources);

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
                // The engine sees one file at a time. Scenes need only the asset's id, so a placeholder will do.
                None if based_on(&source).is_some() || is_in_mod(&path) => {
                    Ok(LoaderPayload::new(T::default()))
                }
                None => Err(LoadError::new(Problems(reading.problems))),
            }
        })
    }
}

fn is_in_mod(path: &Path) -> bool {
    path.ancestors().any(|it| disk::is_file(&it.join(MOD_FILE)))
}

/// An asset embedded in a scene is stored as the text that its file would hold.
fn visit_as_text<T>(asset: &mut T, name: &str, visitor: &mut Visitor) -> VisitResult
where
    T: Schema + Serialize + DeserializeOwned,
{
    let mut text = toml::to_string(asset).map_err(|error| VisitError::User(error.to_string()))?;
    text.visit(name, visitor)?;
    if visitor.is_reading() {
        *asset = with_defaults(toml::Deserializer::new(&text))
            .map_err(|error| VisitError::User(error.to_string()))?;
    }
    Ok(())
}
