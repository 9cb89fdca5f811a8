//! Makes an actor a Fyrox script, whose `on_update` asks the director for its turn.

use super::{Director, RaidError};
use crate::actor::{scene_position, Actor};
use fyrox::graph::SceneGraph;
use fyrox::plugin::error::GameResult;
use fyrox::script::ScriptContext;

/// Declares a gameplay script. `#[script("...")]` gives the UUID that scenes refer to it by.
///
/// Its fields are rule state: hidden from the Inspector and from scenes, and kept by a snapshot.
/// A field that an older snapshot lacks takes its default. `design = Type` adds a `design` field, which is the
/// opposite: a designer edits it, scenes save it, and instances inherit it from prefabs.
/// A script that has been renamed keeps its name in snapshots with `#[saved_as("OldName")]`.
/// `#[located(id, at)]` names the fields that hold its id and its position.
macro_rules! actor {
    (
        $(#[doc = $doc:literal])*
        #[script($uuid:literal $(, $design:ident = $design_type:ty)?)]
        $(#[located($($id:ident).+, $($at:ident).+)])?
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
                /// The values that it starts a raid with.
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
            use $crate::{actor::Actor};
            use $crate::actor::{ActorMeta, Kind};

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
                take_turn: |node, world, outbox| match node.try_get_script_mut::<$actor>() {
                    Some(actor) => $crate::director::take_turn(actor, world, outbox),
                    None => Ok(()),
                },
                publish: |node, board, world| {
                    if let Some(actor) = node.try_get_script::<$actor>() {
                        actor.publish(board, world);
                    }
                },
                read: |state| Ok(Box::new(serde_json::from_value::<$actor>(state)?)),
            };
            inventory::submit!(&KIND);

            $(impl $crate::actor::Located for $actor {
                fn id(&self) -> $crate::ActorId { self.$($id).+ }
                fn set_id(&mut self, id: $crate::ActorId) { self.$($id).+ = id }
                fn place(&self) -> base::grid::Vec2 { self.$($at).+ }
            })?

            impl ActorMeta for $actor {
                fn kind(&self) -> &'static Kind {
                    &KIND
                }

                fn boxed(&self) -> Box<dyn Actor> {
                    Box::new(self.clone())
                }

                fn to_data(&self) -> serde_json::Value {
                    $crate::setup::to_data(self)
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
                    $crate::director::update_actor(self, ctx)
                }
            }
        };
    };
}

pub(crate) use actor;

/// The body of every gameplay script's `on_update`.
pub(crate) fn update_actor(actor: &mut impl Actor, ctx: &mut ScriptContext) -> GameResult {
    let graph = &mut ctx.scene.graph;
    let parent = graph.try_get_node(ctx.handle)?.parent();
    let director = graph
        .try_get_node_mut(parent)
        .ok()
        .and_then(|it| it.try_get_script_mut::<Director>());
    let Some(director) = director.filter(|it| it.owns_actor(actor.id(), ctx.handle)) else {
        let (script, node) = (actor.kind().name, graph[ctx.handle].name_owned());
        return Director::fail(graph, RaidError::StrayActor { script, node });
    };
    let before = actor.place();
    director.run_turn(actor)?;
    if actor.place() != before {
        graph[ctx.handle]
            .local_transform_mut()
            .set_position(scene_position(actor.place()));
    }
    Ok(())
}
