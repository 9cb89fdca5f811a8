//! Kinds of actor. [`actor!`] declares one, and from there it is registered with the engine,
//! spawned, saved and restored with no list to add it to.

use super::actor::Actor;
use fyrox::engine::SerializationContext;
use fyrox::scene::node::Node;
use serde::{de::Error, Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;
use std::any::Any;

/// How to reach one type of script without naming it.
#[derive(Debug)]
pub(super) struct Kind {
    pub name: &'static str,
    /// Its name in snapshots, which never changes.
    pub saved_name: &'static str,
    pub register: fn(&SerializationContext),
    pub on: fn(&Node) -> Option<&dyn Actor>,
    pub on_mut: fn(&mut Node) -> Option<&mut dyn Actor>,
    pub read: fn(Value) -> serde_json::Result<Box<dyn Actor>>,
}

inventory::collect!(&'static Kind);

impl Kind {
    /// In the linker's order, which no rule may depend on.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        inventory::iter::<&'static Self>.into_iter().copied()
    }
}

/// The actors whose scripts a node carries. More than one is a mistake.
pub(super) fn actors_on(node: &Node) -> impl Iterator<Item = &dyn Actor> {
    Kind::all().filter_map(|kind| (kind.on)(node))
}

/// The part of an actor that [`actor!`] writes.
pub(super) trait Declared: Any + Send + std::fmt::Debug {
    fn kind(&self) -> &'static Kind;

    fn boxed(&self) -> Box<dyn Actor>;

    fn to_data(&self) -> Value;

    /// Becomes the state of the node's script, whose design stays as it is.
    fn move_into(self: Box<Self>, node: &mut Node);
}

impl Clone for Box<dyn Actor> {
    fn clone(&self) -> Self {
        self.boxed()
    }
}

impl Serialize for Box<dyn Actor> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        (self.kind().saved_name, self.to_data()).serialize(to)
    }
}

impl<'de> Deserialize<'de> for Box<dyn Actor> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let (name, state) = <(String, Value)>::deserialize(from)?;
        let kind = Kind::all().find(|kind| kind.saved_name == name);
        let kind = kind.ok_or_else(|| D::Error::custom(format!("no script is called {name}")))?;
        (kind.read)(state).map_err(D::Error::custom)
    }
}

/// Declares a gameplay script, given the id that scenes know it by.
///
/// Its fields are rule state: hidden from the Inspector and from scenes, and kept by a snapshot.
/// A field that an older snapshot lacks takes its default. With `design = Type` it gains the
/// opposite, a `design` field: what a designer sets, scenes save and prefabs hand down.
/// A script that has been renamed keeps its name in snapshots with `#[saved_as("OldName")]`.
macro_rules! actor {
    (
        $(#[doc = $doc:literal])*
        #[script($uuid:literal $(, $design:ident = $design_type:ty)?)]
        $(#[saved_as($saved_name:literal)])?
        pub struct $actor:ident {
            $($(#[$meta:meta])* $vis:vis $field:ident: $type:ty,)*
        }
    ) => {
        $(#[doc = $doc])*
        #[derive(Clone, Debug, Default, Reflect, Visit, serde::Serialize, serde::Deserialize)]
        #[serde(default)]
        #[visit(optional)]
        pub struct $actor {
            $(
                /// What it starts a raid as.
                #[serde(skip)]
                pub $design: $design_type,
            )?
            $(
                $(#[$meta])*
                #[reflect(hidden)]
                #[visit(skip)]
                $vis $field: $type,
            )*
        }

        const _: () = {
            use fyrox::script::{ScriptContext, ScriptTrait};
            use $crate::raid::actor::Actor;
            use $crate::raid::kind::{Declared, Kind};

            fyrox::core::uuid_provider!($actor = $uuid);
            fyrox::core::impl_component_provider!($actor);

            static KIND: Kind = Kind {
                name: stringify!($actor),
                saved_name: [$($saved_name,)? stringify!($actor)][0],
                register: |context| {
                    context.script_constructors.add::<$actor>(stringify!($actor));
                },
                on: |node| Some(node.try_get_script::<$actor>()?),
                on_mut: |node| Some(node.try_get_script_mut::<$actor>()?),
                read: |state| Ok(Box::new(serde_json::from_value::<$actor>(state)?)),
            };
            inventory::submit!(&KIND);

            impl Declared for $actor {
                fn kind(&self) -> &'static Kind {
                    &KIND
                }

                fn boxed(&self) -> Box<dyn Actor> {
                    Box::new(self.clone())
                }

                fn to_data(&self) -> serde_json::Value {
                    $crate::raid::snapshot::to_data(self)
                }

                fn move_into(self: Box<Self>, node: &mut fyrox::scene::node::Node) {
                    match node.try_get_script_mut::<Self>() {
                        Some(script) => {
                            $(let $design = std::mem::take(&mut script.$design);)?
                            *script = *self;
                            $(script.$design = $design;)?
                        }
                        None => node.add_script(*self),
                    }
                }
            }

            impl ScriptTrait for $actor {
                fn on_update(&mut self, ctx: &mut ScriptContext) -> fyrox::plugin::error::GameResult {
                    $crate::raid::actor::take_turn(self, ctx)
                }
            }
        };
    };
}
pub(super) use actor;
